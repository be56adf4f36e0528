#include "editor/support/editor_driver.h"
#include "support/test_list.h"
#include "tiles/sheet_guess.h"
#include "tiles/tile_names.h"
#include "window/tiles/tile_view.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDockWidget>
#include <QListWidget>

namespace tiles_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

namespace {

constexpr Size sheetCells{6, 4};

/// Each tile is speckled around a colour of its own. The last cell is empty.
Image tileSheet(int side, int margin, int spacing) {
    const auto length = [&](int cells) {
        return (2 * margin) + (cells * (side + spacing)) - spacing;
    };
    Image sheet({length(sheetCells.w), length(sheetCells.h)});
    Random random(side);
    for (int cell = 0; cell < sheetCells.area() - 1; ++cell) {
        Image tile({side, side}, Colour::rgb(random.below(0xffffff)));
        for (Colour& pixel : tile.pixels()) {
            pixel = mixed(pixel, Colour::rgb(0), random.below(40));
        }
        sheet.paste(tile, {margin + (cell % sheetCells.w * (side + spacing)),
                           margin + (cell / sheetCells.w * (side + spacing))});
    }
    return sheet;
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

    static constexpr int side = 24;
    std::optional<Scratch> m_in;
    std::optional<EditorDriver> m_editor;

    Workspace& workspace() { return m_editor->workspace(); }
    const Project& project() { return workspace().project(); }
    template <class Widget = QWidget>
    Widget& widget(const QString& name) {
        return *m_editor->window().findChild<Widget*>(name);
    }
    void press(const QString& button) {
        m_editor->click(widget(button).mapToGlobal(widget(button).rect().center()));
    }
    QPoint tile(const std::string& name) {
        const auto& view = widget<TileView>("tiles");
        return view.mapToGlobal(view.rectOf("coast-" + name).center());
    }
    /// In a new level, which the tiles are scrolled to.
    void addSheet() {
        m_editor->key("ctrl+n");
        m_editor->showTab("Tiles");
        m_editor->onDialog([](QDialog& dialog) { dialog.accept(); });
        m_editor->drop(widget("tilesPanel"), {m_in->path("Coast.png")});
        QVERIFY_SOON(project().findKind("coast-1a"));
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->run("raiders-editor --new game --mode flight");
        m_in->write("Coast.png", tileSheet(side, 0, 0));
        m_editor.emplace(*m_in, "game");
    }

    void cleanup() { m_editor.reset(); }

    void aSheetsLayoutIsGuessed() {
        for (const auto& [length, margin, spacing] : std::vector<std::array<int, 3>>{{8, 0, 0},
                                                                                     {16, 0, 0},
                                                                                     {18, 0, 0},
                                                                                     {32, 0, 0},
                                                                                     {64, 0, 0},
                                                                                     {16, 0, 1},
                                                                                     {32, 1, 1},
                                                                                     {16, 1, 2},
                                                                                     {21, 2, 2}}) {
            const packer::SliceGrid grid =
                tiles::guessTiles(tileSheet(length, margin, spacing)).grid;
            QCOMPARE((QList{grid.cell.w, grid.cell.h, grid.margin, grid.spacing}),
                     (QList{length, length, margin, spacing}));
        }
    }

    void aTilesNameSaysWhereItWasCut() {
        for (const Cell cell : {Cell{0, 0}, {25, 9}, {26, 0}, {701, 120}, {702, 3}}) {
            const auto place =
                tiles::SheetPlace::ofKind(tiles::SheetPlace{"sea-2", cell}.kindName());
            QVERIFY(place && place->sheet == "sea-2" && place->cell == cell);
        }
        QVERIFY(!tiles::SheetPlace::ofKind("sea") && !tiles::SheetPlace::ofKind("sea-1a-terrain"));
    }

    void aSheetIsCutInOneStep() {
        const std::size_t before = project().kinds.size();
        const int palette = widget<QListWidget>("palette").count();
        addSheet();
        QCOMPARE(project().kinds.size(), before + 23);
        QVERIFY(project().findKind("coast-4e") && !project().findKind("coast-4f"));
        QVERIFY(m_editor->document().art().image("tiles/coast/2c") ==
                tileSheet(side, 0, 0).cropped({2 * side, side, side, side}));
        QVERIFY(workspace().grid().cell == (Size{side, side}));
        QCOMPARE(workspace().grid().bounds(workspace().grid().at.front()).bottom(),
                 workspace().scene().size.h);
        QCOMPARE(widget<QListWidget>("palette").count(), palette);
        QCOMPARE(tile("2c") - tile("1a"), (tile("1b") - tile("1a")) * 2 + tile("2a") - tile("1a"));
        m_editor->key("ctrl+z");
        QVERIFY(project().kinds.size() == before && workspace().grid().cell != (Size{side, side}));
    }

    void aPaintedLayerKeepsItsCells() {
        const std::vector<Grid> before = workspace().level().layers.at("terrain");
        m_editor->onDialog([](QDialog& dialog) { dialog.accept(); });
        m_editor->drop(widget("tilesPanel"), {m_in->path("Coast.png")});
        QVERIFY_SOON(project().findKind("coast-1a"));
        std::vector<Grid> after = workspace().level().layers.at("terrain");
        QVERIFY(workspace().grid() == after.back() && after.back().cell == (Size{side, side}));
        QVERIFY(after.back().bounds(after.back().at.front()).contains(workspace().scene().rect()));
        after.pop_back();
        QVERIFY(after == before);
    }

    void aDraggedRectangleIsAStampAndATileIsPickedUpAgain() {
        addSheet();
        m_editor->drag(tile("1b"), tile("2c"));
        QVERIFY(workspace().brushKinds() ==
                (Names{"coast-1b", "coast-1c", "coast-2b", "coast-2c"}));
        const QPoint middle = m_editor->point(workspace().scene().rect().centre());
        m_editor->click(middle);
        QCOMPARE(workspace().level().legend.size(), 4U);
        m_editor->click(tile("1f"));
        QVERIFY(workspace().brushKinds() == Names{"coast-1f"});
        m_editor->click(middle, 3);
        QVERIFY(workspace().brushKinds().size() == 1 && workspace().kind()->name != "coast-1f");
    }

    void selectedTilesBecomeSolidAnimatedOrATerrain() {
        addSheet();
        m_editor->drag(tile("1a"), tile("1c"));
        QVERIFY(!widget("makeTerrain").isEnabled());
        for (const bool isSolid : {true, false}) {
            press("solidTiles");
            QCOMPARE(tiles::hasFlag(*project().findKind("coast-1c"), "solid"), isSolid);
            QVERIFY(!tiles::hasFlag(*project().findKind("coast-1d"), "solid"));
        }
        press("animateTiles");
        QCOMPARE(workspace().kind()->name, "coast-1a-animated");
        QVERIFY(
            m_editor->document().assets()->atlas.findSprite("tiles/coast/1a-animated")->frames ==
            (Names{"tiles/coast/1a", "tiles/coast/1b", "tiles/coast/1c"}));

        workspace().chooseKinds({"coast-1a"});
        m_editor->drag(tile("1b"), tile("3f"));
        QVERIFY(!widget("animateTiles").isEnabled());
        press("makeTerrain");
        QVERIFY(tiles::hasFlag(*workspace().kind(), "edges"));
        QVERIFY(m_editor->document().art().image("tiles/coast/1b-terrain") ==
                tileSheet(side, 0, 0).cropped({side, 0, 5 * side, 3 * side}));
        m_editor->click(m_editor->point(workspace().scene().rect().centre()));
        m_editor->key("ctrl+s");
        QCOMPARE(m_in->run("raiders-editor --check game").status, 0);
    }

    void aMapIsImportedInOneStep() {
        m_in->write("map.tmx", R"(<map width="2" height="1" tilewidth="24" tileheight="24">
            <tileset firstgid="1" name="coast" tilewidth="24" tileheight="24"><image source="Coast.png"/></tileset>
            <layer name="Sea" width="2" height="1"><data encoding="csv">1,8</data></layer>
            <objectgroup name="Foes"><object/></objectgroup></map>)");
        const Project before = project();
        m_editor->drop(widget("tilesPanel"), {m_in->path("map.tmx")});
        QVERIFY_SOON(project().findKind("coast-2b"));
        QCOMPARE(m_editor->rows("terrain").size(), 1);
        QCOMPARE(project().levels.size(), before.levels.size());
        QVERIFY_CONTAINS(m_editor->notice("warning"), "an object layer is not supported");
        const Project dropped = project();
        m_editor->key("ctrl+z");
        QVERIFY(project() == before &&
                !m_editor->document().assets()->atlas.hasSprite("tiles/coast/2b"));
        m_editor->onFileDialog(m_in->path("map.tmx"));
        m_editor->key("alt+f t");
        QVERIFY_SOON(project() == dropped);
    }

    void theDockIsOnlyThereForAModeWithTiles() {
        const auto& dock = widget<QDockWidget>("Tiles");
        const std::string first = workspace().levelName();
        QVERIFY(!dock.isHidden());
        m_editor->document().edit("",
                                  [](Project& all) { all.levels["other"] = {.mode = "snake"}; });
        QVERIFY(dock.isHidden());
        m_editor->key("ctrl+2");
        workspace().showLevel(first);
        QVERIFY(dock.isHidden());
        m_editor->key("ctrl+1");
        QVERIFY(!dock.isHidden());
    }
};

RAIDERS_DISPLAY_TEST(TilesTest)

} // namespace tiles_test

#include "tiles_test.moc"
