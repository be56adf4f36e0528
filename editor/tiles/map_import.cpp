#include "tiles/map_import.h"

#include "document/grid_edits.h"
#include "document/project_edits.h"
#include "export/project_folder.h"
#include "modes/registry.h"
#include "tiles/tile_names.h"

#include <cmath>

namespace pr::tiles {
namespace {

constexpr const char* skyKey = "sky_colour";

const ModeSchema& firstModeWithTiles() {
    const auto found = std::ranges::find_if(sim::schemas(), layerOf);
    if (found == sim::schemas().end()) {
        throw Error("raiders-editor", "", "no mode has tiles");
    }
    return **found;
}

std::set<char32_t> paintedKeys(const std::vector<Grid>& grids) {
    std::set<char32_t> keys;
    for (const Grid& grid : grids) {
        forEachKey(grid, [&](Cell, char32_t key) { keys.insert(key); });
    }
    return keys;
}

/// Where a map of this size starts on the first screen, and is centred across the course.
Point startingCorner(Size map, const Scene& scene) {
    const auto along = [](int step, int spare) {
        return step < 0 ? spare : step > 0 ? 0 : floorDiv(spare, 2);
    };
    return {along(scene.course.x, scene.size.w - map.w),
            along(scene.course.y, scene.size.h - map.h)};
}

class MapImport {
public:
    MapImport(Draft& draft, const Map& map, Level& level, const ModeSchema& mode,
              Problems& warnings)
        : m_draft(draft), m_map(map), m_level(level), m_mode(mode), m_layer(*mode.tileLayer()),
          m_warnings(warnings), m_size{map.area.w * map.cell.w, map.area.h * map.cell.h} {}

    Point run() {
        if (std::max(m_size.w, m_size.h) > limits::coordinate) {
            throw Error(m_map.file, "",
                        "it is " + toText(m_size) + ", which is more than " +
                            theLimitOf(limits::coordinate, "pixels a side"));
        }
        if (std::ranges::all_of(m_level.layers, [](const auto& layer) {
                return paintedKeys(layer.second).empty();
            })) {
            suitScene();
        }
        if (m_map.background && m_map.background->a != 0) {
            set(skyKey, QString::asprintf("#%06x", m_map.background->hex()).toStdString());
        }
        m_scene = sceneOf(m_draft.project, m_level, sim::schemas());
        warnOfWidth();
        m_origin = startingCorner(m_size, m_scene) -
                   Point{m_map.area.x * m_map.cell.w, m_map.area.y * m_map.cell.h};

        for (const auto& [first, sheet] : m_map.sheets) {
            m_sheetNames[first] = m_draft.addSheet(sheet, m_layer.roles.front());
        }
        clearTiles();
        // They join the level at the end, since each new key is looked for in all of its grids.
        std::vector<Grid> grids;
        std::ranges::transform(m_map.layers, std::back_inserter(grids),
                               std::bind_front(&MapImport::gridOf, this));
        m_level.layers[m_layer.name] = std::move(grids);
        return m_origin;
    }

private:
    void warn(const std::string& place, const std::string& cause) {
        m_warnings.push_back({m_map.file, place, cause, Severity::Warning});
    }

    void set(const char* key, const Value& value) {
        if (std::ranges::count(m_mode.settings, key, &Property::key) > 0) {
            editor::setInLevel(m_level, m_draft.project, m_mode, key, value);
        }
    }

    void suitScene() {
        const auto allowed = [](int side) {
            return std::clamp(side, limits::leastSceneSide, limits::sceneSide);
        };
        const bool isWide = m_size.w > m_size.h;
        const int across = allowed(isWide ? m_size.h : m_size.w);
        const int along = allowed(isWide ? std::min(m_size.w, across * 16 / 9)
                                         : std::min(m_size.h, across * 4 / 3));
        set(courseKey, isWide ? "right" : "up");
        set(sceneWidthKey, isWide ? along : across);
        set(sceneHeightKey, isWide ? across : along);
    }

    void warnOfWidth() {
        const bool isSideways = m_scene.course.x != 0;
        const int map = isSideways ? m_size.h : m_size.w;
        const int scene = isSideways ? m_scene.size.h : m_scene.size.w;
        if (map > scene) {
            warn("",
                 "it is " + std::to_string(map) + " pixels " + (isSideways ? "high" : "wide") +
                     ", and the level's scene shows the middle " + std::to_string(scene) +
                     (scene < limits::sceneSide ? "; an empty level would get a scene to suit it"
                                                : ""));
        }
    }

    void clearTiles() {
        for (const char32_t key : paintedKeys(std::exchange(m_level.layers[m_layer.name], {}))) {
            if (const auto entry = m_level.legend.find(key); entry != m_level.legend.end()) {
                const Kind* kind = m_draft.project.findKind(entry->second.kind);
                if (kind && kind->role == m_layer.roles.front()) {
                    m_level.legend.erase(entry);
                }
            }
        }
    }

    char32_t keyOf(Gid gid) {
        if (const auto known = m_keys.find(gid.bits); known != m_keys.end()) {
            return known->second;
        }
        const auto [first, number] = m_map.locate(gid);
        LegendEntry entry{
            SheetPlace{m_sheetNames.at(first), m_map.sheets.at(first).cellOf(number)}.kindName(),
            {gid.isFlippedAcross(), gid.isFlippedDown()}};
        // We flip first and turn then, and Tiled the other way round.
        if (gid.isTransposed()) {
            std::swap(entry.flip.x, entry.flip.y);
            entry.overrides = {{turnedKey, true}};
        }
        const char32_t key = m_keys[gid.bits] = editor::keyFor(m_level, entry);
        if (m_level.legend.size() > limits::kinds) {
            throw Error(m_map.file, "",
                        "the level would have more than " +
                            theLimitOf(limits::kinds, "different tiles") +
                            ", where each way of flipping one counts");
        }
        return key;
    }

    Object lookOf(const MapLayer& layer, const std::string& place) {
        Object look;
        const auto add = [&](const char* key, const Value& value) {
            editor::setOrOmit(look, key, value, property(key).fallback);
        };
        QString name = io::qt(io::toName(layer.name));
        name.truncate(property(gridNameKey).max);
        while (name.toUtf8().size() > property(gridNameKey).max || !name.isValidUtf16()) {
            name.chop(1);
        }
        add(gridNameKey, name.toStdString());
        const auto wanted =
            std::lround(100 * (m_scene.course.x != 0 ? layer.parallaxX : layer.parallaxY));
        const int parallax = static_cast<int>(
            std::clamp<long>(wanted, property("parallax").min, property("parallax").max));
        if (parallax != wanted) {
            warn(place, "a parallax of " + std::to_string(wanted) +
                            "% is not supported, so it has " + std::to_string(parallax) + "%");
        }
        add("parallax", parallax);
        add("opacity", layer.isVisible ? static_cast<int>(std::lround(100 * layer.opacity)) : 0);
        add("repeats", layer.repeats);
        add("above", layer.isAbove);
        if (!layer.isVisible) {
            warn(place,
                 "it is hidden, so it has an opacity of 0; any solid tiles in it stay solid");
        }
        return look;
    }

    const Property& property(const char* key) const {
        return *std::ranges::find(m_layer.look, key, &Property::key);
    }

    Grid gridOf(const MapLayer& layer) {
        const std::string place = "layer " + inQuotes(layer.name);
        // One that repeats needs its empty cells too, to keep its period.
        const tools::CellRect area =
            layer.bounds().united(layer.repeats ? m_map.area : tools::CellRect());
        if (std::max(area.w, area.h) > limits::gridSide) {
            throw Error(m_map.file, place,
                        "its tiles span more than " + theLimitOf(limits::gridSide, "cells"));
        }
        if ((m_cells += area.size().area()) > limits::tilesInLevel) {
            throw Error(m_map.file, place,
                        "with it the layers span more than " +
                            theLimitOf(limits::tilesInLevel, "cells"));
        }
        const Point offset{static_cast<int>(std::lround(layer.offsetX)),
                           static_cast<int>(std::lround(layer.offsetY))};
        if (offset.x != layer.offsetX || offset.y != layer.offsetY) {
            warn(place, "its offset is rounded to whole pixels");
        }
        Grid grid{.cell = m_map.cell,
                  .at = {m_origin + offset + Point{area.x * m_map.cell.w, area.y * m_map.cell.h}},
                  .rows = std::vector(area.h, std::u32string(area.w, emptyKey)),
                  .look = lookOf(layer, place)};
        if (!Rect().grown(limits::coordinate).contains(grid.bounds(grid.at.front()))) {
            throw Error(m_map.file, place,
                        "it would reach farther from the first screen than " +
                            theLimitOf(limits::coordinate, "pixels"));
        }
        for (const auto& [cell, gid] : layer.cells) {
            grid.rows[cell.y - area.y][cell.x - area.x] = keyOf(gid);
        }
        return grid;
    }

    Draft& m_draft;
    const Map& m_map;
    Level& m_level;
    const ModeSchema& m_mode;
    const LayerSchema& m_layer;
    Problems& m_warnings;
    Size m_size;
    Scene m_scene;
    Point m_origin;
    std::map<int, std::string> m_sheetNames;
    std::map<std::uint32_t, char32_t> m_keys;
    std::int64_t m_cells = 0;
};

} // namespace

std::string levelNameFor(const Map& map) {
    return editor::fileNameFor(io::withoutExtension(io::fileNameOf(map.file)));
}

ImportedMap importMap(Draft& draft, const Map& map, const std::string& level,
                      const std::string& campaign, Problems& warnings) {
    const bool isNew = !draft.project.levels.contains(level);
    if (isNew) {
        editor::addLevel(draft.project, level, {.mode = firstModeWithTiles().name}, campaign, "");
    }
    Level& target = draft.project.levels.at(level);
    const ModeSchema* mode = findSchema(sim::schemas(), target.mode);
    if (!layerOf(mode)) {
        throw Error(levelFile(level), "mode",
                    "a level of " + target.mode + " has no tiles; one of " +
                        firstModeWithTiles().name + " has");
    }
    const bool replaces = !paintedKeys(target.layers[layerOf(mode)->name]).empty();
    const std::size_t kinds = draft.project.kinds.size();
    const Point origin = MapImport(draft, map, target, *mode, warnings).run();
    return {origin, "Imported " + counted(std::ssize(map.layers), "layer") + " and " +
                        counted(std::int64_t(draft.project.kinds.size() - kinds), "new tile") +
                        (isNew ? " into the new level " : " into the level ") + level +
                        (replaces ? ", in place of its tile layers." : ".")};
}

ImportedMap importMapIntoFolder(const QString& folder, const Map& map, const std::string& level,
                                Problems& warnings) {
    editor::StoredProject stored(folder);
    const std::string name = level.empty() ? levelNameFor(map) : io::toName(level);
    const bool exists = stored.project().levels.contains(name);
    if (exists && level.empty()) {
        throw Error(folder.toStdString(), "",
                    "there is a level " + inQuotes(name) + " already; --level " + name +
                        " replaces its tile layers, and another name makes a new level");
    }
    if (!exists && stored.hasFile(levelFile(name))) {
        throw Error(folder.toStdString() + '/' + levelFile(name), "",
                    "this file is there already, but cannot be read or differs in letter case");
    }
    if (!exists && editor::fileNameFor(name) != name) {
        throw Error(folder.toStdString(), "",
                    "there is no level " + inQuotes(name) +
                        ", and a new one needs a name such as " +
                        inQuotes(editor::fileNameFor(name)));
    }
    // Faults in other sprites are for --check to list.
    Problems elsewhere;
    const Assets assets = editor::loadAssets(folder, elsewhere);
    editor::Art art(folder);
    Draft draft(stored.project(), assets.atlas, art.described());
    const Names campaigns = draft.project.campaignNames();
    ImportedMap imported =
        importMap(draft, map, name, campaigns.empty() ? "" : campaigns.front(), warnings);
    editor::ArtPatch patch = draft.artPatch();
    art.prepare(patch);
    art.swapWith(patch);
    if (!stored.save(draft.project, art.unsavedFiles())) {
        throw Error(folder.toStdString(), "",
                    "another program has changed it meanwhile; try again");
    }
    return imported;
}

} // namespace pr::tiles
