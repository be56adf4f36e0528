#include "modes/snake/settings.h"

#include "sim/awards.h"
#include "sim/parts/parts.h"

namespace pr::sim::snake {

void Settings::bind(Binder& binder) {
    binder.group("Rules");
    binder.flag(
        endless, endlessKey, false,
        "The goal length does not count: the level is won only when the snake fills the board.");
    binder.in("segments")
        .integer(goal, "goal", 20, 2, 10'000,
                 "The length that the snake must reach to win the level.");
    binder.in("ms").integer(
        firstStep, "step", 420, 20, 2000,
        "Milliseconds that the snake takes to move one cell at the start. Less is faster.");
    binder.in("ms").integer(
        stepGain, "step_gain", 15, 0, 200,
        "How many milliseconds quicker the snake's step gets with each fruit that it eats.");
    binder.in("ms").integer(
        leastStep, "least_step", 100, 20, 2000,
        "The shortest that the snake's step can get, in milliseconds. This sets its top speed.");
    binder.in("segments")
        .integer(growth, "growth", 1, 1, 20,
                 "How many segments the snake grows from the roaming fruit, which reappears at "
                 "random each time it is eaten.");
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
        .integer(fruitScore, "fruit_score", 1, 0, 100'000,
                 "Points for eating the roaming fruit, which reappears at random each time it is "
                 "eaten.");
    combo.bind(binder, "The highest score multiplier; 1 for none. Eating fruit raises the "
                       "multiplier for the fruit that follow.");

    binder.group("Look");
    binder.sprite(sky, "backdrop", "snake/backdrop", "The picture behind the board.");
    binder.sprite(floor, "floor_sprite", "snake/floor",
                  "The board's floor. Its frames alternate from cell to cell.");
    binder.sprite(edge, "edge_sprite", "snake/edge",
                  "A piece of the border, repeated around the board.");
    binder.sized(SpriteUse::Player)
        .sprite(head, "head_sprite", "snake/head", "The snake's head, facing right.");
    binder.sprite(headUp, "head_up_sprite", "snake/head_up", "The snake's head, facing up.");
    binder.sprite(headHurt, "head_hurt_sprite", "snake/head_hurt",
                  "The snake's head after a crash.");
    binder.sprite(body, "body_sprite", "snake/body",
                  "One bead of the snake's body, which has four to a cell. The frames follow each "
                  "other along the snake.");
    binder.sprite(outline, "outline_sprite", "snake/outline",
                  "Drawn beneath each bead of the snake's body, to give it an outline.");
    binder.sprite(tail, "tail_sprite", "snake/tail",
                  "One bead of the snake's tail, used for the last few beads of its body.");
    binder.sprite(fruit, "fruit_sprite", "snake/apple",
                  "The roaming fruit, which reappears at random each time it is eaten.");
    binder.sprite(crunch, "crunch_sprite", "snake/crunch", "Shown where a fruit is eaten.");
    binder.sprite(
        buttonRight, "right_button_sprite", "snake/button_right",
        "The on-screen button that turns the snake right. It is mirrored for the left button.");
    binder.sprite(
        buttonUp, "up_button_sprite", "snake/button_up",
        "The on-screen button that turns the snake up. It is mirrored for the down button.");

    backdrop.bind(binder);
    sounds.bind(binder, "music/garden-path");
    binder.sound(turnSound, "turn_sound", "snake/turn", "The snake turns.");
    binder.sound(eatSound, "eat_sound", "snake/eat", "A fruit is eaten.");
    binder.sound(crashSound, "crash_sound", "snake/crash", "The snake hits something.");
}

void WallKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.");
    binder.allSince(partsFormat);
    binder.choice(nature, "nature", {"wall", "portal", "gate", "patrol across", "patrol down"},
                  "What this piece is: two portals of one kind lead to each other, and a gate "
                  "opens once its key fruit are eaten. A patrol goes to and fro between walls and "
                  "harms only the head; flipping its cell turns it round.");
    binder.integer(lock, "lock", 1, 1, mostLocks,
                   "For a gate: the number of its lock. It opens once every fruit whose `key` has "
                   "this number has been eaten.");
    binder.in("steps").integer(pace, "pace", 2, 1, 20,
                               "For a patrol: how many steps the snake takes for each step of the "
                               "patrol. More is slower.");
    binder.allSince(flightFormat);
    binder.text(verdict, "verdict",
                "The message that is shown when the snake crashes into this piece, in place of the "
                "usual one.");
}

void FruitKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture or animation.");
    binder.in("points").integer(score, "score", 5, 0, 100'000, "Points for eating it.");
    binder.in("segments")
        .integer(growth, "growth", 1, 0, 20,
                 "How many segments the snake grows from eating this fruit.");
    binder.allSince(partsFormat);
    binder.integer(key, "key", 0, 0, mostLocks,
                   "Makes this fruit a key to the gates whose `lock` has this number; 0 for none.");
    binder.duration(every, "every", 0, 0, longest,
                    "The fruit appears once in every so many milliseconds. At 0 it lies there from "
                    "the start, and does not come back.");
    binder.duration(
        lasts, "lasts", 5000, 500, longest,
        "Milliseconds that the fruit stays each time it appears, if `every` is above 0.");
    binder.allSince(flightFormat);
    binder.integer(haste, "haste", 1, -50, 50,
                   "How much this fruit speeds the snake up, as a multiple of the level's "
                   "`step_gain`. Below 0 it slows the snake down.");
    binder.in("segments")
        .integer(ripensAt, "ripens_at", 0, 0, 10'000,
                 "The length that the snake must reach before this fruit appears.");
}

void StartKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr, "Its picture in the editor's palette.");
    binder.choice(facing, "facing", {"right", "down", "left", "up"},
                  "The direction in which the snake starts. Flipping the cell turns it round.");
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
