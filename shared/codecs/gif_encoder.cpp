#include "codecs/gif_encoder.h"

#include <gif_lib.h>

#include <array>
#include <unordered_map>
#include <utility>

namespace pr::io {
namespace {

/// The last index is for a pixel that stays as it is.
constexpr int gifColours = 256;
constexpr int unchangedIndex = gifColours - 1;

/// Written to memory, only that can run out.
void requireGif(int result) {
    if (result != GIF_OK) {
        throw std::bad_alloc();
    }
}

/// The commonest colours, and for every colour the nearest of those.
struct GifPalette {
    explicit GifPalette(const std::unordered_map<std::uint32_t, int>& counts) {
        std::vector<std::pair<int, std::uint32_t>> ranked;
        std::ranges::transform(counts, std::back_inserter(ranked), [](const auto& entry) {
            return std::pair(-entry.second, entry.first);
        });
        std::ranges::sort(ranked);
        for (const auto& [count, hex] : ranked) {
            const Colour colour = Colour::rgb(hex);
            if (colours.size() < unchangedIndex) {
                colours.push_back(colour);
            }
            const auto distance = [&](Colour other) {
                return (3 * std::abs(other.r - colour.r)) + (6 * std::abs(other.g - colour.g)) +
                       (2 * std::abs(other.b - colour.b));
            };
            indices[hex] = static_cast<GifPixelType>(
                std::ranges::min_element(colours, {}, distance) - colours.begin());
        }
    }

    std::vector<Colour> colours;
    std::unordered_map<std::uint32_t, GifPixelType> indices;
};

std::unordered_map<std::uint32_t, int> countColours(const Image& frame, Rect area) {
    std::unordered_map<std::uint32_t, int> counts;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (const Colour colour : frame.row(y).subspan(area.x, area.w)) {
            ++counts[colour.hex()];
        }
    }
    return counts;
}

} // namespace

GifEncoder::GifEncoder(Size size, bool mayRepeat)
    : m_file(EGifOpen(
          &m_bytes,
          [](GifFileType* file, const GifByteType* data, int length) {
              static_cast<std::string*>(file->UserData)
                  ->append(reinterpret_cast<const char*>(data), length);
              return length;
          },
          nullptr)),
      m_shown(size), m_mayRepeat(mayRepeat) {
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<char, 3> forEver{1, 0, 0};
    requireGif(m_file ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(m_file, true);
    requireGif(EGifPutScreenDesc(m_file, size.w, size.h, 8, 0, nullptr));
    requireGif(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
    requireGif(EGifPutExtensionBlock(m_file, looping.size(), looping.data()));
    requireGif(EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()));
    requireGif(EGifPutExtensionTrailer(m_file));
}

GifEncoder::~GifEncoder() {
    finish();
}

void GifEncoder::add(const Image& frame, int centiseconds) {
    std::unordered_map<std::uint32_t, int> counts;
    Rect changed;
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            if (frame.at(x, y) != m_shown.at(x, y)) {
                ++counts[frame.at(x, y).hex()];
                changed = changed.united({x, y, 1, 1});
            }
        }
    }
    changed = changed.empty() ? Rect{0, 0, 1, 1} : changed;
    m_lastFrame = m_bytes.size();
    write(frame, changed, counts, centiseconds, true);
    if (!m_mayRepeat) {
        return;
    }
    if (const auto all = countColours(frame, changed); all.size() <= unchangedIndex) {
        const std::size_t second = m_bytes.size();
        write(frame, changed, all, centiseconds, false);
        if (m_bytes.size() - second < second - m_lastFrame) {
            m_bytes.erase(m_lastFrame, second - m_lastFrame);
        } else {
            m_bytes.resize(second);
        }
    }
}

void GifEncoder::write(const Image& frame, Rect changed, const ColourCounts& counts,
                       int centiseconds, bool hasHoles) {
    const GifPalette palette(counts);
    std::array<GifColorType, gifColours> table{};
    std::ranges::transform(palette.colours, table.begin(), [](Colour colour) {
        return GifColorType{colour.r, colour.g, colour.b};
    });
    const ColorMapObject map{gifColours, 8, false, table.data()};

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, unchangedIndex};
    std::array<GifByteType, 4> extension{};
    requireGif(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE,
                                static_cast<int>(EGifGCBToExtension(&control, extension.data())),
                                extension.data()));
    requireGif(EGifPutImageDesc(m_file, changed.x, changed.y, changed.w, changed.h, false, &map));
    std::vector<GifPixelType> line(changed.w);
    for (int y = changed.y; y < changed.bottom(); ++y) {
        for (int x = changed.x; x < changed.right(); ++x) {
            Colour& shown = m_shown.at(x, y);
            const GifPixelType index = hasHoles && frame.at(x, y) == shown
                                           ? unchangedIndex
                                           : palette.indices.at(frame.at(x, y).hex());
            shown = index == unchangedIndex ? shown : palette.colours[index];
            line[x - changed.x] = index;
        }
        requireGif(EGifPutLine(m_file, line.data(), changed.w));
    }
}

std::string GifEncoder::finish() {
    if (m_file) {
        EGifCloseFile(std::exchange(m_file, nullptr), nullptr);
    }
    return std::move(m_bytes);
}

} // namespace pr::io
