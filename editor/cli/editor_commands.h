#pragma once

#include "desktop/command_line.h"

namespace pr::editor {

/// `openWindow` is given the project or pack that was named, or nothing.
io::Program program(std::function<int(const QString&)> openWindow);

} // namespace pr::editor
