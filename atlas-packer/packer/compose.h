#pragma once

#include "model/image.h"

namespace pr::packer {

/// Repeats the edge pixels of `frame`, corners included, out to the edges of `cell`.
void extrude(Image& sheet, Rect frame, Rect cell);

/// Gives each transparent pixel the mean colour of its nearest visible ones, and keeps its alpha
/// at 0, so that filtering without premultiplied alpha draws no dark fringe.
void bleed(Image& picture);

} // namespace pr::packer
