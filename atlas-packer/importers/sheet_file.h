#pragma once

#include "formats/atlas_builder.h"

#include <QStringList>

namespace pr::packer {

/// Whether the extension is one that sheets have.
bool hasSheetExtension(const std::string& path);
/// Whether a file with such an extension looks like a sheet.
bool isSheetText(const std::string& path, std::string_view text);

/// A sheet in any format that is read, with its further pages.
io::LoadedAtlas loadAtlas(const QString& path, Problems& warnings);
/// The same from any source.
io::LoadedAtlas readSheet(const std::string& name, const io::AtlasSource& source,
                          Problems& warnings);

/// Those that were read, each once.
QStringList filesOf(const io::LoadedAtlas& loaded);

} // namespace pr::packer
