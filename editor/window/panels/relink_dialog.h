#pragma once

#include "document/relink.h"
#include "workspace/workspace.h"

class QWidget;

namespace pr::editor {

/// Lists the proposals, and carries out those that the user leaves ticked.
void askToRelink(Workspace& workspace, std::vector<Relink> relinks, QWidget* parent);

} // namespace pr::editor
