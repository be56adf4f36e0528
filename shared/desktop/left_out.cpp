#include "desktop/left_out.h"

#include "desktop/files.h"

#include <QFileInfo>

#include <filesystem>
#include <set>

namespace pr::io {
namespace {

namespace fs = std::filesystem;

void findInto(Problems& found, const fs::path& folder, std::set<fs::path>& visited) {
    const auto report = [&](const fs::path& path, const std::string& why) {
        if (hasRoom(found, Severity::Warning)) {
            found.push_back(leftOut(qt(path.generic_string()).toStdString(), why));
        }
    };
    std::error_code error;
    if (!visited.insert(fs::canonical(folder, error)).second || error) {
        return;
    }
    fs::directory_iterator entries(folder, error);
    for (; !error && entries != fs::directory_iterator(); entries.increment(error)) {
        const std::string name = entries->path().filename().string();
        std::error_code unknown;
        const bool isFolder = entries->is_directory(unknown);
        const bool leadsNowhere = entries->is_symlink(unknown) && !entries->exists(unknown);
        if (name.starts_with('.')) {
            continue;
        }
        if (leadsNowhere) {
            report(entries->path(), "it is a link that leads nowhere");
        } else if (!QByteArrayView(name).isValidUtf8()) {
            if (isFolder || contentOf(name) != Content::Other) {
                report(entries->path(), "its name is not in UTF-8; rename it");
            }
        } else if (isFolder) {
            findInto(found, entries->path(), visited);
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        report(folder, error.message());
    }
}

} // namespace

Content contentOf(const std::string& path) {
    static const std::map<Content, QStringList> extensions{
        {Content::Picture,
         QString("png apng gif jpg jpeg bmp tga tif tiff webp avif heic jxl qoi pcx dds ktx exr "
                 "svg svgz psd psb xcf kra ora ase aseprite piskel pxo pyxel")
             .split(' ')},
        {Content::Sound,
         QString("wav ogg oga opus mp3 flac m4a aac wma aif aiff au mid midi mod xm it s3m sfxr")
             .split(' ')},
        {Content::Data, QString("json json5 jsonc yaml yml toml tmx tmj").split(' ')}};
    // Windows hides the ".txt" that its text editor adds.
    const QString extension =
        qt(extensionOf(extensionOf(path) == "txt" ? withoutExtension(path) : path));
    for (const auto& [content, known] : extensions) {
        if (known.contains(extension)) {
            return content;
        }
    }
    return Content::Other;
}

Problems findUnlisted(const QString& folder) {
    Problems found;
    std::set<fs::path> visited;
    findInto(found, QFileInfo(folder).filesystemFilePath(), visited);
    std::ranges::sort(found, {}, &Problem::file);
    return found;
}

Problem leftOut(const std::string& file, const std::string& why) {
    return {file, "", "this is left out: " + why, Severity::Warning};
}

} // namespace pr::io
