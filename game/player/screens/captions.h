#pragma once

#include "player/context.h"
#include "run/run.h"

namespace pr::player {

// Words and signs that several screens show.

/// "round 12", "300 metres"
std::string tallyText(std::string_view label, int value);
std::string keyName(Host& host, int key);
/// Says how a level has ended, if it has. `hint` goes under a defeat.
void drawOutcome(ui::Pen& pen, const sim::Run& run, const std::string& hint = {});
/// Says that the game flashes and how to turn that off, or that it is off.
void drawFlashNotice(ui::Pen& pen, Context& context, int y);

/// One centred line on a strip of its own.
void drawBanner(ui::Pen& pen, const std::string& line, int y, Colour colour);

/// About where a point on a level's screen lies among the menus, and where the player does.
Point inMenus(Point at, Size scene);
Point playerInMenus(const sim::Run& run);

} // namespace pr::player
