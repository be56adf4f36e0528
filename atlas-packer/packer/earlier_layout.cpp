#include "packer/earlier_layout.h"

#include "codecs/compression.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "exporters/page_image.h"
#include "formats/json.h"
#include "importers/clip.h"
#include "importers/sheet_file.h"

#include <QDir>

namespace pr::packer {

EarlierLayout layoutInSheet(const QString& path, const QString& imageFolder) {
    const QString name = QFileInfo(path).fileName();
    io::AtlasSource source{.prefix = path.chopped(name.size()).toStdString(),
                           .images = io::anyImageReader()};
    source.bytes = [&](const std::string& file) {
        return io::readFile(io::qt(source.pathOf(file)));
    };
    source.findImage = [&](const std::string& image, const Problem& /*where*/) {
        return QDir(imageFolder).absoluteFilePath(io::qt(io::fileNameOf(image))).toStdString();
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

std::string layoutNote(const Atlas& atlas, std::size_t page) {
    constexpr int compressionLevel = 6;
    Object places;
    for (const auto& [name, frame] : atlas.frames) {
        if (frame.page == static_cast<int>(page)) {
            places.emplace_back(name, List{frame.rect, frame.rotated});
        }
    }
    return io::compress(io::writeJson(places), compressionLevel);
}

EarlierLayout layoutInPages(const std::function<QString(std::size_t page)>& imageOf) {
    EarlierLayout layout;
    for (QString path; !(path = imageOf(layout.pages.size())).isEmpty();) {
        const std::string note = noteInPage(path);
        if (note.empty()) {
            break;
        }
        const Value places =
            io::parseJson(io::decompress(note, path.toStdString()), path.toStdString());
        for (const Node& place :
             Node(places, path.toStdString()).members(limits::sprites, "frames")) {
            const std::vector<Node> parts = place.items(2, "parts");
            if (parts.size() == 2) {
                layout.frames.try_emplace(
                    isClipFile(place.key()) ? io::withoutExtension(place.key()) : place.key(),
                    Frame{static_cast<int>(layout.pages.size()), parts[0].rect(), parts[1].flag()});
            }
        }
        layout.pages.push_back(io::sizeOfImage(path));
    }
    return layout;
}

} // namespace pr::packer
