#include "model/atlas.h"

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

} // namespace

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

std::optional<Sprite> Atlas::findSprite(std::string_view name) const {
    const auto entry = described.find(name);
    Sprite sprite = entry == described.end() ? Sprite{} : entry->second;
    if (!sprite.frames.empty()) {
        return sprite;
    }
    if (frames.contains(name)) {
        sprite.frames = {std::string(name)};
        return sprite;
    }
    if (const auto animation = animations.find(name); animation != animations.end()) {
        sprite.frames = animation->second;
        return sprite;
    }
    return std::nullopt;
}

bool Atlas::hasSprite(std::string_view name) const {
    const auto entry = described.find(name);
    return (entry != described.end() && !entry->second.frames.empty()) || frames.contains(name) ||
           animations.contains(name);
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
        const auto entry = described.find(name);
        const bool describesThis = entry != described.end() && !frames.contains(name);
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

Image Atlas::cutOut(const Frame& frame) const {
    Image stored = pages[frame.page]->cropped(frame.onSheet());
    if (frame.rotated) {
        return stored.turnedAnticlockwise();
    }
    return stored;
}

Image Atlas::restore(const Frame& frame) const {
    Image source(frame.sourceSize);
    source.paste(cutOut(frame), frame.offset);
    return source;
}

ByName<Names> findAnimations(const Names& frameNames) {
    ByName<Names> groups;
    for (const std::string& name : frameNames) {
        if (const std::string_view stem = animationName(name); !stem.empty()) {
            groups[std::string(stem)].push_back(name);
        }
    }
    std::erase_if(groups, [](const auto& group) { return group.second.size() < 2; });
    for (auto& [stem, names] : groups) {
        std::ranges::stable_sort(names, NaturalOrder{}, [](const std::string& name) {
            return std::string_view(name).substr(numberStart(name));
        });
    }
    return groups;
}

} // namespace pr
