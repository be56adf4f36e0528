#pragma once

#include "model/shell.h"
#include "player/view/nine_slice.h"
#include "player/view/typesetter.h"
#include "words/words.h"

namespace pr {
struct Pack;
}

namespace pr::ui {

/// All that a pack says of its screens, ready for drawing.
struct Look {
    /// `system` outlives it.
    Look(const Pack& pack, const SystemFont& system);

    Shell shell;
    Words words;
    Typesetter type;
    NineSlice panel;
    NineSlice button;
    NineSlice chosenButton;
};

} // namespace pr::ui
