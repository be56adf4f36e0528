#include "sim/terrain.h"

#include "sim/common_state.h"

#include <set>

namespace pr::sim {
namespace {

/// More on one screen cannot be drawn in time.
constexpr std::int64_t mostTilesOnScreen = 50'000;

} // namespace

void TileKind::bind(Binder& binder) {
    binder.sprite(shape, "sprite", nullptr,
                  "Its picture or animation. It stands on its cell's bottom left corner.");
    binder.flag(
        isSolid, "solid", false,
        "Its cell is a wall for the ship and for shots, on a layer with a parallax of 100%.");
    binder.flag(hasEdges, "edges", false,
                "The tile picks its edges and corners to fit its neighbours. Its sprite must then "
                "be an island of 3x3 tiles; or 5x3 tiles, with a pond of 2x2 at the top right for "
                "the inner corners.");
    binder.group("Place");
    binder.in("px").integer(offset.x, "x", 0, -limits::cellSide, limits::cellSide,
                            "Moves the tile's picture this many pixels to the right.");
    binder.in("px").integer(offset.y, "y", 0, -limits::cellSide, limits::cellSide,
                            "Moves the tile's picture this many pixels down.");
    binder.flag(isTurned, "turned", false,
                "Swaps the rows and columns of the tile's picture. Together with a flip, that "
                "makes a quarter turn.");
}

void TileLook::bind(Binder& binder) {
    binder.text(name, gridNameKey, "This layer's name in the editor's list of layers.");
    binder.in("%").integer(parallax, "parallax", 100, 0, 400,
                           "How fast this layer scrolls, in percent of the level's scroll speed. "
                           "Use less than 100 for what lies deep below, and more for clouds.");
    binder.in("%").integer(
        opacity, "opacity", 100, 0, 100,
        "How opaque this layer is, in percent. Below 100, what is behind it shows through.");
    binder.flag(repeats, "repeats", false,
                "This layer repeats along the course, so one painted screen of sea is enough.");
    binder.flag(isAbove, "above", false,
                "This layer is drawn in front of the ships, but behind the shots.");
}

Terrain::Terrain(const Stage& stage, int lap)
    : m_stage(&stage), m_kinds(readKinds<TileKind>(stage, tileRole)), m_isSolid(1) {
    const Scene& scene = stage.scene;
    for (const TileKind& kind : m_kinds) {
        m_isSolid.insert(m_isSolid.end(), 4, kind.isSolid ? 1 : 0);
    }
    for (const TileLayer& tiles : stage.tileLayers) {
        Layer layer{&tiles, read<TileLook>(stage, tiles.look), lap, Rect::at({}, tiles.cell)};
        const bool isGround = layer.look.parallax == 100;
        if (layer.look.repeats || (lap > 0 && !isGround)) {
            layer.period = scene.endOf(tiles.bounds()) - scene.startOf(tiles.bounds());
        }
        std::vector<bool> isUsed(m_kinds.size());
        Rect painted;
        for (int index = 0; const TileLayer::Code code : tiles.codes) {
            if (code != 0) {
                isUsed[TileLayer::kindOf(code)] = true;
                painted = painted.united({index % tiles.columns * tiles.cell.w,
                                          index / tiles.columns * tiles.cell.h, tiles.cell.w,
                                          tiles.cell.h});
            }
            ++index;
        }
        bool hasWall = false;
        for (std::size_t kind = 0; kind < m_kinds.size(); ++kind) {
            layer.reach = isUsed[kind] ? layer.reach.united(canvasOf(m_kinds[kind], tiles.cell))
                                       : layer.reach;
            hasWall = hasWall || (isUsed[kind] && m_kinds[kind].isSolid);
        }
        if (painted.empty()) {
            continue;
        }
        m_layers.push_back(layer);
        if (hasWall && isGround) {
            layer.perColumn = (std::uint64_t{1} << 32) / tiles.cell.w + 1;
            layer.perRow = (std::uint64_t{1} << 32) / tiles.cell.h + 1;
            m_walls.push_back(layer);
        }
        if (isGround && !layer.look.repeats) {
            m_length = std::max(m_length, scene.endOf(painted.moved(tiles.corner)));
        }
    }
}

bool Terrain::isUnending() const {
    return m_layers.empty() ||
           std::ranges::any_of(m_layers, [](const Layer& layer) { return layer.period > 0; });
}

Rect Terrain::canvasOf(const TileKind& kind, Size cell) const {
    const Size own = m_stage->shapes[kind.shape].size;
    const Size size = kind.hasEdges ? cell : kind.isTurned ? own.transposed() : own;
    return Rect::at(kind.offset + Point{0, cell.h - size.h}, size);
}

void Terrain::forEachCopy(const Layer& layer, Rect area, const auto& visit) const {
    const Scene& scene = m_stage->scene;
    const TileLayer& tiles = *layer.tiles;
    const Rect bounds = tiles.bounds();
    const int first = layer.period == 0
                          ? 0
                          : floorDiv(scene.startOf(area) - scene.endOf(bounds), layer.period) + 1;
    const int last = layer.period == 0
                         ? 0
                         : floorDiv(scene.endOf(area) - 1 - scene.startOf(bounds), layer.period);
    for (int count = 0; count <= last - first; ++count) {
        // From the top left, as the cells of one copy go.
        const int copy = scene.course.x + scene.course.y < 0 ? last - count : first + count;
        const Point corner = tiles.corner + scene.step(copy * layer.period);
        const Rect part = area.moved(Point{} - corner).intersected(Rect::at({}, bounds.size()));
        if (!part.empty()) {
            visit(corner, RectIn<GridCells>::between(part.x / tiles.cell.w, part.y / tiles.cell.h,
                                                     ((part.right() - 1) / tiles.cell.w) + 1,
                                                     ((part.bottom() - 1) / tiles.cell.h) + 1));
        }
    }
}

bool Terrain::isWall(Point at) const {
    for (const Layer& layer : m_walls) {
        const TileLayer& tiles = *layer.tiles;
        Point within = at - tiles.corner;
        if (layer.period > 0) {
            int& along = m_stage->scene.course.x != 0 ? within.x : within.y;
            along -= floorDiv(along, layer.period) * layer.period;
        }
        // What lies before the grid's corner comes out far beyond its end.
        const std::uint64_t column = static_cast<std::uint32_t>(within.x) * layer.perColumn >> 32;
        const std::uint64_t row = static_cast<std::uint32_t>(within.y) * layer.perRow >> 32;
        if (std::cmp_less(column, tiles.columns) && std::cmp_less(row, tiles.rows) &&
            m_isSolid[tiles.at(static_cast<int>(column), static_cast<int>(row))] != 0) {
            return true;
        }
    }
    return false;
}

bool Terrain::touchesWall(Rect area) const {
    bool touches = false;
    for (const Layer& layer : m_walls) {
        forEachCopy(layer, area, [&](Point /*corner*/, RectIn<GridCells> cells) {
            for (int y = cells.y; y < cells.bottom() && !touches; ++y) {
                for (int x = cells.x; x < cells.right() && !touches; ++x) {
                    touches = m_isSolid[layer.tiles->at(x, y)] != 0;
                }
            }
        });
    }
    return touches;
}

/// Each quarter of the cell comes from the tile of the sprite that suits its three neighbours.
void Terrain::drawEdged(const Layer& layer, Cell cell, Rect place, DrawItem item,
                        DrawList& list) const {
    const TileLayer& tiles = *layer.tiles;
    const Shape& shape = m_stage->shapes[item.shape];
    const Point course = m_stage->scene.course;
    // Beyond the grid the terrain goes on, so that it has no coast along the screen's edge.
    const auto within = [&](int index, int count, bool isAlong) {
        return isAlong && layer.look.repeats ? (index + count) % count
                                             : std::clamp(index, 0, count - 1);
    };
    const auto isSame = [&](int x, int y) {
        const int kind =
            TileLayer::kindOf(tiles.at(within(cell.x + x, tiles.columns, course.x != 0),
                                       within(cell.y + y, tiles.rows, course.y != 0)));
        return kind >= 0 && m_kinds[kind].shape == item.shape;
    };
    static constexpr std::array<Point, 4> sides{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    std::array<Point, 4> sources;
    std::ranges::transform(sides, sources.begin(), [&](Point side) {
        const Point source{isSame(side.x, 0) ? 1 : 1 + side.x, isSame(0, side.y) ? 1 : 1 + side.y};
        const bool isInner =
            source == Point{1, 1} && !isSame(side.x, side.y) && shape.size.w >= 5 * place.w;
        return isInner ? Point{side.x < 0 ? 4 : 3, side.y < 0 ? 1 : 0} : source;
    });
    const bool isWhole = std::ranges::count(sources, sources[0]) == 4;
    const Point middle = place.centre();
    for (std::size_t index = 0; index < (isWhole ? 1 : sides.size()); ++index) {
        const Point side = sides[index];
        item.offset = place.corner() + shape.pivot -
                      Point{sources[index].x * place.w, sources[index].y * place.h};
        item.area = isWhole ? place
                            : Rect::between(side.x < 0 ? place.x : middle.x,
                                            side.y < 0 ? place.y : middle.y,
                                            side.x < 0 ? middle.x : place.right(),
                                            side.y < 0 ? middle.y : place.bottom());
        list.add(item);
    }
}

void Terrain::draw(const Pass& pass, const View& view, SpritePainter& painter) const {
    const Scene& scene = m_stage->scene;
    const Rect seen = view.window.empty() ? painter.area() : view.window;
    const std::size_t most = painter.list().items().size() +
                             (view.wholeCourse ? limits::tilesInLevel : 4 * mostTilesOnScreen);
    for (const Layer& layer : m_layers) {
        if (layer.look.isAbove != pass.isAbove) {
            continue;
        }
        const TileLayer& tiles = *layer.tiles;
        const std::int64_t passed = pass.scroll * layer.look.parallax / 100;
        const auto along = [&](std::int64_t distance) {
            const Point way = scene.step(-static_cast<int>(distance));
            return FinePoint{way.x, way.y};
        };
        // All tiles of a layer share this anchor, so that no zoom opens a seam between them.
        const FinePoint now = along(layer.period > 0 ? passed % fine(layer.period) : passed);
        const FinePoint before =
            now - along(passed - ((pass.scroll - pass.speed) * layer.look.parallax / 100));
        const Rect wanted =
            (layer.period > 0 ? seen.intersected(painter.area()) : seen)
                .moved(Point{} - pixelOf(now))
                .united(seen.intersected(painter.area()).moved(Point{} - pixelOf(before)));
        const Rect corners =
            Rect::between(wanted.x - layer.reach.right() + tiles.cell.w,
                          wanted.y - layer.reach.bottom() + tiles.cell.h,
                          wanted.right() - layer.reach.x, wanted.bottom() - layer.reach.y);
        const Colour tint = pass.light.withAlpha(((layer.look.opacity * 255) + 50) / 100);
        forEachCopy(layer, corners, [&](Point corner, RectIn<GridCells> cells) {
            for (int y = cells.y; y < cells.bottom() && painter.list().items().size() < most; ++y) {
                for (int x = cells.x; x < cells.right(); ++x) {
                    const TileLayer::Code code = tiles.at(x, y);
                    if (code == 0) {
                        continue;
                    }
                    const TileKind& kind = m_kinds[TileLayer::kindOf(code)];
                    const Rect place =
                        canvasOf(kind, tiles.cell)
                            .moved(corner + Point{x * tiles.cell.w, y * tiles.cell.h});
                    DrawItem item = painter.itemOf(kind.shape, now, before);
                    item.tint = tint;
                    if (kind.hasEdges) {
                        drawEdged(layer, {x, y}, place, item, painter.list());
                        continue;
                    }
                    const Point pivot = m_stage->shapes[kind.shape].pivot;
                    item.offset =
                        place.corner() + (kind.isTurned ? Point{pivot.y, pivot.x} : pivot);
                    item.flip = TileLayer::flipOf(code);
                    item.transposed = kind.isTurned;
                    painter.list().add(item);
                }
            }
        });
    }
}

std::vector<std::string> Terrain::faults() const {
    std::set<std::string> faults;
    std::int64_t onScreen = 0;
    for (const Layer& layer : m_layers) {
        const TileLayer& tiles = *layer.tiles;
        onScreen += m_stage->scene.size.area() / tiles.cell.area();
        for (const TileLayer::Code code : std::set(tiles.codes.begin(), tiles.codes.end())) {
            const int index = TileLayer::kindOf(code);
            if (index < 0) {
                continue;
            }
            const Size size = m_stage->shapes[m_kinds[index].shape].size;
            const std::string name = inQuotes(m_stage->labelOf(index));
            if (m_kinds[index].hasEdges &&
                (size.h != 3 * tiles.cell.h ||
                 (size.w != 3 * tiles.cell.w && size.w != 5 * tiles.cell.w))) {
                faults.insert(name +
                              " shapes its edges, so its sprite must be 3x3 or 5x3 cells of " +
                              toText(tiles.cell) + ", not " + toText(size) + " pixels");
            }
            if (m_kinds[index].isSolid && layer.look.parallax != 100) {
                faults.insert(name +
                              " is solid, but stops nothing on a layer whose parallax is not 100%");
            }
        }
    }
    if (onScreen > mostTilesOnScreen) {
        faults.insert("one screen of its layers has more than " +
                      theLimitOf(mostTilesOnScreen, "tiles") + ", so some may not be drawn");
    }
    return {faults.begin(), faults.end()};
}

} // namespace pr::sim
