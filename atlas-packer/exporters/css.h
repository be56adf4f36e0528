#pragma once

#include "model/atlas.h"

namespace pr::packer {

/// A class for each frame and each animation. No frame may be rotated.
std::string writeCss(const Atlas& atlas, const std::string& name);
/// A page that shows every class of NAME.css.
std::string writePreview(const Atlas& atlas, const std::string& name);

} // namespace pr::packer
