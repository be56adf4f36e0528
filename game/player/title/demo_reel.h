#pragma once

#include "player/context.h"

namespace pr::player {

/// Plays a pack's winning replays in turn: its showcase levels first, and each group in a random
/// order.
class DemoReel {
public:
    explicit DemoReel(Context& context) : m_context(context) {}

    /// Over the screen that is shown, if the pack has any.
    void showNext();

private:
    Context& m_context;
    /// The next one is last.
    Names m_toCome;
};

} // namespace pr::player
