#pragma once

#include "player/layout/box.h"

namespace pr::ui {

inline constexpr Size medalSize{7, 9};

/// `medal` is one sim::Medal. One that is not earned is only a dark shape.
void drawMedal(Pen& pen, Point corner, int medal, bool isEarned, int size = 1);

/// Side by side, around `top`. Both are sets of sim::Medal.
void drawMedals(Pen& pen, Point top, int offered, int earned, int size);

/// One sim::Medal in its colours, to stand beside a line of text.
Box medalIcon(int medal, int size);

} // namespace pr::ui
