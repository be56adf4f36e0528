#include "desktop/image_file.h"

#include "codecs/animation.h"
#include "codecs/png_codec.h"
#include "desktop/files.h"
#include "desktop/spool.h"
#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <cstring>

namespace pr::io {
namespace {

/// Some formats cannot be told from their bytes. A PNG can, and Qt's reader would print libpng's
/// complaint about a file that is only named like one.
QByteArray formatOf(const std::string& file) {
    const std::string extension = extensionOf(file);
    return extension == "png" ? QByteArray() : QByteArray::fromStdString(extension);
}

/// Qt would draw an SVG without its effects, and abort for want of fonts.
bool isDrawing(const QImageReader& reader) {
    return reader.format().startsWith("svg");
}

/// Qt gives what there is of such a file, and says nothing.
void requireWholeStill(const QImageReader& reader, std::string_view bytes,
                       const std::string& file) {
    if (isDrawing(reader)) {
        throw Error(file, "", "this is an SVG, which is only read as a sprite named .svg");
    }
    if (bytes.starts_with("\xff\xd8") &&
        bytes.find("\xff\xd9", bytes.rfind("\xff\xda")) == std::string_view::npos) {
        throw Error(file, "", "the file is cut off");
    }
    if (const int count = reader.imageCount(); count > 1) {
        throw Error(file, "", "it holds " + counted(count, "image") + "; save each as a PNG");
    }
}

} // namespace

bool isImageFile(const std::string& path) {
    const std::string extension = extensionOf(path);
    // Asking Qt loads its plug-ins, which takes longer than packing a small folder.
    if (extension == "png" || extension == "gif" || extension == "webp" || extension == "json") {
        return extension != "json";
    }
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats();
    return extension != "pdf" && formats.contains(QByteArray::fromStdString(extension));
}

Image loadImage(const QString& path) {
    return decodeImage(readFile(path), path.toStdString());
}

Image decodeImage(std::string_view bytes, const std::string& file) {
    if (isPng(bytes)) {
        return decodePng(bytes, file);
    }
    if (const AnimationFormat* format = animationFormatOf(bytes)) {
        return std::move(decodeAnimation(*format, bytes, file).frames.front());
    }
    QByteArray view = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&view);
    QImageReader reader(&buffer, formatOf(file));
    requireWholeStill(reader, bytes, file);
    reader.setAutoTransform(true);
    pr::requireWithinLimits({reader.size().width(), reader.size().height()}, file, "header");
    // Qt's own limit is half of ours.
    QImageReader::setAllocationLimit(limits::imagePixels * sizeof(Colour) >> 20);
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull()) {
        throw Error(file, "",
                    "not a readable image: " +
                        (bytes.empty() ? "the file is empty" : reader.errorString().toStdString()));
    }
    return fromQt(image);
}

std::int64_t pixelsIn(QIODevice& image, const std::string& file) {
    // Enough for the chunks that stand before an animated PNG's count of frames.
    constexpr int startBytes = 4096;
    const std::string start = image.peek(startBytes).toStdString();
    if (const AnimationFormat* format = animationFormatOf(start)) {
        const auto [size, frames] = format->header(image.readAll().toStdString());
        return hasRoomForFrames(size, frames) ? size.area() * frames : 0;
    }
    if (isPng(start)) {
        return pixelsInPng(start);
    }
    QImageReader reader(&image, formatOf(file));
    const QSize stated = isDrawing(reader) ? QSize() : reader.size();
    const Size size{stated.width(), stated.height()};
    return stated.isValid() && isWithinLimits(size) ? size.area() : 0;
}

ImageReader anyImageReader() {
    const auto pixelsInBytes = [](std::string_view bytes, const std::string& file) {
        QByteArray view = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
        QBuffer image(&view);
        image.open(QIODevice::ReadOnly);
        return pixelsIn(image, file);
    };
    return {isImageFile, pixelsInBytes, decodeImage,
            std::bind_front(&Spool::keep, std::make_shared<Spool>())};
}

Size sizeOfImage(const QString& path) {
    Size size;
    Problems unreadable;
    attempt(unreadable, [&] {
        const std::string bytes = readFile(path);
        const AnimationFormat* format =
            isPng(bytes) ? &animatedPngFormat : animationFormatOf(bytes);
        size = format ? format->header(bytes).size : size;
    });
    return size;
}

Image fromQt(const QImage& image) {
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    Image result({rgba.width(), rgba.height()});
    for (int y = 0; y < result.height(); ++y) {
        std::memcpy(static_cast<void*>(result.row(y).data()), rgba.constScanLine(y),
                    result.row(y).size_bytes());
    }
    return result;
}

QImage toQt(const Image& image) {
    return QImage(reinterpret_cast<const uchar*>(image.pixels().data()), image.width(),
                  image.height(), QImage::Format_RGBA8888)
        .copy();
}

} // namespace pr::io
