#include "model/pack.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::player {

ScreenPtr messageScreen(Context& context, const std::string& title, const std::string& text) {
    return listScreen(
        context, [=] { return MenuPage{.title = title, .text = text, .width = 36}; }, "ok");
}

ScreenPtr creditsScreen(Context& context) {
    const Project& project = context.pack()->project;
    Names lines = project.credits;
    if (!lines.empty()) {
        lines.emplace_back();
    }
    lines.push_back(context.say("made_with", {RAIDERS_VERSION}));
    lines.push_back(context.say("runs_on", {context.host().libraries()}));
    return messageScreen(context, project.title, joined(lines, "\n"));
}

ScreenPtr newGameScreen(Context& context, const Then& newGame) {
    ScreenPtr screen = listScreen(
        context,
        [&context, newGame] {
            return MenuPage{.title = context.say("new_game"),
                            .text = context.say("new_game_question"),
                            .items = {itemFor(context, "yes", newGame, 'Y')}};
        },
        "no");
    screen->cursor().choose("no");
    return screen;
}

} // namespace pr::player
