#include "packer/sheet_frames.h"

#include "desktop/files.h"
#include "exporters/page_image.h"
#include "packer/compose.h"

namespace pr::packer {

Image straightSource(const io::LoadedAtlas& loaded, const std::string& frame) {
    Image image = loaded.restore(frame);
    if (loaded.isPremultiplied) {
        unpremultiply(image);
    }
    image.clearHiddenColour();
    return image;
}

Problems findInexactColours(const io::LoadedAtlas& loaded) {
    Problems warnings;
    if (loaded.isPremultiplied && !loaded.sheetFiles.empty()) {
        warnings.push_back({loaded.sheetFiles.front(), "",
                            "its colours are premultiplied, so those of translucent pixels come "
                            "back only roughly",
                            Severity::Warning});
    }
    for (const std::string& image : loaded.imageFiles) {
        if (const Loss loss = lossInPage(io::qt(image)); !loss.isNone()) {
            warnings.push_back(
                {image, "",
                 "it was packed with loss, so its frames come back only roughly, at " + loss.text(),
                 Severity::Warning});
        }
    }
    return warnings;
}

} // namespace pr::packer
