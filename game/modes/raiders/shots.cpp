#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

/// The first thing that a shot meets in this tick.
struct Contact {
    enum class With { Nothing, Block, Alien, Saucer, Cannon };

    With with = With::Nothing;
    Moment moment = wholeTick + 1;
    int index = 0;

    void consider(std::optional<Moment> when, With what, int which = 0) {
        if (when && *when < moment) {
            *this = {what, *when, which};
        }
    }
};

Contact firstContactOf(const World& world, const Shot& shot, FineRect box, FinePoint motion) {
    const State& state = world.state;
    // Targets have already moved in this tick, so the shot is swept in each one's frame.
    const auto against = [&](FineRect targetBox, FinePoint now, FinePoint before) {
        return firstContact(box, motion - (now - before), targetBox.moved(before));
    };
    Contact contact;
    if (const auto block = shot.isFireball() ? std::nullopt : firstBlock(world, box, motion)) {
        contact.consider(block->moment, Contact::With::Block, block->block);
    }
    if (shot.hostile) {
        contact.consider(
            against(world.setup.cannonBoxAt({}), state.cannon.position, state.cannon.before),
            Contact::With::Cannon);
        return contact;
    }
    for (int index = 0; index < std::ssize(state.aliens); ++index) {
        if (const Alien& alien = state.aliens[index];
            alien.alive() &&
            !leadsToAttachment(world.setup.parts, state.aliens, alien, box, motion)) {
            contact.consider(against(alien.box, alien.position, alien.before), Contact::With::Alien,
                             index);
        }
    }
    if (const Saucer& saucer = state.saucer; saucer.flying) {
        const Shape& shape = world.setup.shape(world.settings.sprites.saucer(saucer.colour));
        contact.consider(against(fine(shape.box()), saucer.position, saucer.before),
                         Contact::With::Saucer);
    }
    return contact;
}

void countMiss(const World& world, const Shot& shot) {
    if (shot.isCannons()) {
        world.state.cannon.streak = 0;
    }
}

void meetBlock(const World& world, Shot& shot, int block, FineRect box, FinePoint tip) {
    countMiss(world, shot);
    hitBlock(world, block, box, tip);
    // A shot bounces once, so that two mirrors cannot keep it for ever.
    if (world.setup.blocks[block].kind.reflects && !shot.reflected) {
        shot.spent = false;
        shot.reflected = true;
        shot.hostile = !shot.hostile;
        // The cannon's own shot comes back slowly enough to be dodged.
        shot.velocity = shot.hostile ? FinePoint{0, perTick(world.settings.slowestShot)}
                                     : FinePoint{} - shot.velocity;
        shot.position += box.corner() - world.setup.boxOf(shot).corner();
        shot.position.y += shot.hostile ? fine(1) : -fine(1);
        play(world.events, world.settings.sounds.reflect, tip);
    }
}

void meet(const World& world, Shot& shot, const Contact& contact) {
    const FineRect box = world.setup.boxOf(shot);
    const bool falls = shot.hostile;
    const FinePoint tip{box.centre().x, falls ? box.bottom() : box.y};
    shot.spent = true;
    if (contact.with == Contact::With::Block) {
        meetBlock(world, shot, contact.index, box, tip);
    } else if (contact.with == Contact::With::Cannon && shot.isFireball()) {
        burnCannon(world);
    } else if (contact.with == Contact::With::Cannon) {
        world.events.emplace_back(event::Burst{world.settings.sprites.puff, tip});
        hurtCannon(world,
                   {shot.reflected                                       ? "its own reflected shot"
                    : shot.type == ShotType::Lightning && !shot.stepwise ? "lightning"
                                                                         : "an alien's shot"});
    } else {
        if (contact.with == Contact::With::Alien) {
            hitAlien(world, world.state.aliens[contact.index], tip,
                     1 + world.state.cannon.dials[ShotDamage]);
        } else {
            killSaucer(world);
        }
        if (shot.isCannons()) {
            countHit(world);
        }
    }
}

void hitGround(const World& world, const Shot& shot) {
    const Settings& settings = world.settings;
    const FinePoint at{shot.position.x, fine(settings.ground)};
    const bool isLightning = shot.type == ShotType::Lightning;
    if (shot.isFireball()) {
        world.events.emplace_back(event::Burst{settings.sprites.boom, at});
        world.events.emplace_back(event::Debris{at, Colour::rgb(0xf5753f), 50});
        world.events.emplace_back(event::Flash{2 * ticksPerSecond, 5});
        play(world.events, settings.sounds.explosion, at);
        return;
    }
    world.events.emplace_back(event::Burst{settings.sprites.puff, at});
    world.events.emplace_back(event::Debris{at, Colour::rgb(0x8b92b8), 5});
    world.events.emplace_back(isLightning ? event::Flash{ticksPerSecond / 2, 2}
                                          : event::Flash{ticksPerSecond / 3, 1});
    play(world.events, settings.sounds.thunder, at, isLightning ? 0 : 5);
}

/// Ends a shot that has left the field by any edge.
void leaveField(const World& world, Shot& shot) {
    const Settings& settings = world.settings;
    const FineRect box = world.setup.boxOf(shot);
    if (shot.hostile && box.bottom() >= fine(settings.ground)) {
        shot.spent = true;
        hitGround(world, shot);
    } else if (box.right() < fine(settings.fieldLeft()) || box.x > fine(settings.fieldRight()) ||
               (!shot.hostile && box.y < fine(settings.ceiling))) {
        shot.spent = true;
        countMiss(world, shot);
    }
}

void moveShot(const World& world, Shot& shot) {
    shot.before = shot.position;
    if (shot.waitFor > 0) {
        --shot.waitFor;
        return;
    }
    const FineRect box = world.setup.boxOf(shot);
    const FinePoint motion = shot.velocity;
    const Contact contact = firstContactOf(world, shot, box, motion);
    const FinePoint travelled = partOf(motion, std::min(contact.moment, wholeTick));
    shot.position += travelled;
    shot.moves += motion.y != 0 ? 1 : 0;
    if (shot.isFireball() && crushBlocks(world, sweptBounds(box, travelled))) {
        world.events.emplace_back(event::Debris{shot.position, Colour::rgb(0xf5753f), 6});
    }
    if (contact.with == Contact::With::Nothing) {
        leaveField(world, shot);
    } else {
        meet(world, shot, contact);
    }
}

} // namespace

void moveShots(const World& world) {
    for (Shot& shot : world.state.shots) {
        moveShot(world, shot);
    }
    world.state.shots.removeIf([](const Shot& shot) { return shot.spent; });
}

} // namespace pr::sim::raiders
