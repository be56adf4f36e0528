#include "codecs/zip_archive.h"
#include "disk/pack_files.h"
#include "loader/pack_loader.h"
#include "model/node.h"
#include "model/pack.h"
#include "model/project.h"
#include "support/scratch.h"
#include "support/test_list.h"

namespace export_test {

using namespace pr;
using namespace pr::test;

/// The command lines of the editor and the game, none of which has a display here.
class ExportTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;

    Outcome exportPack() const { return m_in->run("raiders-editor --export game -o game.raiders"); }

private slots:
    void init() {
        m_in.emplace();
        QCOMPARE(m_in->run("raiders-editor --new game").status, 0);
    }

    void aNewProjectChecksExportsAndPlays() {
        const Outcome check = m_in->run("raiders-editor --check game");
        QVERIFY(check.status == 0 && check.errors.isEmpty());
        QCOMPARE(exportPack().status, 0);
        QVERIFY(io::isWindows || m_in->run("unzip -tq game.raiders").status == 0);
        QCOMPARE(m_in->run("raiders game.raiders --list").out, "first\traiders\n");
        QVERIFY_CONTAINS(m_in->run("raiders game.raiders --level first --headless --ticks 30").out,
                         R"({"level": "first", "outcome": "running", "ticks": 30, "score": 0, )");
        QVERIFY_CONTAINS(m_in->run("raiders game.raiders --headless").out, R"("outcome": "lost")");
        QVERIFY_CONTAINS(m_in->run("raiders-editor --new game").errors,
                         "there is something here already");
    }

    void oneProjectAlwaysGivesTheSameBytes() {
        NEEDS_UNIX();
        exportPack();
        m_in->run("env", {"TZ=Asia/Tokyo", programPath("raiders-editor"), "--export",
                          m_in->path("game/project.json"), "-o", "again.raiders"});
        QVERIFY(m_in->read("game.raiders") == m_in->read("again.raiders"));
    }

    void artOfAnySizePlays() {
        Random random(1);
        for (const int side : {1, 5, 40, 150}) {
            for (const QString& file : io::listFiles(m_in->path("game/sprites"))) {
                m_in->write("game/sprites/" + file, randomSprite(random, side));
            }
            const Outcome outcome = exportPack();
            QCOMPARE(outcome.status, 0);
            QVERIFY(side < 150 || outcome.errors.contains("larger than the grid's"));
            const Value result = m_in->run("raiders game.raiders --headless --ticks 60").json();
            QCOMPARE(Node(result, "")["outcome"].text(), "running");
        }
    }

    void aPackHoldsTheDefaultsThatItUsesAndNoOthers() {
        exportPack();
        const auto pack = store::loadPackFile(m_in->path("game.raiders"));
        QVERIFY(*findKey(pack->project.levels.at("first").settings, "speed") == Value(56));
        QVERIFY(pack->assets.atlas.findSprite("builtin:skyline/city") &&
                !pack->assets.atlas.findSprite("builtin:skyline/desert"));
        QVERIFY(pack->assets.sounds.contains("builtin:fire") &&
                !pack->assets.sounds.contains("builtin:music/foundry"));
        QCOMPARE(pack->assets.atlas.findSprite("blocks/brick")->damage.size(), 3U);
    }

    void atlasOptionsChangeTheSheetButNotTheGame() {
        exportPack();
        const QString before = m_in->run("raiders game.raiders --headless").out;
        m_in->replace("game/project.json", "\"title\"",
                      R"("atlas": {"rotate": true, "trim": false, "max_size": 700}, "title")");
        exportPack();
        QVERIFY(io::readZip(m_in->read("game.raiders"), "")
                    .at("atlas.json")
                    .find("\"rotated\": true") != std::string::npos);
        QCOMPARE(m_in->run("raiders game.raiders --headless").out, before);
    }

    void badInputIsNamedAndLeavesTheEarlierPack_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* file, const char* from, const char* to,
                            const char* message) {
            QTest::newRow(message) << file << from << to << message;
        };
        row("kinds.json", "aliens/grub", "aliens/Grub",
            R"(kinds.grub.sprite: there is no sprite "aliens/Grub"; did you mean "aliens/grub"?)");
        row("kinds.json", "\"hp\": 3", "\"hp\": -5",
            "kinds.warden.hp: expected a whole number from 1 to 1000, found -5");
        row("kinds.json", "\"sprite\": \"aliens/grub\", ", "",
            "kinds.grub: the key \"sprite\" is missing");
        row("levels/first.json", "jjjj", "jj?j",
            "layers.formation.rows, row 2, column 3: the character \"?\" is not in the legend");
        row("levels/first.json", "jjjj", "j#jj",
            "layers.formation.rows, row 2, column 2: \"brick\" has the role block");
        row("levels/first.json", "\"raiders\",", "\"raiders\"", "line 4, column 9: not valid JSON");
        row("levels/first.json", "\"title\"", R"("settings": {"music": "nope"}, "title")",
            "settings.music: there is no sound \"nope\"");
        row("project.json", "\"first\"", "\"frist\"",
            "campaigns[0].levels[0]: there is no level \"frist\"; did you mean \"first\"?");
        row("project.json", "\"format\": ", "\"format\": 9",
            qPrintable(QString("format: format 9%1 is newer than this program reads; upgrade")
                           .arg(formatVersion)));
    }

    void badInputIsNamedAndLeavesTheEarlierPack() {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        exportPack();
        const std::string before = m_in->read("game.raiders");
        m_in->replace("game/" + file, from.toStdString(), to.toStdString());
        for (const Outcome& outcome : {exportPack(), m_in->run("raiders-editor --check game")}) {
            QCOMPARE(outcome.status, 1);
            QVERIFY_CONTAINS(outcome.errors, "game/" + file + ": " + message);
            QCOMPARE(outcome.errors.count('\n'), 1);
        }
        QVERIFY(m_in->read("game.raiders") == before);
    }

    void aTruncatedPackIsRefusedAndLeavesTheEarlierRecording() {
        exportPack();
        m_in->write("cut.raiders", m_in->read("game.raiders").substr(0, 5000));
        m_in->run("raiders game.raiders --headless --ticks 9 --record run.replay");
        const std::string earlier = m_in->read("run.replay");
        const Outcome outcome = m_in->run("raiders cut.raiders --headless --record run.replay");
        QCOMPARE(outcome.status, 1);
        QVERIFY_CONTAINS(outcome.errors, "cut.raiders: byte 5000: truncated or damaged");
        QVERIFY(m_in->read("run.replay") == earlier);
    }

    void aRemixExportsToTheSameGame() {
        const QString original = store::bundledPackPath();
        QCOMPARE(m_in->run("raiders-editor", {"--new", "remix", "--from", original}).status, 0);
        QCOMPARE(m_in->read("remix/levels/wave-3.json").find("march"), std::string::npos);
        QCOMPARE(m_in->run("raiders-editor --export remix -o remix.raiders").errors, "");
        for (const QString level : {"matriarch", "slag", "wave-3"}) {
            QCOMPARE(m_in->run("raiders remix.raiders --headless --level " + level).out,
                     m_in->run("raiders --headless --level " + level).out);
        }
    }

    void withoutADisplayTheUserIsTold() {
        NEEDS_UNIX();
        for (const QString command :
             {"raiders", "raiders --screenshot s.png", "raiders-editor game"}) {
            const Outcome outcome = m_in->run(command);
            QCOMPARE(outcome.status, 1);
            QVERIFY_CONTAINS(outcome.errors, "there is no display");
        }
        const Outcome offscreen =
            m_in->run("env", {"QT_QPA_PLATFORM=offscreen", programPath("raiders")});
        QCOMPARE(offscreen.status, 1);
        QVERIFY_CONTAINS(offscreen.errors, "shows no window");
    }

    void wrongUsageHasStatusTwo() {
        for (const QString command :
             {"raiders --level a --campaign b", "raiders --size 3", "raiders --ticks 5",
              "raiders a b", "raiders --difficulty mild", "raiders-editor --export game",
              "raiders-editor --new x --mode golf"}) {
            QCOMPARE(m_in->run(command).status, 2);
        }
        QVERIFY_CONTAINS(m_in->run("raiders --headless --level frist-light").errors,
                         "did you mean \"first-light\"?");
    }
};

RAIDERS_TEST(ExportTest)

} // namespace export_test

#include "export_test.moc"
