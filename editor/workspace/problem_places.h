#pragma once

#include "workspace/workspace.h"

namespace pr::editor {

/// Brings up whatever a problem is about, as near as its file and place say.
void goToProblem(Workspace& workspace, const Problem& problem);

} // namespace pr::editor
