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

} // namespace

std::vector<Relink> findRelinks(Project project, const Assets& assets, ByName<Sprite> described) {
    // Comparing names is slow, and a longer list would not be read.
    constexpr std::size_t mostRelinks = 500;
    // Of sprites, and of sounds.
    std::map<bool, std::set<std::string>> missing;
    std::set<std::pair<bool, std::string>> used;
    const VisitName noteSprite = [&](const std::string& name, const std::string&) {
        used.emplace(false, name);
        if (!name.empty() && !assets.atlas.findSprite(name)) {
            missing[false].insert(name);
        }
    };
    forEachSpriteReference(project, noteSprite);
    forEachNameIn(described, noteSprite);
    forEachSoundReference(project, [&](const std::string& name, const std::string&) {
        used.emplace(true, name);
        if (!name.empty() && !assets.sounds.contains(name)) {
            missing[true].insert(name);
        }
    });
    if (missing.empty()) {
        return {};
    }

    std::vector<Relink> relinks;
    for (const bool isSound : {false, true}) {
        const Names known =
            withoutBuiltins(isSound ? keysOf(assets.sounds) : assets.atlas.spriteNames());
        // What has been renamed is not in use under its new name.
        Names unused = isSound ? known : ownSprites(assets.atlas);
        std::erase_if(unused,
                      [&](const std::string& name) { return used.contains({isSound, name}); });
        Names unmatched;
        for (const std::string& name : missing[isSound]) {
            if (relinks.size() + unmatched.size() >= mostRelinks) {
                break;
            }
            // An animation that lists its frames comes back by itself when they do.
            const bool listsFrames =
                !isSound && described.contains(name) && !described.at(name).frames.empty();
            if (const std::string to = likeliestName(name, known, listsFrames ? Names() : unused);
                !to.empty()) {
                relinks.push_back({isSound, name, to});
                std::erase(unused, to);
            } else if (!listsFrames) {
                unmatched.push_back(name);
            }
        }
        if (unmatched.size() == 1 && unused.size() == 1) {
            relinks.push_back({isSound, unmatched.front(), unused.front()});
        }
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
