#pragma once

#include <QStringList>

#include <string>

namespace pr::packer {

/// A rule in Make's syntax, which Ninja and CMake read too: `target` depends on these files, and
/// on every folder among and under `inputs`. A folder's time changes when a file is added to it, or
/// a link in it is pointed elsewhere.
std::string writeDepfile(const QString& target, QStringList files, const QStringList& inputs);
bool isDepfile(const QByteArray& text);

} // namespace pr::packer
