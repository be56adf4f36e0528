#pragma once

#include <QStringList>

#include <string>

namespace pr::packer {

/// A rule in Make's syntax, which Ninja and CMake read too: `target` depends on these files.
std::string writeDepfile(const QString& target, const QStringList& files);

} // namespace pr::packer
