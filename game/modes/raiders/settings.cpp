#include "modes/raiders/settings.h"

#include "sim/awards.h"
#include "sim/common_state.h"

namespace pr::sim::raiders {
namespace {

constexpr int fastest = 30'000;

constexpr int derivedDamageStages = 3;
constexpr int mostAliens = 2000;

void bindFormation(Settings& s, Binder& b) {
    b.group("Formation");
    b.choice(s.movement, "movement", {"glide", "bob", "jitter", "march"},
             "How the formation moves.");
    b.in("px/s").integer(s.speed, "speed", 56, 0, 1000,
                         "Its speed at the start, in pixels a second.");
    b.in("px/s").integer(s.speedGain, "speed_gain", 4, 0, 100,
                         "The speed that it gains with each kill.");
    b.in("px/s").integer(s.topSpeed, "top_speed", 400, 1, 1000,
                         "The speed at which it gains no more.");
    b.in("px").integer(s.drop, "drop", 8, 0, 100, "How far it drops at each wall.");
    b.in("px").integer(s.marchStep, "march_step", 2, 1, 32,
                       "Marching: how far one alien moves each tick.");
    b.in("ticks").integer(s.killFreeze, "kill_freeze", 16, 0, 120,
                          "Marching: the ticks that a kill halts it.");
    b.integer(s.mostDivers, "max_divers", 3, 0, 32, "How many aliens may dive at once.");
    b.in("px/s").integer(s.lapSpeed, "lap_speed", 12, 0, 200,
                         "Speed added each time the campaign repeats.");
}

void bindFire(Settings& s, Binder& b) {
    b.group("Enemy fire");
    b.choice(s.fire, "fire", {"random", "arcade"}, "At random, or by the three tables of 1978.");
    b.integer(s.fireRate, "fire_rate", 3, 0, 10,
              "R: the gap between shots is random up to 5/R seconds. At 0 they hold their fire.");
    b.duration(s.fireCreep, "fire_creep", 12'000, 0, longest,
               "Milliseconds until R rises by one, up to 16. At 0 it stays.");
    b.integer(s.lapFireRate, "lap_fire_rate", 2, 0, 16, "R added each time the campaign repeats.");
    b.since(flightFormat)
        .in("%")
        .integer(s.lapGuns, "lap_guns", 0, 0, 100,
                 "How much faster shot patterns work each time the campaign or an endless level "
                 "repeats.");
    b.integer(s.mostShots, "max_shots", 16, 1, 48, "How many enemy shots may fly at once.");
    b.in("px/s").integer(s.slowestShot, "slowest_shot", 120, 10, fastest,
                         "The least speed of an enemy shot.");
    b.in("px/s").integer(s.fastestShot, "fastest_shot", 260, 10, fastest,
                         "The most speed of an enemy shot.");
    b.in("%").integer(s.lightningChance, "lightning_chance", 29, 0, 100,
                      "The percentage of lightning.");
    b.in("%").integer(
        s.fireballChance, "fireball_chance", 1, 0, 100,
        "The percentage of fireballs, which burn through everything and take all lives.");
}

void bindCannon(Settings& s, Binder& b) {
    b.group("Cannon");
    b.integer(s.lives, "lives", 3, 1, 9, "Lives at the start of a run.");
    b.flag(s.lifeBack, "life_back", true, "Whether reaching this level gives a lost life back.");
    b.in("points").integer(s.extraLifeAt, "extra_life_at", 0, 0, 1'000'000,
                           "The score that earns an extra life; 0 for none.");
    b.in("px/s").integer(s.cannonSpeed, "cannon_speed", 205, 10, 1000, "In pixels a second.");
    b.in("px/s").integer(s.shotSpeed, "shot_speed", 410, 10, fastest, "Of the cannon's shot.");
    b.duration(s.shotGap, "shot_gap", 128, 0, 5000, "The least milliseconds between its shots.");
    b.integer(s.topMultiplier, "max_multiplier", 4, 1, 9,
              "Every five hits without a miss raise the score multiplier, up to this.");
    b.since(partsFormat)
        .kind(s.weapon, "weapon", "A shot pattern for the cannon, in place of its single shot.",
              patternRole);

    b.group("Barriers");
    b.flag(s.erode, "erode", false, "Blasts bite ragged holes, and hit points do not count.");
    b.in("px").integer(s.bite, "bite", 5, 1, 32, "Eroding: the radius of a hole.");
    b.since(partsFormat)
        .flag(s.shufflesBarriers, "random_barriers", false,
              "Each barrier takes the design of any of them, at random. There may be up to 8.");
}

void bindScoring(Settings& s, Binder& b) {
    b.group("Chain and winning");
    s.combo.bind(b,
                 "Above 1, kills raise the multiplier up to this, with any weapon, in place of "
                 "hits without a miss. A hit on the cannon ends it.",
                 flightFormat);
    b.since(flightFormat)
        .in("points")
        .integer(s.shotScore, "shot_score", 0, 0, 100'000,
                 "Above 0, the enemies' shots turn into so many points each at a boss's death and "
                 "at a win.");
    b.since(flightFormat)
        .integer(s.leftovers, "leftovers", 0, 0, 100,
                 "The level is won once no boss and no more than so many aliens are left. They "
                 "turn into points.");
    s.upgrades.bind(b, "The player chooses one of three of these after every few waves.");
    b.since(flightFormat)
        .integer(s.upgradeEvery, "upgrade_every", 3, 1, 100,
                 "The waves from one choice to the next.");
}

void bindSaucer(Settings& s, Binder& b) {
    b.group("Saucer");
    b.flag(s.saucers, "saucers", true, "Whether saucers come.");
    b.duration(s.leastSaucerGap, "saucer_min_gap", 20'000, 100, longest,
               "The least milliseconds between saucers.");
    b.duration(s.mostSaucerGap, "saucer_max_gap", 30'000, 100, longest,
               "The most milliseconds between saucers.");
    b.in("px/s").integer(s.saucerSpeed, "saucer_speed", 80, 10, 1000, "In pixels a second.");
    b.in("px").integer(s.saucerHeight, "saucer_y", 32, 0, usualSceneSize.h, "Where it flies.");
    b.integer(s.saucerNeedsAliens, "saucer_min_aliens", 1, 1, 1000,
              "It stays away when fewer aliens live.");
    b.choice(s.saucerSide, "saucer_side", {"random", "shots"},
             "With \"shots\" it comes from the right after an even number of shots.");
    b.flag(s.saucerPowers, "saucer_powers", true,
           "Whether saucers come in colours and give powers.");
    b.duration(s.powerTime, "power_time", 10'000, 0, longest, "Milliseconds that a power lasts.");
}

void bindField(Settings& s, Binder& b) {
    b.group("Field");
    b.in("px").integer(s.fieldWidth, "field_width", usualSceneSize.w, 64, usualSceneSize.w,
                       "The width, centred in the scene, that the cannon and the saucer cross.");
    b.in("px").integer(s.leftWall, "left_wall", 8, 0, usualSceneSize.w,
                       "Where the formation turns.");
    b.in("px").integer(s.rightWall, "right_wall", 632, 0, usualSceneSize.w,
                       "Where the formation turns.");
    b.in("px").integer(s.ceiling, "ceiling", 18, 0, usualSceneSize.h,
                       "Where the cannon's shots end.");
    b.in("px").integer(s.landingLine, "landing_line", 336, 0, usualSceneSize.h,
                       "An alien below this has landed.");
    b.in("px").integer(s.cannonLine, "cannon_line", 336, 0, usualSceneSize.h,
                       "What the cannon stands on.");
    b.in("px").integer(s.ground, "ground", 336, 0, usualSceneSize.h, "Where enemy shots end.");
    b.since(partsFormat)
        .in("%")
        .integer(s.viewZoom, "view_zoom", 100, 100, 400,
                 "Magnifies the picture in play, for a field that is smaller than the scene.");
    b.since(partsFormat)
        .in("px")
        .integer(s.viewTop, "view_top", 0, 0, usualSceneSize.h,
                 "The line that a magnified picture has at its top.");
}

/// The 1978 field is 224x256, centred; its heights count upward from the bottom edge.
Object arcadePreset() {
    constexpr int left = (usualSceneSize.w - 224) / 2;
    constexpr int bottom = (usualSceneSize.h + 256) / 2;
    constexpr int saucerGap = 1536 * 1000 / ticksPerSecond;
    return {{"movement", "march"},
            {"lap_speed", 0},
            {"fire", "arcade"},
            {"life_back", false},
            {"extra_life_at", 1500},
            {"cannon_speed", 1 * ticksPerSecond},
            {"shot_speed", 4 * ticksPerSecond},
            {"max_multiplier", 1},
            {"erode", true},
            {"bite", 4},
            {"saucer_min_gap", saucerGap},
            {"saucer_max_gap", saucerGap},
            {"saucer_speed", 40},
            {"saucer_y", bottom - 212},
            {"saucer_min_aliens", 8},
            {"saucer_side", "shots"},
            {"saucer_powers", false},
            {"field_width", 224},
            {"left_wall", left + 9},
            {"right_wall", left + 213},
            {"ceiling", bottom - 224},
            {"landing_line", bottom - 40},
            {"cannon_line", bottom - 32},
            {"ground", bottom - 16},
            {"cannon_sprite", "builtin:arcade/cannon"},
            {"shot_sprite", "builtin:arcade/shot"},
            {"cross_sprite", "builtin:arcade/rolling"},
            {"lightning_sprite", "builtin:arcade/plunger"},
            {"fireball_sprite", "builtin:arcade/zigzag"},
            {"red_saucer_sprite", "builtin:arcade/saucer"},
            {"white_saucer_sprite", "builtin:arcade/saucer"},
            {"blast_sprite", "builtin:arcade/blast"},
            {"boom_sprite", "builtin:blast"},
            {"music", ""}};
}

} // namespace

const Properties& dialProperties() {
    static const Properties all = [] {
        Binder binder;
        const auto describe = [&](Dial dial, const char* key, int min, int max, const char* help) {
            int unused = 0;
            binder.integer(unused, key, usualDials[dial], min, max, help);
        };
        describe(ShipSpeed, "ship_speed", 25, 400, "The cannon's speed, in percent.");
        describe(GunSpeed, "gun_speed", 100, 400, "How fast its gun works, in percent.");
        describe(ShotDamage, "shot_damage", 0, 100, "Added to each shot's damage.");
        describe(ShotPierce, "shot_pierce", 0, 100,
                 "How many more aliens a weapon's shot goes through.");
        describe(ChainTime, "chain_time", 25, 1000, "How long the chain holds, in percent.");
        return binder.properties();
    }();
    return all;
}

void Sprites::bind(Binder& binder) {
    binder.group("Look");
    binder.sprite(skyline, "skyline", "skyline/city",
                  "Scenery that flashes reveal. A second frame holds the lights that stay on.");
    binder.sprite(ground, "ground_sprite", "ground", "Tiled along the ground.");
    binder.sized(SpriteUse::Player)
        .sprite(cannon, "cannon_sprite", "cannon", "Its damage stages show lost lives.", 2);
    binder.sized(SpriteUse::Icon)
        .sprite(life, "life_sprite", "life", "One for each life, at the bottom.");
    binder.sized(SpriteUse::Shot).sprite(shots[3], "shot_sprite", "shot", "The cannon's shot.");
    binder.sized(SpriteUse::Shot)
        .sprite(shots[0], "cross_sprite", "cross",
                "The common enemy shot; the arcade's aimed one.");
    binder.sized(SpriteUse::Shot)
        .sprite(shots[1], "lightning_sprite", "lightning", "Lightning; the arcade's second shot.");
    binder.sized(SpriteUse::Shot)
        .sprite(shots[2], "fireball_sprite", "fireball", "The fireball; the arcade's third shot.");
    binder.sprite(warning, "warning_sprite", "warning", "Marks where a fireball will fall.");
    binder.sprite(saucers[0], "red_saucer_sprite", "saucer_red", "Doubles the speed of shots.");
    binder.sprite(saucers[1], "yellow_saucer_sprite", "saucer_yellow",
                  "Also speeds the cannon up.");
    binder.sprite(saucers[2], "blue_saucer_sprite", "saucer_blue", "Also gives a shield.");
    binder.sprite(saucers[3], "white_saucer_sprite", "saucer_white", "Also destroys the wave.");
    binder.sprite(shield, "shield_sprite", "shield", "Around a shielded cannon.");
    binder.sprite(beam, "beam_sprite", "beam",
                  "Tiled down from the saucer that abducts the cannon.");
    binder.sprite(puff, "puff_sprite", "puff", "A small impact.");
    binder.sprite(blast, "blast_sprite", "blast", "An alien's explosion.");
    binder.sprite(boom, "boom_sprite", "boom", "A large explosion.");
}

void Sounds::bind(Binder& binder) {
    binder.group("Sound");
    binder.sound(music, "music", "music/night-watch", "Loops, and quickens as the aliens fall.");
    binder.sound(march, "march_sound", "march", "The formation's beat, played at four pitches.");
    binder.sound(fire, "fire_sound", "fire", "The cannon fires.");
    binder.sound(kill, "kill_sound", "kill", "An alien dies.");
    binder.sound(armour, "armour_sound", "armour", "A hit that does not destroy its target.");
    binder.sound(block, "block_sound", "block", "A barrier is hit.");
    binder.sound(reflect, "reflect_sound", "reflect", "A shot is reflected.");
    binder.sound(thunder, "thunder_sound", "thunder", "A shot hits the ground.");
    binder.sound(warning, "warning_sound", "warning", "A fireball is about to fall.");
    binder.sound(explosion, "explosion_sound", "explosion", "A large explosion.");
    binder.sound(hurt, "hurt_sound", "hurt", "The cannon loses a life.");
    binder.sound(dive, "dive_sound", "dive", "An alien dives.");
    binder.sound(saucer, "saucer_sound", "saucer", "Loops while a saucer flies.");
    binder.sound(power, "power_sound", "power",
                 "A power, a life or a higher multiplier is gained.");
    binder.sound(won, "won_sound", "won", "The level is won.");
    binder.sound(lost, "lost_sound", "lost", "The game is lost.");
}

void Settings::bind(Binder& binder) {
    scene = binder.scene();
    binder.group("Rules");
    binder.choice(preset, "preset", {"classic", "arcade"},
                  "\"arcade\" gives the other settings the defaults of the 1978 game.");
    binder.flag(endless, endlessKey, false, "A beaten formation comes back, harder, for ever.");
    bindFormation(*this, binder);
    bindFire(*this, binder);
    bindCannon(*this, binder);
    bindScoring(*this, binder);
    bindSaucer(*this, binder);
    bindField(*this, binder);
    backdrop.bindLandscape(binder);
    Script().bind(binder);
    binder.since(partsFormat)
        .colour(flashColour, "flash_colour",
                "With a sky colour: what glows on the horizon, and fills the sky in a flash.");
    sprites.bind(binder);
    sounds.bind(binder);
}

void AlienKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.", derivedDamageStages);
    binder.in("points").integer(score, "score", 10, 0, 100'000,
                                "Points for killing it; double while it dives.");
    binder.integer(hp, "hp", 1, 1, 1000, "The hits that it takes.");
    binder.flag(shadow, "shadow", false, "Black, and so seen only against a flash.");
    behaviour.bindFlight(
        binder, "A patrol that starts at its place. Flipping the cell mirrors it.",
        "How it shows its heading. The art faces down; frames go round clockwise from there.");
    behaviour.bindTarget(binder);

    binder.group("Diving and splitting");
    binder.duration(diveGap, "dive_gap", 0, 0, longest,
                    "Mean milliseconds between its dives at the cannon; 0 for none.");
    binder.in("px/s").integer(diveSpeed, "dive_speed", 140, 20, 1000,
                              "In pixels a second; also on the way to its place.");
    binder.since(partsFormat)
        .kind(divePath, "dive_path",
              "In place of the usual dive. It starts at the alien, and is mirrored when the cannon "
              "is to the left.",
              pathRole);
    binder.kind(splitsInto, "splits_into", "The kind that comes out when it is killed.");
    binder.integer(splitCount, "split_count", 2, 1, 4, "How many come out.");

    binder.group("Simple shots");
    binder.superseded();
    binder.flag(aims, "aims", false, "Its shots fly towards the cannon.");
    binder.duration(
        fireGap, "fire_gap", 0, 0, longest,
        "Mean milliseconds between shots of its own, beside the formation's; 0 for none.");
    binder.integer(fan, "fan", 1, 1, 9, "How many shots of its own it fires at once.");
    binder.choice(shot, "shot", {"cross", "lightning"}, "What its own shots are.");
    binder.integer(
        phases, "phases", 1, 1, 5,
        "A boss without `boss_phases`: with more than one it has a health bar, and in each phase "
        "it moves faster and fires these shots more often and in a wider fan.");
    firesFromBelow = true;
}

void BlockKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.", derivedDamageStages);
    binder.integer(hp, "hp", 4, 1, 1000, "The hits that it takes.");
    binder.flag(indestructible, "indestructible", false, "Nothing harms it.");
    binder.flag(reflects, "reflects", false, "Shots bounce off it, and change sides.");
}

ModeSchema schema() {
    return {.name = "raiders",
            .layers = {{barrierLayer,
                        {blockRole},
                        blankGrid({8, 8}, {{104, 272}, {232, 272}, {360, 272}, {488, 272}}, 6, 4)},
                       {formationLayer,
                        {alienRole},
                        blankGrid({24, 24}, {{188, 48}}, 11, 5),
                        mostAliens,
                        firstFormat,
                        describe<WaveDesign>()}},
            .roles = {{alienRole, describe<AlienKind>()}, {blockRole, describe<BlockKind>()}},
            .settings = withAwards(describe<Settings>()),
            .presets = {{"arcade", arcadePreset()}},
            .cues = {"saucer", "shot", "burnt", "abducted"},
            .parts = partRoles(),
            .labels = {{"cannon_sprite", "Player's ship"},
                       {"shot_sprite", "Player's shot"},
                       {"cross_sprite", "Enemy shot"},
                       {"lightning_sprite", "Enemy lightning"},
                       {"fireball_sprite", "Enemy fireball"},
                       {"warning_sprite", "Warning mark"},
                       {"beam_sprite", "Saucer's beam"},
                       {"puff_sprite", "Small impact"},
                       {"blast_sprite", "Enemy explosion"},
                       {"fire_sound", "Player fires"},
                       {"kill_sound", "Enemy dies"},
                       {"armour_sound", "Enemy is hit"},
                       {"block_sound", "Barrier is hit"},
                       {"thunder_sound", "Ground is hit"},
                       {"power_sound", "Power gained"},
                       {"march_sound", "Marching beat"},
                       {"cannon_speed", "Ship's speed"},
                       {"cannon_line", "Ship's line"},
                       {"shot_speed", "Player's shot speed"},
                       {"shot_gap", "Reload time"},
                       {"dive_gap", "Time between dives"},
                       {"fire_creep", "Fire rises every"},
                       {"fire", "Fire style"},
                       {"kill_freeze", "Pause at a kill"},
                       {"speed_gain", "Speed per kill"},
                       {"lap_speed", "Speed per lap"},
                       {"lap_fire_rate", "Fire rate per lap"},
                       {"saucer_y", "Saucer's height"},
                       {"saucer_min_aliens", "Saucer needs aliens"},
                       {"erode", "Ragged holes"},
                       {"bite", "Hole size"},
                       {"fan", "Shots at once"}},
            .changeable = dialProperties()};
}

} // namespace pr::sim::raiders
