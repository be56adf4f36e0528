#include "run/stage_json.h"

#include "formats/level_json.h"
#include "model/limits.h"
#include "model/project.h"
#include "model/validate.h"

#include <climits>

#include <charconv>

namespace pr::store {
namespace {

Value writeShape(const sim::Shape& shape) {
    std::string mask;
    for (const bool pixel : shape.mask) {
        mask += pixel ? '#' : '.';
    }
    return Object{{"name", shape.name},
                  {"size", shape.size},
                  {"pivot", shape.pivot},
                  {"hit_box", shape.hitBox},
                  {"mask", mask},
                  {"timeline", listOf(shape.timeline)},
                  {"damage", listOf(shape.damage)},
                  {"colour", static_cast<int>(shape.colour.hex())}};
}

sim::Shape readShape(const Node& node, int shapeCount) {
    sim::Shape shape{node["name"].text(), node["size"].size(limits::spriteSideInLevel),
                     node["pivot"].point(), node["hit_box"].rect()};
    // The default hit box spans all frames, each set on the pivot.
    if (!limits::spriteReach.contains(shape.pivot) ||
        !limits::spriteReach.grown(limits::spriteSideInLevel).contains(shape.hitBox)) {
        node.fail("its pivot or its hit box lies further out than a sprite's may");
    }

    const Node mask = node["mask"];
    for (const char pixel : mask.text()) {
        shape.mask.push_back(pixel == '#');
    }
    if (!shape.mask.empty() && std::ssize(shape.mask) != shape.hitBox.size().area()) {
        node["mask"].fail("it does not have the size of the hit box");
    }
    std::int64_t length = 0;
    for (const Node& ticks : node["timeline"].items(2 * limits::framesInSprite, "frames")) {
        length +=
            shape.timeline.emplace_back(ticks.integer(1, sim::ticksFor(limits::frameMilliseconds)));
    }
    if (length == 0 || length > INT_MAX) {
        node["timeline"].fail("it is empty, or too long");
    }
    for (const Node& stage : node["damage"].items(limits::damageStages, "stages")) {
        shape.damage.push_back(stage.integer(0, shapeCount - 1));
    }
    shape.colour = Colour::rgb(node["colour"].integer(0, 0xffffff));
    return shape;
}

/// Keys that mean nothing in this file's format may mean something to today's rules.
Object knownValues(const Node& values, const Properties& properties) {
    Object known = values.object();
    std::erase_if(known, [&](const auto& member) {
        return std::ranges::count(properties, member.first, &Property::key) == 0;
    });
    return known;
}

/// Only a sprite must be there: the rest has its default. `holder` is the role of the painted kind
/// that has these values, if one does.
void checkValues(const Node& values, const Properties& properties, const sim::Stage& stage,
                 const Role* holder = nullptr) {
    for (const Property& property : properties) {
        const bool isSprite = property.type == Property::Type::Sprite;
        const auto node = isSprite ? values[property.key] : values.find(property.key);
        if (!node) {
            continue;
        }
        checkValue(*node, property);
        if (isSprite && !node->text().empty()) {
            const sim::ShapeId shape = stage.findShape(node->text());
            if (shape < 0 || (holder && stage.shapes[shape].mask.empty())) {
                node->fail("the replay does not hold this sprite's shape");
            }
        }
    }
    forEachName(properties, values.object(),
                [&](const Property& property, const std::string& name) {
                    const int kind = stage.findKind(name);
                    const auto fits = [&](const std::string& role) {
                        return property.role.empty() ? !holder || holder->brings(role)
                                                     : role == property.role;
                    };
                    if (property.namesKinds() && (kind < 0 || !fits(stage.kinds[kind].role))) {
                        values[property.key].fail("the replay does not hold this kind");
                    }
                });
}

void readKinds(const Node& list, const ModeSchema& schema, sim::Stage& stage) {
    const std::vector<Node> kinds = list.items(2 * limits::kinds, "kinds");
    const auto roleOf = [&](const Node& kind) -> const Role& {
        const Role* role = schema.findRole(kind["role"].text());
        if (!role) {
            kind["role"].fail("this mode has no such role");
        }
        return *role;
    };
    for (const Node& kind : kinds) {
        stage.kinds.push_back({kind["name"].text(), roleOf(kind).name,
                               knownValues(kind["properties"], roleOf(kind).properties)});
    }
    for (const Node& kind : kinds) {
        const Role& role = roleOf(kind);

        checkValues(kind["properties"], role.properties, stage,
                    schema.isPart(role.name) ? nullptr : &role);
    }
}

void readWaves(const Node& node, const ModeSchema& schema, sim::Stage& stage) {
    const auto layer = std::ranges::find_if(
        schema.layers, [](const LayerSchema& each) { return !each.wave.empty(); });
    if (const auto waves = node.find("waves"); waves && layer != schema.layers.end()) {
        for (const Node& wave : waves->items(limits::gridsInLevel, "waves")) {
            checkValues(wave, layer->wave, stage);
            wave.integerOr(waveAfterKey, 0, 0, static_cast<int>(stage.waves.size()));
            stage.waves.push_back(knownValues(wave, layer->wave));
        }
    }
}

Value writeTileLayer(const sim::TileLayer& layer) {
    std::string codes;
    for (const sim::TileLayer::Code code : layer.codes) {
        codes += (codes.empty() ? "" : " ") + std::to_string(code);
    }
    return Object{{"at", layer.corner},
                  {"cell", layer.cell},
                  {"size", Size{layer.columns, layer.rows}},
                  {"look", layer.look},
                  {"codes", codes}};
}

sim::TileLayer readTileLayer(const Node& node, const LayerSchema& schema, const sim::Stage& stage) {
    const Size size = node["size"].size(limits::gridSide);
    checkValues(node["look"], schema.look, stage);
    sim::TileLayer layer{node["at"].point(),
                         node["cell"].size(limits::cellSide),
                         size.w,
                         size.h,
                         {},
                         knownValues(node["look"], schema.look)};
    if (std::min(layer.cell.w, layer.cell.h) < limits::leastTileSide ||
        std::max(layer.bounds().right(), layer.bounds().bottom()) > limits::coordinate) {
        node.fail("its cells are too small, or it reaches too far");
    }
    const Node codes = node["codes"];
    const std::string& text = codes.text();
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        sim::TileLayer::Code code = 0;
        const auto [after, error] =
            std::from_chars(next + (layer.codes.empty() ? 0 : 1), end, code);
        const int kind = sim::TileLayer::kindOf(code);
        if (error != std::errc() || kind >= std::ssize(stage.kinds) ||
            (kind >= 0 && stage.kinds[kind].role != schema.roles.front())) {
            codes.fail("at character " + std::to_string(next - text.data() + 1) +
                       ": expected a tile's number");
        }
        layer.codes.push_back(code);
        next = after;
    }
    if (std::ssize(layer.codes) != size.area()) {
        codes.fail("there is not one for each cell");
    }
    return layer;
}

void readTileLayers(const Node& node, const ModeSchema& schema, sim::Stage& stage) {
    const LayerSchema* layer = schema.tileLayer();
    if (const auto tiles = node.find("tiles"); tiles && layer) {
        std::size_t cells = 0;
        for (const Node& each : tiles->items(limits::tileLayers, "layers")) {
            cells += stage.tileLayers.emplace_back(readTileLayer(each, *layer, stage)).codes.size();
            if (cells > limits::tilesInLevel) {
                tiles->fail("they have more than " + theLimitOf(limits::tilesInLevel, "cells"));
            }
        }
    }
}

} // namespace

Value writeStage(const sim::Stage& stage) {
    List shapes;
    std::ranges::transform(stage.shapes, std::back_inserter(shapes), writeShape);
    List kinds;
    for (const sim::StageKind& kind : stage.kinds) {
        kinds.emplace_back(
            Object{{"name", kind.name}, {"role", kind.role}, {"properties", kind.properties}});
    }
    List pieces;
    for (const sim::Piece& piece : stage.pieces) {
        pieces.emplace_back(Object{{"kind", piece.kind},
                                   {"at", piece.position},
                                   {"flip", io::flipName(piece.flip)},
                                   {"copy", piece.copy}});
    }
    List gridAreas;
    for (const sim::GridArea& gridArea : stage.gridAreas) {
        Object& written = gridAreas
                              .emplace_back(Object{
                                  {"from", gridArea.bounds.corner()},
                                  {"to", Point{gridArea.bounds.right(), gridArea.bounds.bottom()}},
                                  {"cell", gridArea.cell}})
                              .as<Object>();
        if (gridArea.wave >= 0) {
            written.emplace_back("wave", gridArea.wave);
        }
    }
    Object level{{"name", stage.name},         {"mode", stage.mode}, {"title", stage.title},
                 {"settings", stage.settings}, {"shapes", shapes},   {"kinds", kinds},
                 {"pieces", pieces},           {"grids", gridAreas}};
    if (!stage.waves.empty()) {
        level.emplace_back("waves", listOf(stage.waves));
    }
    if (!stage.tileLayers.empty()) {
        List tiles;
        std::ranges::transform(stage.tileLayers, std::back_inserter(tiles), writeTileLayer);
        level.emplace_back("tiles", std::move(tiles));
    }
    return level;
}

sim::Stage readStage(const Node& node, Schemas schemas, int format) {
    const ModeSchema* today = findSchema(schemas, node["mode"].text());
    if (!today || today->since > format) {
        node["mode"].fail("this version does not play this mode; upgrade Pixel Raiders");
    }
    const ModeSchema schema = asOfFormat(*today, format);
    sim::Stage stage{node["name"].text(), schema.name, node["title"].text(),
                     knownValues(node["settings"], schema.settings)};
    stage.format = format;
    stage.scene = schema.scene.with(stage.settings);
    const std::vector<Node> shapes = node["shapes"].items(limits::spritesInLevel, "sprites");
    for (const Node& shape : shapes) {
        stage.shapes.push_back(readShape(shape, static_cast<int>(shapes.size())));
    }
    readKinds(node["kinds"], schema, stage);
    checkValues(node["settings"], schema.settings, stage);
    readWaves(node, schema, stage);
    readTileLayers(node, schema, stage);

    for (const Node& piece : node["pieces"].items(limits::piecesInLevel, "cells")) {
        stage.pieces.push_back({piece["kind"].integer(0, static_cast<int>(stage.kinds.size()) - 1),
                                piece["at"].point(), io::readFlip(piece["flip"]),
                                piece["copy"].integer(0, INT_MAX)});
        if (schema.isPart(stage.kinds[stage.pieces.back().kind].role)) {
            piece["kind"].fail("a part cannot be painted");
        }
    }
    for (const LayerSchema& layer : schema.layers) {
        const auto isOnLayer = [&](const sim::Piece& piece) {
            return std::ranges::count(layer.roles, stage.kinds[piece.kind].role) > 0;
        };
        if (std::ranges::count_if(stage.pieces, isOnLayer) >
            (layer.holdsTiles() ? 0 : layer.mostPieces)) {
            node["pieces"].fail("the layer " + layer.name + " may have " +
                                std::to_string(layer.holdsTiles() ? 0 : layer.mostPieces));
        }
    }
    for (const Node& gridArea : node["grids"].items(limits::gridsInLevel, "grids")) {
        const Point from = gridArea["from"].point();
        const Point to = gridArea["to"].point();
        stage.gridAreas.push_back(
            {Rect::between(from.x, from.y, to.x, to.y), gridArea["cell"].size(limits::cellSide),
             stage.waves.empty()
                 ? -1
                 : gridArea.integerOr("wave", -1, 0, static_cast<int>(stage.waves.size()) - 1)});
    }
    return stage;
}

} // namespace pr::store
