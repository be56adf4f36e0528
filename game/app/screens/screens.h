#pragma once

#include "app/shell.h"

namespace pr::app {

/// What to play.
struct Outing {
    /// A campaign, or empty for `level` alone.
    std::string campaign;
    /// In a campaign: the level to start from, or empty for its first.
    std::string level;

    store::BoardKey board(const Project& project) const;
    sim::Plan plan(const Project& project) const;
};

/// Each campaign, and then each level that is in none.
std::vector<Outing> outingsOf(const Project& project);
std::string titleOf(const Outing& outing, const Project& project);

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

/// "round 12", "300 metres"
std::string tallyText(std::string_view label, int value);
std::string keyName(int key);
/// Says how a level has ended, if it has.
void drawOutcome(ui::Pen& pen, const sim::Status& status);
/// Says that the game flashes and how to turn that off, or that it is off.
void drawFlashNotice(ui::Pen& pen, bool flashes, int y);

} // namespace pr::app
