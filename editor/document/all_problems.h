#pragma once

#include "model/pack.h"
#include "model/problem.h"

namespace pr::editor {

/// Every error and warning of a project, the modes' warnings among them.
Problems findAllProblems(const Project& project, const std::shared_ptr<const Assets>& assets,
                         Problems fromReading);

} // namespace pr::editor
