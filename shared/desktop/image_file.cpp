#include "desktop/image_file.h"

#include "codecs/png_codec.h"
#include "desktop/files.h"
#include "desktop/spool.h"
#include "model/bytes.h"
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

} // namespace

bool isImageFile(const std::string& path) {
    const std::string extension = extensionOf(path);
    // Asking Qt loads its plug-ins, which takes longer than packing a small folder.
    if (extension == "png" || extension == "json") {
        return extension == "png";
    }
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats();
    return extension != "pdf" && formats.contains(QByteArray::fromStdString(extension));
}

bool isSvgWithText(std::string_view bytes, const std::string& file) {
    return extensionOf(file) == "svg" && bytes.find("<text") != std::string_view::npos;
}

Image loadImage(const QString& path) {
    return decodeImage(readFile(path), path.toStdString());
}

Image decodeImage(std::string_view bytes, const std::string& file) {
    if (isPng(bytes)) {
        return decodePng(bytes, file);
    }
    if (isSvgWithText(bytes, file)) {
        throw Error(file, "", "an SVG with text cannot be drawn; turn the text into paths");
    }
    QBuffer buffer;
    buffer.setData(bytes.data(), static_cast<int>(bytes.size()));
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer, formatOf(file));
    reader.setAutoTransform(true);
    pr::requireWithinLimits({reader.size().width(), reader.size().height()}, file, "header");
    // Qt's own limit is half of ours.
    QImageReader::setAllocationLimit(limits::imagePixels * sizeof(Colour) >> 20);
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull()) {
        // Qt does not tell the size of a GIF that it finds too large.
        if (bytes.starts_with("GIF8") && bytes.size() >= 10) {
            const auto side = [&](int at) {
                return static_cast<int>(littleEndian(bytes.substr(at, 2)));
            };
            pr::requireWithinLimits({side(6), side(8)}, file, "header");
        }
        throw Error(file, "",
                    "not a readable image: " +
                        (bytes.empty() ? "the file is empty" : reader.errorString().toStdString()));
    }
    return fromQt(image);
}

std::int64_t pixelsIn(QIODevice& image, const std::string& file) {
    if (const std::string header = image.peek(pngHeaderBytes).toStdString(); isPng(header)) {
        return pixelsInPng(header);
    }
    if (extensionOf(file) == "svg" && isSvgWithText(image.peek(image.size()).toStdString(), file)) {
        return 0;
    }
    const QSize stated = QImageReader(&image, formatOf(file)).size();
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
    const QSize size = QImageReader(path).size();
    return size.isValid() ? Size{size.width(), size.height()} : Size{};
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
