#pragma once

#include <QString>

/// Tells the files that atlas-packer has written, in this release or an earlier one, from others.
namespace pr::packer {

/// Empty if it cannot be read.
QByteArray contentsOf(const QString& path);

/// One that describes frames, in any format.
bool isOwnText(const QString& path);
/// The same, where the file's name does not tell its usual extension, or its image's DIR/NAME.
bool isOwnText(const QString& path, const std::string& extension, const QString& imageStem);

/// What --hash adds to an image's name: a dot and some digits.
std::string hashSuffix(const std::vector<std::string>& contents);
/// For a name or a text that has one.
inline constexpr const char* hashSuffixPattern = R"(\.[0-9a-f]{8})";

/// A page that says so, or one that has lost its mark to an optimiser but is still of the size
/// that its JSON gives it. That has its name, or else is `firstJson`.
bool isOwnPage(const QString& path, const QString& firstJson = {});

} // namespace pr::packer
