#include "support/arena.h"

#include "desktop/system.h"
#include "disk/pack_files.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "loader/pack_loader.h"
#include "modes/registry.h"

#include <QTest>

namespace pr::test {
namespace {

Assets testAssets() {
    Problems none;
    Assets assets = editor::loadAssets("/no such project", none);
    const int page = static_cast<int>(assets.atlas.pages.size());
    assets.atlas.pages.push_back(Image(Size{64, 16}, Colour::rgb(0xffffff)));
    for (const auto& [name, size] :
         ByName<Size>{{"alien", {16, 16}}, {"block", {8, 8}}, {"thread", {64, 1}}}) {
        assets.atlas.frames[name] = {.page = page, .rect = Rect::at({}, size), .sourceSize = size};
    }
    return assets;
}

} // namespace

std::shared_ptr<const Pack> bundledPack() {
    static const auto pack = store::loadPackFile(
        io::isWindows ? store::bundledPackPath()
                      : BIN_DIR "/../share/pixel-raiders/pixel-raiders.raiders");
    return pack;
}

Pack packOf(const Layout& layout) {
    static const Assets assets = testAssets();
    Project project{.title = "Test"};
    project.kinds = {{"a", "alien", overlaid({{"sprite", "alien"}}, layout.alien)},
                     {"b", "alien", overlaid({{"sprite", "alien"}}, layout.second)},
                     {"block", "block", overlaid({{"sprite", "block"}}, layout.block)},
                     {"thread", "block", overlaid({{"sprite", "thread"}}, layout.block)}};
    project.levels["test"] = {
        .mode = "raiders",
        .settings = overlaid({{"fire_rate", 0}, {"saucers", false}, {"max_multiplier", 1}},
                             layout.settings),
        .legend = {{U'a', {"a"}}, {U'b', {"b"}}, {U'#', {"block"}}, {U'-', {"thread"}}},
        .layers = {{"formation", {{layout.pitch, {layout.formationAt}, layout.formation}}},
                   {"barrier", {{{8, 8}, {layout.barrierAt}, layout.barrier}}}}};
    std::vector<Grid>& waves = project.levels["test"].layers["formation"];
    waves.front().wave = layout.wave;
    waves.insert(waves.end(), layout.moreWaves.begin(), layout.moreWaves.end());
    project.kinds.insert(project.kinds.end(), layout.parts.begin(), layout.parts.end());
    return editor::assemble(project, assets);
}

Arena::Arena(const Layout& layout, const sim::Start& start)
    : Arena(sim::stageOf(packOf(layout), "test"), start) {}

Arena::Arena(const std::shared_ptr<const sim::Stage>& stage, const sim::Start& start)
    : setup(stage, start.difficulty), state(sim::raiders::startState(setup, start)) {}

void Arena::run(sim::Ticks ticks, sim::Input input) {
    events.clear();
    for (sim::Ticks tick = 0; tick < ticks; ++tick) {
        sim::raiders::step(setup, state, input, events);
    }
}

sim::Ticks tickUntil(const std::function<void()>& tick, const std::function<bool()>& isDone,
                     Caller caller) {
    for (sim::Ticks ticks = 1; ticks <= 20'000; ++ticks) {
        tick();
        if (isDone()) {
            return ticks;
        }
    }
    QTest::qFail("What the test waits for does not happen.", caller.file_name(),
                 static_cast<int>(caller.line()));
    return -1;
}

sim::Ticks Arena::runUntil(const std::function<bool()>& isDone, sim::Input input, Caller caller) {
    events.clear();
    return tickUntil([&] { sim::raiders::step(setup, state, input, events); }, isDone, caller);
}

bool Arena::happensWithin(sim::Ticks most, const std::function<bool()>& isDone) {
    runUntil([&] { return isDone() || --most == 0; });
    return most > 0;
}

void Arena::shoot() {
    run(state.cannon.untilLoaded);
    run(1, fire);
    const auto hasEnded = [this] {
        return std::ranges::none_of(state.shots, &sim::raiders::Shot::isCannons);
    };
    if (!hasEnded()) {
        runUntil(hasEnded);
    }
}

void Arena::drop(Point from, int speed, sim::raiders::ShotType type) {
    state.shots.add(
        {.type = type, .position = sim::fine(from), .velocity = {0, sim::perTick(speed)}});
}

std::vector<sim::Input> randomInputs(std::uint64_t seed, sim::Ticks count) {
    Random random(seed);
    std::vector<sim::Input> inputs;
    while (std::ssize(inputs) < count) {
        const sim::Input input{
            static_cast<std::uint8_t>(random.between(0, sim::Input::usualButtons))};
        inputs.insert(inputs.end(), random.between(1, 40), input);
    }
    inputs.resize(count);
    return inputs;
}

} // namespace pr::test
