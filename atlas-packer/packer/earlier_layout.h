#pragma once

#include "exporters/formats.h"
#include "packer/pack.h"

namespace pr::packer {

/// From a sheet in a format that is read. Its images are not decoded.
EarlierLayout layoutInSheet(const QString& path);

/// From the text of one that is not. `stem` is its DIR/NAME.
EarlierLayout layoutInText(const QString& text, const QString& stem, const Options& options,
                           const ByName<Source>& images);

} // namespace pr::packer
