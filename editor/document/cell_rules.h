#pragma once

#include "document/grid_edits.h"
#include "model/project.h"

/// What follows from a stroke in a level, beyond the cells that it paints.
namespace pr::editor {

/// Kinds whose sprites are NAME, NAME_shoulder and NAME_arch form a set, of which the last two are
/// drawn for the left side. Each plain block of a set that `changes` has painted gets the shape
/// that its neighbours call for, and those around it follow, unless they were shaped by hand.
/// `before` is the grid without the changes, whose cells have since shifted by `shift`.
void shapeBlocks(Level& level, const GridRef& ref, const Grid& before, Cell shift,
                 const tools::Changes& changes, const Project& project);

/// If the kind at `cell` may only exist once in a level, erases the others of its role.
void keepOnlyOne(Level& level, const GridRef& ref, Cell cell, const Project& project);

} // namespace pr::editor
