#pragma once

#include "desktop/outputs.h"
#include "exporters/page_image.h"
#include "packer/listing.h"
#include "packer/pack.h"

#include <QString>

namespace pr::packer {

/// What is to be written and removed, all of it or none.
struct Output {
    /// DIR/NAME
    QString stem;
    std::vector<io::OutputFile> files;
    /// The first of them whose name does not depend on its content.
    QString mainFile;
    /// For those that list frames: whether an earlier run wrote what is at their path.
    std::map<QString, std::function<bool()>> earlierTexts;
    /// Each gives files that an earlier, larger atlas has left. They are asked when no other packer
    /// can be writing.
    std::vector<std::function<QStringList()>> leftovers;

    /// The files that saving would write or remove. Git's line ends make no difference.
    QStringList changes() const;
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
                       const Options& options, Problems& warnings,
                       const std::vector<LossyPage>& lossy = {}) const;
    /// All that for an atlas by itself, and saved.
    void write(const Atlas& atlas, const Options& options, Problems& warnings,
               const std::vector<LossyPage>& lossy = {}) const;

private:
    QString pathOf(const std::string& file) const;
    /// The file that lists the frames of another atlas, which happens to have this page's name.
    std::optional<QString> otherAtlasAt(std::size_t page) const;
    void requireOtherAtlasesSpared(std::size_t pageCount, const Options& options) const;
    /// Encodes the pages and their maps, and gives the stems of the pages' names.
    std::vector<io::OutputFile> imageFiles(const Atlas& atlas,
                                           const std::vector<HeldImage>& mapPages,
                                           const std::vector<LossyPage>& lossy,
                                           const Options& options, Names& stems,
                                           std::int64_t& bytes) const;
    void addTexts(Output& output, const Listing& listing, NamedFiles texts) const;
    /// What earlier runs wrote for this page, with a hash or without. Its map comes last.
    QStringList imagesOf(std::size_t page, const Options& options) const;
    /// Whether a file beside the image, and not among `written`, still needs it.
    bool isStillNeeded(const QString& image, const QSet<QString>& written) const;
    /// Earlier pages of the other type of image that no longer fit the layout. Code that names one
    /// would draw the wrong frames.
    QStringList outdatedTwins(const QSet<QString>& written, const std::vector<Size>& pages,
                              const Options& options) const;
    /// What earlier runs wrote, and an atlas of these files has no use for.
    QStringList staleFiles(const QSet<QString>& written, std::size_t pageCount,
                           const Options& options) const;

    QString m_folder;
    std::string m_name;
};

} // namespace pr::packer
