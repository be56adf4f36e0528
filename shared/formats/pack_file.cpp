#include "formats/pack_file.h"

#include "codecs/png_codec.h"
#include "codecs/unicode.h"
#include "codecs/zip_archive.h"
#include "formats/atlas_json.h"
#include "formats/json.h"
#include "formats/project_json.h"
#include "model/builtin.h"
#include "model/node.h"

#include <array>
#include <climits>

namespace pr::io {
namespace {

constexpr const char* manifestFile = "pack.json";
constexpr const char* atlasName = "atlas";
constexpr std::string_view soundsFolder = "sounds/";
constexpr std::string_view demosFolder = "demos/";
/// A colon cannot stand in a file's name on Windows, where a pack should unzip too.
constexpr std::string_view builtinSoundsFolder = "builtin-sounds/";

/// In the order of SoundFile::Type.
constexpr std::array<std::string_view, 3> soundExtensions{"json", "wav", "ogg"};

const std::string& entry(const FileSet& files, const std::string& name) {
    const auto found = files.find(name);
    if (found == files.end()) {
        throw Error(name, "", "this file is missing from the pack");
    }
    return found->second;
}

/// The pack's own files, under the names that export gave them, however they were zipped again.
FileSet packFilesIn(FileSet archive, const std::string& file) {
    // Some Windows tools part folders with backslashes. Elsewhere those are part of a name.
    const bool hasSlashes = std::ranges::any_of(
        archive, [](const auto& entry) { return entry.first.find('/') != std::string::npos; });
    FileSet tidied;
    std::optional<std::string> top;
    for (auto& [name, bytes] : archive) {
        const std::string path = toName(cleanPath(hasSlashes ? name : withSlashes(name)));
        if (fileNameOf(path).starts_with("._") ||
            std::ranges::count(split(path, '/'), "__MACOSX") > 0) {
            continue;
        }
        if (!tidied.try_emplace(path, std::move(bytes)).second) {
            throw Error(file, name, "the archive has two entries of this name");
        }
        const std::string folder = path.substr(0, path.rfind('/') + 1);
        if (fileNameOf(path) == manifestFile && (!top || folder.size() < top->size())) {
            top = folder;
        }
    }
    FileSet files;
    for (auto& [name, bytes] : tidied) {
        if (!top && name.ends_with(packExtension)) {
            throw Error(file, name, "this ZIP has a pack inside it; unzip it, and open that");
        }
        if (top && name.starts_with(*top)) {
            files[name.substr(top->size())] = std::move(bytes);
        } else if (top && name.ends_with(std::string("/") + manifestFile)) {
            throw Error(file, name, "the archive holds more than one pack");
        }
    }
    return files;
}

/// Returns the pack's format version.
int readManifest(const FileSet& files) {
    const Value value = parseJson(entry(files, manifestFile), manifestFile);
    const Node manifest(value, manifestFile);
    const int format = manifest.requireFormat(formatVersion);
    if (manifest["rules"].integer(1, INT_MAX) > rulesVersion) {
        manifest["rules"].fail("the pack needs newer rules; upgrade Pixel Raiders to play it");
    }
    return format;
}

} // namespace

std::string writePack(const Pack& pack) {
    FileSet files = writeProject(pack.project, pack.format);
    files[manifestFile] = writeJson(Object{{"format", pack.format}, {"rules", pack.project.rules}});

    const Atlas& atlas = pack.assets.atlas;
    for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
        files[pageName(atlasName, page) + ".png"] = encodePng(*atlas.pages[page].whole());
    }
    for (NamedFile& json :
         writeAtlasJson(atlas, atlasName, AtlasShape::Hash, {.isForOtherEngines = false})) {
        files[json.name] = std::move(json.bytes);
    }
    for (const auto& [name, sound] : pack.assets.sounds) {
        files[soundPath(name, sound)] = sound.bytes;
    }
    for (const auto& [level, bytes] : pack.demos) {
        files[demoPath(level)] = bytes;
    }
    return writeZip(files);
}

bool isPackFile(std::string_view bytes) {
    const FileSet files = readZip(bytes, "");
    return files.contains(manifestFile) && files.contains(kindsFile);
}

Pack readPack(std::string_view bytes, const std::string& file, const ImageReader& images) {
    return readPackFiles(packFilesIn(readZip(bytes, file), file), file, images);
}

Pack readPackFiles(const FileSet& files, const std::string& file, const ImageReader& images) {
    Pack pack;
    Problems problems;
    attempt(problems, [&] {
        pack.format = readManifest(files);
        pack.project = readProject(files, problems);
        const AtlasSource source{"", [&](const std::string& name) { return entry(files, name); },
                                 limits::gamePixels, images};
        LoadedAtlas loaded = readAtlas(std::string(atlasName) + ".json", source, problems);
        loaded.requireNoFaults();
        pack.assets = {std::move(loaded.atlas), readSounds(files, "")};
        for (const auto& [name, level] : pack.project.levels) {
            if (const auto demo = files.find(demoPath(name)); demo != files.end()) {
                pack.demos[name] = demo->second;
            }
        }
    });
    throwIfErrors(within(packPrefix(file), problems));
    return pack;
}

std::string packPrefix(const std::string& file) {
    return file + ": ";
}

std::string demoPath(const std::string& level) {
    return std::string(demosFolder) + level + ".replay";
}

std::string soundPath(const std::string& name, const SoundFile& sound) {
    const std::string stem = name.starts_with(builtinPrefix) ? std::string(builtinSoundsFolder) +
                                                                   name.substr(builtinPrefix.size())
                                                             : std::string(soundsFolder) + name;
    return stem + "." + std::string(soundExtensions[static_cast<int>(sound.type)]);
}

std::string soundName(const std::string& path) {
    const std::string stem = toName(withoutExtension(path));
    return path.starts_with(soundsFolder)
               ? stem.substr(soundsFolder.size())
               : std::string(builtinPrefix) + stem.substr(builtinSoundsFolder.size());
}

std::optional<SoundFile::Type> soundTypeOf(const std::string& path) {
    const std::size_t index =
        std::ranges::find(soundExtensions, extensionOf(path)) - soundExtensions.begin();
    return index < soundExtensions.size() ? std::optional(static_cast<SoundFile::Type>(index))
                                          : std::nullopt;
}

bool isSoundFile(const std::string& path) {
    return (path.starts_with(soundsFolder) || path.starts_with(builtinSoundsFolder)) &&
           soundTypeOf(path);
}

ByName<SoundFile> readSounds(const FileSet& files, const std::string& prefix) {
    ByName<SoundFile> sounds;
    std::int64_t total = 0;
    for (const auto& [path, bytes] : files) {
        if (!isSoundFile(path)) {
            continue;
        }
        if ((total += std::ssize(bytes)) > limits::soundBytes) {
            throw Error({{.file = prefix + path,
                          .cause = "with this file the sounds take more than " +
                                   theLimitOfBytes(limits::soundBytes),
                          .code = ProblemCode::TooManySounds}});
        }
        const SoundFile::Type type = soundTypeOf(path).value();
        const auto [sound, isNew] = sounds.try_emplace(soundName(path), type, bytes, prefix + path);
        if (!isNew) {
            throw Error(prefix + path, "", "gives the same sound name as " + sound->second.origin);
        }
    }
    return sounds;
}

} // namespace pr::io
