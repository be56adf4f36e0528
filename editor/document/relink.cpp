#include "document/relink.h"

#include "desktop/files.h"
#include "document/project_edits.h"
#include "document/sprite_edits.h"
#include "model/builtin.h"

#include <algorithm>
#include <set>

namespace pr::editor {

namespace {

/// How many parts of the two paths are alike, counted from their ends.
int sharedEnding(const std::string& a, const std::string& b) {
    const QStringList left = io::qt(a).toCaseFolded().split('/');
    const QStringList right = io::qt(b).toCaseFolded().split('/');
    return static_cast<int>(
        std::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).first -
        left.rbegin());
}

/// Empty if there is none, or if two are as likely. Failing `known`, the one of `byLetters` that is
/// spelt most alike.
std::string likeliestName(const std::string& missing, const Names& known, const Names& byLetters) {
    Names best;
    int most = 1;
    for (const std::string& name : known) {
        if (const int shared = sharedEnding(missing, name); shared > most) {
            most = shared;
            best = {name};
        } else if (shared == most) {
            best.push_back(name);
        }
    }
    return best.size() == 1 ? best.front() : best.empty() ? nearestName(missing, byLetters) : "";
}

Names withoutBuiltins(Names names) {
    std::erase_if(names, [](const std::string& name) { return name.starts_with(builtinPrefix); });
    return names;
}

void forEachNameIn(ByName<Sprite>& described, const VisitName& visit) {
    ByName<Sprite> visited;
    for (auto& [key, sprite] : described) {
        std::string name = key;
        visit(name, key);
        for (Names* names : {&sprite.frames, &sprite.damage}) {
            std::ranges::for_each(*names,
                                  [&, &user = key](std::string& each) { visit(each, user); });
        }
        // What is already said under the new name is not replaced.
        visited[described.contains(name) || visited.contains(name) ? key : name] = sprite;
    }
    described = std::move(visited);
}

/// The names that a project refers to, of its sprites or of its sounds.
struct References {
    bool isSound = false;
    std::set<std::string> found;
    std::set<std::string> missing;

    void note(const std::string& name, bool exists) {
        if (!name.empty()) {
            (exists ? found : missing).insert(name);
        }
    }
};

/// `unused` starts as all that a renamed file may have become.
void addRelinks(std::vector<Relink>& relinks, const References& references, const Names& known,
                Names unused, const ByName<Sprite>& described) {
    // Comparing names is slow, and a longer list would not be read.
    constexpr std::size_t mostRelinks = 500;
    std::erase_if(unused, [&](const std::string& name) { return references.found.contains(name); });
    Names unmatched;
    for (const std::string& name : references.missing) {
        if (relinks.size() + unmatched.size() >= mostRelinks) {
            break;
        }
        // An animation that lists its frames comes back by itself when they do.
        const bool listsFrames = described.contains(name) && !described.at(name).frames.empty();
        if (const std::string to = likeliestName(name, known, listsFrames ? Names() : unused);
            !to.empty()) {
            relinks.push_back({references.isSound, name, to});
            std::erase(unused, to);
        } else if (!listsFrames) {
            unmatched.push_back(name);
        }
    }
    if (unmatched.size() == 1 && unused.size() == 1) {
        relinks.push_back({references.isSound, unmatched.front(), unused.front()});
    }
}

} // namespace

std::vector<Relink> findRelinks(Project project, const Assets& assets, ByName<Sprite> described) {
    References sprites;
    References sounds{.isSound = true};
    const VisitName noteSprite = [&](const std::string& name, const std::string&) {
        sprites.note(name, static_cast<bool>(assets.atlas.findSprite(name)));
    };
    forEachSpriteReference(project, noteSprite);
    forEachNameIn(described, noteSprite);
    forEachSoundReference(project, [&](const std::string& name, const std::string&) {
        sounds.note(name, assets.sounds.contains(name));
    });

    std::vector<Relink> relinks;
    if (!sprites.missing.empty()) {
        addRelinks(relinks, sprites, withoutBuiltins(assets.atlas.spriteNames()),
                   ownSprites(assets.atlas), described);
    }
    if (!sounds.missing.empty()) {
        const Names own = withoutBuiltins(keysOf(assets.sounds));
        addRelinks(relinks, sounds, own, own, {});
    }
    return relinks;
}

void relink(Document& document, const std::vector<Relink>& relinks) {
    const auto follow = [&](bool isSound) {
        return [&relinks, isSound](std::string& name, const std::string&) {
            const auto found = std::ranges::find_if(relinks, [&](const Relink& each) {
                return each.isSound == isSound && each.from == name;
            });
            name = found == relinks.end() ? name : found->to;
        };
    };
    ByName<Sprite> described = document.art().described();
    forEachNameIn(described, follow(false));
    document.editArt("Relink",
                     {.described = described == document.art().described()
                                       ? std::nullopt
                                       : std::optional(described)},
                     [&](Project& project) {
                         forEachSpriteReference(project, follow(false));
                         forEachSoundReference(project, follow(true));
                     });
}

} // namespace pr::editor
