#pragma once

#include "model/problem.h"
#include "model/text.h"

#include <QString>

namespace pr::packer {

/// Adds a TexturePacker project to the atlases.json beside it, and its pivots and nine-slices to
/// sprites.json files with the art. Then it packs on trial, and compares that with the old sheets,
/// which it leaves alone. With a `format` of ours, that takes the place of the project's.
/// Returns the lines of its report. A trial that fails is an error in `problems`.
Names migrate(const QString& file, const std::string& format, bool isForced, Problems& problems);

} // namespace pr::packer
