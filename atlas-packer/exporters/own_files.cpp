#include "exporters/own_files.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "exporters/page_image.h"
#include "formats/json.h"
#include "model/node.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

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
bool namesOwnPage(const QString& imageStem, const QString& text) {
    const QString name = QFileInfo(imageStem).fileName();
    const QRegularExpression image("(?:" + QRegularExpression::escape(name) + '|' +
                                   QRegularExpression::escape(name.toHtmlEscaped()) +
                                   ")((?:" + hashSuffixPattern + R"()?\.(?:png|webp)))");
    for (const QRegularExpressionMatch& match : image.globalMatch(text)) {
        if (const QString path = imageStem + match.captured(1);
            isPackedPage(path) || !QFile::exists(path)) {
            return true;
        }
    }
    return false;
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
    const std::string file = path.toStdString();
    return isOwnText(path, io::extensionOf(file), io::qt(io::withoutExtension(file)));
}

bool isOwnText(const QString& path, const std::string& extension, const QString& imageStem) {
    if (extension == "atlas" || extension == "xml" || extension == "plist") {
        return namesOwnPage(imageStem, QString::fromUtf8(contentsOf(path)));
    }
    const auto* mark = std::ranges::find(ownMarks, extension, &OwnMark::extension);
    // Git may have changed the line ends.
    return mark != ownMarks.end() && contentsOf(path).replace('\r', "").contains(mark->text);
}

std::string hashSuffix(const std::vector<std::string>& contents) {
    constexpr int hashBytes = 4;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::string& bytes : contents) {
        hash.addData(QByteArrayView(bytes));
    }
    return '.' + hash.result().left(hashBytes).toHex().toStdString();
}

bool isOwnPage(const QString& path, const QString& firstJson) {
    return isPackedPage(path) || listsPage(firstJson, path) ||
           listsPage(io::qt(io::withoutExtension(path.toStdString()) + ".json"), path);
}

} // namespace pr::packer
