#include "document/palettes.h"
#include "document/sprite_edits.h"
#include "document/sprite_import.h"
#include "editor/support/editor_driver.h"
#include "fuzz/aseprite_file.h"
#include "support/test_list.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace sprites_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

namespace {

constexpr Colour ink = Colour::rgb(0xf4f4fb);

/// Three rows of two cells, each 60x60, with sprites of uneven sizes.
Image sheet() {
    Image image({120, 180});
    for (int cell = 0; cell < 6; ++cell) {
        image.paste(gradient({20 + cell, 24}, cell),
                    {(cell % 2 * 60) + 18, (cell / 2 * 60) + 15 + cell});
    }
    return image;
}

} // namespace

class SpritesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;
    std::optional<EditorDriver> m_editor;

    Document& document() { return m_editor->document(); }
    SpriteWorkspace& spriteWorkspace() { return m_editor->window().spriteWorkspace(); }
    const Image& frame() { return document().art().image(spriteWorkspace().frame()); }
    QPoint pixel(Point at) {
        return m_editor->window()
            .pixels()
            .mapToGlobal(m_editor->window().pixels().toWidget(at))
            .toPoint();
    }

    void open(const std::string& name) {
        m_editor->key("ctrl+2");
        spriteWorkspace().open(name);
    }

    void drop(const QString& file) {
        m_editor->drop(*m_editor->window().pixels().parentWidget(), {m_in->path(file)});
    }

    Image screenshot() {
        m_editor->key("ctrl+s");
        m_in->run("raiders-editor --export game -o game.raiders");
        QFile::remove(m_in->path("shot.png"));
        m_in->run("raiders game.raiders --screenshot shot.png --size 640x360");
        return m_in->image("shot.png");
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->newProject("game");
        m_editor.emplace(*m_in, "game");
    }

    void cleanup() { m_editor.reset(); }

    void aPixelDrawnOnASlicedSheetShowsInTheGame() {
        m_in->write("ships.png", sheet());
        m_editor->key("ctrl+2");
        m_editor->onDialog([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QSpinBox*>("Cell height")->value(), 60);
            dialog.accept();
        });
        drop("ships.png");
        QVERIFY_SOON(spriteWorkspace().sprite().frames == (Names{"ships-a_0", "ships-a_1"}));
        m_editor->click(pixel({25, 20}));
        m_editor->answer("Duplicate frame");
        m_editor->type("duration", "250");
        QVERIFY(spriteWorkspace().sprite().frames.size() == 3 &&
                spriteWorkspace().sprite().durations == (std::vector{100, 250, 100}));
        m_editor->answer("Paint it as a new alien");
        m_editor->click(m_editor->cell("formation", {5, 4}));
        m_editor->onFileDialog(m_in->path("mine.raiders"));
        m_editor->key("ctrl+e");
        QVERIFY_SOON(m_in->has("mine.raiders"));

        m_in->run("raiders mine.raiders --screenshot shot.png --size 640x360");
        const Point corner{320 - 30, 156 - 30};
        QVERIFY(m_in->image("shot.png").at(corner.x + 25, corner.y + 20) == ink);
        QVERIFY(m_in->image("shot.png").at(corner.x + 26, corner.y + 20) == sheet().at(26, 20));
    }

    void changingOtherSpritesOrThePackerChangesNoPixelOfALevel() {
        const Image before = screenshot();
        addSprites(document(), {{"aaa", gradient({300, 7})}, {"aliens/grub2", gradient({9, 90})}});
        document().edit("", [](Project& project) {
            std::erase_if(project.kinds, [](const Kind& kind) { return kind.name == "steel"; });
            project.atlasOptions = {{"rotate", true}, {"extrude", 0}, {"max_size", 660}};
        });
        removeSprite(document(), "blocks/steel");
        const auto stays = [](Rect part, Size) { return part; };
        transformFrames(
            document(), "", {"aliens/swift"}, [](const Image&) { return gradient({50, 3}); },
            stays);
        renameSprite(document(), "aliens/jelly", "sea/medusa");
        QVERIFY(screenshot() == before && !m_in->has("game/sprites/aliens/jelly_0.png"));
        transformFrames(document(), "", {"sea/medusa"}, &Image::turnedClockwise, stays);
        QVERIFY(screenshot() != before);
    }

    void pixelsThatWereNotTouchedAreSavedAsTheyWere() {
        Image glass = gradient({8, 8});
        glass.at(1, 1).a = 3;
        glass.at(2, 2).a = 0;
        m_in->write("game/sprites/glass.png", glass);
        document().catchUp();
        open("glass");
        m_editor->key("m l");
        m_editor->drag(pixel({0, 7}), pixel({1, 7}));
        m_editor->key("ctrl+s");
        for (const int x : {0, 1, 6, 7}) {
            glass.at(x, 7) = ink;
        }
        QVERIFY(m_in->image("game/sprites/glass.png") == glass);
    }

    void transparentIsAColour() {
        addSprites(document(), {{"a_0", Image({8, 8}, ink)}, {"a_1", Image({8, 8}, ink)}});
        open("a");
        m_editor->key("1 f");
        m_editor->click(pixel({1, 1}));
        QVERIFY(frame() == Image({8, 8}));
        m_editor->key("ctrl+z");
        m_editor->answer("Replace in all frames…");
        m_editor->click(pixel({1, 1}));
        QVERIFY(frame() == Image({8, 8}) && document().art().image("a_1") == Image({8, 8}));

        const QString folder = SOURCE_DIR "/tests/cases/palette-with-alpha/";
        const auto colours = readPalette(io::readFile(folder + io::listFiles(folder).front()), "");
        QVERIFY(colours == (std::vector{Colour::rgb(0xff0000, 0), Colour::rgb(0xff0000, 64),
                                        Colour::rgb(0xff0000)}));
    }

    void brushesHaveSizesAndShapesOutlines() {
        addSprites(document(), {{"a", Image({12, 12})}});
        open("a");
        const auto inked = [&] {
            const auto count = std::ranges::count(frame().pixels(), ink);
            m_editor->key("ctrl+z");
            return count;
        };
        m_editor->click(pixel({1, 1}));
        m_editor->xdotool("keydown shift");
        m_editor->click(pixel({9, 1}));
        m_editor->xdotool("keyup shift");
        QCOMPARE(inked(), 9);
        m_editor->key("ctrl+z bracketright");
        m_editor->click(pixel({5, 5}));
        QCOMPARE(inked(), 4);
        m_editor->key("o p");
        m_editor->drag(pixel({1, 1}), pixel({8, 6}));
        QCOMPARE(inked(), (8 * 6) - (4 * 2));
    }

    void nudgingAWandsSelectionWipesNothingOutOnItsWay() {
        Image image({8, 3});
        image.at(0, 0) = image.at(0, 1) = image.at(1, 1) = ink;
        image.at(1, 0) = image.at(2, 1) = Colour::rgb(0xff0000);
        addSprites(document(), {{"a", image}});
        open("a");
        m_editor->key("w");
        m_editor->click(pixel({0, 0}));
        m_editor->key("Right Right Right Right");
        Image moved = image;
        moved.at(0, 0) = moved.at(0, 1) = moved.at(1, 1) = {};
        moved.at(4, 0) = moved.at(4, 1) = moved.at(5, 1) = ink;
        QVERIFY(frame() == moved);
        QVERIFY(document().assets()->atlas.restore(document().assets()->atlas.frames.at("a")) ==
                moved);
        m_editor->key("ctrl+z");
        QVERIFY(frame() == image);
    }

    void turningAndScalingKeepEveryPixel() {
        addSprites(document(), {{"a", gradient({5, 3})}});
        open("a");
        m_editor->answer("Duplicate sprite");
        m_editor->answer("Rotate left");
        QVERIFY(spriteWorkspace().name() == "a-copy" &&
                frame() == gradient({5, 3}).turnedAnticlockwise());
        m_editor->answer("Rotate right");
        m_editor->onDialog([](QDialog& dialog) { dialog.accept(); });
        m_editor->answer("Scale…");
        QVERIFY_SOON(frame().size() == (Size{10, 6}));
        QVERIFY(frame().cropped({8, 4, 2, 2}) == Image({2, 2}, gradient({5, 3}).at(4, 2)));
    }

    void severalSpritesAreScaledInOneStep() {
        addSprites(document(),
                   {{"a", gradient({5, 3})}, {"b", gradient({2, 2})}, {"c", gradient({4, 1})}},
                   {{"c", {.pivot = Point{3, 0}}}});
        open("b");
        auto* list = m_editor->window().findChild<QTreeWidget*>("sprites");
        list->collapseAll();
        const auto placeOf = [&](const QString& name) {
            const QTreeWidgetItem* item = list->findItems(name, Qt::MatchExactly).front();
            return list->viewport()->mapToGlobal(list->visualItemRect(item).center());
        };
        m_editor->click(placeOf("a"));
        m_editor->xdotool("keydown ctrl mousemove " + xy(placeOf("c")) + " click 1 keyup ctrl");
        QVERIFY(spriteWorkspace().selected() == (Names{"a", "c"}));
        m_editor->onDialog([](QDialog& dialog) { dialog.accept(); });
        m_editor->answer("Scale…");
        const auto widths = [&] {
            Art& art = document().art();
            return QList{art.image("a").width(), art.image("b").width(), art.image("c").width()};
        };
        QCOMPARE_SOON(widths(), (QList{10, 2, 8}));
        QVERIFY(document().art().described().at("c").pivot == (Point{6, 0}));
        QCOMPARE(list->selectedItems().size(), 2);
        document().history().undo();
        QCOMPARE(widths(), (QList{5, 2, 4}));
        open("b");
        QVERIFY(spriteWorkspace().selected() == Names{"b"} && list->selectedItems().size() == 1);
    }

    void aSaveInAsepriteShowsAndIsNeverOverwritten() {
        const auto save = [&](int seed) {
            m_in->write("game/sprites/hero.aseprite", AsepriteFile({4, 4})
                                                          .layer({})
                                                          .cel({}, gradient({4, 4}, seed))
                                                          .frame(70)
                                                          .cel({}, gradient({4, 4}))
                                                          .bytes());
        };
        const auto shows = [&](int seed) {
            const Atlas& atlas = document().assets()->atlas;
            return atlas.frames.contains("hero_0") &&
                   atlas.restore(atlas.frames.at("hero_0")) == gradient({4, 4}, seed);
        };
        save(1);
        QVERIFY_SOON(shows(1));
        open("hero");
        m_editor->click(pixel({1, 1}));
        QVERIFY(!document().isModified());
        describeSprite(document(), "hero", [](Sprite& sprite) { sprite.pivot = Point{1, 2}; });
        save(2);
        QVERIFY_SOON(shows(2));
        QVERIFY(spriteWorkspace().sprite().durations == (std::vector{100, 70}) &&
                spriteWorkspace().sprite().pivot);
        QVERIFY_CONTAINS(errorOf([&] { removeSprite(document(), "hero"); }),
                         "not from a plain PNG");
    }

    void everyKindOfDrawingUndoes() {
        open("blocks/brick_shoulder");
        std::vector<Image> stages{frame()};
        const auto check = [&] {
            QVERIFY(frame() != stages.back());
            stages.push_back(frame());
        };
        m_editor->key("x");
        check();
        m_editor->answer("Rotate right");
        check();
        m_editor->answer("Replace a colour…");
        m_editor->click(pixel({1, 1}));
        check();
        m_editor->key("r");
        m_editor->drag(pixel({0, 0}), pixel({3, 2}));
        m_editor->drag(pixel({1, 1}), pixel({4, 5}));
        check();
        m_editor->click(pixel({4, 5}), 3);
        QVERIFY(spriteWorkspace().colour() == frame().at(4, 5));
        for (stages.pop_back(); !stages.empty(); stages.pop_back()) {
            m_editor->key("ctrl+z");
            QVERIFY(frame() == stages.back());
        }
    }

    void undoMemoryFollowsTheStrokeAndNotTheImage() {
        m_in->write("game/sprites/mural.png", Image({2048, 2048}));
        document().catchUp();
        open("mural");
        m_editor->drag(pixel({100, 100}), pixel({600, 100}));
        QVERIFY(document().undoPixelBytes() > 400 * sizeof(Colour) &&
                document().undoPixelBytes() < 8000);
    }

    void unsavedDrawingComesBackAfterAKill() {
        open("blocks/brick");
        m_editor->click(pixel({3, 3}));
        m_editor->answer("Add frame");
        const QDir recovery(m_in->path("user/recovery"));
        const auto written = [&] { return recovery.entryList({"*.json"}).value(0); };
        QVERIFY_SOON(!written().isEmpty() &&
                     m_in->read("user/recovery/" + written()).find("brick_0") != std::string::npos);
        // What a kill leaves: the file, and no editor that holds its lock.
        QFile::copy(recovery.filePath(written()), recovery.filePath("killed.json"));
        m_editor.emplace(*m_in, "game");
        m_editor->answer("Restore");
        open("blocks/brick");
        QVERIFY(frame().at(3, 3) == ink && spriteWorkspace().sprite().frames.size() == 2);
    }

    void aRunningPlaytestShowsStrokesAndFilesSavedElsewhere() {
        m_editor->key("F5");
        const auto shown = [&] {
            const Atlas& atlas =
                m_editor->window().playtest().game()->gameContext().pack()->assets.atlas;
            return atlas.restore(atlas.frames.at("blocks/brick"));
        };
        open("blocks/brick");
        m_editor->click(pixel({3, 3}));
        QVERIFY(shown().at(3, 3) == ink);
        m_editor->key("ctrl+s");
        m_in->write("game/sprites/blocks/brick.png", gradient({6, 6}));
        QVERIFY_SOON(shown() == gradient({6, 6}) && frame() == gradient({6, 6}));

        m_editor->click(pixel({1, 1}));
        m_in->write("game/sprites/blocks/brick.png", gradient({5, 5}));
        m_editor->key("ctrl+s");
        QVERIFY(m_in->image("game/sprites/blocks/brick.png") == gradient({5, 5}));
        m_editor->answer("Reload from disk");
        QVERIFY(frame() == gradient({5, 5}));
    }

    void aPictureWithTransparencyCanLoseAColourToo() {
        Image halo({9, 9});
        halo.paste(Image({7, 7}, Colour::rgb(0xff00ff)), {1, 1});
        halo.at(2, 2) = ink;
        m_in->write("halo.png", halo);
        m_editor->key("ctrl+2");
        m_editor->onDialog([this](QDialog& files) {
            files.findChild<QLineEdit*>("fileNameEdit")->setText(m_in->path("halo.png"));
            files.accept();
            m_editor->onDialog([](QDialog& preview) {
                QTest::mouseClick(preview.findChild<ZoomView*>(), Qt::LeftButton);
                preview.accept();
            });
        });
        m_editor->answer("Import…");
        QTRY_COMPARE(spriteWorkspace().name(), "halo");
        QVERIFY(frame().opaqueBounds() == (Rect{2, 2, 1, 1}));
    }

    void anErrorClosesAtTheNextEditUnlessItIsAboutSaving() {
        m_in->write("broken.png", "not a picture");
        open("aliens/swift");
        drop("broken.png");
        QVERIFY_SOON(!m_editor->notice("error").isEmpty());
        addSprites(document(), {{"a", Image({8, 8}, ink)}});
        QCOMPARE(m_editor->notice("error"), "");

        m_in->write("file", "in the way");
        m_editor->onFileDialog(m_in->path("file/game"));
        m_editor->key("ctrl+shift+s");
        QVERIFY_SOON(!m_editor->notice("error").isEmpty());
        addSprites(document(), {{"b", Image({8, 8}, ink)}});
        QVERIFY(!m_editor->notice("error").isEmpty());
    }

    void aTypedSizeReplacesTheOfferedOne() {
        m_editor->key("ctrl+2");
        m_editor->onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QSpinBox*>(), "24");
            dialog.accept();
        });
        m_editor->answer("New sprite");
        QVERIFY_SOON(spriteWorkspace().name() == "new");
        QVERIFY(frame().size() == (Size{24, 16}));
    }

    void badImportsAndDeletionsSayWhyAndChangeNothing() {
        m_in->write("broken.png", "\x89PNG broken");
        m_editor->key("ctrl+2");
        drop("broken.png");
        QVERIFY_SOON(m_editor->notice("error").contains("broken.png: byte"));
        QVERIFY_CONTAINS(errorOf([] { cutSheet(sheet(), {{{70, 70}}}, "s", "s.png"); }),
                         "do not divide this 120x180 sheet");
        QVERIFY_CONTAINS(errorOf([&] { removeSprite(document(), "aliens/grub"); }),
                         "used by the kind grub");
        QVERIFY_CONTAINS(errorOf([&] { renameSprite(document(), "aliens/grub", "../x"); }), "../x");
        QVERIFY_CONTAINS(errorOf([] { readPalette("GIMP Palette\n1 2 300", "p.gpl"); }),
                         "p.gpl: line 2");
        QCOMPARE(document().history().count(), 0);
    }

    void aSheetsMarginSpacingAndBackgroundAreGuessed() {
        Image keyed({2 + 26 + 2, 2 + 13 + 2}, Colour::rgb(0xff00ff));
        for (int cell = 0; cell < 6; ++cell) {
            keyed.paste(gradient({8, 6}), {2 + (cell % 3 * 9), 2 + (cell / 3 * 7)});
        }
        const SheetCut cut = guessCut(keyed);
        QVERIFY(cut.grid.cell == (Size{8, 6}) && cut.grid.margin == 2 && cut.grid.spacing == 1 &&
                cut.transparent);
        Image logo({120, 10});
        logo.paste(gradient({55, 10}), {0, 0});
        logo.paste(gradient({50, 10}), {70, 0});
        QVERIFY(guessCut(logo).grid.cell == logo.size());
        QCOMPARE(readPalette(io::readFile(SOURCE_DIR "/assets/palette.gpl"), "").size(), 32U);
    }

    void theAtlasTabWeighsAndExportsFewerColoursButTheGameKeepsAll() {
        m_editor->key("ctrl+3");
        const auto text = [&](const char* name) {
            return m_editor->window().findChild<QLabel*>(name)->text();
        };
        QCOMPARE_SOON(text("errorNow"), "none");
        m_editor->type("colours", "3");
        QVERIFY_SOON(text("errorNow").endsWith("dB"));
        QCOMPARE(text("errorBefore"), "none");
        QVERIFY(!m_editor->document().isModified());
        m_editor->onFileDialog(m_in->path("few"));
        m_editor->answer("Export the atlas…");
        QVERIFY_SOON(m_in->has("few.json"));
        QVERIFY_CONTAINS(m_in->run("atlas-packer verify few.json game/sprites --strict").out,
                         "0 faults, 0 would bleed under zoom, " + text("errorNow"));
    }

    void theAtlasViewRepacksExportsAndOpensSprites() {
        m_editor->key("ctrl+3");
        const auto* figures = m_editor->window().findChild<QLabel*>("atlasFigures");
        QVERIFY_SOON(figures->text().contains("1 page,"));
        m_editor->type("max_size", "40");
        QVERIFY_SOON(figures->text().contains("pages,"));
        m_editor->onFileDialog(m_in->path("sheet"));
        m_editor->answer("Export the atlas…");
        QVERIFY_SOON(m_in->has("sheet-1.png"));
        QCOMPARE(m_in->run("atlas-packer verify sheet.json game/sprites").status, 0);
        const auto* view = m_editor->window().findChild<ZoomView*>("atlas");
        m_editor->click(view->mapToGlobal(view->toWidget({4, 4})).toPoint());
        QVERIFY(m_editor->window().pixels().isVisible());
    }
};

RAIDERS_DISPLAY_TEST(SpritesTest)

} // namespace sprites_test

#include "sprites_test.moc"
