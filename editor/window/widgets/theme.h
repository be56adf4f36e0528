#pragma once

#include "model/colour.h"

namespace pr::editor {

/// Marks what is chosen or switched on.
inline constexpr Colour accent = Colour::rgb(0xffb347);

void applyDarkTheme();

} // namespace pr::editor
