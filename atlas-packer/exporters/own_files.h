#pragma once

#include <QString>

/// Tells the files that atlas-packer has written, in this release or an earlier one, from others.
namespace pr::packer {

/// Empty if it cannot be read.
QByteArray contentsOf(const QString& path);

/// One that describes frames, in any format.
bool isOwnText(const QString& path);

/// A page that says so, or one that has lost its mark to an optimiser but is still of the size
/// that its JSON gives it. That has its name, or else is `firstJson`.
bool isOwnPage(const QString& path, const QString& firstJson = {});

} // namespace pr::packer
