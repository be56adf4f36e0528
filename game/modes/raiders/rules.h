#pragma once

#include "modes/raiders/setup.h"
#include "sim/bot_state.h"
#include "sim/common_state.h"
#include "sim/sweep.h"

namespace pr::sim::raiders {

State startState(const Setup& setup, const Start& start);
void step(const Setup& setup, State& state, Input input, Events& events);

/// What each part of a tick works on.
struct World {
    const Setup& setup;
    const Settings& settings;
    State& state;
    Events& events;

    std::span<Alien> aliensOf(const WavePlan& wave) const {
        return std::span(state.aliens).subspan(wave.first, wave.end - wave.first);
    }
    /// From half to one and a half times `mean`.
    Ticks about(Ticks mean) const { return state.random.between((mean + 1) / 2, mean * 3 / 2); }
};

// rules.cpp
void lose(const World& world, Ending ending);
void award(const World& world, int points);

// cannon.cpp
void moveCannon(const World& world, Input input);
void hurtCannon(const World& world, Cause cause);
void burnCannon(const World& world);
void countHit(const World& world);
void countKill(const World& world, const Alien& alien);
/// The level's, as upgrades have changed them.
ComboRules chainOf(const Settings& settings, const Cannon& cannon);
int multiplierOf(const Settings& settings, const State& state);
void showChain(const Settings& settings, const State& state, Hud& hud);

// formation.cpp
void moveFormation(const World& world);
/// In pixels a second.
int formationSpeed(const Settings& settings, const State& state);
/// The arcade's ticks for each note of the march.
Ticks marchBeat(int living);

// aliens.cpp
void enterFormation(const World& world);
/// Returns how many were cleared in this tick.
int advanceWaves(const World& world);
/// Counts it among the living, and starts its timers.
void bringToLife(const World& world, Alien& alien, Alien::Flight flight);
void hitAlien(const World& world, Alien& alien, FinePoint at, int damage = 1);
/// These take what it owns along, and give no points.
void explode(const World& world, Alien& alien);
void depart(const World& world, Alien& alien);
void destroyWave(const World& world);

// flights.cpp
void moveAliens(const World& world);

// battlefield.cpp
/// The shots of patterns, and pickups.
void fight(const World& world, Input input);
/// Turns the hostile shots into points, if the level gives any for them. It must not be called
/// while shots are being moved.
void cashInShots(const World& world);

// enemy_fire.cpp
void fireEnemyShots(const World& world);
/// The level's fire rate as it is now, from 0 to 16.
int fireRate(const Setup& setup, const State& state);
const Alien* lowestInColumn(const State& state, int column);

// arcade_fire.cpp
void fireArcadeShots(const World& world);
/// The steps that the other shots must have made before a new one falls.
int arcadeReload(int score);

// shots.cpp
void moveShots(const World& world);

// barriers.cpp
struct BlockContact {
    Moment moment = 0;
    int block = 0;
};
std::optional<BlockContact> firstBlock(const World& world, FineRect box, FinePoint motion);
/// `box` is the shot's at the contact, and `tip` its leading point.
void hitBlock(const World& world, int block, FineRect box, FinePoint tip);
/// Removes all that can be destroyed within `box`, and says whether there was any.
bool crushBlocks(const World& world, FineRect box);

// checks.cpp
std::vector<LevelWarning> check(const Stage& stage);

// pilot.cpp
Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState);

// saucer.cpp
void moveSaucer(const World& world);
void killSaucer(const World& world);
void scheduleSaucer(const World& world);
int saucerScore(int shotsFired);

} // namespace pr::sim::raiders
