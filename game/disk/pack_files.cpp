#include "disk/pack_files.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "formats/pack_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace pr::store {

std::shared_ptr<const Pack> loadPackFile(const QString& path, Schemas schemas) {
    if (QFileInfo(path).isDir()) {
        throw Error(path.toStdString(), "",
                    "this is a folder, not a pack; make a pack of a project with "
                    "raiders-editor --export");
    }
    io::ImageReader images = io::anyImageReader();
    // A game draws from any page at any moment.
    images.keep = std::identity();
    return loadPack(io::readFile(path), path.toStdString(), images, schemas);
}

QString bundledPackPath() {
    if (const QDir beside(QCoreApplication::applicationDirPath()); beside.exists(standalonePack)) {
        return beside.filePath(standalonePack);
    }
    return io::sharedFile("pixel-raiders.raiders");
}

Names findPackFiles(const Names& recent) {
    QFileInfoList candidates{QFileInfo(bundledPackPath())};
    for (const std::string& path : recent) {
        candidates << QFileInfo(io::qt(path));
    }
    for (const QString& folder :
         {QDir::currentPath(), QStandardPaths::writableLocation(QStandardPaths::DownloadLocation),
          QStandardPaths::writableLocation(QStandardPaths::DesktopLocation)}) {
        candidates << QDir(folder).entryInfoList({QString("*") + io::packExtension}, QDir::Files);
    }
    QFileInfoList packs;
    Names paths;
    for (const QFileInfo& candidate : candidates) {
        if (candidate.isFile() && !packs.contains(candidate)) {
            packs << candidate;
            paths.push_back(candidate.absoluteFilePath().toStdString());
        }
    }
    return paths;
}

} // namespace pr::store
