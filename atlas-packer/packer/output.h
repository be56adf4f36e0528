#pragma once

#include "desktop/saving.h"
#include "packer/pack.h"

#include <QString>

namespace pr::packer {

/// What is to be written and removed, all of it or none.
struct Output {
    std::vector<io::OutputFile> files;
    QStringList removed;

    /// Refuses to replace any of `inputs`.
    void save(const QStringList& inputs) const;
};

/// Where an atlas goes: DIR/NAME, to which the extensions are added.
class Destination {
public:
    explicit Destination(const QString& stem);

    /// Whether the file is a page that an earlier run wrote here, at any scale.
    bool isEarlierSheet(const QString& path) const;
    /// Of what an earlier run wrote here in this format; empty if there is nothing.
    EarlierLayout earlierLayout(const Options& options, const ByName<Source>& images,
                                Problems& warnings) const;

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
    /// The files of an earlier atlas's pages, from this one on.
    QStringList pagesFrom(std::size_t page, const Options& options) const;
    /// The Godot resources that earlier runs wrote.
    QStringList resources() const;

    QString m_folder;
    std::string m_name;
};

/// Writes each frame as its source image, and what describes them as sprites.json.
void unpack(const io::LoadedAtlas& loaded, const QString& folder, Problems& warnings);

/// Writes NAME.png into `folder` for each name; `image` is called on several threads.
void saveImages(const Names& names, const std::function<Image(std::size_t)>& image,
                const QString& folder, const QStringList& inputs = {});

} // namespace pr::packer
