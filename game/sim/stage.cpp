#include "sim/stage.h"

#include <numeric>

namespace pr::sim {
namespace {

template <class Items>
int indexByName(const Items& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &Items::value_type::name);
    return found == items.end() || name.empty() ? -1 : static_cast<int>(found - items.begin());
}

} // namespace

Ticks Shape::cycleLength() const {
    return std::reduce(timeline.begin(), timeline.end());
}

int Shape::frameAt(Ticks age) const {
    int frame = 0;
    for (age %= cycleLength(); age >= timeline[frame]; ++frame) {
        age -= timeline[frame];
    }
    return frame;
}

int Stage::courseLength() const {
    int length = 0;
    for (const GridArea& gridArea : gridAreas) {
        length = std::max(length, scene.endOf(gridArea.bounds));
    }
    for (const TileLayer& layer : tileLayers) {
        length = std::max(length, scene.endOf(layer.bounds()));
    }
    return length;
}

ShapeId Stage::findShape(std::string_view shapeName) const {
    return indexByName(shapes, shapeName);
}

int Stage::findKind(std::string_view kindName) const {
    return indexByName(kinds, kindName);
}

int Stage::plainKindOf(int kind) const {
    const auto isPlain = [&](const StageKind& other) {
        const Value* sprite = findKey(other.properties, "sprite");
        return !other.name.empty() && other.role == kinds[kind].role && sprite &&
               sprite->as<std::string>() == labelOf(kind);
    };
    const auto plain =
        kinds[kind].name.empty() ? std::ranges::find_if(kinds, isPlain) : kinds.end();
    return plain == kinds.end() ? kind : static_cast<int>(plain - kinds.begin());
}

std::string_view Stage::labelOf(int kind) const {
    const Value* sprite = findKey(kinds[kind].properties, "sprite");
    return kinds[kind].name.empty() && sprite ? sprite->as<std::string>() : kinds[kind].name;
}

ShapeId Stage::damaged(ShapeId shape, int damage, int most) const {
    const std::vector<ShapeId>& stages = shapes[shape].damage;
    const int count = static_cast<int>(stages.size());
    if (damage <= 0 || count == 0) {
        return shape;
    }
    return stages[std::clamp(damage * (count + 1) / most, 1, count) - 1];
}

} // namespace pr::sim
