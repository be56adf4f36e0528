#include "model/atlas.h"

#include "model/limits.h"

#include <cmath>
#include <numeric>

namespace pr {
namespace {

std::size_t numberStart(std::string_view name) {
    return name.find_last_not_of("0123456789") + 1;
}

/// "fly" for "fly_1", "up" for "up/001", and nothing for a name without a final number.
std::string_view animationName(std::string_view name) {
    const std::size_t digits = numberStart(name);
    std::string_view stem = name.substr(0, digits == name.size() ? 0 : digits);
    if (stem.ends_with('_') || stem.ends_with('-')) {
        stem.remove_suffix(1);
    }
    if (stem.ends_with('/')) {
        stem.remove_suffix(1);
    }
    return stem;
}

/// "puff 1" for "puff (1)", as file managers number their copies.
std::string withoutBrackets(const std::string& name) {
    const std::size_t open = name.find_last_of("([");
    if (open == std::string::npos || !name.ends_with(name[open] == '(' ? ')' : ']') ||
        numberStart(std::string_view(name).substr(0, name.size() - 1)) != open + 1) {
        return name;
    }
    return name.substr(0, open) + name.substr(open + 1, name.size() - open - 2);
}

ByName<Names> groupByNumber(const Names& frameNames, bool inBrackets) {
    std::map<std::string, std::vector<std::pair<std::string, const std::string*>>> numbered;
    for (const std::string& name : frameNames) {
        if (inBrackets != (name.ends_with(')') || name.ends_with(']'))) {
            continue;
        }
        // Aseprite ends the names with a dot if the sprite's file has no extension yet.
        const std::string plain =
            name.ends_with('.') ? name.substr(0, name.size() - 1) : withoutBrackets(name);
        if (const std::string_view stem = animationName(plain); !stem.empty()) {
            numbered[std::string(stem)].emplace_back(plain.substr(numberStart(plain)), &name);
        }
    }
    ByName<Names> groups;
    for (auto& [stem, members] : numbered) {
        if (members.size() > 1) {
            std::ranges::stable_sort(members, NaturalOrder{}, [](const auto& member) {
                return std::string_view(member.first);
            });
            std::ranges::transform(members, std::back_inserter(groups[stem]),
                                   [](const auto& member) { return *member.second; });
        }
    }
    return groups;
}

/// Stored projects may say "bat " for the animation of "bat 0" and "bat 1".
ByName<Names>::const_iterator findAnimation(const ByName<Names>& animations,
                                            std::string_view name) {
    const auto found = animations.find(name);
    return found == animations.end() && name.ends_with(' ')
               ? animations.find(name.substr(0, name.size() - 1))
               : found;
}

/// Stored projects may say "panel.9" for the frame of panel.9.png.
ByName<Frame>::const_iterator findFrame(const ByName<Frame>& frames, std::string_view name) {
    const auto found = frames.find(name);
    return found == frames.end() && name.ends_with(".9")
               ? frames.find(name.substr(0, name.size() - 2))
               : found;
}

} // namespace

PivotFraction PivotFraction::of(Point pixel, Size size) {
    return {static_cast<double>(pixel.x) / size.w, static_cast<double>(pixel.y) / size.h};
}

Point PivotFraction::pixelIn(Size size) const {
    // Files round their fractions, so 0.3333 of 3 is the pixel 1.
    constexpr double slack = 1e-3;
    return {static_cast<int>(std::floor((x * size.w) + slack)),
            static_cast<int>(std::floor((y * size.h) + slack))};
}

Borders Borders::around(Rect centre, Size size) {
    return {centre.x, centre.y, size.w - centre.right(), size.h - centre.bottom()};
}

Rect Borders::centreIn(Size size) const {
    return {left, top, size.w - left - right, size.h - top - bottom};
}

const Names& directionNames() {
    static const Names names{"forward", "reverse", "pingpong", "pingpong_reverse"};
    return names;
}

int Sprite::duration(std::size_t frame) const {
    return durations.empty() ? defaultFrameMilliseconds
                             : durations[std::min(frame, durations.size() - 1)];
}

Point Sprite::pivotIn(Size sourceSize) const {
    return pivot.value_or(Point{sourceSize.w / 2, sourceSize.h / 2});
}

std::optional<PivotFraction> Sprite::anchorIn(Size sourceSize) const {
    if (pivot && (!anchor || anchor->pixelIn(sourceSize) != *pivot)) {
        return PivotFraction::of(*pivot, sourceSize);
    }
    return anchor;
}

void Sprite::setAnchor(PivotFraction exact, Size sourceSize) {
    const Point pixel = exact.pixelIn(sourceSize);
    pivot = pixel != Sprite{}.pivotIn(sourceSize) ? std::optional(pixel) : std::nullopt;
    anchor = !pivot || PivotFraction::of(pixel, sourceSize) != exact ? std::optional(exact)
                                                                     : std::nullopt;
}

Sprite Sprite::filledFrom(const Sprite& other) const {
    Sprite all = *this;
    if (frames.empty()) {
        all.frames = other.frames;
        all.durations = durations.empty() ? other.durations : durations;
        all.direction = direction == Direction::Forward ? other.direction : direction;
        all.repeat = repeat == 0 ? other.repeat : repeat;
    }
    if (!pivot && !anchor) {
        all.pivot = other.pivot;
        all.anchor = other.anchor;
    }
    all.borders = borders ? borders : other.borders;
    all.padding = padding ? padding : other.padding;
    all.hitBox = hitBox ? hitBox : other.hitBox;
    all.damage = damage.empty() ? other.damage : damage;
    return all;
}

std::vector<int> Sprite::cycle() const {
    std::vector<int> order(frames.size());
    std::iota(order.begin(), order.end(), 0);
    if (direction == Direction::Reverse || direction == Direction::PingPongReverse) {
        std::ranges::reverse(order);
    }
    if (direction == Direction::PingPong || direction == Direction::PingPongReverse) {
        for (int back = static_cast<int>(frames.size()) - 2; back > 0; --back) {
            order.push_back(order[back]);
        }
    }
    return order;
}

bool Sprite::hasEnd() const {
    return repeat > 0 && repeat < limits::repeats;
}

Playback Sprite::playback() const {
    const std::vector<int> once = cycle();
    if (!hasEnd() || frames.size() < 2 || direction < Direction::PingPong) {
        return {once, hasEnd() ? repeat : 0};
    }
    Playback passes{.plays = 1};
    for (std::size_t step = 0; step <= repeat * (frames.size() - 1); ++step) {
        passes.steps.push_back(once[step % once.size()]);
    }
    return passes;
}

std::optional<Sprite> Atlas::findSprite(std::string_view name) const {
    const auto entry = described.find(name);
    Sprite sprite = entry == described.end() ? Sprite{} : entry->second;
    if (!sprite.frames.empty()) {
        return sprite;
    }
    if (const auto frame = findFrame(frames, name); frame != frames.end()) {
        sprite.frames = {frame->first};
        return sprite;
    }
    if (const auto animation = findAnimation(animations, name); animation != animations.end()) {
        sprite.frames = animation->second;
        return sprite;
    }
    return std::nullopt;
}

bool Atlas::hasSprite(std::string_view name) const {
    const auto entry = described.find(name);
    return (entry != described.end() && !entry->second.frames.empty()) ||
           findFrame(frames, name) != frames.end() ||
           findAnimation(animations, name) != animations.end();
}

Names Atlas::spriteNames() const {
    Names names = keysOf(described);
    for (const Names& more : {keysOf(animations), keysOf(frames)}) {
        names.insert(names.end(), more.begin(), more.end());
    }
    std::ranges::sort(names, NaturalOrder{});
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

ByName<Sprite> Atlas::allAnimations() const {
    ByName<Sprite> result;
    for (const auto& [name, frameNames] : animations) {
        const bool isOwnName = described.contains(name) && !frames.contains(name);
        const auto entry = described.find(isOwnName ? name : name + ' ');
        const bool describesThis = entry != described.end() && !frames.contains(entry->first);
        result[name] = describesThis ? entry->second : Sprite{};
        result[name].frames = frameNames;
    }
    for (const auto& [name, sprite] : described) {
        if (!sprite.frames.empty()) {
            result[name] = sprite;
        }
    }
    return result;
}

ByName<FrameDetails> Atlas::frameDetails() const {
    ByName<FrameDetails> all;
    for (const auto& entry : described) {
        const Sprite sprite = findSprite(entry.first).value_or(Sprite{});
        for (std::size_t index = 0; index < sprite.frames.size(); ++index) {
            const std::string& name = sprite.frames[index];
            const auto frame = frames.find(name);
            if (frame == frames.end()) {
                continue;
            }
            // A frame's own entry counts for more than its animation's.
            const auto offer = [&](auto& detail, const auto& value) {
                detail = value && (name == entry.first || !detail) ? value : detail;
            };
            FrameDetails& details = all[name];
            offer(details.anchor, sprite.anchorIn(frame->second.sourceSize));
            offer(details.duration,
                  sprite.durations.empty() ? std::nullopt : std::optional(sprite.duration(index)));
            offer(details.borders, sprite.borders);
            offer(details.padding, sprite.padding);
        }
    }
    return all;
}

void Atlas::renameFrames(const std::function<std::string(const std::string&)>& newName) {
    const auto follow = [&](std::string& name) {
        name = frames.contains(name) ? newName(name) : name;
    };
    ByName<Sprite> sprites;
    for (auto [key, sprite] : described) {
        std::string name = key;
        if (sprite.frames.empty()) {
            follow(name);
        }
        std::ranges::for_each(sprite.frames, follow);
        std::ranges::for_each(sprite.damage, follow);
        sprites[name] = sprite;
    }
    for (auto& [name, members] : animations) {
        std::ranges::for_each(members, follow);
    }
    ByName<Frame> renamed;
    for (const auto& [name, frame] : frames) {
        renamed[newName(name)] = frame;
    }
    frames = std::move(renamed);
    described = std::move(sprites);
}

Image Atlas::cutOut(const Frame& frame) const {
    Image stored = pages[frame.page].cropped(frame.onSheet());
    if (frame.rotated) {
        stored = frame.isAnticlockwise ? stored.turnedClockwise() : stored.turnedAnticlockwise();
    }
    stored.mirror(frame.flip);
    return stored;
}

Image Atlas::restore(const Frame& frame) const {
    Image source(frame.sourceSize);
    source.paste(cutOut(frame), frame.offset);
    return source;
}

ByName<Names> findAnimations(const Names& frameNames) {
    ByName<Names> groups = groupByNumber(frameNames, false);
    groups.merge(groupByNumber(frameNames, true));
    for (const std::string& stem : keysOf(groups)) {
        const std::string shorter = stem.substr(0, stem.size() - 1);
        if (stem.ends_with(' ') && !shorter.empty() && !groups.contains(shorter)) {
            groups[shorter] = std::move(groups[stem]);
            groups.erase(stem);
        }
    }
    return groups;
}

} // namespace pr
