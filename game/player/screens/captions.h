#pragma once

#include "player/context.h"
#include "run/run.h"
#include "sim/awards.h"

/// Words and signs that several screens show.
namespace pr::player {

std::string keyName(const Context& context, int key);
/// What gives this command, or this button of a level, on the device in use. Empty for a finger.
std::string inputName(const Context& context, Command command);
std::string inputName(const Context& context, sim::Button button);
/// "Space: Start", or only the label for a finger.
std::string withInput(const Context& context, Command command, const std::string& label);
/// Whether the player has a keyboard on which this letter keeps its own use.
bool hasShortcut(const Context& context, char letter);
std::string difficultyName(const Context& context, sim::Difficulty difficulty);
/// What earns one sim::Medal.
std::string captionOfMedal(const Words& say, int medal, const sim::Awards& awards);

/// Says how a level has ended, if it has. `hint` goes under a defeat.
ui::Box outcomeOf(const ui::Kit& kit, const sim::Run& run, ui::Box hint = {});
/// Says that the game flashes and how to turn that off, or that it is off. F works it.
ui::Box flashNotice(const ui::Kit& kit, Context& context);

} // namespace pr::player
