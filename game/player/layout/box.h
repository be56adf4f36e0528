#pragma once

#include "player/view/pen.h"

#include <climits>

namespace pr::ui {

/// What a box does.
struct Action {
    enum class By { Both, Keys, Pointer, Hotkey };

    /// For a tap, a click, Enter or the A button. Without it, they adjust forward.
    std::function<void()> activate;
    /// For Left and Right. Gets -1 or 1.
    std::function<void(int)> adjust;
    /// The keys or the pointer have come to it.
    std::function<void()> onChoose;
    /// While it is pressed: how far across it the pointer is, from 0 to 1.
    std::function<void(double)> slide;
    /// A letter that activates it.
    char hotkey = 0;
    By by = By::Both;
};

/// A part of a screen: text, something painted, or further boxes. It says nothing of where it is.
/// A Layout gives it a width, and its height follows from that.
struct Box {
    enum class Flow {
        Column,
        /// Side by side, or else as a column if they do not fit.
        Row,
        /// In cells of one width.
        Grid,
        /// As words in a paragraph.
        Lines,
    };
    using Paint = std::function<void(Pen&, Rect, bool isChosen)>;

    std::string text;
    Colour colour;
    /// Of its text or its lines.
    Align align = Align::Centre;
    /// Text is magnified up to this, as far as it then needs no more than `sizedLines`.
    int size = 1;
    int sizedLines = 1;

    Flow flow = Flow::Column;
    std::vector<Box> children;
    int gap = 0;
    Point padding;
    /// Of a grid: exactly so many; or, if it is negative, as many as fit up to minus that.
    int columns = 0;

    Size least;
    /// For a picture.
    std::function<int(int width)> heightFor;
    /// In a column, it is no wider than this, and stands at `side`.
    int mostWidth = INT_MAX;
    Align side = Align::Centre;
    /// Its part of a row's width, or of a column's spare height. With 0 it takes what it needs.
    int share = 0;
    /// It gives way if its column is too high, down to this height. A screen has one such box.
    std::optional<int> scrollsFrom;

    /// Under its children.
    Paint paint;
    /// Tells it from the others of its screen, from one frame to the next. An action needs one.
    std::string name;
    Action action;

    /// Such a box is left out of any other, so `Box{}` stands for nothing.
    bool isNothing() const;
    /// Between its rows.
    int gapDown() const {
        return flow == Flow::Column || flow == Flow::Grid ? gap : std::min(gap, 2);
    }
    bool takesKeys() const;
    bool takesPointer() const;

    Box shared(int part = 1) && { return std::move(set(share, part)); }
    Box padded(Point room) && { return std::move(set(padding, room)); }
    Box atLeast(Size room) && { return std::move(set(least, room)); }
    Box aligned(Align way) && { return std::move(set(align, way)); }
    Box painted(Paint how) && { return std::move(set(paint, std::move(how))); }
    Box atMost(int width, Align at = Align::Centre) && {
        return std::move(set(mostWidth, width).set(side, at));
    }
    Box named(std::string as, Action does = {}) && {
        return std::move(set(name, std::move(as)).set(action, std::move(does)));
    }

private:
    template <class T>
    Box& set(T& member, T value) {
        member = std::move(value);
        return *this;
    }
};

Box textBox(std::string text, Colour colour, Align align = Align::Centre, int size = 1);
Box column(std::vector<Box> children, int gap = 0);
Box row(std::vector<Box> children, int gap = 0);
Box grid(std::vector<Box> children, int gap, int columns);
Box lines(std::vector<Box> children, int gap, Align align = Align::Centre);
Box spacer(int share = 1);

} // namespace pr::ui
