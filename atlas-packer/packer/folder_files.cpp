#include "packer/folder_files.h"

#include "desktop/files.h"
#include "desktop/left_out.h"
#include "exporters/own_files.h"
#include "exporters/page_image.h"
#include "formats/sprites_json.h"
#include "importers/clip.h"
#include "importers/other_kinds.h"
#include "importers/sheet_file.h"

#include <QDir>

#include <set>

namespace pr::packer {
namespace {

QString globExpression(const QString& glob) {
    static const QRegularExpression piece(R"(\*\*/|\*\*|\*|\?|\[!?[^\]!][^\]]*\]|.)");
    static const QMap<QString, QString> wildcards{
        {"**/", "(.*/)?"}, {"**", ".*"}, {"*", "[^/]*"}, {"?", "[^/]"}};
    QString expression;
    for (const QRegularExpressionMatch& match : piece.globalMatch(glob)) {
        const QString text = match.captured();
        const QString set =
            text.size() > 2 && text.startsWith('[') ? QString(text).replace("[!", "[^") : QString();
        expression += wildcards.value(text, set.isEmpty() ? QRegularExpression::escape(text) : set);
    }
    return expression;
}

/// The picture among `images` whose frames this file lists; empty if it is no sheet of any.
std::string imageOfSheet(const QDir& folder, const std::string& file, const Names& images) {
    std::string text;
    Problems unreadable;
    attempt(unreadable,
            [&] { text = io::readFile(folder.filePath(io::qt(file)), limits::jsonBytes); });
    if (!isSheetText(file, text)) {
        return {};
    }
    const std::string place = file.substr(0, file.rfind('/') + 1);
    const auto found = std::ranges::find_if(images, [&](const std::string& image) {
        return image.starts_with(place) && !isAsepriteFile(image) &&
               (io::withoutExtension(image) == io::withoutExtension(file) ||
                std::ranges::any_of(std::string_view("\"\n>/\\"), [&](char before) {
                    return text.find(before + image.substr(place.size())) != std::string::npos;
                }));
    });
    return found == images.end() ? std::string() : *found;
}

/// hero.xcf needs no word if it has been exported beside itself, to hero.png or hero_0.png.
std::set<std::string> namesGivenBy(const Names& images) {
    Names stems;
    std::ranges::transform(images, std::back_inserter(stems), io::withoutExtension);
    const Names animations = keysOf(findAnimations(stems));
    std::set<std::string> names(stems.begin(), stems.end());
    names.insert(animations.begin(), animations.end());
    return names;
}

} // namespace

Excludes::Excludes(const Names& globs) {
    for (const std::string& glob : globs) {
        const QString clean = io::qt(io::cleanPath(io::withSlashes(io::toName(glob))));
        m_globs << QRegularExpression("(^|/)" + globExpression(clean) + "($|/)",
                                      QRegularExpression::CaseInsensitiveOption);
    }
}

bool Excludes::match(const QString& relative, const QString& folder) const {
    return std::ranges::any_of(m_globs, [&](const QRegularExpression& glob) {
        const QString own = io::qt(io::toName(relative));
        const QString start = QDir::cleanPath(folder) + '/';
        const QRegularExpressionMatch withFolder = glob.match(start + own);
        return glob.match(own).hasMatch() ||
               (withFolder.hasMatch() && withFolder.capturedEnd() > start.size());
    });
}

std::string prefixOfFolder(const QString& folder) {
    return io::toName(QFileInfo(QDir::cleanPath(QDir(folder).absolutePath())).fileName()) + '/';
}

QStringList matching(const QStringList& files, const QString& glob) {
    const QRegularExpression whole(
        QRegularExpression::anchoredPattern(globExpression(io::qt(io::toName(glob)))),
        QRegularExpression::CaseInsensitiveOption);
    QStringList found;
    std::ranges::copy_if(files, std::back_inserter(found), [&](const QString& file) {
        return whole.match(io::qt(io::toName(file))).hasMatch();
    });
    return found;
}

bool isDescriptionFile(const QString& path) {
    if (!('.' + QFileInfo(path).fileName()).endsWith('.' + QString(io::spritesFile))) {
        return false;
    }
    const QByteArray text = contentsOf(path);
    return text.contains("\"sprites\"") && !text.contains("\"sourceSize\"");
}

bool isSheetToPassOver(const QString& path, Problems& warnings) {
    if ((path.endsWith(".png") || path.endsWith(".webp")) && isPackedPage(path)) {
        warnings.push_back(io::leftOut(path.toStdString(),
                                       "it is a packed sheet; to pack its frames, pass its atlas "
                                       "as an input of its own"));
        return true;
    }
    return path.endsWith(io::spritesFile) && isOwnText(path);
}

bool isSvgToPassOver(const QString& path) {
    const std::string file = path.toStdString();
    return isSvgFile(file) && QFileInfo::exists(io::qt(io::withoutExtension(file) + ".png"));
}

void dropExportedDocuments(QStringList& files) {
    const auto isDocument = [](const QString& file) { return isPhotoshopFile(file.toStdString()); };
    if (std::ranges::none_of(files, isDocument)) {
        return;
    }
    Names images;
    for (const QString& file : files) {
        if (!isDocument(file) && isClipFile(file.toStdString())) {
            images.push_back(file.toStdString());
        }
    }
    const std::set<std::string> exported = namesGivenBy(images);
    files.removeIf([&](const QString& file) {
        return isDocument(file) && exported.contains(io::withoutExtension(file.toStdString()));
    });
}

Problems findUnlistedFiles(const QString& folder, const Excludes& excludes) {
    Problems problems = io::findUnlisted(folder);
    std::erase_if(problems, [&](const Problem& problem) {
        return excludes.match(io::qt(problem.file).mid(folder.size()), folder);
    });
    for (Problem& problem : problems) {
        if (io::contentOf(problem.file) == io::Content::Picture ||
            io::extensionOf(problem.file).empty()) {
            problem.severity = Severity::Error;
            problem.cause.erase(0, problem.cause.find(": ") + 2);
        }
    }
    return problems;
}

Problems findUnreadFiles(const QDir& folder, const QStringList& files) {
    Names images;
    Names others;
    for (const QString& file : files) {
        if (file != io::spritesFile) {
            (isClipFile(file.toStdString()) ? images : others).push_back(file.toStdString());
        }
    }
    const std::set<std::string> exported =
        others.empty() ? std::set<std::string>() : namesGivenBy(images);
    Problems problems;
    for (const std::string& file : others) {
        const std::string path = folder.filePath(io::qt(file)).toStdString();
        if (!hasRoom(problems)) {
            break;
        }
        if (const std::string image =
                hasSheetExtension(file) ? imageOfSheet(folder, file, images) : "";
            !image.empty()) {
            problems.push_back(
                {path, "",
                 "in a folder this is not read, so " + io::fileNameOf(image) +
                     " is packed as one picture; to cut it into its frames, pass this file as an "
                     "input of its own, or import it in the editor",
                 Severity::Warning});
        } else if (io::qt(io::fileNameOf(file)).startsWith(io::spritesFile, Qt::CaseInsensitive) &&
                   io::contentOf(path) == io::Content::Data) {
            problems.push_back(io::leftOut(
                path, "only sprites.json at the top of the folder is read, under that very name"));
        } else if (io::contentOf(path) == io::Content::Picture &&
                   !exported.contains(io::withoutExtension(file))) {
            const std::string kind = whatItIs(path);
            problems.push_back(
                {path, "",
                 (kind.empty() ? "its format is not read; export it as a PNG" : kind) +
                     " beside it, or leave it out"});
        }
    }
    return problems;
}

} // namespace pr::packer
