#include "tiles/draft.h"

#include "document/project_edits.h"
#include "document/sprite_edits.h"
#include "tiles/tile_names.h"

namespace pr::tiles {
namespace {

std::string spriteOfTile(const SheetPlace& place, const Sheet::Tile& tile) {
    return place.spriteName() + (tile.frames.empty() ? "" : "-animated");
}

Sprite animationOf(const Sheet::Tile& tile, const Sheet& sheet, const std::string& name) {
    Sprite sprite{.durations = tile.milliseconds};
    for (const int frame : tile.frames) {
        sprite.frames.push_back(SheetPlace{name, sheet.cellOf(frame)}.spriteName());
    }
    return sprite;
}

/// All that decides how it looks.
Object looksOf(const SheetPlace& place, const Sheet::Tile& tile, Point offset) {
    Object properties{{spriteKey, spriteOfTile(place, tile)}};
    editor::setOrOmit(properties, "x", offset.x, 0);
    editor::setOrOmit(properties, "y", offset.y, 0);
    return properties;
}

} // namespace

Draft::Draft(Project start, const Atlas& atlas, ByName<Sprite> described)
    : project(std::move(start)), m_atlas(atlas), m_described(std::move(described)) {}

Draft Draft::of(editor::Document& document) {
    if (!document.assets()) {
        document.catchUp();
    }
    if (!document.assets()) {
        throw Error(document.folder().toStdString(), "", "the project's sprites cannot be read");
    }
    return {document.project(), document.assets()->atlas, document.art().described()};
}

bool Draft::hasSprite(const std::string& name) const {
    return m_images.contains(name) || m_described.contains(name) ||
           editor::isSpriteNameTaken(m_atlas, name);
}

void Draft::describe(const std::string& name, Sprite sprite) {
    m_described[name] = std::move(sprite);
    m_isDescribedTouched = true;
}

void Draft::requireRoomForKinds(std::size_t count, const std::string& file) const {
    if (project.kinds.size() + count > limits::kinds) {
        throw Error(file, "",
                    counted(std::int64_t(count), "new tile") + " and the project's " +
                        counted(std::ssize(project.kinds), "kind") + " are more than " +
                        theLimitOf(limits::kinds, "kinds"));
    }
}

bool Draft::suits(const Sheet& sheet, const std::string& name, const std::string& role) const {
    const auto pictureSuits = [&](const auto& entry) {
        const std::string sprite = SheetPlace{name, sheet.cellOf(entry.first)}.spriteName();
        if (const auto added = m_images.find(sprite); added != m_images.end()) {
            return added->second == entry.second;
        }
        if (const auto frame = m_atlas.frames.find(sprite); frame != m_atlas.frames.end()) {
            Image present = m_atlas.restore(frame->second);
            present.clearHiddenColour();
            return present == entry.second;
        }
        return !hasSprite(sprite);
    };
    const auto tileSuits = [&](const auto& entry) {
        const auto& [number, tile] = entry;
        const SheetPlace place{name, sheet.cellOf(number)};
        if (const std::string sprite = spriteOfTile(place, tile);
            !tile.frames.empty() && hasSprite(sprite) &&
            (!m_described.contains(sprite) ||
             m_described.at(sprite) != animationOf(tile, sheet, name))) {
            return false;
        }
        const Kind* kind = project.findKind(place.kindName());
        if (!kind) {
            return true;
        }
        Object looks = kind->properties;
        editor::setOrOmit(looks, solidKey, {}, {});
        return kind->role == role && looks == looksOf(place, tile, sheet.offset);
    };
    return std::ranges::all_of(sheet.pictures, pictureSuits) &&
           std::ranges::all_of(sheet.tiles, tileSuits);
}

std::string Draft::addSheet(const Sheet& sheet, const std::string& role) {
    std::string name = editor::freeName(editor::fileNameFor(sheet.name), [&](const auto& each) {
        return !suits(sheet, each, role);
    });
    const auto placeOf = [&](int number) { return SheetPlace{name, sheet.cellOf(number)}; };
    requireRoomForKinds(
        std::ranges::count_if(
            sheet.tiles,
            [&](const auto& entry) { return !project.findKind(placeOf(entry.first).kindName()); }),
        sheet.file);
    for (const auto& [number, picture] : sheet.pictures) {
        if (const std::string sprite = placeOf(number).spriteName();
            !m_atlas.frames.contains(sprite)) {
            addImage(sprite, picture);
        }
    }
    if (m_images.size() + m_atlas.frames.size() > limits::sprites) {
        throw Error(sheet.file, "",
                    "the project would have more than " + theLimitOf(limits::sprites, "images"));
    }
    for (const auto& [number, tile] : sheet.tiles) {
        const SheetPlace place = placeOf(number);
        if (!tile.frames.empty()) {
            describe(spriteOfTile(place, tile), animationOf(tile, sheet, name));
        }
        auto kind = std::ranges::find(project.kinds, place.kindName(), &Kind::name);
        if (kind == project.kinds.end()) {
            kind = project.kinds.insert(
                kind, {place.kindName(), role, looksOf(place, tile, sheet.offset)});
        }
        // One that was made solid in the editor stays so.
        if (tile.isSolid) {
            setKey(kind->properties, solidKey, true);
        }
    }
    return name;
}

editor::ArtPatch Draft::artPatch() const {
    editor::ArtPatch patch{.images = {m_images.begin(), m_images.end()}};
    if (m_isDescribedTouched) {
        patch.described = m_described;
    }
    return patch;
}

void Draft::applyTo(editor::Document& document, const QString& step) const {
    document.editArt(step, artPatch(), [this](Project& changed) { changed = project; });
}

} // namespace pr::tiles
