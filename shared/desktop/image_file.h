#pragma once

#include "formats/image_reader.h"
#include "model/image.h"

#include <QString>

#include <string>

class QImage;
class QIODevice;

namespace pr::io {

/// Whether the extension, in any letter case, is that of a format that can be read.
bool isImageFile(const std::string& path);

/// PNG, GIF, WebP, or any other bitmap that Qt reads. Of an animated file, the first frame.
Image decodeImage(std::string_view bytes, const std::string& file);
Image loadImage(const QString& path);

/// As pixelsInPng(), for any format, and of all its frames.
std::int64_t pixelsIn(QIODevice& image, const std::string& file);

/// These functions, for the readers of atlases and packs.
/// Large pages are spooled.
ImageReader anyImageReader();

/// Of a PNG or a WebP, from its header; empty if that cannot be read.
Size sizeOfImage(const QString& path);

Image fromQt(const QImage& image);
QImage toQt(const Image& image);

} // namespace pr::io
