#include "document/path_edits.h"

#include "model/validate.h"
#include "modes/registry.h"
#include "sim/parts/parts.h"

namespace pr::editor {

std::optional<sim::PathDesign> pathOf(const Kind* kind) {
    if (!kind || kind->role != sim::pathRole) {
        return std::nullopt;
    }
    Object values;
    for (const Property& property : findRole(sim::schemas(), kind->role)->properties) {
        const Value* value = findKey(kind->properties, property.key);
        if (Problems wrong;
            value && attempt(wrong, [&] { checkValue(Node(*value, ""), property); })) {
            values.emplace_back(property.key, *value);
        } else if (value && property.key == pointsKey) {
            return std::nullopt;
        }
    }
    return sim::read<sim::PathDesign>({}, values);
}

void setPathPoints(Project& project, const std::string& path, const PathPoints& points) {
    setKey(std::ranges::find(project.kinds, path, &Kind::name)->properties, pointsKey,
           writePathPoints(points));
}

std::vector<sim::Piece> piecesOnPath(const sim::Stage& stage, const std::string& path) {
    // Whether a kind names the path, by itself or through a boss's phase.
    const std::function<bool(const sim::StageKind&)> namesIt = [&](const sim::StageKind& kind) {
        bool does = false;
        forEachName(findRole(sim::schemas(), kind.role)->properties, kind.properties,
                    [&](const Property& property, const std::string& name) {
                        does = does || (property.role == sim::pathRole && name == path) ||
                               (property.role == sim::phaseRole &&
                                namesIt(stage.kinds[stage.findKind(name)]));
                    });
        return does;
    };
    std::vector<bool> uses;
    std::ranges::transform(stage.kinds, std::back_inserter(uses), namesIt);
    std::vector<sim::Piece> pieces;
    std::ranges::copy_if(stage.pieces, std::back_inserter(pieces),
                         [&](const sim::Piece& piece) { return uses[piece.kind]; });
    return pieces;
}

int addPathPoint(sim::PathDesign& path, Point at, int reach) {
    int place = static_cast<int>(path.points.size());
    for (int index = 0; index < curveCount(path); ++index) {
        const auto [from, out, in, to] = curveFrom(path, index);
        const sim::Path curve({{{from, out - from}, {to, to - in}}, 2 * sim::ticksPerSecond});
        for (sim::Ticks age = 0; age < curve.length(); ++age) {
            const Point way = sim::pixelOf(curve.at(age)) - at;
            if (const int distance = std::max(std::abs(way.x), std::abs(way.y)); distance < reach) {
                reach = distance;
                place = index + 1;
            }
        }
    }
    path.points.insert(path.points.begin() + place, {at});
    return place;
}

} // namespace pr::editor
