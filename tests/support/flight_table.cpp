#include "support/flight_table.h"

#include "export/exporter.h"
#include "export/project_folder.h"
#include "modes/registry.h"

namespace pr::test {

Grid cellsAt(Point first, std::vector<std::u32string> rows, Object wave) {
    return {.at = {first - Point{8, 8}}, .rows = std::move(rows), .wave = std::move(wave)};
}

Pack packOfSky(const Sky& sky) {
    static const Assets builtin = [] {
        Problems none;
        return editor::loadAssets("/no such project", none);
    }();
    Assets assets = builtin;
    ByName<Image> images = sky.images;
    images.try_emplace("square", Size{16, 16}, Colour::rgb(0xffffff));
    for (const auto& [name, image] : images) {
        assets.atlas.frames[name] = {.page = static_cast<int>(assets.atlas.pages.size()),
                                     .rect = image.rect(),
                                     .sourceSize = image.size()};
        assets.atlas.pages.emplace_back(image);
    }
    const Object square{{"sprite", "square"}};
    Project project{.title = "Test", .kinds = sky.kinds};
    project.kinds.insert(project.kinds.end(), {{"f", "flyer", overlaid(square, sky.flyer)},
                                               {"g", "ground", overlaid(square, sky.ground)},
                                               {"#", "tile", overlaid(square, {{"solid", true}})},
                                               {"~", "tile", square}});
    Level& level = project.levels["test"] = {
        .mode = "flight",
        .settings = sky.settings,
        .layers = {{"terrain", sky.terrain}, {"ground", sky.onGround}, {"air", sky.air}}};
    for (const Kind& kind : project.kinds) {
        if (!isPartRole(sim::schemas(), kind.role)) {
            level.legend[kind.name.front()] = {kind.name};
        }
    }
    return editor::assemble(project, assets);
}

Flight::Flight(const Sky& sky, const sim::Start& start)
    : setup(sim::stageOf(packOfSky(sky), "test"), start.difficulty),
      state(startState(setup, start)) {}

void Flight::run(sim::Ticks ticks, sim::Input input) {
    events.clear();
    while (ticks-- > 0) {
        step(setup, state, input, events);
    }
}

sim::Ticks Flight::runUntil(const std::function<bool()>& isDone, sim::Input input, Caller caller) {
    return tickUntil([&] { run(1, input); }, isDone, caller);
}

int Flight::shots(bool areHostile) const {
    return static_cast<int>(
        std::ranges::count(state.combat.bullets, areHostile, &sim::Bullet::hostile));
}

} // namespace pr::test
