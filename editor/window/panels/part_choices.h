#pragma once

#include "workspace/workspace.h"

#include <QIcon>

/// What the Parts and Library panels have in common.
namespace pr::editor {

/// A path's curve, or else the part's sprite.
QIcon partIcon(const Workspace& workspace, const Kind& part, int side);

/// Shows the project's part of this name under Kind.
void inspectPart(Workspace& workspace, const std::string& name);
/// Adds a copy to the project, with the ready parts that it names, and inspects it.
void addPart(Workspace& workspace, const Kind& part);

} // namespace pr::editor
