#pragma once

#include "model/schema.h"
#include "sim/combo.h"
#include "sim/common_state.h"
#include "sim/parts/backdrop.h"

namespace pr::sim::snake {

/// Clockwise.
enum class Heading : std::uint8_t { Right, Down, Left, Up };

constexpr Heading turned(Heading heading, int quarters) {
    return static_cast<Heading>((static_cast<int>(heading) + quarters) % 4);
}

/// settings.cpp says what each one means.
struct Settings {
    bool endless = false;
    int goal = 0;
    int firstStep = 0;
    int stepGain = 0;
    int leastStep = 0;
    int growth = 0;
    int fruitRange = 0;
    Ticks safeTime = 0;
    Ticks grace = 0;
    int fruitScore = 1;
    ComboRules combo;

    /// The mode's own, and what the level has in its place or over it.
    ShapeId sky = 0;
    Backdrop backdrop;
    ShapeId floor = 0;
    ShapeId edge = 0;
    ShapeId head = 0;
    ShapeId headUp = 0;
    ShapeId headHurt = 0;
    ShapeId body = 0;
    ShapeId outline = 0;
    ShapeId tail = 0;
    ShapeId fruit = 0;
    ShapeId crunch = 0;
    ShapeId buttonRight = 0;
    ShapeId buttonUp = 0;

    LevelSounds sounds;
    std::string_view turnSound;
    std::string_view eatSound;
    std::string_view crashSound;

    void bind(Binder& binder);
};

struct WallKind {
    enum class Nature { Wall, Portal, Gate, PatrolAcross, PatrolDown };

    ShapeId shape = 0;
    Nature nature{};
    int lock = 1;
    int pace = 2;
    std::string_view verdict;

    void bind(Binder& binder);
};

struct FruitKind {
    ShapeId shape = 0;
    int score = 0;
    int growth = 0;
    int key = 0;
    Ticks every = 0;
    Ticks lasts = 0;
    int haste = 1;
    int ripensAt = 0;

    void bind(Binder& binder);
};

struct StartKind {
    ShapeId shape = 0;
    Heading facing{};
    int length = 3;

    void bind(Binder& binder);
};

inline constexpr int mostLocks = 9;
inline constexpr const char* boardLayer = "board";
inline constexpr const char* wallRole = "wall";
inline constexpr const char* fruitRole = "fruit";
inline constexpr const char* startRole = "start";
inline constexpr GridArea classicBoard{{150, 36, 340, 300}, {20, 20}};

ModeSchema schema();

} // namespace pr::sim::snake
