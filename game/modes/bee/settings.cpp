#include "modes/bee/settings.h"

#include "sim/awards.h"

namespace pr::sim::bee {
namespace {

void bindRules(Settings& s, Binder& b) {
    b.group("Rules");
    b.flag(s.endless, endlessKey, false, "Neither the finish nor a boss ends it.");
    b.integer(s.lives, "lives", 3, 1, 9, "Lives at the start of a run.");
    b.integer(s.mostLives, "max_lives", 4, 1, 9, "The most that honeycombs bring them to.");
    b.duration(s.immunity, "immunity", 1000, 0, 10'000, "Milliseconds without harm after a hit.");
    b.duration(s.sinkTime, "sink_time", 650, 50, longest,
               "Milliseconds without moving or firing until the bee sinks a cell.");
    b.since(flightFormat)
        .duration(
            s.calmTime, "calm_time", 0, 0, longest,
            "Milliseconds at the start in which the bee does not sink, and nothing is generated.");
    b.duration(s.moveGap, "move_gap", 100, 20, 1000,
               "Milliseconds between moves while a key is held.");
    b.in("ms").integer(s.honeyPace, "honey_pace", 90, 5, 5000,
                       "Milliseconds that honey takes for a cell.");
    b.in("%").integer(s.forgiveness, "forgiveness", 25, 0, 90,
                      "The percentage by which what hurts is smaller than its sprite.");

    b.since(partsFormat)
        .kind(s.weapon, "weapon", "A shot pattern for the bee, in place of its honey.",
              patternRole);

    b.since(flightFormat)
        .in("points")
        .integer(
            s.shotScore, "shot_score", 0, 0, 100'000,
            "Above 0, the enemies' shots turn into so many points each at a boss's next phase, "
            "at its death and at a win. A win then also pays for the enemies that are left.");

    s.combo.bind(b, "Each grain of pollen raises the multiplier for pollen and kills, up to this. "
                    "A hit ends it.");

    b.group("Pace");
    b.in("ms").integer(s.scrollPace, "scroll_pace", 150, 20, 5000,
                       "Milliseconds that the course takes for a cell.");
    b.in("ms").integer(s.waspPace, "wasp_pace", 98, 20, 5000,
                       "Milliseconds that a wasp takes for a cell.");
    b.in("ms").integer(s.acornPace, "acorn_pace", 260, 20, 5000,
                       "Milliseconds that an acorn takes to fall a cell.");
    b.in("%").integer(
        s.quickening, "quickening", 15, 0, 200,
        "The percentage by which everything quickens each minute, up to three times its speed.");
}

void bindGenerated(Settings& s, Binder& b) {
    b.group("Generated things");
    b.flag(s.generates, "generate", false,
           "Whether things come at random, beside the painted ones.");
    b.duration(s.gaps[0], "wasp_gap", 1500, 0, longest, "Milliseconds between wasps; 0 for none.");
    b.duration(s.gaps[1], "acorn_gap", 1650, 0, longest, "Between acorns.");
    b.duration(s.gaps[2], "plant_gap", 1050, 0, longest, "Between plants.");
    b.duration(s.gaps[3], "pollen_gap", 2250, 0, longest, "Between grains of pollen.");
    b.duration(s.gaps[4], "honeycomb_gap", 15'000, 0, longest, "Between honeycombs.");
    b.duration(s.swarmGap, "swarm_gap", 20'000, 0, longest, "Between bursts of wasps.");
    b.integer(s.swarmSize, "swarm_size", 5, 1, 12, "The wasps in a burst.");
    b.since(partsFormat)
        .kinds(s.visitors, "visitors",
               "Kinds of your own that come at random too, ever more often.", thingRole);
    b.since(partsFormat)
        .duration(s.visitorGap, "visitor_gap", 6000, 200, longest,
                  "Milliseconds between those at first. The gap shrinks as everything quickens.");
    b.since(partsFormat)
        .kind(s.boss, "boss", "In an endless level: a boss that comes again and again.", thingRole);
    b.since(partsFormat)
        .duration(s.bossGap, "boss_gap", 45'000, 1000, longest,
                  "Milliseconds until it comes, and from its defeat to its return.");
}

void bindLook(Settings& s, Binder& b) {
    b.group("Look");
    b.sprite(s.sky, "sky", "bee/sky", "Stands still.");
    b.sprite(s.skyline, "skyline", "bee/skyline", "Loops slowly, far away.");
    b.sprite(s.trees, "trees", "bee/trees", "Loops nearer by.");
    b.sprite(s.ground, "ground_sprite", "bee/ground", "Loops along the floor.");
    b.sized(SpriteUse::Player)
        .sprite(s.bee, "bee_sprite", "bee/bee", "The player, two cells by two.");
    b.sprite(s.beeDown, "bee_down_sprite", "bee/bee_down", "The bee when the game is lost.");
    b.sized(SpriteUse::Icon)
        .sprite(s.life, "life_sprite", "bee/life", "One for each life, at the bottom.");
    b.sized(SpriteUse::Shot).sprite(s.honey, "honey_sprite", "bee/honey", "The bee's shot.");
    b.sprite(s.shapes[0], "wasp_sprite", "bee/wasp", "A generated wasp.");
    b.sprite(s.shapes[1], "acorn_sprite", "bee/acorn", "A generated acorn.");
    b.sprite(s.shapes[2], "flower_sprite", "bee/flower", "The top of a generated plant.");
    b.sprite(s.shapes[3], "pollen_sprite", "bee/pollen", "Generated pollen.");
    b.sprite(s.shapes[4], "honeycomb_sprite", "bee/honeycomb", "A generated honeycomb.");
    b.sprite(s.stem, "stem_sprite", "bee/stem", "Tiled from each flower to the floor.");
    b.sprite(s.sting, "sting_sprite", "bee/sting", "An enemy's shot.");
    b.sprite(s.splat, "splat_sprite", "bee/splat", "Honey hits a wasp.");
    b.sprite(s.acornSplat, "acorn_splat_sprite", "bee/acorn_splat", "Honey hits an acorn.");
    b.since(flightFormat)
        .sprite(s.boom, "boom_sprite", "boom", "The explosions on a boss that breaks up.");
    b.sprite(s.finish, "finish_sprite", "bee/finish", "Tiled down the finish line.");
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
                  "A painted acorn falls as the bee comes near. A plant's stem reaches down to the "
                  "floor. A level with a boss is won by beating it.");
    binder.in("points").integer(
        score, "score", 20, 0, 100'000,
        "Points for shooting or collecting it; for a plant, each second of rest.");
    binder.integer(hp, "hp", 1, 1, 1000, "The hits that a wasp, acorn or boss takes.");
    binder.in("ms").integer(
        pace, "pace", 0, 0, 5000,
        "Milliseconds that a wasp or an acorn takes for a cell; 0 for the level's.");
    binder.in("px").integer(weave, "weave", 0, 0, 200,
                            "How far a wasp swings up and down, in pixels.");
    binder.superseded();
    binder.duration(fireGap, "fire_gap", 0, 0, longest,
                    "Milliseconds between the stings of a wasp or a boss; 0 for none.");
    binder.superseded(false);
    behaviour.bindFlight(
        binder,
        "A wasp or an acorn flies one lap of it from where it comes into sight, and flipping the "
        "cell turns it upside down. A boss patrols along it from its place on the right.",
        "How it shows its heading. The art faces left; frames go round clockwise from there.");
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
