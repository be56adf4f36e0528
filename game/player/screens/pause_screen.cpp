#include "model/pack.h"
#include "player/screens/menu.h"
#include "player/storyteller.h"

namespace pr::player {

namespace {

class PauseScreen : public MenuScreen {
public:
    PauseScreen(Context& context, PauseChoices choices)
        : MenuScreen(context), m_choices(std::move(choices)) {}

    void onCommand(Command command) override {
        if (command == Command::Back && context().options().isPlaytest) {
            leaveGame(context());
        } else {
            MenuScreen::onCommand(command);
        }
    }

private:
    MenuPage page() override {
        const bool isPlaytest = context().options().isPlaytest;
        MenuPage page{.title = "Paused",
                      .items = {backItem("Resume"),
                                {"New game", m_choices.newGame, "", {}, 'N'},
                                toggleItem("Flashing light", &store::Preferences::flashes, 'F'),
                                opener("Options", optionsScreen),
                                opener("Credits", creditsScreen, 'C')}};
        if (const auto help =
                sceneOf(context().pack()->project, m_choices.request.campaign, helpCue);
            !help.empty()) {
            page.items.push_back({"How to play", [this, help] {
                                      context().screens().push(storyScreen(context(), help, [] {}));
                                  }});
        }
        if (!isPlaytest) {
            page.items.push_back(
                {"Scoreboard",
                 [this] { context().screens().push(scoreScreen(context(), m_choices.request)); }});
        }
        page.items.push_back({isPlaytest ? "Back to the editor" : "Title screen", m_choices.leave});
        return page;
    }

    PauseChoices m_choices;
};

} // namespace

ScreenPtr pauseScreen(Context& context, PauseChoices choices) {
    return std::make_shared<PauseScreen>(context, std::move(choices));
}

} // namespace pr::player
