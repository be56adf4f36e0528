#include "modes/flight/rules.h"

namespace pr::sim::flight {
namespace {

/// Whatever finds no room waits until there is some, so nothing that is painted is lost.
bool hasRoomForOneMore(const State& state) {
    return state.foes.size() + 1 + (2 * KindList::capacity) <= decltype(state.foes)::capacity;
}

/// There is room for it.
Foe& addFoe(const World& world, int kindIndex, FinePoint at, Flip flip) {
    const Setup& setup = world.setup;
    State& state = world.state;
    const FoeKind& kind = setup.kinds[kindIndex];
    state.foes.add({Enemy::of(kind, *setup.stage, at, flip)});
    Foe& foe = state.foes[state.foes.size() - 1];
    foe.id = state.idsSoFar++;
    foe.heading = setup.backward();
    foe.lane = setup.across(at);
    foe.route = {kind.stays ? -1 : kind.behaviour.path, at, setup.mirror(flip != Flip{})};
    foe.gunAge = firstGunAge(setup.parts, foe.patterns(setup.parts), state.random) / 2;
    return foe;
}

Foe& addPaintedFoe(const World& world, const Piece& piece, FinePoint at) {
    State& state = world.state;
    const int index = state.foes.size();
    Foe& foe = addFoe(world, piece.kind, at, piece.flip);
    foe.leg = kindOf(foe).stays || kindOf(foe).halts ? Foe::Leg::Arriving : Foe::Leg::Passing;
    noteArrival(world.setup.parts, state.combat, foe);
    attach(world.setup.parts, state.foes, index, world.setup.forward(),
           [&](int kind, FinePoint place, Flip flip) { return &addFoe(world, kind, place, flip); });
    return foe;
}

void launch(State& state, const Squadron& squadron, int lead) {
    state.sorties.add({&squadron, state.idsSoFar++, lead});
}

/// Says whether the next of a sortie has come on.
bool sendNext(const World& world, Sortie& sortie) {
    const Setup& setup = world.setup;
    const Squadron& squadron = *sortie.squadron;
    if (sortie.next == std::ssize(squadron.members) || !hasRoomForOneMore(world.state)) {
        return false;
    }
    const Arrival& member = squadron.members[sortie.next];
    const int path = squadron.design.path;
    const int pace = perTick(setup.kinds[member.piece.kind].speed);
    if (path >= 0 ? sortie.age < member.entry.at
                  : sortie.lead + (std::int64_t{sortie.age} * pace) < member.distance) {
        return false;
    }
    // One that had to wait for room still starts at the edge.
    const auto flown =
        static_cast<int>(std::min<std::int64_t>(sortie.lead + (std::int64_t{sortie.age} * pace),
                                                std::max(sortie.lead, member.distance + pace)));
    const FinePoint painted = fine(member.piece.position) - setup.way(squadron.distance + flown);
    FinePoint start = path >= 0 ? setup.parts.paths[path].at(0) : painted;
    if (path >= 0 && member.entry.isMirrored) {
        start += setup.way(0, 2 * (setup.across(setup.field.centre()) - setup.across(start)));
    }
    Foe& foe = addPaintedFoe(world, member.piece, start);
    foe.entry.wave = sortie.id;
    foe.lane = setup.across(painted);
    if (path >= 0) {
        foe.route = {path, start, setup.mirror(member.entry.isMirrored), true};
    }
    ++sortie.next;
    ++sortie.about;
    return true;
}

bool isOver(const Sortie& sortie) {
    return sortie.about == 0 && sortie.next == std::ssize(sortie.squadron->members);
}

void reward(const World& world, const Sortie& sortie) {
    const FlightWave& design = sortie.squadron->design;
    State& state = world.state;
    state.combat.script.noteCleared(world.setup.parts.script, design.name);
    if (!sortie.hasEscapes && design.bonus > 0) {
        world.events.emplace_back(
            event::Notice{.at = sortie.lastKill, .points = score(state, design.bonus)});
    }
    if (!sortie.hasEscapes && design.drop >= 0) {
        state.combat.drops.add({design.drop, sortie.lastKill, sortie.lastKill});
    }
}

} // namespace

void bringOnFoes(const World& world) {
    const Setup& setup = world.setup;
    State& state = world.state;
    for (; state.nextGround < std::ssize(setup.ground) &&
           setup.ground[state.nextGround].distance <= state.scroll && hasRoomForOneMore(state);
         ++state.nextGround) {
        const Piece& piece = setup.ground[state.nextGround].piece;
        addPaintedFoe(world, piece, fine(piece.position) - setup.way(state.scroll));
    }
    for (; state.nextSquadron < std::ssize(setup.squadrons) &&
           setup.squadrons[state.nextSquadron].distance <= state.scroll && !state.sorties.full();
         ++state.nextSquadron) {
        // What is painted on the first screen stands there at the start.
        const Squadron& squadron = setup.squadrons[state.nextSquadron];
        launch(state, squadron, state.ticks == 0 ? -squadron.distance : 0);
    }
    for (Sortie& sortie : state.sorties) {
        while (sendNext(world, sortie)) {
        }
        ++sortie.age;
        if (isOver(sortie)) {
            reward(world, sortie);
        }
    }
    state.sorties.removeIf(isOver);
}

void startWaves(const World& world, std::string_view name) {
    if (name.empty()) {
        return;
    }
    for (const auto* squadrons : {&world.setup.reserves, &world.setup.squadrons}) {
        for (const Squadron& squadron : *squadrons) {
            if (squadron.design.name == name && !world.state.sorties.full()) {
                launch(world.state, squadron, 0);
            }
        }
    }
}

void sendSummons(const World& world, Foe& boss) {
    summon(world.setup.parts, boss, [&](int kind) -> Foe* {
        if (!hasRoomForOneMore(world.state)) {
            return nullptr;
        }
        // By turns to either side, if it has a path, and else at the player.
        Foe& foe = addFoe(world, kind, boss.position, {});
        foe.route.flip = world.setup.mirror(foe.id % 2 == 1);
        foe.heading = Direction::of(world.state.ship.position - boss.position, foe.heading);
        return &foe;
    });
}

void endFoe(const World& world, Foe& foe, bool isDestroyed) {
    takeOut(world.state.foes, foe);
    if (const auto sortie = std::ranges::find(world.state.sorties, foe.entry.wave, &Sortie::id);
        sortie != world.state.sorties.end()) {
        --sortie->about;
        sortie->hasEscapes = sortie->hasEscapes || (!isDestroyed && foe.kind->isTarget);
        sortie->lastKill = isDestroyed ? foe.position : sortie->lastKill;
    }
}

} // namespace pr::sim::flight
