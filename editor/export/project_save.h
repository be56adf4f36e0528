#pragma once

#include "desktop/files.h"
#include "model/problem.h"

#include <optional>

namespace pr::editor {

/// New contents by path within a project; none for a file that goes.
using FileChanges = std::map<std::string, std::optional<std::string>>;

/// All of the changes or none. They are first written to a journal, one hidden file in the folder,
/// so that a save that is cut off can be completed. The caller holds the folder's lock.
void saveTogether(const QString& folder, const FileChanges& changes);

/// Completes a save that was cut off, if there is one. A file that has been changed since is left
/// as it is. If that cannot be done, nothing changes, and the warning says why.
std::optional<Problem> finishSave(const QString& folder);

} // namespace pr::editor
