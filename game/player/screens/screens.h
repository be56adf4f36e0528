#pragma once

#include "player/outing.h"
#include "player/shell.h"

namespace pr::app {

using Then = std::function<void()>;

/// Opens on `chosen`, or else on an outing that has a saved game.
ScreenPtr titleScreen(Shell& shell, const std::optional<Outing>& chosen = {});
/// Shows the level, paused on its card. With `soFar`, the run goes on from the end of that.
void play(Shell& shell, const Outing& outing, const std::optional<sim::Replay>& soFar = {});
/// The same, but with the outing's saved game if it has one.
void playOrResume(Shell& shell, const Outing& outing);
/// To the title screen, or out of a playtest.
void leaveGame(Shell& shell, const std::optional<Outing>& outing = {});

/// A replay with pause, seek and speed. `leave` gets the screen when the viewer has had enough.
ScreenPtr watchScreen(Shell& shell, sim::Replay replay, std::function<void(const Screen&)> leave);
/// In place of whatever is shown.
void watch(Shell& shell, sim::Replay replay);
/// Plays a while behind an invitation, until any key is pressed.
ScreenPtr demoScreen(Shell& shell, sim::Replay replay);

ScreenPtr cardScreen(Shell& shell, const sim::Run& run, const Then& newGame, const Then& leave);
ScreenPtr pauseScreen(Shell& shell, const Then& newGame, const Then& leave,
                      std::optional<store::BoardKey> board);
/// There is at least one page.
ScreenPtr storyScreen(Shell& shell, const std::vector<StoryPage>& pages, Then then);
ScreenPtr nameScreen(Shell& shell, std::string heading,
                     std::function<void(const std::string&)> done);
/// Opens at the entry `id`, if there is one.
ScreenPtr scoreScreen(Shell& shell, const store::BoardKey& board, const std::string& id = {});
ScreenPtr optionsScreen(Shell& shell);
ScreenPtr packsScreen(Shell& shell);
ScreenPtr creditsScreen(Shell& shell);
ScreenPtr messageScreen(Shell& shell, const std::string& title, const std::string& text);

} // namespace pr::app
