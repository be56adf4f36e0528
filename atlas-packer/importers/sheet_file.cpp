#include "importers/sheet_file.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "formats/atlas_json.h"
#include "importers/other_kinds.h"
#include "importers/sheet_readers.h"

#include <QDir>

#include <set>

namespace pr::packer {
namespace {

struct SheetFormat {
    const char* extensions;
    /// What such a file holds, and no file of an earlier row does.
    const char* mark;
    /// None for the JSON formats, which packs are read by too.
    std::string (*read)(const SheetText&, io::AtlasBuilder&);
};

constexpr std::array<SheetFormat, 6> sheetFormats{{{"json", "\"frame\"", nullptr},
                                                   {"xml", "<TextureAtlas", readSparrow},
                                                   {"plist", "<key>frames</key>", readCocos},
                                                   {"tsx xml", "<tileset", readTiledXml},
                                                   {"tsj json", "\"tilewidth\"", readTiledJson},
                                                   {"atlas pack txt", "size:", readGdx}}};

bool hasExtensionOf(const SheetFormat& format, const std::string& path) {
    return std::ranges::count(split(format.extensions, ' '), io::extensionOf(path)) > 0;
}

bool hasMarkOf(const SheetFormat& format, std::string_view text) {
    return text.find(format.mark) != std::string_view::npos;
}

/// A file that is damaged, and has lost its mark, goes by its extension.
SheetFormat formatOfSheet(const std::string& path, std::string_view text) {
    if (const std::string other = whatItIs(path, text);
        !other.empty() && !hasMarkOf(sheetFormats.front(), text)) {
        throw Error(path, "", other);
    }
    const SheetFormat* best = &sheetFormats.front();
    int bestRank = 0;
    for (const SheetFormat& format : sheetFormats) {
        if (const int rank =
                (hasMarkOf(format, text) ? 1 : 0) + (hasExtensionOf(format, path) ? 2 : 0);
            rank > bestRank) {
            best = &format;
            bestRank = rank;
        }
    }
    return hasMarkOf(sheetFormats.front(), text) && bestRank < 3 ? sheetFormats.front() : *best;
}

/// Sheets name their image as the exporting machine knew it, and images are renamed afterwards.
class ImageFinder {
public:
    ImageFinder(const QString& folder, Problems& warnings)
        : m_folder(folder), m_warnings(warnings) {}

    std::string find(const std::string& named, const Problem& where) {
        const bool isFirstPage = m_sheetFiles.insert(where.file).second;
        const std::string path = io::withSlashes(named);
        for (const std::string& name : {named, path, io::fileNameOf(path)}) {
            if (QFileInfo(m_folder.filePath(io::qt(name))).isFile()) {
                return name;
            }
        }
        if (const auto beside = inAnyCase(io::fileNameOf(path))) {
            return *beside;
        }
        const std::string stem = io::withoutExtension(io::fileNameOf(where.file));
        for (const char* extension : {".png", ".webp", ".jpg"}) {
            if (const auto twin = isFirstPage ? inAnyCase(stem + extension) : std::nullopt) {
                m_warnings.push_back({where.file, where.place,
                                      (named.empty() ? "no image is named"
                                                     : "there is no image " + inQuotes(named)) +
                                          ", so " + *twin + " is used",
                                      Severity::Warning});
                return *twin;
            }
        }
        throw Error(where.file, where.place,
                    named.empty()
                        ? "no image is named, and there is no " + stem + ".png beside this file"
                        : "its image " + inQuotes(named) +
                              " cannot be read: there is no such file");
    }

private:
    std::optional<std::string> inAnyCase(const std::string& name) const {
        const QFileInfo file(io::asOnDisk(m_folder.filePath(io::qt(name))));
        return file.isFile() ? std::optional(file.fileName().toStdString()) : std::nullopt;
    }

    QDir m_folder;
    Problems& m_warnings;
    std::set<std::string> m_sheetFiles;
};

} // namespace

bool hasSheetExtension(const std::string& path) {
    return std::ranges::any_of(
        sheetFormats, [&](const SheetFormat& format) { return hasExtensionOf(format, path); });
}

bool isSheetText(const std::string& path, std::string_view text) {
    return std::ranges::any_of(sheetFormats, [&](const SheetFormat& format) {
        return hasExtensionOf(format, path) && hasMarkOf(format, text);
    });
}

io::LoadedAtlas readSheet(const std::string& name, const io::AtlasSource& source,
                          Problems& warnings) {
    const SheetFormat format = formatOfSheet(source.pathOf(name), source.bytes(name));
    if (!format.read) {
        return io::readAtlas(name, source, warnings);
    }
    io::AtlasBuilder builder(source, warnings);
    std::set<std::string> seen;
    for (std::string next = name; !next.empty() && seen.insert(next).second;) {
        const SheetText file{source.pathOf(next), source.bytes(next)};
        if (std::ssize(file.bytes) > limits::jsonBytes) {
            throw Error(file.path, "",
                        "is larger than " + theLimitOfBytes(limits::jsonBytes) +
                            " for a sheet's text");
        }
        if (format.read == readGdx && file.bytes.find('\0') != std::string::npos) {
            throw Error(file.path, "",
                        "this is no text in UTF-8; if it is in UTF-16, save it again as UTF-8");
        }
        next = format.read(file, builder);
    }
    io::LoadedAtlas loaded = builder.finish();
    loaded.growSourcesToFit(warnings);
    io::sharePivots(loaded.atlas);
    return loaded;
}

io::LoadedAtlas loadAtlas(const QString& path, Problems& warnings) {
    if (io::isImageFile(path.toStdString())) {
        throw Error(path.toStdString(), "",
                    "this is an image; pass the file that lists its frames");
    }
    const QString name = QFileInfo(path).fileName();
    const QString folder = path.chopped(name.size());
    ImageFinder images(folder, warnings);
    io::AtlasSource source{.prefix = folder.toStdString(),
                           .images = io::anyImageReader(),
                           .findImage = std::bind_front(&ImageFinder::find, &images)};
    source.bytes = [&](const std::string& file) {
        return io::readFile(io::qt(source.pathOf(file)));
    };
    return readSheet(name.toStdString(), source, warnings);
}

QStringList filesOf(const io::LoadedAtlas& loaded) {
    QStringList paths;
    std::ranges::transform(loaded.sheetFiles, std::back_inserter(paths), io::qt);
    std::ranges::transform(loaded.imageFiles, std::back_inserter(paths), io::qt);
    paths.removeDuplicates();
    return paths;
}

} // namespace pr::packer
