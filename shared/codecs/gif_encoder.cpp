#include "codecs/gif_encoder.h"

#include "codecs/quantiser.h"

#include <gif_lib.h>

#include <array>
#include <utility>

namespace pr::io {
namespace {

constexpr int gifColours = 256;
/// A palette's transparent entry, for a pixel that stays as it is.
constexpr int unchangedIndex = 0;

/// The GIF is written to memory, so giflib can only fail for lack of that.
void requireGif(int result) {
    if (result != GIF_OK) {
        throw std::bad_alloc();
    }
}

int missOf(Colour shown, Colour wanted) {
    return Palette::distance(Palette::shadeOf(shown), Palette::shadeOf(wanted));
}

ColourCounts countColours(const Image& frame, Rect area) {
    ColourCounts counts;
    for (int y = area.y; y < area.bottom(); ++y) {
        counts.add(frame.row(y).subspan(area.x, area.w));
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
    ColourCounts counts;
    Rect changed;
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            if (frame.at(x, y) != m_shown.at(x, y)) {
                counts.add(frame.at(x, y));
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
    if (const auto all = countColours(frame, changed); fitsPalette(all, gifColours)) {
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
    const Palette palette = choosePalette(counts, gifColours, 1);
    std::array<GifColorType, gifColours> table{};
    std::ranges::transform(palette.colours(), table.begin(), [](Colour colour) {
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
    int index = 0;
    for (int y = changed.y; y < changed.bottom(); ++y) {
        for (int x = changed.x; x < changed.right(); ++x) {
            Colour& shown = m_shown.at(x, y);
            const Colour wanted = frame.at(x, y);
            bool isHole = hasHoles && wanted == shown;
            if (!isHole) {
                index = palette.indexOf(wanted, index);
                const Colour offered = palette.colours()[index];
                // A pixel that stands still only ever comes nearer, so it does not flicker.
                isHole =
                    hasHoles && shown.a != 0 && missOf(shown, wanted) <= missOf(offered, wanted);
                shown = isHole ? shown : offered;
            }
            line[x - changed.x] = static_cast<GifPixelType>(isHole ? unchangedIndex : index);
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
