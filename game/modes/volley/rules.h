#pragma once

#include "modes/volley/flight.h"
#include "sim/bot_state.h"

namespace pr::sim::volley {

/// What does not change while a level is played.
struct Setup {
    Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/);

    std::shared_ptr<const Stage> stage;
    Settings settings;
    /// By the stage's kinds: their properties as ships, and each as it comes into the well.
    std::shared_ptr<const std::vector<ShipKind>> ships;
    std::vector<Item> ofKind;
    /// The lowest first. Those above the entry line come down in later rounds.
    std::vector<Item> painted;
    int targets = 0;
    /// The top of the first grid, whose first row is a wide one.
    int gridTop = well.y + rowPitch;
};

enum class Phase : std::uint8_t { Aiming, Flying, Dropping, Offering };
inline constexpr Ticks dropTime = 16;
inline constexpr Colour dangerColour = Colour::rgb(0x9be564);
inline constexpr const char* rayBroken = "RAY BROKEN!";
inline constexpr const char* underPar = "UNDER PAR!";
inline constexpr const char* ballsLost = "BALLS LOST!";

struct State : CommonState {
    Phase phase = Phase::Aiming;
    int round = 1;
    /// The rows that have dropped beyond one a round.
    int refilled = 0;
    Items items;
    int nextPainted = 0;
    Ticks droppingFor = 0;

    Exact launch;
    Exact aim;
    Input held;
    Ticks turningFor = 0;

    int balls = 0;
    int toLaunch = 0;
    /// The aim as it was when the volley left.
    Exact shot;
    std::vector<Ball> flying;
    Beats clock = 0;
    Beats nextLaunch = 0;
    /// In percent.
    int hurry = 100;
    bool wraps = false;
    /// Where the first ball came down.
    std::optional<int> landing;

    int stars = 0;
    int starsSpent = 0;
    /// What is left to spend.
    int purse = 0;

    /// The ships that this volley has destroyed. Only with a score for those is it counted.
    int kills = 0;
    int targetsDestroyed = 0;

    Offer offer;
    Dials dials{};
    /// What this volley has had of its dials.
    int heavyLaunched = 0;
    int rebounds = 0;

    int rowsDropped() const { return round - 1 + refilled; }
};

/// What each part of a tick works on.
struct World {
    const Setup& setup;
    const Settings& settings;
    State& state;
    Events& events;
};

State startState(const Setup& setup, const Start& start);
void step(const Setup& setup, State& state, Input input, Events& events);
/// Never quite level.
Exact aimAlong(std::int64_t x, std::int64_t y);
std::uint64_t hashOf(const State& state);

// balls.cpp
void launchVolley(const World& world);
Beats beatsPerTick(const Settings& settings, const State& state);
/// Says whether the volley is over.
bool flyBalls(const World& world, Beats beats);
void destroyShip(const World& world, Item& ship);

// rows.cpp
/// Whether it reaches into the ground row, where the balls start.
bool isGrounded(const Item& item);
/// Ends what a ship has moved onto, unless that is a target. It scores nothing.
void crushAround(const World& world, const Item& ship);
/// Lets in the painted items that have come down far enough, and says whether more are to come.
bool admitPainted(const World& world);
/// The next painted row, or else a generated one if it `generates`.
void bringRow(const World& world, bool generates = true);
/// Drops further rows into a well that is nearly empty.
void refill(const World& world);
void generateRow(const World& world);
void addRowOfStars(const World& world);
/// Sends one of each kind from a ship into the row below it, as far as there is room.
void launchFrom(const World& world, const Item& ship, const KindList& kinds);
/// A painted ship's points at this difficulty.
int harshened(const State& state, int points);
/// In millionths.
int extraBallChance(int balls);

// fighters.cpp
/// Moves everything on by a round. Most only drop a row.
void moveItems(const World& world);
/// After that, ships fire the rays that they have aimed, launch others, and take aim.
void letShipsFight(const World& world);
/// Counts a hit towards breaking off a ship's ray.
void shakeAim(const World& world, Item& ship, int damage);

// drawing.cpp
Colour tintOnTitle(int index);
void draw(const Setup& setup, const State& state, const View& view, DrawList& list);

// pilot.cpp
Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState);

} // namespace pr::sim::volley
