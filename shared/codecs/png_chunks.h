#pragma once

#include "model/colour.h"
#include "model/geometry.h"

#include <string>
#include <string_view>
#include <vector>

/// A PNG as the list of chunks that it is, for what libpng does not read or write.
namespace pr::io {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
/// The tEXt chunk by which a packed sheet is known.
inline constexpr std::string_view sheetMarkText{"Software\0atlas-packer", 21};
/// A private chunk, which a program that changes the pixels drops.
inline constexpr std::string_view sheetNoteChunk = "prLT";

struct PngChunk {
    std::string_view type;
    std::string_view data;
};

/// Those that are whole and have their right checksums.
std::vector<PngChunk> pngChunks(std::string_view png);
/// The data of the first of that type; empty if there is none.
std::string_view findChunk(const std::vector<PngChunk>& chunks, std::string_view type);

void appendChunk(std::string& png, std::string_view type, std::string_view data);
/// PLTE and tRNS, as far as they are needed.
void appendPalette(std::string& png, const std::vector<Colour>& palette);
/// The signature and the IHDR chunk.
std::string pngStart(Size size, int depth, int colourType, bool isInterlaced = false);

} // namespace pr::io
