#pragma once

#include "formats/atlas_json.h"

#include <QStringList>

namespace pr::io {

/// readAtlas() from the disk.
LoadedAtlas loadAtlas(const QString& path, Problems& warnings);
/// Those that were read, each once.
QStringList filesOf(const LoadedAtlas& loaded);

} // namespace pr::io
