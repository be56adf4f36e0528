#include "model/pack.h"
#include "player/screens/screens.h"
#include "player/view/run_view.h"

namespace pr::player {

void openChallenge(Context& context, std::string_view text) {
    if (Problems problems; !attempt(problems, [&] {
            play(context, PlayRequest::against(store::readChallenge(text, *context.pack())));
        })) {
        context.notices().add(context.say("bad_challenge", {problems.front().cause}));
        context.screens().interrupt();
    }
}

void enterChallenge(Context& context) {
    if (context.host().abilities().readsClipboard) {
        openChallenge(context, context.host().clipboardText());
    } else {
        context.host().askForLink();
    }
}

void shareChallenge(Context& context) {
    const std::string& name = context.settings()->playerName;
    std::string message;
    if (Problems problems; !attempt(problems, [&] {
            const auto challenge =
                store::Challenge::of(context.runView()->run().segment(),
                                     name.empty() ? context.say("your_friend") : name);
            const std::string link = context.pack()->project.address + '#' +
                                     std::string(store::challengeKey) + '=' +
                                     store::writeChallenge(challenge);
            message = context.host().shareLink(link) ? context.say("link_on_clipboard") : "";
        })) {
        message = problems.front().text();
    }
    if (!message.empty()) {
        context.screens().push(messageScreen(context, context.say("challenge"), message));
    }
}

} // namespace pr::player
