#pragma once

#include "model/atlas.h"

#include <QIcon>

namespace pr::editor {

/// NAME.svg in window/icons.
QIcon icon(const std::string& name);
/// A sprite's first frame at a whole zoom where it fits, or a placeholder.
QIcon spriteIcon(const Atlas& atlas, const std::string& sprite, int side);
QIcon frameIcon(const Atlas& atlas, const std::string& name, int side);

} // namespace pr::editor
