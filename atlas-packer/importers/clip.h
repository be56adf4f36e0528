#pragma once

#include "formats/timeline.h"
#include "model/limits.h"

class QFile;

namespace pr::packer {

/// What one picture file holds: an image, or the frames of an animation.
struct Clip {
    std::vector<Image> frames;
    /// Empty for a still image.
    std::vector<int> durations;
    int repeat = 0;
    std::vector<io::Tag> tags;
    std::vector<io::Slice> slices;
    /// Of a .9.png, whose marks have been cut off.
    std::optional<Borders> borders;
    std::optional<Borders> padding;
};

bool isAsepriteFile(const std::string& path);
/// Whether the extension is that of a picture that is read.
bool isClipFile(const std::string& path);

Clip readClip(std::string_view bytes, const std::string& file, Problems& warnings);
/// Of all its frames, from the file's header. 0 for one that reading will refuse.
std::int64_t pixelsInClip(QFile& file);

/// Refuses frames past the limits, before anything is allocated for them.
void requireRoomForClip(Size size, int frames, const std::string& file);

/// One reader for each format. The last three take what is no more than an image as one frame.
Clip readAseprite(std::string_view bytes, const std::string& file, Problems& warnings);
Clip readAnimatedWebp(std::string_view bytes, const std::string& file, Problems& warnings);
Clip readAnimatedImage(std::string_view bytes, const std::string& file, Problems& warnings);
Clip readPngOrNinePatch(std::string_view bytes, const std::string& file, Problems& warnings);

} // namespace pr::packer
