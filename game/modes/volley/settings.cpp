#include "modes/volley/settings.h"

#include "sim/awards.h"
#include "sim/parts/parts.h"

namespace pr::sim::volley {
namespace {

constexpr int largestRadius = 30;

void bindLook(Settings& s, Binder& b) {
    b.group("Look");
    b.sprite(s.sky, "backdrop", "volley/backdrop",
             "The background of the whole scene, including the well in which the balls bounce.");
    b.sized(SpriteUse::Player)
        .sprite(s.launcher, "launcher_sprite", "volley/launcher",
                "The launcher that the balls are fired from.");
    b.sized(SpriteUse::Shot).sprite(s.ball, "ball_sprite", "volley/ball", "A ball.");
    b.since(flightFormat)
        .sprite(s.heavyBall, "heavy_ball_sprite", "volley/heavy_ball",
                "A ball that an upgrade has made heavy.");
    b.sprite(s.dot, "dot_sprite", "volley/dot", "A dash of the aiming guide.");
    b.sprite(s.digits, "digit_sprite", "volley/digit",
             "The digits of the numbers on ships: ten frames, from 0 to 9.");
    b.sprite(s.items[8], "ship_sprite", "volley/ship", "A generated ship.");
    b.sprite(s.smallShip, "small_ship_sprite", "volley/ship_small",
             "A small generated ship, in the \"scattered\" layout.");
    b.sprite(s.largeShip, "large_ship_sprite", "volley/ship_large",
             "A large generated ship, in the \"scattered\" layout.");
    b.sprite(s.items[0], "extra_ball_sprite", "volley/extra_ball",
             "The extra ball item, which gives one more ball from the next round on.");
    b.sprite(s.items[1], "star_sprite", "volley/star",
             "The star item. Stars unlock levels and buy second chances.");
    b.sprite(s.items[2], "reverse_sprite", "volley/reverse",
             "The reverse item, which turns every flying ball around.");
    b.sprite(s.items[3], "heat_ray_sprite", "volley/heat_ray",
             "The heat ray item, which destroys a ball for good.");
    b.sprite(s.items[4], "cloud_sprite", "volley/cloud",
             "The cloud item, which deflects a ball at random.");
    b.sprite(s.items[5], "wall_switch_sprite", "volley/wall_switch",
             "The wall switch item. For the rest of the volley, balls that leave at one side come "
             "back at the other.");
    b.sprite(s.items[6], "bomb_sprite", "volley/bomb",
             "The bomb item, which destroys the ships within 1.4 rows of it.");
    b.sprite(
        s.items[7], "obstacle_sprite", "volley/obstacle",
        "The obstacle, which balls cannot destroy. It does no harm when it reaches the ground.");
    b.sprite(s.gate, "gate_sprite", "volley/gate",
             "Repeated down both sides of the well while a wall switch lets balls through them.");
    b.sprite(s.pop, "pop_sprite", "volley/pop", "Shown where a ship is destroyed.");
    b.sprite(s.spark, "spark_sprite", "volley/spark", "Shown where a ball hits a ship.");
    b.sprite(s.boom, "boom_sprite", "boom", "The explosion of a bomb.");
}

void bindGenerated(Settings& s, Binder& binder) {
    binder.group("Generated rows");
    binder.choice(s.layout, "layout", {"hex", "square", "scattered"},
                  "How generated rows are laid out: \"hex\" alternates 6 and 5 places, \"square\" "
                  "has 7, and \"scattered\" has up to 11, with ships of three sizes.");
    binder.since(flightFormat)
        .integer(s.rowShips, "row_ships", 1, 1, 6, "The least number of ships in a generated row.");
    binder.in("%").integer(s.toughness, "toughness", 100, 10, 1000,
                           "How many hits generated ships take, in percent. At 100, a ship takes "
                           "one to two hits for each ball that the player has.");
    binder.in("%").integer(s.starChance, "star_chance", 15, 0, 100,
                           "The percentage of generated rows that have a star.");
    binder.flag(s.heatRays, "heat_rays", true,
                "Whether generated rows have heat rays, which destroy a ball. They come more often "
                "the more balls the player has.");
    binder.in("%").integer(
        s.specialChance, "special_chance", 0, 0, 100,
        "The percentage of rows with a reverse, cloud, wall switch, bomb or obstacle.");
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
    binder.flag(endless, endlessKey, false,
                "Reaching the goal round does not win the level, so the rows keep coming.");
    binder.integer(goal, "goal", 12, 2, 1000, "The round that wins a level without targets.");
    binder.integer(balls, "balls", 1, 1, mostBalls, "Balls at the start.");
    binder.in("px/s").integer(ballSpeed, "ball_speed", 273, 30, 2000,
                              "How fast the balls fly, in pixels a second.");
    binder.in("ms").integer(
        ballGap, "ball_gap", 114, 5, 1000,
        "Milliseconds between one ball of a volley leaving the launcher and the next.");
    binder.integer(unlockStars, unlockKey, 0, 0, 10'000,
                   "The stars that must have been earned before a campaign offers this level.");
    binder.in("stars").integer(secondChance, "second_chance", 10, 0, 1000,
                               "The stars that buy a second chance, which clears the three lowest "
                               "rows and throws their targets back; 0 for none.");

    binder.since(partsFormat)
        .in("points")
        .integer(killScore, "kill_score", 0, 0, 10'000,
                 "Points for the first ship that a volley destroys. The second is worth twice "
                 "that, the third three times, and so on.");
    binder.since(partsFormat)
        .in("points")
        .integer(targetBonus, "target_bonus", 0, 0, 100'000,
                 "Bonus points for destroying a target early. They are paid for each row that is "
                 "left under it, and each round that it would still hover.");
    binder.since(flightFormat)
        .in("rounds")
        .integer(par, "par", 0, 0, 1000,
                 "The round to beat. Destroying the last target earlier pays the target bonus once "
                 "more for each round to spare.");
    binder.since(flightFormat)
        .in("points")
        .integer(leftoverScore, "leftover_score", 0, 0, 100'000,
                 "Above 0, each ship that is left at a win turns into so many points.");
    binder.since(flightFormat)
        .in("ships")
        .integer(refill, "refill", 0, 0, 50,
                 "While the well holds fewer ships than this, up to three extra rows drop in a "
                 "round. They never push a ship into the four lowest rows.");

    upgrades.bind(binder, "The upgrades on offer. As the level opens, the player chooses one of "
                          "three drawn from this list.");
    binder.since(flightFormat)
        .in("rounds")
        .integer(upgradeEvery, "upgrade_every", 0, 0, 1000,
                 "How many rounds pass before the player chooses another upgrade; 0 for only at "
                 "the start.");

    bindGenerated(*this, binder);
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
    binder.in("px").integer(
        radius, "radius", itemRadius, 2, largestRadius,
        "The radius in pixels of the circle around the ship that balls bounce off.");
    binder.since(partsFormat)
        .flag(isTarget, "target", false,
              "Destroying all targets wins the level, and nothing else does. A target keeps its "
              "own colours.");

    constexpr int mostRounds = 1000;
    binder.group("Fighting");
    binder.allSince(flightFormat);
    binder.flag(isBoss, "boss", false,
                "Makes the ship a boss, which has a health bar and breaks up when destroyed. Once "
                "it has lost half of its points, it launches in every round.");
    binder.in("rounds").integer(
        hovers, "hovers", 0, 0, mostRounds,
        "How many rounds the ship stays in its row before it starts to drop with the others.");
    binder.in("px").integer(strafe, "strafe", 0, -well.w / 2, well.w / 2,
                            "How many pixels the ship moves to the right in each round; below 0, "
                            "to the left. It turns at the walls, and crushes what is in its way.");
    binder.kinds(launches, "launches",
                 "The ships that this ship launches into the row below. They are not targets, and "
                 "do not fight.",
                 shipRole);
    binder.kinds(drops, "drops",
                 "The items that this ship sends into the row below at each launch.", itemRole);
    binder.in("rounds").integer(
        launchEvery, "launch_every", 2, 1, mostRounds,
        "How many rounds pass between this ship's launches of ships and items.");
    binder.in("rounds").integer(rayEvery, "ray_every", 0, 0, mostRounds,
                                "Every so many rounds, the ship aims a ray at the launcher and "
                                "fires it after the player's volley; 0 for never.");
    binder.integer(
        rayBalls, "ray_balls", 3, 1, mostBalls,
        "How many of the player's balls this ship's ray destroys. It always spares the last one.");
    binder.integer(rayBreak, "ray_break", 10, 1, mostPoints,
                   "How much damage the player must do to this ship, in the volley after it takes "
                   "aim, to stop its ray.");
    binder.sprite(
        ray, "ray_sprite", "",
        "One link of this ship's ray. Without a sprite, the ray is a row of plain squares.");
}

void ItemKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.");
    binder.choice(
        effect, "effect",
        {"extra_ball", "star", "reverse", "heat_ray", "cloud", "wall_switch", "bomb", "obstacle"},
        "What the item does when a ball touches it. The first touch uses it up, unless it is an "
        "obstacle.");
    binder.in("px").integer(
        radius, "radius", itemRadius, 2, largestRadius,
        "The radius in pixels of the circle within which a ball touches the item.");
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
