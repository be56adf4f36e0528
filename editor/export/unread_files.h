#pragma once

#include "model/problem.h"

#include <QString>

namespace pr::editor {

/// A warning for each file or folder of a project that looks like content and is not read, and for
/// each whose name would not survive a copy to Windows.
Problems findLeftOut(const QString& folder);

} // namespace pr::editor
