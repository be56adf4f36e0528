#include "atlases/loose_art.h"

#include "desktop/files.h"
#include "formats/json.h"
#include "formats/sprites_json.h"
#include "packer/collect.h"
#include "packer/folder_files.h"
#include "packer/patterns.h"

#include <QDir>

namespace pr::editor {
namespace {

/// collect() reports a file that cannot be read.
ByName<Object> entriesIn(const QString& path) {
    ByName<Object> entries;
    Problems unreadable;
    attempt(unreadable, [&] {
        const Value value = io::parseComposedJson(io::readFile(path), "");
        for (const Node& sprite : Node(value, "")["sprites"].members(limits::sprites, "sprites")) {
            entries[sprite.key()] = sprite.object();
        }
    });
    return entries;
}

std::vector<SpritesFile> spritesFilesOf(const packer::Job& job, const QString& folder) {
    std::vector<SpritesFile> files;
    std::vector<SpritesFile> listed;
    for (const QString& input : job.inputs) {
        for (const packer::Match& match : packer::matchesOf(input)) {
            if (const QString path = QDir(match.path).filePath(io::spritesFile);
                QFileInfo(match.path).isDir()) {
                files.push_back(
                    {path.toStdString(), path.chopped(qstrlen(io::spritesFile)).toStdString(),
                     job.options.prefixesFolders ? packer::prefixOfFolder(match.path) : "",
                     entriesIn(path)});
            } else if (packer::isDescriptionFile(match.path)) {
                listed.push_back(
                    {.path = match.path.toStdString(), .entries = entriesIn(match.path)});
            }
        }
    }
    if (listed.empty()) {
        const QString name =
            QFileInfo(job.stem).fileName().section('{', 0, 0) + '.' + io::spritesFile;
        listed.push_back({.path = QDir(folder).filePath(name).toStdString(), .isUnlisted = true});
    }
    std::ranges::move(listed, std::back_inserter(files));
    return files;
}

} // namespace

LooseArt LooseArt::load(const packer::Job& job, const QString& folder,
                        packer::PictureCache& cache) {
    LooseArt art;
    packer::Options options = job.options;
    options.trim = true;
    options.pivot.reset();
    const auto passOver = [&](const QString& path) {
        return job.hasWritten(path) || packer::isSheetToPassOver(path, art.problems);
    };
    attempt(art.problems, [&] {
        art.files = spritesFilesOf(job, folder);
        art.sources = packer::collect(job.inputs, options, art.problems, passOver, &cache);
    });
    return art;
}

ByName<Sprite> LooseArt::describedWith(const JsonEdits& edits) const {
    ByName<Sprite> described = sources.described;
    const Atlas outline = sources.outline();
    for (const auto& [place, value] : edits) {
        const auto file = std::ranges::find(files, place.file, &SpritesFile::path);
        const std::string name = file == files.end() ? "" : file->prefix + place.entry;
        if (name.empty() || !outline.hasSprite(name)) {
            continue;
        }
        const auto stored = file->entries.find(place.entry);
        const Value table =
            Object{{name, withEdits(stored == file->entries.end() ? Object() : stored->second,
                                    place.file, place.entry, edits)}};
        Sprite own;
        Problems reportedByCollect;
        attempt(reportedByCollect, [&] {
            own = io::readSprites(Node(table, place.file), reportedByCollect).at(name);
        });
        if (const auto found = sources.foundInPictures.find(name);
            found != sources.foundInPictures.end()) {
            own = own.filledFrom(found->second);
        }
        Sprite& sprite = described[name];
        if (place.key == "borders") {
            sprite.borders = own.borders;
        } else {
            sprite.pivot = own.pivot;
            sprite.anchor = own.anchor;
        }
    }
    return described;
}

Atlas LooseArt::unpacked() const {
    Atlas atlas = sources.outline();
    for (const auto& [name, source] : sources.images) {
        atlas.frames.at(name).page = static_cast<int>(atlas.pages.size());
        atlas.pages.push_back(source.picture);
    }
    return atlas;
}

JsonPlace LooseArt::placeOf(const std::string& sprite, const std::string& frame,
                            const std::string& key) const {
    // No two files may describe one name.
    auto file = std::ranges::find_if(files, [&](const SpritesFile& each) {
        return sprite.starts_with(each.prefix) &&
               each.entries.contains(sprite.substr(each.prefix.size()));
    });
    if (file == files.end()) {
        file = std::find_if(files.begin(), files.end() - 1, [&](const SpritesFile& each) {
            return !each.folder.empty() && sprite.starts_with(each.prefix) &&
                   sources.images.at(frame).origin.starts_with(each.folder);
        });
    }
    return {file->path, sprite.substr(file->prefix.size()), key};
}

} // namespace pr::editor
