#include "sim/parts/pattern.h"

#include "sim/common_state.h"

namespace pr::sim {

void Pattern::bind(Binder& binder) {
    constexpr int fastest = 2000;
    constexpr int minute = 60'000;
    binder.integer(count, "count", 1, 1, 64, "How many shots are fired at once, as one volley.");
    binder.in("°").integer(
        spread, "spread", 30, 0, 360,
        "The angle in degrees over which a volley's shots fan out. At 360 they form a ring.");
    binder.since(flightFormat)
        .in("px")
        .integer(width, "width", 0, 0, 320,
                 "The width in pixels of the line from which a volley's shots start, side by side. "
                 "At 0 they all start at one point.");
    binder.in("°").integer(angle, "angle", 0, -180, 180,
                           "Turns every volley this many degrees clockwise from straight ahead, or "
                           "from where the pattern aims.");
    binder.flag(
        aims, "aims", false,
        "Aims each volley at the player. As the player's weapon, it aims at the nearest enemy.");
    binder.in("°").integer(spin, "spin", 0, -180, 180,
                           "Turns each volley this many degrees further clockwise than the one "
                           "before, which makes a spiral.");
    binder.duration(gap, "gap", 1500, 16, minute,
                    "Milliseconds of rest after each round of volleys.");
    binder.integer(bursts, "bursts", 1, 1, 100,
                   "How many volleys are fired in one round, before the pattern rests.");
    binder.duration(burstGap, "burst_gap", 100, 16, minute,
                    "Milliseconds between the volleys of one round.");
    binder.duration(
        warning, "warning", 0, 0, minute,
        "Milliseconds for which a warning shows before each round of volleys; 0 for no warning.");

    binder.group("Shots");
    binder.sized(SpriteUse::Shot)
        .sprite(shape, "sprite", "shots/orb",
                "The picture of a shot, pointing up. For a beam, it is one link of the beam.");
    binder.in("px/s").integer(speed, "speed", 140, 10, fastest,
                              "The speed at which a shot starts, in pixels a second.");
    binder.in("px/s²").integer(acceleration, "acceleration", 0, 0, fastest,
                               "How much a shot's speed changes each second, until it reaches the "
                               "final speed. At 0 the speed stays the same.");
    binder.in("px/s").integer(finalSpeed, "final_speed", 400, 10, fastest,
                              "The speed at which a shot stops accelerating, in pixels a second. "
                              "If it is below the starting speed, the shot slows down.");
    binder.duration(beam, "beam", 0, 0, minute,
                    "Above 0, each shot is a beam that lasts so many milliseconds, and strikes ten "
                    "times a second.");
    bindFacing(binder, facing,
               "How a shot shows its heading: by flips, by quarter turns, or by frames that go "
               "round clockwise.");
    binder.since(flightFormat)
        .flag(pointsRight, "points_right", false,
              "Turn this on if the shot's sprite is drawn pointing right instead of up.");
    binder.sprite(warningShape, "warning_sprite", "shots/charge",
                  "Shown at the muzzle during the warning before each round of volleys.");
    binder.sound(sound, "sound", "", "Plays each time a volley is fired.");

    binder.group("As a weapon");
    binder.integer(damage, "damage", 1, 1, 1000,
                   "The hit points that each shot takes from an enemy.");
    binder.integer(
        pierce, "pierce", 0, 0, 100,
        "How many enemies a shot passes through. At 0 it stops at the first that it hits.");
    binder.in("px").integer(blast, "blast", 0, 0, 320,
                            "Other enemies within this many pixels of a hit take the shot's damage "
                            "too; 0 for no blast.");
    binder.since(flightFormat)
        .kind(with, "with",
              "A second pattern that fires along with this one when it is the player's weapon.",
              patternRole);
    binder.since(flightFormat)
        .kind(next, "next_level",
              "The pattern that replaces this weapon when the player collects a power pickup.",
              patternRole);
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
