#include "codecs/animation.h"
#include "codecs/png_chunks.h"
#include "codecs/png_codec.h"
#include "model/bytes.h"
#include "model/limits.h"

#include <climits>

// libpng reads only the first image. So each frame is made into a PNG of its own, and given to it.

namespace pr::io {
namespace {

constexpr std::size_t imageHeaderBytes = 13;
constexpr std::size_t frameControlBytes = 26;
constexpr std::size_t sequenceBytes = 4;

/// Small enough to be added to another.
int pngNumber(std::string_view data, std::size_t at, std::size_t bytes = 4) {
    return static_cast<int>(std::min<std::uint32_t>(
        bigEndian(data.substr(std::min(at, data.size()), bytes)), INT_MAX / 2));
}

/// One frame as it is stored.
struct PngFrame {
    enum Disposal { Keep, Clear, Restore };

    Rect area;
    int milliseconds = 0;
    int disposal = Keep;
    bool blends = false;
    std::string data;

    static PngFrame of(std::string_view control) {
        const int divisor = pngNumber(control, 22, 2) == 0 ? 100 : pngNumber(control, 22, 2);
        return {{pngNumber(control, 12), pngNumber(control, 16), pngNumber(control, 4),
                 pngNumber(control, 8)},
                ((1000 * pngNumber(control, 20, 2)) + (divisor / 2)) / divisor,
                pngNumber(control, 24, 1),
                pngNumber(control, 25, 1) != 0};
    }
};

/// The still image is only a frame if a control chunk stands before it. The chunks are numbered,
/// and one that is out of turn throws.
std::vector<PngFrame> storedFrames(const std::vector<PngChunk>& chunks, const std::string& file) {
    std::vector<PngFrame> frames;
    int turn = 0;
    for (const auto& [type, data] : chunks) {
        if ((type == "fcTL" || type == "fdAT") &&
            (data.size() < sequenceBytes || pngNumber(data, 0) != turn++)) {
            throw damagedFrame(file, frames.size() - (type == "fdAT" && !frames.empty() ? 1 : 0));
        }
        if (type == "fcTL" && data.size() == frameControlBytes) {
            frames.push_back(PngFrame::of(data));
        } else if (!frames.empty() && (type == "IDAT" || type == "fdAT")) {
            frames.back().data += data.substr(type == "fdAT" ? sequenceBytes : 0);
        }
    }
    return frames;
}

std::string asPng(const PngFrame& frame, const std::vector<PngChunk>& chunks) {
    const std::string_view header = findChunk(chunks, "IHDR");
    std::string png = pngStart(frame.area.size(), pngNumber(header, 8, 1), pngNumber(header, 9, 1),
                               pngNumber(header, 12, 1) != 0);
    for (const char* type : {"PLTE", "tRNS"}) {
        if (const std::string_view data = findChunk(chunks, type); !data.empty()) {
            appendChunk(png, type, data);
        }
    }
    appendChunk(png, "IDAT", frame.data);
    appendChunk(png, "IEND", {});
    return png;
}

Colour laidOver(Colour top, Colour under) {
    const int fromTop = top.a * 255;
    const int fromUnder = under.a * (255 - top.a);
    const int total = fromTop + fromUnder;
    const auto channel = [&](int a, int b) {
        return static_cast<std::uint8_t>(((a * fromTop) + (b * fromUnder) + (total / 2)) / total);
    };
    return top.a == 0
               ? under
               : Colour{channel(top.r, under.r), channel(top.g, under.g), channel(top.b, under.b),
                        static_cast<std::uint8_t>((total + 127) / 255)};
}

AnimationHeader animatedPngHeader(std::string_view bytes) {
    constexpr std::size_t framing = 12;
    // The control chunk stands before the pixels, so those need not be looked at.
    std::size_t end = pngSignature.size();
    while (end + framing <= bytes.size() && bytes.substr(end + 4, 4) != "IDAT") {
        end += framing + pngNumber(bytes, end);
    }
    const std::vector<PngChunk> chunks = pngChunks(bytes.substr(0, end));
    const std::string_view header = findChunk(chunks, "IHDR");
    if (header.size() != imageHeaderBytes) {
        return {};
    }
    return {{pngNumber(header, 0), pngNumber(header, 4)}, pngNumber(findChunk(chunks, "acTL"), 0)};
}

Animation decodeAnimatedPng(std::string_view bytes, const std::string& file,
                            AnimationHeader header) {
    const std::vector<PngChunk> chunks = pngChunks(bytes);
    const std::vector<PngFrame> frames = storedFrames(chunks, file);
    if (std::ssize(frames) != header.frames) {
        throw damagedFrame(file, std::min<std::size_t>(frames.size(), header.frames));
    }
    Animation animation{.plays =
                            std::min(pngNumber(findChunk(chunks, "acTL"), 4), limits::repeats)};
    Image canvas(header.size);
    for (const PngFrame& frame : frames) {
        Image part;
        if (Problems ignored;
            frame.area.empty() || !canvas.rect().contains(frame.area) ||
            !attempt(ignored, [&] { part = decodePng(asPng(frame, chunks), file); })) {
            throw damagedFrame(file, animation.frames.size());
        }
        if (frame.blends) {
            const Image under = canvas.cropped(frame.area);
            std::ranges::transform(part.pixels(), under.pixels(), part.pixels().begin(), laidOver);
        }
        animation.frames.emplace_back(canvas).paste(part, frame.area.corner());
        animation.milliseconds.push_back(frame.milliseconds);
        if (frame.disposal == PngFrame::Keep) {
            canvas.paste(part, frame.area.corner());
        } else if (frame.disposal == PngFrame::Clear) {
            canvas.fill(frame.area, {});
        }
    }
    return animation;
}

} // namespace

const AnimationFormat animatedPngFormat{animatedPngHeader, decodeAnimatedPng};

} // namespace pr::io
