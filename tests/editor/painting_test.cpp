#include "document/all_problems.h"
#include "editor/support/editor_driver.h"
#include "player/view/run_view.h"
#include "support/test_list.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>

namespace painting_test {

using namespace pr;
using namespace pr::test;

/// The editor's window under real mouse and key events.
class PaintingTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;
    std::optional<EditorDriver> m_editor;

    QPoint alien(int x, int y) { return m_editor->cell("formation", {x, y}); }
    QPoint block(int x, int y, int copy = 0) { return m_editor->cell("barrier", {x, y}, copy); }
    QString formation() { return m_editor->picture("formation").join(' '); }

    void raise(const QString& dock) {
        m_editor->window().findChild<QDockWidget*>(dock)->raise();
        QGuiApplication::sync();
    }

    void clickItem(const QString& list, int row) {
        const auto* items = m_editor->window().findChild<QListWidget*>(list);
        m_editor->click(
            items->viewport()->mapToGlobal(items->visualItemRect(items->item(row)).center()));
    }

private slots:
    void init() {
        m_in.emplace();
        m_editor.emplace(*m_in, "");
    }

    void cleanup() { m_editor.reset(); }

    void itOpensOnAPlayableLevelThatTakesMostOfASmallScreen() {
        QVERIFY(!QApplication::activeModalWidget() && !m_editor->window().isWindowModified());
        QCOMPARE(m_editor->window().size(), QSize(1366, 768));
        const QSize canvas = m_editor->window().canvas().size();
        QVERIFY(2 * canvas.width() * canvas.height() > 1366 * 768);
        QCOMPARE(formation(), "sssssssssss jjjjjjjjjjj ggggggggggg ........... ...........");
    }

    void aWholeLevelIsBuiltAndPlayedInFifteenActions() {
        EditorDriver& editor = *m_editor;
        editor.key("ctrl+n");
        QVERIFY(editor.workspace().level().legend.empty());
        const int before = editor.actions();

        editor.key("p");
        editor.pick("scout");
        editor.drag(alien(0, 0), alien(10, 0));
        editor.pick("jelly");
        editor.drag(alien(0, 1), alien(10, 2));
        editor.pick("grub");
        editor.drag(alien(0, 3), alien(10, 4));
        editor.key("m");
        editor.pick("brick");
        editor.drag(block(0, 0), block(2, 3));
        editor.pick("shoulder");
        editor.click(block(0, 0, 2));
        editor.key("F5");
        editor.key("space");
        QVERIFY(editor.actions() - before <= 15);

        QCOMPARE(formation(), "sssssssssss jjjjjjjjjjj jjjjjjjjjjj ggggggggggg ggggggggggg");
        QCOMPARE(editor.picture("barrier").join(' '), "sbbbbS bbbbbb bbbbbb bbbbbb");
        const sim::Run& run = editor.window().playtest().game()->gameContext().runView()->run();
        QCOMPARE(run.stage().pieces.size(), 55U + (4 * 24));
        QVERIFY_SOON(run.ticks() > 10);
    }

    void escapeComesBackFromAPlaytestToTheSameView() {
        m_editor->xdotool("mousemove " + xy(alien(2, 2)) + " click 4 click 4");
        const picture::Anchor view = m_editor->window().canvas().anchor();
        QVERIFY((alien(2, 2) - QCursor::pos()).manhattanLength() < 4 &&
                view.zoom == (picture::Zoom{2, 1}));
        m_editor->key("F5");
        QVERIFY(QTest::qWaitForWindowExposed(m_editor->window().playtest().game()));
        m_editor->key("p e");
        QVERIFY(m_editor->window().playtest().game()->gameContext().screens().top().isPlaying());
        // With the pointer outside the game, keys take another way to it.
        m_editor->xdotool("mousemove 5 700 key p p l");
        QVERIFY(m_editor->window().playtest().game()->gameContext().screens().top().isPlaying());
        m_editor->key("Escape");
        QVERIFY_SOON(m_editor->window().canvas().hasFocus());
        QVERIFY(m_editor->window().canvas().anchor().at == view.at &&
                m_editor->window().canvas().anchor().zoom == view.zoom);
        QVERIFY(m_editor->workspace().toolbox().tool == tools::Tool::Brush);
    }

    void eachToolPaintsInOneUndoStep_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("brush") << "b"
                               << "wwsssssssss jjwwjjjjjjj ggggwwwgggg .......ww.. .........ww";
        QTest::newRow("line") << "l"
                              << "wwsssssssss jjwwjjjjjjj ggggwwwgggg .......ww.. .........ww";
        QTest::newRow("eraser") << "e"
                                << "..sssssssss jj..jjjjjjj gggg...gggg ........... ...........";
        QTest::newRow("fill") << "f"
                              << "wwwwwwwwwww jjjjjjjjjjj ggggggggggg ........... ...........";
        QTest::newRow("ellipse") << "p p"
                                 << "ssswwwwwsss jwwwwwwwwwj wwwwwwwwwww .wwwwwwwww. ...wwwww...";
    }

    void eachToolPaintsInOneUndoStep() {
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        const QString before = formation();
        m_editor->pick("warden");
        m_editor->key(keys);
        m_editor->drag(alien(0, 0), alien(10, 4));
        QCOMPARE(formation(), expected);
        QVERIFY(m_editor->window().isWindowModified());
        m_editor->key("ctrl+z");
        QVERIFY(formation() == before && !m_editor->window().isWindowModified());
        m_editor->key("ctrl+shift+z");
        QCOMPARE(formation(), expected);
    }

    void mirroringKeepsItsAxisAndAMirroredFillStopsAtOtherKinds() {
        m_editor->click(alien(0, 4));
        m_editor->pick("warden");
        m_editor->key("m f");
        m_editor->click(alien(5, 3));
        QVERIFY(formation().toLower().endsWith("wwwwwwwwwww gwwwwwwwwww"));
        m_editor->key("r");
        m_editor->click(alien(0, 4));
        m_editor->drag(alien(0, 4), alien(-2, 4));
        QVERIFY(formation().toLower().endsWith("..wwwwwwwwwww.. g..wwwwwwwwww.."));
    }

    void renamingALevelRenamesItsTitleAndItsFile() {
        m_editor->onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("Ghost Town: 宇宙?");
            dialog.accept();
        });
        m_editor->key("F2");
        QCOMPARE_SOON(m_editor->workspace().levelName(), "ghost-town-宇宙");
        QCOMPARE(m_editor->workspace().level().title, "Ghost Town: 宇宙?");
    }

    void aCapturedStampFlipsAndPaintsAtRandom() {
        m_editor->drag(alien(0, 0), alien(0, 2), 3);
        m_editor->key("y");
        m_editor->click(alien(1, 3));
        QCOMPARE(formation(), "sssssssssss jjjjjjjjjjj gGggggggggg .J......... .S.........");
        m_editor->key("d p");
        m_editor->drag(alien(0, 0), alien(10, 4));
        QVERIFY(formation().count('G') > 5 && formation().count('J') > 5 &&
                formation().count('S') > 5);
        QVERIFY(formation().first(11).count(formation().front()) < 11 ||
                formation().mid(12, 11).count(formation()[12]) < 11);
    }

    void aSelectionMovesAndIsPastedIntoAnotherLevel() {
        m_editor->key("r");
        m_editor->drag(alien(0, 1), alien(1, 2));
        m_editor->drag(alien(0, 1), alien(3, 3));
        QCOMPARE(formation(), "sssssssssss ..jjjjjjjjj ..ggggggggg ...jj...... ...gg......");
        m_editor->key("ctrl+x");
        QVERIFY(formation().endsWith("........... ..........."));
        m_editor->key("ctrl+n ctrl+v");
        m_editor->click(alien(1, 1));
        QVERIFY(formation().startsWith("jj......... gg......... ...."));
        m_editor->key("ctrl+z ctrl+z ctrl+z");
        QVERIFY(m_editor->workspace().levelName() == "first" &&
                formation().endsWith("...gg......"));
    }

    void aGridIsMovedResizedAndGrownOnTheCanvas() {
        const auto grid = [&] { return m_editor->workspace().grid(); };
        const QPoint handle = m_editor->point({188, 48}) - QPoint(6, 6);
        m_editor->drag(handle, handle + m_editor->point({141, 69}) - m_editor->point({100, 48}));
        QVERIFY(std::abs(grid().at[0].x - 228) <= 2 && std::abs(grid().at[0].y - 68) <= 2);
        m_editor->drag(m_editor->point(grid().at[0] + Point{264, 120}) + QPoint(4, 4),
                       m_editor->point(grid().at[0] + Point{75, 51}));
        QCOMPARE(formation(), "sss jjj");
        const QPoint corner = alien(0, 0);
        m_editor->click(alien(-2, 2));
        QVERIFY(formation() == "..sss ..jjj g...." && alien(2, 0) == corner);
    }

    void aBarrierStandsAnyNumberOfTimesEvenlySpaced() {
        m_editor->pick("brick");
        m_editor->type("copies", "3");
        QVERIFY(m_editor->workspace().grid().at ==
                (std::vector<Point>{{136, 272}, {296, 272}, {456, 272}}));
        m_editor->answer("Add another grid to this layer");
        m_editor->click(m_editor->point({300, 190}));
        QVERIFY(m_editor->workspace().level().layers.at("barrier").at(1).rows[0] == U"#.....");
    }

    void theInspectorEnforcesRangesAndRenamesKinds() {
        m_editor->type("speed", "90");
        QVERIFY(m_editor->workspace().level().settings == (Object{{"speed", 90}}));
        raise("Kind");
        m_editor->type("hp", "-5");
        QVERIFY(*findKey(m_editor->workspace().kind()->properties, "hp") == Value(5));
        m_editor->type("kindName", "larva");
        QVERIFY_CONTAINS(formation(), "lllllllllll");
    }

    void aClickOnAProblemGoesToItsLevel() {
        m_editor->key("ctrl+n Prior");
        QCOMPARE(m_editor->workspace().levelName(), "first");
        const auto* problems = m_editor->window().findChild<QListWidget*>("problems");
        QVERIFY_SOON(problems->count() == 1 &&
                     problems->item(0)->text().contains("nothing to shoot"));
        clickItem("problems", 0);
        QCOMPARE(m_editor->workspace().levelName(), "level-2");
        m_editor->key("ctrl+Up ctrl+d");
        QVERIFY(m_editor->workspace().listedLevels() == (Names{"level-2", "level-3", "first"}));
    }

    void theLibraryGivesAndTakesDesigns() {
        m_editor->pick("brick");
        const QStringList own = m_editor->picture("barrier");
        raise("Library");
        QVERIFY(m_editor->window().findChild<QListWidget*>("library")->count() >= 20);
        m_editor->answer("Add this layer to the library");
        clickItem("library", 2);
        QVERIFY(m_editor->picture("barrier") != own);
        QVERIFY(!hasErrors(editor::findAllProblems(m_editor->document().project(),
                                                   m_editor->document().assets(), {})));
        clickItem("library", 0);
        QCOMPARE(m_editor->picture("barrier"), own);
    }

    void theLibraryGivesReadyParts() {
        raise("Library");
        auto* shelves = m_editor->window().findChild<QComboBox*>("shelves");
        while (shelves->currentText() != "ready paths") {
            QTest::keyClick(shelves, Qt::Key_Down);
        }
        const auto before = m_editor->document().project().kinds;
        clickItem("readyParts", 1);
        QCOMPARE(m_editor->document().project().kinds.size(), before.size() + 1);
        QCOMPARE(m_editor->workspace().part()->role, "path");
        m_editor->key("ctrl+z");
        QVERIFY(m_editor->document().project().kinds == before);
    }

    void aStoryPageIsWrittenInOneUndoStep() {
        raise("Story");
        m_editor->answer("Add page");
        m_editor->xdotool("type Before-dawn");
        const auto& project = m_editor->document().project();
        QCOMPARE(project.stories.at(project.campaigns[0].story).scenes.at("opening").at(0).text,
                 "Before-dawn");
        QCOMPARE(m_editor->document().history().count(), 2);
        m_editor->key("ctrl+z");
        QCOMPARE(m_editor->window().findChild<QPlainTextEdit*>("storyText")->toPlainText(), "");
    }

    void aDroppedPictureBecomesTheBarrierUnderIt() {
        Image picture({3, 2}, Colour::rgb(0xa06040));
        picture.at(1, 1) = {};
        m_in->write("arch.png", picture);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_in->path("arch.png"))});
        const QPoint at = m_editor->window().canvas().mapFromGlobal(block(1, 1));
        // Qt 6.4 has no other constructor.
        QT_WARNING_PUSH QT_WARNING_DISABLE_DEPRECATED;
        QDragEnterEvent enter(at, Qt::CopyAction, &data, {}, {});
        QT_WARNING_POP;
        QDropEvent drop(at, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&m_editor->window().canvas(), &enter);
        QApplication::sendEvent(&m_editor->window().canvas(), &drop);
        QCOMPARE(m_editor->picture("barrier").join(' '), "bbb b.b");
    }
};

RAIDERS_DISPLAY_TEST(PaintingTest)

} // namespace painting_test

#include "painting_test.moc"
