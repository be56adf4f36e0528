#pragma once

#include "model/problem.h"

#include <QString>

namespace pr::packer {

/// Where an atlas's files lie.
struct SheetPlace {
    /// It may hold {n} or {n1} for a page's number.
    QString dataFile;
    QString imageFolder;
};

/// What a game would notice of the change from one atlas to another, in one line. Adds a warning
/// for each kind of difference. Throws if either cannot be read; an image that cannot be is done
/// without.
std::string compareSheets(const SheetPlace& before, const SheetPlace& after, Problems& warnings);

} // namespace pr::packer
