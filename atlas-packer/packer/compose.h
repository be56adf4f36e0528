#pragma once

#include "model/image.h"

namespace pr::packer {

/// Repeats the edge pixels of `frame`, corners included, out to the edges of `cell`.
void extrude(Image& sheet, Rect frame, Rect cell);

/// Gives each transparent pixel the mean colour of its nearest visible ones, and keeps its alpha
/// at 0, so that filtering without premultiplied alpha draws no dark fringe.
void bleed(Image& picture);

/// Each pixel is the mean of those that it covers, weighed by area and alpha. So a whole
/// enlargement repeats pixels, and halving undoes doubling exactly, which Qt's smooth scaling does
/// not.
Image resized(const Image& image, Size size);

void premultiply(Image& image);
/// As far as that can be undone.
void unpremultiply(Image& image);

} // namespace pr::packer
