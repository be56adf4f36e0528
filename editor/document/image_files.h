#pragma once

#include "model/image.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pr::editor {

/// An image with changes that are not saved yet.
struct EditedImage {
    std::string file;
    /// Null for one that has been removed.
    const Image* image = nullptr;
    /// What the file holds now; empty if there is none.
    std::string storedBytes;
};

/// The bytes to save, by file; none for a file to remove. A PNG may hold more than the editor
/// reads: 16 bits a channel, a palette, a colour profile. So an image that was only renamed, or
/// changed and changed back, keeps its bytes, and one that was drawn on is painted into the PNG it
/// came from.
std::map<std::string, std::optional<std::string>> filesOfImages(std::vector<EditedImage> images);

} // namespace pr::editor
