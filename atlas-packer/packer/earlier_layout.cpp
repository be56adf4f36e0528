#include "packer/earlier_layout.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "exporters/page_image.h"
#include "importers/sheet_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace pr::packer {

EarlierLayout layoutInSheet(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    io::AtlasSource source{.prefix = path.chopped(name.size()).toStdString(),
                           .images = io::anyImageReader()};
    source.bytes = [&](const std::string& file) {
        return io::readFile(io::qt(source.pathOf(file)));
    };
    source.images.decode = [](std::string_view /*bytes*/, const std::string& /*file*/) {
        return Image();
    };
    Problems ignored;
    io::LoadedAtlas loaded = readSheet(name.toStdString(), source, ignored);
    EarlierLayout layout{std::move(loaded.atlas.frames)};
    for (const std::string& image : loaded.imageFiles) {
        layout.pages.push_back(io::sizeOfImage(io::qt(image)));
    }
    return layout;
}

EarlierLayout layoutInText(const QString& text, const QString& stem, const Options& options,
                           const ByName<Source>& images) {
    const PlacePattern& pattern = formatNamed(options.format).places;
    const std::string name = QFileInfo(stem).fileName().toStdString();
    EarlierLayout layout;
    QStringList pageFiles;
    for (QString path;
         isPackedPage(path = io::qt(io::pageName(stem.toStdString(), pageFiles.size()) +
                                    options.style.imageExtension));) {
        pageFiles << QFileInfo(path).fileName();
        layout.pages.push_back(io::sizeOfImage(path));
    }
    std::map<std::string, Frame> byKey;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern.expression).globalMatch(text)) {
        const auto number = [&](const char* group) {
            return std::min(match.captured(group).toInt(), limits::imageSide);
        };
        const auto page =
            match.hasCaptured("image")
                ? pageFiles.indexOf(QUrl::fromPercentEncoding(match.captured("image").toUtf8()))
            : match.hasCaptured("page") ? number("page")
                                        : number("pageFromOne") - 1;
        if (page >= 0 && page < pageFiles.size()) {
            byKey[match.captured("key").toStdString()] = {
                static_cast<int>(page),
                {number("x"), number("y"), number("w"), number("h")},
                match.hasCaptured("rotated")};
        }
    }
    for (const auto& [frame, source] : images) {
        for (const std::string& listed : {frame, frame + source.extension}) {
            if (const auto found = byKey.find(pattern.keyOf(name, listed)); found != byKey.end()) {
                layout.frames.emplace(frame, found->second);
            }
        }
    }
    return layout;
}

} // namespace pr::packer
