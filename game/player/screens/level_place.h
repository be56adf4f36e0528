#pragma once

#include "player/context.h"
#include "run/run.h"

namespace pr::player {

/// Where a run's scene lies on the screen now, and its level.
picture::Anchor sceneOnScreen(const Context& context, const sim::Run& run,
                              bool withButtons = false);
Playfield playfieldOf(const Context& context, const sim::Run& run, bool withButtons = false);

/// A column with `sign` in the half of the room where the player is not.
ui::Box awayFromPlayer(const ui::Kit& kit, const Playfield& field, ui::Box sign);

} // namespace pr::player
