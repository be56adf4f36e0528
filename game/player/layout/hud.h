#pragma once

#include "player/layout/kit.h"
#include "player/view/run_view.h"

namespace pr::ui {

/// What a screen adds to the HUD.
struct HudExtras {
    /// None for a run that is only watched.
    std::optional<int> bestScore;
    /// Fills the room between the upper and the lower items.
    Box middle;
    /// At the top right.
    Box corner;
    /// In place of the lower items.
    Box foot;
};

/// A sprite of the level, or nothing for -1.
Box iconOf(const Kit& kit, const RunView& view, sim::ShapeId shape, int mostHeight);

/// All of a room, with a run's figures where the designer wants them.
Box hudOf(const Kit& kit, const RunView& view, HudExtras extras = {});

} // namespace pr::ui
