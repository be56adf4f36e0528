#pragma once

#include <QStringList>

namespace pr::packer {

/// Throws a UsageError that gives our name for each of TexturePacker's flags and formats among
/// these.
void refuseForeignFlags(const QStringList& arguments);

} // namespace pr::packer
