#include "desktop/saving.h"
#include "document/project_edits.h"
#include "document/sprite_edits.h"
#include "editor/support/editor_driver.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "support/full_disk.h"
#include "support/test_list.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QListWidget>
#include <QMessageBox>
#include <QProcess>
#include <QSpinBox>
#include <QThread>

namespace safety_test {

using namespace pr;
using namespace pr::test;

namespace {

/// Set for a copy of this program that is to be killed, to the project that it works on.
constexpr const char* victimVariable = "RAIDERS_TEST_VICTIM";

/// Saves one title after another into every level.
[[noreturn]] void saveForEver(const QString& folder) {
    editor::Document document;
    document.open(folder);
    for (int round = 0;; ++round) {
        document.edit("", [&](Project& project) {
            for (auto& [name, level] : project.levels) {
                level.title = std::string(20'000, char('a' + (round % 26)));
            }
        });
        document.save();
        std::puts("saved");
        std::fflush(stdout);
    }
}

} // namespace

/// What has gone wrong in other editors. Every project here has a space and Japanese in its path.
class SafetyTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;
    std::optional<EditorDriver> m_editor;

    EditorDriver& open(const QString& project = "game") { return m_editor.emplace(*m_in, project); }
    void paintOne() { m_editor->click(m_editor->cell("formation", {0, 4})); }
    bool isPainted() { return m_editor->rows("formation").value(4) == "g.........."; }
    bool isPaintedOnDisk(const QString& project = "game") const {
        return m_in->read(project + "/levels/first.json").find("\"g..........\"") !=
               std::string::npos;
    }
    /// Ends the editor, and leaves its recovery file as a crash would.
    void abandonWork() {
        const auto files = [&] {
            return QDir(m_in->path("user/recovery")).entryInfoList({"*.json"});
        };
        QVERIFY_SOON(!files().isEmpty());
        QVERIFY(QFile::rename(files().front().filePath(), m_in->path("user/recovery/left.json")));
        m_editor.reset();
    }

    void git(const QString& words) const {
        QCOMPARE(m_in->run("git -C game -c user.name=Test -c user.email=test@example.org " + words)
                     .status,
                 0);
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet(victimVariable)) {
            saveForEver(qEnvironmentVariable(victimVariable));
        }
    }

    void init() {
        m_in.emplace();
        m_in->newProject("game");
    }

    void cleanup() { m_editor.reset(); }

    void undoWhileTheMouseIsDownDropsOnlyThatStroke() {
        EditorDriver& editor = open();
        paintOne();
        const QStringList before = editor.rows("formation");
        editor.xdotool("mousemove " + xy(editor.cell("formation", {2, 3})) +
                       " mousedown 1 mousemove " + xy(editor.cell("formation", {5, 3})));
        editor.key("ctrl+z");
        editor.xdotool("mousemove " + xy(editor.cell("formation", {9, 3})) + " mouseup 1");
        QVERIFY(editor.rows("formation") == before && isPainted());
        editor.key("ctrl+z");
        QVERIFY(!isPainted() && !editor.document().history().canUndo());
    }

    void aKillDuringASaveLeavesEveryFileWhole() {
        for (int copy = 0; copy < 8; ++copy) {
            m_in->write(QString("game/levels/%1.json").arg(copy),
                        m_in->read("game/levels/first.json"));
        }
        Random random(1);
        for (int round = 0; round < 15; ++round) {
            QProcess victim;
            victim.start("env", {victimVariable + ("=" + m_in->path("game")),
                                 QCoreApplication::applicationFilePath(), "editor/safety"});
            for (QByteArray said; !said.contains("saved"); said += victim.readAll()) {
                QVERIFY(victim.waitForReadyRead());
            }
            QThread::usleep(random.below(30'000));
            victim.kill();
            victim.waitForFinished();
            const editor::StoredProject stored(m_in->path("game"));
            QVERIFY(stored.problems().empty() && stored.project().levels.size() == 9);
            for (const auto& [name, level] : stored.project().levels) {
                QCOMPARE(level.title, std::string(20'000, level.title.front()));
            }
        }
    }

    void afterAKillTheWorkIsOfferedBack() {
        const QPoint cell = open().cell("formation", {0, 4});
        m_editor->window().close();
        m_editor.reset();
        // The real program, in the window that the driver has just left, with the same user folder.
        QFile::link(m_in->path("user"), m_in->path("pixel-raiders"));
        QProcess victim;
        victim.start("env", {"XDG_DATA_HOME=" + m_in->path(), programPath("raiders-editor"),
                             m_in->path("game")});
        const auto hasRecovery = [&] {
            return !QDir(m_in->path("user/recovery")).entryList({"*.json"}).isEmpty();
        };
        QCOMPARE(m_in->run("xdotool search --sync --onlyvisible --name Editor").status, 0);
        QVERIFY_SOON(m_in->run("xdotool mousemove " + xy(cell) + " click 1 sleep 0.2").status ==
                         0 &&
                     hasRecovery());

        QCOMPARE(open().notice("recovery"), "");
        m_editor.reset();
        victim.kill();
        victim.waitForFinished();
        QVERIFY_CONTAINS(open().notice("recovery"), "unsaved work");
        m_editor->answer("Restore");
        QCOMPARE(m_editor->rows("formation").join("").count('g'), 12);
        QVERIFY(m_editor->window().isWindowModified());
        m_editor->key("ctrl+s");
        QVERIFY(editor::StoredProject(m_in->path("game")).project() ==
                    m_editor->document().project() &&
                !hasRecovery());
    }

    void aFullDiskLosesNeitherTheFilesNorTheEdits() {
        const io::FileSet before = editor::readFolder(m_in->path("game"));
        open();
        paintOne();
        {
            const FullDisk full;
            m_editor->key("ctrl+s");
        }
        QVERIFY_CONTAINS(m_editor->notice("error"), "first.json: cannot be written");
        QVERIFY(editor::readFolder(m_in->path("game")) == before &&
                m_editor->window().isWindowModified());
        m_editor->key("ctrl+s");
        QVERIFY(isPaintedOnDisk() && m_editor->notice("error").isEmpty());
    }

    void aCancelledSaveAsKeepsTheWindowAndTheWork() {
        EditorDriver& editor = open("");
        paintOne();
        editor.onDialog([&](QDialog& question) {
            editor.onDialog([](QDialog& saveAs) { saveAs.reject(); });
            static_cast<QMessageBox&>(question).button(QMessageBox::Save)->click();
        });
        QVERIFY(!editor.window().close());
        QVERIFY(editor.window().isVisible() && editor.window().isWindowModified() && isPainted());

        editor.onFileDialog(m_in->path("保存 先"));
        editor.key("ctrl+s");
        QVERIFY(isPaintedOnDisk("保存 先") && !editor.window().isWindowModified());
        QCOMPARE(m_in->run("raiders-editor", {"--check", "保存 先"}).status, 0);
        QVERIFY(editor.window().close());
        QCOMPARE(open("").document().project().title, "保存 先");
    }

    void savingWithoutTheSpritesFolderLosesNothingButStopsAnExport() {
        open();
        const std::string kinds = m_in->read("game/kinds.json");
        QVERIFY(QDir().rename(m_in->path("game/sprites"), m_in->path("away")));
        QVERIFY_SOON(!m_editor->document().assets()->atlas.findSprite("aliens/grub"));
        paintOne();
        m_editor->key("ctrl+s ctrl+e");
        QVERIFY(isPaintedOnDisk() && m_in->read("game/kinds.json") == kinds);
        QVERIFY_CONTAINS(m_editor->notice("error"), "there is no sprite \"aliens/grub\"");

        QVERIFY(QDir().rename(m_in->path("away"), m_in->path("game/sprites")));
        QVERIFY_SOON(m_editor->document().assets()->atlas.findSprite("aliens/grub"));
        QCOMPARE(m_in->run("raiders-editor --check game").status, 0);
    }

    void aGitCheckoutReloadsOrAsks() {
        git("init -q -b one");
        git("add .");
        git("commit -qm one");
        git("checkout -qb two");
        m_in->write("game/levels/extra.json", m_in->read("game/levels/first.json"));
        m_in->replace("game/levels/first.json", "First Wave", "Theirs");
        git("add .");
        git("commit -qm two");

        EditorDriver& editor = open();
        git("checkout -q one");
        QCOMPARE_SOON(editor.workspace().level().title, "First Wave");
        QVERIFY(editor.document().project().levels.size() == 1 &&
                !editor.window().isWindowModified());

        paintOne();
        git("checkout -q two");
        QVERIFY_SOON(!editor.notice("conflict").isEmpty());
        editor.click(editor.cell("formation", {0, 3}));
        editor.key("ctrl+s");
        QVERIFY(editor.rows("formation")[3] == "g.........." && !isPaintedOnDisk());
        editor.answer("Reload from disk");
        QVERIFY(editor.workspace().level().title == "Theirs" && !isPainted());
        editor.key("ctrl+z");
        QVERIFY(isPainted());
    }

    void twoEditorsNeverOverwriteEachOtherUnasked() {
        EditorDriver& editor = open();
        paintOne();
        editor::Document other;
        other.open(m_in->path("game"));
        other.edit("", [](Project& project) { project.title = "From the other"; });
        QVERIFY(other.save());

        editor.key("ctrl+s");
        QVERIFY(!isPaintedOnDisk());
        editor.answer("Keep mine");
        editor.key("ctrl+s");
        QVERIFY(isPaintedOnDisk());
        QVERIFY_CONTAINS(m_in->read("game/project.json"), "From the other");
        QVERIFY_SOON(other.project() == editor.document().project());
    }

    void aProjectThatVanishesIsSavedElsewhereWithItsArt() {
        const Image art = m_in->image("game/sprites/aliens/grub_0.png");
        open();
        paintOne();
        // In two steps, as a slow deletion is seen.
        QDir(m_in->path("game/sprites")).removeRecursively();
        QVERIFY_SOON(!m_editor->document().assets()->atlas.findSprite("aliens/grub"));
        QDir(m_in->path("game")).removeRecursively();
        QVERIFY_SOON(m_editor->notice("conflict").contains("moved, renamed or deleted"));
        m_editor->onFileDialog(m_in->path("rescued"));
        m_editor->answer("Save as…");
        QVERIFY_SOON(m_editor->notice("conflict").isEmpty());
        QVERIFY(editor::StoredProject(m_in->path("rescued")).project() ==
                m_editor->document().project());
        QVERIFY(m_in->image("rescued/sprites/aliens/grub_0.png") == art);
        QCOMPARE(m_in->run("raiders-editor --check rescued").status, 0);
    }

    void aRenamedFolderIsAskedForAndNeverMadeAnew() {
        m_in->newProject("other");
        open();
        paintOne();
        editor::renameSprite(m_editor->document(), "aliens/grub", "aliens/worm");
        QVERIFY(QDir().rename(m_in->path("game"), m_in->path("renamed")));
        m_editor->document().keepMine();
        m_editor->key("ctrl+s");
        QVERIFY(!m_in->has("game") && m_editor->window().isWindowModified());
        QVERIFY_CONTAINS(errorOf([&] { m_editor->document().followFolder(m_in->path("other")); }),
                         "this is another project");

        m_editor->onFileDialog(m_in->path("renamed"));
        m_editor->answer("Find the folder…");
        QVERIFY_SOON(m_editor->notice("conflict").isEmpty());
        m_editor->key("ctrl+s");
        QVERIFY_SOON(isPaintedOnDisk("renamed"));
        QVERIFY(m_in->has("renamed/sprites/aliens/worm_0.png") && !m_in->has("game"));
        QCOMPARE(m_in->run("raiders-editor --check renamed").status, 0);
    }

    void aProjectThatTakesTheFoldersPlaceIsNotSavedInto() {
        open();
        paintOne();
        QVERIFY(QDir().rename(m_in->path("game"), m_in->path("renamed")));
        editor::createProjectFolder(m_in->path("game"), editor::starterFiles("snake", "Other"));
        const io::FileSet theirs = editor::readFolder(m_in->path("game"));
        m_editor->document().keepMine();
        m_editor->key("ctrl+s");
        QVERIFY_CONTAINS(m_editor->notice("conflict"), "moved, renamed or deleted");
        QVERIFY(editor::readFolder(m_in->path("game")) == theirs);
    }

    void workOnADeletedProjectIsRecoveredWithItsArt() {
        open();
        QVERIFY(QDir().rename(m_in->path("game"), m_in->path("bin")));
        QVERIFY_SOON(m_editor->document().isFolderMissing());
        m_editor->document().edit("", [](Project& project) { project.title = "Rescued"; });
        abandonWork();
        open("").answer("Restore as a new project");
        QVERIFY_SOON(m_editor->notice("recovery").isEmpty());
        m_editor->document().catchUp();
        QVERIFY(m_editor->document().project().title == "Rescued" &&
                m_editor->document().art().hasImage("aliens/grub_0") &&
                m_editor->window().isWindowModified());
    }

    void recoveredWorkFollowsItsProject_data() {
        QTest::addColumn<QString>("opened");
        QTest::newRow("opened in its new place") << "moved";
        QTest::newRow("asked for") << "";
    }

    void recoveredWorkFollowsItsProject() {
        QFETCH(const QString, opened);
        open();
        paintOne();
        abandonWork();
        QVERIFY(QDir().rename(m_in->path("game"), m_in->path("moved")));
        open(opened);
        if (opened.isEmpty()) {
            m_editor->onFileDialog(m_in->path("moved"));
        }
        m_editor->answer(opened.isEmpty() ? "Find it and restore…" : "Restore");
        QVERIFY_SOON(m_editor->notice("recovery").isEmpty());
        m_editor->key("ctrl+s");
        QVERIFY_SOON(isPaintedOnDisk("moved"));
    }

    void recoveredWorkMayBeLargerThanAnyProjectFile() {
        Image noise({1800, 1800});
        Random random(1);
        std::ranges::generate(noise.pixels(), [&] {
            return Colour::rgb(random.below(1 << 24), random.between(1, 255));
        });
        editor::addSprites(open().document(), {{"a", noise}, {"b", noise}, {"c", noise}});
        abandonWork();
        QVERIFY(QFileInfo(m_in->path("user/recovery/left.json")).size() > limits::jsonBytes);
        open().answer("Restore");
        QVERIFY(m_editor->document().art().image("c") == noise);
    }

    void troubleWithRecoveryIsShown() {
        m_in->write("user/recovery/left.json", "{\"format\": 1, \"proj");
        QVERIFY_CONTAINS(open().notice("recovery"), "left.json: line 1");
        m_editor->answer("Discard");
        {
            const FullDisk full;
            paintOne();
            QVERIFY_SOON(m_editor->notice("unprotected").contains("cannot be written"));
        }
        QVERIFY_SOON(m_editor->notice("unprotected").isEmpty());
    }

    void aFileBrokenOutsideIsNamedAndNotOverwritten() {
        open();
        paintOne();
        m_in->replace("game/kinds.json", "10}", "777 oops}");
        QVERIFY_SOON(m_editor->notice("conflict").contains("kinds.json: line 4"));
        m_editor->answer("Keep mine");
        m_editor->key("ctrl+s");
        QVERIFY(isPaintedOnDisk());
        QVERIFY_CONTAINS(m_in->read("game/kinds.json"), "777 oops");
    }

    void aTypingMistakeIsPlacedAndItsNoticeGoesOnceItIsMended() {
        open();
        m_in->replace("game/levels/first.json", "\"scout\"", "\"Scout\"");
        const auto* problems = m_editor->window().findChild<QListWidget*>("problems");
        QVERIFY_SOON(problems->count() > 0 && problems->item(0)->text().contains("\"Scout\""));
        m_editor->key("F5");
        QVERIFY_SOON(m_editor->notice("error").contains("cannot be played"));
        m_in->replace("game/levels/first.json", "\"Scout\"", "\"scout\"");
        QVERIFY_SOON(m_editor->notice("error").isEmpty());
    }

    void docksRememberTheirPlaces() {
        editor::MainWindow* window = &open().window();
        window->addDockWidget(Qt::BottomDockWidgetArea,
                              window->findChild<QDockWidget*>("Problems"));
        window->close();
        window = &open().window();
        QCOMPARE(window->dockWidgetArea(window->findChild<QDockWidget*>("Problems")),
                 Qt::BottomDockWidgetArea);
    }

    void deletingAKindWhileOneOfItsNumbersIsBeingTypedChangesNoOther() {
        EditorDriver& editor = open();
        editor.pick("scout");
        Project expected = editor.document().project();
        editor::removeKind(expected, "scout");
        emit editor.workspace().navigation().kindWanted();
        auto* score = editor.window().findChild<QSpinBox*>("score");
        editor.click(score->mapToGlobal(QPoint(20, 10)));
        editor.key("ctrl+a 7 7");
        editor.document().edit("", [](Project& project) { editor::removeKind(project, "scout"); });
        editor.key("Return");
        QVERIFY(editor.document().project() == expected);
    }

    void anUntitledProjectThatWasGivenFilesIsOpenedAgain() {
        const QString folder = open("").document().folder();
        io::saveFile(folder + "/notes.txt", "mine");
        m_editor.reset();
        QCOMPARE(open("").document().folder(), folder);
    }
};

RAIDERS_DISPLAY_TEST(SafetyTest)

} // namespace safety_test

#include "safety_test.moc"
