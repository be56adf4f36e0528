#include "modes/bee/settings.h"

#include "sim/awards.h"

namespace pr::sim::bee {
namespace {

void bindRules(Settings& s, Binder& b) {
    b.group("Rules");
    b.flag(s.endless, endlessKey, false,
           "The level goes on until the bee is lost. Neither the finish line nor beating a boss "
           "ends it.");
    b.integer(s.lives, "lives", 3, 1, 9, "Lives at the start of a run.");
    b.integer(s.mostLives, "max_lives", 4, 1, 9,
              "The most lives that honeycombs and pickups can bring the bee to.");
    b.duration(s.immunity, "immunity", 1000, 0, 10'000,
               "Milliseconds for which the bee cannot be hurt after a hit.");
    b.duration(s.sinkTime, "sink_time", 650, 50, longest,
               "Milliseconds without moving or firing until the bee sinks a cell.");
    b.since(flightFormat)
        .duration(
            s.calmTime, "calm_time", 0, 0, longest,
            "Milliseconds at the start in which the bee does not sink, and nothing is generated.");
    b.duration(s.moveGap, "move_gap", 100, 20, 1000,
               "Milliseconds between moves while a key is held.");
    b.in("ms").integer(s.honeyPace, "honey_pace", 90, 5, 5000,
                       "Milliseconds that a shot of honey takes to fly one cell. Less is faster.");
    b.in("%").integer(s.forgiveness, "forgiveness", 25, 0, 90,
                      "How much smaller than their sprites the hit boxes of the bee and its "
                      "dangers are, in percent. More is easier.");

    b.since(partsFormat)
        .kind(s.weapon, "weapon", "A shot pattern for the bee, in place of its honey.",
              patternRole);

    b.since(flightFormat)
        .in("points")
        .integer(
            s.shotScore, "shot_score", 0, 0, 100'000,
            "Above 0, the enemies' shots turn into so many points each at a boss's next phase, "
            "at its death and at a win. A win then also pays for the enemies that are left.");

    s.combo.bind(b, "The highest score multiplier for pollen and kills; 1 for none. Collecting "
                    "pollen raises the multiplier, and being hit resets it.");

    b.group("Pace");
    b.in("ms").integer(s.scrollPace, "scroll_pace", 150, 20, 5000,
                       "Milliseconds that the course takes to scroll one cell. Less is faster.");
    b.in("ms").integer(s.waspPace, "wasp_pace", 98, 20, 5000,
                       "Milliseconds that a wasp takes to fly one cell. Less is faster.");
    b.in("ms").integer(s.acornPace, "acorn_pace", 260, 20, 5000,
                       "Milliseconds that an acorn takes to fall a cell.");
    b.in("%").integer(
        s.quickening, "quickening", 15, 0, 200,
        "The percentage by which everything quickens each minute, up to three times its speed.");
}

void bindGenerated(Settings& s, Binder& b) {
    b.group("Generated things");
    b.flag(s.generates, "generate", false,
           "Whether wasps, acorns, plants and other things come at random, as well as the painted "
           "ones.");
    b.duration(s.gaps[0], "wasp_gap", 1500, 0, longest,
               "Milliseconds between generated wasps; 0 for none.");
    b.duration(s.gaps[1], "acorn_gap", 1650, 0, longest,
               "Milliseconds between generated acorns; 0 for none.");
    b.duration(s.gaps[2], "plant_gap", 1050, 0, longest,
               "Milliseconds between generated plants; 0 for none.");
    b.duration(s.gaps[3], "pollen_gap", 2250, 0, longest,
               "Milliseconds between generated grains of pollen; 0 for none.");
    b.duration(s.gaps[4], "honeycomb_gap", 15'000, 0, longest,
               "Milliseconds between generated honeycombs; 0 for none.");
    b.duration(s.swarmGap, "swarm_gap", 20'000, 0, longest,
               "Milliseconds between generated swarms of wasps; 0 for none.");
    b.integer(s.swarmSize, "swarm_size", 5, 1, 12, "How many wasps are in a swarm.");
    b.since(partsFormat)
        .kinds(
            s.visitors, "visitors",
            "Kinds of your own that come at random, more and more often, while `generate` is on.",
            thingRole);
    b.since(partsFormat)
        .duration(
            s.visitorGap, "visitor_gap", 6000, 200, longest,
            "Milliseconds between visitors at the start. The gap shrinks as the level quickens.");
    b.since(partsFormat)
        .kind(s.boss, "boss",
              "A boss that comes again and again, in an endless level with `generate` on.",
              thingRole);
    b.since(partsFormat)
        .duration(s.bossGap, "boss_gap", 45'000, 1000, longest,
                  "Milliseconds until an endless level's boss first comes, and from each defeat to "
                  "its return.");
}

void bindLook(Settings& s, Binder& b) {
    b.group("Look");
    b.sprite(s.sky, "sky", "bee/sky", "The sky, which stands still behind everything.");
    b.sprite(s.skyline, "skyline", "bee/skyline",
             "The far scenery, which scrolls by slowly and repeats.");
    b.sprite(s.trees, "trees", "bee/trees", "The nearer scenery, which scrolls by and repeats.");
    b.sprite(s.ground, "ground_sprite", "bee/ground",
             "The ground, which scrolls along the floor and repeats.");
    b.sized(SpriteUse::Player)
        .sprite(s.bee, "bee_sprite", "bee/bee", "The player, two cells by two.");
    b.sprite(s.beeDown, "bee_down_sprite", "bee/bee_down", "The bee when the game is lost.");
    b.sized(SpriteUse::Icon)
        .sprite(s.life, "life_sprite", "bee/life", "The icon that the HUD shows for each life.");
    b.sized(SpriteUse::Shot).sprite(s.honey, "honey_sprite", "bee/honey", "The bee's shot.");
    b.sprite(s.shapes[0], "wasp_sprite", "bee/wasp", "A generated wasp.");
    b.sprite(s.shapes[1], "acorn_sprite", "bee/acorn", "A generated acorn.");
    b.sprite(s.shapes[2], "flower_sprite", "bee/flower", "The top of a generated plant.");
    b.sprite(s.shapes[3], "pollen_sprite", "bee/pollen", "Generated pollen.");
    b.sprite(s.shapes[4], "honeycomb_sprite", "bee/honeycomb", "A generated honeycomb.");
    b.sprite(s.stem, "stem_sprite", "bee/stem",
             "A piece of a plant's stem, repeated from the flower down to the floor.");
    b.sprite(s.sting, "sting_sprite", "bee/sting", "An enemy's shot.");
    b.sprite(s.splat, "splat_sprite", "bee/splat", "Shown where honey hits a wasp or a boss.");
    b.sprite(s.acornSplat, "acorn_splat_sprite", "bee/acorn_splat",
             "Shown where honey hits an acorn.");
    b.since(flightFormat)
        .sprite(s.boom, "boom_sprite", "boom", "The explosions on a boss that breaks up.");
    b.sprite(s.finish, "finish_sprite", "bee/finish",
             "A piece of the finish line, repeated from top to bottom.");
}

} // namespace

void Settings::bind(Binder& binder) {
    scene = binder.scene();
    bindRules(*this, binder);
    bindGenerated(*this, binder);
    bindLook(*this, binder);
    backdrop.bindLandscape(binder);
    Script().bind(binder);
    sounds.bind(binder, "music/moon-honey");
    binder.sound(buzzSound, "buzz_sound", "bee/buzz", "Loops while the bee flies.");
    binder.sound(honeySound, "honey_sound", "bee/honey", "The bee fires.");
    binder.sound(splatSound, "splat_sound", "bee/splat", "Honey hits a wasp.");
    binder.sound(crackSound, "crack_sound", "bee/crack", "Honey hits an acorn.");
    binder.sound(pollenSound, "pollen_sound", "bee/pollen", "Pollen is collected.");
    binder.sound(sipSound, "sip_sound", "bee/sip", "The bee rests on a flower.");
    binder.sound(lifeSound, "life_sound", "bee/life", "A honeycomb is collected.");
    binder.sound(hurtSound, "hurt_sound", "bee/hurt", "The bee loses a life.");
    binder.sound(swarmSound, "swarm_sound", "bee/swarm", "A swarm or a boss comes.");
}

void ThingKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation; for a plant, the flower.");
    binder.choice(nature, "nature", {"wasp", "acorn", "plant", "pollen", "honeycomb", "boss"},
                  "What this thing is, which decides how it behaves. A painted acorn falls as the "
                  "bee comes near, a plant's stem reaches down to the floor, and a level with a "
                  "boss is won by beating it.");
    binder.in("points").integer(score, "score", 20, 0, 100'000,
                                "Points for shooting or collecting it. A plant gives them for each "
                                "second that the bee rests on it.");
    binder.integer(hp, "hp", 1, 1, 1000, "The hits that a wasp, acorn or boss takes.");
    binder.in("ms").integer(pace, "pace", 0, 0, 5000,
                            "Milliseconds that this wasp or acorn takes to move one cell. At 0 it "
                            "uses the level's pace.");
    binder.in("px").integer(weave, "weave", 0, 0, 200,
                            "How far a wasp swings up and down, in pixels.");
    binder.superseded();
    binder.duration(fireGap, "fire_gap", 0, 0, longest,
                    "Milliseconds between the stings of a wasp or a boss; 0 for none.");
    binder.superseded(false);
    behaviour.bindFlight(
        binder,
        "A path that a wasp or an acorn flies once, from where it comes into sight; flipping the "
        "cell turns it upside down. A boss patrols along it from its place on the right.",
        "How the sprite shows which way it is going: not at all, by flips, by quarter turns, or by "
        "frames. Draw it facing left; frames go round clockwise from there.");
    behaviour.bindTarget(binder);
    isTarget = isEnemy(nature);
}

ModeSchema schema() {
    return {.name = "bee",
            .layers = {{courseLayer,
                        {thingRole},
                        blankGrid({cellSide, cellSide}, {field.corner()}, 150, fieldCells.h)}},
            .roles = {{thingRole, describe<ThingKind>()}},
            .settings = withAwards(describe<Settings>()),
            .cues = {"lost"},
            .scene = {.course = {1, 0}},
            .parts = partRoles(),
            .labels = {{"bee_sprite", "Player's bee"},
                       {"honey_sprite", "Player's shot"},
                       {"sting_sprite", "Enemy shot"}}};
}

} // namespace pr::sim::bee
