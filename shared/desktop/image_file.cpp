#include "desktop/image_file.h"

#include "codecs/png_codec.h"
#include "desktop/files.h"
#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <cstring>

namespace pr::io {
namespace {

constexpr const char* pngSignature = "\x89PNG";

/// Some formats cannot be told from their bytes. A PNG can, and Qt's reader would print libpng's
/// complaint about a file that is only named like one.
QByteArray formatOf(const std::string& file) {
    const std::string extension = extensionOf(file);
    return extension == "png" ? QByteArray() : QByteArray::fromStdString(extension);
}

bool isSane(Size size) {
    return std::max(size.w, size.h) <= limits::imageSide && size.area() <= limits::imagePixels;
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

Image loadImage(const QString& path) {
    return decodeImage(readFile(path), path.toStdString());
}

Image decodeImage(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with(pngSignature)) {
        return decodePng(bytes, file);
    }
    QBuffer buffer;
    buffer.setData(bytes.data(), static_cast<int>(bytes.size()));
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer, formatOf(file));
    requireSaneSize({reader.size().width(), reader.size().height()}, file, "header");
    const QImage image = reader.read();
    if (image.isNull()) {
        throw Error(file, "",
                    "not a readable image: " +
                        (bytes.empty() ? "the file is empty" : reader.errorString().toStdString()));
    }
    return fromQt(image);
}

std::int64_t pixelsIn(QIODevice& image, const std::string& file) {
    constexpr int widthField = 16;
    constexpr int heightField = 20;
    const QByteArray header = image.peek(heightField + 4);
    const QSize stated = header.startsWith(pngSignature) && header.size() == heightField + 4
                             ? QSize(qFromBigEndian<qint32>(header.data() + widthField),
                                     qFromBigEndian<qint32>(header.data() + heightField))
                             : QImageReader(&image, formatOf(file)).size();
    const Size size{stated.width(), stated.height()};
    return stated.isValid() && isSane(size) ? size.area() : 0;
}

void requireSaneSize(Size size, const std::string& file, const std::string& place) {
    if (!isSane(size)) {
        throw Error(file, place,
                    toText(size) + " pixels is past the limit of " +
                        std::to_string(limits::imageSide) + " a side and " +
                        std::to_string(limits::imagePixels) + " in all");
    }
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
