#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

SaucerColour pickColour(const World& world) {
    if (world.setup.difficulty == Difficulty::Easy) {
        return SaucerColour::White;
    }
    // Each of the three colours other than red has a chance of one in ten.
    const int roll = world.settings.saucerPowers ? world.state.random.below(10) : 0;
    return roll <= static_cast<int>(SaucerColour::White) ? static_cast<SaucerColour>(roll)
                                                         : SaucerColour::Red;
}

FineRect boxOf(const World& world) {
    return fine(world.setup.shape(world.settings.sprites.saucer(world.state.saucer.colour)).box());
}

void launch(const World& world) {
    const Settings& settings = world.settings;
    Saucer& saucer = world.state.saucer;
    const bool fromRight = settings.saucerSide == SaucerSide::ByShots
                               ? world.state.cannon.shotsFired % 2 == 0
                               : world.state.random.oneIn(2);
    saucer.flying = true;
    saucer.colour = pickColour(world);
    saucer.direction = fromRight ? -1 : 1;
    saucer.position =
        saucer.before = {fromRight ? fine(settings.fieldRight()) - boxOf(world).x
                                   : fine(settings.fieldLeft()) - boxOf(world).right(),
                         fine(settings.saucerHeight)};
}

void givePower(const World& world) {
    Cannon& cannon = world.state.cannon;
    const Ticks time = world.settings.powerTime;
    std::string_view label = "FAST SHOTS";
    cannon.fastShotsFor = time;
    if (world.state.saucer.colour == SaucerColour::Yellow) {
        cannon.fastTreadsFor = time;
        label = "FAST TREADS";
    } else if (world.state.saucer.colour == SaucerColour::Blue) {
        cannon.shieldFor = time;
        label = "SHIELD";
    }
    world.events.emplace_back(event::Notice{cannon.position - fine(Point{0, 12}), label});
    play(world.events, world.settings.sounds.power, cannon.position);
}

} // namespace

void scheduleSaucer(const World& world) {
    const auto [least, most] =
        std::minmax(world.settings.leastSaucerGap, world.settings.mostSaucerGap);
    world.state.saucer.untilNext = world.state.random.between(least, most);
}

void moveSaucer(const World& world) {
    const Settings& settings = world.settings;
    Saucer& saucer = world.state.saucer;
    if (saucer.flying) {
        saucer.before = saucer.position;
        saucer.position.x += saucer.direction * perTick(settings.saucerSpeed);
        const FineRect box = boxOf(world).moved(saucer.position);
        saucer.flying =
            box.right() > fine(settings.fieldLeft()) && box.x < fine(settings.fieldRight());
    }
    if (settings.saucers && expired(saucer.untilNext)) {
        scheduleSaucer(world);
        if (!saucer.flying && world.state.living >= settings.saucerNeedsAliens) {
            launch(world);
        }
    }
}

void killSaucer(const World& world) {
    Saucer& saucer = world.state.saucer;
    const int points = saucerScore(world.state.cannon.shotsFired);
    saucer.flying = false;
    award(world, points);
    world.events.emplace_back(event::Burst{world.settings.sprites.boom, saucer.position});
    world.events.emplace_back(event::Debris{saucer.position, Colour::rgb(0xc2c9e0), 30});
    world.events.emplace_back(
        event::Notice{.at = saucer.position + fine(Point{0, 24}), .points = points});
    world.events.emplace_back(event::Cue{"saucer"});
    play(world.events, world.settings.sounds.explosion, saucer.position, 5);
    if (world.settings.saucerPowers) {
        givePower(world);
    }
    if (saucer.colour == SaucerColour::White) {
        destroyWave(world);
    }
}

int saucerScore(int shotsFired) {
    static constexpr std::array scores{100, 50,  50,  100, 150, 100, 100, 50,
                                       300, 100, 100, 100, 50,  150, 100};
    return scores[shotsFired % scores.size()];
}

} // namespace pr::sim::raiders
