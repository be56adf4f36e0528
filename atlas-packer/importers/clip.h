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
    /// Of a vector picture: draws it at another size. Any thread may call it.
    std::function<Image(Size)> redraw;
};

bool isAsepriteFile(const std::string& path);
bool isPhotoshopFile(const std::string& path);
bool isSvgFile(const std::string& path);
/// Whether the extension is that of a picture that is read.
bool isClipFile(const std::string& path);

/// Throws unless all of the picture can be taken.
Clip readClip(std::string_view bytes, const std::string& file, Problems& warnings);
/// Of all its frames, from the file's header. 0 for one that reading will refuse.
std::int64_t pixelsInClip(QFile& file);

Clip readAseprite(std::string_view bytes, const std::string& file, Problems& warnings);
/// Its merged picture.
Clip readPhotoshop(std::string_view bytes, const std::string& file, Problems& warnings);
std::int64_t pixelsInPhotoshop(std::string_view header);
std::int64_t pixelsInSvg(std::string_view bytes);
Clip readSvg(std::string_view bytes, const std::string& file, Problems& warnings);
/// Of its first frame, if that has the marks of a nine-patch.
void cutMarksOff(Clip& clip, const std::string& file, Problems& warnings);

} // namespace pr::packer
