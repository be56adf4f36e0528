#include "codecs/compression.h"
#include "editor/support/map_comparison.h"
#include "editor/support/random_maps.h"
#include "export/project_folder.h"
#include "formats/base64.h"
#include "support/test_list.h"
#include "tiles/tile_names.h"

namespace tiled_test {

using namespace pr;
using namespace pr::test;

namespace {

constexpr const char* smallMap =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<map orientation='orthogonal' renderorder='right-down' width='2' height='3' tilewidth='8' "
    "tileheight='8'>\n"
    " <tileset firstgid='1' name='Coast' tilewidth='8' tileheight='8'>\n"
    "  <image source='coast.png'/>\n"
    "  <tile id='1'><properties><property name='solid' type='bool' "
    "value='true'/></properties></tile>\n"
    "  <tile id='4'><objectgroup><object x='0' y='0' width='3' height='3'/></objectgroup></tile>\n"
    " </tileset>\n"
    " <layer name='Ground' width='2' height='3'><data encoding='csv'>1,2,0,5,1,1</data></layer>\n"
    "</map>\n";
constexpr const char* smallData = "<data encoding='csv'>1,2,0,5,1,1";

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;

    MapComparison compare(const QString& map) { return {*m_in, m_in->path("game"), map}; }
    Project project() { return editor::StoredProject(m_in->path("game")).project(); }
    Outcome import(const QString& options = {}) {
        return m_in->run(("raiders-editor --import-map map.tmx --into game " + options).trimmed());
    }
    void change(const QString& from, const QString& to) {
        m_in->replace("map.tmx", from.toStdString(), to.toStdString());
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->run("raiders-editor --new game --mode flight");
        m_in->write("map.tmx", smallMap);
        m_in->write("coast.png", gradient({24, 16}));
    }

    void anImportedMapEqualsTiledsPicture_data() {
        QTest::addColumn<bool>("isJson");
        QTest::addColumn<QString>("encoding");
        for (const char* encoding : {"xml", "csv", "base64", "gzip", "zlib", "zstd"}) {
            QTest::addRow("tmx %s", encoding) << false << encoding;
            if (QString(encoding) != "xml") {
                QTest::addRow("tmj %s", encoding) << true << encoding;
            }
        }
    }

    void anImportedMapEqualsTiledsPicture() {
        NEEDS_UNIX();
        QFETCH(const bool, isJson);
        QFETCH(const QString, encoding);
        const std::uint32_t first = io::checksum(QTest::currentDataTag());
        for (std::uint32_t seed = first; seed != first + 4; ++seed) {
            const MapComparison map =
                compare(writeRandomMap(*m_in, {isJson, encoding, seed % 2 == 0}, seed));
            QCOMPARE(map.difference().pixels, 0);
            QCOMPARE(map.difference(350).pixels, 0);
        }
    }

    void theComparisonSeesAWrongFlipAndAWrongFrame() {
        NEEDS_UNIX();
        MapComparison map = compare(writeRandomMap(*m_in, {false, "csv"}, 1));
        QCOMPARE(map.difference().pixels, 0);
        const Level right = map.level();
        for (auto& [key, entry] : map.level().legend) {
            if (!entry.overrides.empty()) {
                std::swap(entry.flip.x, entry.flip.y);
            }
        }
        QVERIFY(map.difference().pixels > 0);
        map.level() = right;
        const auto animated = std::ranges::find(map.project().kinds, "plain-2b", &Kind::name);
        setKey(animated->properties, "sprite", "tiles/plain/2d");
        QVERIFY(map.difference().pixels == 0 && map.difference(350).pixels > 0);
    }

    void aTranslucentLayerDiffersOnlyByRounding() {
        NEEDS_UNIX();
        change("<layer ", "<group opacity='0.8'><layer opacity='0.5' ");
        change("</layer>", "</layer></group>");
        MapComparison map = compare(m_in->path("map.tmx"));
        QVERIFY(map.difference().most <= 2);
        setKey(map.level().layers.at("terrain").front().look, "opacity", 50);
        QVERIFY(map.difference().most > 2);
    }

    void onlyUsedTilesComeAndTheMapStartsOnTheFirstScreen() {
        change("<layer ", "<layer parallaxx='2' parallaxy='0.5' ");
        const std::size_t before = project().kinds.size();
        const Outcome outcome = import();
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.out, "Imported 1 layer and 3 new tiles into the new level map.\n");
        const Project after = project();
        QCOMPARE(after.kinds.size(), before + 3);
        QCOMPARE(io::listFiles(m_in->path("game/sprites/tiles/coast")),
                 (QStringList{"1a.png", "1b.png", "2b.png"}));
        for (const auto& [name, isSolid] :
             {std::pair("coast-1a", false), {"coast-1b", true}, {"coast-2b", true}}) {
            QCOMPARE(tiles::hasFlag(*after.findKind(name), "solid"), isSolid);
        }
        const Grid& grid = after.levels.at("map").layers.at("terrain").front();
        QVERIFY(grid.bounds(grid.at.front()) == (Rect{72, 136, 16, 24}));
        QVERIFY(grid.look == (Object{{"name", "Ground"}, {"parallax", 50}}));
        QCOMPARE(after.campaigns.front().levels.back(), "map");
        QCOMPARE(m_in->run("raiders-editor --check game").status, 0);
    }

    void aWideMapLeadsRightAndItsPicturesHaveItsShape() {
        change("width='2' height='3' tilewidth='8' tileheight='8'",
               "width='3' height='2' tilewidth='200' tileheight='90'");
        change("width='2' height='3'", "width='3' height='2'");
        import();
        const Scene scene = Scene().with(project().levels.at("map").settings);
        QVERIFY(scene.size == (Size{320, 180}) && scene.course == (Point{1, 0}));
        m_in->run("raiders-editor --export game -o game.raiders");
        m_in->run("raiders game.raiders --level map --gif a.gif --ticks 2");
        QVERIFY(m_in->image("a.gif").size() == scene.size);
        m_in->run("raiders game.raiders --level map --screenshot a.png");
        QVERIFY(m_in->image("a.png").size() == (Size{640, 360}));
    }

    void aSecondImportUsesTheSameTilesUnlessTheyDiffer() {
        import();
        const Project once = project();
        QVERIFY_CONTAINS(import().errors, "--level map replaces its tile layers");
        QVERIFY_CONTAINS(import("--level map").out, "0 new tiles into the level map, in place of");
        QVERIFY(project() == once);
        m_in->write("coast.png", gradient({24, 16}, 1));
        import("--level other");
        QVERIFY(project().findKind("coast-2-1a"));
        QVERIFY(m_in->image("game/sprites/tiles/coast/1a.png") ==
                gradient({24, 16}).cropped({0, 0, 8, 8}));
    }

    void aProjectOfAnotherModeGetsALevelWithTiles() {
        m_in->run("raiders-editor --new other --mode snake");
        QVERIFY_CONTAINS(
            m_in->run("raiders-editor --import-map map.tmx --into other --level first").errors,
            "a level of snake has no tiles");
        QCOMPARE(m_in->run("raiders-editor --import-map map.tmx --into other").errors, "");
        QCOMPARE(m_in->run("raiders-editor --check other").status, 0);
    }

    void filesFromOtherSystemsAreRead() {
        m_in->write("Mes Tuiles/côte.png", gradient({24, 16}));
        change("coast.png", R"(mes tuiles\CÔTE.PNG)");
        change("<layer ", "<tileset firstgid='50' source='unused and missing.tsx'/><layer ");
        m_in->write("map.tmx",
                    "\xef\xbb\xbf" +
                        io::qt(m_in->read("map.tmx")).replace("\n", "\r\n").toStdString());
        QCOMPARE(import().errors, "");
    }

    void theJsonOfOldVersionsIsRead() {
        m_in->write("map.tmx", R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
            "layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [2], "properties": {"above": true}}],
            "tilesets": [{"firstgid": 1, "name": "old", "image": "coast.png", "tilewidth": 8, "tileheight": 8,
                "tileproperties": {"1": {"solid": true}},
                "tiles": {"1": {"animation": [{"tileid": 0, "duration": 50}, {"tileid": 2, "duration": 70}]}}}]})");
        QCOMPARE(import().errors, "");
        QVERIFY(project().findKind("old-1b")->properties ==
                (Object{{"sprite", "tiles/old/1b-animated"}, {"solid", true}}));
        QVERIFY(project().levels.at("map").layers.at("terrain").front().look ==
                (Object{{"above", true}}));
    }

    void whatCannotBeTakenIsNamed_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& from, const QString& to, const char* message) {
            QTest::newRow(message) << from << to << message;
        };
        const auto base64 = [](const QString& compression, const std::string& bytes) {
            return "<data encoding='base64' compression='" + compression + "'>" +
                   io::qt(io::toBase64(bytes));
        };
        row("orthogonal", "isometric", R"(map.tmx: orientation: "isometric" maps are not)");
        row("</map>", "", "not valid XML");
        row("coast.png", "gone.png", R"(tileset "Coast".image: there is no file "gone.png")");
        row("coast.png", "map.tmx", "map.tmx: ");
        row("0,5", "0,x", R"(layer "Ground".data: cell 4 is no tile's number: "x")");
        row("0,5,", "", "it has 4 cells, but its width and height make 6");
        row("1,2,0,5,1,1", "0,0,0,0,0,0", "no tile is painted");
        row("1,2,0,5,1,1", "9,9,9,9,9,9", "cell 0, 0: no tileset has the tile 9");
        row(smallData, base64("lzma", "abc"), "\"lzma\" is not supported");
        row(smallData, base64("zstd", "abc"), "its zstd stream cannot be read: damaged");
        row(smallData, base64("zlib", io::compress(std::string(100 << 20, '\0'), 1)),
            "unpacks to more than the limit");
        row("'Ground' width='2' height='3'", "'Ground' width='99999' height='99999'",
            "more than the limit of 8000000 cells");
        row("width='2' height='3' tilew", "width='2' height='99999' tilew",
            "the limit of 100000 pixels a side");
        row("3' tilewidth='8'", "3' tilewidth='2'", "tilewidth: expected a whole number from 4");
        row("<layer ", "<layer opacity='half' ", "opacity: expected a number from 0 to 1");

        row("</map>", "<objectgroup name='Foes'><object/></objectgroup></map>",
            R"(layer "Foes": warning: an object layer is not supported)");
        row("</map>", "<imagelayer name='Sky'/></map>", "warning: an image layer is not");
        row("<layer ", "<layer tintcolor='#ff0000' ", "warning: a tint is not supported");
        row("<layer ", "<layer mode='add' ", R"(warning: the blend mode "add")");
        row("<layer ", "<layer offsetx='0.4' ", "warning: its offset is rounded");
        row("<layer ", "<layer parallaxy='-1' ", "warning: a parallax of -100%");
        row("<layer ", "<layer visible='0' ", "warning: it is hidden");
        row("right-down' width='2' height='3' tilewidth='8'",
            "left-up' width='2' height='3' tilewidth='4'",
            R"(warning: the render order "left-up")");
        row("name='solid'", "name='slippery'",
            R"(warning: these custom properties mean nothing here: "slippery")");
        row("0,5", "0,77", "cell 1, 1: warning: no tileset has the tile 77");
        row("coast.png", R"(C:\Users\me\coast.png)", "warning: there is no file");
    }

    void whatCannotBeTakenIsNamed() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, message);
        change(from, to);
        const io::FileSet before = editor::readFolder(m_in->path("game"));
        const Outcome outcome = import();
        QVERIFY_CONTAINS(outcome.errors, message);
        const bool isTaken = message.contains("warning: ");
        QCOMPARE(outcome.status, isTaken ? 0 : 1);
        QCOMPARE(editor::readFolder(m_in->path("game")) != before, isTaken);
    }

    /// docs/tiles.md has the counts of this.
    void mapsOfOtherPeopleAreCompared() {
        const QString folder = qEnvironmentVariable("RAIDERS_MAPS");
        if (folder.isEmpty()) {
            QSKIP("RAIDERS_MAPS names no folder of maps.");
        }
        for (const QString& file : io::listFiles(folder)) {
            const QString path = folder + '/' + file;
            if (!file.endsWith(".tmx") && !file.endsWith(".tmj") &&
                !(file.endsWith(".json") && io::qt(io::readFile(path)).contains("\"layers\""))) {
                continue;
            }
            QString result;
            const QString refusal = errorOf([&] {
                const MapComparison map = compare(path);
                const auto [pixels, most] = map.difference();
                result = pixels == 0
                             ? "equal"
                             : QString("%1 pixels differ, by up to %2").arg(pixels).arg(most);
                for (const Problem& warning : map.warnings()) {
                    result += " | " + io::qt(warning.cause);
                }
            });
            qInfo().noquote() << file + ':' << (refusal.isEmpty() ? result : "refused: " + refusal);
        }
    }
};

RAIDERS_DISPLAY_TEST(TiledTest)

} // namespace tiled_test

#include "tiled_test.moc"
