#include "export/project_folder.h"

#include "codecs/vorbis_stream.h"
#include "desktop/files.h"
#include "desktop/left_out.h"
#include "desktop/saving.h"
#include "export/unread_files.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "formats/sprites_json.h"
#include "importers/clip.h"
#include "model/builtin.h"
#include "model/limits.h"
#include "packer/collect.h"
#include "packer/pack.h"

#include <QDir>
#include <QFileInfo>

namespace pr::editor {
namespace {

constexpr const char* builtinFolder = ":/builtin";

/// The wanted files among `paths`. Stops at the first that passes `mostBytes` in all, so that the
/// reader which knows that limit can refuse them.
io::FileSet readSome(const QString& folder, const QStringList& paths,
                     bool (*isWanted)(const std::string&), std::int64_t mostBytes) {
    io::FileSet files;
    for (const QString& path : paths) {
        if (isWanted(path.toStdString()) && mostBytes >= 0) {
            mostBytes -= std::ssize(files[path.toStdString()] = io::readFile(folder + '/' + path));
        }
    }
    return files;
}

/// An Ogg file is often only what a WAV beside it was made from, and must not stop an export.
ByName<SoundFile> loadSounds(const QString& folder, Problems& warnings) {
    QStringList paths = pathsIn(folder, "sounds");
    const QStringList all = paths;
    paths.removeIf([&](const QString& path) {
        const QString stem = io::qt(io::withoutExtension(path.toStdString()));
        return io::extensionOf(path.toStdString()) == "ogg" &&
               (all.contains(stem + ".wav", Qt::CaseInsensitive) || all.contains(stem + ".json"));
    });
    ByName<SoundFile> sounds =
        io::readSounds(readSome(folder, paths, io::isSoundFile, limits::soundBytes), "");
    std::erase_if(sounds, [&](const auto& entry) {
        Problems failure;
        if (entry.second.type == SoundFile::Type::Vorbis &&
            !attempt(failure, [&] { io::checkVorbis(entry.second); })) {
            warnings.push_back(io::leftOut(entry.second.origin, failure.front().cause));
        }
        return !failure.empty();
    });
    return sounds;
}

packer::Sources loadSprites(const QString& folder, const packer::Options& options,
                            Problems& problems) {
    const QString sprites = folder + "/sprites";
    if (!QFileInfo(sprites).isDir()) {
        return {};
    }
    packer::Sources sources = packer::collect({sprites}, options, problems);
    std::erase_if(problems,
                  [](const Problem& problem) { return problem.code == ProblemCode::NoImages; });
    for (const Problem& problem : packer::findOversized(sources, options)) {
        problems.push_back(problem);
        std::erase_if(sources.images,
                      [&](const auto& image) { return image.second.origin == problem.file; });
        sources.described.clear();
    }
    return sources;
}

std::string builtinName(const std::string& name) {
    return std::string(builtinPrefix) + name;
}

void addBuiltins(packer::Sources& sources, const packer::Options& options, Problems& problems) {
    packer::Sources builtin = loadSprites(builtinFolder, options, problems);
    for (auto& [name, image] : builtin.images) {
        sources.images[builtinName(name)] = std::move(image);
    }
    for (auto& [name, sprite] : builtin.described) {
        std::ranges::transform(sprite.frames, sprite.frames.begin(), builtinName);
        std::ranges::transform(sprite.damage, sprite.damage.begin(), builtinName);
        sources.described[builtinName(name)] = sprite;
    }
}

} // namespace

QString projectFolder(const QString& path) {
    const QFileInfo info(path);
    return QDir::cleanPath(info.fileName() == projectFile ? info.path() : path);
}

bool isGone(const QString& folder) {
    const QDir place(folder);
    return !place.exists(projectFile) && !place.exists(kindsFile) && !place.exists("sprites");
}

QStringList pathsIn(const QString& folder, const QString& part) {
    QStringList paths = io::listFiles(folder + '/' + part);
    for (QString& path : paths) {
        path.prepend(part + '/');
    }
    return paths;
}

io::FileSet readProjectFiles(const QString& folder) {
    if (!QFileInfo(folder).isDir()) {
        throw Error(folder.toStdString(), "",
                    QFileInfo::exists(folder) ? "a project is a folder, and this is a file"
                                              : "there is no such folder");
    }
    QStringList paths =
        QDir(folder).entryList({projectFile, kindsFile}, QDir::Files | QDir::CaseSensitive);
    for (const char* part : {"levels", "story", "library"}) {
        paths += pathsIn(folder, part);
    }
    return readSome(folder, paths, io::isProjectFile, limits::jsonBytes);
}

Assets loadAssets(const QString& folder, Problems& problems) {
    const packer::Options options{.effort = packer::Effort::Fast, .mostPixels = limits::gamePixels};
    Problems found = findLeftOut(folder);
    Assets assets;
    packer::Sources sources = loadSprites(folder, options, found);
    addBuiltins(sources, options, found);
    assets.foundInPictures = sources.foundInPictures;
    assets.atlas = packer::pack(std::move(sources), options);
    attempt(found, [&] { assets.sounds = loadSounds(folder, found); });
    for (auto& [name, sound] : loadSounds(builtinFolder, found)) {
        assets.sounds[builtinName(name)] = std::move(sound);
    }

    const std::string prefix = folder.toStdString() + '/';
    for (Problem& problem : found) {
        problem.file.erase(0, problem.file.starts_with(prefix) ? prefix.size() : 0);
    }
    append(problems, found);
    return assets;
}

QStringList projectInputs(const QString& folder) {
    QStringList paths{projectFile, kindsFile};
    for (const char* part : projectFolders) {
        paths += pathsIn(folder, part);
    }
    paths.removeIf([](const QString& path) {
        const std::string file = path.toStdString();
        return !io::isProjectFile(file) && !io::isSoundFile(file) && !packer::isClipFile(file) &&
               file != std::string("sprites/") + io::spritesFile;
    });
    for (QString& path : paths) {
        path.prepend(folder + '/');
    }
    return paths;
}

bool isFreeForProject(const QString& folder) {
    return !QFileInfo(folder).isFile() && QDir(folder).isEmpty();
}

void createProjectFolder(const QString& folder, const io::FileSet& files, bool isForced) {
    if (!isForced && !isFreeForProject(folder)) {
        throw Error(
            {{.file = folder.toStdString(),
              .cause = "there is something here already; a new project needs a new or empty folder",
              .code = ProblemCode::NeedsForce}});
    }
    std::vector<io::OutputFile> output;
    for (const auto& [path, bytes] : files) {
        if (!io::staysInside(path)) {
            throw Error(folder.toStdString(), path, "this name would lead out of the folder");
        }
        output.push_back({folder + '/' + io::qt(path), bytes});
    }
    io::saveFiles(output);
}

io::FileSet readFolder(const QString& folder) {
    io::FileSet files;
    for (const QString& path : io::listFiles(folder)) {
        files[path.toStdString()] = io::readFile(folder + '/' + path);
    }
    return files;
}

} // namespace pr::editor
