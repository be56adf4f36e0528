#include "sim/combat/enemy.h"

namespace pr::sim {

Enemy Enemy::of(const EnemyKind& kind, const Stage& stage, FinePoint at, Flip flip) {
    return {Life::Alive, flip, kind.hp, &kind, fine(stage.shapes[kind.shape].box(flip)), at, at};
}

Blow Enemy::damage(int amount, Ticks hurtTime) {
    if (isShielded()) {
        return {.wasShielded = true};
    }
    const int earlierPhase = phase();
    amount = std::min(amount, hp);
    hp -= amount;
    hurtFor = hurtTime;
    return {false, amount, hp > 0 && phase() > earlierPhase, hp == 0, earlierPhase};
}

int Enemy::summonsNow(const Parts& parts) const {
    const BossPhase* now = parts.phaseOf(kind->behaviour, phase());
    return now && gunAge > 0 && gunAge % now->summonGap == 0 && retinue.summons < mostSummons
               ? now->summons
               : -1;
}

void Enemy::count(const Bond& helper, int change) {
    retinue.helpers += change;
    retinue.shields += helper.shields ? change : 0;
    retinue.summons += helper.isAttached ? 0 : change;
}

} // namespace pr::sim
