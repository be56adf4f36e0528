#include "sim/course.h"

namespace pr::sim {

Course::Course(const Stage& stage) : m_scene(stage.scene), m_length(fine(stage.courseLength())) {
    std::map<int, Rect> canvases;
    for (const Piece& piece : stage.pieces) {
        const auto [canvas, isNew] = canvases.try_emplace(piece.kind);
        if (isNew) {
            const Value& sprite = *findKey(stage.kinds[piece.kind].properties, "sprite");
            const Shape& shape = stage.shapes[stage.findShape(sprite.as<std::string>())];
            canvas->second = Rect::at(Point{} - shape.pivot, shape.size);
        }
        const int way =
            m_scene.startOf(canvas->second.moved(piece.position)) - m_scene.endOf(m_scene.wings());
        m_entries.push_back({fine(way), piece});
    }
    std::ranges::stable_sort(m_entries, {}, &Entry::scroll);
}

FinePoint Course::shiftAt(std::int64_t scroll) const {
    const Point way = m_scene.step(-static_cast<int>(scroll));
    return {way.x, way.y};
}

Camera Course::camera(std::int64_t scroll, FinePoint player, ShapeId playerShape) const {
    const Point corner = m_scene.step(static_cast<int>(scroll / finePerPixel));
    return {corner, corner + pixelOf(player), playerShape};
}

Tally Course::tally(std::int64_t player, bool hasFinish) const {
    constexpr int metre = fine(10);
    return {"metres", static_cast<int>(std::max<std::int64_t>(0, player) / metre),
            hasFinish ? m_length / metre : 0, "Goal: {1} metres"};
}

std::vector<LevelWarning> checkCourse(const Stage& stage, const std::string& layer, Rect lane) {
    std::vector<LevelWarning> warnings = checkParts(stage);
    const Parts parts(stage);
    const Scene& scene = stage.scene;
    for (const StageKind& kind : stage.kinds) {
        const Value* name = kind.role == phaseRole ? nullptr : findKey(kind.properties, pathRole);
        const int index = name ? stage.findKind(name->as<std::string>()) : -1;
        if (const Path* path = index < 0 ? nullptr : &parts.paths[index];
            path && scene.along(pixelOf(path->shiftAt(path->length(), {}))) > scene.along({})) {
            warnings.push_back(
                {.layer = layer,
                 .cause = "the path " + inQuotes(stage.kinds[index].name) +
                          " leads the player's way, and so off the screen; on a course, "
                          "take one that leads towards the player" +
                          (scene.course.x > 0 ? ", such as \"side-dip\"" : "")});
        }
    }
    if (!isEndless(stage.settings) && stage.courseLength() < scene.depth()) {
        warnings.push_back(
            {layer, {}, "the course ends within the first screen; paint further along it"});
    }
    const auto stray = std::ranges::find_if(stage.pieces, [&](const Piece& piece) {
        const int along = scene.along(piece.position);
        return along < 0 ||
               !lane.contains(piece.position + scene.step(scene.along(lane.centre()) - along));
    });
    if (stray != stage.pieces.end()) {
        warnings.push_back(
            {layer, stray->position, "this lies off the course, where the player never comes"});
    }
    return warnings;
}

} // namespace pr::sim
