#include "model/file_set.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::player {
namespace {

constexpr std::size_t mostRecentPacks = 8;

} // namespace

ScreenPtr packsScreen(Context& context) {
    return listScreen(
        context, [&context, places = context.host().findPacks(context.settings()->recentPacks)] {
            MenuPage page{.title = context.say("open_pack"), .text = context.say("drop_pack")};
            for (const std::string& place : places) {
                page.items.push_back({"pack " + place, io::fileNameOf(place), {[&context, place] {
                                          openPack(context, place);
                                      }}});
            }
            page.items.push_back(
                itemFor(context, "browse", [&context] { context.host().browseForPack(); }));
            return page;
        });
}

void openPack(Context& context, const std::string& place) {
    if (Problems problems;
        !attempt(problems, [&] { context.setPack(context.host().loadPack(place)); })) {
        context.notices().add(
            std::ranges::find(problems, Severity::Error, &Problem::severity)->text());
        context.screens().interrupt();
        return;
    }
    context.changeSettings([&](store::Preferences& preferences) {
        Names& recent = preferences.recentPacks;
        std::erase(recent, place);
        recent.insert(recent.begin(), place);
        recent.resize(std::min(recent.size(), mostRecentPacks));
    });
    context.screens().show(titleScreen(context));
}

} // namespace pr::player
