#include "packer/output.h"

#include "desktop/files.h"
#include "desktop/outputs.h"
#include "exporters/formats.h"
#include "exporters/page_image.h"
#include "formats/atlas_json.h"
#include "formats/sprites_json.h"
#include "importers/sheet_file.h"
#include "model/parallel.h"
#include "packer/collect.h"
#include "packer/compose.h"
#include "packer/earlier_layout.h"
#include "packer/maps.h"

#include <QDir>
#include <QFileInfo>
#include <atomic>

namespace pr::packer {
namespace {

/// Empty if it cannot be read.
QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Such as sprites.json, whose name is so near to an atlas's.
bool isProjectData(const QString& path) {
    const QByteArray bytes = path.endsWith(".json") ? contentsOf(path) : QByteArray();
    return bytes.contains("\"format\"") && !bytes.contains("\"meta\"");
}

/// Such as sprites.h beside sprites.c.
bool isOthersCode(const QString& path) {
    const bool isCode = path.endsWith(".h") || path.endsWith(".lua");
    return isCode && QFile::exists(path) &&
           !contentsOf(path).left(64).contains("Written by atlas-packer");
}

/// A sheet of XML names its next page, whereas a further page of JSON names its first.
bool namesNextPage(const std::string& extension) {
    return extension == ".xml" || extension == ".plist";
}

Atlas premultiplied(Atlas atlas) {
    io::Spool spool;
    for (HeldImage& page : atlas.pages) {
        Image changed = page.copy();
        premultiply(changed);
        page = spool.keep(std::move(changed));
    }
    return atlas;
}

/// Each page is compressed on all threads, so several at once only pay where they are small.
int pagesAtOnce(const Atlas& atlas, int threads) {
    constexpr std::int64_t smallPage = std::int64_t{1024} * 1024;
    return std::ranges::all_of(
               atlas.pages, [](const HeldImage& page) { return page.size().area() <= smallPage; })
               ? threads
               : 1;
}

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

} // namespace

void Output::save(const QStringList& inputs) const {
    for (const io::OutputFile& file : files) {
        if (isProjectData(file.path) || isOthersCode(file.path)) {
            throw Error(file.path.toStdString(), "",
                        "this is no atlas, and would be replaced by one; choose another name");
        }
    }
    io::saveOutputs(files, inputs, removed);
}

Destination::Destination(const QString& stem)
    : m_folder(QFileInfo(stem).path()), m_name(QFileInfo(stem).fileName().toStdString()) {}

QString Destination::pathOf(const std::string& file) const {
    return QDir(m_folder).filePath(io::qt(file));
}

bool Destination::isEarlierSheet(const QString& path) const {
    const QStringView name = QStringView(path).sliced(path.lastIndexOf('/') + 1);
    return name.startsWith(io::qt(m_name)) && QFileInfo(path).dir() == QDir(m_folder) &&
           isPackedPage(path);
}

QStringList Destination::resources() const {
    const QDir folder(pathOf(m_name));
    QStringList paths;
    for (const QString& file : io::listFiles(folder.path())) {
        if (file.endsWith(".tres") && contentsOf(folder.filePath(file)).contains(godotMark)) {
            paths << folder.filePath(file);
        }
    }
    return paths;
}

EarlierLayout Destination::earlierLayout(const Options& options, const ByName<Source>& images,
                                         Problems& warnings) const {
    const Format& format = formatNamed(options.format);
    const QString path = pathOf(m_name + format.extension);
    EarlierLayout layout;
    Problems failure;
    if (!QFile::exists(path)) {
        return layout;
    }
    if (format.places.expression) {
        QByteArray text;
        for (const QString& file : QFileInfo(path).isDir() ? resources() : QStringList{path}) {
            text += contentsOf(file);
        }
        layout =
            layoutInText(QString::fromUtf8(text).remove('\r'), pathOf(m_name), options, images);
    } else {
        attempt(failure, [&] { layout = layoutInSheet(path); });
    }
    if (layout.frames.empty()) {
        warnings.push_back(
            {path.toStdString(), "",
             "its layout cannot be kept: " +
                 (failure.empty() ? "it has none of these frames" : failure.front().text()),
             Severity::Warning});
    }
    return layout;
}

std::int64_t Destination::addTo(Output& output, const Atlas& atlas,
                                const std::vector<HeldImage>& mapPages, const Options& options,
                                Problems& warnings) const {
    const Format& format = formatNamed(options.format);
    const io::SheetStyle& style = options.style;
    const std::optional<Atlas> changed =
        style.isPremultiplied ? std::optional(premultiplied(atlas)) : std::nullopt;
    const Export sheet{changed ? *changed : atlas, m_name, style};
    append(warnings, findLosses(sheet, format, pathOf(m_name + format.extension).toStdString()));
    for (std::size_t page = 1; page < atlas.pages.size(); ++page) {
        if (const auto other = otherAtlasAt(page);
            other && isEarlierSheet(pathOf(sheet.imageOf(page)))) {
            throw Error(
                other->toStdString(), "",
                "page " + std::to_string(page + 1) + " of " + inQuotes(m_name) +
                    " would replace this atlas; give one of them another name, or delete this one");
        }
    }
    // The text comes first, so that its memory is free again when the pages need theirs.
    NamedFiles texts = format.write(sheet);

    const std::size_t pageCount = atlas.pages.size();
    std::vector<io::OutputFile> images(pageCount + mapPages.size());
    io::Spool spool;
    std::atomic<std::int64_t> sheetBytes = 0;
    forEachIndex(images.size(), pagesAtOnce(atlas, options.threads), [&](std::size_t index) {
        options.report("compressing", index, images.size());
        const std::size_t page = index % pageCount;
        const bool isMap = index != page;
        const QString path = pathOf(io::pageName(m_name, page) + (isMap ? style.mapSuffix : "") +
                                    style.imageExtension);
        std::string bytes = encodePage(*(isMap ? mapPages : sheet.atlas.pages)[page].whole(), path,
                                       options.effort, options.threads);
        sheetBytes += std::ssize(bytes);
        images[index] = {.path = path, .fetch = spool.keepBytes(std::move(bytes))};
    });
    std::ranges::move(images, std::back_inserter(output.files));
    const QStringList earlier =
        std::string_view(format.extension).empty() ? resources() : QStringList();
    QSet<QString> stale(earlier.begin(), earlier.end());
    for (io::NamedFile& text : texts) {
        output.files.push_back({pathOf(text.name), std::move(text.bytes)});
        stale.remove(output.files.back().path);
    }
    output.removed += stale.values() + pagesFrom(pageCount, options);
    return sheetBytes;
}

void Destination::write(const Atlas& atlas, const Options& options, Problems& warnings) const {
    Output output;
    addTo(output, atlas, {}, options, warnings);
    output.save({});
}

std::optional<QString> Destination::otherAtlasAt(std::size_t page) const {
    for (const Format& format : allFormats()) {
        const std::string extension = format.extension;
        const QString text = pathOf(io::pageName(m_name, page) + extension);
        const bool isOurs =
            namesNextPage(extension)
                ? page > 0 && contentsOf(pathOf(io::pageName(m_name, page - 1) + extension))
                                  .contains("nextPage")
                : contentsOf(text).contains("\"first_page\"");
        if (QFile::exists(text) && !isOurs) {
            return text;
        }
    }
    return std::nullopt;
}

QStringList Destination::pagesFrom(std::size_t page, const Options& options) const {
    const std::string extension = formatNamed(options.format).extension;
    for (QStringList files;; ++page) {
        const std::string stale = io::pageName(m_name, page);
        const QString sheet = pathOf(stale + options.style.imageExtension);
        if (!isEarlierSheet(sheet) || otherAtlasAt(page)) {
            return files;
        }
        files << sheet << pathOf(stale + (namesNextPage(extension) ? extension : ".json"));
        if (const QString map =
                pathOf(stale + options.style.mapSuffix + options.style.imageExtension);
            map != sheet && isEarlierSheet(map)) {
            files << map;
        }
    }
}

void unpack(const io::LoadedAtlas& loaded, const QString& folder, Problems& warnings) {
    loaded.requireNoFaults();
    const Atlas& atlas = loaded.atlas;
    const Names names = keysOf(atlas.frames);
    Problems problems;
    for (const auto& [name, frame] : atlas.frames) {
        if (!io::staysInside(name)) {
            problems.push_back({loaded.sheetFiles[frame.page], "frames." + name,
                                "this name would lead out of the folder"});
        }
    }
    throwIfErrors(problems);
    std::vector<io::OutputFile> files = imageFiles(
        names, [&](std::size_t index) { return straightSource(loaded, names[index]); }, folder);
    if (const auto maps = mapsBeside(loaded, loaded.mapSuffix, warnings)) {
        Names mapNames = names;
        std::ranges::for_each(mapNames, [&](std::string& name) { name += loaded.mapSuffix; });
        std::ranges::move(
            imageFiles(
                mapNames, [&](std::size_t index) { return maps->restore(names[index]); }, folder),
            std::back_inserter(files));
    }
    if (!atlas.described.empty()) {
        const QString path = QDir(folder).filePath(io::spritesFile);
        ByName<Sprite> described = atlas.described;
        if (isProjectData(path)) {
            described.merge(io::readSpritesFile(io::readFile(path), path.toStdString(), warnings));
        }
        files.push_back({path, io::writeSpritesFile(described)});
    }
    io::saveOutputs(files, filesOf(loaded));
    append(warnings, findInexactColours(loaded));
    if (atlas.scale != 1) {
        warnings.push_back(
            {loaded.sheetFiles.front(), "",
             "its scale of " + decimal(atlas.scale) + " is left out: images have none",
             Severity::Warning});
    }
}

void saveImages(const Names& names, const std::function<Image(std::size_t)>& image,
                const QString& folder, const QStringList& inputs) {
    io::saveOutputs(imageFiles(names, image, folder), inputs);
}

} // namespace pr::packer
