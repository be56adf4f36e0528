#include "player/layout/box.h"

namespace pr::ui {
namespace {

Box holding(Box::Flow flow, std::vector<Box> children, int gap) {
    std::erase_if(children, std::mem_fn(&Box::isNothing));
    return {.flow = flow, .children = std::move(children), .gap = gap};
}

} // namespace

bool Box::isNothing() const {
    return text.empty() && children.empty() && !paint && share == 0 && least == Size{};
}

bool Box::takesKeys() const {
    return (action.by == Action::By::Both || action.by == Action::By::Keys) &&
           (action.activate || action.adjust);
}

bool Box::takesPointer() const {
    return (action.by == Action::By::Both || action.by == Action::By::Pointer) &&
           (action.activate || action.adjust || action.slide);
}

Box textBox(std::string text, Colour colour, Align align, int size) {
    return {.text = std::move(text), .colour = colour, .align = align, .size = size};
}

Box column(std::vector<Box> children, int gap) {
    return holding(Box::Flow::Column, std::move(children), gap);
}

Box row(std::vector<Box> children, int gap) {
    return holding(Box::Flow::Row, std::move(children), gap);
}

Box grid(std::vector<Box> children, int gap, int columns) {
    Box box = holding(Box::Flow::Grid, std::move(children), gap);
    box.columns = columns;
    return box;
}

Box lines(std::vector<Box> children, int gap, Align align) {
    return holding(Box::Flow::Lines, std::move(children), gap).aligned(align);
}

Box spacer(int share) {
    return {.share = share};
}

} // namespace pr::ui
