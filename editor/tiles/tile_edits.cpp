#include "tiles/tile_edits.h"

#include "document/legend_sprites.h"
#include "document/project_edits.h"
#include "document/sprite_import.h"
#include "modes/registry.h"
#include "tiles/draft.h"
#include "tiles/tile_names.h"

namespace pr::tiles {
namespace {

constexpr int tileFrameMilliseconds = 150;

Sprite spriteOfKind(const Draft& draft, const std::string& kind) {
    const std::string name = editor::spriteOf(draft.project, {kind});
    if (hasFlag(*draft.project.findKind(kind), edgesKey)) {
        throw Error(kind, "", "this is a terrain already; select plain tiles");
    }
    if (auto sprite = draft.atlas().findSprite(name)) {
        return *sprite;
    }
    throw Error(kind, "", "there is no sprite " + inQuotes(name));
}

Size commonSize(const Draft& draft, const Names& kinds) {
    std::optional<Size> common;
    for (const std::string& kind : kinds) {
        for (const std::string& frame : spriteOfKind(draft, kind).frames) {
            const Size size = draft.atlas().frames.at(frame).sourceSize;
            if (size != common.value_or(size)) {
                throw Error(kind, "",
                            "it is " + toText(size) + ", but " + kinds.front() + " is " +
                                toText(*common) + "; the tiles must be of one size");
            }
            common = size;
        }
    }
    return common.value();
}

/// A copy of the kind `first` with a new sprite, which the caller then makes.
Kind& addDerivedKind(Draft& draft, const std::string& first, const char* ending) {
    draft.requireRoomForKinds(1, first);
    Kind kind = *draft.project.findKind(first);
    const auto place = SheetPlace::ofKind(first);
    std::string sprite =
        (place ? place->spriteName() : "tiles/" + editor::fileNameFor(first)) + ending;
    while (draft.hasSprite(sprite)) {
        sprite += "-new";
    }
    kind.name += ending;
    setKey(kind.properties, spriteKey, sprite);
    editor::addKind(draft.project, std::move(kind));
    return draft.project.kinds.back();
}

/// It covers `area` as nearly as it can, from the corner at which the course starts.
Grid blankTiles(Rect area, Size cell, const Scene& scene) {
    // The rest is left for other layers.
    constexpr int mostCells = limits::tilesInLevel / 8;
    const auto cells = [](int length, int side, int most) {
        return std::clamp((length + side - 1) / side, 1, std::min(most, limits::gridSide));
    };
    const int columns = cells(area.w, cell.w, limits::gridSide);
    Grid grid{.cell = cell,
              .rows = std::vector(cells(area.h, cell.h, mostCells / columns),
                                  std::u32string(columns, emptyKey))};
    const Size covered = grid.bounds({}).size();
    grid.at = {{scene.course.x < 0 ? area.right() - covered.w : area.x,
                scene.course.y < 0 ? area.bottom() - covered.h : area.y}};
    return grid;
}

/// The index of a grid for tiles of this size: `wanted` if that will do.
int gridForTiles(Level& level, const std::string& layer, int wanted, Size cell,
                 const Scene& scene) {
    std::vector<Grid>& grids = level.layers.at(layer);
    Grid& grid = grids.at(wanted);
    if (grid.cell == cell) {
        return wanted;
    }
    bool isEmpty = !grid.at.empty();
    forEachKey(grid, [&](Cell, char32_t) { isEmpty = false; });
    if (isEmpty) {
        Grid blank = blankTiles(grid.bounds(grid.at.front()), cell, scene);
        grid.cell = cell;
        grid.at.front() = blank.at.front();
        grid.rows = std::move(blank.rows);
        return wanted;
    }
    if (const auto other = std::ranges::find(grids, cell, &Grid::cell); other != grids.end()) {
        return static_cast<int>(other - grids.begin());
    }
    if (grids.size() >= limits::tileLayers) {
        return wanted;
    }
    grids.push_back(blankTiles(scene.reaching(editor::courseLengthOf(level, scene)), cell, scene));
    return static_cast<int>(grids.size()) - 1;
}

} // namespace

Sheet cutTiles(const Image& picture, const editor::SheetCut& cut, const std::string& file) {
    if (const auto [least, most] = std::minmax(cut.grid.cell.w, cut.grid.cell.h);
        least < limits::leastTileSide || most > limits::cellSide) {
        throw Error(file, "",
                    "a tile has from " + std::to_string(limits::leastTileSide) + " to " +
                        std::to_string(limits::cellSide) + " pixels a side");
    }
    Image shown = editor::withoutColour(picture, cut.transparent);
    shown.clearHiddenColour();
    const std::vector<Rect> cells = packer::gridCells(shown, cut.grid, file);
    Sheet sheet{.name = io::withoutExtension(io::fileNameOf(file)),
                .file = file,
                .columns = static_cast<int>(std::ranges::count(cells, cells.front().y, &Rect::y))};
    for (int number = 0; number < std::ssize(cells); ++number) {
        if (Image tile = shown.cropped(cells[number]); !tile.opaqueBounds().empty()) {
            sheet.pictures[number] = std::move(tile);
            sheet.tiles[number] = {};
        }
        if (sheet.tiles.size() > limits::kinds) {
            throw Error(file, "", "that makes more than " + theLimitOf(limits::kinds, "tiles"));
        }
    }
    if (sheet.tiles.empty()) {
        throw Error(file, "", "no cell has a visible pixel");
    }
    return sheet;
}

AddedSheet addSheet(editor::Document& document, const Sheet& sheet, const std::string& level,
                    int gridIndex) {
    Draft draft = Draft::of(document);
    Level& target = draft.project.levels.at(level);
    const LayerSchema& layer = *layerOf(findSchema(sim::schemas(), target.mode));
    const std::string name = draft.addSheet(sheet, layer.roles.front());

    std::vector<Grid>& grids = target.layers[layer.name];
    if (grids.empty()) {
        grids.push_back(layer.blank);
    }
    const std::size_t before = grids.size();
    const auto& [first, picture] = *sheet.pictures.begin();
    const int index = gridForTiles(target, layer.name, gridIndex, picture.size(),
                                   sceneOf(draft.project, target, sim::schemas()));
    draft.applyTo(document, "Add a sheet of tiles");
    return {SheetPlace{name, sheet.cellOf(first)}.kindName(),
            {layer.name, index},
            grids.size() > before};
}

void setSolid(editor::Document& document, const Names& kinds, bool isSolid) {
    document.edit(isSolid ? "Make tiles solid" : "Make tiles not solid", [&](Project& project) {
        for (Kind& kind : project.kinds) {
            if (std::ranges::count(kinds, kind.name) > 0) {
                editor::setOrOmit(kind.properties, solidKey, isSolid, false);
            }
        }
    });
}

std::string makeAnimated(editor::Document& document, const Names& kinds) {
    Draft draft = Draft::of(document);
    commonSize(draft, kinds);
    Sprite animation{.durations = {tileFrameMilliseconds}};
    for (const std::string& kind : kinds) {
        std::ranges::copy(spriteOfKind(draft, kind).frames, std::back_inserter(animation.frames));
    }
    if (animation.frames.size() > limits::framesInSprite) {
        throw Error(kinds.front(), "",
                    "that makes more than " + theLimitOf(limits::framesInSprite, "frames"));
    }
    const Kind& kind = addDerivedKind(draft, kinds.front(), "-animated");
    draft.describe(editor::spriteOf(draft.project, {kind.name}), std::move(animation));
    draft.applyTo(document, "Make an animated tile");
    return kind.name;
}

bool isTerrainBlock(tools::CellSize size) {
    return size.h == 3 && (size.w == 3 || size.w == 5);
}

std::string makeTerrain(editor::Document& document, const Names& kinds, tools::CellSize size) {
    Draft draft = Draft::of(document);
    Names present = kinds;
    std::erase(present, "");
    const Size tile = commonSize(draft, present);
    const auto frameCount = [&](const std::string& kind) {
        return spriteOfKind(draft, kind).frames.size();
    };
    // The terrain gets the timing of the tile with the most frames: water at a coast may move,
    // while the land is still.
    const std::string longest = std::ranges::max(present, {}, frameCount);
    Sprite terrain = spriteOfKind(draft, longest);
    const Size whole{tile.w * size.w, tile.h * size.h};
    editor::requireSpriteSize(whole, present.front());
    std::vector<Image> frames(terrain.frames.size(), Image(whole));
    for (int index = 0; index < std::ssize(kinds); ++index) {
        if (kinds[index].empty()) {
            continue;
        }
        const Names own = spriteOfKind(draft, kinds[index]).frames;
        if (frames.size() % own.size() != 0) {
            throw Error(kinds[index], "",
                        "its " + counted(std::ssize(own), "frame") + " cannot keep step with the " +
                            std::to_string(frames.size()) + " of " + longest);
        }
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            frames[frame].paste(
                draft.atlas().restore(draft.atlas().frames.at(own[frame % own.size()])),
                {index % size.w * tile.w, index / size.w * tile.h});
        }
    }
    Kind& kind = addDerivedKind(draft, present.front(), "-terrain");
    setKey(kind.properties, edgesKey, true);
    const std::string sprite = editor::spriteOf(draft.project, {kind.name});
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        terrain.frames[frame] = frames.size() == 1 ? sprite : sprite + "_" + std::to_string(frame);
        draft.addImage(terrain.frames[frame], std::move(frames[frame]));
    }
    if (frames.size() > 1) {
        draft.describe(sprite, {terrain.frames, terrain.durations, terrain.direction});
    }
    draft.applyTo(document, "Make a terrain");
    return kind.name;
}

} // namespace pr::tiles
