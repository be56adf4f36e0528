#include "atlases/sprite_marks.h"
#include "editor/support/editor_driver.h"
#include "formats/json.h"
#include "support/packing.h"
#include "support/test_list.h"
#include "window/art/art_window.h"
#include "window/art/marks_canvas.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QTreeWidget>

namespace loose_art_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

class LooseArtTest : public QObject {
    Q_OBJECT

    std::optional<Packing> m_in;
    std::optional<ArtWindow> m_window;
    WindowDriver m_hands;

    void open(const QString& path) {
        m_window.emplace(m_in->path(path));
        m_window->document().catchUp();
        m_hands.attach(*m_window);
    }
    ArtDocument& document() { return m_window->document(); }
    QString text(const char* label) { return m_window->findChild<QLabel*>(label)->text(); }
    std::optional<PivotFraction> pivotOf(const std::string& frame) {
        return document().detailsOf(frame).anchor;
    }

    QPoint on(const std::string& sprite, QPointF within) {
        const auto* canvas = static_cast<MarksCanvas*>(m_window->findChild<QWidget*>("marks"));
        return canvas->mapToGlobal(canvas->positionOf(sprite, within)).toPoint();
    }
    void select(const QStringList& names) {
        auto* list = m_window->findChild<QTreeWidget*>("sprites");
        for (const QString& name : names) {
            const QRect row = list->visualItemRect(list->findItems(name, Qt::MatchRecursive).at(0));
            const QString click =
                "mousemove " + xy(list->viewport()->mapToGlobal(row.center())) + " click 1";
            m_hands.xdotool(name == names.front() ? click
                                                  : "keydown ctrl " + click + " keyup ctrl");
        }
    }
    /// What the command line makes of the saved files.
    ByName<FrameDetails> built(const QString& command, const QString& atlas) {
        const Outcome outcome = m_in->run("atlas-packer " + command);
        return outcome.status == 0 ? m_in->load(atlas).atlas.frameDetails()
                                   : ByName<FrameDetails>();
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->write("art/button.png", gradient({40, 20}));
        m_in->write("art/panel.png", gradient({30, 30}, 1));
        m_in->write("art/thin.png", gradient({10, 24}, 2));
        m_in->write("art/walk_1.png", framed(gradient({9, 12}, 3), {20, 40}, {3, 20}));
        m_in->write("art/walk_2.png", framed(gradient({9, 12}, 4), {20, 40}, {5, 21}));
    }
    void cleanup() { m_window.reset(); }

    void onlyArtThatIsNoProjectsOpensHere() {
        m_in->newProject("game");
        m_in->write("notes/a.txt", "words");
        m_in->write("web.json", R"({"atlases": []})");
        QVERIFY(isLooseArt(m_in->path("art")) && isLooseArt(m_in->path("web.json")));
        for (const QString other : {"game", "game/project.json", "notes", "nowhere", ""}) {
            QVERIFY2(!isLooseArt(other.isEmpty() ? other : m_in->path(other)), qPrintable(other));
        }
        const Outcome refused = m_in->run("raiders-editor web.json");
        QCOMPARE(refused.status, 1);
        QVERIFY_CONTAINS(refused.errors, "web.json: atlases: expected at least one atlas");
        open("art");
        const auto* tabs = m_window->findChild<QTabWidget*>();
        QVERIFY(tabs->count() == 2 && tabs->tabText(0) == "Sprites" && tabs->tabText(1) == "Atlas");
    }

    void theMainWindowOpensDroppedArtBesideItself() {
        m_in->newProject("game");
        EditorDriver editor(*m_in, "game");
        editor.drop(editor.window(), {m_in->path("art")});
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto beside = std::ranges::find_if(
            windows, [](QWidget* each) { return dynamic_cast<ArtWindow*>(each) != nullptr; });
        QVERIFY(beside != windows.end());
        QCOMPARE(editor.document().folder(), m_in->path("game"));
        delete *beside;
    }

    void oneDragMovesThePivotsOfAllSelectedSprites() {
        open("art");
        select({"button", "walk"});
        m_hands.drag(on("walk", {12, 12}), on("walk", {5, 30}));
        const PivotFraction dragged{0.25, 0.75};
        QVERIFY(pivotOf("button") == dragged && pivotOf("walk_2") == dragged && !pivotOf("panel"));
        QVERIFY(m_window->isWindowModified());
        m_hands.key("ctrl+z");
        QVERIFY(!pivotOf("button") && !m_window->isWindowModified());
        m_hands.key("ctrl+y ctrl+s");
        QVERIFY(!m_window->isWindowModified() && !m_in->has("art/atlases.json"));
        QVERIFY_CONTAINS(m_in->read("art/sprites.json"), R"("walk": {"anchor": [)");
        ByName<FrameDetails> details = built("pack art -o out/s", "out/s.json");
        QVERIFY(details["button"].anchor == dragged && details["walk_1"].anchor == dragged &&
                !details["panel"].anchor);

        m_hands.key("Right");
        QVERIFY(pivotOf("button") == (PivotFraction{11 / 40.0, 0.75}));
        m_hands.answer("↓");
        QVERIFY(pivotOf("walk_1") == (PivotFraction{0.5, 1}));
        m_hands.type("pivot_y", "5");
        QVERIFY(pivotOf("button") == (PivotFraction{0.5, 0.25}));
        m_hands.answer("Remove the pivot");
        m_hands.key("ctrl+s");
        QVERIFY(m_in->json("art/sprites.json") ==
                io::parseJson(R"({"format": 1, "sprites": {}})", ""));
        m_hands.key("ctrl+z");
        QVERIFY(pivotOf("button") == (PivotFraction{0.5, 0.25}) && m_window->isWindowModified());
    }

    void bordersAreDraggedForManyAndThePreviewStretches() {
        open("art");
        select({"button", "panel", "thin"});
        m_hands.key("n");
        auto* preview = m_window->findChild<QWidget*>("marksPreview");
        const QImage plain = preview->grab().toImage();
        m_hands.drag(on("panel", {15, 15}), on("panel", {9, 9}));
        QVERIFY(!document().isModified());
        m_hands.drag(on("panel", {0, 0}), on("panel", {6, 4}));
        m_hands.drag(on("button", {40, 10}), on("button", {33, 10}));
        m_hands.type("bottom", "3");
        QCOMPARE(document().history().count(), 3);
        const QImage sliced = preview->grab().toImage();
        QVERIFY(sliced != plain);
        m_hands.click(preview->mapToGlobal(preview->rect().center()));
        QVERIFY(preview->grab().toImage() != sliced);
        m_hands.key("ctrl+s");
        ByName<FrameDetails> details = built("pack art -o out/s", "out/s.json");
        QVERIFY(details["button"].borders == (Borders{6, 4, 7, 3}) &&
                details["panel"].borders == details["button"].borders);
        QVERIFY(details["thin"].borders == (Borders{6, 4, 3, 3}) && !details["walk_1"].borders);
        m_hands.answer("Remove the borders");
        QVERIFY(!document().detailsOf("thin").borders);
    }

    void stretchingKeepsTheCorners() {
        for (int seed = 0; seed < 50; ++seed) {
            Random random(seed);
            const Image image = gradient({random.between(9, 20), random.between(9, 20)});
            const Borders borders{random.between(1, 4), random.between(1, 4), random.between(1, 4),
                                  random.between(1, 4)};
            QVERIFY(stretched(image, borders, image.size()) == image);
            const Size size{random.between(41, 60), random.between(9, 60)};
            const auto corners = [&](const Image& of) {
                return std::pair(
                    of.cropped({0, 0, borders.left, borders.top}),
                    of.cropped({of.width() - borders.right, of.height() - borders.bottom,
                                borders.right, borders.bottom}));
            };
            QVERIFY(corners(stretched(image, borders, size)) == corners(image));
            QVERIFY(stretched(image, {}, size) != stretched(image, borders, size));
        }
    }

    void anAnimationsMarkReplacesItsFramesAndAFrameMayDiffer() {
        m_in->write("art/sprites.json",
                    R"({"format": 1, "sprites": {"walk_2": {"pivot": [1, 1], "note": "mine"},
            "amble": {"frames": ["walk_1"], "pivot": [2, 2]}}})");
        open("art");
        select({"walk"});
        m_hands.answer("↘");
        QVERIFY(pivotOf("walk_1") == (PivotFraction{1, 1}) &&
                pivotOf("walk_2") == pivotOf("walk_1"));
        m_hands.key("ctrl+s");
        QVERIFY_CONTAINS(m_in->read("art/sprites.json"), R"("walk_2": {"note": "mine"})");
        m_window->findChild<QTreeWidget*>("sprites")->expandAll();
        select({"walk_2"});
        m_hands.answer("↖");
        QVERIFY(pivotOf("walk_1") == (PivotFraction{1, 1}) &&
                pivotOf("walk_2") == (PivotFraction{0, 0}));
    }

    void theOptionsShowTheBytesAndErrorThatABuildGives() {
        open("art");
        m_hands.key("ctrl+2");
        QCOMPARE_SOON(text("errorNow"), "none");
        const QString exact = text("bytesNow");
        m_hands.type("colours", "16");
        QVERIFY_SOON(text("errorNow").endsWith("dB"));
        QVERIFY(text("bytesBefore") == exact && text("errorBefore") == "none" &&
                text("bytesNow").contains("%) "));
        auto* view = m_window->findChild<QWidget*>("atlas");
        const QImage few = view->grab().toImage();
        m_hands.answer("Show the &original pixels");
        QVERIFY(view->grab().toImage() != few);

        m_hands.type("quality", "60");
        QVERIFY_SOON(text("errorNow").endsWith("dB"));
        const QString figures =
            text("bytesNow").section(' ', -1).remove(',') + " bytes, " + text("errorNow");
        m_hands.answer("Save and build");
        QVERIFY_SOON(m_in->has("art/out/art.json"));
        QVERIFY_CONTAINS(m_in->read("art/atlases.json"),
                         R"("output": "out/art", "image": "webp", "quality": 60})");
        QCOMPARE(m_in->run("atlas-packer build art --check").status, 0);
        QVERIFY_CONTAINS(m_in->run("atlas-packer build art").out, figures);
        document().catchUp();
        QCOMPARE(document().sprites().frames.size(), 5U);

        m_hands.type("quality", "exact");
        QCOMPARE_SOON(text("errorNow"), "none");
        m_hands.type("max_size", "20");
        QVERIFY_SOON(text("atlasFigures").contains("raise the maximum size"));
        m_hands.key("ctrl+z");
        QVERIFY_SOON(text("atlasFigures").contains("occupancy"));
        m_hands.click(view->mapToGlobal(static_cast<ZoomView*>(view)->toWidget({4, 4})).toPoint());
        QVERIFY(m_window->findChild<QWidget*>("marks")->isVisible());
    }

    void eachAtlasOfABuildFileIsMarkedWhereItsInputsAreDescribed() {
        m_in->write("loose/star.png", gradient({8, 8}));
        m_in->write("atlases.json", R"({"defaults": {"colors": 32}, "atlases": [
            {"inputs": "art", "output": "out/main", "prefix_folders": true},
            {"inputs": "loose/?tar.png", "output": "out/extra", "pivot": [0, 1]}]})");
        open("atlases.json");
        select({"art/panel"});
        m_hands.answer("↑");
        m_hands.key("ctrl+2");
        m_hands.type("colours", "exact");
        m_hands.key("ctrl+1");
        document().chooseAtlas("out/extra");
        document().catchUp();
        QVERIFY(pivotOf("star") == (PivotFraction{0, 1}));
        m_hands.answer("→");
        m_hands.key("ctrl+s");
        QVERIFY_CONTAINS(m_in->read("art/sprites.json"), R"("panel": {"anchor": [0.5, 0]})");
        QVERIFY_CONTAINS(m_in->read("atlases.json"), R"("colours": null)");
        QVERIFY(built("build", "out/main.json")["art/panel"].anchor == (PivotFraction{0.5, 0}));
        QVERIFY(built("build", "out/extra.json")["star"].anchor == (PivotFraction{1, 0.5}));
        QVERIFY(m_in->has("extra.sprites.json"));
        m_hands.key("ctrl+z ctrl+z ctrl+z");
        document().catchUp();
        QVERIFY(document().atlas().output == "out/main" && !pivotOf("art/panel"));
    }

    void whatOthersSaveShowsAndIsKept() {
        open("art");
        select({"panel"});
        m_hands.answer("↓");
        m_in->write("art/zap.png", gradient({4, 4}));
        m_in->write("art/sprites.json",
                    R"({"format": 1, "sprites": {"panel": {"borders": [1, 2, 3, 4]}}})");
        QVERIFY_SOON(document().sprites().frames.contains("zap") &&
                     document().detailsOf("panel").borders);
        QVERIFY(pivotOf("panel") == (PivotFraction{0.5, 1}));

        m_in->write("art/sprites.json", "{ half");
        m_hands.key("ctrl+s");
        QVERIFY_CONTAINS(m_hands.notice("error"), "sprites.json");
        QVERIFY(m_in->read("art/sprites.json") == "{ half" && m_window->isWindowModified());
        m_in->write("art/sprites.json",
                    R"({"format": 1, "sprites": {"panel": {"borders": [4, 3, 2, 1]}}})");
        m_hands.key("ctrl+s");
        QVERIFY_CONTAINS(m_in->read("art/sprites.json"),
                         R"("panel": {"borders": [4, 3, 2, 1], "anchor": [0.5, 1]})");

        QFile::remove(m_in->path("art/panel.png"));
        QVERIFY_SOON(m_hands.notice("error").contains("no image or animation has this name"));
        QVERIFY(m_window->selection().names() == Names{"button"});
    }

    void closingAsksAboutUnsavedMarks() {
        open("art");
        m_hands.answer("↓");
        for (const auto choice : {QMessageBox::Cancel, QMessageBox::Save}) {
            m_hands.onDialog([choice](QDialog& dialog) {
                static_cast<QMessageBox&>(dialog).button(choice)->click();
            });
            QCOMPARE(m_window->close(), choice == QMessageBox::Save);
            QCOMPARE(m_in->has("art/sprites.json"), choice == QMessageBox::Save);
        }
    }
};

RAIDERS_DISPLAY_TEST(LooseArtTest)

} // namespace loose_art_test

#include "loose_art_test.moc"
