#include "codecs/animation.h"
#include "model/bytes.h"
#include "model/limits.h"
#include "model/text.h"

#include <gif_lib.h>

namespace pr::io {
namespace {

/// giflib on bytes in memory, a frame at a time.
class GifReader {
public:
    explicit GifReader(std::string_view bytes)
        : m_rest(bytes), m_gif(DGifOpen(this, onRead, nullptr)) {}
    ~GifReader() { DGifCloseFile(m_gif, nullptr); }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;

    /// Goes up to the next frame's pixels, and says whether there is one.
    bool findFrame() {
        control = {.TransparentColor = NO_TRANSPARENT_COLOR};
        GifRecordType type{};
        while (m_gif && DGifGetRecordType(m_gif, &type) == GIF_OK) {
            hasEnded = type == TERMINATE_RECORD_TYPE;
            if (type != EXTENSION_RECORD_TYPE || !readExtension()) {
                return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageHeader(m_gif) == GIF_OK;
            }
        }
        return false;
    }

    /// As in browsers, it grows to hold the first frame.
    Size screen() const {
        return {std::max(m_gif->SWidth, area().right()), std::max(m_gif->SHeight, area().bottom())};
    }
    Rect area() const {
        return {m_gif->Image.Left, m_gif->Image.Top, m_gif->Image.Width, m_gif->Image.Height};
    }

    const ColorMapObject* colours() const {
        return m_gif->Image.ColorMap ? m_gif->Image.ColorMap : m_gif->SColorMap;
    }

    bool skipPixels() {
        int codeSize = 0;
        GifByteType* block = nullptr;
        bool isWhole = DGifGetCode(m_gif, &codeSize, &block) == GIF_OK;
        while (isWhole && block) {
            isWhole = DGifGetCodeNext(m_gif, &block) == GIF_OK;
        }
        return isWhole;
    }

    bool drawOn(Image& canvas) {
        using Passes = std::vector<std::pair<int, int>>;
        const Rect frame = area();
        if (frame.empty()) {
            return skipPixels();
        }
        std::vector<GifPixelType> line(frame.w);
        for (const auto& [first, step] :
             m_gif->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = frame.y + first; y < frame.bottom(); y += step) {
                if (DGifGetLine(m_gif, line.data(), frame.w) != GIF_OK) {
                    return false;
                }
                for (int x = frame.x;
                     x < std::min(frame.right(), canvas.width()) && y < canvas.height(); ++x) {
                    if (const int index = line[x - frame.x];
                        index != control.TransparentColor && index < colours()->ColorCount) {
                        const GifColorType colour = colours()->Colors[index];
                        canvas.at(x, y) = {colour.Red, colour.Green, colour.Blue, 255};
                    }
                }
            }
        }
        return true;
    }

    /// Of the frame that was found last.
    GraphicsControlBlock control{};
    int plays = 1;
    bool hasEnded = false;

private:
    static int onRead(GifFileType* gif, GifByteType* out, int count) {
        std::string_view& rest = static_cast<GifReader*>(gif->UserData)->m_rest;
        const std::size_t length = rest.copy(reinterpret_cast<char*>(out), count);
        rest.remove_prefix(length);
        return static_cast<int>(length);
    }

    bool readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        bool isWhole = DGifGetExtension(m_gif, &code, &block) == GIF_OK;
        for (bool saysLoops = false; isWhole && block;
             isWhole = DGifGetExtensionNext(m_gif, &block) == GIF_OK) {
            const std::string_view data(reinterpret_cast<const char*>(block) + 1, block[0]);
            if (code == GRAPHICS_EXT_FUNC_CODE) {
                DGifExtensionToGCB(data.size(), block + 1, &control);
            } else if (saysLoops && data.size() == 3 && data[0] == 1) {
                const int loops = static_cast<int>(littleEndian(data.substr(1)));
                plays = loops == 0 ? 0 : std::min(loops + 1, limits::repeats);
            }
            saysLoops = data == "NETSCAPE2.0";
        }
        return isWhole;
    }

    std::string_view m_rest;
    GifFileType* m_gif;
};

AnimationHeader gifHeader(std::string_view bytes) {
    AnimationHeader header;
    for (GifReader gif(bytes); gif.findFrame();) {
        header.size = header.frames++ == 0 ? gif.screen() : header.size;
        if (!gif.skipPixels()) {
            break;
        }
    }
    return header;
}

Animation decodeGif(std::string_view bytes, const std::string& file, AnimationHeader header) {
    Animation animation;
    Image canvas(header.size);
    GifReader gif(bytes);
    std::int64_t pixels = 0;
    while (gif.findFrame()) {
        if (!gif.colours() && !gif.area().empty()) {
            throw Error(file, "frame " + std::to_string(animation.frames.size()),
                        "it has no palette, so each program shows other colours; save it anew");
        }
        // A frame may reach far beyond the screen.
        pixels += gif.area().size().area();
        Image shown = canvas;
        if (std::ssize(animation.frames) == header.frames || pixels > 2 * limits::clipPixels ||
            !gif.drawOn(shown)) {
            throw damagedFrame(file, animation.frames.size());
        }
        if (gif.control.DisposalMode != DISPOSE_PREVIOUS) {
            canvas = shown;
        }
        // Browsers clear it, and do not look at the background colour.
        if (gif.control.DisposalMode == DISPOSE_BACKGROUND) {
            canvas.fill(gif.area(), {});
        }
        animation.frames.push_back(std::move(shown));
        // Browsers take a delay of one hundredth of a second for no delay given.
        animation.milliseconds.push_back(gif.control.DelayTime > 1 ? 10 * gif.control.DelayTime
                                                                   : 0);
    }
    if (!gif.hasEnded) {
        throw Error(file, "after " + counted(std::ssize(animation.frames), "frame"),
                    "it is damaged or cut off, so more frames may be missing");
    }
    animation.plays = gif.plays;
    return animation;
}

} // namespace

const AnimationFormat gifFormat{gifHeader, decodeGif};

} // namespace pr::io
