#pragma once

#include "workspace/workspace.h"

namespace pr::editor {

/// Brings up whatever a problem is about, as near as its file and place say.
void goToProblem(Workspace& workspace, const Problem& problem);

/// "music" for "settings.music", and "patterns" for "kinds.boss.patterns[2]".
std::string lastKeyOf(const std::string& place);

} // namespace pr::editor
