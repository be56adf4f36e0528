#include "packer/output.h"

#include "desktop/files.h"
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

} // namespace

QStringList Output::save(const io::Guard& guard) const {
    const auto lock = io::lockPlace(QFileInfo(stem).path());
    QStringList removed;
    for (const auto& find : leftovers) {
        removed += find();
    }
    const auto isEarlier = [this](const QString& path) {
        return isOwnText(path) || isOwnPage(path, stem + ".json") || isDepfile(contentsOf(path));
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
    return name.startsWith(io::qt(m_name)) && QFileInfo(path).dir() == QDir(m_folder) &&
           (isOwnText(path) || isOwnPage(path));
}

QStringList Destination::resources() const {
    const QDir folder(pathOf(m_name));
    QStringList paths;
    for (const QString& file : io::listFiles(folder.path())) {
        if (file.endsWith(".tres") && isOwnText(folder.filePath(file))) {
            paths << folder.filePath(file);
        }
    }
    return paths;
}

EarlierLayout Destination::earlierLayout(const Options& options, Problems& warnings) const {
    const Format& format = formatNamed(options.format);
    const QString path = pathOf(m_name + format.extension);
    EarlierLayout layout;
    Problems failure;
    if (!QFile::exists(path)) {
        return layout;
    }
    attempt(failure, [&] {
        layout = format.isRead ? layoutInSheet(path) : layoutInPages(pathOf(m_name), options);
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

std::int64_t Destination::addTo(Output& output, const Atlas& atlas,
                                const std::vector<HeldImage>& mapPages, const Options& options,
                                Problems& warnings) const {
    const Format& format = formatNamed(options.format);
    const io::SheetStyle& style = options.style;
    const std::optional<Atlas> changed =
        style.isPremultiplied ? std::optional(premultiplied(atlas)) : std::nullopt;
    const Export sheet{changed ? *changed : atlas, m_name, style};
    append(warnings, findLosses(sheet, format, pathOf(m_name + format.extension).toStdString()));
    if (!options.isForced) {
        requireOtherAtlasesSpared(sheet);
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
        std::string bytes =
            encodePage(*(isMap ? mapPages : sheet.atlas.pages)[page].whole(), path, options.effort,
                       options.threads, format.isRead || isMap ? "" : layoutNote(atlas, page));
        sheetBytes += std::ssize(bytes);
        images[index] = {.path = path, .fetch = spool.keepBytes(std::move(bytes))};
    });
    std::ranges::move(images, std::back_inserter(output.files));
    QSet<QString> written;
    for (io::NamedFile& text : texts) {
        output.files.push_back({pathOf(text.name), std::move(text.bytes)});
        written << output.files.back().path;
    }
    output.leftovers.emplace_back([*this, written, pageCount, options] {
        QStringList stale =
            *formatNamed(options.format).extension == 0 ? resources() : QStringList();
        stale.removeIf([&](const QString& path) { return written.contains(path); });
        return stale + pagesFrom(pageCount, options);
    });
    return sheetBytes;
}

void Destination::write(const Atlas& atlas, const Options& options, Problems& warnings) const {
    Output output{pathOf(m_name)};
    addTo(output, atlas, {}, options, warnings);
    output.save({{}, options.isForced});
}

void Destination::requireOtherAtlasesSpared(const Export& sheet) const {
    for (std::size_t page = 1; page < sheet.atlas.pages.size(); ++page) {
        if (const auto other = otherAtlasAt(page);
            other && isPackedPage(pathOf(sheet.imageOf(page)))) {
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

QStringList Destination::pagesFrom(std::size_t page, const Options& options) const {
    const std::string extension = formatNamed(options.format).extension;
    for (QStringList files;; ++page) {
        const std::string stale = io::pageName(m_name, page);
        const QString sheet = pathOf(stale + options.style.imageExtension);
        if (!owns(sheet) || otherAtlasAt(page)) {
            return files;
        }
        files << sheet << pathOf(stale + (namesNextPage(extension) ? extension : ".json"));
        if (const QString map =
                pathOf(stale + options.style.mapSuffix + options.style.imageExtension);
            map != sheet && isPackedPage(map)) {
            files << map;
        }
    }
}

} // namespace pr::packer
