#include "modes/racer/settings.h"

#include "sim/awards.h"

namespace pr::sim::racer {
namespace {

constexpr int fastest = 30'000;

} // namespace

void Settings::bind(Binder& binder) {
    scene = binder.scene();
    binder.group("Rules");
    binder.flag(endless, endlessKey, false, "There is no finish.");
    binder.since(flightFormat)
        .integer(lives, "lives", 1, 1, 9,
                 "After a crash, the next car starts from the last checkpoint, with the score that "
                 "was reached there.");
    binder.in("px/s").integer(roadSpeed, "road_speed", 180, 20, 2000,
                              "How fast the course goes by, in pixels a second.");
    binder.in("px/s").integer(hillSpeed, "hill_speed", 9, 0, 2000, "How fast the hills go by.");
    binder.in("px/s").integer(swerve, "swerve", 300, 20, 2000,
                              "The speed that Up or Down gives. It is divided by 1.1 each tick.");
    binder.in("%").integer(planePace, "plane_pace", 100, 10, 400,
                           "Every painted plane's speed, in percent of its kind's.");
    binder.in("%").integer(forgiveness, "forgiveness", 35, 0, 90,
                           "The percentage by which hit boxes are smaller than sprites.");
    binder.in("px").integer(topMargin, "top_margin", 142, 0, usualSceneSize.h,
                            "The highest place of the car.");
    binder.in("px").integer(bottomMargin, "bottom_margin", 338, 0, usualSceneSize.h,
                            "The lowest place of the car.");

    binder.group("Scoring");
    binder.since(partsFormat)
        .in("px")
        .integer(
            nearMiss, "near_miss", 0, 0, 100,
            "Passing a plane or an obstacle more closely than this is a near miss; 0 for none.");
    binder.since(partsFormat)
        .in("points")
        .integer(nearMissScore, "near_miss_score", 10, 0, 100'000, "For a near miss.");
    binder.since(flightFormat)
        .in("points")
        .integer(leftoverScore, "leftover_score", 0, 0, 100'000,
                 "At the finish, each plane, obstacle and shot that is still ahead turns into so "
                 "many points. At 0 they stay.");
    combo.bind(binder, "Each near miss raises the multiplier of all points, up to this. Coins keep "
                       "it from sinking.");
    binder.since(partsFormat)
        .duration(boostTime, "boost_time", 2500, 100, longest,
                  "Milliseconds for which a boost makes the car half as fast again, and doubles "
                  "all points.");
    binder.since(partsFormat)
        .duration(
            skidTime, "skid_time", 600, 0, 10'000,
            "Milliseconds for which a slick takes the steering away. It also ends the combo.");

    binder.group("Generated planes");
    binder.flag(generates, "generate", false,
                "Whether planes come at random, beside the painted ones.");
    binder.in("ticks").integer(firstGap, "first_gap", 200, 5, 3600, "Ticks between the first two.");
    binder.in("ticks").integer(leastGap, "least_gap", 20, 5, 3600,
                               "The ticks at which the gap shrinks no more.");
    binder.in("px/s").integer(firstSpeed, "first_speed", 300, 60, fastest,
                              "The first one's speed. Each gains 1%.");
    binder.in("px/s").integer(topSpeed, "top_speed", 900, 60, fastest,
                              "The speed at which they gain no more.");

    binder.since(partsFormat)
        .kinds(traffic, "traffic",
               "What comes at random, in place of the usual plane. A kind that is listed twice "
               "comes twice as often, and coins come in a line.",
               planeRole);
    binder.since(partsFormat)
        .integer(lanes, "lanes", 0, 0, 20,
                 "What comes at random keeps to so many lanes, the outer ones on the margins; 0 "
                 "for anywhere.");
    binder.since(partsFormat)
        .in("%")
        .integer(thickening, "thickening", 10, 0, 100,
                 "How much more often they come after each one.");

    bindLookAndSound(binder);
}

void Settings::bindLookAndSound(Binder& binder) {
    binder.group("Look");
    binder.sprite(sky, "sky", "racer/sky", "Stands still above the horizon.");
    binder.sprite(hills, "hills", "racer/hills", "Loops slowly on the horizon.");
    binder.sprite(road, "road", "racer/road", "Loops below the horizon.");
    binder.sized(SpriteUse::Player).sprite(car, "car_sprite", "racer/car", "The player.");
    binder.sprite(wreck, "wreck_sprite", "racer/wreck", "The car after a crash.");
    binder.since(flightFormat)
        .sized(SpriteUse::Icon)
        .sprite(lifeIcon, "life_sprite", "", "A life in the HUD. Without one, that is the car.");
    binder.sprite(shadow, "shadow_sprite", "racer/shadow", "Under the car and the planes.");
    binder.sprite(plane, "plane_sprite", "racer/biplane", "A generated plane.");
    binder.sprite(finish, "finish_sprite", "racer/finish", "Tiled down the finish line.");
    binder.sprite(boom, "boom_sprite", "racer/boom", "The crash.");
    binder.sprite(dust, "dust_sprite", "racer/dust", "The car swerves.");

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
                              "Across the screen, once the course has brought it into sight.");
    binder.in("px").integer(weave, "weave", 0, 0, 200,
                            "How far it swings up and down. Flipping the cell reverses that.");
    binder.in("points").integer(
        score, "score", 1, 0, 100'000,
        "Points for dodging it, or for collecting a coin, a boost or a checkpoint.");
    binder.since(partsFormat)
        .lastChoicesSince(flightFormat, 1)
        .choice(nature, "nature",
                {"plane", "obstacle", "coin", "boost", "slick", "scenery", "checkpoint"},
                "All but planes lie on the road, and go by at its speed. Planes and obstacles "
                "wreck the car, and scenery does nothing. A checkpoint is tiled across the whole "
                "road.");
    behaviour.bindFlight(
        binder,
        "In place of its straight way, from where it comes into sight. After one lap it flies on "
        "to the left. Flipping the cell turns the path upside down.",
        "How it shows its heading. The art faces left; frames go round clockwise from there.");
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
