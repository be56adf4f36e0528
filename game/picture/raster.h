#pragma once

#include "picture/picture.h"

namespace pr::picture {

/// Draws without OpenGL, for the editor and where there is none. `target` is opaque, and holds the
/// picture's clip.
void rasterise(const Picture& picture, Image& target);

} // namespace pr::picture
