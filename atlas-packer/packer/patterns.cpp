#include "packer/patterns.h"

#include "desktop/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pr::packer {
namespace {

/// What stands before the part of the path in which this place lies.
QString folderBefore(const QString& path, qsizetype place) {
    const qsizetype slash = path.lastIndexOf('/', place);
    return slash < 0 ? "." : path.left(std::max<qsizetype>(slash, 1));
}

} // namespace

bool isPattern(const QString& input) {
    return (input.contains('*') || input.contains('?')) && !QFileInfo::exists(input);
}

std::vector<Match> matchesOf(const QString& input) {
    if (!isPattern(input)) {
        return {{input}};
    }
    const qsizetype deep = input.indexOf("**");
    const QString within = deep < 0 ? QString() : input.mid(input.lastIndexOf('/', deep) + 1);
    std::vector<Match> matches;
    for (const QString& path : io::expandWildcards(deep < 0 ? input : folderBefore(input, deep))) {
        if (deep < 0 ? QFileInfo::exists(path) : QFileInfo(path).isDir()) {
            matches.push_back({path, within});
        }
    }
    return matches;
}

QString rootOf(const QString& input) {
    static const QRegularExpression wildcard("[*?]");
    return isPattern(input) ? folderBefore(input, input.indexOf(wildcard)) : input;
}

} // namespace pr::packer
