#include "bench/crowds.h"
#include "bench/measure.h"
#include "bot/analysis.h"
#include "disk/pack_files.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "loader/pack_loader.h"
#include "model/pack.h"
#include "model/project.h"
#include "model/random.h"
#include "modes/registry.h"
#include "run/run.h"
#include "sim/stage.h"

#include <QTemporaryDir>
#include <cstdio>
#include <cstdlib>

using namespace pr;
using namespace pr::bench;

namespace {

std::int64_t allocations = 0;

/// Plays the level again and again, firing and wandering. Only the ticks are timed.
void measure(const Pack& pack, const std::string& level, sim::Ticks longest, const char* label) {
    const auto stage = sim::stageOf(pack, level);
    sim::Events events;
    events.reserve(1024);
    Random random(1);
    double milliseconds = 0;
    std::int64_t ticks = 0;
    std::int64_t allocated = 0;
    for (std::uint32_t seed = 0; ticks < 2'000'000; ++seed) {
        const auto game = sim::findMode(stage->mode)->start(stage, {seed});
        const std::int64_t before = allocations;
        milliseconds += millisecondsOf([&] {
            while (game->status().outcome == sim::Outcome::Running &&
                   game->status().ticks < longest) {
                const sim::Input input =
                    sim::Input{}
                        .with(sim::Button::Fire)
                        .with(random.oneIn(2) ? sim::Button::Left : sim::Button::Right);
                for (int tick = 0; tick < 20; ++tick) {
                    events.clear();
                    game->step(input, events);
                }
            }
        });
        allocated += allocations - before;
        ticks += game->status().ticks;
    }
    const double speed = static_cast<double>(ticks) / sim::ticksPerSecond / (milliseconds / 1000);
    std::printf("  %-34s %7.0f x real time >= 5000: %s; %lld allocations: %s\n", label, speed,
                verdict(speed >= 5000), static_cast<long long>(allocated), verdict(allocated == 0));
}

/// The solver's win, played again and again without the solver.
void measureRecorded(const Pack& pack, const std::string& level, const Object& settings,
                     double target, const char* label) {
    auto stage = std::make_shared<sim::Stage>(*sim::stageOf(pack, level));
    stage->settings = overlaid(stage->settings, settings);
    const std::vector<sim::Input> inputs = bot::solveLevel(stage).first.inputs;
    sim::Events events;
    events.reserve(1024);
    double milliseconds = 0;
    std::int64_t ticks = 0;
    while (milliseconds < 500) {
        const auto game = sim::findMode(stage->mode)->start(stage, {});
        milliseconds += millisecondsOf([&] {
            for (const sim::Input input : inputs) {
                events.clear();
                game->step(input, events);
            }
        });
        ticks += std::ssize(inputs);
    }
    const double speed = static_cast<double>(ticks) / sim::ticksPerSecond / (milliseconds / 1000);
    std::printf("  %-34s %7.0f x real time >= %.0f: %s\n", label, speed, target,
                verdict(speed >= target));
}

void measureAnalysis(const Pack& pack) {
    std::vector<double> solving;
    std::vector<double> analysing;
    for (const std::string& level : pack.project.findCampaign("lantern")->levels) {
        const auto stage = sim::stageOf(pack, level);
        solving.push_back(millisecondsOf([&] { bot::solveLevel(stage); }));
        analysing.push_back(millisecondsOf([&] { bot::analyse(stage); }));
    }
    std::printf("The 20 raiders levels\n  solved in   %6.0f ms (median; slowest %.0f) <= 2000: %s\n"
                "  analysed in %6.0f ms (median; slowest %.0f) <= 10000: %s\n",
                median(solving), percentile(solving, 100), verdict(median(solving) <= 2000),
                median(analysing), percentile(analysing, 100),
                verdict(median(analysing) <= 10'000));
}

/// With no input. The ticks before `from` are not timed.
void measureCrowd(const Pack& pack, sim::Ticks from, sim::Ticks to, double target,
                  const char* label) {
    const auto stage = sim::stageOf(pack, "crowd");
    sim::Events events;
    events.reserve(65'536);
    const auto game = sim::findMode(stage->mode)->start(stage, {});
    const auto playTo = [&](sim::Ticks end) {
        while (game->status().ticks < end && game->status().outcome == sim::Outcome::Running) {
            events.clear();
            game->step({}, events);
        }
    };
    playTo(from);
    const std::int64_t before = allocations;
    const double milliseconds = millisecondsOf([&] { playTo(to); });
    const std::int64_t allocated = allocations - before;
    const sim::ShapeId shot = stage->findShape("builtin:shots/orb");
    sim::DrawList list;
    game->draw(list, {});
    const double speed =
        1000.0 * (game->status().ticks - from) / sim::ticksPerSecond / milliseconds;
    std::printf(
        "  %-34s %7.0f x real time >= %.0f: %s; %lld allocations: %s (%d ticks, %td shots at the "
        "end)\n",
        label, speed, target, verdict(speed >= target), static_cast<long long>(allocated),
        verdict(allocated == 0), game->status().ticks - from,
        shot < 0 ? 0 : std::ranges::count(list.items(), shot, &sim::DrawItem::shape));
}

/// The same on a course of two minutes and on one twenty times as long, with fire held.
void measureFlight() {
    constexpr sim::Ticks warmUp = 900;
    constexpr sim::Ticks length = 4000;
    std::printf("Flight, over three layers of tiles\n");
    for (const int rows : {200, 4000}) {
        const auto stage = sim::stageOf(flightStorm(rows), "crowd");
        const auto game = sim::findMode(stage->mode)->start(stage, {});
        sim::Events events;
        events.reserve(65'536);
        const auto play = [&](sim::Ticks ticks) {
            while (ticks-- > 0) {
                events.clear();
                game->step(sim::Input{}.with(sim::Button::Fire), events);
            }
        };
        play(warmUp);
        const std::int64_t before = allocations;
        const double speed =
            1000.0 * length / sim::ticksPerSecond / millisecondsOf([&] { play(length); });
        const std::int64_t allocated = allocations - before;
        sim::DrawList list;
        std::vector<double> frames(200);
        std::ranges::generate(frames, [&] {
            list.clear();
            return millisecondsOf([&] { game->draw(list, {}); });
        });
        const auto shots = std::ranges::count_if(list.items(), [&](const sim::DrawItem& item) {
            return item.shape >= 0 && stage->shapes[item.shape].name.starts_with("builtin:shots/");
        });
        std::printf("  %4d rows, %td shots: %5.0f x real time >= 300: %s; %lld allocations: %s; a "
                    "draw list in %.3f ms\n",
                    rows, shots, speed, verdict(speed >= 300), static_cast<long long>(allocated),
                    verdict(allocated == 0), median(frames));
    }
}

void measureTemplate(const char* name, double target) {
    const QTemporaryDir folder;
    editor::createProjectFolder(folder.filePath(name), editor::templateFiles(name, name));
    Problems none;
    const Pack pack = editor::assembleFolder(folder.filePath(name), none);
    std::printf("The %s template\n", name);
    for (const std::string& level : pack.project.levelOrder()) {
        const double milliseconds =
            millisecondsOf([&] { bot::analyse(sim::stageOf(pack, level)); });
        std::printf("  %-10s analysed in %6.0f ms <= %.0f: %s\n", level.c_str(), milliseconds,
                    target, verdict(milliseconds <= target));
    }
}

void measureSeeking(const Pack& pack) {
    constexpr sim::Ticks length = 10 * 60 * sim::ticksPerSecond;
    // A formation that never comes down, over a cannon that never fires, lasts that long.
    auto stage = std::make_shared<sim::Stage>(*sim::stageOf(pack, "first-light"));
    stage->settings = overlaid(stage->settings, {{"drop", 0}, {"fire_rate", 0}});
    sim::Run run({.segments = {{stage, {}, std::vector<sim::Input>(length)}}});
    const double fromTheStart = millisecondsOf([&] { run.seek(length); });
    const sim::Ticks reached = run.ticks();
    Random random(1);
    std::vector<double> seeks(1000);
    std::ranges::generate(seeks,
                          [&] { return millisecondsOf([&] { run.seek(random.below(length)); }); });
    std::printf("A replay of %s\n  played through once, as on opening: %.1f ms\n  slowest of 1000 "
                "seeks: %.2f ms < 50: %s\n",
                sim::clockText(reached).c_str(), fromTheStart, percentile(seeks, 100),
                verdict(percentile(seeks, 100) < 50));
}

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

/// usage: bench_simulation PACK
int main(int argc, char** argv) {
    const auto pack = store::loadPackFile(argc > 1 ? argv[1] : "");
    std::printf("Simulation, on one core (loading the pack took %lld allocations)\n",
                static_cast<long long>(allocations));
    measure(*pack, "first-light", 300, "11x5, its first five seconds");
    measure(*pack, "first-light", 36'000, "11x5, to its end");
    measure(*pack, "wave-1", 36'000, "arcade 11x5, eroding");
    measure(*pack, "countdown", 36'000, "level 19, with every kind");
    measureRecorded(*pack, "the-drift", {}, 5000, "volley, level 5");
    measureRecorded(*pack, "the-maze", {}, 5000, "snake, level 5");
    measureRecorded(*pack, "scramble", {}, 5000, "racer, level 5");
    measureRecorded(*pack, "the-queen", {}, 5000, "bee, level 5");
    measureRecorded(*pack, "the-drift", {{"balls", 500}, {"goal", 8}}, 100, "volley, 500 balls");
    measureRecorded(*pack, "the-drift", {{"balls", 500}, {"goal", 8}, {"ball_gap", 5}}, 100,
                    "volley, 500 balls flying at once");
    measureCrowd(bulletStorm(), 600, 6600, 300, "200 aliens, 1,000 shots");
    measureCrowd(largestLevel(), 0, 6000, 100, "2,000 aliens on 18,000 blocks");
    measureAnalysis(*pack);
    measureTemplate("swarm", 10'000);
    measureFlight();
    measureTemplate("flight", 15'000);
    measureSeeking(*pack);
}
