#pragma once

#include "desktop/saving.h"
#include "model/atlas.h"
#include "packer/options.h"

#include <QString>

namespace pr::packer {

enum class Format { JsonHash, JsonArray, Phaser, Css };
const Names& formatNames();
/// Phaser and CSS cannot draw a turned frame.
constexpr bool canRotate(Format format) {
    return format != Format::Phaser && format != Format::Css;
}

/// Where an atlas goes: DIR/NAME, to which the extensions are added.
class Destination {
public:
    explicit Destination(const QString& stem);

    /// Whether the file is a page that an earlier run wrote here.
    bool isEarlierSheet(const QString& path) const;

    /// Writes all of the atlas or none of it, and removes the pages that an earlier, larger atlas
    /// left. Refuses to replace any of `inputs`. Returns the bytes of the sheets. `more` are
    /// written with it.
    std::int64_t write(const Atlas& atlas, Format format, const Options& options,
                       const QStringList& inputs,
                       const std::vector<io::OutputFile>& more = {}) const;

private:
    QString pathOf(const std::string& file) const;
    /// The files of an earlier atlas's pages, from this one on.
    QStringList pagesFrom(std::size_t page) const;

    QString m_folder;
    std::string m_name;
};

/// Writes each frame as its source image, and what describes them as sprites.json.
void unpack(const Atlas& atlas, const std::string& atlasFile, const QString& folder,
            const QStringList& inputs = {});

/// Writes NAME.png into `folder` for each name; `image` is called on several threads.
void saveImages(const Names& names, const std::function<Image(std::size_t)>& image,
                const QString& folder, const QStringList& inputs = {});

} // namespace pr::packer
