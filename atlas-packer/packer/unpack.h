#pragma once

#include "desktop/outputs.h"
#include "formats/atlas_builder.h"

namespace pr::packer {

/// Writes each frame as its source image, and adds what describes them to sprites.json.
void unpack(const io::LoadedAtlas& loaded, const QString& folder, bool isForced,
            Problems& warnings);

/// The text of this sprites.json with these added. None if something in it would be lost by that.
std::optional<std::string> spritesFileWith(const QString& path, const ByName<Sprite>& described,
                                           bool isForced, Problems& warnings);

/// Writes NAME.png into `folder` for each name; `image` is called on several threads.
void saveImages(const Names& names, const std::function<Image(std::size_t)>& image,
                const QString& folder, const io::Guard& guard = {});

} // namespace pr::packer
