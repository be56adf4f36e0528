#include "model/file_set.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::player {
namespace {

constexpr std::size_t mostRecentPacks = 8;

class PacksScreen : public MenuScreen {
public:
    explicit PacksScreen(Context& context)
        : MenuScreen(context), m_places(context.host().findPacks(context.settings()->recentPacks)) {
    }

private:
    MenuPage page() override {
        MenuPage page{.title = "Open a pack",
                      .text = "Or drop a .raiders file on this window.",
                      .width = 300};
        for (const std::string& place : m_places) {
            page.items.push_back(
                {io::fileNameOf(place), [this, place] { openPack(context(), place); }});
        }
        page.items.push_back({"Browse…", [this] { context().host().browseForPack(); }});
        page.items.push_back(backItem());
        return page;
    }

    Names m_places;
};

} // namespace

ScreenPtr packsScreen(Context& context) {
    return std::make_shared<PacksScreen>(context);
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
