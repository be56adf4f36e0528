#include "packer/sources.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "desktop/left_out.h"
#include "formats/atlas_json.h"
#include "formats/sprites_json.h"
#include "importers/sheet_file.h"
#include "model/parallel.h"

#include <QDir>
#include <QFileInfo>

#include <atomic>
#include <set>

namespace pr::packer {
namespace {

/// An SVG in a folder is often only what a PNG beside it was made from, and must not stop the job.
bool isSvgToPassOver(const QString& path, Problems& warnings) {
    if (io::extensionOf(path.toStdString()) != "svg") {
        return false;
    }
    if (QFileInfo::exists(path.chopped(3) + "png")) {
        return true;
    }
    Problems failure;
    if (!attempt(failure, [&] { io::loadImage(path); })) {
        warnings.push_back(io::leftOut(path.toStdString(), failure.front().cause));
    }
    return !failure.empty();
}

/// Pictures in a format that is not read, unless they have been exported beside themselves, as
/// hero.psd is to hero.png or hero_0.png; and descriptions that are not where they are looked for.
Problems findUnreadFiles(const QDir& folder, const QStringList& files) {
    Names images;
    QStringList others;
    for (const QString& file : files) {
        if (io::isImageFile(file.toStdString())) {
            images.push_back(io::withoutExtension(file.toStdString()));
        } else if (file != io::spritesFile) {
            others << file;
        }
    }
    std::set<std::string> exported;
    if (!others.isEmpty()) {
        const Names animations = keysOf(findAnimations(images));
        exported.insert(images.begin(), images.end());
        exported.insert(animations.begin(), animations.end());
    }
    Problems warnings;
    for (const QString& file : others) {
        const std::string path = folder.filePath(file).toStdString();
        if (QFileInfo(file).fileName().startsWith(io::spritesFile, Qt::CaseInsensitive) &&
            io::contentOf(path) == io::Content::Data) {
            warnings.push_back(io::leftOut(
                path, "only sprites.json at the top of the folder is read, under that very name"));
        } else if (io::contentOf(path) == io::Content::Picture &&
                   !exported.contains(io::withoutExtension(file.toStdString())) &&
                   hasRoom(warnings, Severity::Warning)) {
            warnings.push_back(io::leftOut(path, "its format is not read; export it as a PNG"));
        }
    }
    return warnings;
}

class Collector {
public:
    Collector(const Options& options, Problems& problems,
              const std::function<bool(const QString&)>& passOver)
        : m_options(options), m_problems(problems), m_passOver(passOver) {}

    void add(const QString& input) {
        const QFileInfo info(input);
        if (info.isDir()) {
            addFolder(input);
        } else if (!info.exists()) {
            throw Error(input.toStdString(), "", "there is no such file or folder");
        } else if (io::extensionOf(input.toStdString()) == "json") {
            addAtlas(input);
        } else {
            addFile(input, info.fileName().toStdString());
        }
    }

    Sources finish() {
        if (!attempt(m_problems, [&] { requireRoomForFiles(); })) {
            m_problems.back().code = ProblemCode::TooManySprites;
            return {};
        }
        std::vector<Problems> failures(m_unread.size());
        std::atomic<std::size_t> done = 0;
        forEachIndex(m_unread.size(), m_options.threads, [&](std::size_t index) {
            Source& source = m_unread[index].second->second;
            attempt(failures[index], [&] {
                source =
                    Source::of(io::loadImage(m_unread[index].first), source.origin, m_options.trim);
            });
            m_options.report("reading", ++done, m_unread.size());
        });
        for (std::size_t index = 0; index < failures.size(); ++index) {
            if (!failures[index].empty()) {
                append(m_problems, failures[index]);
                m_sources.images.erase(m_unread[index].second);
            }
        }
        if (!m_descriptions.empty()) {
            adoptDescriptions();
        }
        return std::move(m_sources);
    }

private:
    using Entry = ByName<Source>::iterator;

    void addPixels(std::int64_t pixels, const std::string& origin) {
        if ((m_pixels += pixels) > m_options.mostPixels) {
            throw Error(origin, "",
                        "with this one the images have more than " +
                            theLimitOf(m_options.mostPixels, "pixels"));
        }
    }

    void requireRoomForFiles() {
        if (m_sources.images.size() > limits::sprites) {
            throw Error(m_sources.images.rbegin()->second.origin, "",
                        "with this one there are " + std::to_string(m_sources.images.size()) +
                            " images, more than " + theLimitOf(limits::sprites, "in an atlas"));
        }
        std::vector<std::int64_t> pixels(m_unread.size());
        forEachIndex(m_unread.size(), m_options.threads, [&](std::size_t index) {
            QFile file(m_unread[index].first);
            pixels[index] = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)
                                ? io::pixelsIn(file, file.fileName().toStdString())
                                : 0;
        });
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            addPixels(pixels[index], m_unread[index].second->second.origin);
        }
    }

    std::optional<Entry> claim(const std::string& name, const std::string& origin) {
        const auto [entry, isNew] = m_sources.images.try_emplace(name, Source{origin});
        if (isNew) {
            return entry;
        }
        m_problems.push_back({origin, "",
                              "would be the frame " + inQuotes(name) + ", and so would " +
                                  entry->second.origin + "; rename one of them"});
        return std::nullopt;
    }

    void addFile(const QString& path, const std::string& relative) {
        if (const auto entry =
                claim(io::toName(io::withoutExtension(relative)), path.toStdString())) {
            m_unread.emplace_back(path, *entry);
            m_sources.files << path;
        }
    }

    void addFolder(const QString& folder) {
        const QDir dir(folder);
        bool hasImages = false;
        const QStringList files = io::listFiles(folder);
        append(m_problems, io::findUnlisted(folder));
        append(m_problems, findUnreadFiles(dir, files));
        for (const QString& relative : files) {
            const QString path = dir.filePath(relative);
            if (relative == io::spritesFile) {
                m_sources.files << path;
                attempt(m_problems, [&] {
                    const std::string file = path.toStdString();
                    m_descriptions.emplace_back(
                        file, io::readSpritesFile(io::readFile(path), file, m_problems));
                });
            } else if (io::isImageFile(relative.toStdString()) &&
                       !(m_passOver && m_passOver(path)) && !isSvgToPassOver(path, m_problems)) {
                addFile(path, relative.toStdString());
                hasImages = true;
            }
        }
        if (!hasImages) {
            throw Error({{.file = folder.toStdString(),
                          .cause = dir.isReadable() ? "there is no image in this folder"
                                                    : "this folder cannot be read",
                          .code = ProblemCode::NoImages}});
        }
    }

    void addAtlas(const QString& path) {
        const io::LoadedAtlas loaded = io::loadAtlas(path, m_problems);
        loaded.requireNoFaults();
        for (const auto& [name, frame] : loaded.atlas.frames) {
            addPixels(frame.sourceSize.area(), path.toStdString() + ": " + name);
        }
        m_sources.files += io::filesOf(loaded);
        for (const auto& [name, frame] : loaded.atlas.frames) {
            const std::string origin = path.toStdString() + ": " + name;
            if (const auto entry = claim(name, origin)) {
                (*entry)->second = Source::of(loaded.atlas.restore(frame), origin, m_options.trim);
            }
        }
        m_descriptions.emplace_back(path.toStdString(), loaded.atlas.described);
    }

    /// Keeps the descriptions that fit the images, so that whoever reads them can rely on it.
    void adoptDescriptions() {
        ByName<std::string> describedBy;
        for (const auto& [file, sprites] : m_descriptions) {
            for (const auto& [name, sprite] : sprites) {
                if (const auto [other, isNew] = describedBy.try_emplace(name, file); isNew) {
                    m_sources.described[name] = sprite;
                } else {
                    m_problems.push_back(
                        {file, "sprites." + name, other->second + " describes this name too"});
                }
            }
        }
        Atlas outline = m_sources.outline();
        append(m_problems, io::dropUnfitSprites(outline, "sprites", [&](const std::string& name) {
                   return describedBy[name];
               }));
        m_sources.described = std::move(outline.described);
    }

    const Options& m_options;
    Problems& m_problems;
    const std::function<bool(const QString&)>& m_passOver;
    Sources m_sources;
    std::int64_t m_pixels = 0;
    std::vector<std::pair<QString, Entry>> m_unread;
    std::vector<std::pair<std::string, ByName<Sprite>>> m_descriptions;
};

} // namespace

Source Source::of(Image image, std::string origin, bool trim) {
    Source source{.origin = std::move(origin), .size = image.size()};
    Rect kept = trim ? image.opaqueBounds() : image.rect();
    if (kept.empty()) {
        kept = {0, 0, 1, 1};
    }
    source.offset = kept.corner();
    source.picture = kept == image.rect() ? std::move(image) : image.cropped(kept);
    source.picture.clearHiddenColour();
    return source;
}

Image Source::restored() const {
    Image image(size);
    image.paste(picture, offset);
    return image;
}

Atlas Sources::outline() const {
    Atlas atlas{.animations = findAnimations(keysOf(images)), .described = described};
    for (const auto& [name, source] : images) {
        atlas.frames.emplace_hint(atlas.frames.end(), name,
                                  Frame{.rect = source.picture.rect(),
                                        .offset = source.offset,
                                        .sourceSize = source.size});
    }
    return atlas;
}

Sources collect(const QStringList& inputs, const Options& options, Problems& problems,
                const std::function<bool(const QString&)>& passOver) {
    Collector collector(options, problems, passOver);
    for (const QString& input : inputs) {
        attempt(problems, [&] { collector.add(input); });
    }
    return collector.finish();
}

} // namespace pr::packer
