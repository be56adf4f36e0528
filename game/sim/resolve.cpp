#include "sim/resolve.h"

#include "model/project.h"
#include "sim/parts/parts.h"

#include <algorithm>
#include <map>

namespace pr::sim {
namespace {

class Resolver {
public:
    Resolver(const Project& project, const Atlas& atlas, const ModeSchema& schema)
        : m_project(project), m_atlas(atlas), m_schema(schema) {}

    Stage run(const std::string& name, const std::string& carried) {
        const Level& level = m_project.levels.at(name);
        m_stage = {.name = name,
                   .mode = level.mode,
                   .title = m_project.titleOfLevel(name),
                   .settings = completeSettings(m_project, level, m_schema)};
        m_stage.scene = m_schema.scene.with(m_stage.settings);
        for (const LayerSchema& layer : m_schema.layers) {
            if (const auto grids = level.layers.find(layer.name); grids != level.layers.end()) {
                const bool areWaves = layer.hasPlacedWaves() ||
                                      (!layer.wave.empty() &&
                                       std::ranges::any_of(grids->second, [](const Grid& grid) {
                                           return !grid.wave.empty();
                                       }));
                for (const Grid& grid : grids->second) {
                    if (layer.holdsTiles()) {
                        addTiles(level, grid, completeLook(grid, layer));
                        continue;
                    }
                    addGrid(level, grid, areWaves ? static_cast<int>(m_stage.waves.size()) : -1);
                    if (areWaves) {
                        addNamed(layer.wave, m_stage.waves.emplace_back(completeWave(grid, layer)),
                                 false);
                    }
                }
            }
        }
        addNamed(m_schema.settings, m_stage.settings, false);
        if (const Kind* kind = m_project.findKind(carried);
            kind && m_schema.isPart(kind->role) && kind->role == pickupRole) {
            addKind(carried, {});
        }
        return std::move(m_stage);
    }

    Stage onlyKind(const std::string& name) {
        addKind(name, {});
        return std::move(m_stage);
    }

private:
    int kindOfKey(const Level& level, char32_t key) {
        const auto [known, isNew] = m_kindOfKey.try_emplace(key);
        if (isNew) {
            const LegendEntry& entry = level.legend.at(key);
            known->second = addKind(entry.kind, entry.overrides);
        }
        return known->second;
    }

    void addTiles(const Level& level, const Grid& grid, const Object& look) {
        TileLayer layer{{}, grid.cell, grid.columnCount(), grid.rowCount(), {}, look};
        if (grid.at.empty() || layer.bounds().empty()) {
            return;
        }
        layer.codes.resize(std::size_t(layer.columns) * layer.rows);
        forEachKey(grid, [&](Cell cell, char32_t key) {
            layer.codes[(cell.y * layer.columns) + cell.x] =
                TileLayer::codeOf(kindOfKey(level, key), level.legend.at(key).flip);
        });
        for (const Point corner : grid.at) {
            m_stage.tileLayers.emplace_back(layer).corner = corner;
        }
    }

    void addGrid(const Level& level, const Grid& grid, int wave) {
        if (grid.at.empty()) {
            return;
        }
        std::vector<Piece> design;
        forEachKey(grid, [&](Cell cell, char32_t key) {
            design.push_back({kindOfKey(level, key), grid.cellRect({}, cell).centre(),
                              level.legend.at(key).flip});
        });
        for (const Point corner : grid.at) {
            for (const Piece& piece : design) {
                m_stage.pieces.push_back({piece.kind, piece.position + corner, piece.flip,
                                          static_cast<int>(m_stage.gridAreas.size())});
            }
            m_stage.gridAreas.push_back({grid.bounds(corner), grid.cell, wave});
        }
    }

    int addKind(const std::string& name, const Object& overrides) {
        if (const int known = m_stage.findKind(name); known >= 0 && overrides.empty()) {
            return known;
        }
        const Kind& kind = *m_project.findKind(name);
        const Role& role = *m_schema.findRole(kind.role);
        const Object properties = completeProperties(kind, overrides, role);
        const int index = static_cast<int>(m_stage.kinds.size());
        m_stage.kinds.push_back({overrides.empty() ? name : "", kind.role, properties});
        addNamed(role.properties, properties, true);
        return index;
    }

    void addNamed(const Properties& properties, const Object& values, bool withMasks) {
        forEachName(properties, values, [&](const Property& property, const std::string& name) {
            if (property.type == Property::Type::Sprite) {
                const ShapeId shape = addShape(name, withMasks);
                std::vector<ShapeId> stages;
                const Sprite sprite = m_atlas.findSprite(name).value();
                for (const std::string& stage : sprite.damage) {
                    stages.push_back(addShape(stage, withMasks));
                }
                m_stage.shapes[shape].damage = stages;
            } else if (property.namesKinds()) {
                addKind(name, {});
            }
        });
    }

    ShapeId addShape(const std::string& name, bool withMask) {
        if (m_stage.findShape(name) < 0) {
            m_stage.shapes.push_back(measure(m_atlas, name, withMask));
        }
        return m_stage.findShape(name);
    }

    const Project& m_project;
    const Atlas& m_atlas;
    const ModeSchema& m_schema;
    Stage m_stage;
    std::map<char32_t, int> m_kindOfKey;
};

} // namespace

Shape measure(const Atlas& atlas, const std::string& sprite, bool withMask) {
    const Sprite found = atlas.findSprite(sprite).value();
    const Frame& first = atlas.frames.at(found.frames.front());
    Shape shape{sprite, first.sourceSize, found.pivotIn(first.sourceSize)};

    Rect opaque;
    for (const std::string& name : found.frames) {
        const Frame& frame = atlas.frames.at(name);
        const Point shift = frame.offset + shape.pivot - found.pivotIn(frame.sourceSize);
        opaque = opaque.united(atlas.cutOut(frame).opaqueBounds().moved(shift));
    }
    shape.hitBox = found.hitBox.value_or(opaque.empty() ? Rect::at({}, shape.size) : opaque);
    for (const int index : found.cycle()) {
        shape.timeline.push_back(ticksFor(found.duration(index)));
    }
    if (withMask) {
        const Image picture = atlas.restore(first);
        shape.colour = picture.typicalColour();
        for (int y = shape.hitBox.y; y < shape.hitBox.bottom(); ++y) {
            for (int x = shape.hitBox.x; x < shape.hitBox.right(); ++x) {
                shape.mask.push_back(picture.rect().contains(Point{x, y}) &&
                                     picture.at(x, y).a != 0);
            }
        }
    }
    return shape;
}

Stage resolveKind(const Project& project, const Atlas& atlas, const std::string& kind,
                  const ModeSchema& schema) {
    return Resolver(project, atlas, schema).onlyKind(kind);
}

Stage resolve(const Project& project, const Atlas& atlas, const std::string& level,
              const ModeSchema& schema, const std::string& carried) {
    return Resolver(project, atlas, schema).run(level, carried);
}

} // namespace pr::sim
