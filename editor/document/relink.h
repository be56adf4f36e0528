#pragma once

#include "document/document.h"

/// Points a project at sprites and sounds whose files have been moved or renamed.
namespace pr::editor {

struct Relink {
    bool isSound = false;
    std::string from;
    std::string to;

    bool operator==(const Relink&) const = default;
};

/// For each name that is missing: the one with the same file name in the most similar folder, or
/// else an unused one that is spelt nearly alike. If that leaves one missing and one unused, they
/// are paired. `described` is what sprites.json says.
std::vector<Relink> findRelinks(Project project, const Assets& assets, ByName<Sprite> described);

/// One undo step.
void relink(Document& document, const std::vector<Relink>& relinks);

} // namespace pr::editor
