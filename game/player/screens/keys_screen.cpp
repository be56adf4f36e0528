#include "model/pack.h"
#include "modes/registry.h"
#include "player/screens/captions.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

#include <utility>

namespace pr::player {
namespace {

class KeysScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    bool onKey(const KeyPress& press) override {
        if (!m_waiting || press.isRepeat || press.key == 0 || press.key == keys::unknown) {
            return m_waiting.has_value();
        }
        m_refusal = refusalOf(press.key);
        if (!m_refusal.empty()) {
            return true;
        }
        if (press.key != keys::escape) {
            context().changeSettings([&, action = *m_waiting](store::Preferences& chosen) {
                chosen.bind(action, press.key);
            });
        }
        m_waiting.reset();
        context().screens().turnOver();
        return true;
    }

    bool onCommand(Command /*command*/) override {
        return std::exchange(m_waiting, std::nullopt).has_value();
    }

private:
    std::string refusalOf(int key) const {
        const Names name{keyName(context(), key)};
        // Enter always works the menus, so that no choice of keys can lock the player out.
        const bool isFixed =
            key == keys::enter || key == keys::keypadEnter || key == keys::f3 || key == keys::f11;
        return key >= keys::control && key <= keys::alt ? context().say("key_for_shortcuts", name)
               : isFixed                                ? context().say("key_is_fixed", name)
                                                        : "";
    }

    /// Focus and Bomb are listed only if one of the pack's modes uses them.
    bool isOfUse(store::Action action) const {
        const auto button = static_cast<sim::Button>(1 << static_cast<int>(action));
        return (action != store::Action::Focus && action != store::Action::Bomb) ||
               std::ranges::any_of(context().pack()->project.levels, [&](const auto& level) {
                   return sim::findMode(level.second.mode)->uses(button);
               });
    }

    MenuPage page(const ui::Kit& kit) override {
        static constexpr std::array<WordKey, 8> labels{
            "action_left", "action_right", "action_up",   "action_down",
            "action_fire", "action_focus", "action_bomb", "pause"};
        MenuPage page{.title = kit.say("keys"), .text = m_refusal, .exit = backItem()};
        for (int index = 0; const WordKey label : labels) {
            const auto action = static_cast<store::Action>(index++);
            if (!isOfUse(action)) {
                continue;
            }
            page.items.push_back(itemFor(context(), label, [this, action] { m_waiting = action; }));
            page.items.back().value = m_waiting == action
                                          ? kit.say("press_key")
                                          : keyName(context(), context().settings()->key(action));
        }
        page.items.push_back(itemFor(context(), "reset", [this] {
            m_waiting.reset();
            context().changeSettings(
                [](store::Preferences& chosen) { chosen.keys = store::Preferences{}.keys; });
        }));
        return page;
    }

    std::optional<store::Action> m_waiting;
    std::string m_refusal;
};

} // namespace

ScreenPtr keysScreen(Context& context) {
    return std::make_shared<KeysScreen>(context);
}

} // namespace pr::player
