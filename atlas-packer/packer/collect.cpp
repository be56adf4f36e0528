#include "packer/collect.h"

#include "desktop/files.h"
#include "desktop/left_out.h"
#include "exporters/formats.h"
#include "exporters/own_files.h"
#include "formats/sprites_json.h"
#include "importers/sheet_file.h"
#include "model/parallel.h"
#include "packer/descriptions.h"
#include "packer/folder_files.h"
#include "packer/maps.h"
#include "packer/patterns.h"
#include "packer/picture_names.h"
#include "packer/sheet_frames.h"

#include <QDir>

#include <atomic>

namespace pr::packer {
namespace {

/// Whether a path that a pattern matches is an input. Notes and the like are passed over, as they
/// are in a folder.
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
        nameFrames(m_pictures, m_sources.images, m_descriptions, m_problems);
        if (!attempt(m_problems, [&] { requireFewImages(); })) {
            m_problems.back().code = ProblemCode::TooManySprites;
            return {};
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
            InputPicture& picture = m_pictures[index];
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

    const PictureFile* cached(InputPicture& picture) const {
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
            InputPicture& picture = m_pictures[index];
            const PictureFile* known = cached(picture);
            const io::FileStamp stamp = picture.file.stamp;
            picture.file = known ? *known : PictureFile::load(picture.path, m_options, m_spool);
            picture.file.stamp = stamp;
            m_options.report("reading", ++done, m_pictures.size());
        });
        for (InputPicture& picture : m_pictures) {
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
        // With their extensions, a.jpg and a.png are two frames. The second is named with its
        // extension here, or it would clash with the first.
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
    std::vector<InputPicture> m_pictures;
    std::vector<Description> m_descriptions;
    /// The scales that the inputs have, each with the file of one such input.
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

} // namespace pr::packer
