#pragma once

#include "model/held_image.h"
#include "model/text.h"
#include "model/value.h"

#include <functional>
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
    /// If it is rotated, then the other way round, as libGDX has it. Never so in a game.
    bool isAnticlockwise = false;
    /// How the picture is mirrored once it is upright. Never so in a game either.
    Flip flip;

    Rect onSheet() const {
        return rotated ? Rect::at(rect.corner(), rect.size().transposed()) : rect;
    }
    bool operator==(const Frame&) const = default;
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };
const Names& directionNames();

inline constexpr int defaultFrameMilliseconds = 100;

/// A pivot as engines have it: in fractions of the source's width and height.
struct PivotFraction {
    double x = 0;
    double y = 0;

    static PivotFraction of(Point pixel, Size size);
    Point pixelIn(Size size) const;
    bool operator==(const PivotFraction&) const = default;
};

/// Distances from the four edges of a source image.
struct Borders {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Borders around(Rect centre, Size size);
    /// Its width or height is negative if the borders do not fit.
    Rect centreIn(Size size) const;
    bool operator==(const Borders&) const = default;
};

struct Playback {
    /// Indices into a sprite's frames.
    std::vector<int> steps;
    /// How often they play; 0 is for ever.
    int plays = 0;
};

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
    /// The rest is for other engines. This is the pivot, where whole pixels cannot say it.
    std::optional<PivotFraction> anchor;
    /// Of a nine-slice: the edges that do not stretch, and the room around what it holds.
    std::optional<Borders> borders;
    std::optional<Borders> padding;
    /// How often it plays; 0 is for ever.
    int repeat = 0;
    Object unknown;

    int duration(std::size_t frame) const;
    Point pivotIn(Size sourceSize) const;
    /// None if neither pivot nor anchor is given. Where they disagree, the pivot counts.
    std::optional<PivotFraction> anchorIn(Size sourceSize) const;
    void setAnchor(PivotFraction exact, Size sourceSize);
    /// With what it leaves out taken from `other`.
    Sprite filledFrom(const Sprite& other) const;
    /// Indices into `frames` for one cycle, in the order of `direction`.
    std::vector<int> cycle() const;
    /// The largest count that a GIF can hold is how many tools say "for ever".
    bool hasEnd() const;
    /// What an engine is to play. In a ping-pong, `repeat` counts passes in either direction, as in
    /// Aseprite, so those are listed one by one.
    Playback playback() const;
    bool operator==(const Sprite&) const = default;
};

/// What engines read from a frame, although sprites.json gives it for a whole sprite.
struct FrameDetails {
    std::optional<PivotFraction> anchor;
    std::optional<int> duration;
    std::optional<Borders> borders;
    std::optional<Borders> padding;
};

struct Atlas {
    std::vector<HeldImage> pages;
    ByName<Frame> frames;
    /// Those that frame names form by their final numbers.
    ByName<Names> animations;
    /// What sprites.json says.
    ByName<Sprite> described;
    /// How many of its pixels an engine draws as one.
    double scale = 1;

    /// What a name stands for, with its frames filled in: frames given in sprites.json, or else
    /// the frame of that name, or else the animation.
    std::optional<Sprite> findSprite(std::string_view name) const;
    bool hasSprite(std::string_view name) const;
    /// Every name that findSprite() knows.
    Names spriteNames() const;
    /// Every animation, with those of sprites.json on top.
    ByName<Sprite> allAnimations() const;

    /// Of the frames that have any.
    ByName<FrameDetails> frameDetails() const;
    /// Wherever they are named. No two frames may get one name.
    void renameFrames(const std::function<std::string(const std::string&)>& newName);

    /// The frame's trimmed picture, upright.
    Image cutOut(const Frame& frame) const;
    /// The frame's source image.
    Image restore(const Frame& frame) const;
};

/// Groups names that differ only in a final number, which may stand in brackets, each group in
/// numeric order.
ByName<Names> findAnimations(const Names& frameNames);

} // namespace pr
