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

/// How far the formation can go on before it touches a wall.
int roomAhead(const World& world) {
    int left = INT32_MAX / 2;
    int right = INT32_MIN / 2;
    for (const Alien& alien : world.state.aliens) {
        if (alien.alive()) {
            left = std::min(left, alien.slot.x + alien.box.x);
            right = std::max(right, alien.slot.x + alien.box.right());
        }
    }
    return world.state.formation.direction > 0 ? world.setup.rightWall - right
                                               : left - world.setup.leftWall;
}

void glide(const World& world) {
    Formation& formation = world.state.formation;
    const int wanted = perTick(formationSpeed(world.settings, world.state));
    const int room = roomAhead(world);
    const int distance = std::clamp(room, 0, wanted);
    const bool turns = wanted > 0 && room <= wanted;
    const FinePoint motion{distance * formation.direction, turns ? fine(world.settings.drop) : 0};
    for (Alien& alien : world.state.aliens) {
        if (alien.alive()) {
            alien.slot += motion;
        }
    }
    if (turns) {
        formation.direction = -formation.direction;
    }
    if ((formation.travelled + distance) / distancePerBeat >
        formation.travelled / distancePerBeat) {
        beat(world);
    }
    formation.travelled += distance;
}

/// The next living alien from the cursor, or null at the end of a pass.
Alien* nextMarcher(State& state) {
    while (state.formation.cursor < std::ssize(state.aliens)) {
        if (Alien& alien = state.aliens[state.formation.cursor++]; alien.alive()) {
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
    Alien* alien = nextMarcher(state);
    if (!alien) {
        formation.dropping = roomAhead(world) <= 0;
        formation.direction *= formation.dropping ? -1 : 1;
        formation.cursor = 0;
        alien = nextMarcher(state);
    }
    if (alien) {
        const bool hurries = state.living == 1 && formation.direction > 0;
        const int distance = fine(world.settings.marchStep) * (hurries ? 3 : 2) / 2;
        alien->slot +=
            {distance * formation.direction, formation.dropping ? fine(world.settings.drop) : 0};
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
