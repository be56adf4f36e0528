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

ScreenPtr titleScreen(Shell& shell);
/// Shows the level, paused on its card.
void play(Shell& shell, const Outing& outing);
void watch(Shell& shell, sim::Replay replay);
/// To the title screen, or out of a playtest.
void leaveGame(Shell& shell);

ScreenPtr cardScreen(Shell& shell, const sim::Run& run, const Then& newGame);
ScreenPtr pauseScreen(Shell& shell, const Then& newGame, std::optional<store::BoardKey> board);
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

std::string keyName(int key);
/// Says that the game flashes and how to turn that off, or that it is off.
void drawFlashNotice(ui::Pen& pen, bool flashes, int y);

} // namespace pr::app
