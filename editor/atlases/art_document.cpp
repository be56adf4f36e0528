#include "atlases/art_document.h"

#include "desktop/files.h"
#include "desktop/saving.h"
#include "packer/patterns.h"

#include <QFile>
#include <QFileInfo>

#include <set>

namespace pr::editor {

class ArtDocument::Step : public QUndoCommand {
public:
    Step(ArtDocument& document, const QString& name, JsonEdits before, JsonEdits after,
         QString mergeKey)
        : QUndoCommand(name), m_document(document), m_output(document.atlas().output),
          m_before(std::move(before)), m_after(std::move(after)), m_mergeKey(std::move(mergeKey)) {}

    void redo() override { show(m_after); }
    void undo() override { show(m_before); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& later = *static_cast<const Step*>(command);
        if (later.m_mergeKey != m_mergeKey || later.m_output != m_output) {
            return false;
        }
        m_before.insert(later.m_before.begin(), later.m_before.end());
        for (const auto& [place, value] : later.m_after) {
            m_after[place] = value;
        }
        return true;
    }

private:
    void show(const JsonEdits& values) {
        m_document.chooseAtlas(m_output);
        m_document.apply(values);
    }

    ArtDocument& m_document;
    std::string m_output;
    JsonEdits m_before;
    JsonEdits m_after;
    QString m_mergeKey;
};

ArtDocument::ArtDocument(const QString& fileOrFolder)
    : m_watcher(std::chrono::milliseconds(100), [this](bool /*wasQuiet*/) { lookAtDisk(); }) {
    open(fileOrFolder);
}

void ArtDocument::open(const QString& fileOrFolder) {
    m_settings = BuildSettings::read(fileOrFolder);
    m_opened = QFileInfo(fileOrFolder).absoluteFilePath();
    m_whyUnreadable.clear();
    m_files.clear();
    m_edits.clear();
    m_history.clear();
    m_output.clear();
    chooseAtlas(m_settings.atlases.front().output);
}

void ArtDocument::chooseAtlas(const std::string& output) {
    if (std::exchange(m_output, output) != output) {
        m_cache = std::make_shared<packer::PictureCache>();
        m_art = std::make_shared<LooseArt>();
        m_sprites = {};
        m_details.clear();
        load();
        emit artChanged();
        emit changed();
    }
}

void ArtDocument::lookAtDisk() {
    if (m_seen == packer::Snapshot(atlas().job, {m_settings.path})) {
        return;
    }
    const std::string before = m_settings.text;
    m_whyUnreadable.clear();
    attempt(m_whyUnreadable, [this] { m_settings = BuildSettings::read(m_opened); });
    if (m_settings.text != before) {
        m_cache = std::make_shared<packer::PictureCache>();
    }
    load();
}

void ArtDocument::load() {
    const packer::Job& job = atlas().job;
    m_seen = packer::Snapshot(job, {m_settings.path});
    QStringList followed = m_seen.paths();
    std::ranges::transform(job.inputs, std::back_inserter(followed), packer::rootOf);
    m_watcher.follow(followed);
    m_background.forget();
    const auto read = [job, folder = m_settings.folder(), cache = m_cache] {
        return std::make_shared<const LooseArt>(LooseArt::load(job, folder, *cache));
    };
    m_background.run(read, [this](std::shared_ptr<const LooseArt> art) {
        m_art = std::move(art);
        for (const SpritesFile& file : m_art->files) {
            m_files[file.path] = {file, atlas().output};
        }
        m_sprites = m_art->unpacked();
        describe();
        emit artChanged();
        emit changed();
    });
}

void ArtDocument::catchUp() {
    lookAtDisk();
    m_background.finish();
}

Problems ArtDocument::problems() const {
    Problems all = m_whyUnreadable;
    append(all, m_settings.warnings);
    append(all, m_art->problems);
    return all;
}

void ArtDocument::describe() {
    m_sprites.described = m_art->describedWith(m_edits);
    m_details = m_sprites.frameDetails();
}

FrameDetails ArtDocument::detailsOf(const std::string& frame) const {
    const auto found = m_details.find(frame);
    FrameDetails details = found == m_details.end() ? FrameDetails() : found->second;
    details.anchor = details.anchor ? details.anchor : atlas().job.options.pivot;
    return details;
}

Object ArtDocument::optionValues() const {
    return m_settings.optionValues(
        withEdits(atlas().keys, m_settings.path.toStdString(), atlas().output, m_edits));
}

std::optional<Value> ArtDocument::storedAt(const JsonPlace& place) const {
    const Object* keys = nullptr;
    if (const auto file = m_files.find(place.file); file == m_files.end()) {
        keys = &m_settings.atlas(place.entry).keys;
    } else if (const ByName<Object>& entries = file->second.first.entries;
               entries.contains(place.entry)) {
        keys = &entries.at(place.entry);
    }
    const Value* value = keys ? findKey(*keys, place.key) : nullptr;
    return value ? std::optional(*value) : std::nullopt;
}

void ArtDocument::edit(const QString& name, const JsonEdits& changes, const QString& mergeKey) {
    JsonEdits before;
    JsonEdits after;
    for (const auto& [place, value] : changes) {
        const auto edited = m_edits.find(place);
        if (std::optional<Value> old = edited == m_edits.end() ? storedAt(place) : edited->second;
            old != value) {
            before[place] = std::move(old);
            after[place] = value;
        }
    }
    if (!after.empty()) {
        m_history.push(new Step(*this, name, std::move(before), std::move(after), mergeKey));
    }
}

void ArtDocument::apply(const JsonEdits& changes) {
    for (const auto& [place, value] : changes) {
        if (value == storedAt(place)) {
            m_edits.erase(place);
        } else {
            m_edits[place] = value;
        }
    }
    describe();
    emit changed();
}

JsonEdits ArtDocument::listingOfNewFiles(const BuildSettings& onDisk) const {
    JsonEdits listing;
    for (const auto& [place, value] : m_edits) {
        const auto met = m_files.find(place.file);
        if (met == m_files.end() || !met->second.first.isUnlisted) {
            continue;
        }
        const std::string& output = met->second.second;
        const Value& inputs = *findKey(onDisk.atlas(output).keys, "inputs");
        List all = inputs.is<List>() ? inputs.as<List>() : List{inputs};
        if (const Value name = io::fileNameOf(place.file); std::ranges::count(all, name) == 0) {
            all.push_back(name);
        }
        listing[{onDisk.path.toStdString(), output, "inputs"}] = all;
    }
    return listing;
}

Problems ArtDocument::save() {
    const BuildSettings onDisk = BuildSettings::read(m_opened);
    JsonEdits edits = m_edits;
    edits.merge(listingOfNewFiles(onDisk));
    std::set<std::string> paths;
    for (const auto& [place, value] : edits) {
        paths.insert(place.file);
    }
    Problems warnings;
    std::vector<io::OutputFile> files;
    for (const std::string& file : paths) {
        const QString path = io::qt(file);
        if (path == onDisk.path) {
            files.push_back({path, editedBuildFile(onDisk.text, file, edits, warnings)});
            // What is saved must open again.
            Problems known;
            packer::readBuildFile(files.back().bytes, path, known);
        } else {
            files.push_back({path, editedSpritesFile(QFile::exists(path) ? io::readFile(path) : "",
                                                     file, edits)});
        }
    }
    io::saveFiles(files);
    // For the files of atlases that are not shown, and so are not read again.
    for (const auto& [place, value] : m_edits) {
        if (const auto met = m_files.find(place.file); met != m_files.end()) {
            Object& keys = met->second.first.entries[place.entry];
            keys = withEdits(keys, place.file, place.entry, m_edits);
        }
    }
    m_edits.clear();
    m_history.setClean();
    catchUp();
    emit changed();
    return warnings;
}

} // namespace pr::editor
