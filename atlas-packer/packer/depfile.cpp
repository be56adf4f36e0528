#include "packer/depfile.h"

#include <QFileInfo>

namespace pr::packer {
namespace {

std::string escaped(const QString& path) {
    QString absolute = QFileInfo(path).absoluteFilePath();
    return absolute.replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$").toStdString();
}

} // namespace

std::string writeDepfile(const QString& target, const QStringList& files) {
    std::string text = escaped(target) + ":";
    for (const QString& file : files) {
        text += " \\\n  " + escaped(file);
    }
    return text + "\n";
}

} // namespace pr::packer
