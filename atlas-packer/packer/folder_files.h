#pragma once

#include "model/problem.h"
#include "model/text.h"

#include <QRegularExpression>
#include <QStringList>

class QDir;

namespace pr::packer {

/// Globs that match a file's or a folder's name, or several of them in a row, in any letter case.
/// `*` stays within a name, and `**` does not.
class Excludes {
public:
    explicit Excludes(const Names& globs);

    /// Within `folder`, with whose own path a glob may also start.
    bool match(const QString& relative, const QString& folder = {}) const;

private:
    QList<QRegularExpression> m_globs;
};

/// "ui/" for art/ui.
std::string prefixOfFolder(const QString& folder);

/// Those of the relative paths that the glob matches from start to end.
QStringList matching(const QStringList& files, const QString& glob);

/// Whether it is a sprites.json or a NAME.sprites.json, and not an atlas of that name.
bool isDescriptionFile(const QString& path);

/// Whether it is part of an atlas that atlas-packer wrote into a folder of art: a page, with a
/// warning, or the JSON of an atlas named "sprites".
bool isSheetToPassOver(const QString& path, Problems& warnings);

/// An SVG in a folder is often only what a PNG beside it was made from.
bool isSvgToPassOver(const QString& path);

/// Takes out each hero.psd that has been exported beside itself, to hero.png or hero_0.png.
void dropExportedDocuments(QStringList& files);

/// For what the folder has and cannot list. It is an error if that is a picture, or may hold some.
Problems findUnlistedFiles(const QString& folder, const Excludes& excludes);

/// For those of a folder's files that look like content and are not read: an error for a picture in
/// another format, and a warning for a sheet, or a description that is not where it is looked for.
Problems findUnreadFiles(const QDir& folder, const QStringList& files);

} // namespace pr::packer
