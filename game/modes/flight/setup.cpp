#include "modes/flight/setup.h"

namespace pr::sim::flight {
namespace {

std::vector<FoeKind> readFoes(const Stage& stage) {
    const auto ground = readEnemyKinds<GroundKind>(stage, groundRole);
    const auto flyers = readEnemyKinds<FlyerKind>(stage, flyerRole);
    std::vector<FoeKind> kinds;
    kinds.reserve(stage.kinds.size());
    for (std::size_t index = 0; index < stage.kinds.size(); ++index) {
        kinds.push_back(stage.kinds[index].role == flyerRole
                            ? static_cast<const FoeKind&>(flyers[index])
                            : ground[index]);
        kinds.back().speed = std::max(kinds.back().speed, 10);
    }
    return kinds;
}

} // namespace

Setup::Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/)
    : stage(std::move(source)), settings(read<Settings>(*stage, stage->settings)),
      kinds(readFoes(*stage)), parts(*stage), weapon(settings.weapon), ahead(settings.scene.course),
      isSideways(ahead.x != 0), field(fine(settings.scene.rect())),
      depth(fine(settings.scene.depth())),
      lap(settings.endless
              ? std::clamp(fine(stage->courseLength()), depth, fine(2 * limits::coordinate))
              : 0),
      terrain(*stage, lap / finePerPixel) {
    parts.areUsed = true;
    if (weapon < 0) {
        addUsualGun();
    }
    planCourse();
}

void Setup::addUsualGun() {
    struct Level {
        int count;
        int width;
        int spread;
    };
    static constexpr std::array<Level, 4> levels{{{2, 8, 0}, {3, 14, 4}, {4, 18, 12}, {6, 22, 24}}};
    weapon = static_cast<int>(parts.patterns.size());
    for (const auto [count, width, spread] : levels) {
        parts.patterns.push_back({.count = count,
                                  .spread = spread,
                                  .width = width,
                                  .gap = 8,
                                  .speed = 520,
                                  .box = fine(shape(settings.shot).box()),
                                  .next = static_cast<int>(parts.patterns.size()) + 1,
                                  .shape = settings.shot,
                                  .facing = Facing::Turns,
                                  .sound = settings.shotSound});
    }
    parts.patterns.back().next = -1;
}

Squadron Setup::planSquadron(int wave, std::vector<Arrival> members) const {
    Squadron squadron{wave < 0 ? read<FlightWave>(*stage, {})
                               : read<FlightWave>(*stage, stage->waves[wave]),
                      std::ranges::min(members, {}, &Arrival::distance).distance};
    // They are seen as on a course that leads up, with the first at the top.
    std::vector<Enemy> places(members.size());
    std::vector<Enemy*> painted;
    for (std::size_t index = 0; index < members.size(); ++index) {
        members[index].distance -= squadron.distance;
        places[index].position = {across(fine(members[index].piece.position)),
                                  members[index].distance};
        painted.push_back(&places[index]);
    }
    planEntry(squadron.design, std::move(painted));
    for (std::size_t index = 0; index < members.size(); ++index) {
        Arrival& member = members[index];
        member.entry = places[index].entry;
        member.entry.at = squadron.design.path >= 0
                              ? member.entry.at
                              : member.distance / perTick(kinds[member.piece.kind].speed);
    }
    std::ranges::stable_sort(members, {}, [](const Arrival& member) { return member.entry.at; });
    squadron.members = std::move(members);
    return squadron;
}

void Setup::planCourse() {
    const Scene& scene = settings.scene;
    std::map<int, std::vector<Arrival>> byCopy;
    int end = terrain.length();
    for (const Piece& piece : stage->pieces) {
        const FoeKind& kind = kinds[piece.kind];
        const Rect body = pixelsOf(bodyOf(kind.shape)).moved(piece.position);
        const Arrival arrival{piece, fine(scene.startOf(body) - scene.endOf(scene.wings()))};
        (kind.flies ? byCopy[piece.copy] : ground).push_back(arrival);
        bossHp += kind.stays || kind.halts ? kind.hp : 0;
        // Where the terrain allows, the last on the ground come far enough in to be fought.
        end =
            kind.flies
                ? end
                : std::max(end, scene.endOf(body) + (terrain.isUnending() ? scene.depth() / 2 : 0));
    }
    std::ranges::stable_sort(ground, {}, &Arrival::distance);
    length = std::max(0, fine(end) - depth);
    for (auto& [copy, members] : byCopy) {
        const int wave = waveOf(*stage, members.front().piece);
        Squadron squadron = planSquadron(wave, std::move(members));
        length = squadron.design.waits ? length : std::max(length, squadron.distance);
        (squadron.design.waits ? reserves : squadrons).push_back(std::move(squadron));
    }
    std::ranges::stable_sort(squadrons, {}, &Squadron::distance);
}

} // namespace pr::sim::flight
