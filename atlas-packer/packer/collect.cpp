#include "packer/collect.h"

#include "desktop/files.h"
#include "desktop/left_out.h"
#include "exporters/formats.h"
#include "exporters/own_files.h"
#include "exporters/page_image.h"
#include "formats/sprites_json.h"
#include "importers/sheet_file.h"
#include "model/parallel.h"
#include "packer/compose.h"
#include "packer/descriptions.h"
#include "packer/folder_files.h"
#include "packer/maps.h"
#include "packer/patterns.h"

#include <QDir>

#include <atomic>

namespace pr::packer {
namespace {

/// Notes and the like are passed over, as they are in a folder.
bool isWorthMatching(const QString& path) {
    const std::string file = path.toStdString();
    return QFileInfo(path).isDir() || isClipFile(file) ||
           io::contentOf(file) == io::Content::Picture || isDescriptionFile(path) ||
           (hasSheetExtension(file) && isSheetText(file, contentsOf(path).toStdString()));
}

class Collector {
public:
    Collector(const Options& options, Problems& problems,
              const std::function<bool(const QString&)>& passOver, PictureCache* cache)
        : m_options(options), m_problems(problems), m_passOver(passOver), m_cache(cache),
          m_excludes(options.excludes) {}

    void add(const QString& input) {
        if (!isPattern(input)) {
            addPath(input);
            return;
        }
        bool hasMatch = false;
        for (const auto& [path, within] : matchesOf(input)) {
            if (!within.isEmpty()) {
                hasMatch = addFilesIn(path, within) || hasMatch;
            } else if (isWorthMatching(path) && !(m_passOver && m_passOver(path))) {
                addPath(path);
                hasMatch = true;
            }
        }
        if (!hasMatch) {
            throw Error(input.toStdString(), "",
                        "there is no such file or folder: no picture matches this pattern");
        }
    }

    Sources finish() {
        if (!attempt(m_problems, [&] { requireRoomForFiles(); })) {
            m_problems.back().code = ProblemCode::TooManySprites;
            return {};
        }
        readPictures();
        // First the names that the files have, and then those that they give to their frames.
        std::ranges::for_each(m_pictures, std::bind_front(&Collector::takeOwnName, this));
        m_formed = findAnimations(keysOf(m_sources.images));
        std::ranges::for_each(m_pictures, std::bind_front(&Collector::takeOtherNames, this));
        if (!attempt(m_problems, [&] { requireFewImages(); })) {
            m_problems.back().code = ProblemCode::TooManySprites;
            return {};
        }
        for (Description& description : m_descriptions) {
            for (auto& [name, sprite] : description.sprites) {
                resolveFileNames(sprite.frames);
            }
        }
        adoptDescriptions(std::move(m_descriptions), m_sources, m_problems);
        adoptMaps(m_options.style.mapSuffix, m_sources, m_problems);
        adoptScale();
        if (m_options.pivot) {
            addDefaultPivot(*m_options.pivot, m_sources);
        }
        return std::move(m_sources);
    }

private:
    struct Picture {
        QString path;
        std::string name;
        /// An .aseprite file is often only what the images beside it were made from.
        bool givesWay = false;
        bool hasExtension = false;
        PictureFile file;
    };

    void addPath(const QString& input) {
        const QFileInfo info(input);
        if (info.isDir()) {
            addFolder(input);
        } else if (!info.exists()) {
            throw Error(input.toStdString(), "", "there is no such file or folder");
        } else if (m_excludes.match(info.fileName(), info.path())) {
            return;
        } else if (isDescriptionFile(input)) {
            addDescription(input, "", true);
        } else if (hasSheetExtension(input.toStdString())) {
            addSheet(input);
        } else {
            addPicture(input, info.fileName().toStdString());
        }
    }

    void addPixels(std::int64_t pixels, const std::string& origin) {
        if ((m_pixels += pixels) > m_options.mostPixels) {
            throw Error(origin, "",
                        "with this one the images have more than " +
                            theLimitOf(m_options.mostPixels, "pixels"));
        }
    }

    void requireFewImages() const {
        if (m_sources.images.size() > limits::sprites) {
            throw Error(m_sources.images.rbegin()->second.origin, "",
                        "with this one there are " + std::to_string(m_sources.images.size()) +
                            " images, more than " + theLimitOf(limits::sprites, "in an atlas"));
        }
    }

    void requireRoomForFiles() {
        requireFewImages();
        std::vector<std::int64_t> pixels(m_pictures.size());
        forEachIndex(m_pictures.size(), m_options.threads, [&](std::size_t index) {
            Picture& picture = m_pictures[index];
            if (const PictureFile* known = cached(picture)) {
                pixels[index] = known->frames.front().size.area() * std::ssize(known->frames);
            } else if (QFile file(picture.path);
                       file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
                pixels[index] = pixelsInClip(file);
            }
        });
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            addPixels(pixels[index], m_pictures[index].path.toStdString());
        }
    }

    const PictureFile* cached(Picture& picture) const {
        if (!m_cache) {
            return nullptr;
        }
        if (picture.file.stamp == io::FileStamp{}) {
            picture.file.stamp = io::FileStamp::of(picture.path);
        }
        const auto found = m_cache->find(picture.path);
        return found != m_cache->end() && found->second.stamp == picture.file.stamp ? &found->second
                                                                                    : nullptr;
    }

    void readPictures() {
        std::atomic<std::size_t> done = 0;
        forEachIndex(m_pictures.size(), m_options.threads, [&](std::size_t index) {
            Picture& picture = m_pictures[index];
            const PictureFile* known = cached(picture);
            const io::FileStamp stamp = picture.file.stamp;
            picture.file = known ? *known : PictureFile::load(picture.path, m_options, m_spool);
            picture.file.stamp = stamp;
            m_options.report("reading", ++done, m_pictures.size());
        });
        for (Picture& picture : m_pictures) {
            if (m_cache && !picture.file.frames.empty() && !cached(picture)) {
                (*m_cache)[picture.path] = picture.file;
            }
        }
    }

    Source* claim(const std::string& name, const std::string& origin) {
        const auto [entry, isNew] = m_sources.images.try_emplace(name, Source{origin});
        if (!isNew) {
            m_problems.push_back({origin, "",
                                  "would be the frame " + inQuotes(name) + ", and so would " +
                                      entry->second.origin + "; rename one of them"});
        }
        return isNew ? &entry->second : nullptr;
    }

    void addPicture(const QString& path, const std::string& relative) {
        const bool givesWay = isAsepriteFile(relative);
        std::string name = io::toName(io::withoutExtension(relative));
        // With their extensions, a.jpg and a.png are two frames. The second has its own at once.
        const auto twin = m_sources.images.find(name);
        const bool hasExtension = m_options.style.hasExtensions && !givesWay &&
                                  twin != m_sources.images.end() &&
                                  !twin->second.origin.ends_with(io::fileNameOf(relative));
        name = hasExtension ? io::toName(relative) : name;
        if (givesWay || claim(name, path.toStdString())) {
            m_pictures.push_back({path, name, givesWay, hasExtension});
            m_sources.files << path;
        }
    }

    void takeOwnName(Picture& picture) {
        PictureFile& file = picture.file;
        if (picture.givesWay) {
            return;
        }
        append(m_problems, file.problems);
        if (picture.hasExtension) {
            std::ranges::for_each(file.frames, [](Source& frame) { frame.extension.clear(); });
        }
        if (file.frames.size() == 1 && !file.clip.borders) {
            m_sources.images[picture.name] = std::move(file.frames.front());
            file.frames.clear();
        } else {
            m_sources.images.erase(picture.name);
        }
    }

    /// The origin of the image that has one of the names that the picture would give.
    std::optional<std::string> rivalOf(const Picture& picture, const std::string& name) const {
        Names wanted = m_formed.contains(name) ? m_formed.at(name) : Names();
        wanted.push_back(name);
        for (std::size_t index = 0;
             picture.file.frames.size() > 1 && index < picture.file.frames.size(); ++index) {
            wanted.push_back(name + "_" + std::to_string(index));
        }
        for (const std::string& each : wanted) {
            if (const auto rival = m_sources.images.find(each); rival != m_sources.images.end()) {
                return rival->second.origin;
            }
        }
        return std::nullopt;
    }

    void takeOtherNames(Picture& picture) {
        const std::string path = picture.path.toStdString();
        const bool isNinePatch = picture.file.clip.borders.has_value();
        if (picture.file.frames.empty() && !picture.givesWay) {
            return;
        }
        const std::string name = isNinePatch ? io::withoutExtension(picture.name) : picture.name;
        const auto rival = rivalOf(picture, name);
        if (rival && isNinePatch) {
            lendBorders(picture, name, *rival);
            takeFrames(std::move(picture.file), picture.name);
        } else if (rival) {
            m_problems.push_back(
                {path, "",
                 (picture.givesWay ? "this is left out: " : "its frames cannot be taken: ") +
                     *rival + " has a name that it would give; rename or exclude one of them",
                 picture.givesWay ? Severity::Warning : Severity::Error});
        } else {
            if (picture.givesWay) {
                append(m_problems, picture.file.problems);
            }
            m_framesOfFiles[picture.name] = picture.file.frames.size() > 1 ? name + "_0" : name;
            takeFrames(std::move(picture.file), name);
        }
    }

    /// A stored sprites.json may list a frame by its file: "panel.9", or "hero" for a GIF's first.
    void resolveFileNames(Names& frames) const {
        for (std::string& frame : frames) {
            if (!m_sources.images.contains(frame) && m_framesOfFiles.contains(frame)) {
                frame = m_framesOfFiles.at(frame);
            }
        }
    }

    /// Skins often have button.png beside button.9.png: the same picture without the marks.
    /// The second then keeps its file's name.
    void lendBorders(const Picture& picture, const std::string& name, const std::string& rival) {
        const auto twin = m_sources.images.find(name);
        const PictureFile& file = picture.file;
        if (twin != m_sources.images.end() && twin->second.size == file.frames.front().size) {
            m_descriptions.push_back(
                {picture.path.toStdString(),
                 Description::Origin::Picture,
                 {{name, {.borders = file.clip.borders, .padding = file.clip.padding}}}});
        } else {
            m_problems.push_back({picture.path.toStdString(), "",
                                  "only " + inQuotes(picture.name) + " is a nine-slice, since " +
                                      inQuotes(name) + " is " + rival +
                                      "; rename or exclude one of them",
                                  Severity::Warning});
        }
    }

    void takeFrames(PictureFile file, const std::string& name) {
        if (!file.frames.empty()) {
            const std::string path = file.frames.front().origin;
            Sources named = namedFrames(std::move(file), name, m_problems);
            m_sources.images.merge(named.images);
            m_descriptions.push_back(
                {path, Description::Origin::Picture, std::move(named.described)});
        }
    }

    void addDescription(const QString& path, const std::string& prefix, bool isPartlyUsed) {
        m_sources.files << path;
        attempt(m_problems, [&] {
            const std::string file = path.toStdString();
            m_descriptions.push_back(
                {file, Description::Origin::SpritesFile,
                 prefixed(io::readSpritesFile(io::readFile(path), file, m_problems), prefix),
                 isPartlyUsed});
        });
    }

    /// All of them, or those that the glob matches. Says whether there was a picture.
    bool addFilesIn(const QString& folder, const QString& glob) {
        const QDir dir(folder);
        QStringList files = io::listFiles(folder);
        if (!glob.isEmpty()) {
            files = matching(files, glob) + matching(files, io::spritesFile);
            files.removeDuplicates();
        }
        files.removeIf([&](const QString& relative) {
            return m_excludes.match(relative, folder) ||
                   (m_passOver && m_passOver(dir.filePath(relative)));
        });
        dropExportedDocuments(files);
        append(m_problems, findUnlistedFiles(folder, m_excludes));
        append(m_problems, findUnreadFiles(dir, files));
        const std::string prefix = m_options.prefixesFolders ? prefixOfFolder(folder) : "";
        bool hasImages = false;
        for (const QString& relative : files) {
            const QString path = dir.filePath(relative);
            if (relative == io::spritesFile) {
                addDescription(path, prefix, !glob.isEmpty());
            } else if (isClipFile(relative.toStdString()) && !isSvgToPassOver(path)) {
                addPicture(path, prefix + relative.toStdString());
                hasImages = true;
            }
        }
        return hasImages;
    }

    void addFolder(const QString& folder) {
        if (!addFilesIn(folder, {})) {
            throw Error({{.file = folder.toStdString(),
                          .cause = QDir(folder).isReadable() ? "there is no image in this folder"
                                                             : "this folder cannot be read",
                          .code = ProblemCode::NoImages}});
        }
    }

    void addSheet(const QString& path) {
        const std::string file = path.toStdString();
        io::LoadedAtlas loaded = loadAtlas(path, m_problems);
        loaded.growSourcesToFit(m_problems);
        loaded.requireNoFaults();
        for (const auto& [name, frame] : loaded.atlas.frames) {
            addPixels(frame.sourceSize.area(), path.toStdString() + ": " + name);
        }
        m_sources.files += filesOf(loaded);
        const bool wantsMaps = !m_options.style.mapSuffix.empty();
        const auto maps =
            wantsMaps ? mapsBeside(loaded, loaded.mapSuffix, m_problems) : std::nullopt;
        if (!wantsMaps && !loaded.mapSuffix.empty()) {
            m_problems.push_back(
                {file, "",
                 "its normal maps are left out; --maps " + loaded.mapSuffix + " keeps them",
                 Severity::Warning});
        }
        for (const auto& [name, frame] : loaded.atlas.frames) {
            if (Source* source = claim(name, path.toStdString() + ": " + name)) {
                Image image = straightSource(loaded, name);
                if (m_options.key) {
                    image.clearColour(*m_options.key);
                }
                source->replace(std::move(image), m_options.trim);
                if (maps) {
                    source->map = maps->restore(name);
                }
                source->keepIn(m_spool);
                if (loaded.regions.contains(name)) {
                    source->region = loaded.regions.at(name);
                }
                source->extension = loaded.extensions.contains(name) ? loaded.extensions.at(name)
                                                                     : source->extension;
            }
        }
        append(m_problems, findInexactColours(loaded));
        m_descriptions.push_back({file, Description::Origin::Sheet, loaded.atlas.described});
        m_scales[loaded.atlas.scale] = file;
        for (const auto& [key, value] : loaded.sampling) {
            if (m_sources.sampling.try_emplace(key, value).first->second != value) {
                m_problems.push_back(
                    {file, key,
                     inQuotes(value) +
                         " is left out: an earlier input has another, and an atlas has one",
                     Severity::Warning});
            }
        }
    }

    void adoptScale() {
        if (!m_pictures.empty()) {
            m_scales.try_emplace(1, m_pictures.front().path.toStdString());
        }
        for (const auto& [scale, file] : m_scales) {
            if (m_scales.size() == 1) {
                m_sources.scale = scale;
            } else if (scale != 1) {
                m_problems.push_back(
                    {file, "",
                     "its scale of " + decimal(scale) +
                         " is left out: other inputs have another, and an atlas has one",
                     Severity::Warning});
            }
        }
    }

    const Options& m_options;
    Problems& m_problems;
    const std::function<bool(const QString&)>& m_passOver;
    PictureCache* m_cache;
    Excludes m_excludes;
    io::Spool m_spool;
    Sources m_sources;
    std::int64_t m_pixels = 0;
    std::vector<Picture> m_pictures;
    /// The animations that the files' own names form.
    ByName<Names> m_formed;
    ByName<std::string> m_framesOfFiles;
    std::vector<Description> m_descriptions;
    /// With an input that has it.
    std::map<double, std::string> m_scales;
};

} // namespace

Sources collect(const QStringList& inputs, const Options& options, Problems& problems,
                const std::function<bool(const QString&)>& passOver, PictureCache* cache) {
    Collector collector(options, problems, passOver, cache);
    for (const QString& input : inputs) {
        attempt(problems, [&] { collector.add(input); });
    }
    return collector.finish();
}

Image straightSource(const io::LoadedAtlas& loaded, const std::string& frame) {
    Image image = loaded.restore(frame);
    if (loaded.isPremultiplied) {
        unpremultiply(image);
    }
    image.clearHiddenColour();
    return image;
}

Problems findInexactColours(const io::LoadedAtlas& loaded) {
    Problems warnings;
    if (loaded.isPremultiplied && !loaded.sheetFiles.empty()) {
        warnings.push_back({loaded.sheetFiles.front(), "",
                            "its colours are premultiplied, so those of translucent pixels come "
                            "back only roughly",
                            Severity::Warning});
    }
    for (const std::string& image : loaded.imageFiles) {
        if (const Loss loss = lossInPage(io::qt(image)); !loss.isNone()) {
            warnings.push_back(
                {image, "",
                 "it was packed with loss, so its frames come back only roughly, at " + loss.text(),
                 Severity::Warning});
        }
    }
    return warnings;
}

} // namespace pr::packer
