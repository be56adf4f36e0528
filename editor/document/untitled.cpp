#include "document/untitled.h"

#include "desktop/saving.h"
#include "export/project_folder.h"

#include <QDateTime>
#include <QDirIterator>
#include <QUuid>

namespace pr::editor {
namespace {

constexpr const char* inventoryFile = ".made";

/// Hidden files count too.
std::string inventoryOf(const QString& folder) {
    QStringList lines;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::System,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QFileInfo file = files.nextFileInfo(); file.fileName() != inventoryFile) {
            lines << QString::number(file.size()) + ' ' +
                         QString::number(file.lastModified().toMSecsSinceEpoch()) +
                         file.filePath().mid(folder.size());
        }
    }
    lines.sort();
    return lines.join('\n').toStdString();
}

} // namespace

QString UntitledFolders::create(const io::FileSet& files) const {
    QString folder = m_root + QUuid::createUuid().toString(QUuid::Id128);
    createProjectFolder(folder, files);
    io::saveFile(folder + '/' + inventoryFile, inventoryOf(folder));
    return folder;
}

bool UntitledFolders::dropIfUntouched(const QString& folder) const {
    if (!contains(folder) || !QFileInfo::exists(folder)) {
        return false;
    }
    std::string asMade;
    Problems keptThen;
    attempt(keptThen, [&] { asMade = io::readFile(folder + '/' + inventoryFile); });
    return asMade != inventoryOf(folder) || !QDir(folder).removeRecursively();
}

} // namespace pr::editor
