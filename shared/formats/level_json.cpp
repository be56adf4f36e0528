#include "formats/level_json.h"

#include "codecs/unicode.h"
#include "model/file_set.h"
#include "model/limits.h"
#include "model/versions.h"

namespace pr::io {
namespace {

/// Indexed by x + 2 * y.
const Names& flipNames() {
    static const Names names{"none", "x", "y", "xy"};
    return names;
}

LegendEntry readLegendEntry(const Node& node) {
    if (!node.value().is<Object>()) {
        return {.kind = node.text()};
    }
    LegendEntry entry{.kind = node["kind"].text()};
    for (const Node& member : node.members()) {
        if (member.key() == "flip") {
            entry.flip = readFlip(member);
        } else if (member.key() != "kind") {
            entry.overrides.emplace_back(member.key(), member.value());
        }
    }
    return entry;
}

Value writeLegendEntry(const LegendEntry& entry) {
    if (entry.flip == Flip{} && entry.overrides.empty()) {
        return entry.kind;
    }
    Object object{{"kind", entry.kind}};
    if (entry.flip != Flip{}) {
        object.emplace_back("flip", flipName(entry.flip));
    }
    return overlaid(std::move(object), entry.overrides);
}

Grid readGrid(const Node& node, Problems& warnings) {
    Grid grid{.cell = node["cell"].size(limits::cellSide)};
    const std::vector<Node> corners = node["at"].items();
    if (!corners.empty() && corners.front().value().is<double>()) {
        node["at"].fail("expected a list of positions, such as [[100, 40]]");
    }
    for (const Node& corner : corners) {
        grid.at.push_back(corner.point());
    }
    for (const Node& row : node["rows"].items(limits::gridSide, "rows")) {
        grid.rows.push_back(toUtf32(row.text()));
    }
    if (grid.columnCount() > limits::gridSide) {
        node["rows"].fail("it has more than " + theLimitOf(limits::gridSide, "columns"));
    }
    grid.stagger = node.flagOr("stagger", false);
    Names keys{"cell", "at", "rows", "stagger"};
    // In format 1 these keys could hold anything. So a value that is no object is kept as an
    // unknown key, and not refused.
    for (const auto& [key, values] : {std::pair("wave", &grid.wave), {"look", &grid.look}}) {
        if (const auto member = node.find(key); member && member->value().is<Object>()) {
            *values = member->object();
            keys.emplace_back(key);
        }
    }
    grid.unknown = node.unknownMembers(keys, warnings);
    return grid;
}

Value writeGrid(const Grid& grid) {
    Object object{{"cell", grid.cell}, {"at", listOf(grid.at)}};
    if (grid.stagger) {
        object.emplace_back("stagger", true);
    }
    if (!grid.wave.empty()) {
        object.emplace_back("wave", grid.wave);
    }
    if (!grid.look.empty()) {
        object.emplace_back("look", grid.look);
    }
    List rows;
    for (const std::u32string& row : grid.rows) {
        rows.emplace_back(toUtf8(row));
    }
    object.emplace_back("rows", std::move(rows));
    return overlaid(std::move(object), grid.unknown);
}

} // namespace

Flip readFlip(const Node& node) {
    const int index = node.choice(flipNames());
    return {index % 2 == 1, index >= 2};
}

std::string flipName(Flip flip) {
    return flipNames()[(flip.x ? 1 : 0) + (flip.y ? 2 : 0)];
}

Level readLevel(const Node& root, Problems& warnings) {
    root.requireFormat(formatVersion);
    Level level{.mode = root["mode"].text(), .title = root.textOr("title", "")};
    // In format 1 this key had no meaning, and could hold anything.
    const auto note = root.find("note");
    const bool hasNote = note && root["format"].value() != Value(firstFormat);
    level.note = hasNote ? note->text() : "";
    if (const auto settings = root.find("settings")) {
        level.settings = settings->object();
    }
    if (const auto legend = root.find("legend")) {
        for (const Node& member : legend->members(limits::kinds, "keys")) {
            const std::u32string key = toUtf32(member.key());
            if (key.size() != 1 || isEmptyKey(key.front())) {
                member.fail("a legend key is one character, other than \".\" and space");
            }
            level.legend[key.front()] = readLegendEntry(member);
        }
    }
    std::size_t copies = 0;
    for (const Node& layer : root["layers"].members(limits::gridsInLevel, "layers")) {
        std::vector<Grid>& grids = level.layers[layer.key()];
        for (const Node& grid : layer.value().is<List>() ? layer.items() : std::vector{layer}) {
            grids.push_back(readGrid(grid, warnings));
            copies += std::max<std::size_t>(1, grids.back().at.size());
            if (copies > limits::gridsInLevel) {
                grid.fail("a level may have " + std::to_string(limits::gridsInLevel) +
                          " grids, counting every copy");
            }
        }
    }
    level.unknown = root.unknownMembers(
        {"format", "mode", "title", hasNote ? "note" : "title", "settings", "legend", "layers"},
        warnings);
    // A format 1 "note" is renamed. Saved in the newest format, it would show on the level's card.
    for (auto& [key, value] : level.unknown) {
        key = key == "note" ? "own_note" : key;
    }
    return level;
}

Value writeLevel(const Level& level, int format) {
    Object root{{"format", format}, {"mode", level.mode}, {"title", level.title}};
    if (!level.note.empty()) {
        root.emplace_back("note", level.note);
    }
    if (!level.settings.empty()) {
        root.emplace_back("settings", level.settings);
    }
    Object legend;
    for (const auto& [key, entry] : level.legend) {
        legend.emplace_back(toUtf8({&key, 1}), writeLegendEntry(entry));
    }
    root.emplace_back("legend", std::move(legend));

    Object layers;
    for (const auto& [name, grids] : level.layers) {
        List written;
        std::ranges::transform(grids, std::back_inserter(written), writeGrid);
        layers.emplace_back(name, written.size() == 1 ? written.front() : Value(written));
    }
    root.emplace_back("layers", std::move(layers));
    return overlaid(std::move(root), level.unknown);
}

} // namespace pr::io
