#include "disk/folder_storage.h"

#include "desktop/files.h"
#include "desktop/saving.h"

#include <QDir>
#include <QStandardPaths>

namespace pr::store {

QString userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pixel-raiders";
}

QString FolderStorage::pathOf(const std::string& name) const {
    return m_folder + '/' + io::qt(name);
}

bool FolderStorage::has(const std::string& name) const {
    return QFile::exists(pathOf(name));
}

std::string FolderStorage::read(const std::string& name) const {
    return io::readFile(pathOf(name));
}

void FolderStorage::write(const std::string& name, std::string bytes) {
    io::saveFile(pathOf(name), std::move(bytes));
}

void FolderStorage::remove(const std::string& name) {
    QFile::remove(pathOf(name));
}

bool FolderStorage::rename(const std::string& from, const std::string& to) {
    return QFile::rename(pathOf(from), pathOf(to));
}

void FolderStorage::withLock(const std::string& name, const std::function<void(bool)>& work) {
    QDir().mkpath(m_folder);
    const auto lock = io::takeLock(pathOf(name) + ".lock");
    work(lock->isLocked());
}

std::string FolderStorage::placeOf(const std::string& name) const {
    return pathOf(name).toStdString();
}

} // namespace pr::store
