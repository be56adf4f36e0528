#pragma once

#include "model/project.h"

#include <optional>

namespace pr::editor {

/// The parts in which one project differs from another.
struct Patch {
    /// All of the project except its levels.
    std::optional<Project> head;
    /// None for a level that is to be removed.
    ByName<std::optional<Level>> levels;

    static Patch between(const Project& from, const Project& to);

    bool empty() const { return !head && levels.empty(); }
    /// Applies the patch, and turns it into the one that undoes that.
    void swapWith(Project& project);
};

} // namespace pr::editor
