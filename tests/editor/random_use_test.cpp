#include "document/all_problems.h"
#include "document/sprite_edits.h"
#include "editor/support/editor_driver.h"
#include "editor/support/random_user.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "support/test_list.h"

#include <QComboBox>

namespace random_use_test {

using namespace pr;
using namespace pr::test;

/// The editor saves no project that fails --check without having listed why.
class RandomUseTest : public QObject {
    Q_OBJECT

    /// As the Problems panel finds them.
    static Problems listed(const editor::Document& document) {
        return editor::findAllProblems(document.project(), document.assets(),
                                       document.readingProblems());
    }

private slots:
    void whatListsNoErrorPassesTheCheckOnceSaved_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("RAIDERS_FIRST_SEED");
        for (int seed = first; seed <= first + std::ssize(sim::modes()); ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void whatListsNoErrorPassesTheCheckOnceSaved() {
        QFETCH(const int, seed);
        const Scratch scratch;
        const Names starters = modeNames(sim::schemas());
        const std::size_t choice = seed % (starters.size() + 1);
        editor::createProjectFolder(scratch.path("game"),
                                    choice == starters.size()
                                        ? editor::templateFiles("swarm", "Test")
                                        : editor::starterFiles(starters[choice], "Test"));
        EditorDriver editor(scratch, "game");
        editor::Document& document = editor.document();
        RandomUser user(editor.window(), seed);
        int edits = 0;
        for (int round = 0; round < 4 || (edits < 2 && round < 12); ++round) {
            for (int action = 0; action < 40; ++action) {
                user.act();
            }
            while (hasErrors(listed(document)) && document.history().canUndo()) {
                document.history().undo();
            }
            edits += document.isModified() ? 1 : 0;
            const QString story = user.log().mid(user.log().size() - 60).join('\n');
            const QString error = errorOf([&] { QVERIFY(document.save()); });
            QVERIFY2(error.isEmpty(), qPrintable(error + '\n' + story));
            const Outcome check = scratch.run("raiders-editor --check game");
            QVERIFY2(check.status == 0, qPrintable(check.errors + story));
            document.catchUp();
        }
        QVERIFY(edits >= 2);
    }

    void damageOffersOnlyWhatItCanName() {
        const Scratch scratch;
        scratch.newProject("game");
        EditorDriver editor(scratch, "game");
        const auto* stages = editor.window().findChild<QComboBox*>("damage_1");
        QVERIFY(stages->findText("aliens/scout") >= 0);
        QCOMPARE(stages->findText("builtin:", Qt::MatchStartsWith), -1);

        editor::describeSprite(editor.document(), "aliens/grub",
                               [](Sprite& sprite) { sprite.damage = {"builtin:puff"}; });
        QVERIFY_CONTAINS(listed(editor.document()).at(0).text(), "builtin:puff");
    }

    void aSpriteTooLargeForTheAtlasIsListed() {
        const Scratch scratch;
        scratch.newProject("game");
        EditorDriver editor(scratch, "game");
        editor.document().edit("",
                               [](Project& project) { project.atlasOptions = {{"max_size", 64}}; });
        QVERIFY_CONTAINS(listed(editor.document()).at(0).text(), "a page has at most 64x64");
    }

    void aNewLevelInAnEmptiedProjectHasThatProjectsMode() {
        for (const ModeSchema* schema : sim::schemas()) {
            const Scratch scratch;
            editor::createProjectFolder(scratch.path("game"),
                                        editor::starterFiles(schema->name, "Test"));
            EditorDriver editor(scratch, "game");
            editor.document().edit("", [](Project& project) { project.levels.clear(); });
            editor.key("ctrl+n");
            QCOMPARE(editor.workspace().level().mode, schema->name);
        }
    }
};

RAIDERS_DISPLAY_TEST(RandomUseTest)

} // namespace random_use_test

#include "random_use_test.moc"
