#pragma once

#include "exporters/formats.h"
#include "packer/pack.h"

namespace pr::packer {

/// From a sheet in a format that is read. Its images are not decoded.
EarlierLayout layoutInSheet(const QString& path, const QString& imageFolder);

/// Where a page's frames lie, for the page to carry in a format that is not read.
std::string layoutNote(const Atlas& atlas, std::size_t page);
/// From such notes. `imageOf` gives a page's path, and nothing after the last.
EarlierLayout layoutInPages(const std::function<QString(std::size_t page)>& imageOf);

} // namespace pr::packer
