#include "packer/depfile.h"

#include "packer/patterns.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace pr::packer {
namespace {

std::string escaped(const QString& path) {
    QString absolute = QFileInfo(path).absoluteFilePath();
    return absolute.replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$").toStdString();
}

} // namespace

std::string writeDepfile(const QString& target, QStringList files, const QStringList& inputs) {
    for (const QString& input : inputs) {
        files << rootOf(input);
        for (QDirIterator folders(rootOf(input), QDir::Dirs | QDir::NoDotAndDotDot,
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

bool isDepfile(const QByteArray& text) {
    const QByteArrayList lines = text.trimmed().split('\n');
    static const QRegularExpression rule(
        R"(\.(png|webp|json|css|atlas|txt|xml|plist|tres|lua|h): \\$)");
    return rule.match(QString::fromUtf8(lines.front())).hasMatch() &&
           std::all_of(lines.begin() + 1, lines.end(), [](const QByteArray& line) {
               return line.startsWith("  ") && QDir::isAbsolutePath(line.mid(2));
           });
}

} // namespace pr::packer
