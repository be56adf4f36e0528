#include "modes/snake/settings.h"

#include "sim/awards.h"
#include "sim/parts/parts.h"

namespace pr::sim::snake {

void Settings::bind(Binder& binder) {
    binder.group("Rules");
    binder.flag(endless, endlessKey, false, "Only filling the board wins.");
    binder.in("segments").integer(goal, "goal", 20, 2, 10'000, "The length that wins.");
    binder.in("ms").integer(firstStep, "step", 420, 20, 2000,
                            "Milliseconds that a step takes at first.");
    binder.in("ms").integer(stepGain, "step_gain", 15, 0, 200, "Milliseconds less for each fruit.");
    binder.in("ms").integer(leastStep, "least_step", 100, 20, 2000,
                            "The milliseconds at which it gains no more.");
    binder.in("segments")
        .integer(growth, "growth", 1, 1, 20, "Segments that the roaming fruit gives.");
    binder.since(flightFormat)
        .in("cells")
        .integer(fruitRange, "fruit_range", 0, 0, 200,
                 "The roaming fruit appears within so many cells of the head, if there is room; 0 "
                 "for anywhere.");
    binder.since(flightFormat)
        .duration(safeTime, "safe_time", 0, 0, longest,
                  "For so many milliseconds from the start, the snake turns aside by itself where "
                  "it would crash.");
    binder.since(flightFormat)
        .duration(grace, "grace", 0, 0, 2000,
                  "Milliseconds for which the snake holds back before a crash, so that a late turn "
                  "still saves it.");

    binder.since(partsFormat)
        .in("points")
        .integer(fruitScore, "fruit_score", 1, 0, 100'000, "For the roaming fruit.");
    combo.bind(binder, "Each fruit raises the multiplier for the next, up to this.");

    binder.group("Look");
    binder.sprite(sky, "backdrop", "snake/backdrop", "Behind the board.");
    binder.sprite(floor, "floor_sprite", "snake/floor", "Its frames alternate from cell to cell.");
    binder.sprite(edge, "edge_sprite", "snake/edge", "Tiled around the board.");
    binder.sized(SpriteUse::Player).sprite(head, "head_sprite", "snake/head", "Facing right.");
    binder.sprite(headUp, "head_up_sprite", "snake/head_up", "Facing up.");
    binder.sprite(headHurt, "head_hurt_sprite", "snake/head_hurt", "After a crash.");
    binder.sprite(body, "body_sprite", "snake/body",
                  "Four beads for each cell; its frames follow each other along the snake.");
    binder.sprite(outline, "outline_sprite", "snake/outline", "Beneath each bead.");
    binder.sprite(tail, "tail_sprite", "snake/tail", "The last beads.");
    binder.sprite(fruit, "fruit_sprite", "snake/apple", "The roaming fruit.");
    binder.sprite(crunch, "crunch_sprite", "snake/crunch", "A fruit is eaten.");
    binder.sprite(buttonRight, "right_button_sprite", "snake/button_right", "Mirrored for left.");
    binder.sprite(buttonUp, "up_button_sprite", "snake/button_up", "Mirrored for down.");

    backdrop.bind(binder);
    sounds.bind(binder, "music/garden-path");
    binder.sound(turnSound, "turn_sound", "snake/turn", "The snake turns.");
    binder.sound(eatSound, "eat_sound", "snake/eat", "A fruit is eaten.");
    binder.sound(crashSound, "crash_sound", "snake/crash", "The snake hits something.");
}

void WallKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.");
    binder.allSince(partsFormat);
    binder.choice(
        nature, "nature", {"wall", "portal", "gate", "patrol across", "patrol down"},
        "Two portals of one kind lead to each other. A gate opens with its keys. A patrol goes to "
        "and fro between walls, and only harms the head; flipping its cell turns it round.");
    binder.integer(lock, "lock", 1, 1, mostLocks,
                   "A gate opens once each fruit with this `key` has been eaten.");
    binder.in("steps").integer(pace, "pace", 2, 1, 20, "The snake's steps for each of a patrol's.");
    binder.allSince(flightFormat);
    binder.text(verdict, "verdict", "What a crash into it says, in place of the usual words.");
}

void FruitKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.");
    binder.in("points").integer(score, "score", 5, 0, 100'000, "Points for eating it.");
    binder.in("segments").integer(growth, "growth", 1, 0, 20, "Segments that it gives.");
    binder.allSince(partsFormat);
    binder.integer(key, "key", 0, 0, mostLocks,
                   "The `lock` of the gates that it opens; 0 for none.");
    binder.duration(every, "every", 0, 0, longest,
                    "It appears anew after so many milliseconds. At 0 it lies there from the "
                    "start, and does not come back.");
    binder.duration(lasts, "lasts", 5000, 500, longest, "Milliseconds that such a fruit stays.");
    binder.allSince(flightFormat);
    binder.integer(
        haste, "haste", 1, -50, 50,
        "How many times it counts for the level's `step_gain`. Below 0 it slows the snake down.");
    binder.in("segments")
        .integer(ripensAt, "ripens_at", 0, 0, 10'000, "It only appears once the snake is so long.");
}

void StartKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture in the editor's palette.");
    binder.choice(facing, "facing", {"right", "down", "left", "up"},
                  "Where the snake heads. Flipping the cell turns it round.");
    binder.in("segments").integer(length, "length", 3, 2, 200, "The snake's length at the start.");
}

ModeSchema schema() {
    return {.name = "snake",
            .layers = {{boardLayer,
                        {wallRole, fruitRole, startRole},
                        blankGrid(classicBoard.cell, {classicBoard.bounds.corner()}, 17, 15)}},
            .roles = {{wallRole, describe<WallKind>()},
                      {fruitRole, describe<FruitKind>()},
                      {.name = startRole, .properties = describe<StartKind>(), .isUnique = true}},
            .settings = withAwards(describe<Settings>()),
            .cues = {"lost"},
            .parts = partRoles()};
}

} // namespace pr::sim::snake
