#include "desktop/image_file.h"
#include "importers/clip.h"

#include <QBuffer>
#include <QImageReader>

#include <webp/demux.h>

#include <cstring>

namespace pr::packer {
namespace {

/// As browsers have it, no time at all is the usual time.
int frameTime(int milliseconds) {
    return milliseconds <= 0 ? defaultFrameMilliseconds
                             : std::min(milliseconds, limits::frameMilliseconds);
}

Error cutOffAt(const std::string& file, std::size_t frame) {
    return {file, "frame " + std::to_string(frame), "it is damaged or cut off"};
}

/// Qt gives what there is of such a GIF or JPEG, and says nothing.
bool lacksItsEnd(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::size_t mostBytesAfterGif = 64;
    if (bytes.starts_with("GIF8")) {
        const std::size_t trailer = bytes.rfind("\0;"sv);
        return trailer == std::string_view::npos || trailer + mostBytesAfterGif < bytes.size();
    }
    return bytes.starts_with("\xff\xd8") &&
           bytes.find("\xff\xd9", bytes.rfind("\xff\xda")) == std::string_view::npos;
}

/// If only the later frames are bad, the first is still an image that can be packed.
Clip animationOrStill(std::string_view bytes, const std::string& file, Problems& warnings,
                      const std::function<Clip()>& readAnimation) {
    Clip clip;
    Problems failure;
    if (attempt(failure, [&] { clip = readAnimation(); }) && clip.frames.size() > 1) {
        return clip;
    }
    Clip still;
    still.frames.push_back(io::decodeImage(bytes, file));
    for (const Problem& problem : failure) {
        warnings.push_back({problem.file,
                            problem.place,
                            "only the first frame is taken: " + problem.cause,
                            Severity::Warning,
                            {},
                            ProblemCode::UnreadablePicture});
    }
    return still;
}

} // namespace

Clip readAnimatedImage(std::string_view bytes, const std::string& file, Problems& warnings) {
    if (lacksItsEnd(bytes)) {
        warnings.push_back({file,
                            "",
                            "only a part of it is taken: the file is cut off",
                            Severity::Warning,
                            {},
                            ProblemCode::UnreadablePicture});
    }
    return animationOrStill(bytes, file, warnings, [&] {
        QByteArray view = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
        QBuffer buffer(&view);
        QImageReader reader(&buffer);
        const int count = io::extensionOf(file) == "svg" ? 1 : reader.imageCount();
        Clip clip;
        if (count > 1 && !reader.supportsAnimation()) {
            warnings.push_back({file, "",
                                "only the first of its " + counted(count, "image") + " is taken",
                                Severity::Warning});
        } else if (count > 1) {
            const Size size{reader.size().width(), reader.size().height()};
            requireRoomForClip(size, count, file);
            clip.repeat = std::min(reader.loopCount() + 1, limits::repeats);
            while (std::ssize(clip.frames) < count) {
                const QImage frame = reader.read();
                if (frame.size() != QSize(size.w, size.h)) {
                    throw cutOffAt(file, clip.frames.size());
                }
                clip.frames.push_back(io::fromQt(frame));
                clip.durations.push_back(frameTime(reader.nextImageDelay()));
            }
        }
        return clip;
    });
}

// Qt's own reader puts the frames together with premultiplied alpha, which changes their colours.
Clip readAnimatedWebp(std::string_view bytes, const std::string& file, Problems& warnings) {
    return animationOrStill(bytes, file, warnings, [&] {
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
        WebPBitstreamFeatures features{};
        if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK ||
            features.has_animation == 0) {
            return Clip{};
        }
        const Size size{features.width, features.height};
        requireRoomForClip(size, 1, file);
        const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
            WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
        WebPAnimInfo info{};
        if (WebPAnimDecoderGetInfo(decoder.get(), &info) == 0) {
            throw cutOffAt(file, 0);
        }
        requireRoomForClip(size, static_cast<int>(info.frame_count), file);
        Clip clip{.repeat = static_cast<int>(info.loop_count)};
        for (int start = 0, end = 0; clip.frames.size() < info.frame_count; start = end) {
            std::uint8_t* pixels = nullptr;
            if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &end) == 0) {
                throw cutOffAt(file, clip.frames.size());
            }
            Image& frame = clip.frames.emplace_back(size);
            std::memcpy(static_cast<void*>(frame.pixels().data()), pixels, frame.bytes().size());
            clip.durations.push_back(frameTime(static_cast<int>(unsigned(end) - unsigned(start))));
        }
        return clip;
    });
}

} // namespace pr::packer
