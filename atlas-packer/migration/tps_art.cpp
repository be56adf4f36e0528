#include "migration/tps_art.h"

#include "desktop/files.h"
#include "desktop/left_out.h"
#include "desktop/outputs.h"
#include "desktop/path_within.h"
#include "formats/sprites_json.h"
#include "packer/collect.h"
#include "packer/folder_files.h"

namespace pr::packer {
namespace {

class ArtFinder {
public:
    ArtFinder(const TpsProject& project, const QString& file, Problems& warnings)
        : m_project(project), m_file(file), m_warnings(warnings) {}

    TpsArt find() {
        findInputs();
        m_art.excludes = m_project.excludes;
        std::ranges::for_each(m_folders, std::bind_front(&ArtFinder::excludeStrangers, this));
        const Value values(m_project.options);
        m_options =
            readAnyOptions(Node(values, m_file.toStdString()), {.excludes = m_art.excludes});
        Problems problems;
        const Sources sources =
            collect(m_art.inputs, m_options, problems,
                    [&](const QString& path) { return isSheetToPassOver(path, problems); });
        throwIfErrors(problems);
        std::multimap<QString, const std::string*> framesByFile;
        for (const auto& [name, source] : sources.images) {
            framesByFile.emplace(io::identityOf(io::qt(source.origin)), &name);
        }
        // A project goes on describing pictures that are long gone.
        for (const TpsProject::Picture& picture : m_project.pictures) {
            const QString path = io::asOnDisk(besideProject(m_file, picture.path));
            const auto [first, last] = framesByFile.equal_range(io::identityOf(path));
            for (const auto& [origin, name] : std::ranges::subrange(first, last)) {
                describe(picture, *name, sources.images.at(*name));
            }
        }
        return std::move(m_art);
    }

private:
    void warn(Problem where, const std::string& cause) {
        if (hasRoom(m_warnings, Severity::Warning)) {
            where.cause = cause;
            m_warnings.push_back(std::move(where));
        }
    }

    void findInputs() {
        const std::size_t earlierWarnings = m_warnings.size();
        for (const TpsProject::Input& input : m_project.inputs) {
            const QString path = io::asOnDisk(besideProject(m_file, input.path));
            if (!QFileInfo::exists(path)) {
                warn(input.where,
                     inQuotes(input.path) + " is left out: there is no such file or folder");
            } else {
                m_art.inputs << path;
            }
        }
        m_art.inputs.removeDuplicates();
        std::ranges::copy_if(m_art.inputs, std::back_inserter(m_folders),
                             [](const QString& path) { return QFileInfo(path).isDir(); });
        // TexturePacker takes a file once, however often it is reached.
        m_art.inputs.removeIf([&](const QString& path) {
            return !QFileInfo(path).isDir() && m_folders.contains(QFileInfo(path).path());
        });
        if (m_art.inputs.isEmpty()) {
            m_warnings.resize(earlierWarnings);
            const TpsProject::Input& first = m_project.inputs.front();
            throw Error(first.where.file, first.where.place,
                        "there is no " + inQuotes(first.path) +
                            ", nor any other of its sprites; if they are lost, "
                            "get them back with atlas-packer unpack, into the folder that the "
                            "project names");
        }
    }

    void exclude(const QString& glob) {
        if (!glob.isEmpty() && std::ranges::count(m_art.excludes, glob.toStdString()) == 0) {
            m_art.excludes.push_back(glob.toStdString());
        }
    }

    /// The project's own sheets, and drawings that TexturePacker cannot read.
    void excludeStrangers(const QString& folder) {
        static const Names readThere =
            split("png gif jpg jpeg bmp tga tif tiff webp svg svgz psd", ' ');
        static const QRegularExpression pageNumber(R"(\{n1?\})");
        const Value* maps = findKey(m_project.options, "maps");
        for (const TpsProject::Sheet& sheet : m_project.sheets) {
            const std::string extension = findKey(m_project.options, "image") ? ".webp" : ".png";
            for (const std::string& path :
                 {sheet.dataFile, sheet.image + extension,
                  sheet.image + (maps ? maps->as<std::string>() : "") + extension}) {
                exclude(io::pathWithin(folder, besideProject(m_file, path))
                            .replace(pageNumber, "[0-9]*"));
            }
        }
        for (const QString& file : io::listFiles(folder)) {
            const std::string extension = io::extensionOf(file.toStdString());
            if (io::contentOf(file.toStdString()) == io::Content::Picture &&
                std::ranges::count(readThere, extension) == 0) {
                exclude("*." + io::qt(extension));
            } else if (extension == "swf") {
                warn(io::leftOut(QDir(folder).filePath(file).toStdString(), ""),
                     "does not carry over: a Flash file is not read; export its frames as PNGs");
            }
        }
        if (const QString path = QDir(folder).filePath(io::spritesFile);
            !isFreeForDescriptions(path)) {
            exclude(io::spritesFile);
        }
    }

    /// Many a sheet is named sprites.json.
    bool isFreeForDescriptions(const QString& path) {
        const auto [known, isNew] = m_freePaths.try_emplace(path);
        if (isNew) {
            known->second =
                (!QFile::exists(path) || isDescriptionFile(path)) &&
                std::ranges::none_of(m_project.sheets, [&](const TpsProject::Sheet& sheet) {
                    return besideProject(m_file, sheet.dataFile) == QDir::cleanPath(path);
                });
        }
        return known->second;
    }

    Sprite& entryFor(const std::string& frame, const QString& picture) {
        const auto folder = std::ranges::find_if(m_folders, [&](const QString& each) {
            return !io::pathWithin(each, picture).isEmpty();
        });
        const bool isInFolder = folder != m_folders.end() && !m_art.inputs.contains(picture);
        const QDir place(isInFolder ? *folder : QFileInfo(picture).path());
        QString path = QDir::cleanPath(place.filePath(io::spritesFile));
        const bool isFree =
            isFreeForDescriptions(path) && std::ranges::count(m_art.excludes, io::spritesFile) == 0;
        if (isInFolder && isFree) {
            return m_art.descriptions[path][frame.substr(
                m_options.prefixesFolders ? prefixOfFolder(*folder).size() : 0)];
        }
        if (!isFree) {
            path = QDir::cleanPath(
                place.filePath(QFileInfo(m_file).completeBaseName() + '.' + io::spritesFile));
        }
        if (!m_art.descriptions.contains(path)) {
            m_art.inputs << path;
        }
        return m_art.descriptions[path][frame];
    }

    void describe(const TpsProject::Picture& picture, const std::string& frame,
                  const Source& source) {
        const auto bordersOf = [&](const std::optional<Rect>& area) {
            const auto borders =
                area ? std::optional(Borders::around(*area, source.size)) : std::nullopt;
            return borders && io::fitsIn(*borders, source.size) ? borders : std::nullopt;
        };
        Sprite sprite{.borders = bordersOf(picture.centre)};
        sprite.padding = sprite.borders ? bordersOf(picture.content) : std::nullopt;
        if (picture.centre && !sprite.borders) {
            warn(picture.where, "does not carry over: this nine-slice does not fit the " +
                                    toText(source.size) + " of " + picture.path);
        }
        sprite.anchor = picture.pivot;
        if (sprite != Sprite{}) {
            entryFor(frame, QDir::cleanPath(io::qt(source.origin))) = sprite;
        }
    }

    const TpsProject& m_project;
    const QString& m_file;
    Problems& m_warnings;
    Options m_options;
    QStringList m_folders;
    /// Finding that out reads the file, and it is asked for each sprite.
    std::map<QString, bool> m_freePaths;
    TpsArt m_art;
};

} // namespace

QString besideProject(const QString& file, const std::string& path) {
    return QDir::cleanPath(QFileInfo(file).dir().filePath(io::qt(path)));
}

TpsArt findArt(const TpsProject& project, const QString& file, Problems& warnings) {
    return ArtFinder(project, file, warnings).find();
}

} // namespace pr::packer
