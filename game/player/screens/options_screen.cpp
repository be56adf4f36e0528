#include "model/pack.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::player {
namespace {

using store::Preferences;

MenuItem volumeItem(Context& context, WordKey word, int Preferences::* volume) {
    const int now = (*context.settings()).*volume;
    const auto adjust = [&context, volume, now](int step) {
        context.changeSettings([=](Preferences& chosen) {
            chosen.*volume = std::clamp(now + step, 0, store::fullVolume);
        });
    };
    return choiceFor(context, word, std::to_string(100 * now / store::fullVolume) + "%", adjust,
                     true);
}

MenuItem scalingItem(Context& context) {
    static constexpr std::array<WordKey, 3> labels{"whole_pixels", "fit_window", "automatic"};
    const int now = static_cast<int>(context.scaling());
    return choiceFor(context, "scaling", context.say(labels.at(now)), [&context, now](int step) {
        context.options().scaling.reset();
        context.changeSettings([=](Preferences& chosen) {
            chosen.scaling = picture::Scaling(cycled(now, step, labels.size()));
        });
    });
}

MenuPage optionsPage(Context& context) {
    const Project& project = context.pack()->project;
    MenuItems items{volumeItem(context, "music", &Preferences::musicVolume),
                    volumeItem(context, "effects", &Preferences::effectsVolume),
                    toggleFor(context, "mute", &Preferences::muted),
                    toggleFor(context, "flashing_light", &Preferences::flashes)};
    if (!project.stories.empty()) {
        items.push_back(toggleFor(context, "story", &Preferences::story));
    }
    if (context.host().abilities().fillsScreen) {
        items.push_back(toggleFor(context, "full_screen", &Preferences::fullScreen));
    }
    items.push_back(scalingItem(context));
    if (context.device() == Device::Touch) {
        items.push_back(toggleFor(context, "touch", &Preferences::touchButtons));
        items.back().value =
            context.settings()->touchButtons ? context.say("buttons") : context.say("gestures");
    } else {
        items.push_back(openerFor(context, "keys", keysScreen));
    }
    if (context.offers(Shell::Entry::Scoreboard) || context.offers(Shell::Entry::Challenges)) {
        items.push_back(itemFor(context, "your_name",
                                [&context] { context.screens().push(nameScreen(context)); }));
        items.back().value = context.settings()->playerName;
    }
    if (!context.saves().progress.of(project.identity()).seenScenes.empty()) {
        items.push_back(itemFor(context, "story_anew", [&context, &project] {
            context.saves().progress.change(
                project.identity(), [](store::Standing& standing) { standing.seenScenes.clear(); });
        }));
    }
    return {.title = context.say("options"), .items = std::move(items)};
}

} // namespace

ScreenPtr optionsScreen(Context& context) {
    return listScreen(context, [&context] { return optionsPage(context); });
}

} // namespace pr::player
