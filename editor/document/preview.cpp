#include "document/preview.h"

#include "document/usable_kinds.h"
#include "document/wave_edits.h"
#include "model/limits.h"
#include "picture/raster.h"
#include "sim/resolve.h"

#include <set>

namespace pr::editor {
namespace {

constexpr int previewLight = 150;

void drawPlaceholder(const picture::Anchor& scene, Rect cell, picture::Picture& picture) {
    const Rect box = cell.grown(cell.w > 8 && cell.h > 8 ? -3 : 0);
    const Point centre = box.centre();
    picture.fill(scene, box, Colour::rgb(0x301030));
    picture.fill(scene, Rect::between(box.x, box.y, centre.x, centre.y), Colour::rgb(0xff30d0));
    picture.fill(scene, Rect::between(centre.x, centre.y, box.right(), box.bottom()),
                 Colour::rgb(0xff30d0));
}

/// A project that holds only what this level needs, and has no errors.
class Repair {
public:
    Repair(const Project& project, const Level& level, const ModeSchema& schema,
           const Assets& assets) {
        Level& repaired = result.levels[name] = level;
        const Value* shared = findKey(project.settings, schema.name);
        UsableKinds usable(project, schema, assets);
        result.settings = {{schema.name, usable.usable(shared ? shared->as<Object>() : Object{},
                                                       schema.settings)}};
        repaired.settings = usable.usable(level.settings, schema.settings);
        repaired.legend.clear();
        for (const auto& [key, entry] : level.legend) {
            const Kind* kind = project.findKind(entry.kind);
            // With its overrides it is a kind of its own.
            const std::string ownName =
                entry.kind + (entry.overrides.empty() ? "" : " (as " + toUtf8({&key, 1}) + ")");
            if (kind &&
                usable.add({ownName, kind->role, overlaid(kind->properties, entry.overrides)})) {
                repaired.legend[key] = {ownName, entry.flip};
            }
        }
        for (const LayerSchema& layer : schema.layers) {
            int before = 0;
            for (Grid& grid : repaired.layers[layer.name]) {
                if (waveNumber(grid, waveAfterKey) > before++) {
                    setKey(grid.wave, waveAfterKey, 0);
                }
                grid.wave = usable.usable(grid.wave, layer.wave);
                grid.look = usable.usable(grid.look, layer.look);
            }
        }
        result.kinds = std::move(usable.kinds);
        for (const LayerSchema& layer : schema.layers) {
            m_pieces = 0;
            if (layer.holdsTiles()) {
                dropUnusableTiles(repaired.layers[layer.name]);
            }
            for (Grid& grid : repaired.layers[layer.name]) {
                clearUnusable(grid, repaired, layer);
            }
        }
    }

    static constexpr const char* name = "preview";
    Project result;
    std::vector<Rect> placeholders;

private:
    static void dropUnusableTiles(std::vector<Grid>& grids) {
        std::int64_t cells = 0;
        for (Grid& grid : grids) {
            cells += std::ssize(grid.at) * grid.columnCount() * grid.rowCount();
            if (cells > limits::tilesInLevel ||
                std::min(grid.cell.w, grid.cell.h) < limits::leastTileSide) {
                grid.rows.clear();
            }
        }
    }

    void clearUnusable(Grid& grid, const Level& level, const LayerSchema& layer) {
        std::set<char32_t> usable;
        for (const auto& [key, entry] : level.legend) {
            if (std::ranges::count(layer.roles, result.findKind(entry.kind)->role) > 0) {
                usable.insert(key);
            }
        }
        forEachKey(grid, [&](Cell cell, char32_t key) {
            m_pieces += std::ssize(grid.at);
            const bool isShown =
                (layer.holdsTiles() || m_pieces <= limits::piecesInLevel) &&
                std::max(cell.x * grid.cell.w, cell.y * grid.cell.h) <= limits::coordinate;
            if (!isShown || !usable.contains(key)) {
                grid.rows[cell.y][cell.x] = emptyKey;
            }
            if (isShown && !usable.contains(key)) {
                for (const Point corner : grid.at) {
                    placeholders.push_back(grid.cellRect(corner, cell));
                }
            }
        });
    }

    std::int64_t m_pieces = 0;
};

} // namespace

Preview::Preview(const Project& project, const Level& level, std::shared_ptr<const Assets> assets)
    : m_assets(std::move(assets)) {
    const sim::Mode* mode = sim::findMode(level.mode);
    if (!mode || m_assets->atlas.frames.empty()) {
        return;
    }
    Repair repair(project, level, mode->schema, *m_assets);
    m_placeholders = std::move(repair.placeholders);
    m_stage = std::make_shared<sim::Stage>(
        sim::resolve(repair.result, m_assets->atlas, Repair::name, mode->schema));
    m_game = mode->start(m_stage, {});
    m_art.emplace(*m_stage, m_assets->atlas);
}

void Preview::draw(const picture::Anchor& scene, sim::Ticks age, bool light,
                   picture::Picture& picture) const {
    if (m_game) {
        sim::DrawList list;
        const picture::DeviceRect clip = picture.clip();
        const Point first = scene.toScene(clip.corner());
        const Point last = scene.toScene({clip.right(), clip.bottom()});
        m_game->draw(list, {.light = light ? previewLight : 0,
                            .afterEnd = age,
                            .wholeCourse = true,
                            .window = Rect::between(first.x, first.y, last.x + 1, last.y + 1)});
        m_art->draw(list, scene, sim::wholeTick, picture);
    }
    for (const Rect cell : m_placeholders) {
        drawPlaceholder(scene, cell, picture);
    }
}

Image Preview::snapshot() const {
    const Size size = m_stage ? m_stage->scene.size : usualSceneSize;
    picture::Picture picture;
    picture.reset({0, 0, size.w, size.h});
    draw({}, 0, true, picture);
    Image image(size, Colour::rgb(0));
    picture::rasterise(picture, image);
    return image;
}

} // namespace pr::editor
