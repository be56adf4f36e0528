#include "player/screens/menu.h"

#include "player/screens/captions.h"

namespace pr::player {
namespace {

using namespace ui;

Box withArrows(const Kit& kit, const MenuItem& item) {
    const auto arrow = [&](const char* side, int step) {
        return kit.arrowButton(item.name + side, {step, 0},
                               std::bind_front(item.action.adjust, step));
    };
    Box value = textBox(item.value, kit.colours.accent).atLeast({kit.look.type.width("100%"), 0});
    Box both =
        row({item.label.empty()
                 ? Box{}
                 : textBox(item.label, kit.colours.text, Align::Left).padded({kit.pad, 0}).shared(),
             row({arrow("-", -1), std::move(value).shared(), arrow("+", 1)}, kit.gap)
                 .shared(item.label.empty() ? 1 : 0)});
    Action action = item.action;
    action.by = Action::By::Keys;
    return kit.button(item.name, std::move(both), std::move(action)).padded({});
}

class ListScreen : public MenuScreen {
public:
    ListScreen(Context& context, std::function<MenuPage()> page, WordKey exit)
        : MenuScreen(context), m_page(std::move(page)), m_exit(exit) {}

private:
    MenuPage page(const Kit& /*kit*/) override {
        MenuPage page = m_page();
        page.exit = backItem(m_exit);
        return page;
    }

    std::function<MenuPage()> m_page;
    WordKey m_exit;
};

} // namespace

MenuItem itemFor(const Context& context, WordKey word, std::function<void()> activate,
                 char hotkey) {
    return {std::string(word.usual().key),
            context.say(word),
            {.activate = std::move(activate), .hotkey = hotkey}};
}

MenuItem choiceFor(const Context& context, WordKey word, std::string value,
                   std::function<void(int)> adjust, bool hasArrows) {
    MenuItem item = itemFor(context, word, {});
    item.action.adjust = std::move(adjust);
    item.value = std::move(value);
    item.hasArrows = hasArrows;
    return item;
}

MenuItem toggleFor(Context& context, WordKey word, bool store::Preferences::* flag, char hotkey) {
    MenuItem item = choiceFor(context, word,
                              (*context.settings()).*flag ? context.say("on") : context.say("off"),
                              [&context, flag](int) { context.toggle(flag); });
    item.action.hotkey = hotkey;
    return item;
}

MenuItem openerFor(Context& context, WordKey word, ScreenPtr (*open)(Context&), char hotkey) {
    return itemFor(
        context, word, [&context, open] { context.screens().push(open(context)); }, hotkey);
}

std::vector<Box> buttonsOf(const Kit& kit, const Context& context, const MenuItems& items,
                           bool isCentred) {
    const auto keyOf = [&](const MenuItem& item) {
        const char letter = item.action.hotkey;
        return letter != 0 && hasShortcut(context, letter) ? std::string(1, letter) : "";
    };
    isCentred = isCentred || std::ranges::all_of(items, [&](const MenuItem& item) {
                    return item.value.empty() && keyOf(item).empty();
                });
    std::vector<Box> buttons;
    for (const MenuItem& item : items) {
        if (item.hasArrows) {
            buttons.push_back(withArrows(kit, item));
            continue;
        }
        Box label = textBox(item.label, kit.colours.text, isCentred ? Align::Centre : Align::Left);
        const bool standsAlone = item.value.empty() && keyOf(item).empty();
        buttons.push_back(kit.button(
            item.name,
            row({std::move(label).shared(isCentred && !standsAlone ? 0 : 1),
                 textBox(item.value, kit.colours.accent), textBox(keyOf(item), kit.colours.faint)},
                kit.pad),
            item.action));
    }
    return buttons;
}

Box panelOverScene(const Kit& kit, Box content, int mostWidth) {
    constexpr int dimming = 150;
    return kit.placed(kit.panel(std::move(content)), mostWidth).painted([](Pen& pen, Rect, bool) {
        pen.dim(dimming);
    });
}

Box MenuScreen::content(const Kit& kit) {
    const MenuPage shown = page(kit);
    if (cursor().chosen().empty() && !shown.items.empty()) {
        cursor().choose(shown.items.front().name);
    }
    const Room& room = kit.room;
    const std::vector<Box> buttons =
        buttonsOf(kit, m_context, shown.items, shown.items.size() == 1);
    const Box exit = shown.exit ? buttonsOf(kit, m_context, {*shown.exit}).front() : Box{};
    const Box above = column({kit.text(shown.text), shown.body}, kit.pad);
    const Box list = column(buttons, kit.gap);

    const int width =
        std::max(shown.width * room.line, kit.measure.widest(kit.panel(list)) + room.line);
    Box tall = panelOverScene(
        kit,
        column({kit.heading(shown.title), kit.scrolling(column({above, list}, kit.pad)), exit},
               kit.pad),
        width);
    if (room.isUpright() || kit.measure.height(tall, room.area.w) <= room.area.h) {
        return tall;
    }
    if (!shown.body.isNothing() && !shown.exit) {
        return panelOverScene(kit,
                              row({column({kit.heading(shown.title), above}, kit.pad).shared(3),
                                   kit.scrolling(Box(list)).shared(2)},
                                  kit.pad),
                              2 * width);
    }
    const Box head =
        row({kit.heading(shown.title).aligned(shown.exit ? Align::Left : Align::Centre).shared(),
             shown.exit ? Box(exit).atLeast({2 * room.target, room.target}) : Box{}},
            kit.pad);
    return panelOverScene(
        kit,
        column({head, kit.scrolling(column({above, grid(buttons, kit.gap, -2)}, kit.pad))},
               kit.pad),
        2 * width);
}

MenuItem MenuScreen::backItem(WordKey word) {
    return itemFor(m_context, word, [this] { goBack(); });
}

ScreenPtr listScreen(Context& context, std::function<MenuPage()> page, WordKey exit) {
    return std::make_shared<ListScreen>(context, std::move(page), exit);
}

} // namespace pr::player
