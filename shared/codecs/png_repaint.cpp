#include "codecs/compression.h"
#include "codecs/png_chunks.h"
#include "codecs/png_codec.h"
#include "model/bytes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>
#include <utility>

namespace pr::io {
namespace {

/// The bits of a PNG's colour type.
enum ColourType { WithPalette = 1, WithColour = 2, WithAlpha = 4 };

/// How one image may have been made of another: flipped or turned, and then either scaled by a
/// whole number or put on a new canvas around its centre.
struct Placing {
    Size before;
    Size after;
    bool isTransposed = false;
    Flip flip;
    bool isScaled = false;

    /// Outside the old image for a pixel that is new.
    Point originOf(Point at) const {
        const Size turned = isTransposed ? before.transposed() : before;
        at = isScaled ? Point{at.x * turned.w / after.w, at.y * turned.h / after.h}
                      : at - Point{(after.w - turned.w) / 2, (after.h - turned.h) / 2};
        at = {flip.x ? turned.w - 1 - at.x : at.x, flip.y ? turned.h - 1 - at.y : at.y};
        return isTransposed ? Point{at.y, at.x} : at;
    }
};

/// For each pixel of `after`: its index in `before` if it has only moved, or else -1.
std::vector<int> findOrigins(const Image& before, const Image& after) {
    constexpr int ways = 16;
    std::vector<int> best;
    std::int64_t fewestNew = INT64_MAX;
    for (int way = 0; way < ways && fewestNew > 0; ++way) {
        const Placing placing{before.size(),
                              after.size(),
                              (way & 4) != 0,
                              {(way & 1) != 0, (way & 2) != 0},
                              (way & 8) != 0};
        std::vector<int> origins;
        std::int64_t newPixels = 0;
        for (int y = 0; y < after.height() && newPixels < fewestNew; ++y) {
            for (int x = 0; x < after.width(); ++x) {
                const Point at = placing.originOf({x, y});
                const bool isOld =
                    before.rect().contains(at) && before.at(at.x, at.y) == after.at(x, y);
                origins.push_back(isOld ? (at.y * before.width()) + at.x : -1);
                newPixels += isOld ? 0 : 1;
            }
        }
        if (newPixels < fewestNew) {
            fewestNew = newPixels;
            best = std::move(origins);
        }
    }
    return best;
}

/// Stores an image as nearly as it can in the way that an earlier PNG was stored.
class Repainter {
public:
    Repainter(std::string_view original, const Image& image)
        : m_chunks(pngChunks(original)), m_image(image), m_detail(decodePngDetail(original, "")),
          m_oldDepth(findChunk(m_chunks, "IHDR")[8]), m_oldType(findChunk(m_chunks, "IHDR")[9]) {
        if (!m_detail.empty()) {
            m_origins = findOrigins(decodePng(original, ""), image);
        }
        if ((m_oldType & WithPalette) == 0 || !storeIndices()) {
            storeSamples();
        }
    }

    std::string png() const {
        std::string png = pngStart(m_image.size(), m_depth, m_type);
        bool hasPixels = false;
        for (const auto& [type, data] : m_chunks) {
            if (type == "IDAT" && !std::exchange(hasPixels, true)) {
                constexpr int level = 7;
                appendChunk(png, type, compress(m_rows, level));
            } else if (type == "PLTE" && (m_oldType & WithPalette) != 0) {
                appendOwnPalette(png);
            } else if (type == "bKGD") {
                appendChunk(png, type, background(data));
            } else if (isStillTrue(type, data)) {
                appendChunk(png, type, data);
            }
        }
        if (!hasPixels) {
            return encodePng(m_image);
        }
        appendChunk(png, "IEND", {});
        return png;
    }

private:
    /// Says whether the palette has room for all the colours.
    bool storeIndices() {
        const std::string_view colours = findChunk(m_chunks, "PLTE");
        const std::string_view alphas = findChunk(m_chunks, "tRNS");
        std::unordered_map<std::uint32_t, std::size_t> indexOf;
        for (std::size_t index = 0; index < colours.size() / 3; ++index) {
            m_palette.push_back(
                Colour::rgb(bigEndian(colours.substr(3 * index, 3)),
                            index < alphas.size() ? std::uint8_t(alphas[index]) : 255));
            indexOf.emplace(std::bit_cast<std::uint32_t>(m_palette.back()), index);
        }
        std::string indices;
        for (const Colour colour : m_image.pixels()) {
            const int origin = m_origins[indices.size()];
            const auto [entry, isNew] =
                indexOf.emplace(std::bit_cast<std::uint32_t>(colour), m_palette.size());
            if (isNew) {
                m_palette.push_back(colour);
            }
            if (m_palette.size() > 256) {
                return false;
            }
            indices += origin >= 0 ? m_detail[origin] : static_cast<char>(entry->second);
        }
        m_type = m_oldType;
        for (m_depth = m_oldDepth; (std::size_t{1} << m_depth) < m_palette.size();) {
            m_depth *= 2;
        }
        for (std::size_t at = 0; at < indices.size(); ++at) {
            const std::size_t bit = (at % m_image.width()) * m_depth;
            m_rows.append((bit == 0 ? 1 : 0) + (bit % 8 == 0 ? 1 : 0), '\0');
            m_rows.back() =
                static_cast<char>(m_rows.back() | (indices[at] << (8 - m_depth - (bit % 8))));
        }
        return true;
    }

    void storeSamples() {
        m_depth = std::max(8, m_oldDepth);
        m_type = m_oldType & ~WithPalette;
        m_type |= findChunk(m_chunks, "tRNS").empty() ? 0 : WithAlpha;
        for (const Colour colour : m_image.pixels()) {
            m_type |= (colour.r != colour.g || colour.r != colour.b ? WithColour : 0) |
                      (colour.a != 255 ? WithAlpha : 0);
        }
        for (std::size_t at = 0; at < m_image.pixels().size(); ++at) {
            m_rows.append(at % m_image.width() == 0 ? 1 : 0, '\0');
            const auto channels = std::bit_cast<std::array<char, 4>>(m_image.pixels()[at]);
            for (const std::size_t channel : {0, 1, 2, 3}) {
                if (channel > 0 && (m_type & (channel == 3 ? WithAlpha : WithColour)) == 0) {
                    continue;
                }
                if (m_depth == 16 && m_origins[at] >= 0) {
                    m_rows.append(m_detail, (std::size_t{8} * m_origins[at]) + (2 * channel), 2);
                } else {
                    m_rows.append(m_depth / 8, channels[channel]);
                }
            }
        }
    }

    void appendOwnPalette(std::string& png) const {
        if ((m_type & WithPalette) != 0) {
            appendPalette(png, m_palette);
        }
    }

    /// The same colour, in the new type's terms.
    std::string background(std::string_view data) const {
        if ((m_oldType & WithPalette) != 0 && (m_type & WithPalette) == 0) {
            const Colour colour = m_palette[bigEndian(data.substr(0, 1))];
            return {0, char(colour.r), 0, char(colour.g), 0, char(colour.b)};
        }
        if ((m_oldType & WithColour) != 0) {
            return std::string(data);
        }
        const std::uint32_t grey =
            bigEndian(data.substr(0, 2)) * ((1U << m_depth) - 1) / ((1U << m_oldDepth) - 1);
        const std::string one{char(grey >> 8), char(grey)};
        return (m_type & WithColour) != 0 ? one + one + one : one;
    }

    /// Whether an old chunk can be kept. One that describes the old bytes cannot, nor a grey
    /// profile once the image has colours.
    bool isStillTrue(std::string_view type, std::string_view data) const {
        if (type == "sBIT" || type == "iCCP") {
            return ((m_type ^ m_oldType) & (type == "sBIT" ? ~0 : WithColour)) == 0;
        }
        const std::array stale{"IHDR", "IDAT", "IEND", "tRNS", "hIST", "iDOT", "dSIG"};
        return std::ranges::count(stale, type) == 0 && data != sheetMarkText;
    }

    std::vector<PngChunk> m_chunks;
    const Image& m_image;
    std::string m_detail;
    int m_oldDepth;
    int m_oldType;
    std::vector<int> m_origins;

    int m_depth = 0;
    int m_type = 0;
    std::vector<Colour> m_palette;
    /// Each after a filter byte of 0.
    std::string m_rows;
};

} // namespace

std::string repaintPng(std::string_view original, const Image& image) {
    const std::vector<PngChunk> chunks = pngChunks(original);
    const auto isPlain = [](const PngChunk& chunk) {
        return chunk.type == "IDAT" || chunk.type == "IEND" ||
               (chunk.type == "IHDR" && chunk.data[8] <= 8);
    };
    return std::ranges::all_of(chunks, isPlain) ? encodePng(image)
                                                : Repainter(original, image).png();
}

} // namespace pr::io
