#pragma once

#include "migration/tps_project.h"
#include "packer/options.h"

#include <QDir>

namespace pr::packer {

/// A project's art, as it lies on the disk.
struct TpsArt {
    /// The folders and pictures, and any sprites.json that no folder brings along.
    QStringList inputs;
    /// The project's own, and what TexturePacker passes over unasked.
    Names excludes;
    /// By the path of a sprites.json: what is to be added to it.
    std::map<QString, ByName<Sprite>> descriptions;
};

/// Reads all of the art, and throws if it cannot be packed. `file` is the project's.
TpsArt findArt(const TpsProject& project, const QString& file, Problems& warnings);

/// For a path in the project in `file`.
QString besideProject(const QString& file, const std::string& path);

} // namespace pr::packer
