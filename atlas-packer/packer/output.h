#pragma once

#include "desktop/outputs.h"
#include "packer/pack.h"

#include <QString>

namespace pr::packer {

struct Export;

/// What is to be written and removed, all of it or none.
struct Output {
    /// DIR/NAME
    QString stem;
    std::vector<io::OutputFile> files;
    /// Each gives files that an earlier, larger atlas has left. They are asked when no other packer
    /// can be writing.
    std::vector<std::function<QStringList()>> leftovers;

    /// Returns what it has removed.
    QStringList save(const io::Guard& guard) const;
};

/// Where an atlas goes: DIR/NAME, to which the extensions are added.
class Destination {
public:
    explicit Destination(const QString& stem);

    /// Whether the file is one that an earlier run wrote here, at any scale.
    bool owns(const QString& path) const;
    /// Of what an earlier run wrote here in this format; empty if there is nothing.
    EarlierLayout earlierLayout(const Options& options, Problems& warnings) const;

    /// Adds the atlas's files, and for removal those that an earlier, larger atlas left. Returns
    /// the bytes of the sheets.
    std::int64_t addTo(Output& output, const Atlas& atlas, const std::vector<HeldImage>& mapPages,
                       const Options& options, Problems& warnings) const;
    /// All that for an atlas by itself, and saved.
    void write(const Atlas& atlas, const Options& options, Problems& warnings) const;

    /// The first page's image.
    QString firstImage(const Options& options) const {
        return pathOf(m_name + options.style.imageExtension);
    }

private:
    QString pathOf(const std::string& file) const;
    /// The file that lists the frames of another atlas, which happens to have this page's name.
    std::optional<QString> otherAtlasAt(std::size_t page) const;
    void requireOtherAtlasesSpared(const Export& sheet) const;
    /// The files of an earlier atlas's pages, from this one on.
    QStringList pagesFrom(std::size_t page, const Options& options) const;
    /// The Godot resources that earlier runs wrote.
    QStringList resources() const;

    QString m_folder;
    std::string m_name;
};

} // namespace pr::packer
