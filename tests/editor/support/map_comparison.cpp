#include "editor/support/map_comparison.h"

#include "document/preview.h"
#include "export/project_folder.h"
#include "picture/raster.h"

#include <cmath>

namespace pr::test {
namespace {

constexpr const char* comparedLevel = "compared";
constexpr Colour comparedSky = Colour::rgb(0x123456);

/// tmxrasterizer makes room for the offset of every layer, also of those that it does not draw.
void surveyLayers(const Node& owner, QPointF outer, Point& margin, QStringList& options) {
    for (const Node& layer : tiles::itemsOf(owner, "layers")) {
        const auto number = [&](const char* key) {
            return layer.find(key) ? layer[key].value().as<double>() : 0;
        };
        const QPointF offset = outer + QPointF(number("offsetx"), number("offsety"));
        if (layer["type"].text() == "group") {
            surveyLayers(layer, offset, margin, options);
            continue;
        }
        margin = {std::max(margin.x, qCeil(-offset.x())), std::max(margin.y, qCeil(-offset.y()))};
        if (layer["type"].text() != "tilelayer") {
            options << "--hide-layer" << io::qt(layer.textOr("name", ""));
        }
    }
}

} // namespace

MapComparison::MapComparison(const Scratch& in, const QString& project, const QString& map)
    : m_in(in), m_map(map) {
    const tiles::Map read = tiles::loadMap(map.toStdString(), m_warnings);
    Problems ignored;
    const auto onDisk = std::make_shared<const Assets>(editor::loadAssets(project, ignored));
    editor::Art art(project);
    tiles::Draft draft(editor::StoredProject(project).project(), onDisk->atlas, art.described());
    m_corner = tiles::importMap(draft, read, comparedLevel, "", m_warnings).origin;
    draft.addImage("nothing", Image({1, 1}));
    editor::ArtPatch patch = draft.artPatch();
    art.prepare(patch);
    art.swapWith(patch);
    m_assets = art.over(onDisk, ignored);
    m_project = draft.project;
    level().settings =
        overlaid(level().settings, {{"ship_sprite", "nothing"}, {"sky_colour", "#123456"}});

    const Value tree = tiles::parseTiled({map.toStdString(), io::readFile(map)}, ignored);
    Point margin;
    surveyLayers(Node(tree, ""), {}, margin, m_options);
    // It draws an infinite map in whole chunks.
    constexpr int chunk = 16;
    m_corner += Point{floorDiv(read.area.x, chunk) * chunk * read.cell.w,
                      floorDiv(read.area.y, chunk) * chunk * read.cell.h} -
                margin;
}

Level& MapComparison::level() {
    return m_project.levels.at(comparedLevel);
}

Image MapComparison::reference(int milliseconds) const {
    const Outcome outcome =
        m_in.run("env", QStringList{"QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                                    "--advance-animations", QString::number(milliseconds)} +
                            m_options + QStringList{m_map, "reference.png"});
    if (outcome.status != 0) {
        throw Error("tmxrasterizer", "", outcome.errors.simplified().toStdString());
    }
    return m_in.image("reference.png");
}

MapComparison::Difference MapComparison::difference(int milliseconds) const {
    const auto bare = std::make_shared<Image>(reference(milliseconds));
    Image theirs(bare->size(), comparedSky);
    picture::Picture picture;
    picture.reset({0, 0, theirs.width(), theirs.height()});
    picture.draw({}, {}, picture::Cut::whole(bare));
    picture::rasterise(picture, theirs);

    picture.reset({0, 0, theirs.width(), theirs.height()});
    editor::Preview(m_project, m_project.levels.at(comparedLevel), m_assets)
        .draw({{-m_corner.x, -m_corner.y}}, milliseconds * sim::ticksPerSecond / 1000, false,
              picture);
    Image ours(theirs.size(), comparedSky);
    picture::rasterise(picture, ours);

    Difference difference;
    for (std::size_t index = 0; index < ours.pixels().size(); ++index) {
        const Colour a = theirs.pixels()[index];
        if (const Colour b = ours.pixels()[index]; a.hex() != b.hex()) {
            ++difference.pixels;
            difference.most = std::max(
                {difference.most, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
        }
    }
    return difference;
}

} // namespace pr::test
