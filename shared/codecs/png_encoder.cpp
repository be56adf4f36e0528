#include "codecs/compression.h"
#include "codecs/png_chunks.h"
#include "codecs/png_codec.h"
#include "codecs/png_samples.h"
#include "model/parallel.h"

#include <cstring>

// libpng's writer is tied to zlib and picks filters row by row, by a rule made for photographs.
// Sheets of sprites come out smaller and sooner when a filter is tried out for each band of rows
// and libdeflate does the compression; what remains of the format is a few chunks.

namespace pr::io {
namespace {

enum class Filter : char { None = 0, Sub = 1, Up = 2, Paeth = 4 };

constexpr int bandRows = 32;

struct Recipe {
    /// Of deflate: in general, for rows that repeat themselves, and for a palette image's others.
    int level;
    int levelIfRepetitive;
    int levelForPalette;
    /// How many rows of each band the filters are tried on; 0 leaves every row unfiltered.
    int trialRows;
    int trialLevel;
};

constexpr Recipe fastRecipe{1, 1, 1, 0, 0};
constexpr Recipe defaultRecipe{7, 9, 10, 6, 1};
constexpr Recipe bestRecipe{10, 10, 12, bandRows, 5};

std::size_t strideOf(const PngSamples& image) {
    return image.rowBytes() + 1;
}

int paeth(int left, int up, int upLeft) {
    const int fromLeft = std::abs(up - upLeft);
    const int fromUp = std::abs(left - upLeft);
    const int fromUpLeft = std::abs(left + up - (2 * upLeft));
    const int other = fromUp <= fromUpLeft ? up : upLeft;
    return fromLeft <= std::min(fromUp, fromUpLeft) ? left : other;
}

void filterRow(const PngSamples& image, int y, Filter filter, char* __restrict out) {
    const std::size_t size = image.rowBytes();
    const std::size_t pixelBytes = image.pixelBytes();
    const std::uint8_t* row = image.row(y);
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

std::string_view filterRows(const PngSamples& image, int first, int count, Filter filter,
                            char* out) {
    for (int y = 0; y < count; ++y) {
        filterRow(image, first + y, filter, out + (y * strideOf(image)));
    }
    return {out, count * strideOf(image)};
}

/// `scratch` has room for the band's rows.
Filter chooseFilter(const PngSamples& image, int first, int count, const Recipe& recipe,
                    char* scratch) {
    const int rows = std::min(count, recipe.trialRows);
    Filter best = Filter::None;
    std::size_t smallest = SIZE_MAX;
    for (const Filter filter : {Filter::None, Filter::Sub, Filter::Paeth}) {
        const std::string_view trial =
            filterRows(image, first + ((count - rows) / 2), rows, filter, scratch);
        std::size_t size = compress(trial, recipe.trialLevel).size();
        // Unfiltered rows gain most from the longer history and search of the real run.
        size -= filter != Filter::None ? 0 : size / 6;
        if (size < smallest) {
            smallest = size;
            best = filter;
        }
    }
    return best;
}

/// A longer search pays where there is much to find, and then it is quick too.
int levelFor(std::string_view rows, const PngSamples& image, const Recipe& recipe) {
    constexpr std::size_t sampleBytes = std::size_t{1} << 14;
    constexpr std::size_t samples = 3;
    std::string sample;
    for (std::size_t index = 0; index < samples; ++index) {
        sample += rows.substr(rows.size() * index / samples,
                              std::min(sampleBytes, rows.size() / samples));
    }
    const std::size_t percentLeft = 100 * compress(sample, 1).size() / (sample.size() + 1);
    constexpr std::size_t smallBytes = std::size_t{1} << 19;
    constexpr std::size_t repetitivePercent = 25;
    constexpr std::size_t repetitivePalettePercent = 8;
    const bool hasPalette = !image.palette().empty();
    if (strideOf(image) * image.height() < smallBytes ||
        percentLeft < (hasPalette ? repetitivePalettePercent : repetitivePercent)) {
        return recipe.levelIfRepetitive;
    }
    return hasPalette ? recipe.levelForPalette : recipe.level;
}

std::string compressRows(const PngSamples& image, const Recipe& recipe, int threads) {
    std::string rows(strideOf(image) * image.height(), '\0');
    forEachIndex((image.height() + bandRows - 1) / bandRows, threads, [&](std::size_t band) {
        const int first = static_cast<int>(band) * bandRows;
        const int count = std::min(bandRows, image.height() - first);
        char* out = rows.data() + (first * strideOf(image));
        const Filter filter = recipe.trialRows > 0 && image.palette().empty()
                                  ? chooseFilter(image, first, count, recipe, out)
                                  : Filter::None;
        filterRows(image, first, count, filter, out);
    });
    return compressInParallel(
        rows, threads, [&](std::string_view piece) { return levelFor(piece, image, recipe); });
}

/// The signature and the IHDR chunk.
constexpr std::size_t headerBytes = 33;

std::string sheetMark() {
    std::string chunk;
    appendChunk(chunk, "tEXt", sheetMarkText);
    return chunk;
}

} // namespace

std::string encodePng(const Image& image, Effort effort, int threads) {
    const PngSamples samples(image);
    std::string data =
        compressRows(samples, effort == Effort::Fast ? fastRecipe : defaultRecipe, threads);
    if (effort == Effort::Best) {
        if (std::string other = compressRows(samples, bestRecipe, threads);
            other.size() < data.size()) {
            data = std::move(other);
        }
    }

    constexpr std::size_t framingBytes = 128;
    std::string png = pngStart(image.size(), samples.bits(), static_cast<int>(samples.type()));
    png.reserve(data.size() + framingBytes);
    appendPalette(png, samples.palette());
    appendChunk(png, "IDAT", data);
    appendChunk(png, "IEND", {});
    return png;
}

std::string markedAsSheet(std::string png, std::string_view note) {
    std::string chunks = sheetMark();
    if (!note.empty()) {
        appendChunk(chunks, sheetNoteChunk, note);
    }
    png.insert(headerBytes, chunks);
    return png;
}

bool isMarkedAsSheet(std::string_view png) {
    return png.size() > headerBytes && png.substr(headerBytes).starts_with(sheetMark());
}

} // namespace pr::io
