#include "packer/output.h"

#include "desktop/files.h"
#include "desktop/outputs.h"
#include "exporters/css.h"
#include "formats/atlas_json.h"
#include "formats/sprites_json.h"
#include "model/parallel.h"

#include <QDir>
#include <QFileInfo>

namespace pr::packer {
namespace {

std::vector<io::NamedFile> describe(const Atlas& atlas, const std::string& name, Format format) {
    switch (format) {
    case Format::JsonHash:
        return io::writeAtlasJson(atlas, name, io::AtlasShape::Hash);
    case Format::JsonArray:
        return io::writeAtlasJson(atlas, name, io::AtlasShape::Array);
    case Format::Phaser:
        return io::writeAtlasJson(atlas, name, io::AtlasShape::Phaser);
    case Format::Css:
        break;
    }
    return {{name + ".html", writePreview(atlas, name)}, {name + ".css", writeCss(atlas, name)}};
}

/// Such as sprites.json, whose name is so near to an atlas's.
bool isProjectData(const QString& path) {
    QFile file(path);
    const QByteArray bytes =
        path.endsWith(".json") && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return bytes.contains("\"format\"") && !bytes.contains("\"meta\"");
}

std::vector<io::OutputFile> imageFiles(const Names& names,
                                       const std::function<Image(std::size_t)>& image,
                                       const QString& folder) {
    std::vector<io::OutputFile> files(names.size());
    forEachIndex(names.size(), 0, [&](std::size_t index) {
        files[index] = {folder + '/' + io::qt(names[index]) + ".png",
                        io::encodePng(image(index), Effort::Default, 1)};
    });
    return files;
}

} // namespace

const Names& formatNames() {
    static const Names names{"json-hash", "json-array", "phaser", "css"};
    return names;
}

Destination::Destination(const QString& stem)
    : m_folder(QFileInfo(stem).path()), m_name(QFileInfo(stem).fileName().toStdString()) {}

QString Destination::pathOf(const std::string& file) const {
    return QDir(m_folder).filePath(io::qt(file));
}

bool Destination::isEarlierSheet(const QString& path) const {
    constexpr int enoughForTheMark = 128;
    QFile file(path);
    return QFileInfo(path).fileName().startsWith(io::qt(m_name)) &&
           QFileInfo(path).dir() == QDir(m_folder) && file.open(QIODevice::ReadOnly) &&
           io::isMarkedAsSheet(file.read(enoughForTheMark).toStdString());
}

std::int64_t Destination::write(const Atlas& atlas, Format format, const Options& options,
                                const QStringList& inputs,
                                const std::vector<io::OutputFile>& more) const {
    // The text comes first, so that its memory is free again when the pages need theirs.
    std::vector<io::NamedFile> texts = describe(atlas, m_name, format);
    const std::size_t pageCount = atlas.pages.size();
    std::vector<io::OutputFile> files(pageCount);
    forEachIndex(pageCount, options.threads, [&](std::size_t page) {
        options.report("compressing", page, pageCount);
        files[page] = {
            pathOf(io::pageName(m_name, page) + ".png"),
            io::markedAsSheet(io::encodePng(*atlas.pages[page], options.effort, options.threads))};
    });
    std::int64_t sheetBytes = 0;
    for (const io::OutputFile& sheet : files) {
        sheetBytes += std::ssize(sheet.bytes);
    }
    files.insert(files.end(), more.begin(), more.end());
    for (io::NamedFile& text : texts) {
        files.push_back({pathOf(text.name), std::move(text.bytes)});
    }

    for (const io::OutputFile& file : files) {
        if (isProjectData(file.path)) {
            throw Error(file.path.toStdString(), "",
                        "this is no atlas, and would be replaced by one; choose another name");
        }
    }
    io::saveOutputs(files, inputs, pagesFrom(pageCount));
    return sheetBytes;
}

QStringList Destination::pagesFrom(std::size_t page) const {
    for (QStringList files;; ++page) {
        const std::string stale = io::pageName(m_name, page);
        const QString sheet = pathOf(stale + ".png");
        // An atlas of its own may happen to be called NAME-1; only a further page names a first
        // one.
        QFile json(pathOf(stale + ".json"));
        const bool isOwnAtlas =
            json.open(QIODevice::ReadOnly) && !json.readAll().contains("\"first_page\"");
        if (!isEarlierSheet(sheet) || isOwnAtlas || QFile::exists(pathOf(stale + ".css"))) {
            return files;
        }
        files << sheet << json.fileName();
    }
}

void unpack(const Atlas& atlas, const std::string& atlasFile, const QString& folder,
            const QStringList& inputs) {
    const Names names = keysOf(atlas.frames);
    Problems problems;
    for (const std::string& name : names) {
        if (!io::staysInside(name)) {
            problems.push_back(
                {atlasFile, "frames." + name, "this name would lead out of the folder"});
        }
    }
    throwIfErrors(problems);
    std::vector<io::OutputFile> files = imageFiles(
        names,
        [&](std::size_t index) {
            Image image = atlas.restore(atlas.frames.at(names[index]));
            image.clearHiddenColour();
            return image;
        },
        folder);
    if (!atlas.described.empty()) {
        files.push_back(
            {QDir(folder).filePath(io::spritesFile), io::writeSpritesFile(atlas.described)});
    }
    io::saveOutputs(files, inputs);
}

void saveImages(const Names& names, const std::function<Image(std::size_t)>& image,
                const QString& folder, const QStringList& inputs) {
    io::saveOutputs(imageFiles(names, image, folder), inputs);
}

} // namespace pr::packer
