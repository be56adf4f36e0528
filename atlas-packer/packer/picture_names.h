#pragma once

#include "packer/descriptions.h"
#include "packer/picture_file.h"

namespace pr::packer {

/// A picture file among a job's inputs.
struct InputPicture {
    QString path;
    /// The name that its path gives it.
    std::string name;
    /// Whether it is left out if another file has one of its names. An .aseprite file is, since it
    /// is often only what the images beside it were made from.
    bool givesWay = false;
    /// Whether `name` ends in the file's extension.
    bool hasExtension = false;
    PictureFile file;
};

/// Moves the pictures' frames into `images`, where each picture that does not give way has reserved
/// its name. Stills keep that name. Animations and nine-patches then take theirs, if those are
/// free, and add what they say of themselves to `descriptions`.
void nameFrames(std::vector<InputPicture>& pictures, ByName<Source>& images,
                std::vector<Description>& descriptions, Problems& problems);

} // namespace pr::packer
