#include "importers/clip.h"

#include "desktop/image_file.h"
#include "importers/other_kinds.h"
#include "model/bytes.h"

#include <QFile>
#include <QImageReader>

namespace pr::packer {
namespace {

struct ClipFormat {
    const char* extensions;
    Clip (*read)(std::string_view, const std::string&, Problems&);
};

constexpr std::array<ClipFormat, 3> clipFormats{
    {{"png", readPngOrNinePatch}, {"aseprite ase", readAseprite}, {"webp", readAnimatedWebp}}};

const ClipFormat* findClipFormat(const std::string& path) {
    const auto* found = std::ranges::find_if(
        clipFormats, [extension = io::extensionOf(path)](const ClipFormat& format) {
            return std::ranges::count(split(format.extensions, ' '), extension) > 0;
        });
    return found == clipFormats.end() ? nullptr : found;
}

bool hasRoomForClip(Size size, int frames) {
    return frames <= limits::framesInSprite && size.area() * frames <= limits::clipPixels;
}

} // namespace

bool isAsepriteFile(const std::string& path) {
    const ClipFormat* format = findClipFormat(path);
    return format && format->read == readAseprite;
}

bool isClipFile(const std::string& path) {
    return findClipFormat(path) || io::isImageFile(path);
}

Clip readClip(std::string_view bytes, const std::string& file, Problems& warnings) {
    const ClipFormat* format = findClipFormat(file);
    if (const std::string other = format ? "" : whatItIs(file);
        !other.empty() && !io::isPng(bytes)) {
        throw Error(file, "", other);
    }
    return (format ? format->read : readAnimatedImage)(bytes, file, warnings);
}

std::int64_t pixelsInClip(QFile& file) {
    const std::string path = file.fileName().toStdString();
    if (isAsepriteFile(path)) {
        const std::string header = file.read(12).leftJustified(12, '\0').toStdString();
        const auto word = [&](int at) {
            return static_cast<int>(littleEndian(header.substr(at, 2)));
        };
        const Size size{word(8), word(10)};
        return hasRoomForClip(size, word(6)) ? size.area() * word(6) : 0;
    }
    const std::int64_t pixels = io::pixelsIn(file, path);
    const bool mayMove = io::extensionOf(path) == "gif" || io::extensionOf(path) == "webp";
    const int frames = mayMove && file.reset() ? QImageReader(&file).imageCount() : 1;
    return frames > 1 && hasRoomForClip({static_cast<int>(pixels), 1}, frames) ? pixels * frames
                                                                               : pixels;
}

void requireRoomForClip(Size size, int frames, const std::string& file) {
    requireWithinLimits(size, file, "header");
    if (!hasRoomForClip(size, frames)) {
        throw Error(file, "header",
                    counted(frames, "frame") + " of " + toText(size) + " are more than " +
                        theLimitOf(limits::framesInSprite, "frames") + " or " +
                        theLimitOf(limits::clipPixels, "pixels"));
    }
}

} // namespace pr::packer
