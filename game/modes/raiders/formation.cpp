#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

constexpr int bobHeight = fine(6);
constexpr int jitterHeight = fine(3);
constexpr Ticks jitterHold = 3;
constexpr int distancePerBeat = fine(32);

void beat(const World& world) {
    static constexpr std::array semitones{0, -2, -4, -5};
    const int note = semitones[world.state.formation.beats++ % semitones.size()];
    world.events.emplace_back(event::Sound{.name = world.settings.sounds.march, .semitones = note});
}

bool isMoving(const World& world, int wave) {
    return wave < 0 || (world.state.waves[wave].stage == Wave::Stage::Settled &&
                        world.setup.waves[wave].design.moves);
}

/// Calls `visit(aliens, sway)` for each wave that moves, or else for the one formation.
template <class Visit>
void forEachGroup(const World& world, const Visit& visit) {
    if (world.setup.waves.empty()) {
        visit(std::span(world.state.aliens), world.state.formation);
    }
    for (int wave = 0; wave < std::ssize(world.setup.waves); ++wave) {
        if (isMoving(world, wave)) {
            visit(world.aliensOf(world.setup.waves[wave]), world.state.sways[wave]);
        }
    }
}

/// How far some aliens can go on before they touch a wall.
int roomAhead(const World& world, std::span<const Alien> aliens, const Sway& sway) {
    int left = INT32_MAX / 2;
    int right = INT32_MIN / 2;
    for (const Alien& alien : aliens) {
        if (alien.hasSlot()) {
            left = std::min(left, alien.slot.x + alien.box.x);
            right = std::max(right, alien.slot.x + alien.box.right());
        }
    }
    return sway.direction > 0 ? world.setup.rightWall - right : left - world.setup.leftWall;
}

void glide(const World& world) {
    const int wanted = perTick(formationSpeed(world.settings, world.state));
    int furthest = 0;
    forEachGroup(world, [&](std::span<Alien> aliens, Sway& sway) {
        const int room = roomAhead(world, aliens, sway);
        const int distance = std::clamp(room, 0, wanted);
        const bool turns = wanted > 0 && room <= wanted;
        const FinePoint motion{distance * sway.direction, turns ? fine(world.settings.drop) : 0};
        for (Alien& alien : aliens) {
            if (alien.hasSlot()) {
                alien.slot += motion;
            }
        }
        sway.direction *= turns ? -1 : 1;
        furthest = std::max(furthest, distance);
    });

    Formation& formation = world.state.formation;
    if ((formation.travelled + furthest) / distancePerBeat >
        formation.travelled / distancePerBeat) {
        beat(world);
    }
    formation.travelled += furthest;
}

/// The next living alien from the cursor, or null at the end of a pass.
Alien* nextMarcher(const World& world) {
    State& state = world.state;
    while (state.formation.cursor < std::ssize(state.aliens)) {
        if (Alien& alien = state.aliens[state.formation.cursor++];
            alien.hasSlot() && isMoving(world, alien.entry.wave)) {
            return &alien;
        }
    }
    return nullptr;
}

void march(const World& world) {
    State& state = world.state;
    Formation& formation = state.formation;
    if (expired(formation.untilBeat)) {
        beat(world);
        formation.untilBeat = marchBeat(state.living);
    }
    if (formation.frozenFor > 0) {
        --formation.frozenFor;
        return;
    }
    Alien* alien = nextMarcher(world);
    if (!alien) {
        forEachGroup(world, [&](std::span<Alien> aliens, Sway& sway) {
            sway.dropping = roomAhead(world, aliens, sway) <= 0;
            sway.direction *= sway.dropping ? -1 : 1;
        });
        formation.cursor = 0;
        alien = nextMarcher(world);
    }
    if (alien) {
        const Sway& sway =
            alien->entry.wave < 0 ? static_cast<Sway&>(formation) : state.sways[alien->entry.wave];
        const bool hurries = state.living == 1 && sway.direction > 0;
        const int distance = fine(world.settings.marchStep) * (hurries ? 3 : 2) / 2;
        alien->slot += {distance * sway.direction, sway.dropping ? fine(world.settings.drop) : 0};
        ++alien->steps;
    }
}

} // namespace

void moveFormation(const World& world) {
    State& state = world.state;
    if (world.settings.movement == Movement::March) {
        march(world);
        return;
    }
    glide(world);
    if (world.settings.movement == Movement::Bob) {
        state.formation.wobble = -wave(state.ticks, ticksPerSecond, bobHeight);
    } else if (world.settings.movement == Movement::Jitter && state.ticks % jitterHold == 0) {
        state.formation.wobble = state.random.between(-jitterHeight, jitterHeight);
    }
}

int formationSpeed(const Settings& settings, const State& state) {
    const int gained = (settings.speedGain * state.formation.kills) +
                       (settings.lapSpeed * state.lap) + state.formation.rage;
    return std::max(settings.speed, std::min(settings.speed + gained, settings.topSpeed));
}

Ticks marchBeat(int living) {
    static constexpr std::array<std::pair<int, Ticks>, 15> table{{{50, 52},
                                                                  {43, 46},
                                                                  {36, 39},
                                                                  {28, 34},
                                                                  {22, 28},
                                                                  {17, 24},
                                                                  {13, 21},
                                                                  {10, 19},
                                                                  {8, 16},
                                                                  {7, 14},
                                                                  {6, 13},
                                                                  {5, 12},
                                                                  {4, 11},
                                                                  {3, 9},
                                                                  {2, 7}}};
    constexpr Ticks forTheLast = 5;
    for (const auto& [least, ticks] : table) {
        if (living >= least) {
            return ticks;
        }
    }
    return forTheLast;
}

} // namespace pr::sim::raiders
