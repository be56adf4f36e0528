#pragma once

#include "exporters/formats.h"
#include "packer/options.h"

#include <QString>

namespace pr::packer {

/// The files in which one format lists an atlas's frames.
struct Listing {
    const Format* format;
    QString folder;
    /// The NAME of its files.
    std::string name;
    /// Of its main file.
    std::string extension;

    /// The file that lists this page. For Godot it is a folder.
    QString fileOf(std::size_t page) const;
};

/// One for each format of the atlas DIR/NAME. A format whose extension an earlier one has taken
/// gets NAME.FORMAT.
std::vector<Listing> listingsOf(const QString& stem, const Options& options);

} // namespace pr::packer
