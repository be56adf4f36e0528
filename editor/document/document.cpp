#include "document/document.h"

#include "document/project_edits.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "formats/project_json.h"
#include "modes/registry.h"

#include <QDir>
#include <QScopedValueRollback>

namespace pr::editor {
namespace {

template <class T>
bool lacksAnyOf(const ByName<T>& now, const ByName<T>& before) {
    return std::ranges::any_of(before, [&](const auto& each) { return !now.contains(each.first); });
}

bool canBeOpened(const QString& folder, Problems& problems) {
    return attempt(problems, [&] { const StoredProject onDisk(folder); });
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Patch patch, ArtPatch art, QString mergeKey)
        : QUndoCommand(name), m_document(document), m_patch(std::move(patch)),
          m_art(std::move(art)), m_mergeKey(std::move(mergeKey)) {}

    void redo() override { m_document.apply(m_patch, m_art); }
    void undo() override { m_document.apply(m_patch, m_art); }
    std::size_t pixelBytes() const { return m_art.pixelBytes(); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    /// Both have been applied, so each holds what stood before it, and the older of those counts.
    bool mergeWith(const QUndoCommand* command) override {
        const auto& later = *static_cast<const Step*>(command);
        if (later.m_mergeKey != m_mergeKey) {
            return false;
        }
        if (!m_patch.head) {
            m_patch.head = later.m_patch.head;
        }
        m_patch.levels.insert(later.m_patch.levels.begin(), later.m_patch.levels.end());
        return true;
    }

private:
    Document& m_document;
    Patch m_patch;
    ArtPatch m_art;
    QString m_mergeKey;
};

Document::Document() {
    connect(&m_watcher, &FolderWatcher::documentsChanged, this, &Document::compareWithFolder);
    connect(&m_watcher, &FolderWatcher::assetsLoaded, this, &Document::takeAssets);
    connect(&m_watcher, &FolderWatcher::missingChanged, this, &Document::conflictChanged);
}

void Document::open(const QString& folder) {
    m_stored = StoredProject(QDir(projectFolder(folder)).absolutePath());
    m_project = m_stored.project();
    m_watcher.watch(m_stored.folder(), m_project.identity());
    m_assetsBeforeLoss.reset();
    m_art = Art(m_stored.folder());
    m_assetsOnDisk.reset();
    m_assets.reset();
    m_assetProblems.clear();
    m_artProblems.clear();
    m_history.clear();
    setConflict(false);
    emit opened();
}

Problems Document::readingProblems() const {
    Problems problems = m_stored.problems();
    if (m_stored.unfinishedSave()) {
        problems.push_back(*m_stored.unfinishedSave());
    }
    append(problems, m_assetProblems);
    std::ranges::copy_if(m_artProblems, std::back_inserter(problems), [this](const Problem& each) {
        return std::ranges::count(m_assetProblems, each) == 0;
    });
    return problems;
}

Pack Document::assembleLevel(const std::string& level) {
    if (!m_assets) {
        catchUp();
    }
    Project part = withOnlyLevel(m_project, level);
    // A cover shows the logo, but a playtest must not fail because the logo is missing.
    if (m_assets->atlas.hasSprite(m_project.logo)) {
        part.logo = m_project.logo;
    }
    return assemble(std::move(part), *m_assets);
}

void Document::followFolder(const QString& newFolder) {
    const StoredProject found(QDir(projectFolder(newFolder)).absolutePath());
    if (found.project().identity() != m_stored.project().identity()) {
        throw Error(found.folder().toStdString(), "",
                    "this is another project, " + inQuotes(found.project().title));
    }
    m_stored.follow(found.folder());
    m_art.follow(found.folder());
    m_watcher.watch(found.folder(), found.project().identity());
    catchUp();
    emit changed({}, true);
}

void Document::takeAssets(const std::shared_ptr<const Assets>& assets, const Problems& problems) {
    const std::shared_ptr<const Assets> before = m_assets;
    m_assetsOnDisk = assets;
    m_assetProblems = problems;
    takeOutsideArt(false);
    setConflict(m_hasConflict || m_art.hasConflict());
    showArt();
    if (before && !m_assetsBeforeLoss &&
        (lacksAnyOf(m_assets->atlas.frames, before->atlas.frames) ||
         lacksAnyOf(m_assets->sounds, before->sounds))) {
        m_assetsBeforeLoss = before;
    }
}

io::FileSet Document::filesFromMemory() const {
    io::FileSet files = io::writeProject(m_project);
    for (const auto& assets : {m_assets, m_assetsBeforeLoss}) {
        if (assets) {
            files.merge(assetFiles(*assets));
        }
    }
    return files;
}

void Document::compareWithFolder() {
    if (m_stored.isCurrent()) {
        setConflict(m_art.hasConflict());
    } else {
        m_whyUnreadable.clear();
        if (canBeOpened(folder(), m_whyUnreadable) && !isModified() &&
            attempt(m_whyUnreadable, [this] { takeTheirs(); })) {
            return;
        }
        m_hasConflict = true;
        emit conflictChanged();
    }
}

void Document::setConflict(bool hasConflict) {
    if (!hasConflict) {
        m_whyUnreadable.clear();
    }
    if (std::exchange(m_hasConflict, hasConflict) != hasConflict) {
        emit conflictChanged();
    }
}

void Document::edit(const QString& name, const std::function<void(Project&)>& change,
                    const QString& mergeKey) {
    Project changedProject = m_project;
    change(changedProject);
    push(name, Patch::between(m_project, changedProject), mergeKey);
}

void Document::setLevel(const QString& name, const std::string& levelName, Level level,
                        const QString& mergeKey) {
    if (level != m_project.levels.at(levelName)) {
        push(name, {.levels = {{levelName, std::move(level)}}}, mergeKey);
    }
}

void Document::editArt(const QString& name, ArtPatch patch,
                       const std::function<void(Project&)>& change, const QString& mergeKey) {
    if (m_watcher.checkMissing()) {
        throw Error(folder().toStdString(), "", "sprites cannot be changed while this is missing");
    }
    m_art.prepare(patch);
    Patch users;
    if (change) {
        Project changedProject = m_project;
        change(changedProject);
        users = Patch::between(m_project, changedProject);
    }
    push(name, std::move(users), mergeKey, std::move(patch));
}

std::size_t Document::undoPixelBytes() const {
    std::size_t bytes = 0;
    for (int index = 0; index < m_history.count(); ++index) {
        bytes += static_cast<const Step*>(m_history.command(index))->pixelBytes();
    }
    return bytes;
}

void Document::push(const QString& name, Patch patch, const QString& mergeKey, ArtPatch art) {
    if (!patch.empty() || !art.empty()) {
        m_history.push(new Step(*this, name, std::move(patch), std::move(art), mergeKey));
    }
}

void Document::apply(Patch& patch, ArtPatch& art) {
    patch.swapWith(m_project);
    if (!art.empty()) {
        m_art.swapWith(art);
        showArt();
        emit artEdited(art.pixels.empty() ? "" : art.frame);
    }
    if (!patch.empty()) {
        emit changed(keysOf(patch.levels), patch.head.has_value());
    }
}

void Document::showArt() {
    if (m_assetsOnDisk) {
        m_assets = m_art.over(m_assetsOnDisk, m_artProblems);
        emit assetsChanged();
    }
}

/// As a step of the history, since the steps before it count on the pixels that it replaces.
void Document::takeOutsideArt(bool dropsEdits) {
    const bool wasClean = !isModified();
    const ArtPatch changes = m_art.outsideChanges(dropsEdits);
    push("Reload sprites", {}, {}, changes);
    m_art.markTaken(changes);
    if (wasClean) {
        m_history.setClean();
    }
}

bool Document::save() {
    if (m_watcher.checkMissing()) {
        emit conflictChanged();
        return false;
    }
    const bool saved = !m_art.hasConflict() && m_stored.save(m_project, m_art.unsavedFiles());
    setConflict(!saved);
    if (saved) {
        m_assetsBeforeLoss.reset();
        m_art.markSaved(folder());
        m_history.setClean();
    }
    return saved;
}

void Document::saveAs(const QString& newFolder) {
    // What is on disk may have changed or gone, so the open project replaces it where it can.
    const bool isFromMemory = m_watcher.checkMissing() && m_assets;
    io::FileSet files = isFromMemory ? filesFromMemory() : readFolder(folder());
    if (Problems unreadable; !m_stored.isCurrent() || !canBeOpened(folder(), unreadable)) {
        for (auto& [path, bytes] : io::writeProject(m_project)) {
            files[path] = std::move(bytes);
        }
    }
    createProjectFolder(newFolder, files);

    StoredProject copy(QDir(newFolder).absolutePath());
    copy.save(m_project, isFromMemory ? FileChanges{} : m_art.unsavedFiles());
    m_stored = std::move(copy);
    m_art.markSaved(folder());
    m_history.setClean();
    setConflict(false);
    m_assetsBeforeLoss.reset();
    m_watcher.watch(folder(), m_project.identity());
    emit changed({}, true);
}

void Document::takeIn(const QString& name, const Project& outside) {
    const QScopedValueRollback during(m_isTakingIn, true);
    push(name, Patch::between(m_project, outside), {});
}

void Document::keepMine() {
    if (m_watcher.checkMissing()) {
        return;
    }
    const FileChanges mine = changesBetween(m_stored.project(), m_project);
    Problems unreadable;
    if (!attempt(unreadable, [this] { m_stored = StoredProject(folder()); })) {
        m_stored.putUpWithFolder();
    }
    takeIn("Take in outside changes", withChanges(m_stored.project(), mine));
    m_art.overrule();
    m_history.resetClean();
    setConflict(false);
}

void Document::takeTheirs() {
    m_stored = StoredProject(folder());
    takeIn("Reload from disk", m_stored.project());
    takeOutsideArt(true);
    m_history.setClean();
    setConflict(false);
    emit changed({}, true);
}

} // namespace pr::editor
