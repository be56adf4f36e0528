#include "codecs/compression.h"
#include "codecs/png_codec.h"
#include "model/parallel.h"

#include <array>
#include <cstring>

// libpng's writer is tied to zlib and picks filters row by row, by a rule made for photographs.
// Sheets of sprites come out smaller and sooner when a filter is tried out for each band of rows
// and libdeflate does the compression; what remains of the format is three chunks.

namespace pr::io {
namespace {

enum class Filter : char { None = 0, Sub = 1, Up = 2, Paeth = 4 };

constexpr std::size_t pixelBytes = sizeof(Colour);
constexpr int bandRows = 32;

struct Recipe {
    int level;
    /// How many rows of each band the filters are tried on; 0 leaves every row unfiltered.
    int trialRows;
    int trialLevel;
};

constexpr Recipe fastRecipe{2, 0, 0};
constexpr Recipe defaultRecipe{7, 6, 1};
constexpr Recipe bestRecipe{10, bandRows, 5};

std::size_t strideOf(const Image& image) {
    return (image.width() * pixelBytes) + 1;
}

int paeth(int left, int up, int upLeft) {
    const int fromLeft = std::abs(up - upLeft);
    const int fromUp = std::abs(left - upLeft);
    const int fromUpLeft = std::abs(left + up - (2 * upLeft));
    const int other = fromUp <= fromUpLeft ? up : upLeft;
    return fromLeft <= std::min(fromUp, fromUpLeft) ? left : other;
}

void filterRow(const Image& image, int y, Filter filter, char* __restrict out) {
    const std::size_t size = image.width() * pixelBytes;
    const auto* row = reinterpret_cast<const std::uint8_t*>(image.row(y).data());
    const std::uint8_t* above = y > 0 ? row - size : nullptr;
    if (!above && filter != Filter::None) {
        filter = Filter::Sub;
    }
    *out++ = static_cast<char>(filter);
    std::memcpy(out, row, size);
    if (filter == Filter::Sub) {
        for (std::size_t i = pixelBytes; i < size; ++i) {
            out[i] = static_cast<char>(row[i] - row[i - pixelBytes]);
        }
    } else if (filter == Filter::Up) {
        for (std::size_t i = 0; i < size; ++i) {
            out[i] = static_cast<char>(row[i] - above[i]);
        }
    } else if (filter == Filter::Paeth) {
        for (std::size_t i = 0; i < pixelBytes; ++i) {
            out[i] = static_cast<char>(row[i] - above[i]);
        }
        for (std::size_t i = pixelBytes; i < size; ++i) {
            out[i] = static_cast<char>(row[i] -
                                       paeth(row[i - pixelBytes], above[i], above[i - pixelBytes]));
        }
    }
}

std::string_view filterRows(const Image& image, int first, int count, Filter filter, char* out) {
    for (int y = 0; y < count; ++y) {
        filterRow(image, first + y, filter, out + (y * strideOf(image)));
    }
    return {out, count * strideOf(image)};
}

/// `scratch` has room for the band's rows.
Filter chooseFilter(const Image& image, int first, int count, const Recipe& recipe, char* scratch) {
    const int rows = std::min(count, recipe.trialRows);
    Filter best = Filter::None;
    std::size_t smallest = SIZE_MAX;
    for (const Filter filter : {Filter::None, Filter::Sub, Filter::Paeth}) {
        const std::string_view trial =
            filterRows(image, first + ((count - rows) / 2), rows, filter, scratch);
        std::size_t size = compress(trial, recipe.trialLevel).size();
        // Unfiltered rows gain most from the longer history and search of the real run.
        size -= filter == Filter::None ? size / 16 : 0;
        if (size < smallest) {
            smallest = size;
            best = filter;
        }
    }
    return best;
}

std::string compressRows(const Image& image, const Recipe& recipe, int threads) {
    std::string rows(strideOf(image) * image.height(), '\0');
    forEachIndex((image.height() + bandRows - 1) / bandRows, threads, [&](std::size_t band) {
        const int first = static_cast<int>(band) * bandRows;
        const int count = std::min(bandRows, image.height() - first);
        char* out = rows.data() + (first * strideOf(image));
        const Filter filter =
            recipe.trialRows > 0 ? chooseFilter(image, first, count, recipe, out) : Filter::None;
        filterRows(image, first, count, filter, out);
    });
    return compress(rows, recipe.level);
}

void appendNumber(std::string& out, std::uint32_t number) {
    for (const int shift : {24, 16, 8, 0}) {
        out += static_cast<char>(number >> shift);
    }
}

void appendChunk(std::string& out, std::string_view type, std::string_view data) {
    appendNumber(out, static_cast<std::uint32_t>(data.size()));
    const std::size_t start = out.size();
    out.append(type).append(data);
    appendNumber(out, checksum(std::string_view(out).substr(start)));
}

/// The signature and the IHDR chunk.
constexpr std::size_t headerBytes = 33;

std::string sheetMark() {
    using namespace std::string_view_literals;
    std::string chunk;
    appendChunk(chunk, "tEXt", "Software\0atlas-packer"sv);
    return chunk;
}

} // namespace

std::string encodePng(const Image& image, Effort effort, int threads) {
    std::string data =
        compressRows(image, effort == Effort::Fast ? fastRecipe : defaultRecipe, threads);
    if (effort == Effort::Best) {
        if (std::string other = compressRows(image, bestRecipe, threads);
            other.size() < data.size()) {
            data = std::move(other);
        }
    }

    std::string header;
    appendNumber(header, image.width());
    appendNumber(header, image.height());
    header.append({8, 6, 0, 0, 0}); // 8 bits a sample, RGBA, not interlaced

    constexpr std::size_t framingBytes = 128;
    std::string png = "\x89PNG\r\n\x1a\n";
    png.reserve(data.size() + framingBytes);
    appendChunk(png, "IHDR", header);
    appendChunk(png, "IDAT", data);
    appendChunk(png, "IEND", {});
    return png;
}

std::string markedAsSheet(std::string png) {
    png.insert(headerBytes, sheetMark());
    return png;
}

bool isMarkedAsSheet(std::string_view png) {
    return png.size() > headerBytes && png.substr(headerBytes).starts_with(sheetMark());
}

} // namespace pr::io
