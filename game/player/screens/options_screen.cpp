#include "model/pack.h"
#include "player/screens/captions.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

#include <utility>

namespace pr::player {
namespace {

using store::Action;
using store::Preferences;

constexpr const char* fullScreenLabel = "Full screen";
constexpr const char* storyLabel = "Story";

class KeysScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    bool onKey(const KeyPress& press) override {
        if (!m_waiting) {
            return MenuScreen::onKey(press);
        }
        if (press.isRepeat || press.key == 0 || press.key == keys::unknown) {
            return true;
        }
        // Enter and Esc always work the menus, so that no choice of keys can lock the player out.
        if (press.key != keys::escape && press.key != keys::enter &&
            press.key != keys::keypadEnter) {
            context().changeSettings(
                [&, action = *m_waiting](Preferences& chosen) { chosen.bind(action, press.key); });
        }
        m_waiting.reset();
        return true;
    }

    void onCommand(Command command) override {
        if (!std::exchange(m_waiting, std::nullopt)) {
            MenuScreen::onCommand(command);
        }
    }

private:
    MenuPage page() override {
        MenuPage page{.title = "Keys"};
        for (std::size_t index = 0; index < store::actionNames().size(); ++index) {
            const auto action = static_cast<Action>(index);
            page.items.push_back(
                {capitalised(store::actionNames()[index]), [this, action] { m_waiting = action; },
                 m_waiting == action
                     ? "Press a key…"
                     : keyName(context().host(), context().settings()->key(action))});
        }
        page.items.push_back({"Reset", [this] {
                                  context().changeSettings([](Preferences& chosen) {
                                      chosen.keys = Preferences{}.keys;
                                  });
                              }});
        page.items.push_back(backItem());
        return page;
    }

    std::optional<Action> m_waiting;
};

class OptionsScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    MenuItem volumeItem(std::string label, int Preferences::* volume) const {
        const int now = (*context().settings()).*volume;
        return {.label = std::move(label),
                .value = std::to_string(100 * now / store::fullVolume) + "%",
                .adjust = [this, volume, now](int step) {
                    context().changeSettings([=](Preferences& chosen) {
                        chosen.*volume = std::clamp(now + step, 0, store::fullVolume);
                    });
                }};
    }

    MenuItem scalingItem() const {
        static const Names labels{"Whole pixels", "Fit the window", "Automatic"};
        const int now = static_cast<int>(context().scaling());
        return {.label = "Scaling", .value = labels[now], .adjust = [this, now](int step) {
                    context().options().scaling.reset();
                    context().changeSettings([=](Preferences& chosen) {
                        chosen.scaling = picture::Scaling(cycled(now, step, labels.size()));
                    });
                }};
    }

    MenuPage page() override {
        MenuPage page{.title = "Options",
                      .items = {volumeItem("Music", &Preferences::musicVolume),
                                volumeItem("Effects", &Preferences::effectsVolume),
                                toggleItem("Mute", &Preferences::muted),
                                toggleItem("Flashing light", &Preferences::flashes),
                                toggleItem(storyLabel, &Preferences::story),
                                toggleItem(fullScreenLabel, &Preferences::fullScreen),
                                scalingItem(),
                                opener("Keys",
                                       [](Context& owner) -> ScreenPtr {
                                           return std::make_shared<KeysScreen>(owner);
                                       }),
                                backItem()},
                      .width = 270};
        const Project& project = context().pack()->project;
        std::erase_if(page.items, [&](const MenuItem& item) {
            return (item.label == fullScreenLabel && !context().host().abilities().fillsScreen) ||
                   (item.label == storyLabel && project.stories.empty());
        });
        page.items.insert(page.items.end() - 1,
                          {"Your name",
                           [this] {
                               context().screens().push(
                                   nameScreen(context(), "For your scores and challenges"));
                           },
                           context().settings()->playerName});
        if (!context().saves().progress.of(project.identity()).seenScenes.empty()) {
            page.items.insert(page.items.end() - 1, {"Tell the story anew", [this, &project] {
                                                         context().saves().progress.change(
                                                             project.identity(),
                                                             [](store::Standing& standing) {
                                                                 standing.seenScenes.clear();
                                                             });
                                                     }});
        }
        return page;
    }
};

} // namespace

ScreenPtr optionsScreen(Context& context) {
    return std::make_shared<OptionsScreen>(context);
}

} // namespace pr::player
