#include "document/recovery.h"

#include "codecs/png_codec.h"
#include "desktop/saving.h"
#include "export/project_folder.h"
#include "formats/base64.h"
#include "formats/json.h"
#include "formats/pack_file.h"
#include "formats/sprites_json.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace pr::editor {
namespace {

constexpr int delayMilliseconds = 1500;

LostWork readLostWork(const QString& file) {
    // It holds what an editor had in its memory, which the limits on input do not bound.
    constexpr std::int64_t anySize = INT64_MAX;
    const Value value = io::parseJson(io::readFile(file, anySize), file.toStdString(), anySize);
    const Node root(value, file.toStdString());
    root.requireFormat();
    LostWork work{file, io::qt(root["project"].text()), root.textOr("id", "")};
    for (const Node& change : root["files"].members()) {
        work.changes[change.key()] =
            change.value() == Value() ? std::nullopt : std::optional(change.text());
    }
    for (const Node& image : root["images"].members()) {
        const auto decoded = [&] {
            return io::decodePng(io::fromBase64(image.text()), root.file());
        };
        work.art.images[image.key()] =
            image.value() == Value() ? std::nullopt : std::optional(decoded());
    }
    if (const auto sprites = root.find("sprites")) {
        Problems warnings;
        work.art.described = io::readSprites(*sprites, warnings);
    }
    if (const auto sounds = root.find("sounds")) {
        for (const Node& sound : sounds->members()) {
            if (!io::isSoundFile(sound.key()) || !io::staysInside(sound.key())) {
                sound.fail("this is no sound's file");
            }
            work.art.sounds[sound.key()] = sound.value() == Value()
                                               ? std::nullopt
                                               : std::optional(io::fromBase64(sound.text()));
        }
    }
    if (const auto whole = root.find("whole")) {
        for (const Node& each : whole->members()) {
            work.wholeProject[each.key()] = io::fromBase64(each.text());
        }
    }
    return work;
}

} // namespace

Names LostWork::filesChangedSince() const {
    Names paths = keysOf(changes);
    for (const auto& [frame, image] : art.images) {
        paths.push_back("sprites/" + frame + ".png");
    }
    std::ranges::copy(keysOf(art.sounds), std::back_inserter(paths));
    if (art.described) {
        paths.push_back(std::string("sprites/") + io::spritesFile);
    }
    std::erase_if(paths, [&, kept = QFileInfo(file).lastModified()](const std::string& path) {
        const QFileInfo now(projectFolder + '/' + io::qt(path));
        return !now.exists() || now.lastModified() <= kept;
    });
    return paths;
}

Recovery::Recovery(Document& document, const QString& folder)
    : m_document(document),
      m_file(folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"),
      m_lock(m_file + ".lock") {
    QDir().mkpath(folder);
    m_lock.tryLock();
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMilliseconds);
    connect(&m_timer, &QTimer::timeout, &m_timer, [this] { write(); });
    // Not restarted by each edit, so that steady work cannot put it off for ever.
    const auto soon = [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    };
    connect(&document, &Document::changed, &m_timer, soon);
    connect(&document, &Document::artEdited, &m_timer, soon);
    connect(&document, &Document::conflictChanged, &m_timer, soon);
    connect(&document.history(), &QUndoStack::cleanChanged, &m_timer, [this](bool isClean) {
        if (isClean) {
            QFile::remove(m_file);
            setFailure({});
        } else if (!m_timer.isActive()) {
            m_timer.start();
        }
    });
}

Recovery::~Recovery() {
    // An editor that ends for lack of memory has not given its work up.
    if (std::uncaught_exceptions() == 0) {
        QFile::remove(m_file);
    }
}

Object Recovery::content() const {
    Object files;
    for (const auto& [path, bytes] :
         changesBetween(m_document.stored().project(), m_document.project())) {
        files.emplace_back(path, bytes ? Value(*bytes) : Value());
    }
    const ArtPatch art = m_document.art().unsaved();
    Object images;
    for (const auto& [name, image] : art.images) {
        const std::string png = image ? io::encodePng(*image, io::Effort::Fast) : "";
        images.emplace_back(name, image ? Value(io::toBase64(png)) : Value());
    }
    Object result{{"format", firstFormat},
                  {"project", m_document.folder().toStdString()},
                  {"id", m_document.stored().project().identity()},
                  {"files", files},
                  {"images", images}};
    if (art.described) {
        result.emplace_back("sprites", io::writeSprites(*art.described));
    }
    if (!art.sounds.empty()) {
        Object sounds;
        for (const auto& [file, bytes] : art.sounds) {
            sounds.emplace_back(file, bytes ? Value(io::toBase64(*bytes)) : Value());
        }
        result.emplace_back("sounds", std::move(sounds));
    }
    if (m_document.isFolderMissing()) {
        Object whole;
        for (const auto& [path, bytes] : m_document.filesFromMemory()) {
            whole.emplace_back(path, io::toBase64(bytes));
        }
        result.emplace_back("whole", std::move(whole));
    }
    return result;
}

bool Recovery::write() {
    if (!m_document.isModified()) {
        return true;
    }
    Problems failure;
    if (!attempt(failure, [&] { io::saveFile(m_file, io::writeJson(content())); })) {
        m_timer.start();
    } else if (!m_lock.isLocked()) {
        m_lock.tryLock();
    }
    setFailure(failure);
    return failure.empty();
}

void Recovery::setFailure(const Problems& failure) {
    if (std::exchange(m_failure, failure) != failure) {
        emit failureChanged(failure);
    }
}

std::vector<LostWork> Recovery::findLostWork() const {
    std::vector<LostWork> found;
    for (const QFileInfo& file :
         QFileInfo(m_file).dir().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile owner(file.filePath() + ".lock");
        owner.setStaleLockTime(0);
        if (!owner.tryLock()) {
            continue;
        }
        LostWork& work = found.emplace_back(LostWork{file.filePath()});
        attempt(work.whyUnreadable, [&] { work = readLostWork(file.filePath()); });
        if (!work.projectId.empty() && work.projectId == m_document.project().identity() &&
            isGone(work.projectFolder)) {
            work.projectFolder = m_document.folder();
        }
    }
    return found;
}

void Recovery::restore(const LostWork& work) {
    m_document.editArt("Restore unsaved work", work.art,
                       [&](Project& project) { project = withChanges(project, work.changes); });
    if (write()) {
        discard(work);
    }
}

void Recovery::discard(const LostWork& work) {
    QFile::remove(work.file);
}

} // namespace pr::editor
