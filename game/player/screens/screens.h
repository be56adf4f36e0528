#pragma once

#include "model/project.h"
#include "player/context.h"
#include "player/play_request.h"
#include "run/replay.h"

namespace pr::player {

using Then = std::function<void()>;

/// Opens on `chosen`, or else on a choice that has a saved game.
ScreenPtr titleScreen(Context& context, const std::optional<PlayRequest>& chosen = {});
/// Shows the level, paused on its card. With `soFar`, the run goes on from the end of that.
void play(Context& context, const PlayRequest& request,
          const std::optional<sim::Replay>& soFar = {});
/// The same, but with the request's saved game if it has one.
void playOrResume(Context& context, const PlayRequest& request);
/// As the game starts: the title screen, or else what was asked for. With `isFresh`, that is a run
/// of its own even if there is a saved game.
void showFirstScreen(Context& context, const std::optional<PlayRequest>& request, bool isFresh);
/// To the title screen, or out of a playtest.
void leaveGame(Context& context, const std::optional<PlayRequest>& request = {});

/// A replay with pause, seek and speed. `leave` gets the screen when the viewer has had enough.
ScreenPtr watchScreen(Context& context, sim::Replay replay,
                      std::function<void(const Screen&)> leave);
/// In place of whatever is shown.
void watch(Context& context, sim::Replay replay);
/// Watches a replay file over the title screen, or else tells the player what is wrong with it.
void openReplay(Context& context, std::string_view bytes, const std::string& file);
/// Has the host save it as a file, or else tells the player why not. `replay` may throw.
void saveReplay(Context& context, const std::function<sim::Replay()>& replay);
/// Plays a while behind an invitation, until any key is pressed.
ScreenPtr demoScreen(Context& context, sim::Replay replay);

/// What can be done from a pause.
struct PauseChoices {
    /// What is played, from the level that is paused.
    PlayRequest request;
    /// Without the level's card.
    Then restartLevel;
    Then newGame;
    Then leave;
};

/// Races the ghost in a link, or else tells the player what is wrong with it.
void openChallenge(Context& context, std::string_view text);
/// From the clipboard, or else from a field that the host shows.
void enterChallenge(Context& context);
/// Hands the level that has just been played to the host, as a link.
void shareChallenge(Context& context);

/// `view` outlives it.
ScreenPtr cardScreen(Context& context, const ui::RunView& view, int bestScore,
                     PauseChoices choices);
ScreenPtr pauseScreen(Context& context, const sim::Run& run, PauseChoices choices);
/// Asks first.
ScreenPtr newGameScreen(Context& context, const Then& newGame);
/// There is at least one page.
ScreenPtr storyScreen(Context& context, const std::vector<StoryPage>& pages, Then then);
/// Unless it is cancelled, keeps the name as the player's, and then passes it on.
ScreenPtr nameScreen(Context& context, std::function<void(const std::string&)> done = {});
/// Opens at the entry `id`, if there is one.
ScreenPtr scoreScreen(Context& context, const PlayRequest& request, const std::string& id = {});
/// Opens at the request's board, or if that is empty at the nearest that is not.
ScreenPtr anyScoreScreen(Context& context, const PlayRequest& request);
ScreenPtr optionsScreen(Context& context);
ScreenPtr keysScreen(Context& context);
ScreenPtr packsScreen(Context& context);
/// Shows that pack's title screen, or else tells the player what is wrong with it.
void openPack(Context& context, const std::string& place);
ScreenPtr creditsScreen(Context& context);
ScreenPtr messageScreen(Context& context, const std::string& title, const std::string& text);

} // namespace pr::player
