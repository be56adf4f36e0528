#include "importers/clip.h"

#include "codecs/animation.h"
#include "desktop/image_file.h"
#include "importers/other_kinds.h"
#include "model/bytes.h"

#include <QFile>

namespace pr::packer {
namespace {

/// A frame without a duration gets the default one, as in browsers.
int frameTime(int milliseconds) {
    return milliseconds <= 0 ? defaultFrameMilliseconds
                             : std::min(milliseconds, limits::frameMilliseconds);
}

Clip readBitmap(std::string_view bytes, const std::string& file, Problems& warnings) {
    Clip clip;
    if (const io::AnimationFormat* format = io::animationFormatOf(bytes)) {
        io::Animation animation = io::decodeAnimation(*format, bytes, file);
        clip.frames = std::move(animation.frames);
        if (clip.frames.size() > 1) {
            std::ranges::transform(animation.milliseconds, std::back_inserter(clip.durations),
                                   frameTime);
            clip.repeat = animation.plays;
        }
        return clip;
    }
    clip.frames.push_back(io::decodeImage(bytes, file));
    if (io::extensionOf(file) == "png" && io::withoutExtension(file).ends_with(".9")) {
        cutMarksOff(clip, file, warnings);
    }
    return clip;
}

} // namespace

bool isAsepriteFile(const std::string& path) {
    const std::string extension = io::extensionOf(path);
    return extension == "aseprite" || extension == "ase";
}

bool isPhotoshopFile(const std::string& path) {
    return io::extensionOf(path) == "psd";
}

bool isSvgFile(const std::string& path) {
    const std::string extension = io::extensionOf(path);
    return extension == "svg" || extension == "svgz";
}

bool isClipFile(const std::string& path) {
    return isAsepriteFile(path) || isPhotoshopFile(path) || isSvgFile(path) ||
           io::extensionOf(path) == "apng" || io::isImageFile(path);
}

Clip readClip(std::string_view bytes, const std::string& file, Problems& warnings) {
    if (bytes.starts_with("version https://git-lfs")) {
        throw Error(file, "", "this is a Git LFS pointer, not the picture; run git lfs pull");
    }
    if (const std::string other = io::isPng(bytes) ? "" : whatItIs(file); !other.empty()) {
        throw Error(file, "", other);
    }
    return (isAsepriteFile(file)                         ? readAseprite
            : isPhotoshopFile(file) && !io::isPng(bytes) ? readPhotoshop
            : isSvgFile(file)                            ? readSvg
                                                         : readBitmap)(bytes, file, warnings);
}

std::int64_t pixelsInClip(QFile& file) {
    const std::string path = file.fileName().toStdString();
    if (isAsepriteFile(path)) {
        const std::string header = file.read(12).leftJustified(12, '\0').toStdString();
        const auto word = [&](int at) {
            return static_cast<int>(littleEndian(header.substr(at, 2)));
        };
        const Size size{word(8), word(10)};
        return io::hasRoomForFrames(size, word(6)) ? size.area() * word(6) : 0;
    }
    if (isPhotoshopFile(path)) {
        constexpr int enoughForTheHeader = 32;
        return pixelsInPhotoshop(file.read(enoughForTheHeader).toStdString());
    }
    return isSvgFile(path)
               ? pixelsInSvg(
                     file.read(std::min(file.size(), qint64{limits::jsonBytes})).toStdString())
               : io::pixelsIn(file, path);
}

} // namespace pr::packer
