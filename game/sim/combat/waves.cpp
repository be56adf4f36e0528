#include "sim/combat/waves.h"

namespace pr::sim {

void WaveDesign::bindName(Binder& binder) {
    binder.since(flightFormat)
        .text(name, gridNameKey,
              "The wave's name. The editor shows it, and events use it to start the wave or wait "
              "for it.");
    binder.since(flightFormat)
        .flag(waits, "waits", false, "The wave comes only when an event starts it.");
}

void WaveDesign::bindEntry(Binder& binder, const char* pathHelp) {
    binder.kind(path, "path", pathHelp, pathRole);
    binder.choice(mirror, waveMirrorKey, {"no", "yes", "right half"},
                  "Which of the wave's enemies fly the mirror image of its path. With \"right "
                  "half\", the two halves come in at once from opposite sides.");
    binder.choice(order, "order", {"rows", "columns", "middle out"},
                  "The order in which the wave's enemies come in: row by row, column by column, or "
                  "from the middle outward.");
    binder.duration(spacing, "spacing", 150, 0, 10'000,
                    "Milliseconds between one enemy of the wave coming in and the next.");
}

void WaveDesign::bind(Binder& binder) {
    binder.allSince(partsFormat);
    bindName(binder);
    binder.integer(after, waveAfterKey, 0, 0, limits::gridsInLevel,
                   "The number of an earlier wave that must be cleared first; 0 for none.");
    binder.since(flightFormat)
        .integer(afterLeft, "after_left", 0, 0, 100,
                 "When this wave waits for an earlier one: how many of that wave's enemies may "
                 "still be left when the wait ends.");
    binder.duration(delay, waveDelayKey, 0, 0, longest,
                    "Milliseconds before this wave comes. They count from the end of its wait for "
                    "an earlier wave or an event, or else from the level's start.");
    bindEntry(
        binder,
        "The path on which the wave's enemies fly in, before they go to their painted places.");
    binder.flag(
        leaves, "leaves", false,
        "The wave's enemies fly through and leave, instead of taking their painted places.");
    binder.flag(moves, "moves", true,
                "Once all its enemies have arrived, the wave moves from side to side as a "
                "formation. Otherwise it stays in place.");
    binder.kind(drop, "drop",
                "The pickup that the wave's last enemy drops, if none of the wave got away.",
                pickupRole);
    binder.in("points").integer(bonus, "bonus", 0, 0, 100'000,
                                "Above 0, the wave is a bonus stage that flies through and harms "
                                "nothing. Shooting all of it gives this many points.");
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
