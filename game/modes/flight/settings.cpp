#include "modes/flight/settings.h"

#include "sim/awards.h"
#include "sim/terrain.h"

namespace pr::sim::flight {
namespace {

constexpr Size usualSize{256, 432};

struct DialSetting {
    const char* key;
    const char* unit;
    int fallback;
    int min;
    int max;
    const char* help;
};

/// By Dial.
constexpr std::array<DialSetting, DialCount> dialSettings{{
    {"scroll_speed", "px/s", 36, 0, 2000, "How fast the ground goes by, in pixels a second."},
    {"ship_speed", "px/s", 165, 20, 1000, "In pixels a second, in any direction."},
    {"focus_speed", "px/s", 75, 10, 1000, "The same while the focus key is held."},
    {"hit_box", "px", 4, 1, 64,
     "The side of the square at the ship's pivot that can be hit. Pickups are caught by the whole "
     "sprite."},
    {"bomb_damage", "", 20, 0, 10'000,
     "The hit points that a bomb takes from every enemy on the screen."},
    {"fire_rate", "%", 100, 0, 400,
     "How fast enemies' guns work. Easy takes a fifth off, and hard adds a fifth."},
    {"graze", "px", 0, 0, 64,
     "A shot that passes this near to the hit box grazes it; 0 for no grazing."},
    {"graze_score", "points", 10, 0, 100'000, "For each shot that grazes."},
    {"shot_score", "points", 0, 0, 100'000,
     "For each enemy shot that is taken away by a bomb, a boss's end or change of phase, or a "
     "win."},
}};

void bindDials(Dials& dials, Binder& binder, std::initializer_list<Dial> some) {
    for (const Dial dial : some) {
        const DialSetting& each = dialSettings[dial];
        binder.in(each.unit).integer(dials[dial], each.key, each.fallback, each.min, each.max,
                                     each.help);
    }
}

void bindRules(Settings& s, Binder& b) {
    b.group("Stage");
    b.ownScene(usualSize);
    bindDials(s.dials, b, {ScrollSpeed, FireRate});
    b.choice(s.walls, "walls", {"block", "hurt"},
             "What solid tiles do to the ship. One that is pushed off the screen is always hurt.");
    b.flag(s.endless, endlessKey, false,
           "The course comes round again and again, with faster guns each time.");
    Script().bind(b);

    b.group("Ship");
    b.sized(SpriteUse::Player).sprite(s.ship, "ship_sprite", "flight/ship", "The player.");
    b.choice(s.shipPoints, "ship_points", {"ahead", "up", "right"},
             "The way that its sprites point as they are drawn. Unless that is \"ahead\", they are "
             "turned to suit the course.");
    b.sprite(s.bank, "bank_sprite", "",
             "The same, leaning to the left, or upward on a sideways course. Its mirror image "
             "leans the other way.");
    b.kind(s.weapon, "weapon", "A shot pattern in place of the usual gun, which has four levels.",
           patternRole);
    bindDials(s.dials, b, {ShipSpeed, FocusSpeed, HitBox});
    b.integer(s.lives, "lives", 3, 1, 9, "Lives at the start of a run.");
    b.integer(s.mostLives, "max_lives", 6, 1, 9, "The most that pickups bring them to.");
    b.duration(s.immunity, "immunity", 2500, 0, 10'000,
               "Milliseconds without harm after a hit or a bomb.");
    b.integer(s.bombs, "bombs", 2, 0, mostBombs,
              "Bombs at the start of a run. A new life has at least as many.");
    b.integer(s.mostBombs, "max_bombs", 5, 1, mostBombs, "The most that pickups bring them to.");
    bindDials(s.dials, b, {BombDamage});

    b.group("Scoring");
    s.combo.bind(b, "A chain of kills raises the multiplier of all points, up to this. Hits keep "
                    "it from sinking.");

    bindDials(s.dials, b, {Graze, GrazeScore, ShotScore});
}

void bindLookAndSound(Settings& s, Binder& b) {
    b.group("Look");
    b.sized(SpriteUse::Shot)
        .sprite(s.shot, "shot_sprite", "flight/shot",
                "A shot of the usual gun, pointing along the course.");
    b.sized(SpriteUse::Shot)
        .sprite(s.enemyShot, "enemy_shot_sprite", "",
                "In place of the built-in sprites of enemies' patterns.");
    b.sized(SpriteUse::Icon).sprite(s.life, "life_sprite", "flight/life", "One for each life.");
    b.sprite(s.bomb, "bomb_sprite", "flight/bomb", "One for each bomb.");
    b.sprite(s.spark, "spark_sprite", "flight/spark", "A shot hits.");
    b.sprite(s.blast, "blast_sprite", "flight/blast", "An enemy is destroyed.");
    b.sprite(s.boom, "boom_sprite", "flight/boom",
             "A large one is, or the ship; or a bomb goes off.");
    b.flag(s.hasShadows, "shadows", true, "What flies throws a shadow.");
    s.backdrop.bind(b);

    s.sounds.bind(b, "music/tailwind");
    b.sound(s.shotSound, "fire_sound", "flight/shot", "The usual gun fires.");
    b.sound(s.hitSound, "armour_sound", "armour", "An enemy is hit, and lives.");
    b.sound(s.killSound, "kill_sound", "kill", "An enemy is destroyed.");
    b.sound(s.boomSound, "explosion_sound", "explosion", "A large one is.");
    b.sound(s.hurtSound, "hurt_sound", "hurt", "The ship loses a life.");
    b.sound(s.bombSound, "bomb_sound", "flight/bomb", "A bomb goes off.");
    b.sound(s.grazeSound, "graze_sound", "flight/graze", "A shot grazes.");
}

} // namespace

const Properties& dialProperties() {
    static const Properties all = [] {
        Binder binder;
        Dials dials{};
        for (int dial = 0; dial < DialCount; ++dial) {
            bindDials(dials, binder, {static_cast<Dial>(dial)});
        }
        return binder.properties();
    }();
    return all;
}

void Settings::bind(Binder& binder) {
    scene = binder.scene();
    bindRules(*this, binder);
    bindLookAndSound(*this, binder);
}

void FoeKind::bindBody(Binder& binder, bool isFlyer) {
    flies = isFlyer;
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation, facing the player.");
    binder.integer(hp, "hp", isFlyer ? 1 : 4, 1, 10'000, "The hits that it takes.");
    binder.in("points").integer(score, "score", 100, 0, 1'000'000, "Points for destroying it.");
    binder.flag(collides, "collides", isFlyer, "Touching it costs a life.");
    binder.flag(isTarget, "target", true, "Shots hit it. Otherwise it can only be dodged.");
}

void FoeKind::bindStay(Binder& binder) {
    binder.flag(halts, "halts", false,
                "It stays on the screen, and the scroll waits until it is destroyed.");
    binder.in("px").integer(stayAt, "stay_at", 90, 0, limits::sceneSide,
                            "How far it comes onto the screen to stay.");
    binder.duration(stayTime, "stay_time", 0, 0, longest,
                    "Milliseconds after which it gets away; 0 for never.");
}

void GroundKind::bind(Binder& binder) {
    bindBody(binder, false);
    binder.sprite(wreck, "wreck_sprite", "",
                  "What is left lying when it is destroyed. A boss falls to pieces instead.");
    behaviour.bindFlight(binder,
                         "It drives along this over the ground, from where it is painted, once it "
                         "is in sight. Flipping the cell mirrors the path.",
                         "How it shows its heading; while it stands, it points at the player. "
                         "Frames go round clockwise from facing the player.");
    behaviour.bindTarget(binder);
    bindStay(binder);
}

void FlyerKind::bind(Binder& binder) {
    bindBody(binder, true);
    binder.in("px/s").integer(speed, "speed", 90, 10, 2000,
                              "Towards the player, where no path leads it.");
    binder.in("px").integer(weave, "weave", 0, 0, 200,
                            "How far it swings from side to side on that way.");
    binder.in("%").integer(chase, "chase", 0, 0, 200,
                           "How fast it steers for the player, as a share of its speed.");
    behaviour.bindFlight(
        binder,
        "It flies one lap of this from where it comes on, and then straight on; flipping the cell "
        "mirrors the path. One that stays patrols along it.",
        "How it shows its heading. Frames go round clockwise from facing the player.");
    behaviour.bindTarget(binder);
    binder.flag(stays, "stays", false,
                "It stays on the screen while the scroll goes on. So does one that has phases.");
    bindStay(binder);
    stays = stays || isBoss();
}

void FlightWave::bind(Binder& binder) {
    bindName(binder);
    bindEntry(binder,
              "Its enemies come along this in a file. Without one, they come as they are painted.");
    binder.kind(drop, "drop", "What its last enemy drops, if none got away.", pickupRole);
    binder.in("points").integer(bonus, "bonus", 0, 0, 100'000, "For destroying all of it.");
}

ModeSchema schema() {
    constexpr int side = 16;
    constexpr int rows = 3 * usualSize.h / side;
    const Grid course =
        blankGrid({side, side}, {{0, usualSize.h - (rows * side)}}, usualSize.w / side, rows);
    return {
        .name = "flight",
        .layers = {{.name = terrainLayer,
                    .roles = {tileRole},
                    .blank = course,
                    .look = describe<TileLook>()},
                   {groundLayer, {groundRole}, course},
                   {.name = airLayer,
                    .roles = {flyerRole},
                    .blank = blankGrid({32, 32}, {{0, -128}}, usualSize.w / 32, 3),
                    .wave = describe<FlightWave>()}},
        .roles =
            {{.name = flyerRole, .properties = describe<FlyerKind>(), .alsoBrings = {groundRole}},
             {.name = groundRole, .properties = describe<GroundKind>(), .alsoBrings = {flyerRole}},
             {.name = tileRole, .properties = describe<TileKind>()}},
        .settings = withAwards(describe<Settings>()),
        .cues = {"lost"},
        .scene = {usualSize, {0, -1}},
        .parts = partRoles(),
        .since = flightFormat,
        .labels = {{"ship_sprite", "Player's ship"},
                   {"bank_sprite", "Ship, leaning"},

                   {"shot_score", "Points for a shot"},
                   {"target", "Can be shot"},
                   {"halts", "Halts the scroll"}},
        .changeable = dialProperties()};
}

} // namespace pr::sim::flight
