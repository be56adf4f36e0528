#include "importers/sheet_file.h"

#include "desktop/files.h"
#include "desktop/image_file.h"

#include <QDir>

namespace pr::io {

LoadedAtlas loadAtlas(const QString& path, Problems& warnings) {
    const QString name = QFileInfo(path).fileName();
    const QString folder = path.chopped(name.size());
    const auto bytes = [&](const std::string& file) {
        return readFile(QDir::isAbsolutePath(qt(file)) ? qt(file) : folder + qt(file));
    };
    return readAtlas(name.toStdString(),
                     {.prefix = folder.toStdString(), .bytes = bytes, .images = anyImageReader()},
                     warnings);
}

QStringList filesOf(const LoadedAtlas& loaded) {
    QStringList paths;
    std::ranges::transform(loaded.sheetFiles, std::back_inserter(paths), qt);
    std::ranges::transform(loaded.imageFiles, std::back_inserter(paths), qt);
    paths.removeDuplicates();
    return paths;
}

} // namespace pr::io
