#pragma once

#include "player/layout/kit.h"
#include "sim/mode.h"

namespace pr::player {

/// A cross for the left thumb and a button for the right, with only what the mode uses. They are
/// translucent, since they may lie over the level.
ui::Box touchButtonsOf(const ui::Kit& kit, const sim::Mode& mode, sim::Input held);
ui::Box pauseButton(const ui::Kit& kit, std::function<void()> pause);

/// Nothing in a mode without bombs. The touch buttons include it.
ui::Box bombButton(const ui::Kit& kit, const sim::Mode& mode, sim::Input held);

} // namespace pr::player
