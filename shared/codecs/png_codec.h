#pragma once

#include "model/image.h"

#include <string>
#include <string_view>

namespace pr::io {

bool isPng(std::string_view bytes);
/// How much of a PNG's start pixelsInPng() looks at.
inline constexpr int pngHeaderBytes = 24;
/// From the header alone, so that a job can be refused before it takes memory. 0 for an image that
/// decoding will refuse.
std::int64_t pixelsInPng(std::string_view bytes);

/// Gives the stored samples: no gamma or colour profile is applied, and 16 bits round to nearest.
Image decodePng(std::string_view bytes, const std::string& file);

/// What decodePng() leaves out. For a PNG with a palette, each pixel's index; for one of 16 bits,
/// each pixel's red, green, blue and alpha in eight bytes; for any other, nothing.
std::string decodePngDetail(std::string_view bytes, const std::string& file);

/// The PNG with `image` in place of its pixels. It keeps its other chunks, its palette's order, and
/// all 16 bits of each pixel that has not changed, also if the whole has been turned or resized.
std::string repaintPng(std::string_view original, const Image& image);

enum class Effort { Fast, Default, Best };

/// Exact, in the narrowest form that holds the pixels, with no colour chunk. The bytes do not
/// depend on `threads`, and Best is never larger than Default.
std::string encodePng(const Image& image, Effort effort = Effort::Default, int threads = 0);

/// A PNG from encodePng() that also says, in a text chunk, that it is a packed sheet. Any note
/// gets a chunk of its own.
std::string markedAsSheet(std::string png, std::string_view note = {});
bool isMarkedAsSheet(std::string_view png);

} // namespace pr::io
