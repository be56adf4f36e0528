#include "document/relink.h"

#include "desktop/files.h"
#include "document/project_edits.h"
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

/// Empty if there is none, or if two are as likely.
std::string likeliestName(const std::string& missing, const Names& known, bool maySpellOtherwise) {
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
    return best.size() == 1                    ? best.front()
           : best.empty() && maySpellOtherwise ? nearestName(missing, known)
                                               : "";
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
    std::set<std::pair<bool, std::string>> missing;
    const VisitName noteSprite = [&](const std::string& name, const std::string&) {
        if (!name.empty() && !assets.atlas.findSprite(name)) {
            missing.emplace(false, name);
        }
    };
    forEachSpriteReference(project, noteSprite);
    forEachNameIn(described, noteSprite);
    forEachSoundReference(project, [&](const std::string& name, const std::string&) {
        if (!name.empty() && !assets.sounds.contains(name)) {
            missing.emplace(true, name);
        }
    });
    if (missing.empty()) {
        return {};
    }

    const Names sprites = withoutBuiltins(assets.atlas.spriteNames());
    const Names sounds = withoutBuiltins(keysOf(assets.sounds));
    std::vector<Relink> relinks;
    for (auto each = missing.begin();
         each != std::next(missing.begin(), std::min(missing.size(), mostRelinks)); ++each) {
        const auto& [isSound, name] = *each;
        // An animation that lists its frames comes back by itself when they do.
        const bool listsFrames =
            !isSound && described.contains(name) && !described.at(name).frames.empty();
        if (const std::string to = likeliestName(name, isSound ? sounds : sprites, !listsFrames);
            !to.empty()) {
            relinks.push_back({isSound, name, to});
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
