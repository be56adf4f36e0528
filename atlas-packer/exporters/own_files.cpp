#include "exporters/own_files.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "exporters/page_image.h"
#include "formats/json.h"
#include "model/node.h"

#include <QFileInfo>

namespace pr::packer {
namespace {

struct OwnMark {
    const char* extension;
    /// Stands in every such file of ours.
    const char* text;
};

constexpr std::array<OwnMark, 6> ownMarks{
    {{"json", R"("app": "atlas-packer")"},
     {"h", "Written by atlas-packer."},
     {"lua", "Written by atlas-packer."},
     {"tres", "Written by atlas-packer."},
     {"css", "  background-clip: content-box;\n  background-repeat: no-repeat;\n  image-rendering"},
     {"html", "setProperty('--zoom', this.nextSibling.value = this.value)"}}};

/// For the formats that have no place for a mark.
bool namesOwnPage(const QString& path, const QByteArray& text) {
    const QString stem = io::qt(io::withoutExtension(path.toStdString()));
    return std::ranges::any_of(std::array{".png", ".webp"}, [&](const char* extension) {
        const QString name = QFileInfo(stem + extension).fileName();
        return (text.contains(name.toUtf8()) || text.contains(name.toHtmlEscaped().toUtf8())) &&
               (isPackedPage(stem + extension) || !QFile::exists(stem + extension));
    });
}

bool listsPage(const QString& json, const QString& image) {
    if (!QFile::exists(json)) {
        return false;
    }
    bool isListed = false;
    Problems isAnother;
    attempt(isAnother, [&] {
        const Value value = io::parseJson(io::readFile(json), "");
        const Node root(value, "");
        const Size size = io::sizeOfImage(image);
        isListed = std::ranges::any_of(
            root.find("textures") ? root["textures"].items() : std::vector{root["meta"]},
            [&](const Node& page) {
                return io::qt(page["image"].text()) == QFileInfo(image).fileName() &&
                       page["size"].value() == Value(Object{{"w", size.w}, {"h", size.h}});
            });
    });
    return isListed && isOwnText(json);
}

} // namespace

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly)
               ? file.read(std::min(file.size(), qint64{limits::fileBytes}))
               : QByteArray();
}

bool isOwnText(const QString& path) {
    const std::string extension = io::extensionOf(path.toStdString());
    if (extension == "atlas" || extension == "xml" || extension == "plist") {
        return namesOwnPage(path, contentsOf(path));
    }
    const auto* mark = std::ranges::find(ownMarks, extension, &OwnMark::extension);
    // Git may have changed the line ends.
    return mark != ownMarks.end() && contentsOf(path).replace('\r', "").contains(mark->text);
}

bool isOwnPage(const QString& path, const QString& firstJson) {
    return isPackedPage(path) || listsPage(firstJson, path) ||
           listsPage(io::qt(io::withoutExtension(path.toStdString()) + ".json"), path);
}

} // namespace pr::packer
