#include "player/screens/screens.h"
#include "player/view/run_view.h"

namespace pr::player {

void openChallenge(Context& context, std::string_view text) {
    if (Problems problems; !attempt(problems, [&] {
            play(context, PlayRequest::against(store::readChallenge(text, *context.pack())));
        })) {
        context.notices().add("This challenge cannot be raced: " + problems.front().cause + ".");
    }
}

void shareChallenge(Context& context) {
    const std::string& name = context.settings()->playerName;
    std::string message;
    if (Problems problems; !attempt(problems, [&] {
            const auto challenge = store::Challenge::of(context.runView()->run().segment(),
                                                        name.empty() ? "Your friend" : name);
            message = context.host().shareLink('#' + std::string(store::challengeKey) + '=' +
                                               store::writeChallenge(challenge));
        })) {
        message = problems.front().text();
    }
    if (!message.empty()) {
        context.screens().push(messageScreen(context, "Challenge", message));
    }
}

} // namespace pr::player
