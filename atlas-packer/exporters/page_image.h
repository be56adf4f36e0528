#pragma once

#include "codecs/png_codec.h"
#include "desktop/spool.h"
#include "exporters/loss.h"

#include <QString>

namespace pr::packer {

/// What there is to know of a page that is not exact.
struct LossyPage {
    Loss loss;
    /// If it is a lossy WebP: the file whose pixels the page has.
    io::Spool::Fetch webp;
};

/// A PNG or WebP, by the path's extension, that says of itself that it is a packed sheet.
std::string encodePage(const Image& page, const QString& path, io::Effort effort, int threads,
                       const std::string& note = {}, const LossyPage& lossy = {});
/// The bytes that encodePage() was given to carry along.
std::string noteInPage(const QString& path);
/// None for an exact page, and for another tool's.
Loss lossInPage(const QString& path);
bool isPackedPage(const QString& path);

} // namespace pr::packer
