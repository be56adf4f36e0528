#include "sim/course.h"

namespace pr::sim {

Course::Course(const Stage& stage, const std::function<int(int kind)>& reachOf)
    : m_length(fine(stage.courseLength())) {
    for (const Piece& piece : stage.pieces) {
        m_entries.push_back({fine(piece.position.x - reachOf(piece.kind) - wings.right()), piece});
    }
    std::ranges::stable_sort(m_entries, {}, &Entry::scroll);
}

Tally Course::tally(std::int64_t player, bool hasFinish) const {
    constexpr int metre = fine(10);
    return {"metres", static_cast<int>(std::max<std::int64_t>(0, player) / metre),
            hasFinish ? m_length / metre : 0};
}

std::vector<LevelWarning> checkCourse(const Stage& stage, const std::string& layer, Rect lane) {
    std::vector<LevelWarning> warnings = checkParts(stage);
    const Parts parts(stage);
    for (const StageKind& kind : stage.kinds) {
        const Value* name = kind.role == phaseRole ? nullptr : findKey(kind.properties, pathRole);
        const int index = name ? stage.findKind(name->as<std::string>()) : -1;
        if (const Path* path = index < 0 ? nullptr : &parts.paths[index];
            path && path->shiftAt(path->length(), {}).x > 0) {
            warnings.push_back({.layer = layer,
                                .cause = "the path " + inQuotes(stage.kinds[index].name) +
                                         " leads to the right, and so off the screen; on a course, "
                                         "take one that leads left, such as \"side-dip\""});
        }
    }
    if (!isEndless(stage.settings) && stage.courseLength() < usualSceneSize.w) {
        warnings.push_back({layer,
                            {},
                            "the course ends within the first screen; drag its grid's bottom right "
                            "handle further"});
    }
    const auto stray = std::ranges::find_if(stage.pieces, [&](const Piece& piece) {
        return piece.position.y < lane.y || piece.position.y >= lane.bottom() ||
               piece.position.x < 0;
    });
    if (stray != stage.pieces.end()) {
        warnings.push_back(
            {layer, stray->position, "this lies off the course, where the player never comes"});
    }
    return warnings;
}

} // namespace pr::sim
