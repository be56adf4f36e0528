#include "atlases/sprite_marks.h"

#include "formats/sprites_json.h"

namespace pr::editor {
namespace {

/// Gives an entry its keys, from the frames that it is for.
using Marking = std::function<Sprite(const Names& frames)>;

void addMarks(JsonEdits& edits, const ArtDocument& document, const std::string& name,
              const Names& frames, const Names& keys, const Marking& marking) {
    const Object written = io::writeSprites({{name, marking(frames)}}).front().second.as<Object>();
    for (const std::string& key : keys) {
        const Value* value = findKey(written, key);
        edits[document.art()->placeOf(name, frames.front(), key)] =
            value ? std::optional(*value) : std::nullopt;
    }
}

/// An animation is marked as a whole, so that frames which join it later are too. Its frames' own
/// marks go, and are only written anew where something else would still count for more.
template <class Mark>
void mark(ArtDocument& document, const QString& step, const Names& sprites, const Names& keys,
          std::optional<Mark> FrameDetails::* detail, const Marking& marking,
          const QString& mergeKey) {
    JsonEdits edits;
    Atlas wanted = document.sprites();
    std::vector<std::pair<std::string, Names>> found;
    for (const std::string& name : sprites) {
        if (const auto sprite = wanted.findSprite(name)) {
            found.emplace_back(name, sprite->frames);
            for (const std::string& frame : sprite->frames) {
                addMarks(edits, document, frame, {frame}, keys,
                         [](const Names&) { return Sprite(); });
            }
        }
    }
    wanted.described.clear();
    for (const auto& [name, frames] : found) {
        addMarks(edits, document, name, frames, keys, marking);
        wanted.described[name] = marking(frames);
        wanted.described[name].frames = frames;
    }
    JsonEdits all = edits;
    all.insert(document.edits().begin(), document.edits().end());
    ByName<FrameDetails> meant = wanted.frameDetails();
    wanted.described = document.art()->describedWith(all);
    ByName<FrameDetails> reached = wanted.frameDetails();
    for (const auto& [frame, details] : meant) {
        if (details.*detail && reached[frame].*detail != details.*detail) {
            addMarks(edits, document, frame, {frame}, keys, marking);
        }
    }
    document.edit(step, edits, mergeKey);
}

Size smallestOf(const Atlas& atlas, const Names& frames) {
    Size smallest = atlas.frames.at(frames.front()).sourceSize;
    for (const std::string& frame : frames) {
        const Size size = atlas.frames.at(frame).sourceSize;
        smallest = {std::min(smallest.w, size.w), std::min(smallest.h, size.h)};
    }
    return smallest;
}

int stretchedFrom(int at, int lead, int trail, int before, int after) {
    if (at < lead || at >= after - trail) {
        return at < lead ? at : at - after + before;
    }
    const int step =
        (((2 * (at - lead)) + 1) * (before - lead - trail)) / (2 * (after - lead - trail));
    return std::min(lead + step, before - 1);
}

} // namespace

void setPivots(ArtDocument& document, const Names& sprites, std::optional<PivotFraction> pivot,
               const QString& mergeKey) {
    // As a fraction, it holds when the art is drawn again at another size.
    const auto marking = [&](const Names& /*frames*/) { return Sprite{.anchor = pivot}; };
    mark(document, pivot ? "Move the pivot" : "Remove the pivot", sprites, {"pivot", "anchor"},
         &FrameDetails::anchor, marking, mergeKey);
}

void setBorders(ArtDocument& document, const Names& sprites, const BorderChange& change,
                const QString& mergeKey) {
    const auto marking = [&](const Names& frames) {
        const Size size = smallestOf(document.sprites(), frames);
        Borders borders = document.detailsOf(frames.front()).borders.value_or(Borders());
        for (const auto& [side, pixels] : change) {
            borders.*side = pixels;
        }
        // A side that has changed gives way to the one opposite, and a pixel is left to stretch.
        const auto fit = [&](int Borders::* one, int Borders::* other, int length) {
            if (std::ranges::count(change, one, &BorderChange::value_type::first) == 0) {
                std::swap(one, other);
            }
            borders.*other = std::clamp(borders.*other, 0, length - 1);
            borders.*one = std::clamp(borders.*one, 0, length - 1 - borders.*other);
        };
        fit(&Borders::left, &Borders::right, size.w);
        fit(&Borders::top, &Borders::bottom, size.h);
        return Sprite{.borders = borders};
    };
    mark(document, "Change the nine-slice", sprites, {"borders"}, &FrameDetails::borders, marking,
         mergeKey);
}

void removeBorders(ArtDocument& document, const Names& sprites) {
    mark(document, "Remove the nine-slice", sprites, {"borders"}, &FrameDetails::borders,
         [](const Names&) { return Sprite(); }, {});
}

Image stretched(const Image& image, Borders borders, Size size) {
    Image result(size);
    for (int y = 0; y < size.h; ++y) {
        const int row = stretchedFrom(y, borders.top, borders.bottom, image.height(), size.h);
        for (int x = 0; x < size.w; ++x) {
            result.at(x, y) =
                image.at(stretchedFrom(x, borders.left, borders.right, image.width(), size.w), row);
        }
    }
    return result;
}

} // namespace pr::editor
