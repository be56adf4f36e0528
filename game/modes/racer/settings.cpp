#include "modes/racer/settings.h"

#include "sim/awards.h"

namespace pr::sim::racer {
namespace {

constexpr int fastest = 30'000;

void bindGenerated(Settings& s, Binder& binder) {
    binder.group("Generated planes");
    binder.flag(s.generates, "generate", false,
                "Whether planes come at random, beside the painted ones.");
    binder.in("ticks").integer(
        s.firstGap, "first_gap", 200, 5, 3600,
        "The time between the first two generated planes, in ticks. A second has 60 ticks.");
    binder.in("ticks").integer(
        s.leastGap, "least_gap", 20, 5, 3600,
        "The shortest time between generated planes, in ticks. A second has 60 ticks.");
    binder.in("px/s").integer(
        s.firstSpeed, "first_speed", 300, 60, fastest,
        "The speed of the first generated plane, in pixels a second. Each later one is 1% faster.");
    binder.in("px/s").integer(s.topSpeed, "top_speed", 900, 60, fastest,
                              "The highest speed that generated planes reach, in pixels a second.");

    binder.since(partsFormat)
        .kinds(s.traffic, "traffic",
               "The kinds that are generated in place of the usual plane. A kind that is listed "
               "twice comes twice as often, and coins come in a line.",
               planeRole);
    binder.since(partsFormat)
        .integer(s.lanes, "lanes", 0, 0, 20,
                 "How many lanes generated traffic keeps to, spread from the top margin to the "
                 "bottom one. At 0 it comes at any height.");
    binder.since(partsFormat)
        .in("%")
        .integer(s.thickening, "thickening", 10, 0, 100,
                 "How quickly traffic thickens: after each generated plane, they come this many "
                 "percent more often.");
}

} // namespace

void Settings::bind(Binder& binder) {
    scene = binder.scene();
    binder.group("Rules");
    binder.flag(
        endless, endlessKey, false,
        "The road has no finish line, and the level goes on until the last car is wrecked.");
    binder.since(flightFormat)
        .integer(lives, "lives", 1, 1, 9,
                 "How many cars the player has. After a crash, the next starts from the last "
                 "checkpoint, with the score that was reached there.");
    binder.in("px/s").integer(roadSpeed, "road_speed", 180, 20, 2000,
                              "How fast the course goes by, in pixels a second.");
    binder.in("px/s").integer(hillSpeed, "hill_speed", 9, 0, 2000, "How fast the hills go by.");
    binder.in("px/s").integer(swerve, "swerve", 300, 20, 2000,
                              "How fast the car moves up or down while a key is held, in pixels a "
                              "second. It slides to a stop when the key is let go.");
    binder.in("%").integer(planePace, "plane_pace", 100, 10, 400,
                           "Every painted plane's speed, in percent of its kind's.");
    binder.in("%").integer(
        forgiveness, "forgiveness", 35, 0, 90,
        "How much smaller hit boxes are than their sprites, in percent. More is easier.");
    binder.in("px").integer(
        topMargin, "top_margin", 142, 0, usualSceneSize.h,
        "The highest that the car can go, in pixels from the top of the scene.");
    binder.in("px").integer(bottomMargin, "bottom_margin", 338, 0, usualSceneSize.h,
                            "The lowest that the car can go, in pixels from the top of the scene.");

    binder.group("Scoring");
    binder.since(partsFormat)
        .in("px")
        .integer(nearMiss, "near_miss", 0, 0, 100,
                 "Passing within this many pixels of a plane or an obstacle is a near miss; 0 for "
                 "no near misses.");
    binder.since(partsFormat)
        .in("points")
        .integer(nearMissScore, "near_miss_score", 10, 0, 100'000, "Points for each near miss.");
    binder.since(flightFormat)
        .in("points")
        .integer(leftoverScore, "leftover_score", 0, 0, 100'000,
                 "At the finish, each plane, obstacle and shot that is still ahead turns into so "
                 "many points. At 0 they stay.");
    combo.bind(binder, "The highest score multiplier; 1 for none. Near misses raise the "
                       "multiplier, and coins and checkpoints keep it from dropping.");
    binder.since(partsFormat)
        .duration(boostTime, "boost_time", 2500, 100, longest,
                  "Milliseconds for which a boost makes the car half as fast again, and doubles "
                  "all points.");
    binder.since(partsFormat)
        .duration(
            skidTime, "skid_time", 600, 0, 10'000,
            "Milliseconds for which a slick takes the steering away. It also ends the combo.");

    bindGenerated(*this, binder);
    bindLookAndSound(binder);
}

void Settings::bindLookAndSound(Binder& binder) {
    binder.group("Look");
    binder.sprite(sky, "sky", "racer/sky", "The sky, which stands still above the horizon.");
    binder.sprite(hills, "hills", "racer/hills",
                  "The hills on the horizon, which scroll by slowly and repeat.");
    binder.sprite(road, "road", "racer/road",
                  "The road below the horizon, which scrolls by and repeats.");
    binder.sized(SpriteUse::Player).sprite(car, "car_sprite", "racer/car", "The player.");
    binder.sprite(wreck, "wreck_sprite", "racer/wreck", "The car after a crash.");
    binder.since(flightFormat)
        .sized(SpriteUse::Icon)
        .sprite(lifeIcon, "life_sprite", "",
                "The icon that the HUD shows for each life. Without one, it shows the car.");
    binder.sprite(shadow, "shadow_sprite", "racer/shadow",
                  "The shadow under the car and the planes.");
    binder.sprite(plane, "plane_sprite", "racer/biplane", "A generated plane.");
    binder.sprite(finish, "finish_sprite", "racer/finish",
                  "A piece of the finish line, repeated from top to bottom.");
    binder.sprite(boom, "boom_sprite", "racer/boom", "The explosion when the car crashes.");
    binder.sprite(dust, "dust_sprite", "racer/dust",
                  "The dust that the car throws up when it swerves.");

    backdrop.bindLandscape(binder);
    sounds.bind(binder, "music/open-road");
    binder.sound(engineSound, "engine_sound", "racer/engine", "Loops while the car drives.");
    binder.sound(passSound, "pass_sound", "racer/pass", "A plane is dodged.");
    binder.sound(swerveSound, "swerve_sound", "racer/swerve", "The car swerves.");
    binder.sound(crashSound, "crash_sound", "racer/crash", "The car is hit.");
    binder.since(partsFormat).sound(coinSound, "coin_sound", "volley/star", "A coin is collected.");
    binder.since(partsFormat)
        .sound(boostSound, "boost_sound", "power", "A boost, a near miss or a checkpoint.");
}

void PlaneKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation, facing left.");
    binder.in("px/s").integer(speed, "speed", 300, 60, fastest,
                              "How fast a plane flies across the screen once it is in sight, in "
                              "pixels a second. Other things move with the road.");
    binder.in("px").integer(weave, "weave", 0, 0, 200,
                            "How far it swings up and down. Flipping the cell reverses that.");
    binder.in("points").integer(
        score, "score", 1, 0, 100'000,
        "Points for dodging it, or for collecting a coin, a boost or a checkpoint.");
    binder.since(partsFormat)
        .lastChoicesSince(flightFormat, 1)
        .choice(nature, "nature",
                {"plane", "obstacle", "coin", "boost", "slick", "scenery", "checkpoint"},
                "What this thing is: all but planes lie on the road and go by at its speed. Planes "
                "and obstacles wreck the car, scenery does nothing, and a checkpoint spans the "
                "whole road.");
    behaviour.bindFlight(
        binder,
        "A path that it flies once from where it comes into sight, before it goes on to the left. "
        "Flipping the cell turns the path upside down.",
        "How the sprite shows which way it is going: not at all, by flips, by quarter turns, or by "
        "frames. Draw it facing left; frames go round clockwise from there.");
}

ModeSchema schema() {
    return {
        .name = "racer",
        .layers = {{planesLayer, {planeRole}, blankGrid({48, 28}, {{480, horizon + 8}}, 80, 8)}},
        .roles = {{.name = planeRole,
                   .properties = describe<PlaneKind>(),
                   .ofScenery = {{"nature", "scenery"}}}},
        .settings = withAwards(describe<Settings>()),
        .cues = {"lost"},
        .scene = {.course = {1, 0}},
        .parts = partRoles(),
        .labels = {{"car_sprite", "Player's car"}}};
}

} // namespace pr::sim::racer
