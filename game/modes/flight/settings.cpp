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
    {"ship_speed", "px/s", 165, 20, 1000, "How fast the player's ship flies, in pixels a second."},
    {"focus_speed", "px/s", 75, 10, 1000,
     "How fast the player's ship flies while the focus key is held, in pixels a second."},
    {"hit_box", "px", 4, 1, 64,
     "The side of the square at the ship's pivot that can be hit. Pickups are caught by the whole "
     "sprite."},
    {"bomb_damage", "", 20, 0, 10'000,
     "The hit points that a bomb takes from every enemy on the screen."},
    {"fire_rate", "%", 100, 0, 400,
     "How fast enemies fire, in percent of their patterns' own rate. Easy takes a fifth off, and "
     "hard adds a fifth."},
    {"graze", "px", 0, 0, 64,
     "An enemy shot that passes within this many pixels of the ship's hit box is a graze, which "
     "earns points; 0 for no grazing."},
    {"graze_score", "points", 10, 0, 100'000, "Points for each enemy shot that grazes the ship."},
    {"shot_score", "points", 0, 0, 100'000,
     "Points for each enemy shot that is cleared away by a bomb, a boss's death or change of "
     "phase, or a win."},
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
             "Whether solid tiles block the ship or hurt it. A ship that a wall pushes off the "
             "screen is always hurt.");
    b.flag(s.endless, endlessKey, false,
           "The course comes round again and again, with faster guns each time.");
    Script().bind(b);

    b.group("Ship");
    b.sized(SpriteUse::Player).sprite(s.ship, "ship_sprite", "flight/ship", "The player.");
    b.choice(s.shipPoints, "ship_points", {"ahead", "up", "right"},
             "Which way the ship's sprites point as you drew them. Unless that is \"ahead\", the "
             "game turns them to suit the course.");
    b.sprite(s.bank, "bank_sprite", "",
             "The player's ship leaning to the left, or upward on a sideways course. It is "
             "mirrored to lean the other way.");
    b.kind(s.weapon, "weapon", "A shot pattern in place of the usual gun, which has four levels.",
           patternRole);
    bindDials(s.dials, b, {ShipSpeed, FocusSpeed, HitBox});
    b.integer(s.lives, "lives", 3, 1, 9, "Lives at the start of a run.");
    b.integer(s.mostLives, "max_lives", 6, 1, 9,
              "The most lives that pickups can bring the player to.");
    b.duration(s.immunity, "immunity", 2500, 0, 10'000,
               "Milliseconds for which the ship cannot be hurt after a hit or after using a bomb.");
    b.integer(s.bombs, "bombs", 2, 0, mostBombs,
              "Bombs at the start of a run. A new life has at least as many.");
    b.integer(s.mostBombs, "max_bombs", 5, 1, mostBombs,
              "The most bombs that pickups can bring the player to.");
    bindDials(s.dials, b, {BombDamage});

    b.group("Scoring");
    s.combo.bind(b, "The highest score multiplier; 1 for none. Kills raise the multiplier, hitting "
                    "enemies and grazing keep it from dropping, and losing a life resets it.");

    bindDials(s.dials, b, {Graze, GrazeScore, ShotScore});
}

void bindLookAndSound(Settings& s, Binder& b) {
    b.group("Look");
    b.sized(SpriteUse::Shot)
        .sprite(s.shot, "shot_sprite", "flight/shot",
                "A shot of the usual gun, pointing along the course.");
    b.sized(SpriteUse::Shot)
        .sprite(s.enemyShot, "enemy_shot_sprite", "",
                "A picture for enemy shots. It replaces the sprite of every enemy pattern that "
                "uses a built-in one, except beams.");
    b.sized(SpriteUse::Icon)
        .sprite(s.life, "life_sprite", "flight/life", "The icon that the HUD shows for each life.");
    b.sprite(s.bomb, "bomb_sprite", "flight/bomb", "The icon that the HUD shows for each bomb.");
    b.sprite(s.spark, "spark_sprite", "flight/spark",
             "Shown where a shot hits a wall, or an enemy that survives.");
    b.sprite(s.blast, "blast_sprite", "flight/blast", "The explosion of a small enemy.");
    b.sprite(s.boom, "boom_sprite", "flight/boom",
             "The explosion of a large enemy, the player's ship or a bomb.");
    b.flag(s.hasShadows, "shadows", true,
           "Whether the ship and flying enemies cast shadows on the ground.");
    s.backdrop.bind(b);

    s.sounds.bind(b, "music/tailwind");
    b.sound(s.shotSound, "fire_sound", "flight/shot", "The usual gun fires.");
    b.sound(s.hitSound, "armour_sound", "armour", "An enemy is hit, and lives.");
    b.sound(s.killSound, "kill_sound", "kill", "An enemy is destroyed.");
    b.sound(s.boomSound, "explosion_sound", "explosion",
            "A large enemy is destroyed, or a boss starts its next phase.");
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
    binder.flag(isTarget, "target", true,
                "Whether the player's shots can hit it. If not, it can only be dodged.");
}

void FoeKind::bindStay(Binder& binder) {
    binder.flag(halts, "halts", false,
                "It stays on the screen, and the scroll waits until it is destroyed.");
    binder.in("px").integer(
        stayAt, "stay_at", 90, 0, limits::sceneSide,
        "For an enemy that stays on the screen: how many pixels it comes in before it stops.");
    binder.duration(
        stayTime, "stay_time", 0, 0, longest,
        "For an enemy that stays on the screen: milliseconds until it leaves; 0 for never.");
}

void GroundKind::bind(Binder& binder) {
    bindBody(binder, false);
    binder.sprite(wreck, "wreck_sprite", "",
                  "What is left lying when it is destroyed. A boss falls to pieces instead.");
    behaviour.bindFlight(binder,
                         "A path that it drives along from its painted place, once it is in sight. "
                         "Flipping the cell mirrors the path.",
                         "How the sprite shows which way it is going, or points at the player "
                         "while it stands: not at all, by flips, by quarter turns, or by frames. "
                         "Frames go round clockwise from facing the player.");
    behaviour.bindTarget(binder);
    bindStay(binder);
}

void FlyerKind::bind(Binder& binder) {
    bindBody(binder, true);
    binder.in("px/s").integer(
        speed, "speed", 90, 10, 2000,
        "How fast it flies when it is not following a path, in pixels a second.");
    binder.in("px").integer(
        weave, "weave", 0, 0, 200,
        "How many pixels it swings from side to side when it is not following a path.");
    binder.in("%").integer(chase, "chase", 0, 0, 200,
                           "How fast it steers sideways towards the player, in percent of its "
                           "speed; 0 for no chasing.");
    behaviour.bindFlight(
        binder,
        "A path that it flies once from where it enters, before it goes straight on; flipping the "
        "cell mirrors it. An enemy that stays on the screen patrols along it.",
        "How the sprite shows which way it is going: not at all, by flips, by quarter turns, or by "
        "frames. Frames go round clockwise from facing the player.");
    behaviour.bindTarget(binder);
    binder.flag(
        stays, "stays", false,
        "It stays on the screen while the scroll goes on. An enemy with boss phases always does.");
    bindStay(binder);
    stays = stays || isBoss();
}

void FlightWave::bind(Binder& binder) {
    bindName(binder);
    bindEntry(binder, "The path on which the wave's enemies fly in, one behind the other. Without "
                      "one, they come as they are painted.");
    binder.kind(drop, "drop",
                "The pickup that the wave's last enemy drops, if none of the wave got away.",
                pickupRole);
    binder.in("points").integer(bonus, "bonus", 0, 0, 100'000,
                                "Bonus points for destroying the whole wave.");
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
