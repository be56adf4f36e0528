#pragma once

#include "sim/combat/roster.h"

namespace pr::sim {

/// When and how the enemies of one grid come on.
struct WaveDesign {
    enum class Mirror { No, Yes, RightHalf };
    enum class Order { Rows, Columns, MiddleOut };

    std::string_view name;
    bool waits = false;
    /// Counted from 1; 0 for none.
    int after = 0;
    int afterLeft = 0;
    Ticks delay = 0;
    int path = -1;
    Mirror mirror{};
    Order order{};
    Ticks spacing = 0;
    bool leaves = false;
    bool moves = true;
    int drop = -1;
    int bonus = 0;

    void bind(Binder& binder);

protected:
    void bindName(Binder& binder);
    void bindEntry(Binder& binder, const char* pathHelp);
};

/// A wave, and where its enemies stand in the roster.
struct WavePlan {
    WaveDesign design;
    int first = 0;
    int end = 0;
};

struct Wave {
    enum class Stage : std::uint8_t { Waiting, Entering, Settled, Cleared };

    Stage stage{};
    /// In this stage; while it waits, since the wave before it was cleared.
    Ticks age = 0;
    bool hasEscapes = false;
    FinePoint lastKill;
    /// By an event.
    bool isCalled = false;
    /// Its enemies that live or are still to come, once it has begun.
    int left = 0;
};

/// Of a piece on the layer that has waves; -1 in a level without any.
int waveOf(const Stage& stage, const Piece& piece);
/// Gives each of a wave's painted enemies its side of the path, and its turn.
void planEntry(const WaveDesign& design, std::vector<Enemy*> painted);

/// The roster is in the order of the waves, whose enemies wait at their painted places.
std::vector<WavePlan> planWaves(const Stage& stage, auto& roster) {
    std::vector<WavePlan> plans;
    for (const Object& values : stage.waves) {
        const auto own =
            std::ranges::equal_range(roster, static_cast<int>(plans.size()), {},
                                     [](const Enemy& enemy) { return enemy.entry.wave; });
        const WaveDesign design = read<WaveDesign>(stage, values);
        plans.push_back({design, static_cast<int>(own.begin() - roster.begin()),
                         static_cast<int>(own.end() - roster.begin())});
        std::vector<Enemy*> painted;
        for (Enemy& enemy : own) {
            enemy.entry.passes = enemy.bond.owner < 0 && (design.leaves || design.bonus > 0);
            if (enemy.life == Enemy::Life::Waiting && enemy.bond.owner < 0) {
                painted.push_back(&enemy);
            }
        }
        planEntry(design, std::move(painted));
    }
    return plans;
}

/// The waves of a level in one tick. A mode derives from it, and calls advance().
class WaveSchedule {
public:
    WaveSchedule(const Parts& parts, std::span<const WavePlan> plans, std::span<Wave> waves,
                 Combat& combat, Events& events)
        : m_parts(parts), m_plans(plans), m_waves(waves), m_combat(combat), m_events(events) {}
    virtual ~WaveSchedule() = default;

    /// Returns how many waves were cleared in this tick. At tick 0, a wave that has no path
    /// appears all at once.
    int advance(auto& roster, Ticks tick) {
        int cleared = 0;
        for (int index = 0; index < std::ssize(m_plans); ++index) {
            const WavePlan& plan = m_plans[index];
            Wave& wave = m_waves[index];
            if (wave.stage == Wave::Stage::Waiting && isDue(index)) {
                begin(index, std::ranges::none_of(roster, &Enemy::alive));
            }
            if (wave.stage == Wave::Stage::Waiting || wave.stage == Wave::Stage::Cleared) {
                continue;
            }
            const bool isInPlace = tick == 0 && plan.design.path < 0 && !plan.design.leaves;
            wave.left = 0;
            bool areAllIn = true;
            for (auto& enemy : std::span(roster).subspan(plan.first, plan.end - plan.first)) {
                if (enemy.life == Enemy::Life::Waiting && enemy.bond.owner < 0 &&
                    (isInPlace || wave.age >= enemy.entry.at)) {
                    bringOn(plan.design, enemy);
                    forEachHelper(roster, enemy, [&](Enemy& helper) {
                        followOwner(roster, helper);
                        enter(helper);
                    });
                }
                const bool waits = enemy.life == Enemy::Life::Waiting;
                wave.left += waits || enemy.alive() ? 1 : 0;
                areAllIn = areAllIn && !waits &&
                           !(enemy.alive() && enemy.route.isEntry && enemy.route.path >= 0);
            }
            ++wave.age;
            if (wave.left == 0) {
                clear(plan, wave);
                ++cleared;
            } else if (areAllIn) {
                wave.stage = Wave::Stage::Settled;
            }
        }
        return cleared;
    }

protected:
    /// Brings an enemy to life. It is on its wave's path if there is one, and else in its place.
    virtual void enter(Enemy& enemy) { enemy.life = Enemy::Life::Alive; }
    /// A bonus stage has been shot down whole.
    virtual void reward(int points, FinePoint at) = 0;
    /// A wave begins while no enemy is about, or only stragglers are.
    virtual void beginAfresh() {}

private:
    bool isDue(int index);
    void begin(int index, bool isSkyEmpty);
    void bringOn(const WaveDesign& design, Enemy& enemy);
    void clear(const WavePlan& plan, Wave& wave);

    const Parts& m_parts;
    std::span<const WavePlan> m_plans;
    std::span<Wave> m_waves;
    Combat& m_combat;
    Events& m_events;
};

/// An enemy has been killed, or else has got away.
void noteEnd(std::span<Wave> waves, const Enemy& enemy, bool isKilled);
/// Lets the waves of this name come, if they wait for an event.
void callWaves(std::span<const WavePlan> plans, std::span<Wave> waves, std::string_view name);
bool areCleared(std::span<const Wave> waves);
/// The HUD's count of waves; empty unless there are several.
Tally tallyOf(std::span<const Wave> waves);

} // namespace pr::sim
