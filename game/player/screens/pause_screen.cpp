#include "model/pack.h"
#include "player/screens/menu.h"
#include "player/storyteller.h"

namespace pr::player {

namespace {

class PauseScreen : public MenuScreen {
public:
    PauseScreen(Context& context, const sim::Run& run, PauseChoices choices)
        : MenuScreen(context), m_choices(std::move(choices)),
          m_standing(
              context.say("paused_at", {context.look().words.points(run.game().status().score),
                                        sim::clockText(run.ticks())})) {}

    bool onCommand(Command command) override {
        const bool leaves = command == Command::Back && context().options().isPlaytest;
        if (leaves) {
            leaveGame(context());
        }
        return leaves;
    }

private:
    MenuPage page(const ui::Kit& kit) override {
        Context& game = context();
        const auto open = [&game](ScreenPtr screen) { game.screens().push(std::move(screen)); };
        const bool isPlaytest = game.options().isPlaytest;
        MenuItems items{backItem("resume"),
                        itemFor(game, "restart_level", m_choices.restartLevel, 'R')};
        items.push_back(itemFor(
            game, "new_game", [=, this] { open(newGameScreen(context(), m_choices.newGame)); },
            'N'));
        items.push_back(toggleFor(game, "flashing_light", &store::Preferences::flashes, 'F'));
        if (game.device() == Device::Touch && game.host().abilities().fillsScreen) {
            items.push_back(toggleFor(game, "full_screen", &store::Preferences::fullScreen));
        }
        items.push_back(openerFor(game, "options", optionsScreen));
        if (game.offers(Shell::Entry::Credits)) {
            items.push_back(openerFor(game, "credits", creditsScreen, 'C'));
        }
        if (const auto help = sceneOf(game.pack()->project, m_choices.request.campaign, helpCue);
            !help.empty()) {
            items.push_back(itemFor(game, "how_to_play",
                                    [=, this] { open(storyScreen(context(), help, [] {})); }));
        }
        if (!isPlaytest && game.offers(Shell::Entry::Scoreboard)) {
            items.push_back(itemFor(game, "scoreboard", [=, this] {
                open(scoreScreen(context(), m_choices.request));
            }));
        }
        items.push_back(isPlaytest ? itemFor(game, "back_to_editor", m_choices.leave)
                                   : itemFor(game, "title_screen", m_choices.leave));
        return {
            .title = kit.say("paused"), .text = m_standing, .items = std::move(items), .width = 18};
    }

    PauseChoices m_choices;
    std::string m_standing;
};

} // namespace

ScreenPtr pauseScreen(Context& context, const sim::Run& run, PauseChoices choices) {
    return std::make_shared<PauseScreen>(context, run, std::move(choices));
}

} // namespace pr::player
