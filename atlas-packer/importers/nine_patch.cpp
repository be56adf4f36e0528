#include "importers/clip.h"

namespace pr::packer {
namespace {

/// The black pixels along one edge of a .9.png, without its corners.
struct EdgeMarks {
    int before = 0;
    int after = 0;
    int runs = 0;
    /// Whether the edge has a pixel that is no mark and not empty either.
    bool isPicture = false;
};

EdgeMarks marksAlong(const Image& image, Point start, Point step, int length) {
    // Android takes white for empty, and red for the bounds of a layout.
    constexpr std::array ignored{Colour::rgb(0xffffff), Colour::rgb(0xff0000)};
    EdgeMarks marks;
    for (int at = 0, last = -2; at < length; ++at) {
        const Colour colour = image.at(start.x + (at * step.x), start.y + (at * step.y));
        if (colour == Colour::rgb(0)) {
            marks.before = marks.runs == 0 ? at : marks.before;
            marks.after = length - at - 1;
            marks.runs += last == at - 1 ? 0 : 1;
            last = at;
        } else if (colour.a != 0 && std::ranges::count(ignored, colour) == 0) {
            marks.isPicture = true;
        }
    }
    return marks;
}

} // namespace

void cutMarksOff(Clip& clip, const std::string& file, Problems& warnings) {
    Image& image = clip.frames.front();
    const Rect inner = image.rect().grown(-1);
    if (inner.empty()) {
        return;
    }
    const EdgeMarks top = marksAlong(image, {1, 0}, {1, 0}, inner.w);
    const EdgeMarks left = marksAlong(image, {0, 1}, {0, 1}, inner.h);
    const EdgeMarks bottom = marksAlong(image, {1, inner.bottom()}, {1, 0}, inner.w);
    const EdgeMarks right = marksAlong(image, {inner.right(), 1}, {0, 1}, inner.h);
    if (top.isPicture || left.isPicture || bottom.isPicture || right.isPicture ||
        top.runs + left.runs == 0 || image.at(0, 0) == Colour::rgb(0)) {
        return;
    }
    if (std::max(top.runs, left.runs) > 1) {
        warnings.push_back(
            {file, "", "it marks several stretching parts along one edge; they are joined into one",
             Severity::Warning});
    }
    clip.borders = {top.before, left.before, top.after, left.after};
    if (bottom.runs + right.runs > 0) {
        const EdgeMarks& across = bottom.runs > 0 ? bottom : top;
        const EdgeMarks& down = right.runs > 0 ? right : left;
        clip.padding = {across.before, down.before, across.after, down.after};
    }
    image = image.cropped(inner);
}

} // namespace pr::packer
