#pragma once

#include "atlases/json_edits.h"
#include "packer/build_file.h"

namespace pr::editor {

/// Whether the editor opens this as art: an atlases.json, or a folder that has one or has pictures,
/// and is no project.
bool isLooseArt(const QString& path);

/// An atlases.json as it is on the disk. A plain folder has an imagined one, for all its pictures.
struct BuildSettings {
    struct Entry {
        /// As it is written, which is how edits know it.
        std::string output;
        Object keys;
        packer::Job job;
    };

    QString path;
    std::string text;
    Object defaults;
    std::vector<Entry> atlases;
    Problems warnings;

    /// Of the file, or of the folder that it is or would be in. Throws if it cannot be used.
    static BuildSettings read(const QString& fileOrFolder);

    QString folder() const;
    /// Or else the first.
    const Entry& atlas(const std::string& output) const;
    /// What applies to an atlas with these keys, each under its usual name.
    Object optionValues(const Object& keys) const;
    /// What gives that atlas these options, with no key that only repeats the defaults.
    JsonEdits editsFor(const std::string& output, const Object& values) const;
};

} // namespace pr::editor
