#include "support/table.h"

#include "desktop/files.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "formats/project_json.h"

namespace pr::test {

const LayerSchema& paintedLayerOf(const ModeSchema& schema) {
    return *std::ranges::find(schema.layers, false, &LayerSchema::holdsTiles);
}

Pack packOfPainting(const Painting& painting) {
    static const Assets assets = [] {
        Problems none;
        return editor::loadAssets("/no such project", none);
    }();
    const ModeSchema& schema = sim::findMode(painting.mode)->schema;
    Problems none;
    Project project =
        io::readProject({{projectFile, R"({"format": 1, "title": "Test"})"},
                         {kindsFile, io::readFile(SOURCE_DIR "/tests/support/table_kinds.json")}},
                        none);
    std::erase_if(project.kinds, [&](const Kind& kind) {
        return std::ranges::count(schema.roles, kind.role, &Role::name) == 0;
    });
    project.kinds.insert(project.kinds.end(), painting.parts.begin(), painting.parts.end());
    Grid grid = paintedLayerOf(schema).blank;
    grid.rows = painting.rows.empty() ? grid.rows : painting.rows;
    grid.at = {painting.at.value_or(grid.at.front())};
    project.levels["test"] = {.mode = painting.mode,
                              .settings = painting.settings,
                              .legend = painting.legend,
                              .layers = {{paintedLayerOf(schema).name, {grid}}}};
    return editor::assemble(project, assets);
}

std::shared_ptr<const sim::Stage> stageOf(const Painting& painting) {
    return sim::stageOf(packOfPainting(painting), "test");
}

std::string warningsOf(const Painting& painting) {
    std::string text;
    for (const sim::LevelWarning& warning :
         sim::findMode(painting.mode)->check(*stageOf(painting))) {
        text += warning.cause + "\n";
    }
    return text;
}

Object wildValues(const Properties& properties, Random& random, const std::string& kind) {
    Object values;
    for (const Property& property : properties) {
        if (property.type == Property::Type::Integer && random.oneIn(3)) {
            const std::array choices{property.min, property.max,
                                     random.between(property.min, property.max)};
            values.emplace_back(property.key, choices[random.below(3)]);
        } else if (property.type == Property::Type::Flag) {
            values.emplace_back(property.key, random.oneIn(2));
        } else if (property.type == Property::Type::Choice) {
            values.emplace_back(property.key,
                                property.choices[random.below(int(property.choices.size()))]);
        } else if (property.type == Property::Type::Kind && property.role.empty() &&
                   random.oneIn(2)) {
            values.emplace_back(property.key, kind);
        }
    }
    return values;
}

} // namespace pr::test
