#pragma once

#include "player/context.h"

namespace pr::player {

struct MenuItem {
    /// Tells it from the others.
    std::string name;
    std::string label;
    ui::Action action;
    /// Shown at the right.
    std::string value;
    /// The pointer adjusts it by arrows on both sides of the value. Otherwise it goes round.
    bool hasArrows = false;
};

using MenuItems = std::vector<MenuItem>;

/// Labelled with the word, and named after it.
MenuItem itemFor(const Context& context, WordKey word, std::function<void()> activate,
                 char hotkey = 0);
MenuItem choiceFor(const Context& context, WordKey word, std::string value,
                   std::function<void(int)> adjust, bool hasArrows = false);
MenuItem toggleFor(Context& context, WordKey word, bool store::Preferences::* flag,
                   char hotkey = 0);
MenuItem openerFor(Context& context, WordKey word, ScreenPtr (*open)(Context&), char hotkey = 0);
/// All their labels are centred, or all at the left.
std::vector<ui::Box> buttonsOf(const ui::Kit& kit, const Context& context, const MenuItems& items,
                               bool isCentred = false);

struct MenuPage {
    std::string title;
    std::string text;
    /// Under the text. If there is no room for the items below it, they stand beside it.
    ui::Box body;
    MenuItems items;
    /// It leaves the screen, and never scrolls out of sight.
    std::optional<MenuItem> exit;
    /// In lines of text, if there is room.
    int width = 22;
};

/// A panel with a list of items, over the dimmed scene.
class MenuScreen : public Screen {
public:
    explicit MenuScreen(Context& context) : m_context(context) {}

    ui::Box content(const ui::Kit& kit) override;
    bool isList() const override { return true; }
    void goBack() override { m_context.screens().close(*this); }

protected:
    virtual MenuPage page(const ui::Kit& kit) = 0;

    Context& context() const { return m_context; }
    MenuItem backItem(WordKey word = "back");

private:
    Context& m_context;
};

/// A menu that needs no more than its page. It gets a last item that closes it.
ScreenPtr listScreen(Context& context, std::function<MenuPage()> page, WordKey exit = "back");
/// All of a room, dimmed, with a panel on it.
ui::Box panelOverScene(const ui::Kit& kit, ui::Box content, int mostWidth);

/// `index` moved by `step`, going round within `count`.
constexpr int cycled(int index, int step, std::size_t count) {
    return (index + step + static_cast<int>(count)) % static_cast<int>(count);
}

} // namespace pr::player
