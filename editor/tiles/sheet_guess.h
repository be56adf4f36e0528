#pragma once

#include "document/sprite_import.h"

namespace pr::tiles {

/// How a sheet of square tiles is laid out: from the gaps between them if it has any, and else
/// from the lines at which its colours break.
editor::SheetCut guessTiles(const Image& sheet);

} // namespace pr::tiles
