#include "export/project_folder.h"
#include "exporters/formats.h"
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
        if (io::isWindows) {
            m_in.write("big/a_0.png", gradient({8, 8}, 2));
            return;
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
            // On Windows, the other way to a file is not a link but another spelling.
            const QString respelt = QString(command).replace("link.", "G.").replace(" way", " P");
            if (!io::isWindows || !respelt.contains("slice")) {
                QTest::newRow(command) << (io::isWindows ? respelt : command);
            }
        }
    }

    void noOutputReplacesAnInput() {
        QFETCH(const QString, command);
        const io::FileSet before = editor::readFolder(m_in.path());
        const Outcome outcome = m_in.run(command);
        QVERIFY_CONTAINS(outcome.errors, "choose another name");
        QVERIFY(outcome.status == 1 && editor::readFolder(m_in.path()) == before);
        QCOMPARE(m_in.run(command + " --force").status, 1);
        QVERIFY(editor::readFolder(m_in.path()) == before);
    }

    void aForeignFileIsOnlyReplacedByForce_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("command");
        const QByteArray art = QByteArray::fromStdString(m_in.read("big/b.png"));
        const auto row = [](const char* file, const QByteArray& content, const char* command) {
            QTest::addRow("%s by %s", file, command) << file << content << command;
        };
        row("f/package.json", R"({"name": "game"})", "atlas-packer pack art -o f/package");
        row("f/theirs.json", R"({"frames": {}, "meta": {}})", "atlas-packer pack art -o f/theirs");
        row("f/cover.png", art, "atlas-packer pack art -o f/cover");
        row("f/two-1.png", art, "atlas-packer pack big -o f/two --max-size 10");
        row("f/half@0.5x.png", art, "atlas-packer pack art -o f/half --scales 1,0.5");
        row("f/index.html", "<p>index.png", "atlas-packer pack art -o f/index --format css");
        row("f/index.css", "p {}", "atlas-packer pack art -o f/index --format css");
        row("f/ui/sheet.tres", "[gd_resource]", "atlas-packer pack art -o f/ui --format godot");
        row("f/pom.xml", "<project/>", "atlas-packer pack art -o f/pom --format sparrow");
        row("f/Info.plist", "<plist/>", "atlas-packer pack art -o f/Info --format cocos");
        row("f/a.atlas", "b.png\nsize: 1, 1", "atlas-packer pack art -o f/a --format gdx");
        row("f/main.lua", "return {}", "atlas-packer pack art -o f/main --format lua");
        row("f/Makefile", "a.png: \\\n  /b.png\n\tcp b a\n",
            "atlas-packer pack art -o f/s --depfile f/Makefile");
        row("f/sheet.png", art, "atlas-packer unpack out/sheet.json -o f");
        row("f/sprites.json", R"({"format": 1, "sprites": {"sheet": {"pivot": [2, 2]}}})",
            "atlas-packer unpack out/sheet.json -o f");
        row("f/sheet_1.png", art, "atlas-packer slice art/sheet.png --cell 4x4 -o f");
        row("f/notes.png", "mine", "atlas-packer verify out/sheet.json --picture f/notes.png");
        row("f/g.raiders", "mine", "raiders-editor --export p -o f/g.raiders");
        row("f/index.html", "<p>mine", "raiders-editor --export p --web -o f/index.html");
        row("f/a.zip", QByteArray::fromStdString(m_in.read("g.raiders")),
            "raiders-editor --export p --web -o f/a.zip");
        row("f/notes.txt", "mine", "raiders-editor --export p --standalone -o f");
        row("f/project.json", "{}", "raiders-editor --new f");
        row("f/kinds.schema.json", "{}", "raiders-editor --schemas f");
        row("f/a.replay", art, "raiders g.raiders --headless --ticks 5 --record f/a.replay");
        row("f/a.gif", art, "raiders g.raiders --gif f/a.gif --ticks 2");
    }

    void aForeignFileIsOnlyReplacedByForce() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, command);
        const auto tidy = qScopeGuard([&] { QDir(m_in.path("f")).removeRecursively(); });
        m_in.write(file, content.toStdString());
        const io::FileSet before = editor::readFolder(m_in.path());
        const Outcome outcome = m_in.run(command);
        QVERIFY_CONTAINS(outcome.errors, "--force");
        QVERIFY(outcome.status == 1 && editor::readFolder(m_in.path()) == before);
        QCOMPARE(m_in.run(command + " --force").status, 0);
        QVERIFY(editor::readFolder(m_in.path()) != before);
    }

    void nothingButArtGoesIntoAProjectsFolders() {
        const io::FileSet before = editor::readFolder(m_in.path());
        for (const char* command :
             {"raiders-editor --export p -o p/levels/new.json",
              "raiders-editor --export p --web -o way/sounds/deep/a.html",
              "raiders g.raiders --headless --record p/levels/run.json",
              "raiders g.raiders --gif p/sprites/a.gif", "atlas-packer pack art -o p/story/s"}) {
            QVERIFY_CONTAINS(
                m_in.run(QString(command).replace("way/", io::isWindows ? "P/" : "way/")).errors,
                "does not belong in a project's");
        }
        QVERIFY(editor::readFolder(m_in.path()) == before);
        QCOMPARE(m_in.run("atlas-packer slice art/sheet.png --cell 4x4 -o p/sprites/cut").status,
                 0);
    }

    void anAtlasOfAnyFormatReplacesItsEarlierSelf() {
        for (const std::string& format : packer::formatNames()) {
            for (const char* input : {"art", "big/b.png"}) {
                QCOMPARE(
                    m_in.run(
                            QString(
                                "atlas-packer pack %1 -o again/%2 --format %2 --depfile again/%2.d")
                                .arg(input, io::qt(format)))
                        .status,
                    0);
            }
        }
    }

    void aPageThatHasLostItsMarkIsKnownByItsJson() {
        QCOMPARE(m_in.run("atlas-packer pack art -o lean/s").status, 0);
        m_in.write("lean/s.png", m_in.image("lean/s.png"));
        QCOMPARE(m_in.run("atlas-packer pack big -o lean/s").errors, "");
        m_in.write("lean/s.png", gradient({3, 3}));
        QCOMPARE(m_in.run("atlas-packer pack big -o lean/s").status, 1);
    }

    void aBuildFileIsNeverReplacedByItsAtlas() {
        const std::string text = R"({"atlases": [{"inputs": "art", "output": "atlases"}]})";
        m_in.write("atlases.json", text);
        QCOMPARE(m_in.run("atlas-packer build --force").status, 1);
        QVERIFY(m_in.read("atlases.json") == text);
    }

    void aResultThatCannotBePrintedIsAFailure() {
        NEEDS_UNIX();
        for (const char* command :
             {"raiders g.raiders --headless --ticks 1", "raiders --version",
              "atlas-packer verify out/sheet.json", "raiders-editor --reference"}) {
            const Outcome outcome =
                m_in.run("sh", {"-c", R"("$0"/)" + QString(command) + " >/dev/full", BIN_DIR});
            QVERIFY_CONTAINS(outcome.errors, "standard output: cannot be written");
            QCOMPARE(outcome.status, 1);
        }
    }

    void anEarlierOutputBesideTheInputsIsReplaced() {
        ByName<std::string> before;
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(m_in.run("raiders-editor --export p -o p/game.raiders").status, 0);
            QCOMPARE(m_in.run("atlas-packer pack art -o art/all").status, 0);
            QCOMPARE(m_in.run("raiders-editor --export p --web -o page.zip").status, 0);
            QCOMPARE(m_in.run("raiders-editor --export p --standalone -o alone").status, 0);
            QCOMPARE(
                m_in.run(QString("raiders g.raiders --gif a.gif --record run.replay --ticks %1")
                             .arg(2 + time))
                    .status,
                0);
            for (const char* file :
                 {"p/game.raiders", "art/all.png", "page.zip", "a.gif", "run.replay"}) {
                QVERIFY2(std::exchange(before[file], m_in.read(file)) != m_in.read(file), file);
            }
            m_in.replace("p/project.json", "Test", "Test 2");
            m_in.write("art/more.png", gradient({2, 2}, time));
        }
    }
};

RAIDERS_TEST(OutputsTest)

} // namespace outputs_test

#include "outputs_test.moc"
