#pragma once

#include "model/image.h"
#include "model/problem.h"

/// The image formats that may hold several frames: GIF, WebP and animated PNG.
namespace pr::io {

struct Animation {
    /// Each as a viewer shows it, over those before it. Never empty.
    std::vector<Image> frames;
    /// As the file gives them, which may be 0.
    std::vector<int> milliseconds;
    /// 0 is for ever.
    int plays = 0;
};

struct AnimationHeader {
    Size size;
    int frames = 0;
};

struct AnimationFormat {
    /// From as much as can be read, and without decoding.
    AnimationHeader (*header)(std::string_view bytes);
    /// The header is within the limits.
    Animation (*decode)(std::string_view bytes, const std::string& file, AnimationHeader header);
};

extern const AnimationFormat gifFormat;
extern const AnimationFormat webpFormat;
extern const AnimationFormat animatedPngFormat;

/// By the file's signature, whatever it is named. Null for any other, and for a plain PNG.
const AnimationFormat* animationFormatOf(std::string_view bytes);

/// Throws unless all of it can be read.
Animation decodeAnimation(const AnimationFormat& format, std::string_view bytes,
                          const std::string& file);

bool hasRoomForFrames(Size size, int frames);
/// Refuses frames past the limits, before anything is allocated for them.
void requireRoomForFrames(Size size, int frames, const std::string& file);
Error damagedFrame(const std::string& file, std::size_t frame);

} // namespace pr::io
