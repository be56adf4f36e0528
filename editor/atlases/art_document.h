#pragma once

#include "atlases/build_settings.h"
#include "atlases/loose_art.h"
#include "document/background_jobs.h"
#include "packer/snapshot.h"

#include <QUndoStack>

namespace pr::editor {

/// An atlases.json or a plain folder, with the art of one of its atlases. Only pivots, borders and
/// options are edited; the pictures follow the disk.
class ArtDocument : public QObject {
    Q_OBJECT

public:
    /// As open().
    explicit ArtDocument(const QString& fileOrFolder);

    /// Throws, and keeps what is open, if it cannot be opened. The art follows later.
    void open(const QString& fileOrFolder);
    const BuildSettings& settings() const { return m_settings; }
    const BuildSettings::Entry& atlas() const { return m_settings.atlas(m_output); }
    void chooseAtlas(const std::string& output);
    /// Takes in whatever has changed on the disk, and waits for the art.
    void catchUp();
    /// What went wrong in reading files.
    Problems problems() const;

    /// As it is on the disk; empty while it is being read.
    const std::shared_ptr<const LooseArt>& art() const { return m_art; }
    /// The pictures, each a page, with the edited descriptions.
    const Atlas& sprites() const { return m_sprites; }
    /// What engines are told of a frame.
    FrameDetails detailsOf(const std::string& frame) const;
    /// With the edits.
    Object optionValues() const;
    const JsonEdits& edits() const { return m_edits; }

    /// One undo step, unless nothing changes. Steps that follow each other with the same `mergeKey`
    /// become one.
    void edit(const QString& name, const JsonEdits& changes, const QString& mergeKey = {});
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_edits.empty(); }
    /// All files or none. Returns warnings.
    Problems save();

signals:
    /// Another atlas is shown, or its files have changed.
    void artChanged();
    /// Anything has changed. It also follows each artChanged().
    void changed();

private:
    class Step;

    std::optional<Value> storedAt(const JsonPlace& place) const;
    void apply(const JsonEdits& changes);
    void lookAtDisk();
    void load();
    void describe();
    JsonEdits listingOfNewFiles(const BuildSettings& onDisk) const;

    QString m_opened;
    BuildSettings m_settings;
    Problems m_whyUnreadable;
    std::string m_output;
    std::shared_ptr<const LooseArt> m_art = std::make_shared<LooseArt>();
    /// Every sprites.json that has been met, and the atlas that it was met in, by path.
    std::map<std::string, std::pair<SpritesFile, std::string>> m_files;
    Atlas m_sprites;
    ByName<FrameDetails> m_details;
    /// Those that differ from the disk.
    JsonEdits m_edits;
    QUndoStack m_history;
    packer::Snapshot m_seen;
    /// Only the background thread uses what it points to.
    std::shared_ptr<packer::PictureCache> m_cache;
    io::FileWatcher m_watcher;
    BackgroundJobs m_background;
};

} // namespace pr::editor
