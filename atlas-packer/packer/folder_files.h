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

/// Whether it is part of an atlas that atlas-packer wrote into a folder of art: a page, with a
/// warning, or the JSON of an atlas named "sprites".
bool isSheetToPassOver(const QString& path, Problems& warnings);

/// An SVG in a folder is often only what a PNG beside it was made from, and must not stop the job.
bool isSvgToPassOver(const QString& path, Problems& warnings);

/// Warnings for those of a folder's files that look like content and are not read: pictures in
/// other formats, sheets, and descriptions that are not where they are looked for.
Problems findUnreadFiles(const QDir& folder, const QStringList& files);

} // namespace pr::packer
