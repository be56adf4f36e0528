#pragma once

#include "player/layout/measure.h"
#include "player/layout/room.h"

namespace pr::ui {

/// The usual parts of a screen, in a pack's look and at a room's sizes.
class Kit {
public:
    /// Both outlive it.
    Kit(const Look& ofPack, const Room& toFill)
        : look(ofPack), room(toFill), colours(look.shell.palette), say(look.words),
          measure(look.type), gap(std::max(1, room.line / 6)),
          pad(std::max(3, room.line / (room.isLow() || room.isNarrow() ? 3 : 2))) {}

    const Look& look;
    const Room& room;
    const Palette& colours;
    const Words& say;
    const Measure measure;
    /// Between buttons, and between the parts of a panel.
    const int gap;
    const int pad;

    Box text(std::string words) const { return textBox(std::move(words), colours.text); }
    Box heading(std::string words) const;
    Box button(std::string name, Box content, Action action) const;
    /// One that the arrow keys pass by, for a screen on which they have other uses.
    Box tapButton(std::string name, std::string label, std::function<void()> activate) const;
    Box arrowButton(std::string name, Point way, std::function<void()> activate) const;
    Box panel(Box content) const;
    /// One line on a strip of its own.
    Box banner(std::string words, Colour colour) const;
    Box scrolling(Box content) const;
    /// No wider than it needs to be.
    Box snug(Box content, Align side = Align::Centre) const;
    /// All of the room, with `content` where the designer wants menus, at most so wide.
    Box placed(Box content, int mostWidth) const;
};

} // namespace pr::ui
