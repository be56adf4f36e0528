#pragma once

#include "modes/raiders/setup.h"
#include "sim/sprite_painter.h"

namespace pr::sim::raiders {

void draw(const Setup& setup, const State& state, const View& view, DrawList& list);

// backdrop.cpp
void drawBackdrop(const Setup& setup, const View& view, SpritePainter& painter);
/// Covers what lies beside a narrow field.
void drawFieldEdges(const Settings& settings, DrawList& list);

// abduction.cpp
Ticks abductionLength();
/// How much of the battle still shows, from 255 down to 0.
int battleOpacity(Ticks afterEnd);
/// Draws the saucer, its beam, and the cannon as `cannon` shows it.
void drawAbduction(const Setup& setup, FinePoint from, ShapeId cannon, Ticks afterEnd,
                   DrawList& list);

} // namespace pr::sim::raiders
