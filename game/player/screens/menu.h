#pragma once

#include "player/context.h"

namespace pr::player {

struct MenuItem {
    std::string label;
    /// For Enter, a click or the A button. Without it, they adjust forward.
    std::function<void()> activate;
    /// Shown at the right.
    std::string value;
    /// Gets -1 or 1.
    std::function<void(int)> adjust;
    /// A letter that activates it.
    char hotkey = 0;
};

/// Of a page's text.
inline constexpr int mostMenuLines = 18;
inline constexpr int menuPadding = 10;

struct MenuPage {
    std::string title;
    std::string text;
    std::vector<MenuItem> items;
    int width = 240;
    /// Room under the text for `drawBody`.
    int bodyHeight = 0;
    std::function<void(ui::Pen&, Rect)> drawBody;
    /// Where the panel's top is; centred if not given.
    std::optional<int> top;
};

/// A list of items for keyboard, mouse and gamepad. The page is asked for afresh at each use, so
/// it always shows the present values.
class MenuScreen : public Screen {
public:
    explicit MenuScreen(Context& context) : m_context(context) {}

    void draw(ui::Pen& pen) override;
    void onCommand(Command command) override;
    bool onKey(const KeyPress& press) override;
    void onPointer(Point at, bool isClick) override;

protected:
    virtual MenuPage page() = 0;
    /// For Esc, a right click or the B button.
    virtual void goBack() { m_context.screens().close(*this); }

    void drawPanel(ui::Pen& pen);
    Context& context() const { return m_context; }
    MenuItem backItem(std::string label = "Back");
    MenuItem toggleItem(std::string label, bool store::Preferences::* flag, char hotkey = 0) const;
    MenuItem opener(std::string label, ScreenPtr (*open)(Context&), char hotkey = 0) const;

private:
    struct Layout {
        Rect panel;
        Names lines;
        Rect body;
        /// Of the items that show, from m_firstShown.
        std::vector<Rect> rows;
    };

    Layout layOut(const MenuPage& page);
    void drawItem(ui::Pen& pen, const MenuItem& item, Rect row, bool isSelected,
                  bool isAlone) const;
    void select(int index);
    void use(const MenuItem& item, int step);

    Context& m_context;
    int m_selected = 0;
    int m_firstShown = 0;
};

/// `index` moved by `step`, going round within `count`.
constexpr int cycled(int index, int step, std::size_t count) {
    return (index + step + static_cast<int>(count)) % static_cast<int>(count);
}

std::string capitalised(std::string word);

} // namespace pr::player
