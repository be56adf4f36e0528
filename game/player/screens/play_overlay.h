#pragma once

#include "player/context.h"
#include "player/view/run_view.h"

namespace pr::player {

/// What stands over a level that is being played.
struct PlayOverlay {
    int bestScore = 0;
    /// The number that counts down to resuming; 0 for none.
    int count = 0;
    std::function<void()> pause;
    std::function<void()> restartLevel;
    std::function<void()> skipEnding;
    /// To the level's question: gets Up for yes, or Down for no.
    std::function<void(Command)> answer;

    /// The HUD, with touch buttons, a question or the level's outcome.
    ui::Box content(const ui::Kit& kit, Context& context, const ui::RunView& view) const;
};

} // namespace pr::player
