#include "codecs/animation.h"

#include "codecs/png_codec.h"
#include "model/limits.h"
#include "model/text.h"

namespace pr::io {

const AnimationFormat* animationFormatOf(std::string_view bytes) {
    constexpr std::size_t riffType = 8;
    if (bytes.starts_with("GIF8")) {
        return &gifFormat;
    }
    if (bytes.starts_with("RIFF") && bytes.find("WEBP") == riffType) {
        return &webpFormat;
    }
    return isPng(bytes) && animatedPngFormat.header(bytes).frames > 0 ? &animatedPngFormat
                                                                      : nullptr;
}

Animation decodeAnimation(const AnimationFormat& format, std::string_view bytes,
                          const std::string& file) {
    const AnimationHeader header = format.header(bytes);
    if (header.frames == 0 || header.size.area() == 0) {
        throw damagedFrame(file, 0);
    }
    requireRoomForFrames(header.size, header.frames, file);
    return format.decode(bytes, file, header);
}

bool hasRoomForFrames(Size size, int frames) {
    return isWithinLimits(size) && frames <= limits::framesInSprite &&
           size.area() * frames <= limits::clipPixels;
}

void requireRoomForFrames(Size size, int frames, const std::string& file) {
    requireWithinLimits(size, file, "header");
    if (!hasRoomForFrames(size, frames)) {
        throw Error(file, "header",
                    counted(frames, "frame") + " of " + toText(size) + " are more than " +
                        theLimitOf(limits::framesInSprite, "frames") + " or " +
                        theLimitOf(limits::clipPixels, "pixels"));
    }
}

Error damagedFrame(const std::string& file, std::size_t frame) {
    return {file, "frame " + std::to_string(frame), "it is damaged or cut off"};
}

} // namespace pr::io
