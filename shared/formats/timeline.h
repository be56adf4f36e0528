#pragma once

#include "model/atlas.h"
#include "model/problem.h"

/// Aseprite's tags and slices, which count the frames of a sprite's timeline. Its own files have
/// them, and so do the sheets that it exports.
namespace pr::io {

struct Tag {
    Problem where;
    std::string name;
    int from = 0;
    int to = 0;
    Direction direction = Direction::Forward;
    int repeat = 0;
};

/// A slice as it is from one frame on.
struct SliceKey {
    int frame = 0;
    Rect bounds;
    /// Both from the corner of `bounds`.
    std::optional<Rect> centre;
    std::optional<Point> pivot;
};

struct Slice {
    Problem where;
    std::string name;
    std::vector<SliceKey> keys;
};

/// Renames each tag that has an earlier one's name, or none, with a warning.
void makeNamesDistinct(std::vector<Tag>& tags, Problems& warnings);

/// What the slices say of the frames that are given with their number on the timeline: the first
/// pivot, and the nine-slice if there is only one. The other slices are warned of.
void applySlices(const std::vector<Slice>& slices, const ByName<int>& numbers, Atlas& atlas,
                 Problems& warnings);

/// The frames of an exported sheet, in its order. Export options drop, repeat and join frames, so
/// only their names can tell what a tag means.
class ExportedFrames {
public:
    explicit ExportedFrames(Names frames, const std::vector<Tag>& tags);

    /// By what stands before the tag's name: nothing, or else each layer or sprite that has the
    /// tag. Empty if it cannot be told.
    ByName<Names> framesOf(const Tag& tag) const;
    /// Each frame's number on the timeline. Empty if there are several timelines.
    ByName<int> numbers() const;
    /// Whether the numbers, which are taken to lack an empty frame 0, could also start at 1.
    bool mayCountFromOne() const { return m_mayCountFromOne; }
    int seriesCount() const { return static_cast<int>(m_series.size()); }

private:
    /// The frames whose names differ only in their number.
    struct Series {
        std::string title;
        std::string layer;
        std::optional<std::string> tag;
        std::map<int, std::string> frames;

        /// Empty if the timeline may end before the tag does.
        Names between(int from, int to, int last) const;
    };

    std::optional<Names> byPosition(const Tag& tag) const;
    std::optional<Names> byOwnName(const Tag& tag) const;
    ByName<Names> byNumber(const Tag& tag) const;

    Names m_frames;
    /// By what stands before the number.
    std::map<std::string, Series> m_series;
    /// The last number of each sprite.
    std::map<std::string, int> m_titles;
    /// Whether the names' numbers are those of the timeline.
    bool m_areNumbered = true;
    /// Whether the sheet has as many frames as the tags count.
    bool m_coversTags = true;
    bool m_mayCountFromOne = false;
};

} // namespace pr::io
