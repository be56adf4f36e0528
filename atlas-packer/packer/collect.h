#pragma once

#include "packer/picture_file.h"

namespace pr::packer {

/// Reads pictures, folders of them with their sprites.json, and sheets. Whatever cannot be used is
/// left out, with an error in `problems`. Within folders, files for which `passOver` is true are
/// not read. With a `cache`, a picture is only read again once its file has changed.
Sources collect(const QStringList& inputs, const Options& options, Problems& problems,
                const std::function<bool(const QString&)>& passOver = {},
                PictureCache* cache = nullptr);

} // namespace pr::packer
