#include "modes/volley/settings.h"

#include "sim/awards.h"
#include "sim/parts/parts.h"

namespace pr::sim::volley {
namespace {

constexpr int largestRadius = 30;

void bindLook(Settings& s, Binder& b) {
    b.group("Look");
    b.sprite(s.sky, "backdrop", "volley/backdrop", "The whole scene, with the well.");
    b.sized(SpriteUse::Player)
        .sprite(s.launcher, "launcher_sprite", "volley/launcher", "Where the balls leave.");
    b.sized(SpriteUse::Shot).sprite(s.ball, "ball_sprite", "volley/ball", "A ball.");
    b.since(flightFormat)
        .sprite(s.heavyBall, "heavy_ball_sprite", "volley/heavy_ball",
                "One that an upgrade has made heavy.");
    b.sprite(s.dot, "dot_sprite", "volley/dot", "A dash of the aiming guide.");
    b.sprite(s.digits, "digit_sprite", "volley/digit", "Ten frames, from 0 to 9.");
    b.sprite(s.items[8], "ship_sprite", "volley/ship", "A generated ship.");
    b.sprite(s.smallShip, "small_ship_sprite", "volley/ship_small", "A small scattered ship.");
    b.sprite(s.largeShip, "large_ship_sprite", "volley/ship_large", "A large scattered ship.");
    b.sprite(s.items[0], "extra_ball_sprite", "volley/extra_ball",
             "One more ball from the next round on.");
    b.sprite(s.items[1], "star_sprite", "volley/star", "Unlocks levels, and buys second chances.");
    b.sprite(s.items[2], "reverse_sprite", "volley/reverse", "Turns every flying ball around.");
    b.sprite(s.items[3], "heat_ray_sprite", "volley/heat_ray", "Destroys a ball for good.");
    b.sprite(s.items[4], "cloud_sprite", "volley/cloud", "Deflects a ball at random.");
    b.sprite(s.items[5], "wall_switch_sprite", "volley/wall_switch",
             "The sides wrap for this volley.");
    b.sprite(s.items[6], "bomb_sprite", "volley/bomb", "Destroys the ships within 1.4 rows.");
    b.sprite(s.items[7], "obstacle_sprite", "volley/obstacle",
             "Stays, and is harmless on the ground.");
    b.sprite(s.gate, "gate_sprite", "volley/gate", "Tiled down the sides while they wrap.");
    b.sprite(s.pop, "pop_sprite", "volley/pop", "A ship is destroyed.");
    b.sprite(s.spark, "spark_sprite", "volley/spark", "A ball hits a ship.");
    b.sprite(s.boom, "boom_sprite", "boom", "A bomb goes off.");
}

} // namespace

const Properties& dialProperties() {
    static const Properties all = [] {
        Binder binder;
        Dials dials{};
        binder.integer(dials[ExtraBalls], "extra_balls", 0, 0, mostBalls,
                       "Balls that are given at once.");
        binder.integer(dials[HeavyBalls], "heavy_balls", 0, 0, mostBalls,
                       "So many of a volley's first balls take three points with each hit.");
        binder.integer(dials[Splash], "splash", 0, 0, mostPoints,
                       "The points that a destroyed ship takes off its neighbours.");
        binder.integer(dials[Rebounds], "rebounds", 0, 0, mostBalls,
                       "How often in a volley the floor sends a ball up again.");
        binder.integer(dials[GuideBounces], "guide_bounces", 0, 0, 8,
                       "The bounces that the aiming guide follows.");
        binder.integer(dials[Bounty], "bounty", 0, 0, 10'000, "Added to the level's kill score.");
        return binder.properties();
    }();
    return all;
}

void Settings::bind(Binder& binder) {
    binder.group("Rules");
    binder.flag(endless, endlessKey, false, "No round wins it.");
    binder.integer(goal, "goal", 12, 2, 1000, "The round that wins a level without targets.");
    binder.integer(balls, "balls", 1, 1, mostBalls, "Balls at the start.");
    binder.in("px/s").integer(ballSpeed, "ball_speed", 273, 30, 2000, "In pixels a second.");
    binder.in("ms").integer(ballGap, "ball_gap", 114, 5, 1000, "Milliseconds between balls.");
    binder.integer(unlockStars, unlockKey, 0, 0, 10'000,
                   "The stars that must have been earned before a campaign offers this level.");
    binder.in("stars").integer(secondChance, "second_chance", 10, 0, 1000,
                               "The stars that buy a second chance, which clears the three lowest "
                               "rows and throws their targets back; 0 for none.");

    binder.since(partsFormat)
        .in("points")
        .integer(killScore, "kill_score", 0, 0, 10'000,
                 "For a volley's first ship. Its second is worth twice that, its third three "
                 "times, and so on.");
    binder.since(partsFormat)
        .in("points")
        .integer(targetBonus, "target_bonus", 0, 0, 100'000,
                 "For each row that is left under a target when it is destroyed, and each round "
                 "that it would still hover.");
    binder.since(flightFormat)
        .in("rounds")
        .integer(par, "par", 0, 0, 1000,
                 "Destroying the last target pays the target bonus again for each round that is "
                 "left until this one.");
    binder.since(flightFormat)
        .in("points")
        .integer(leftoverScore, "leftover_score", 0, 0, 100'000,
                 "Above 0, each ship that is left at a win turns into so many points.");
    binder.since(flightFormat)
        .in("ships")
        .integer(refill, "refill", 0, 0, 50,
                 "While the well holds fewer, up to three more rows drop in a round. That brings "
                 "no ship into the four lowest rows.");

    upgrades.bind(binder, "The player chooses one of three of these as the level opens.");
    binder.since(flightFormat)
        .in("rounds")
        .integer(upgradeEvery, "upgrade_every", 0, 0, 1000,
                 "They are offered again after so many rounds; 0 for never.");

    binder.group("Generated rows");
    binder.choice(layout, "layout", {"hex", "square", "scattered"},
                  "Rows of 6 and 5, rows of 7, or up to 11 things of three sizes.");
    binder.since(flightFormat)
        .integer(rowShips, "row_ships", 1, 1, 6, "The ships that a row is sure to have.");
    binder.in("%").integer(toughness, "toughness", 100, 10, 1000,
                           "Ships' points, in percent of the usual one to two for each ball.");
    binder.in("%").integer(starChance, "star_chance", 15, 0, 100,
                           "The percentage of rows with a star.");
    binder.flag(heatRays, "heat_rays", true,
                "Whether heat rays come, the more often the more balls there are.");
    binder.in("%").integer(
        specialChance, "special_chance", 0, 0, 100,
        "The percentage of rows with a reverse, cloud, wall switch, bomb or obstacle.");

    bindLook(*this, binder);

    backdrop.bind(binder);
    sounds.bind(binder, "music/pendulum");
    binder.sound(launchSound, "launch_sound", "volley/launch", "A volley leaves.");
    binder.sound(hitSound, "hit_sound", "volley/hit", "A ball hits a ship.");
    binder.sound(popSound, "pop_sound", "volley/pop", "A ship is destroyed.");
    binder.sound(pickupSound, "pickup_sound", "volley/pickup", "An extra ball is collected.");
    binder.sound(starSound, "star_sound", "volley/star", "A star is collected.");
    binder.sound(zapSound, "zap_sound", "volley/zap", "A heat ray takes a ball.");
    binder.sound(twistSound, "twist_sound", "volley/twist",
                 "A reverse, cloud or wall switch is hit.");
    binder.sound(bombSound, "bomb_sound", "volley/bomb", "A bomb goes off.");
    binder.sound(dropSound, "drop_sound", "volley/drop", "The rows drop.");
}

void ShipKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr,
                  "Its picture or animation, in greys: the game gives it a hue.");
    binder.integer(points, "points", 1, 1, mostPoints, "The hits that it takes.");
    binder.in("px").integer(radius, "radius", itemRadius, 2, largestRadius,
                            "Of the circle that balls bounce off.");
    binder.since(partsFormat)
        .flag(isTarget, "target", false,
              "Destroying all targets wins the level, and nothing else does. A target keeps its "
              "own colours.");

    constexpr int mostRounds = 1000;
    binder.group("Fighting");
    binder.allSince(flightFormat);
    binder.flag(
        isBoss, "boss", false,
        "It has a bar, launches in every round once half of its points are gone, and breaks up.");
    binder.in("rounds").integer(hovers, "hovers", 0, 0, mostRounds,
                                "It stays in its row so long before it drops with the others.");
    binder.in("px").integer(strafe, "strafe", 0, -well.w / 2, well.w / 2,
                            "Its step to the right in each round. It turns at the walls, and "
                            "crushes what is in its way.");
    binder.kinds(launches, "launches",
                 "Ships that it sends into the row below. Those are no targets, and do not fight.",
                 shipRole);
    binder.kinds(drops, "drops", "Items that it sends with them.", itemRole);
    binder.in("rounds").integer(launchEvery, "launch_every", 2, 1, mostRounds,
                                "From one launch to the next.");
    binder.in("rounds").integer(
        rayEvery, "ray_every", 0, 0, mostRounds,
        "So often it aims a ray at the launcher, and fires after the volley; 0 for never.");
    binder.integer(rayBalls, "ray_balls", 3, 1, mostBalls,
                   "The balls that the ray destroys. It spares the last one.");
    binder.integer(rayBreak, "ray_break", 10, 1, mostPoints,
                   "The points that it must lose in that volley for the ray to fail.");
    binder.sprite(ray, "ray_sprite", "",
                  "A link of the ray. Without one it is a row of plain squares.");
}

void ItemKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.");
    binder.choice(
        effect, "effect",
        {"extra_ball", "star", "reverse", "heat_ray", "cloud", "wall_switch", "bomb", "obstacle"},
        "What it does to the first ball that touches it. An obstacle stays.");
    binder.in("px").integer(radius, "radius", itemRadius, 2, largestRadius,
                            "Of the circle that balls touch.");
}

ModeSchema schema() {
    Grid hex = blankGrid({well.w / 6, rowPitch}, {{well.x, well.y + rowPitch}}, 6, 5);
    hex.stagger = true;
    return {.name = "volley",
            .layers = {{rowsLayer, {shipRole, itemRole}, hex}},
            .roles = {{shipRole, describe<ShipKind>()}, {itemRole, describe<ItemKind>()}},
            .settings = withAwards(describe<Settings>()),
            .cues = {"lost"},
            .parts = partRoles(),
            .labels = {{"dot_sprite", "Aiming guide"}},
            .changeable = dialProperties()};
}

} // namespace pr::sim::volley
