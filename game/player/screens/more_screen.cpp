#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::player {

namespace {

class MoreScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    MenuPage page() override {
        Host& host = context().host();
        const Abilities can = host.abilities();
        MenuPage page{.title = "More", .items = {opener("Credits", creditsScreen)}};
        if (can.readsClipboard) {
            page.items.push_back({"Paste a challenge", [this, &host] {
                                      openChallenge(context(), host.clipboardText());
                                  }});
        }
        if (can.opensPacks) {
            page.items.push_back(opener("Open a pack", packsScreen));
        }
        if (can.exchangesReplays) {
            page.items.push_back({"Open a replay", [&host] { host.browseForReplay(); }});
        }
        if (can.quits) {
            page.items.push_back({"Quit", [&host] { host.quit(); }});
        }
        page.items.push_back(backItem());
        return page;
    }
};

} // namespace

ScreenPtr moreScreen(Context& context) {
    return std::make_shared<MoreScreen>(context);
}

} // namespace pr::player
