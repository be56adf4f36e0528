#include "document/patch.h"

namespace pr::editor {
namespace {

Project headOf(Project project) {
    project.levels.clear();
    return project;
}

} // namespace

Patch Patch::between(const Project& from, const Project& to) {
    Patch patch;
    if (Project head = headOf(to); head != headOf(from)) {
        patch.head = std::move(head);
    }
    for (const auto& [name, level] : to.levels) {
        if (const auto old = from.levels.find(name);
            old == from.levels.end() || old->second != level) {
            patch.levels[name] = level;
        }
    }
    for (const auto& [name, level] : from.levels) {
        if (!to.levels.contains(name)) {
            patch.levels[name] = std::nullopt;
        }
    }
    return patch;
}

void Patch::swapWith(Project& project) {
    if (head) {
        std::swap(*head, project);
        std::swap(head->levels, project.levels);
    }
    for (auto& [name, level] : levels) {
        auto old = project.levels.extract(name);
        if (level) {
            project.levels[name] = std::move(*level);
        }
        level = old ? std::optional(std::move(old.mapped())) : std::nullopt;
    }
}

} // namespace pr::editor
