#include "export/project_folder.h"
#include "support/scratch.h"
#include "support/test_list.h"

namespace outputs_test {

using namespace pr;
using namespace pr::test;

class OutputsTest : public QObject {
    Q_OBJECT

    Scratch m_in;

private slots:
    void initTestCase() {
        m_in.newProject("p");
        m_in.write("art/sheet.png", gradient({8, 8}));
        m_in.write("art/sprites.json", R"({"format": 1, "sprites": {"sheet": {"pivot": [1, 1]}}})");
        m_in.write("big/a.png", gradient({8, 8}));
        m_in.write("big/b.png", gradient({8, 8}, 1));
        for (const char* command :
             {"raiders-editor --export p -o g.raiders",
              "raiders g.raiders --headless --record run.replay",
              "atlas-packer pack art -o out/sheet", "atlas-packer pack art -o named/sprites",
              "atlas-packer pack big -o pages/two --max-size 10"}) {
            QCOMPARE(m_in.run(command).status, 0);
        }
        QVERIFY(QFile::link(m_in.path("g.raiders"), m_in.path("link.raiders")));
        QVERIFY(QFile::link(m_in.path("p"), m_in.path("way")));
        QVERIFY(QFile::link(m_in.path("big/a.png"), m_in.path("big/a_0.png")));
    }

    void noOutputReplacesAnInput_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"raiders g.raiders --record g.raiders",
              "raiders g.raiders --headless --record link.raiders",
              "raiders link.raiders --screenshot ./p/../g.raiders",
              "raiders --replay run.replay --headless --ticks 5 --record run.replay",
              "raiders g.raiders --screenshot one.png --record one.png",
              "raiders-editor --export p -o p/project.json",
              "raiders-editor --export p/project.json -o way/levels/first.json",
              "raiders-editor --export way -o p/sprites/aliens/grub_0.png",
              "atlas-packer pack art -o art/sheet", "atlas-packer pack out/sheet.json -o out/sheet",
              "atlas-packer pack pages/two-1.png -o pages/two",
              "atlas-packer pack art -o new --depfile new.json",
              "atlas-packer verify out/sheet.json --picture out/sheet.png",
              "atlas-packer verify out/sheet.json --picture out/sheet.json",
              "atlas-packer verify out/sheet.json art --picture art/sheet.png",
              "atlas-packer unpack out/sheet.json -o out",
              "atlas-packer unpack named/sprites.json -o named",
              "atlas-packer slice big/a.png --cell 4x4 -o big"}) {
            QTest::newRow(command) << command;
        }
    }

    void noOutputReplacesAnInput() {
        QFETCH(const QString, command);
        const io::FileSet before = editor::readFolder(m_in.path());
        const Outcome outcome = m_in.run(command);
        QVERIFY_CONTAINS(outcome.errors, "choose another name");
        QVERIFY(outcome.status == 1 && editor::readFolder(m_in.path()) == before);
    }

    void anEarlierOutputBesideTheInputsIsReplaced() {
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(m_in.run("raiders-editor --export p -o p/game.raiders").status, 0);
            QCOMPARE(m_in.run("atlas-packer pack art -o art/all").status, 0);
            QCOMPARE(m_in.run("raiders g.raiders --headless --record run.replay").status, 0);
        }
    }
};

RAIDERS_TEST(OutputsTest)

} // namespace outputs_test

#include "outputs_test.moc"
