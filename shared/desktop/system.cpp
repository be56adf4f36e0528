#include "desktop/system.h"

#include <QCoreApplication>

namespace pr::io {

QList<QByteArray> startProcess(int argc, char** argv) {
    // Without an application object, Qt would not find a download's plug-ins.
    if (const QString folder = programFolder(); !folder.isEmpty()) {
        QCoreApplication::addLibraryPath(folder + "/plugins");
    }
    return openProcess(argc, argv);
}

} // namespace pr::io
