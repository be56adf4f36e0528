#include "export/unread_files.h"

#include "codecs/unicode.h"
#include "desktop/files.h"
#include "desktop/left_out.h"
#include "export/project_folder.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "formats/sprites_json.h"

#include <QDir>
#include <QFileInfo>
#include <QMap>

namespace pr::editor {
namespace {

/// Empty for a file that is read, or that looks like no content. Pictures under sprites/ are
/// reported by the packer.
std::string whyUnread(const std::string& path) {
    const io::Content content = io::contentOf(path);
    if (content == io::Content::Other || io::isProjectFile(path) || io::isSoundFile(path)) {
        return {};
    }
    if (content == io::Content::Sound) {
        return path.starts_with("sounds/")
                   ? "its format is not read; convert it to Ogg Vorbis or WAV"
                   : "sounds are only read from sounds/";
    }
    if (path.starts_with("sprites/")) {
        return {};
    }
    return content == io::Content::Picture ? "pictures are only read from sprites/"
                                           : "only files that end in .json are read here";
}

/// As tune.mp3 is beside the tune.wav that was made of it.
bool isBesideItsWave(const QString& path) {
    const QString wave = io::qt(io::withoutExtension(path.toStdString()) + ".wav");
    return wave != path && QFileInfo::exists(wave);
}

/// Pictures in the project's own folder get no warning, since they are mostly for a README.
Problems findLeftOutAtTop(const QDir& folder) {
    Problems warnings;
    for (const QString& name : folder.entryList(QDir::Files)) {
        const std::string file = name.toStdString();
        if (file == io::spritesFile) {
            warnings.push_back(io::leftOut(file, "it is only read from sprites/"));
        } else if (io::contentOf(file) == io::Content::Sound) {
            warnings.push_back(io::leftOut(file, whyUnread(file)));
        }
    }
    return warnings;
}

bool isMeantAs(const QString& name, const QString& subfolder) {
    static const QMap<QString, QString> otherWords{
        {"music", "sounds"}, {"audio", "sounds"}, {"stories", "story"}};
    const QString word = name.toLower();
    return word == subfolder || word + 's' == subfolder || otherWords.value(word) == subfolder;
}

/// Among the paths of one of a project's folders, those that would not survive a copy to Windows.
Problems findUnportable(const QStringList& paths) {
    Problems warnings;
    ByName<std::string> spellings;
    for (const QString& each : paths) {
        const std::string path = each.toStdString();
        const auto [first, isNew] = spellings.emplace(io::upperCase(path), path);
        const std::string why =
            isNew ? io::whyNotOnWindows(path) : "Windows and macOS take it for " + first->second;
        if (!why.empty() && hasRoom(warnings, Severity::Warning)) {
            warnings.push_back({path, "", why + "; rename it", Severity::Warning});
        }
    }
    return warnings;
}

} // namespace

Problems findLeftOut(const QString& folder) {
    Problems warnings = findLeftOutAtTop(folder);
    const QStringList present = QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QString part : projectFolders) {
        if (part != "sprites") {
            append(warnings, io::findUnlisted(folder + '/' + part));
        }
        const QStringList paths = pathsIn(folder, part);
        append(warnings, findUnportable(paths));
        for (const QString& path : paths) {
            if (const std::string why = whyUnread(path.toStdString());
                !why.empty() && !isBesideItsWave(folder + '/' + path) &&
                hasRoom(warnings, Severity::Warning)) {
                warnings.push_back(io::leftOut(path.toStdString(), why));
            }
        }
        for (const QString& name : present) {
            if (QDir(folder + '/' + name) != QDir(folder + '/' + part) && isMeantAs(name, part)) {
                warnings.push_back(
                    io::leftOut(name.toStdString(),
                                "the folder must be named " + inQuotes(part.toStdString())));
            }
        }
    }
    return warnings;
}

} // namespace pr::editor
