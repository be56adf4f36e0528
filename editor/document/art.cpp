#include "document/art.h"

#include "codecs/animation.h"
#include "codecs/compression.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "document/image_files.h"
#include "formats/json.h"
#include "formats/pack_file.h"
#include "formats/sprites_json.h"
#include "importers/clip.h"
#include "model/builtin.h"
#include "model/versions.h"

#include <QFile>

namespace pr::editor {
namespace {

constexpr const char* describedFile = "sprites/sprites.json";

template <class T>
ByName<T> takeBuiltins(ByName<T>& all) {
    ByName<T> builtin;
    for (auto entry = all.begin(); entry != all.end();) {
        if (const auto each = entry++; each->first.starts_with(builtinPrefix)) {
            builtin.insert(all.extract(each));
        }
    }
    return builtin;
}

/// sprites.json for these sprites, with the keys of the old file that nothing reads.
std::string withUnknownKeys(const ByName<Sprite>& sprites, const std::string& oldBytes) {
    Value old(Object{{"format", firstFormat}});
    Problems ignored;
    attempt(ignored, [&] {
        io::readSpritesFile(oldBytes, describedFile, ignored);
        old = io::parseComposedJson(oldBytes, describedFile);
    });
    return io::writeJson(overlaid(old.as<Object>(), {{"sprites", io::writeSprites(sprites)}}));
}

Error madeElsewhere(const std::string& frame) {
    return {frame, "",
            "this is not from a plain PNG, so change it in the program that made it; each save "
            "there shows here. Duplicate the sprite for a copy to draw on"};
}

} // namespace

std::size_t ArtPatch::pixelBytes() const {
    std::size_t bytes = pixels.capacity() * sizeof(pixels[0]);
    for (const auto& [name, image] : images) {
        bytes += image ? image->bytes().size() : 0;
    }
    return bytes;
}

std::string Art::fileOf(const std::string& frame, Listing& listing) const {
    std::string usual = "sprites/" + frame + ".png";
    if (!io::staysInside(frame) || frame.starts_with(builtinPrefix)) {
        throw Error(frame, "", "this is no name for a sprite of the project's");
    }
    const bool exists = QFile::exists(m_folder + '/' + io::qt(usual));
    if (m_derivedFrames.contains(frame) && (!exists || frame.ends_with(".9"))) {
        throw madeElsewhere(frame);
    }
    if (exists) {
        return usual;
    }
    if (!listing) {
        listing.emplace();
        for (const QString& path : io::listFiles(m_folder + "/sprites")) {
            if (const std::string file = path.toStdString(); packer::isClipFile(file)) {
                listing->emplace(io::toName(io::withoutExtension(file)), file);
            }
        }
    }
    const auto found = listing->find(frame);
    if (found == listing->end()) {
        return usual;
    }
    if (io::extensionOf(found->second) != "png") {
        throw madeElsewhere(frame);
    }
    return "sprites/" + found->second;
}

std::string Art::bytesOf(const std::string& file) const {
    const QString path = m_folder + '/' + io::qt(file);
    return QFile::exists(path) ? io::readFile(path) : std::string();
}

std::string Art::remember(const std::string& file) {
    std::string bytes = bytesOf(file);
    m_checksums[file] = io::checksum(bytes);
    return bytes;
}

bool Art::hasChangedOnDisk(const std::string& file) const {
    bool hasChanged = true;
    Problems unreadable;
    attempt(unreadable, [&] { hasChanged = io::checksum(bytesOf(file)) != m_checksums.at(file); });
    return hasChanged;
}

std::optional<Image> Art::readImage(const std::string& file) {
    const std::string bytes = remember(file);
    if (const io::AnimationFormat* format = io::animationFormatOf(bytes);
        format && format->header(bytes).frames > 1) {
        throw madeElsewhere(file);
    }
    return bytes.empty() ? std::nullopt : std::optional(io::decodeImage(bytes, file));
}

ByName<Sprite> Art::readDescribed() {
    const std::string bytes = remember(describedFile);
    Problems warnings;
    return bytes.empty() ? ByName<Sprite>{} : io::readSpritesFile(bytes, describedFile, warnings);
}

std::optional<std::string> Art::readSound(const std::string& file) {
    std::string bytes = remember(file);
    return bytes.empty() ? std::nullopt : std::optional(std::move(bytes));
}

Art::Held& Art::hold(const std::string& frame) {
    Listing listing;
    return hold(frame, listing);
}

Art::Held& Art::hold(const std::string& frame, Listing& listing) {
    if (!m_held.contains(frame)) {
        const std::string file = fileOf(frame, listing);
        m_held.emplace(frame, Held{file, readImage(file)});
    }
    return m_held.at(frame);
}

const Image& Art::image(const std::string& frame) {
    const Held& held = hold(frame);
    if (!held.image) {
        throw Error(held.file, "", "this file is gone");
    }
    return *held.image;
}

const ByName<Sprite>& Art::described() {
    if (!m_described) {
        m_described = readDescribed();
    }
    return *m_described;
}

void Art::expectStroke(const std::string& frame) {
    if (const auto found = m_held.find(frame); found != m_held.end()) {
        if (Held& held = found->second; held.image) {
            held.copies.prepare(*held.image);
        }
    }
}

void Art::prepare(const ArtPatch& patch) {
    Listing listing;
    for (const auto& [frame, unused] : patch.images) {
        hold(frame, listing);
    }
    if (!patch.pixels.empty()) {
        image(patch.frame);
    }
    if (patch.described) {
        described();
    }
    for (const auto& [file, unused] : patch.sounds) {
        if (!m_sounds.contains(file)) {
            m_sounds.emplace(file, readSound(file));
        }
    }
}

void Art::swapWith(ArtPatch& patch) {
    const auto touch = [this](const std::string& frame) -> Held& {
        Held& held = m_held.at(frame);
        held.copies.finishPreparing();
        held.isTouched = true;
        m_unsaved.insert(held.file);
        return held;
    };
    for (auto& [frame, other] : patch.images) {
        Held& held = touch(frame);
        std::swap(held.image, other);
        held.copies = {};
    }
    if (!patch.pixels.empty()) {
        Held& held = touch(patch.frame);
        for (auto& [at, colour] : patch.pixels) {
            std::swap(held.image.value().at(at.x, at.y), colour);
            held.copies.noteChange(at);
        }
    }
    for (auto& [file, other] : patch.sounds) {
        std::swap(m_sounds.at(file), other);
        m_unsaved.insert(file);
    }
    if (patch.described) {
        std::swap(m_described, patch.described);
        m_isDescribedTouched = true;
        m_unsaved.insert(describedFile);
    }
}

void Art::showSounds(ByName<SoundFile>& sounds) const {
    std::erase_if(sounds,
                  [this](const auto& sound) { return m_sounds.contains(sound.second.origin); });
    for (const auto& [file, bytes] : m_sounds) {
        if (bytes) {
            sounds[io::soundName(file)] = {io::soundTypeOf(file).value(), *bytes, file};
        }
    }
}

std::shared_ptr<const Assets> Art::over(const std::shared_ptr<const Assets>& onDisk,
                                        Problems& unfit) {
    auto assets = std::make_shared<Assets>(*onDisk);
    showSounds(assets->sounds);
    m_derivedFrames.clear();
    for (const auto& [name, sprite] : onDisk->foundInPictures) {
        m_derivedFrames.insert(name);
        m_derivedFrames.insert(sprite.frames.begin(), sprite.frames.end());
    }
    Atlas& atlas = assets->atlas;
    for (auto& [frame, held] : m_held) {
        if (held.isTouched && !held.image) {
            atlas.frames.erase(frame);
        } else if (held.isTouched) {
            atlas.frames[frame] = {.page = static_cast<int>(atlas.pages.size()),
                                   .rect = held.image->rect(),
                                   .sourceSize = held.image->size()};
            atlas.pages.push_back(held.copies.copyOf(*held.image));
        }
    }
    // The project's sprites are checked by themselves, as when they are read from the disk.
    ByName<Frame> builtinFrames = takeBuiltins(atlas.frames);
    ByName<Sprite> builtinSprites = takeBuiltins(atlas.described);
    if (m_isDescribedTouched) {
        atlas.described = *m_described;
        for (const auto& [name, found] : onDisk->foundInPictures) {
            atlas.described[name] = atlas.described[name].filledFrom(found);
        }
    }
    atlas.animations = findAnimations(keysOf(atlas.frames));
    unfit =
        io::dropUnfitSprites(atlas, "sprites", [](const std::string&) { return describedFile; });
    atlas.animations.merge(findAnimations(keysOf(builtinFrames)));
    atlas.frames.merge(builtinFrames);
    atlas.described.merge(builtinSprites);
    return assets;
}

ArtPatch Art::unsaved() const {
    ArtPatch patch{.described = m_unsaved.contains(describedFile) ? m_described : std::nullopt};
    for (const auto& [frame, held] : m_held) {
        if (m_unsaved.contains(held.file)) {
            patch.images[frame] = held.image;
        }
    }
    for (const auto& [file, bytes] : m_sounds) {
        if (m_unsaved.contains(file)) {
            patch.sounds[file] = bytes;
        }
    }
    return patch;
}

std::map<std::string, std::optional<std::string>> Art::unsavedFiles() const {
    std::vector<EditedImage> images;
    for (const auto& [frame, held] : m_held) {
        if (m_unsaved.contains(held.file)) {
            images.push_back({held.file, held.image ? &*held.image : nullptr, bytesOf(held.file)});
        }
    }
    std::map<std::string, std::optional<std::string>> files = filesOfImages(std::move(images));
    for (const auto& [file, bytes] : m_sounds) {
        if (m_unsaved.contains(file)) {
            files[file] = bytes;
        }
    }
    if (m_unsaved.contains(describedFile)) {
        files[describedFile] = withUnknownKeys(m_described.value(), bytesOf(describedFile));
    }
    return files;
}

void Art::markSaved(const QString& projectFolder) {
    m_folder = projectFolder;
    overrule();
    m_unsaved.clear();
}

bool Art::hasConflict() const {
    return std::ranges::any_of(m_unsaved,
                               [this](const std::string& file) { return hasChangedOnDisk(file); });
}

ArtPatch Art::outsideChanges(bool dropsEdits) {
    const auto isDue = [&](const std::string& file) {
        return m_unsaved.contains(file) ? dropsEdits : hasChangedOnDisk(file);
    };
    ArtPatch patch;
    // A file that cannot be read now is listed among the problems, and its last content stays.
    Problems unreadable;
    for (const auto& entry : m_held) {
        if (isDue(entry.second.file)) {
            attempt(unreadable, [&] {
                std::optional<Image> fresh = readImage(entry.second.file);
                patch.images[entry.first] = std::move(fresh);
            });
        }
    }
    for (const auto& entry : m_sounds) {
        if (isDue(entry.first)) {
            attempt(unreadable, [&] { patch.sounds.emplace(entry.first, readSound(entry.first)); });
        }
    }
    if (m_described && isDue(describedFile)) {
        attempt(unreadable, [&] { patch.described = readDescribed(); });
    }
    return patch;
}

void Art::markTaken(const ArtPatch& changes) {
    for (const auto& [frame, unused] : changes.images) {
        m_unsaved.erase(m_held.at(frame).file);
    }
    for (const auto& [file, unused] : changes.sounds) {
        m_unsaved.erase(file);
    }
    if (changes.described) {
        m_unsaved.erase(describedFile);
    }
}

void Art::overrule() {
    Problems unreadable;
    for (const std::string& file : m_unsaved) {
        attempt(unreadable, [&] { remember(file); });
    }
}

} // namespace pr::editor
