#pragma once

#include "bot/analysis.h"
#include "sim/stage.h"

namespace pr::editor {

/// One line for each level, under a heading.
std::string tableHeading(std::size_t nameWidth, int seeds);
std::string tableRow(std::size_t nameWidth, const sim::Stage& stage, const bot::Analysis& analysis);

Value jsonOf(const sim::Stage& stage, const bot::Analysis& analysis);

} // namespace pr::editor
