#include "player/screens/menu.h"

#include "loader/pack_loader.h"
#include "player/input_router.h"

namespace pr::player {
namespace {

using namespace ui;

constexpr int titleHeight = 32;
constexpr int lineHeight = 13;
constexpr int rowHeight = 16;
constexpr int mostRows = 14;
constexpr int dimming = 150;

/// Where a value and its arrows stand in a row.
Rect valueArea(Rect row) {
    return Rect::between(row.x + (row.w * 2 / 5), row.y, row.right() - 4, row.bottom());
}

} // namespace

MenuScreen::Layout MenuScreen::layOut(const MenuPage& page) {
    const int count = static_cast<int>(page.items.size());
    const int shown = std::min(count, mostRows);
    m_selected = std::clamp(m_selected, 0, count - 1);
    m_firstShown = std::clamp(m_firstShown, m_selected - shown + 1, m_selected);
    m_firstShown = std::clamp(m_firstShown, 0, count - shown);

    Layout layout;
    if (!page.text.empty()) {
        layout.lines = m_context.type().wrap(page.text, page.width - (2 * menuPadding));
        layout.lines.resize(std::min<std::size_t>(layout.lines.size(), mostMenuLines));
    }
    const int textHeight = layout.lines.empty() ? 0 : (int(layout.lines.size()) * lineHeight) + 8;
    const int aboveBody = menuPadding + (page.title.empty() ? 0 : titleHeight) + textHeight;
    const int height = aboveBody + page.bodyHeight + (shown * rowHeight) + menuPadding;
    layout.panel = {middle - (page.width / 2), page.top.value_or((menuSize.h - height) / 2),
                    page.width, height};
    layout.body = {layout.panel.x + menuPadding, layout.panel.y + aboveBody,
                   page.width - (2 * menuPadding), page.bodyHeight};
    for (int row = 0; row < shown; ++row) {
        layout.rows.push_back(
            {layout.body.x, layout.body.bottom() + (row * rowHeight), layout.body.w, rowHeight});
    }
    return layout;
}

void MenuScreen::draw(Pen& pen) {
    pen.dim(dimming);
    drawPanel(pen);
}

void MenuScreen::drawPanel(Pen& pen) {
    const MenuPage shown = page();
    const Layout layout = layOut(shown);
    pen.panel(layout.panel);
    int y = layout.panel.y + menuPadding;
    if (!shown.title.empty()) {
        pen.text(shown.title, {middle, y - 2}, {colours::amber, Align::Centre, 2, layout.body.w});
        y += titleHeight;
    }
    for (const std::string& line : layout.lines) {
        pen.text(line, {middle, y}, {colours::text, Align::Centre});
        y += lineHeight;
    }
    if (shown.drawBody) {
        shown.drawBody(pen, layout.body);
    }
    const bool areAlone = std::ranges::all_of(
        shown.items, [](const MenuItem& item) { return item.value.empty() && item.hotkey == 0; });
    for (int row = 0; row < std::ssize(layout.rows); ++row) {
        drawItem(pen, shown.items[m_firstShown + row], layout.rows[row],
                 m_firstShown + row == m_selected, areAlone);
    }
    if (m_firstShown > 0) {
        pen.text("↑", {layout.body.right() + 1, layout.rows.front().y}, {colours::amber});
    }
    if (m_firstShown + layout.rows.size() < shown.items.size()) {
        pen.text("↓", {layout.body.right() + 1, layout.rows.back().y}, {colours::amber});
    }
}

void MenuScreen::drawItem(Pen& pen, const MenuItem& item, Rect row, bool isSelected,
                          bool isAlone) const {
    const int y = row.y + 1;
    const Colour colour = isSelected ? colours::gold : colours::text;
    if (isSelected) {
        pen.fill(row, colours::border);
    }
    const Rect value = valueArea(row);
    if (isAlone) {
        pen.text(item.label, {middle, y}, {colour, Align::Centre, 1, row.w - 12});
        return;
    }
    pen.text(item.label, {row.x + 6, y}, {colour, Align::Left, 1, row.w - 12});
    if (item.adjust) {
        const TextStyle arrow{isSelected ? colours::amber : colours::border};
        pen.text("◀", {value.x, y}, arrow);
        pen.text("▶", {value.right(), y}, {arrow.colour, Align::Right});
    }
    const Colour valueColour = isSelected ? colours::bright : colours::cyan;
    pen.text(item.value, {value.centre().x, y}, {valueColour, Align::Centre, 1, value.w - 20});
    if (item.hotkey != 0 && !m_context.options().usesTouch &&
        !m_context.settings()->binds(item.hotkey)) {
        pen.text(std::string(1, item.hotkey), {value.right() - 2, y},
                 {colours::faint, Align::Right});
    }
}

void MenuScreen::select(int index) {
    if (index != m_selected) {
        m_selected = index;
        m_context.mixer().play(store::menuMoveSound);
    }
}

void MenuScreen::use(const MenuItem& item, int step) {
    if (step == 0 && item.activate) {
        m_context.mixer().play(store::menuSelectSound);
        item.activate();
    } else if (item.adjust) {
        item.adjust(step == 0 ? 1 : step);
        m_context.mixer().play(store::menuMoveSound);
    }
}

void MenuScreen::onCommand(Command command) {
    const MenuPage shown = page();
    layOut(shown);
    if (command == Command::Up || command == Command::Down) {
        select(cycled(m_selected, command == Command::Up ? -1 : 1, shown.items.size()));
    } else if (command == Command::Left || command == Command::Right) {
        use(shown.items[m_selected], command == Command::Left ? -1 : 1);
    } else if (command == Command::Accept) {
        use(shown.items[m_selected], 0);
    } else {
        goBack();
    }
}

bool MenuScreen::onKey(const KeyPress& press) {
    const MenuPage shown = page();
    const auto item = std::ranges::find_if(shown.items, [&](const MenuItem& each) {
        return each.hotkey != 0 && isShortcut(press, each.hotkey, *m_context.settings());
    });
    if (item != shown.items.end()) {
        use(*item, 0);
    }
    return item != shown.items.end();
}

void MenuScreen::onPointer(Point at, bool isClick) {
    const MenuPage shown = page();
    const Layout layout = layOut(shown);
    const auto row =
        std::ranges::find_if(layout.rows, [&](Rect each) { return each.contains(at); });
    if (row == layout.rows.end()) {
        return;
    }
    select(m_firstShown + static_cast<int>(row - layout.rows.begin()));
    if (isClick) {
        const MenuItem& item = shown.items[m_selected];
        const Rect value = valueArea(*row).grown(4);
        const bool onLeftArrow =
            item.adjust && value.contains(at) && at.x < value.x + (value.w / 4);
        use(item, onLeftArrow ? -1 : 0);
    }
}

MenuItem MenuScreen::backItem(std::string label) {
    return {std::move(label), [this] { goBack(); }};
}

MenuItem MenuScreen::toggleItem(std::string label, bool store::Preferences::* flag,
                                char hotkey) const {
    const auto toggle = [this, flag] { m_context.toggle(flag); };
    MenuItem item{
        std::move(label), toggle, (*m_context.settings()).*flag ? "On" : "Off", {}, hotkey};
    if (hotkey == 0) {
        item.adjust = [toggle](int) { toggle(); };
    }
    return item;
}

MenuItem MenuScreen::opener(std::string label, ScreenPtr (*open)(Context&), char hotkey) const {
    return {.label = std::move(label),
            .activate = [this, open] { m_context.screens().push(open(m_context)); },
            .hotkey = hotkey};
}

std::string capitalised(std::string word) {
    word.front() = static_cast<char>(std::toupper(word.front()));
    return word;
}

} // namespace pr::player
