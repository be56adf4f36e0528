#include "sim/combat/waves.h"

namespace pr::sim {

void WaveDesign::bindName(Binder& binder) {
    binder.since(flightFormat).text(name, gridNameKey, "For the strip, and for events.");
    binder.since(flightFormat)
        .flag(waits, "waits", false, "It comes only when an event starts it.");
}

void WaveDesign::bindEntry(Binder& binder, const char* pathHelp) {
    binder.kind(path, "path", pathHelp, pathRole);
    binder.choice(mirror, waveMirrorKey, {"no", "yes", "right half"},
                  "Which of them take the path's mirror image. With \"right half\", two files come "
                  "in at once.");
    binder.choice(order, "order", {"rows", "columns", "middle out"}, "In which they come.");
    binder.duration(spacing, "spacing", 150, 0, 10'000, "Milliseconds from one to the next.");
}

void WaveDesign::bind(Binder& binder) {
    binder.allSince(partsFormat);
    bindName(binder);
    binder.integer(after, waveAfterKey, 0, 0, limits::gridsInLevel,
                   "The number of an earlier wave that must be cleared first; 0 for none.");
    binder.since(flightFormat)
        .integer(afterLeft, "after_left", 0, 0, 100,
                 "It does not wait for the last few of that wave: so many may still be left.");
    binder.duration(delay, waveDelayKey, 0, 0, longest,
                    "Milliseconds from then, or from the level's start.");
    bindEntry(binder, "Its enemies follow this, and then fly to their painted places.");
    binder.flag(leaves, "leaves", false, "They fly through and leave, and take no places.");
    binder.flag(moves, "moves", true, "Once all are in, it moves as a formation does.");
    binder.kind(drop, "drop", "What its last enemy drops, if none got away.", pickupRole);
    binder.in("points").integer(bonus, "bonus", 0, 0, 100'000,
                                "Makes it a bonus stage: it flies through and harms nothing, and "
                                "shooting all of it gives these points.");
}

int waveOf(const Stage& stage, const Piece& piece) {
    return stage.waves.empty() ? -1
           : piece.copy < std::ssize(stage.gridAreas)
               ? std::max(0, stage.gridAreas[piece.copy].wave)
               : 0;
}

void planEntry(const WaveDesign& design, std::vector<Enemy*> painted) {
    FineRect bounds;
    for (const Enemy* enemy : painted) {
        bounds = bounds.united(FineRect::at(enemy->position, {1, 1}));
    }
    const int middle = bounds.centre().x;
    std::ranges::stable_sort(painted, {}, [&](const Enemy* enemy) {
        const FinePoint at = enemy->position;
        const std::array orders{std::pair(at.y, at.x), std::pair(at.x, at.y),
                                std::pair(std::abs(at.x - middle), at.y)};
        return orders[static_cast<int>(design.order)];
    });
    std::array<int, 2> turns{};
    for (Enemy* enemy : painted) {
        using enum WaveDesign::Mirror;
        enemy->entry.isMirrored =
            design.mirror == Yes || (design.mirror == RightHalf && enemy->position.x > middle);
        enemy->entry.at = design.spacing * turns[enemy->entry.isMirrored ? 1 : 0]++;
    }
}

bool WaveSchedule::isDue(int index) {
    const WaveDesign& design = m_plans[index].design;
    return (!design.waits || m_waves[index].isCalled) &&
           (design.after == 0 || (m_waves[design.after - 1].stage != Wave::Stage::Waiting &&
                                  m_waves[design.after - 1].left <= design.afterLeft)) &&
           m_waves[index].age++ >= design.delay;
}

void WaveSchedule::begin(int index, bool isSkyEmpty) {
    const WaveDesign& design = m_plans[index].design;
    m_waves[index] = {Wave::Stage::Entering};
    if (isSkyEmpty || design.afterLeft > 0) {
        beginAfresh();
    }
    if (isSkyEmpty && design.bonus > 0 &&
        (design.after == 0 || m_plans[design.after - 1].design.bonus == 0)) {
        m_events.emplace_back(event::Banner{"BONUS STAGE"});
    }
}

void WaveSchedule::bringOn(const WaveDesign& design, Enemy& enemy) {
    if (design.path >= 0) {
        const FinePoint start = m_parts.paths[design.path].at(0);
        const bool isMirrored = enemy.entry.isMirrored;
        enemy.position = {isMirrored ? fine(m_parts.stage->scene.size.w) - start.x : start.x,
                          start.y};
        enemy.route = {design.path, enemy.position, {isMirrored}, true};
    }
    enter(enemy);
    enemy.before = enemy.position;
}

void WaveSchedule::clear(const WavePlan& plan, Wave& wave) {
    wave.stage = Wave::Stage::Cleared;
    m_combat.script.noteCleared(m_parts.script, plan.design.name);
    const bool isPerfect = !wave.hasEscapes && plan.end > plan.first;
    if (isPerfect && plan.design.bonus > 0) {
        reward(plan.design.bonus, wave.lastKill);
        m_events.emplace_back(event::Banner{"PERFECT!"});
        m_events.emplace_back(event::Notice{.at = wave.lastKill, .points = plan.design.bonus});
    }
    if (isPerfect && plan.design.drop >= 0) {
        m_combat.drops.add({plan.design.drop, wave.lastKill, wave.lastKill});
    }
}

void noteEnd(std::span<Wave> waves, const Enemy& enemy, bool isKilled) {
    if (enemy.entry.wave >= 0 && isKilled) {
        waves[enemy.entry.wave].lastKill = enemy.position;
    } else if (enemy.entry.wave >= 0 && enemy.bond.owner < 0) {
        waves[enemy.entry.wave].hasEscapes = true;
    }
}

void callWaves(std::span<const WavePlan> plans, std::span<Wave> waves, std::string_view name) {
    for (std::size_t index = 0; index < plans.size() && !name.empty(); ++index) {
        waves[index].isCalled = waves[index].isCalled || plans[index].design.name == name;
    }
}

bool areCleared(std::span<const Wave> waves) {
    return std::ranges::count(waves, Wave::Stage::Cleared, &Wave::stage) == std::ssize(waves);
}

Tally tallyOf(std::span<const Wave> waves) {
    const int count = static_cast<int>(waves.size());
    const auto waiting =
        static_cast<int>(std::ranges::count(waves, Wave::Stage::Waiting, &Wave::stage));
    return count > 1 ? Tally{"wave", count - waiting, count, "{1} waves"} : Tally{};
}

} // namespace pr::sim
