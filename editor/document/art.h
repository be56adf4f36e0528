#pragma once

#include "document/image_copies.h"
#include "model/assets.h"
#include "model/problem.h"

#include <QString>

#include <set>

namespace pr::editor {

/// A change to a project's sprites and sounds. Like a Patch, it turns into its own undoing when it
/// is applied.
struct ArtPatch {
    /// Whole images by frame name; none for one that is to be removed.
    ByName<std::optional<Image>> images;
    /// All of sprites.json.
    std::optional<ByName<Sprite>> described;
    /// Single pixels of one frame, each at most once, so that a stroke costs what it covers.
    std::string frame;
    std::vector<std::pair<Point, Colour>> pixels;

    /// The bytes of files under sounds/, by path; none for one that is to be removed.
    ByName<std::optional<std::string>> sounds;

    bool empty() const { return images.empty() && sounds.empty() && !described && pixels.empty(); }
    std::size_t pixelBytes() const;
};

/// A project's sprites and sounds as they are being edited: what is on disk, and the changes on top
/// of it. A file is read when it is first needed, exactly as it is stored.
class Art {
public:
    Art() = default;
    explicit Art(QString projectFolder) : m_folder(std::move(projectFolder)) {}

    /// Throws unless the frame is a readable PNG of the project's.
    const Image& image(const std::string& frame);
    /// Also where the atlas lacks it, as it does an image that is too large.
    bool hasImage(const std::string& frame) { return hold(frame).image.has_value(); }
    /// Throws if sprites.json cannot be read.
    const ByName<Sprite>& described();

    /// Makes the end of a stroke on a large frame quick.
    void expectStroke(const std::string& frame);
    /// Reads what the patch is about to replace, or throws.
    void prepare(const ArtPatch& patch);
    void swapWith(ArtPatch& patch);
    /// Each changed image is a page of its own, so that nothing has to be packed to show it.
    /// A description that no longer fits is left out, with the error that it will get once saved.
    std::shared_ptr<const Assets> over(const std::shared_ptr<const Assets>& onDisk,
                                       Problems& unfit);

    /// What saving would write.
    ArtPatch unsaved() const;
    /// The same as files within the project; none for one to remove.
    std::map<std::string, std::optional<std::string>> unsavedFiles() const;
    /// The unsaved files are now in this folder.
    void markSaved(const QString& projectFolder);

    /// For a folder that has been moved there.
    void follow(QString projectFolder) { m_folder = std::move(projectFolder); }
    /// Whether someone else has changed a file that has unsaved edits here.
    bool hasConflict() const;
    /// Reads the files again that have changed on disk, and gives the patch that takes them in.
    /// Those with unsaved edits are among them only with `dropsEdits`. Call markTaken() once it is
    /// applied.
    ArtPatch outsideChanges(bool dropsEdits);
    void markTaken(const ArtPatch& changes);
    /// The edits stand, whatever has happened to their files.
    void overrule();

private:
    struct Held {
        /// Within the project.
        std::string file;
        std::optional<Image> image;
        bool isTouched = false;
        ImageCopies copies;
    };

    /// The pictures under sprites/, by their frames. It is filled when it is first needed, so that
    /// a sheet of a thousand new tiles lists the folder once.
    using Listing = std::optional<std::map<std::string, std::string>>;

    Held& hold(const std::string& frame);
    Held& hold(const std::string& frame, Listing& listing);
    std::string fileOf(const std::string& frame, Listing& listing) const;
    /// Empty for a file that is not there.
    std::string bytesOf(const std::string& file) const;
    std::string remember(const std::string& file);
    bool hasChangedOnDisk(const std::string& file) const;
    std::optional<Image> readImage(const std::string& file);
    ByName<Sprite> readDescribed();
    std::optional<std::string> readSound(const std::string& file);
    void showSounds(ByName<SoundFile>& sounds) const;

    QString m_folder;
    ByName<Held> m_held;
    std::optional<ByName<Sprite>> m_described;
    bool m_isDescribedTouched = false;
    ByName<std::optional<std::string>> m_sounds;
    /// Those that are made from an animation's file or a .9.png, and have no plain PNG.
    std::set<std::string> m_derivedFrames;
    /// By file: its checksum when it was last read or written.
    std::map<std::string, std::uint32_t> m_checksums;
    std::set<std::string> m_unsaved;
};

} // namespace pr::editor
