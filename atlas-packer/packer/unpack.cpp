#include "packer/unpack.h"

#include "desktop/files.h"
#include "desktop/system.h"
#include "exporters/formats.h"
#include "formats/json.h"
#include "formats/sprites_json.h"
#include "importers/sheet_file.h"
#include "model/parallel.h"
#include "packer/maps.h"
#include "packer/sheet_frames.h"

#include <QDir>

namespace pr::packer {
namespace {

std::vector<io::OutputFile> imageFiles(const Names& names,
                                       const std::function<Image(std::size_t)>& image,
                                       const QString& folder) {
    std::vector<io::OutputFile> files(names.size());
    io::Spool spool;
    forEachIndex(names.size(), 0, [&](std::size_t index) {
        files[index] = {.path = folder + '/' + io::qt(names[index]) + ".png",
                        .fetch = spool.keepBytes(io::encodePng(image(index), Effort::Default, 1))};
    });
    return files;
}

/// No existing image counts as an earlier output, since someone may have drawn on it after it was
/// unpacked. Only the file `replaceable` does.
io::OutputKind imageOutput(const QString& replaceable = {}) {
    return {"a new one", [replaceable](const QString& path) { return path == replaceable; }, true};
}

/// Whether the character at `at` keeps Windows from having a file of this name: it is forbidden
/// there, starts a device's name, or is a dot or a space that ends a folder's name.
bool isAwkwardOnWindows(const std::string& frame, std::size_t at) {
    const std::string rest = frame.substr(at, frame.find('/', at) - at);
    const std::string word = rest.substr(0, rest.find_first_of(R"(.\:*?"<>|)"));
    const bool isDevice = (at == 0 || frame[at - 1] == '/') && word.size() > 1 &&
                          !io::whyNotOnWindows(word + ".png").empty();
    const bool endsFolder = rest.size() == 1 && at + 1 < frame.size();
    return isDevice ||
           !io::whyNotOnWindows(frame.substr(at, 1).insert(0, "a") + (endsFolder ? "" : ".png"))
                .empty();
}

/// With %XX for what would make its file hidden, or no file at all. Bitmap fonts name frames by
/// their letters, such as ":0000" and "/0000".
std::string asFileName(const std::string& frame) {
    std::string name;
    for (std::size_t at = 0; at < frame.size(); ++at) {
        const char letter = frame[at];
        const bool startsPart = name.empty() || name.back() == '/';
        const bool isAwkward =
            letter == '\0' || letter == '\\' || (io::isWindows && isAwkwardOnWindows(frame, at)) ||
            (letter == ':' && name.empty()) || (startsPart && (letter == '.' || letter == '/')) ||
            (letter == '/' && frame.ends_with('/'));
        name += isAwkward ? '%' + QByteArray(1, letter).toHex().toUpper().toStdString()
                          : std::string(1, letter);
    }
    return name.empty() ? "%" : name;
}

/// By frame, and without the extension.
ByName<std::string> fileNamesOf(const io::LoadedAtlas& loaded, Problems& warnings) {
    ByName<std::string> files;
    const auto onDisk = [](const std::string& name) {
        return io::isWindows ? io::upperCase(name) : name;
    };
    // By file, the frame that has it.
    ByName<std::string> taken;
    for (const auto& [frame, place] : loaded.atlas.frames) {
        taken.emplace(onDisk(frame), frame);
    }
    Problems problems;
    for (const auto& [frame, place] : loaded.atlas.frames) {
        Problem where{loaded.sheetFiles[place.page], "frames." + frame};
        std::string& file = files[frame] = asFileName(frame);
        if (('/' + io::withSlashes(frame)).find("/../") != std::string::npos) {
            problems.push_back({where.file, where.place, "this name would lead out of the folder"});
        } else if (file != frame || taken.at(onDisk(frame)) != frame) {
            while (!taken.emplace(onDisk(file), frame).second) {
                file += '_';
            }
            warnings.push_back({where.file, where.place,
                                "no file can have this name, so it becomes " + inQuotes(file),
                                Severity::Warning});
        }
    }
    throwIfErrors(problems);
    return files;
}

} // namespace

std::optional<std::string> spritesFileWith(const QString& path, const ByName<Sprite>& described,
                                           bool isForced, Problems& warnings) {
    std::optional<std::string> text;
    Problems isAnother;
    attempt(isAnother, [&] {
        const std::string bytes = io::readFile(path);
        ByName<Sprite> all = io::readSpritesFile(bytes, path.toStdString(), warnings);
        for (const auto& [name, sprite] : described) {
            if (all.contains(name) && all.at(name) != sprite && !isForced) {
                return;
            }
            all[name] = sprite;
        }
        text = io::writeJson(overlaid(io::parseComposedJson(bytes, "").as<Object>(),
                                      {{"sprites", io::writeSprites(all)}}));
    });
    return text;
}

void unpack(const io::LoadedAtlas& loaded, const QString& folder, bool isForced,
            Problems& warnings) {
    loaded.requireNoFaults();
    const Names frames = keysOf(loaded.atlas.frames);
    const ByName<std::string> fileNames = fileNamesOf(loaded, warnings);
    const auto namesWith = [&](const std::string& suffix) {
        Names names;
        std::ranges::transform(frames, std::back_inserter(names),
                               [&](const auto& frame) { return fileNames.at(frame) + suffix; });
        return names;
    };
    std::vector<io::OutputFile> files = imageFiles(
        namesWith(""), [&](std::size_t index) { return straightSource(loaded, frames[index]); },
        folder);
    if (const auto maps = mapsBeside(loaded, loaded.mapSuffix, warnings)) {
        std::ranges::move(imageFiles(
                              namesWith(loaded.mapSuffix),
                              [&](std::size_t index) { return maps->restore(frames[index]); },
                              folder),
                          std::back_inserter(files));
    }
    Atlas atlas = loaded.atlas;
    atlas.renameFrames([&](const std::string& frame) { return fileNames.at(frame); });
    const QString path = QDir(folder).filePath(io::spritesFile);
    const auto merged = spritesFileWith(path, atlas.described, isForced, warnings);
    if (!atlas.described.empty()) {
        files.push_back({path, merged.value_or(io::writeSpritesFile(atlas.described))});
    }
    io::saveOutputs(files, imageOutput(merged ? path : QString()), {filesOf(loaded), isForced});
    append(warnings, findInexactColours(loaded));
    if (atlas.scale != 1) {
        warnings.push_back(
            {loaded.sheetFiles.front(), "",
             "its scale of " + decimal(atlas.scale) + " is left out: images have none",
             Severity::Warning});
    }
}

void saveImages(const Names& names, const std::function<Image(std::size_t)>& image,
                const QString& folder, const io::Guard& guard) {
    io::saveOutputs(imageFiles(names, image, folder), imageOutput(), guard);
}

} // namespace pr::packer
