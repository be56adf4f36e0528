#include "packer/output.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "exporters/formats.h"
#include "exporters/own_files.h"
#include "exporters/page_image.h"
#include "formats/atlas_json.h"
#include "model/parallel.h"
#include "packer/compose.h"
#include "packer/depfile.h"
#include "packer/earlier_layout.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <atomic>

namespace pr::packer {
namespace {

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

/// The Godot resources that earlier runs wrote.
QStringList resourcesIn(const QDir& folder) {
    QStringList paths;
    for (const QString& file : io::listFiles(folder.path())) {
        if (file.endsWith(".tres") && isOwnText(folder.filePath(file))) {
            paths << folder.filePath(file);
        }
    }
    return paths;
}

std::string usualExtension(const Format& format) {
    return io::extensionOf(std::string("a") + format.extension);
}

} // namespace

QStringList Output::changes() const {
    QStringList paths;
    for (const io::OutputFile& file : files) {
        if (file.fetch ? !io::isAlreadySaved(file)
                       : contentsOf(file.path).replace("\r\n", "\n").toStdString() != file.bytes) {
            paths << file.path;
        }
    }
    for (const auto& find : leftovers) {
        paths += find();
    }
    return paths;
}

QStringList Output::save(const io::Guard& guard) const {
    const auto lock = io::lockPlace(QFileInfo(stem).path());
    QStringList removed;
    for (const auto& find : leftovers) {
        removed += find();
    }
    const auto isEarlier = [this](const QString& path) {
        const auto text = earlierTexts.find(path);
        return (text != earlierTexts.end() && text->second()) || isOwnText(path) ||
               isOwnPage(path, stem + ".json") || isDepfile(contentsOf(path));
    };
    io::saveOutputs(files, {"the atlas", isEarlier}, guard, removed);
    return removed;
}

Destination::Destination(const QString& stem)
    : m_folder(QFileInfo(stem).path()), m_name(QFileInfo(stem).fileName().toStdString()) {}

QString Destination::pathOf(const std::string& file) const {
    return QDir(m_folder).filePath(io::qt(file));
}

bool Destination::owns(const QString& path) const {
    const QStringView name = QStringView(path).sliced(path.lastIndexOf('/') + 1);
    return name.startsWith(io::qt(m_name).section('{', 0, 0)) &&
           QFileInfo(path).dir() == QDir(m_folder) && (isOwnText(path) || isOwnPage(path));
}

EarlierLayout Destination::earlierLayout(const Options& options, Problems& warnings) const {
    const std::vector<Listing> listings = listingsOf(pathOf(m_name), options);
    const auto readable =
        std::ranges::find_if(listings, [](const Listing& each) { return each.format->isRead; });
    const QString path = (readable == listings.end() ? listings.front() : *readable).fileOf(0);
    EarlierLayout layout;
    Problems failure;
    if (!QFile::exists(path)) {
        return layout;
    }
    attempt(failure, [&] {
        layout =
            readable != listings.end()
                ? layoutInSheet(path, m_folder)
                : layoutInPages([&](std::size_t page) { return imagesOf(page, options).value(0); });
    });
    if (layout.frames.empty()) {
        warnings.push_back({path.toStdString(), "",
                            "its layout cannot be kept: " +
                                (failure.empty() ? "it does not say where its frames lie"
                                                 : failure.front().text()),
                            Severity::Warning});
    }
    return layout;
}

std::vector<io::OutputFile> Destination::imageFiles(const Atlas& atlas,
                                                    const std::vector<HeldImage>& mapPages,
                                                    const std::vector<LossyPage>& lossy,
                                                    const Options& options, Names& stems,
                                                    std::int64_t& bytes) const {
    const io::SheetStyle& style = options.style;
    const bool isRead = std::ranges::any_of(options.formats(), &Format::isRead, formatNamed);
    const std::size_t pageCount = atlas.pages.size();
    std::vector<io::OutputFile> images(pageCount + mapPages.size());
    const auto pathAt = [&](std::size_t index) {
        return pathOf(stems[index % pageCount] + (index < pageCount ? "" : style.mapSuffix) +
                      style.imageExtension);
    };
    io::Spool spool;
    std::atomic<std::int64_t> sheetBytes = 0;
    forEachIndex(images.size(), pagesAtOnce(atlas, options.threads), [&](std::size_t index) {
        options.report("compressing", index, images.size());
        const std::size_t page = index % pageCount;
        const bool isMap = index != page;
        const QString path = pathAt(index);
        std::string encoded =
            encodePage(*(isMap ? mapPages : atlas.pages)[page].whole(), path, options.effort,
                       options.threads, isRead || isMap ? "" : layoutNote(atlas, page),
                       isMap || lossy.empty() ? LossyPage() : lossy[page]);
        sheetBytes += std::ssize(encoded);
        images[index].fetch = spool.keepBytes(std::move(encoded));
    });
    // A map's name is its page's with a suffix, so the two share one hash.
    for (std::size_t page = 0; page < pageCount && options.hasHashes; ++page) {
        stems[page] += hashSuffix(
            {images[page].fetch(), mapPages.empty() ? "" : images[pageCount + page].fetch()});
    }
    for (std::size_t index = 0; index < images.size(); ++index) {
        images[index].path = pathAt(index);
    }
    bytes = sheetBytes;
    return images;
}

void Destination::addTexts(Output& output, const Listing& listing, NamedFiles texts) const {
    const Format& format = *listing.format;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        // Pages are listed from the last to the first.
        const std::size_t page = texts.size() - 1 - index;
        const bool isListing = !listing.extension.empty() && (page == 0 || format.hasFilePerPage());
        const QString path = isListing ? listing.fileOf(page)
                                       : QDir(listing.folder).filePath(io::qt(texts[index].name));
        if (isListing) {
            output.earlierTexts[path] = [path, extension = usualExtension(format),
                                         image = pathOf(io::pageName(m_name, page))] {
                return isOwnText(path, extension, image);
            };
        }
        output.files.push_back({path, std::move(texts[index].bytes)});
    }
    if (output.mainFile.isEmpty() && !texts.empty()) {
        output.mainFile = output.files.back().path;
    }
}

std::int64_t Destination::addTo(Output& output, const Atlas& atlas,
                                const std::vector<HeldImage>& mapPages, const Options& options,
                                Problems& warnings, const std::vector<LossyPage>& lossy) const {
    const std::optional<Atlas> changed =
        options.style.isPremultiplied ? std::optional(premultiplied(atlas)) : std::nullopt;
    const Atlas& stored = changed ? *changed : atlas;
    const std::size_t pageCount = atlas.pages.size();
    if (!options.isForced) {
        requireOtherAtlasesSpared(pageCount, options);
    }
    Names stems;
    for (std::size_t page = 0; page < pageCount; ++page) {
        stems.push_back(io::pageName(m_name, page));
    }
    const std::vector<Listing> listings = listingsOf(pathOf(m_name), options);
    std::vector<NamedFiles> texts;
    const auto writeTexts = [&] {
        for (const Listing& listing : listings) {
            Export sheet{stored, listing.name, options.style};
            for (const std::string& stem : stems) {
                sheet.style.imageStems.push_back(options.imagePath + stem);
            }
            append(warnings, findLosses(sheet, *listing.format, listing.fileOf(0).toStdString()));
            texts.push_back(listing.format->write(sheet));
        }
    };
    // The text comes first if it can, so that its memory is free again when the pages need theirs.
    if (!options.hasHashes) {
        writeTexts();
    }
    std::int64_t sheetBytes = 0;
    const std::size_t first = output.files.size();
    std::ranges::move(imageFiles(stored, mapPages, lossy, options, stems, sheetBytes),
                      std::back_inserter(output.files));
    if (options.hasHashes) {
        writeTexts();
    } else if (output.mainFile.isEmpty() && pageCount > 0) {
        output.mainFile = output.files[first].path;
    }
    for (std::size_t index = 0; index < listings.size(); ++index) {
        addTexts(output, listings[index], std::move(texts[index]));
    }
    QSet<QString> written;
    for (const io::OutputFile& file : std::span(output.files).subspan(first)) {
        written << file.path;
    }
    output.leftovers.emplace_back(
        [*this, written, pageCount, options] { return staleFiles(written, pageCount, options); });
    std::vector<Size> sizes;
    std::ranges::transform(atlas.pages, std::back_inserter(sizes), &HeldImage::size);
    output.leftovers.emplace_back(
        [*this, written, sizes, options] { return outdatedTwins(written, sizes, options); });
    return sheetBytes;
}

void Destination::write(const Atlas& atlas, const Options& options, Problems& warnings,
                        const std::vector<LossyPage>& lossy) const {
    Output output{pathOf(m_name)};
    addTo(output, atlas, {}, options, warnings, lossy);
    output.save({{}, options.isForced});
}

void Destination::requireOtherAtlasesSpared(std::size_t pageCount, const Options& options) const {
    for (std::size_t page = 1; page < pageCount; ++page) {
        if (const auto other = otherAtlasAt(page);
            other && std::ranges::any_of(imagesOf(page, options), isPackedPage)) {
            throw Error({{.file = other->toStdString(),
                          .cause = "page " + std::to_string(page + 1) + " of " + inQuotes(m_name) +
                                   " would replace this atlas; give one of them another name",
                          .code = ProblemCode::NeedsForce}});
        }
    }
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

QStringList Destination::imagesOf(std::size_t page, const Options& options) const {
    const io::SheetStyle& style = options.style;
    const std::string name = io::pageName(m_name, page);
    const QRegularExpression hashed('^' + QRegularExpression::escape(io::qt(name)) +
                                    hashSuffixPattern + R"([^./]*\.(png|webp)$)");
    QStringList images;
    if (const QString plain = pathOf(name + style.imageExtension); owns(plain)) {
        images << plain;
    }
    for (const QString& file : QDir(m_folder).entryList(QDir::Files, QDir::Name).filter(hashed)) {
        if (const QString path = QDir(m_folder).filePath(file);
            isOwnPage(path, pathOf(name + ".json"))) {
            images << path;
        }
    }
    if (const QString map = pathOf(name + style.mapSuffix + style.imageExtension);
        !style.mapSuffix.empty() && !images.isEmpty() && isPackedPage(map)) {
        images << map;
    }
    return images;
}

bool Destination::isStillNeeded(const QString& image, const QSet<QString>& written) const {
    const QString name = QFileInfo(image).fileName();
    const QDir folder(m_folder);
    return std::ranges::any_of(folder.entryList(QDir::AllEntries), [&](const QString& file) {
        const QString path = folder.filePath(file);
        // An atlas named s.20260101 only looks like a page of s.
        const bool isItsGodotFolder = file == QFileInfo(name).completeBaseName() &&
                                      QFileInfo(path).isDir() && file != io::qt(m_name);
        return isItsGodotFolder || (file.startsWith(io::qt(m_name)) && !written.contains(path) &&
                                    isOwnText(path) && contentsOf(path).contains(name.toUtf8()));
    });
}

QStringList Destination::outdatedTwins(const QSet<QString>& written, const std::vector<Size>& pages,
                                       const Options& options) const {
    QStringList twins;
    for (std::size_t page = 0; page < pages.size(); ++page) {
        const QString twin = pathOf(io::pageName(m_name, page) +
                                    (options.style.imageExtension == ".png" ? ".webp" : ".png"));
        if (isPackedPage(twin) && io::sizeOfImage(twin) != pages[page] &&
            !isStillNeeded(twin, written)) {
            twins << twin;
        }
    }
    return twins;
}

QStringList Destination::staleFiles(const QSet<QString>& written, std::size_t pageCount,
                                    const Options& options) const {
    const std::vector<Listing> listings = listingsOf(pathOf(m_name), options);
    QStringList stale;
    for (const Listing& listing : listings) {
        stale += *listing.format->extension == 0 ? resourcesIn(listing.fileOf(0)) : QStringList();
    }
    for (std::size_t page = pageCount;; ++page) {
        const QStringList images = imagesOf(page, options);
        if (images.isEmpty() || otherAtlasAt(page)) {
            break;
        }
        const std::string name = io::pageName(m_name, page);
        stale += images;
        stale << pathOf(name + ".json");
        for (const Listing& listing : listings) {
            if (isOwnText(listing.fileOf(page), usualExtension(*listing.format), pathOf(name))) {
                stale << listing.fileOf(page);
            }
        }
    }
    const QSet<QString> settled = written + QSet<QString>(stale.begin(), stale.end());
    for (std::size_t page = 0; page < pageCount; ++page) {
        for (const QString& image : imagesOf(page, options)) {
            if (!written.contains(image) && !isStillNeeded(image, settled)) {
                stale << image;
            }
        }
    }
    stale.removeIf(
        [&](const QString& path) { return written.contains(path) || !QFile::exists(path); });
    stale.removeDuplicates();
    return stale;
}

} // namespace pr::packer
