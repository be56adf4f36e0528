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
                         "The formation's speed at the start, in pixels a second. A marching "
                         "formation uses `march_step` instead.");
    b.in("px/s").integer(s.speedGain, "speed_gain", 4, 0, 100,
                         "The speed that the formation gains with each kill, unless it marches.");
    b.in("px/s").integer(
        s.topSpeed, "top_speed", 400, 1, 1000,
        "The highest speed that the formation can build up to, in pixels a second.");
    b.in("px").integer(s.drop, "drop", 8, 0, 100,
                       "How many pixels the formation drops each time it turns at a wall.");
    b.in("px").integer(s.marchStep, "march_step", 2, 1, 32,
                       "With the \"march\" movement: the pixels in one alien's step. One alien "
                       "steps in each tick, and a second has 60 ticks.");
    b.in("ticks").integer(s.killFreeze, "kill_freeze", 16, 0, 120,
                          "With the \"march\" movement: the ticks for which the formation halts "
                          "after a kill. A second has 60 ticks.");
    b.integer(s.mostDivers, "max_divers", 3, 0, 32, "How many aliens may dive at once.");
    b.in("px/s").integer(s.lapSpeed, "lap_speed", 12, 0, 200,
                         "The speed that the formation gains each time the campaign or an endless "
                         "level repeats, unless it marches.");
}

void bindFire(Settings& s, Binder& b) {
    b.group("Enemy fire");
    b.choice(s.fire, "fire", {"random", "arcade"},
             "How the formation fires: at random, or with the three shots and the timing of the "
             "1978 arcade game.");
    b.integer(
        s.fireRate, "fire_rate", 3, 0, 10,
        "How often the formation fires at random: the gap between shots is up to 5 seconds divided "
        "by this rate. At 0 the formation never fires; on hard, any other rate counts as 16.");
    b.duration(s.fireCreep, "fire_creep", 12'000, 0, longest,
               "The formation's fire rate rises by one after every so many milliseconds, up to 16. "
               "At 0 it does not rise.");
    b.integer(s.lapFireRate, "lap_fire_rate", 2, 0, 16,
              "How much the formation's fire rate rises each time the campaign or an endless level "
              "repeats.");
    b.since(flightFormat)
        .in("%")
        .integer(s.lapGuns, "lap_guns", 0, 0, 100,
                 "How much faster shot patterns work each time the campaign or an endless level "
                 "repeats.");
    b.integer(s.mostShots, "max_shots", 16, 1, 48,
              "How many random and simple enemy shots may fly at once. Shots from patterns do not "
              "count.");
    b.in("px/s").integer(s.slowestShot, "slowest_shot", 120, 10, fastest,
                         "The lowest speed of a random or simple enemy shot, in pixels a second. "
                         "Shot patterns have their own speeds.");
    b.in("px/s").integer(s.fastestShot, "fastest_shot", 260, 10, fastest,
                         "The highest speed of a random or simple enemy shot, in pixels a second. "
                         "Shot patterns have their own speeds.");
    b.in("%").integer(s.lightningChance, "lightning_chance", 29, 0, 100,
                      "The percentage of the formation's random shots that are lightning.");
    b.in("%").integer(s.fireballChance, "fireball_chance", 1, 0, 100,
                      "The percentage of the formation's random shots that are fireballs, which "
                      "burn through barriers and take all lives.");
}

void bindCannon(Settings& s, Binder& b) {
    b.group("Cannon");
    b.integer(s.lives, "lives", 3, 1, 9, "Lives at the start of a run.");
    b.flag(s.lifeBack, "life_back", true, "Whether reaching this level gives a lost life back.");
    b.in("points").integer(s.extraLifeAt, "extra_life_at", 0, 0, 1'000'000,
                           "The score that earns an extra life; 0 for none.");
    b.in("px/s").integer(s.cannonSpeed, "cannon_speed", 205, 10, 1000,
                         "How fast the cannon moves, in pixels a second.");
    b.in("px/s").integer(s.shotSpeed, "shot_speed", 410, 10, fastest,
                         "How fast the cannon's single shot flies, in pixels a second. A weapon "
                         "pattern has its own speed.");
    b.duration(s.shotGap, "shot_gap", 128, 0, 5000,
               "The shortest time between the cannon's single shots, in milliseconds. A weapon "
               "pattern has its own timing.");
    b.integer(s.topMultiplier, "max_multiplier", 4, 1, 9,
              "The highest score multiplier for accuracy: every five hits without a miss raise it "
              "by one. It is not used if `max_combo` is above 1.");
    b.since(partsFormat)
        .kind(s.weapon, "weapon", "A shot pattern for the cannon, in place of its single shot.",
              patternRole);

    b.group("Barriers");
    b.flag(s.erode, "erode", false,
           "Shots bite ragged holes in the barriers, and the blocks' hit points do not count.");
    b.in("px").integer(
        s.bite, "bite", 5, 1, 32,
        "The radius in pixels of the hole that a shot bites in a barrier, if `erode` is on.");
    b.since(partsFormat)
        .flag(s.shufflesBarriers, "random_barriers", false,
              "Each barrier takes the shape of one of the painted barriers, chosen at random. This "
              "works with up to 8 barriers.");
}

void bindScoring(Settings& s, Binder& b) {
    b.group("Chain and winning");
    s.combo.bind(b,
                 "The highest score multiplier for a chain of kills, which a hit on the cannon "
                 "resets. Above 1, it replaces the multiplier for hits without a miss.",
                 flightFormat);
    b.since(flightFormat)
        .in("points")
        .integer(s.shotScore, "shot_score", 0, 0, 100'000,
                 "Points for each enemy shot still flying at a boss's death, an offer of upgrades "
                 "or a win, which then clears those shots away. At 0 they stay.");
    b.since(flightFormat)
        .integer(s.leftovers, "leftovers", 0, 0, 100,
                 "The level is won once no boss and at most this many aliens are left. The player "
                 "gets the points for those aliens.");
    s.upgrades.bind(b, "The upgrades on offer. After every few waves, the player chooses one of "
                       "three drawn from this list.");
    b.since(flightFormat)
        .integer(s.upgradeEvery, "upgrade_every", 3, 1, 100,
                 "How many waves the player must clear for each choice of an upgrade.");
}

void bindSaucer(Settings& s, Binder& b) {
    b.group("Saucer");
    b.flag(s.saucers, "saucers", true, "Whether saucers come.");
    b.duration(s.leastSaucerGap, "saucer_min_gap", 20'000, 100, longest,
               "The least milliseconds between saucers.");
    b.duration(s.mostSaucerGap, "saucer_max_gap", 30'000, 100, longest,
               "The most milliseconds between saucers.");
    b.in("px/s").integer(s.saucerSpeed, "saucer_speed", 80, 10, 1000,
                         "How fast the saucer flies, in pixels a second.");
    b.in("px").integer(
        s.saucerHeight, "saucer_y", 32, 0, usualSceneSize.h,
        "The height at which the saucer flies, in pixels from the top of the scene.");
    b.integer(s.saucerNeedsAliens, "saucer_min_aliens", 1, 1, 1000,
              "The saucer comes only while at least this many aliens are alive.");
    b.choice(s.saucerSide, "saucer_side", {"random", "shots"},
             "Which side the saucer comes from. With \"shots\", it comes from the right if the "
             "cannon has fired an even number of shots, and else from the left.");
    b.flag(s.saucerPowers, "saucer_powers", true,
           "Whether saucers come in colours and give powers.");
    b.duration(s.powerTime, "power_time", 10'000, 0, longest,
               "Milliseconds that the power from a shot saucer lasts.");
}

void bindField(Settings& s, Binder& b) {
    b.group("Field");
    b.in("px").integer(s.fieldWidth, "field_width", usualSceneSize.w, 64, usualSceneSize.w,
                       "The width, centred in the scene, that the cannon and the saucer cross. "
                       "An upright phone shows only this. The editor moves the two walls with it.");
    b.in("px").integer(
        s.leftWall, "left_wall", 8, 0, usualSceneSize.w,
        "Where the formation turns on the left, in pixels from the left of the scene.");
    b.in("px").integer(
        s.rightWall, "right_wall", 632, 0, usualSceneSize.w,
        "Where the formation turns on the right, in pixels from the left of the scene.");
    b.in("px").integer(
        s.ceiling, "ceiling", 18, 0, usualSceneSize.h,
        "The line at which the cannon's single shots vanish, in pixels from the top of the scene.");
    b.in("px").integer(s.landingLine, "landing_line", 336, 0, usualSceneSize.h,
                       "The game is lost when the formation gets below this line, in pixels from "
                       "the top of the scene.");
    b.in("px").integer(s.cannonLine, "cannon_line", 336, 0, usualSceneSize.h,
                       "The line that the cannon stands on, in pixels from the top of the scene.");
    b.in("px").integer(
        s.ground, "ground", 336, 0, usualSceneSize.h,
        "The line at which enemy shots hit the ground, in pixels from the top of the scene.");
    b.since(partsFormat)
        .in("%")
        .integer(s.viewZoom, "view_zoom", 100, 100, 400,
                 "Magnifies the picture in play, for a field that is smaller than the scene.");
    b.since(partsFormat)
        .in("px")
        .integer(s.viewTop, "view_top", 0, 0, usualSceneSize.h,
                 "With `view_zoom` above 100: the line of the scene that is at the top of the "
                 "screen, in pixels.");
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
        describe(GunSpeed, "gun_speed", 100, 400,
                 "How fast the cannon's weapon fires, in percent.");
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
                  "The scenery on the horizon, which flashes of light reveal. A second frame holds "
                  "the lights that stay on.");
    binder.sprite(ground, "ground_sprite", "ground",
                  "A piece of the ground, repeated from side to side.");
    binder.sized(SpriteUse::Player)
        .sprite(cannon, "cannon_sprite", "cannon",
                "The player's cannon. Its damage stages show as lives are lost.", 2);
    binder.sized(SpriteUse::Icon)
        .sprite(life, "life_sprite", "life", "The icon that the HUD shows for each life.");
    binder.sized(SpriteUse::Shot).sprite(shots[3], "shot_sprite", "shot", "The cannon's shot.");
    binder.sized(SpriteUse::Shot)
        .sprite(
            shots[0], "cross_sprite", "cross",
            "The usual enemy shot. With arcade fire, it is the shot that is aimed at the cannon.");
    binder.sized(SpriteUse::Shot)
        .sprite(
            shots[1], "lightning_sprite", "lightning",
            "The enemies' lightning shot. With arcade fire, it is the second of the three shots.");
    binder.sized(SpriteUse::Shot)
        .sprite(shots[2], "fireball_sprite", "fireball",
                "The enemies' fireball. With arcade fire, it is the third of the three shots.");
    binder.sprite(warning, "warning_sprite", "warning", "Marks where a fireball will fall.");
    binder.sprite(
        saucers[0], "red_saucer_sprite", "saucer_red",
        "The red saucer. Shooting it doubles the speed of the cannon's shots for a while.");
    binder.sprite(saucers[1], "yellow_saucer_sprite", "saucer_yellow",
                  "The yellow saucer. Shooting it speeds up the cannon and its shots for a while.");
    binder.sprite(saucers[2], "blue_saucer_sprite", "saucer_blue",
                  "The blue saucer. Shooting it gives a shield and faster shots for a while.");
    binder.sprite(saucers[3], "white_saucer_sprite", "saucer_white",
                  "The white saucer. Shooting it destroys the aliens on the screen, or one phase "
                  "of a boss, and gives faster shots for a while.");
    binder.sprite(shield, "shield_sprite", "shield",
                  "The shield, drawn around the cannon while it has one.");
    binder.sprite(beam, "beam_sprite", "beam",
                  "A piece of the beam, repeated down from the saucer that abducts the cannon.");
    binder.sprite(puff, "puff_sprite", "puff", "A small impact.");
    binder.sprite(blast, "blast_sprite", "blast", "An alien's explosion.");
    binder.sprite(boom, "boom_sprite", "boom", "A large explosion.");
}

void Sounds::bind(Binder& binder) {
    binder.group("Sound");
    binder.sound(music, "music", "music/night-watch",
                 "The level's music. It loops, and quickens as the aliens fall.");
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
                "The colour that glows on the horizon and fills the sky in a flash. It is used "
                "only if the level has a sky colour.");
    sprites.bind(binder);
    sounds.bind(binder);
}

void AlienKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.", derivedDamageStages);
    binder.in("points").integer(score, "score", 10, 0, 100'000,
                                "Points for killing it; double while it dives.");
    binder.integer(hp, "hp", 1, 1, 1000, "The hits that it takes.");
    binder.flag(shadow, "shadow", false,
                "The alien is drawn black, so that it is seen only against a flash of light.");
    behaviour.bindFlight(
        binder,
        "A path that the alien patrols, starting from its place in the formation. Flipping the "
        "cell mirrors the path.",
        "How the sprite shows which way it is going: not at all, by flips, by quarter turns, or by "
        "frames. Draw it facing down; frames go round clockwise from there.");
    behaviour.bindTarget(binder);

    binder.group("Diving and splitting");
    binder.duration(diveGap, "dive_gap", 0, 0, longest,
                    "Mean milliseconds between its dives at the cannon; 0 for none.");
    binder.in("px/s").integer(
        diveSpeed, "dive_speed", 140, 20, 1000,
        "How fast the alien dives, and flies to its place in the formation, in pixels a second.");
    binder.since(partsFormat)
        .kind(divePath, "dive_path",
              "A path that replaces the usual dive. It starts at the alien, and is mirrored when "
              "the cannon is to the left.",
              pathRole);
    binder.kind(splitsInto, "splits_into",
                "The kind of alien that this one splits into when it is killed.");
    binder.integer(splitCount, "split_count", 2, 1, 4,
                   "How many aliens this one splits into when it is killed.");

    binder.group("Simple shots");
    binder.superseded();
    binder.flag(aims, "aims", false, "Its shots fly towards the cannon.");
    binder.duration(fireGap, "fire_gap", 0, 0, longest,
                    "Average milliseconds between this alien's own shots, which come on top of the "
                    "formation's; 0 for none.");
    binder.integer(fan, "fan", 1, 1, 9, "How many shots of its own it fires at once.");
    binder.choice(shot, "shot", {"cross", "lightning"},
                  "Which sort of shot this alien fires on its own.");
    binder.integer(phases, "phases", 1, 1, 5,
                   "Above 1, the alien is a simple boss with a health bar and this many phases, "
                   "unless it has `boss_phases`. In each phase it moves faster, and fires its own "
                   "shots more often and in a wider fan.");
    firesFromBelow = true;
}

void BlockKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.", derivedDamageStages);
    binder.integer(hp, "hp", 4, 1, 1000, "The hits that it takes.");
    binder.flag(indestructible, "indestructible", false, "Nothing harms it.");
    binder.flag(reflects, "reflects", false,
                "Shots bounce off this block and change sides: the cannon's can then hit the "
                "cannon, and the aliens' can hit aliens.");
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
            .changeable = dialProperties(),
            .field = {"field_width", "left_wall", "right_wall"}};
}

} // namespace pr::sim::raiders
