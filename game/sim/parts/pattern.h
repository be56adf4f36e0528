#pragma once

#include "sim/parts/facing.h"

namespace pr::sim {

inline constexpr const char* patternRole = "pattern";

/// How a gun fires, be it an enemy's or the player's. It repeats in *rounds*: a warning, then one
/// or more volleys, then a gap. pattern.cpp says what each value means.
struct Pattern {
    int count = 1;
    int spread = 0;
    int width = 0;
    int angle = 0;
    bool aims = false;
    int spin = 0;
    Ticks gap = 1;
    int bursts = 1;
    Ticks burstGap = 1;
    Ticks warning = 0;
    int speed = 0;
    int acceleration = 0;
    /// Of its sprite. `Parts` fills it in.
    FineRect box;
    int finalSpeed = 0;
    Ticks beam = 0;
    int damage = 1;
    int pierce = 0;
    int blast = 0;
    int with = -1;
    int next = -1;
    ShapeId shape = 0;
    Facing facing{};
    bool pointsRight = false;
    ShapeId warningShape = 0;
    std::string_view sound;

    void bind(Binder& binder);

    bool isBeam() const { return beam > 0; }
    Ticks roundLength() const { return warning + ((bursts - 1) * burstGap) + beam + gap; }
    /// If a gun of this age fires now, how many volleys it has fired before. A beam is fired at the
    /// start of its warning, since that shows where it will be.
    std::optional<int> volleyAt(Ticks age) const;
    bool warnsAt(Ticks age) const { return age >= 0 && age % roundLength() < warning; }
    /// Of one shot of a volley, from the direction that the gun points in.
    Angle angleOf(int volley, int shot) const;
    /// A shot's fine distance a tick.
    int speedAt(Ticks age) const {
        return acceleration == 0 ? perTick(speed) : changedSpeedAt(age);
    }
    int changedSpeedAt(Ticks age) const;
};

} // namespace pr::sim
