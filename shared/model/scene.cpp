#include "model/scene.h"

#include "model/limits.h"

#include <array>

namespace pr {

int Scene::along(Point at) const {
    return (at.x * course.x) + (at.y * course.y) + (course.x + course.y < 0 ? depth() : 0);
}

int Scene::startOf(Rect area) const {
    return std::min(along(area.corner()), along({area.right(), area.bottom()}));
}

int Scene::endOf(Rect area) const {
    return std::max(along(area.corner()), along({area.right(), area.bottom()}));
}

Rect Scene::reaching(int length) const {
    return rect().united(rect().moved(step(std::max(0, length - depth()))));
}

Scene Scene::with(const Object& settings) const {
    static constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    Scene own = *this;
    for (const auto& [side, key] :
         {std::pair(&own.size.w, sceneWidthKey), {&own.size.h, sceneHeightKey}}) {
        if (const Value* value = findKey(settings, key); value && value->is<double>()) {
            *side = static_cast<int>(
                std::clamp<double>(value->as<double>(), limits::leastSceneSide, limits::sceneSide));
        }
    }
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (const Value* value = findKey(settings, courseKey);
            value && *value == Value(courseNames()[index])) {
            own.course = steps[index];
        }
    }
    return own;
}

const std::vector<std::string>& courseNames() {
    static const std::vector<std::string> names{"up", "right", "down", "left"};
    return names;
}

} // namespace pr
