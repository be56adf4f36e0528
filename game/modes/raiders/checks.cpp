#include "modes/raiders/rules.h"

namespace pr::sim::raiders {

namespace {

void checkPatrols(const Setup& setup, std::vector<LevelWarning>& warnings) {
    const FineRect sky =
        fine(Rect::between(0, 0, setup.settings.scene.size.w, setup.settings.cannonLine));
    for (const Alien& alien : setup.aliens) {
        const AlienKind& kind = kindOf(alien);
        for (int phase = 0; phase < kind.phases && alien.life != Enemy::Life::Unborn &&
                            alien.bond.owner < 0 && !alien.entry.passes;
             ++phase) {
            const int path = setup.parts.pathOf(kind.behaviour, phase);
            if (path >= 0 &&
                !sky.contains(setup.parts.paths[path].reach(alien.flip).moved(alien.slot))) {
                warnings.push_back(
                    {formationLayer, pixelOf(alien.slot),
                     "the path " + inQuotes(setup.stage->kinds[path].name) +
                         " starts at this alien's place, and from there it leaves the screen"});
                return;
            }
        }
    }
}

} // namespace

std::vector<LevelWarning> check(const Stage& stage) {
    const Setup setup(std::make_shared<Stage>(stage), Difficulty::Normal);
    const Settings& settings = setup.settings;
    std::vector<LevelWarning> warnings = checkParts(stage);
    const auto takesItsPlace = [](const Alien& alien) {
        return (alien.alive() || alien.life == Enemy::Life::Waiting) && !alien.entry.passes &&
               alien.bond.owner < 0;
    };
    const auto firstAlien = [&](const char* cause, const auto& isWrong) {
        for (const Alien& alien : setup.aliens) {
            if (takesItsPlace(alien) && isWrong(pixelsOf(alien.hitBox()))) {
                warnings.push_back({formationLayer, pixelOf(alien.position), cause});
                return;
            }
        }
    };

    if (setup.aliens.empty()) {
        warnings.push_back(
            {formationLayer, {}, "there is nothing to shoot, so the level is won at once"});
    }
    for (std::size_t index = 0; index < setup.waves.size(); ++index) {
        if (setup.waves[index].first == setup.waves[index].end && !setup.aliens.empty()) {
            warnings.push_back(
                {formationLayer, {}, "nothing is painted in wave " + std::to_string(index + 1)});
        }
    }
    checkPatrols(setup, warnings);
    std::ranges::copy(checkScript(stage, {.hasWaves = true, .values = dialProperties()}),
                      std::back_inserter(warnings));
    std::ranges::copy(checkUpgrades(stage, dialProperties()), std::back_inserter(warnings));
    firstAlien("an alien starts off the field", [&](Rect box) {
        return box.x < settings.fieldLeft() || box.right() > settings.fieldRight() ||
               box.bottom() <= settings.ceiling;
    });
    firstAlien("the formation will march off the field: move the left and right wall into it",
               [&](Rect) {
                   return settings.leftWall < settings.fieldLeft() ||
                          settings.rightWall > settings.fieldRight();
               });
    firstAlien("an alien starts on the ground, so the level is lost at once",
               [&](Rect box) { return box.bottom() > settings.landingLine; });
    firstAlien("an alien starts on a barrier", [&](Rect box) {
        return box.overlaps(setup.barrierBounds) &&
               std::ranges::any_of(setup.blocks,
                                   [&](const Block& block) { return box.overlaps(block.box); });
    });

    const auto crowds = [](Rect a, Rect b) {
        return 3 * a.intersected(b).size().area() > a.size().area();
    };
    const char* tooLarge = "neighbours overlap: the sprites are larger than the grid's \"cell\"";
    const auto alien =
        std::ranges::adjacent_find(setup.aliens, [&](const Alien& a, const Alien& b) {
            return takesItsPlace(a) && takesItsPlace(b) && a.entry.wave == b.entry.wave &&
                   crowds(pixelsOf(a.hitBox()), pixelsOf(b.hitBox()));
        });
    if (alien != setup.aliens.end()) {
        warnings.push_back({formationLayer, pixelOf(alien->position), tooLarge});
    }
    if (const auto block = std::ranges::adjacent_find(setup.blocks, crowds, &Block::box);
        block != setup.blocks.end()) {
        warnings.push_back({barrierLayer, block->position, tooLarge});
    }

    const Rect field =
        Rect::between(settings.fieldLeft(), 0, settings.fieldRight(), settings.ground);
    const auto outside = std::ranges::find_if(
        setup.blocks, [&](const Block& block) { return !field.overlaps(block.box); });
    if (outside != setup.blocks.end()) {
        warnings.push_back({barrierLayer, outside->position, "a block stands off the field"});
    }
    return warnings;
}

} // namespace pr::sim::raiders
