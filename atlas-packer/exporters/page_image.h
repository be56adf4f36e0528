#pragma once

#include "codecs/png_codec.h"

#include <QString>

namespace pr::packer {

/// A lossless PNG or WebP, by the path's extension, that says of itself that it is a packed sheet.
std::string encodePage(const Image& page, const QString& path, io::Effort effort, int threads,
                       const std::string& note = {});
/// The bytes that encodePage() was given to carry along.
std::string noteInPage(const QString& path);
bool isPackedPage(const QString& path);

} // namespace pr::packer
