#include "player/layout/kit.h"

namespace pr::ui {

namespace {

void recolour(Box& box, Colour colour) {
    box.colour = colour;
    for (Box& child : box.children) {
        recolour(child, colour);
    }
}

} // namespace

Box Kit::heading(std::string words) const {
    return textBox(std::move(words), colours.heading, Align::Centre, 2);
}

Box Kit::button(std::string name, Box content, Action action) const {
    if (colours.buttonText.a != 0) {
        recolour(content, colours.buttonText);
    }
    const Point wanted = look.button ? look.button.padding() : Point{};
    return column({std::move(content)})
        .padded({std::clamp(wanted.x, pad, std::max(pad, room.line * 2 / 3)),
                 std::clamp(wanted.y, gap, std::max(gap, room.line / 3))})
        .atLeast({room.target, room.target})
        .painted([](Pen& pen, Rect area, bool isChosen) { pen.button(area, isChosen); })
        .named(std::move(name), std::move(action));
}

Box Kit::tapButton(std::string name, std::string label, std::function<void()> activate) const {
    return button(std::move(name), text(std::move(label)),
                  {.activate = std::move(activate), .by = Action::By::Pointer});
}

Box Kit::arrowButton(std::string name, Point way, std::function<void()> activate) const {
    return tapButton(std::move(name), "", std::move(activate))
        .padded({})
        .painted([way](Pen& pen, Rect area, bool isChosen) {
            pen.button(area, isChosen);
            pen.arrow(area, way,
                      isChosen ? pen.colours().chosenText : pen.onButton(pen.colours().heading));
        });
}

Box Kit::panel(Box content) const {
    const Point wanted = look.panel ? look.panel.padding() : Point{};
    const int most =
        std::max(pad + 1, room.isLow() || room.isNarrow() ? room.line * 3 / 2 : 3 * room.line);
    return column({std::move(content).shared()})
        .padded({std::clamp(wanted.x, pad + 1, most), std::clamp(wanted.y, pad + 1, most)})
        .painted([](Pen& pen, Rect area, bool) { pen.panel(area); });
}

Box Kit::banner(std::string words, Colour colour) const {
    if (words.empty()) {
        return {};
    }
    return snug(
        textBox(std::move(words), colour).padded({pad, gap}).painted([](Pen& pen, Rect area, bool) {
            pen.fill(area, pen.colours().panel);
        }));
}

Box Kit::scrolling(Box content) const {
    content.scrollsFrom = room.target * 3 / 2;
    return content;
}

Box Kit::snug(Box content, Align side) const {
    const int width = measure.widest(content);
    return std::move(content).atMost(width, side);
}

Box Kit::placed(Box content, int mostWidth) const {
    using enum Shell::MenuPlace;
    const Shell::MenuPlace place = look.shell.menuPlace;
    const Align side = room.isUpright() ? Align::Centre
                       : place == Left  ? Align::Left
                       : place == Right ? Align::Right
                                        : Align::Centre;
    const int margin = room.isLow() || room.isNarrow() ? gap : room.line;
    return column({spacer(), std::move(content).atMost(mostWidth, side),
                   place == Bottom ? Box{} : spacer()})
        .padded({margin, margin});
}

} // namespace pr::ui
