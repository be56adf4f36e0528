#include "document/sprite_edits.h"

#include "document/project_edits.h"
#include "model/builtin.h"

namespace pr::editor {
namespace {

Sprite spriteNamed(const Document& document, const std::string& name) {
    if (auto sprite = document.assets()->atlas.findSprite(name)) {
        return *sprite;
    }
    throw Error(name, "", "there is no such sprite");
}

void requireFree(Document& document, const std::string& name) {
    requireFileName(name);
    if (isSpriteNameTaken(document.assets()->atlas, name) || document.art().hasImage(name)) {
        throw Error(name, "", "the project already has a sprite of this name");
    }
}

/// In words, whatever names one of these sprites or frames.
std::set<std::string> usersOf(const Names& names, Project project,
                              const ByName<Sprite>& described) {
    std::set<std::string> users;
    const auto note = [&](const std::string& used, const std::string& user) {
        if (std::ranges::count(names, used) > 0) {
            users.insert(user);
        }
    };
    forEachSpriteReference(project, note);
    for (const auto& [other, sprite] : described) {
        for (const std::string& stage : sprite.damage) {
            note(stage, "the sprite " + other);
        }
    }
    return users;
}

/// Images whose names differ only in a final number are one animation.
void requireNoNewAnimation(const Atlas& atlas, const ArtPatch& renaming, const std::string& name) {
    const auto isRenamed = [&](const std::string& frame) {
        return renaming.images.contains(frame);
    };
    Names frames = keysOf(atlas.frames);
    std::erase_if(frames, isRenamed);
    for (const auto& [frame, image] : renaming.images) {
        if (image) {
            frames.push_back(frame);
        }
    }
    for (const auto& [animation, members] : findAnimations(frames)) {
        if (std::ranges::any_of(members, isRenamed) && !std::ranges::all_of(members, isRenamed)) {
            throw Error(name, "",
                        "this name would make it part of the animation " + inQuotes(animation));
        }
    }
}

bool endsInDigit(const std::string& text) {
    return !text.empty() && text.back() >= '0' && text.back() <= '9';
}

bool isShownByAnother(const ByName<Sprite>& described, const std::string& frame,
                      const std::string& sprite) {
    return std::ranges::any_of(described, [&](const auto& entry) {
        return entry.first != sprite && std::ranges::count(entry.second.frames, frame) > 0;
    });
}

/// Leaves sprites.json out of the patch if it says the same as before.
ArtPatch withDescribed(ArtPatch patch, ByName<Sprite> described, Document& document) {
    std::erase_if(described, [](const auto& entry) { return entry.second == Sprite{}; });
    if (described != document.art().described()) {
        patch.described = std::move(described);
    }
    return patch;
}

} // namespace

Names ownSprites(const Atlas& atlas) {
    std::set<std::string> animated;
    for (const auto& [name, animation] : atlas.allAnimations()) {
        for (const std::string& frame : animation.frames) {
            animated.insert(frame == name ? "" : frame);
        }
    }
    Names names = atlas.spriteNames();
    std::erase_if(names, [&](const std::string& name) {
        return name.starts_with(builtinPrefix) || animated.contains(name);
    });
    return names;
}

std::string spriteOfFrame(const Atlas& atlas, const std::string& frame) {
    for (const auto& [name, animation] : atlas.allAnimations()) {
        if (std::ranges::count(animation.frames, frame) > 0) {
            return name;
        }
    }
    return frame;
}

/// In any letter case, since some file systems do not tell them apart.
bool isSpriteNameTaken(const Atlas& atlas, const std::string& name) {
    const auto isSame = [wanted = io::qt(name)](const auto& frame) {
        return frame.first.size() == std::size_t(wanted.toUtf8().size()) &&
               io::qt(frame.first).compare(wanted, Qt::CaseInsensitive) == 0;
    };
    return atlas.findSprite(name) || std::ranges::any_of(atlas.frames, isSame);
}

void addSprites(Document& document, const ByName<Image>& images, const ByName<Sprite>& described) {
    ArtPatch patch;
    for (const auto& [name, image] : images) {
        if (image.rect().empty()) {
            throw Error(name, "", "a sprite needs at least one pixel");
        }
        requireFree(document, name);
        patch.images[name] = image;
    }
    ByName<Sprite> all = document.art().described();
    for (const auto& [name, sprite] : described) {
        requireFree(document, name);
        all[name] = sprite;
    }
    document.editArt("Add sprites", withDescribed(std::move(patch), all, document));
}

std::string duplicateSprite(Document& document, const std::string& name) {
    const Atlas& atlas = document.assets()->atlas;
    // With a final number it would join an animation.
    std::string copy = name + "-copy";
    while (isSpriteNameTaken(atlas, copy)) {
        copy += "-copy";
    }
    Sprite sprite = spriteNamed(document, name);
    ByName<Image> images;
    for (std::string& frame : sprite.frames) {
        Image image = atlas.restore(atlas.frames.at(frame));
        frame = sprite.frames.size() == 1 ? copy : copy + "_" + std::to_string(images.size());
        images[frame] = std::move(image);
    }
    if (sprite.frames.size() == 1) {
        sprite.frames.clear();
    }
    addSprites(document, images, {{copy, sprite}});
    return copy;
}

void renameSprite(Document& document, const std::string& from, const std::string& to) {
    requireFree(document, to);
    ByName<std::string> newNames{{from, to}};
    ArtPatch patch;
    for (const std::string& frame : spriteNamed(document, from).frames) {
        if (frame.starts_with(from)) {
            // "mk2" and "1" would be a frame of "mk".
            const bool runsOn =
                endsInDigit(to) && endsInDigit(frame.substr(0, from.size() + 1)) && frame != from;
            const std::string renamed = newNames[frame] =
                to + (runsOn ? "_" : "") + frame.substr(from.size());
            requireFree(document, renamed);
            patch.images[renamed] = document.art().image(frame);
            patch.images[frame] = std::nullopt;
        }
    }
    requireNoNewAnimation(document.assets()->atlas, patch, to);
    const auto rename = [&](std::string& name) {
        name = newNames.contains(name) ? newNames.at(name) : name;
    };
    ByName<Sprite> described;
    for (auto [name, sprite] : std::vector<std::pair<std::string, Sprite>>(
             document.art().described().begin(), document.art().described().end())) {
        rename(name);
        std::ranges::for_each(sprite.frames, rename);
        std::ranges::for_each(sprite.damage, rename);
        described[name] = sprite;
    }
    document.editArt("Rename sprite", withDescribed(std::move(patch), described, document),
                     [&](Project& project) {
                         forEachSpriteReference(
                             project, [&](std::string& name, const std::string&) { rename(name); });
                         if (auto letters = project.fontLetters.extract(from)) {
                             project.fontLetters[to] = std::move(letters.mapped());
                         }
                     });
}

void removeSprite(Document& document, const std::string& name) {
    const Names frames = spriteNamed(document, name).frames;
    Names names = frames;
    names.push_back(name);
    ByName<Sprite> described = document.art().described();
    described.erase(name);
    if (const auto users = usersOf(names, document.project(), described); !users.empty()) {
        throw Error(name, "",
                    "it cannot be deleted while it is used by " +
                        joined({users.begin(), users.end()}));
    }
    ArtPatch patch;
    for (const std::string& frame : frames) {
        if (!isShownByAnother(described, frame, name)) {
            patch.images[frame] = std::nullopt;
            described.erase(frame);
        }
    }
    document.editArt("Delete sprite", withDescribed(std::move(patch), described, document));
}

void describeSprite(Document& document, const std::string& name,
                    const std::function<void(Sprite&)>& change, const QString& mergeKey) {
    ByName<Sprite> described = document.art().described();
    change(described[name]);
    document.editArt("Change sprite", withDescribed({}, described, document), {}, mergeKey);
}

void editFrames(Document& document, const QString& step, const std::string& name,
                const std::function<void(Sprite&, ArtPatch&)>& change) {
    const Sprite before = spriteNamed(document, name);
    Sprite sprite = before;
    sprite.durations.clear();
    for (std::size_t frame = 0; frame < sprite.frames.size(); ++frame) {
        sprite.durations.push_back(before.duration(frame));
    }
    ArtPatch patch;
    change(sprite, patch);
    if (sprite.frames.empty()) {
        throw Error(name, "", "a sprite needs at least one frame");
    }
    ByName<Sprite> described = document.art().described();
    described[name] = sprite;
    for (const std::string& frame : before.frames) {
        if (!isShownByAnother(described, frame, "") &&
            (frame == name || usersOf({frame}, document.project(), described).empty())) {
            patch.images[frame] = std::nullopt;
        }
    }
    document.editArt(step, withDescribed(std::move(patch), described, document));
}

void transformFrames(Document& document, const QString& step, const Names& names,
                     const std::function<Image(const Image&)>& transform,
                     const std::function<Rect(Rect, Size)>& follow) {
    ArtPatch patch;
    ByName<Sprite> described = document.art().described();
    for (const std::string& name : names) {
        const Names frames = spriteNamed(document, name).frames;
        for (const std::string& frame : frames) {
            patch.images[frame] = transform(document.art().image(frame));
        }
        const auto found = described.find(name);
        if (found == described.end()) {
            continue;
        }
        const Size before = document.art().image(frames.front()).size();
        Sprite& sprite = found->second;
        if (sprite.pivot) {
            sprite.pivot = follow(Rect::at(*sprite.pivot, {}), before).corner();
        }
        if (sprite.hitBox) {
            const Rect box =
                follow(*sprite.hitBox, before).intersected(patch.images.at(frames.front())->rect());
            sprite.hitBox = box.empty() ? std::nullopt : std::optional(box);
        }
    }
    document.editArt(step, withDescribed(std::move(patch), described, document));
}

} // namespace pr::editor
