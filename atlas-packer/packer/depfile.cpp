#include "packer/depfile.h"

#include <QDirIterator>

namespace pr::packer {
namespace {

std::string escaped(const QString& path) {
    QString absolute = QFileInfo(path).absoluteFilePath();
    return absolute.replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$").toStdString();
}

} // namespace

std::string writeDepfile(const QString& target, QStringList files, const QStringList& inputs) {
    for (const QString& input : inputs) {
        files << input;
        for (QDirIterator folders(input, QDir::Dirs | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             folders.hasNext();) {
            files << folders.next();
        }
    }
    files.removeDuplicates();
    std::string text = escaped(target) + ":";
    for (const QString& file : files) {
        text += " \\\n  " + escaped(file);
    }
    return text + "\n";
}

} // namespace pr::packer
