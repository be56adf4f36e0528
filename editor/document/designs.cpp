#include "document/designs.h"

#include "document/legend_sprites.h"
#include "model/problem.h"
#include "modes/registry.h"
#include "sim/resolve.h"

namespace pr::editor {
namespace {

/// "shoulder" for "moss_shoulder".
std::string_view lastWord(std::string_view name) {
    return name.substr(name.find_last_of("_- ") + 1);
}

/// `standIns` counts those given out, so that different kinds stay different where they can.
std::string mostAlike(const std::string& wanted, const Names& kinds,
                      ByName<std::string>& standIns) {
    if (std::ranges::count(kinds, wanted) > 0 || kinds.empty()) {
        return wanted;
    }
    const auto sameSort = std::ranges::find(kinds, lastWord(wanted), lastWord);
    if (sameSort != kinds.end()) {
        return *sameSort;
    }
    Names plain = kinds;
    const auto isShaped = [](const std::string& name) {
        return isShapeOfBlock("_" + std::string(lastWord(name)));
    };
    if (std::ranges::any_of(kinds, isShaped)) {
        std::erase_if(plain, isShaped);
        return plain.empty() ? kinds.front() : plain.front();
    }
    return standIns.try_emplace(wanted, kinds[standIns.size() % kinds.size()]).first->second;
}

int distance(Colour a, Colour b) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(a.r - b.r) + squared(a.g - b.g) + squared(a.b - b.b);
}

/// A picture without transparency has the colour of its corner as its background.
Image withoutBackground(Image picture) {
    constexpr int tolerance = 40 * 40;
    const Colour corner = picture.at(0, 0);
    const auto isOpaque = [](Colour colour) { return colour.a == 255; };
    const auto isBackground = [&](Colour colour) { return distance(colour, corner) < tolerance; };
    if (std::ranges::all_of(picture.pixels(), isOpaque) &&
        !std::ranges::all_of(picture.pixels(), isBackground)) {
        std::ranges::replace_if(picture.pixels(), isBackground, Colour{});
    }
    return picture;
}

/// The mean colour of a part of the picture, if that is mostly covered.
std::optional<Colour> colourOf(const Image& picture, Rect part) {
    const Image pixels = picture.cropped(part);
    const auto covered =
        std::ranges::count_if(pixels.pixels(), [](Colour colour) { return colour.a >= 128; });
    return 2 * covered >= part.size().area() ? std::optional(pixels.typicalColour()) : std::nullopt;
}

/// One cell for each pixel of a small picture, and about the grid's present room for a large one.
tools::CellSize cellsFor(Size picture, const Grid& grid, Size scene) {
    const int copies = std::max<int>(1, static_cast<int>(grid.at.size()));
    const int mostColumns = std::max(1, scene.w * 3 / 4 / copies / grid.cell.w);
    const int mostRows = std::max({1, grid.rowCount(), (copies > 1 ? 56 : 200) / grid.cell.h});
    const double scale = std::min({1.0, 1.0 * mostColumns / picture.w, 1.0 * mostRows / picture.h});
    return {std::max(1, static_cast<int>((picture.w * scale) + 1e-6)),
            std::max(1, static_cast<int>((picture.h * scale) + 1e-6))};
}

/// The names of the project's kinds that a layer of this level takes.
Names kindsFor(const Project& project, const Level& level, const std::string& layer) {
    Names names;
    const ModeSchema* schema = findSchema(sim::schemas(), level.mode);
    for (const LayerSchema& each : schema ? schema->layers : std::vector<LayerSchema>{}) {
        for (const Kind& kind : project.kinds) {
            if (each.name == layer && std::ranges::count(each.roles, kind.role) > 0) {
                names.push_back(kind.name);
            }
        }
    }
    return names;
}

} // namespace

Level designOf(const Level& level, const std::string& layer) {
    Level design{
        .mode = level.mode, .title = level.title, .layers = {{layer, level.layers.at(layer)}}};
    for (const Grid& grid : level.layers.at(layer)) {
        forEachKey(grid, [&](Cell, char32_t key) {
            if (const auto entry = level.legend.find(key); entry != level.legend.end()) {
                design.legend.insert(*entry);
            }
        });
    }
    return design;
}

void applyDesign(Level& level, const Level& design, const Project& project) {
    for (const auto& [layer, grids] : design.layers) {
        const Names kinds = kindsFor(project, level, layer);
        ByName<std::string> standIns;
        std::vector<Grid> placed = grids;
        for (Grid& grid : placed) {
            forEachKey(grid, [&](Cell cell, char32_t key) {
                const auto found = design.legend.find(key);
                LegendEntry entry = found == design.legend.end() ? LegendEntry{} : found->second;
                entry.kind = mostAlike(entry.kind, kinds, standIns);
                grid.rows[cell.y][cell.x] = keyFor(level, entry);
            });
        }
        level.layers[layer] = std::move(placed);
    }
}

void tracePicture(Level& level, const GridRef& ref, const Image& picture, const std::string& file,
                  const Project& project, const Atlas& atlas) {
    Grid& grid = level.layers.at(ref.layer).at(ref.index);
    std::vector<std::pair<std::string, Colour>> palette;
    for (const std::string& kind : kindsFor(project, level, ref.layer)) {
        const std::string sprite = spriteOf(project, {kind});
        const auto shape = atlas.findSprite(sprite)
                               ? std::optional(sim::measure(atlas, sprite, true))
                               : std::nullopt;
        // A corner piece would leave holes, and a boss would cover its neighbours.
        const bool isCorner =
            shape && shape->timeline.size() == 1 && isLopsided(project, atlas, {kind});
        if (shape && ((!isCorner && shape->hitBox.w <= 2 * grid.cell.w) || palette.empty())) {
            palette.emplace_back(kind, shape->colour);
        }
    }
    const Image shown = withoutBackground(picture);
    const Rect body = shown.opaqueBounds();
    if (palette.empty() || body.empty()) {
        throw Error(file, "",
                    body.empty() ? "the picture has no visible pixel"
                                 : "the project has no kind for the layer " + ref.layer);
    }

    const Size scene = sceneOf(project, level, sim::schemas()).size;
    const tools::CellSize cells = cellsFor(body.size(), grid, scene);
    const Rect before = grid.bounds({});
    grid.rows.assign(cells.h, std::u32string(cells.w, emptyKey));
    for (int y = 0; y < cells.h; ++y) {
        for (int x = 0; x < cells.w; ++x) {
            const Rect part = Rect::between(x * body.w / cells.w, y * body.h / cells.h,
                                            (x + 1) * body.w / cells.w, (y + 1) * body.h / cells.h);
            if (const auto colour = colourOf(shown, part.moved(body.corner()))) {
                const auto nearest = std::ranges::min_element(palette, {}, [&](const auto& entry) {
                    return distance(entry.second, *colour);
                });
                grid.rows[y][x] = keyFor(level, {nearest->first});
            }
        }
    }
    // It stays centred, and what stands in the lower half of the scene keeps its footing.
    const Rect after = grid.bounds({});
    for (Point& corner : grid.at) {
        corner += Point{(before.w - after.w) / 2, corner.y > scene.h / 2 ? before.h - after.h : 0};
    }
}

} // namespace pr::editor
