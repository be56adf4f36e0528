#include "sim/parts/pattern.h"

#include "sim/common_state.h"

namespace pr::sim {

void Pattern::bind(Binder& binder) {
    constexpr int fastest = 2000;
    constexpr int minute = 60'000;
    binder.integer(count, "count", 1, 1, 64, "The shots in a volley.");
    binder.in("°").integer(spread, "spread", 30, 0, 360,
                           "Degrees from its first shot to its last. At 360 they form a ring.");
    binder.since(flightFormat)
        .in("px")
        .integer(width, "width", 0, 0, 320,
                 "From where its first shot starts to where its last does, side by side.");
    binder.in("°").integer(angle, "angle", 0, -180, 180,
                           "Degrees clockwise from straight ahead, or from its aim.");
    binder.flag(aims, "aims", false, "It points at the player; as a weapon, at the nearest enemy.");
    binder.in("°").integer(spin, "spin", 0, -180, 180, "Degrees that it turns with each volley.");
    binder.duration(gap, "gap", 1500, 16, minute,
                    "Milliseconds of rest after each round of volleys.");
    binder.integer(bursts, "bursts", 1, 1, 100, "The volleys in a round.");
    binder.duration(burstGap, "burst_gap", 100, 16, minute, "Milliseconds between those.");
    binder.duration(warning, "warning", 0, 0, minute, "Milliseconds of warning before each round.");

    binder.group("Shots");
    binder.sized(SpriteUse::Shot)
        .sprite(shape, "sprite", "shots/orb", "A shot, pointing up; or one link of a beam.");
    binder.in("px/s").integer(speed, "speed", 140, 10, fastest, "In pixels a second.");
    binder.in("px/s²").integer(acceleration, "acceleration", 0, 0, fastest,
                               "By how much the speed nears the final speed each second.");
    binder.in("px/s").integer(finalSpeed, "final_speed", 400, 10, fastest,
                              "It may be lower than the speed.");
    binder.duration(beam, "beam", 0, 0, minute,
                    "Above 0, each shot is a beam that lasts so many milliseconds, and strikes ten "
                    "times a second.");
    bindFacing(binder, facing,
               "How a shot shows its heading: by flips, by quarter turns, or by frames that go "
               "round clockwise.");
    binder.since(flightFormat)
        .flag(pointsRight, "points_right", false,
              "Its sprite is drawn pointing right, and not up.");
    binder.sprite(warningShape, "warning_sprite", "shots/charge",
                  "At the muzzle, during the warning.");
    binder.sound(sound, "sound", "", "Each volley.");

    binder.group("As a weapon");
    binder.integer(damage, "damage", 1, 1, 1000, "The hit points that a shot takes.");
    binder.integer(pierce, "pierce", 0, 0, 100, "How many enemies it passes through.");
    binder.in("px").integer(blast, "blast", 0, 0, 320,
                            "The pixels around a hit within which others take its damage too.");
    binder.since(flightFormat)
        .kind(with, "with", "A second pattern that fires along with it.", patternRole);
    binder.since(flightFormat)
        .kind(next, "next_level", "What a power-up makes of it.", patternRole);
}

std::optional<int> Pattern::volleyAt(Ticks age) const {
    const Ticks since = (age % roundLength()) - (isBeam() ? 0 : warning);
    if (age < 0 || since < 0 || since % burstGap != 0 || since / burstGap >= bursts) {
        return std::nullopt;
    }
    return (age / roundLength() * bursts) + (since / burstGap);
}

Angle Pattern::angleOf(int volley, int shot) const {
    const Angle centre = (angle + (volley % 360 * spin)) * degree;
    if (spread == 360) {
        return centre + (shot * fullTurn / count);
    }
    return count == 1 ? centre
                      : centre + (((2 * shot) + 1 - count) * spread * degree / (2 * (count - 1)));
}

int Pattern::changedSpeedAt(Ticks age) const {
    const int change = perTick(acceleration) * age / ticksPerSecond;
    return perTick(speed) + std::clamp(perTick(finalSpeed - speed), -change, change);
}

} // namespace pr::sim
