#pragma once

#include "sim/combat/enemies.h"

/// A roster is a list that holds all of a level's enemies from its start, each at the index of its
/// id. Waves need one.
namespace pr::sim {

/// Beyond this many, none splits, summons or has attachments.
inline constexpr int mostInRoster = 6000;

template <class Member>
Member& enlist(std::vector<Member>& roster, Member member) {
    member.id = static_cast<int>(roster.size());
    return roster.emplace_back(member);
}

/// Adds the attachments of roster[index], and room for its summons. `make(kind, position, flip)`
/// gives a new member.
template <class Member>
void enlistHelpers(const Parts& parts, std::vector<Member>& roster, int index, Direction ahead,
                   const auto& make) {
    const Enemy owner = roster[index];
    const auto add = [&](Member helper, Enemy::Life life) {
        helper.life = life;
        helper.entry.wave = owner.entry.wave;
        return std::ssize(roster) < mostInRoster ? &enlist(roster, helper) : nullptr;
    };
    attach(parts, roster, index, ahead, [&](int kind, FinePoint at, Flip flip) {
        return add(make(kind, at, flip), owner.life);
    });
    if (parts.summons(owner.kind->behaviour)) {
        roster[index].retinue.firstRoom = static_cast<int>(roster.size());
        for (int count = 0; count < mostSummons; ++count) {
            add(Member{Enemy{.kind = owner.kind, .bond = {owner.id}}}, Enemy::Life::Gone);
        }
    }
}

/// Puts what a boss summons into its room. Null if that is full.
template <class Member>
Member* enlistSummons(std::vector<Member>& roster, const Enemy& boss, Member helper) {
    for (int id = boss.retinue.firstRoom;
         id < std::ssize(roster) && roster[id].bond.owner == boss.id; ++id) {
        if (!roster[id].alive()) {
            helper.id = id;
            helper.entry = {.wave = boss.entry.wave, .passes = true};
            return &(roster[id] = helper);
        }
    }
    return nullptr;
}

} // namespace pr::sim
