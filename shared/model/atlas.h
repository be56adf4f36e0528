#pragma once

#include "model/image.h"
#include "model/text.h"
#include "model/value.h"

#include <map>
#include <memory>
#include <optional>

namespace pr {

/// Where one source image lies on a sheet.
struct Frame {
    int page = 0;
    /// The size is that of the upright picture, also when it is stored turned.
    Rect rect;
    /// Stored 90 degrees clockwise.
    bool rotated = false;
    /// Where the trimmed picture stands in its source.
    Point offset;
    Size sourceSize;

    Rect onSheet() const {
        return rotated ? Rect::at(rect.corner(), rect.size().transposed()) : rect;
    }
    bool operator==(const Frame&) const = default;
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };
const Names& directionNames();

inline constexpr int defaultFrameMilliseconds = 100;

/// A still or an animation, as sprites.json describes it. What is empty takes its default.
struct Sprite {
    Names frames;
    /// Milliseconds: one for all frames, or one for each.
    std::vector<int> durations;
    Direction direction = Direction::Forward;
    std::optional<Point> pivot;
    std::optional<Rect> hitBox;
    /// Sprites to show in its place as it takes damage, the worst last.
    Names damage;
    Object unknown;

    int duration(std::size_t frame) const;
    Point pivotIn(Size sourceSize) const;
    /// Indices into `frames` for one cycle, in the order of `direction`.
    std::vector<int> cycle() const;
    bool operator==(const Sprite&) const = default;
};

struct Atlas {
    std::vector<std::shared_ptr<const Image>> pages;
    ByName<Frame> frames;
    /// Those that frame names form by their final numbers.
    ByName<Names> animations;
    /// What sprites.json says.
    ByName<Sprite> described;

    /// What a name stands for, with its frames filled in: frames given in sprites.json, or else
    /// the frame of that name, or else the animation.
    std::optional<Sprite> findSprite(std::string_view name) const;
    bool hasSprite(std::string_view name) const;
    /// Every name that findSprite() knows.
    Names spriteNames() const;
    /// Every animation, with those of sprites.json on top.
    ByName<Sprite> allAnimations() const;

    /// The frame's trimmed picture, upright.
    Image cutOut(const Frame& frame) const;
    /// The frame's source image.
    Image restore(const Frame& frame) const;
};

/// Groups names that differ only in a final number, each group in numeric order.
ByName<Names> findAnimations(const Names& frameNames);

} // namespace pr
