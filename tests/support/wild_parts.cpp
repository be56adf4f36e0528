#include "support/wild_parts.h"

#include "export/exporter.h"
#include "export/project_folder.h"
#include "model/path_points.h"
#include "support/table.h"

namespace pr::test {
namespace {

constexpr int ofEachRole = 3;

Value wildPoints(Random& random) {
    const int reach = random.oneIn(5) ? limits::pathReach : 400;
    const auto anywhere = [&] {
        return Point{random.between(-reach / 4, reach), random.between(-reach / 4, reach)};
    };
    PathPoints points(random.between(2, 6), {anywhere()});
    for (PathPoint& point : points) {
        point.at = random.oneIn(6) ? point.at : anywhere();
        point.handle = random.oneIn(3) ? std::optional(anywhere()) : std::nullopt;
        point.pause = random.oneIn(4) ? random.below(900) : 0;
        point.speed = random.oneIn(4) ? random.between(1, limits::pathSpeed) : 0;
    }
    return writePathPoints(points);
}

/// Extremes alone would have most levels wait for ten minutes, so some values stay as they are.
Object wildWithNames(const Properties& properties, const std::string& enemyRole, Random& random) {
    Object values = wildValues(properties, random);
    std::erase_if(values, [&](const auto&) { return random.oneIn(2); });
    for (const Property& property : properties) {
        const auto name = [&] {
            return (property.role.empty() ? enemyRole : property.role) +
                   std::to_string(random.below(ofEachRole));
        };
        if (property.type == Property::Type::Points) {
            setKey(values, property.key, wildPoints(random));
        } else if (property.type == Property::Type::Kind && !random.oneIn(3)) {
            setKey(values, property.key, name());
        } else if (property.type == Property::Type::Text && random.oneIn(2)) {
            static const Names texts{"scroll_speed", "hit_box",   "fire_rate",
                                     "graze",        "gun_speed", "shot_damage"};
            setKey(values, property.key, texts[random.below(6)]);
        } else if (property.type == Property::Type::Kinds) {
            List names(random.below(4));
            std::ranges::generate(names, name);
            setKey(values, property.key, names);
        }
    }
    return values;
}

/// Some grids of each further layer of a course, with three kinds of its own.
void paintFurtherLayer(Project& project, const ModeSchema& schema, const LayerSchema& layer,
                       char32_t firstKey, Random& random) {
    const Role& role = *schema.findRole(layer.roles.front());
    Level& level = project.levels.at("test");
    for (int index = 0; index < ofEachRole; ++index) {
        const std::string name = role.name + std::to_string(index);
        project.kinds.push_back({name, role.name,
                                 overlaid(wildWithNames(role.properties, role.name, random),
                                          {{"sprite", "builtin:bee/wasp"}})});
        level.legend[firstKey + index] = {name, {random.oneIn(2), random.oneIn(2)}};
    }
    for (int count = random.below(4); count > 0; --count) {
        Grid& grid = level.layers[layer.name].emplace_back();
        const int reach = random.oneIn(6) ? 90'000 : 500;
        grid.cell.w = random.between(limits::leastTileSide, 60);
        grid.cell.h = random.between(limits::leastTileSide, 60);
        grid.at = {{random.between(-reach, reach) / 2, 0}};
        grid.at[0].y = random.between(-reach, reach);
        grid.rows.resize(random.below(30));
        grid.look = wildWithNames(layer.look, "", random);
        const int sparseness = random.between(layer.holdsTiles() ? 1 : 10, 30);
        for (std::u32string& row : grid.rows) {
            row.resize(random.below(30));
            std::ranges::generate(row, [&] {
                return random.oneIn(sparseness) ? firstKey + random.below(ofEachRole) : emptyKey;
            });
        }
    }
}

} // namespace

Pack wildPackWithParts(const ModeSchema& schema, Random& random) {
    static const Assets assets = [] {
        Problems none;
        return editor::loadAssets("/no such project", none);
    }();
    const LayerSchema& layer = schema.layers.back();
    const Role& enemy = *schema.findRole(layer.roles.front());
    Project project{.title = "Wild"};
    Level& level = project.levels["test"] = {
        .mode = schema.name, .settings = wildWithNames(schema.settings, enemy.name, random)};
    for (int index = 0; index < ofEachRole; ++index) {
        const std::string number = std::to_string(index);
        for (const Role& part : schema.parts) {
            project.kinds.push_back({part.name + number, part.name,
                                     wildWithNames(part.properties, enemy.name, random)});
        }
        project.kinds.push_back({enemy.name + number, enemy.name,
                                 overlaid(wildWithNames(enemy.properties, enemy.name, random),
                                          {{"sprite", "builtin:bee/wasp"}})});
        level.legend[U'a' + index] = {enemy.name + number, {random.oneIn(2), random.oneIn(2)}};
        // The enemies may name these.
        for (const std::string& other : std::span(layer.roles).subspan(1)) {
            project.kinds.push_back(
                {other + number, other,
                 overlaid(wildValues(schema.findRole(other)->properties, random),
                          {{"sprite", "builtin:bee/wasp"}})});
        }
    }
    for (int wave = 0, count = random.between(1, 4); wave < count; ++wave) {
        Grid& grid = level.layers[layer.name].emplace_back(layer.blank);
        for (int cell = random.below(12); cell > 0; --cell) {
            std::u32string& row = grid.rows[random.below(grid.rowCount())];
            const int column = random.below(std::min(30, grid.columnCount()));
            row[column] = U'a' + random.below(ofEachRole);
        }
        grid.wave = wildWithNames(layer.wave, enemy.name, random);
        if (!layer.wave.empty() && !layer.hasPlacedWaves()) {
            setKey(grid.wave, waveAfterKey, random.between(0, wave));
        }
    }
    for (int index = 0; schema.scene.scrolls() && index + 1 < std::ssize(schema.layers); ++index) {
        paintFurtherLayer(project, schema, schema.layers[index], U'k' + (index * ofEachRole),
                          random);
    }
    return editor::assemble(project, assets);
}

} // namespace pr::test
