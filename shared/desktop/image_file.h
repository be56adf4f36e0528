#pragma once

#include "model/image.h"

#include <QString>

#include <string>

class QImage;
class QIODevice;

namespace pr::io {

/// Whether the extension, in any letter case, is that of a format that can be read.
bool isImageFile(const std::string& path);

/// PNG, or any other format that Qt reads. Of an animated file, the first frame.
Image decodeImage(std::string_view bytes, const std::string& file);
Image loadImage(const QString& path);

/// From the header alone, so that a job can be refused before it takes memory. 0 for an image that
/// decoding will refuse.
std::int64_t pixelsIn(QIODevice& image, const std::string& file);

/// Refuses a size past the limits, before anything is allocated for it.
void requireSaneSize(Size size, const std::string& file, const std::string& place);

Image fromQt(const QImage& image);
QImage toQt(const Image& image);

} // namespace pr::io
