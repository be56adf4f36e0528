#include "fuzz/aseprite_file.h"
#include "support/packing.h"
#include "support/raw_png.h"
#include "support/test_list.h"

#include <QProcess>

namespace build_test {

using namespace pr;
using namespace pr::test;

class BuildTest : public QObject {
    Q_OBJECT

    std::optional<Packing> m_in;

    /// The atlases that a build has packed.
    QString packedBy(const QString& command = "atlas-packer build game/atlases.json") const {
        QStringList names;
        for (const QString& line : m_in->run(command).out.split('\n').filter("occupancy")) {
            names << line.section(':', 0, 0).section('/', -1);
        }
        return names.join(' ');
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->write("game/ui/a.png", gradient({8, 8}));
        m_in->write("game/foes/b.png", gradient({6, 6}));
        m_in->write("game/atlases.json", R"({"defaults": {"extrude": 2}, "atlases": [
            {"inputs": ["ui"], "output": "out/ui", "format": "gdx"}, {"inputs": "foes", "output": "foes/sheet"}]})");
    }

    void onlyWhatIsOutOfDateIsPacked() {
        QCOMPARE(packedBy(), "ui sheet");
        QVERIFY(m_in->image("game/out/ui.png").size() == (Size{12, 12}) &&
                m_in->has("game/out/ui.atlas"));
        QCOMPARE(packedBy(), "");
        QCOMPARE(m_in->run("atlas-packer", {"build", m_in->path("game")}).out.count("up to date"),
                 2);
        m_in->write("game/ui/a.png", gradient({8, 8}, 1));
        QCOMPARE(packedBy(), "ui");
        m_in->write("game/foes/deep/c.png", gradient({3, 3}));
        QCOMPARE(packedBy(), "sheet");
        QFile::remove(m_in->path("game/foes/deep/c.png"));
        QCOMPARE(packedBy(), "sheet");
        QFile::remove(m_in->path("game/out/ui.png"));
        QCOMPARE(packedBy(), "ui");
        m_in->replace("game/atlases.json", "gdx", "lua");
        QCOMPARE(packedBy(), "ui");
        QCOMPARE(packedBy(), "");
    }

    void oneAtlasIsPackedByItsName() {
        QCOMPARE(packedBy("atlas-packer build game sheet"), "sheet");
        QVERIFY(!m_in->has("game/out"));
        QCOMPARE(packedBy("atlas-packer build game out/ui foes/sheet"), "ui");
        const Outcome wrong = m_in->run("atlas-packer build game shet");
        QCOMPARE(wrong.status, 1);
        QVERIFY_CONTAINS(wrong.errors, R"(did you mean "sheet")");
        m_in->write("atlases.json", R"({"atlases": [{"inputs": "game/ui", "output": "game"}]})");
        QFile::remove(m_in->path("game/atlases.json"));
        QCOMPARE(packedBy("atlas-packer build game"), "game");
    }

    void aCheckWritesNothingAndNeedsNoNotes() {
        const auto check = [&] { return m_in->run("atlas-packer build game --check").status; };
        const QStringList before = io::listFiles(m_in->path());
        QCOMPARE(check(), 1);
        QVERIFY(io::listFiles(m_in->path()) == before && !m_in->has("game/.atlases.json.state"));
        packedBy();
        QCOMPARE(check(), 0);
        QVERIFY(QFile::remove(m_in->path("game/.atlases.json.state")));
        m_in->write("game/out/ui.atlas",
                    asText(m_in->read("game/out/ui.atlas")).replace("\n", "\r\n").toStdString());
        QCOMPARE(check(), 0);
        m_in->write("game/ui/a.png", gradient({8, 8}, 1));
        QVERIFY_CONTAINS(m_in->run("atlas-packer build game --check").out,
                         "ui: out of date: 1 file would change, such as ui.png");
        QCOMPARE(check(), 1);
        QCOMPARE(m_in->run("atlas-packer build game sheet --check").status, 0);
    }

    void thePublishedSchemaIsCurrentAndTellsRightFromWrong() {
        NEEDS_UNIX();
        const QString schema = SOURCE_DIR "/docs/schemas/atlases.schema.json";
        QVERIFY2(m_in->run("atlas-packer build --schema").out == asText(io::readFile(schema)),
                 "Run: build/bin/atlas-packer build --schema > docs/schemas/atlases.schema.json");
        const auto validate = [&] {
            return m_in
                ->run("/usr/bin/python3", {"-m", "jsonschema", schema, "-i", "game/atlases.json"})
                .status;
        };
        m_in->replace("game/atlases.json", R"("gdx")",
                      R"(["gdx", "c"], "pivot": [0, 1], "scale": 0.5)");
        QCOMPARE(validate(), 0);
        m_in->replace("game/atlases.json", "extrude", "extrud");
        QCOMPARE(validate(), 1);
    }

    void aChangeThatKeepsSizeAndTimeIsNoticed() {
        const std::filesystem::path file = m_in->path("game/ui/a.png").toStdU16String();
        const auto writeStored = [&](char red) {
            m_in->write("game/ui/a.png", rawPng({1, 1}, 8, 2, {0, red, 1, 2}));
        };
        writeStored(3);
        const auto before = std::pair(file_size(file), last_write_time(file));
        packedBy();
        writeStored(4);
        last_write_time(file, before.second);
        QVERIFY(std::pair(file_size(file), last_write_time(file)) == before);
        QCOMPARE(packedBy(), "ui");
        QCOMPARE(m_in->image("game/out/ui.png").at(0, 0).r, 4);
    }

    void atlasesInTheirInputFolderDoNotPackEachOther() {
        m_in->write("game/atlases.json", R"({"atlases": [{"inputs": "ui", "output": "ui/sprites"},
            {"inputs": "ui", "output": "ui/two.webp", "format": "c"}]})");
        QCOMPARE(m_in->run("atlas-packer build game").errors, "");
        QCOMPARE(packedBy(), "");
        m_in->write("game/ui/a.png", gradient({8, 8}, 1));
        QCOMPARE(m_in->run("atlas-packer build game").out.count(" 1 sprite,"), 2);
        QVERIFY_CONTAINS(m_in->pack("game/ui").errors, "two.webp: warning: this is left out");
        QVERIFY(m_in->frames() == Names{"a"});
    }

    void twoPackersLeaveOneWholeAtlas() {
        for (int round = 0; round < 20; ++round) {
            std::array<QProcess, 2> packers;
            for (int index = 0; QProcess & packer : packers) {
                packer.start(programPath("atlas-packer"),
                             {"pack", m_in->path(index++ == 0 ? "game/ui" : "game/foes"), "-o",
                              m_in->path(QString("race/%1").arg(round))});
            }
            for (QProcess& packer : packers) {
                QVERIFY(packer.waitForFinished(-1) && packer.exitCode() == 0);
            }
            QCOMPARE(m_in->run(QString("atlas-packer verify race/%1.json").arg(round)).errors, "");
        }
    }

    void anInputMayBeSpeltAsOnWindowsOrAMac() {
        m_in->write("game/Art/he\u0301ros/c.png", gradient({3, 5}));
        m_in->replace("game/atlases.json", R"(["ui"])", R"(["art\\HÉROS"])");
        QCOMPARE(packedBy(), "ui sheet");
        QVERIFY(m_in->image("game/out/ui.png").size() == (Size{7, 9}));
        m_in->replace("game/atlases.json", "HÉROS", "HEROS");
        QVERIFY_CONTAINS(m_in->run("atlas-packer build game").errors, "no such file or folder");
    }

    void aSheetsImageCountsAsAnInput() {
        QCOMPARE(m_in->run("atlas-packer pack game/ui -o game/old --format sparrow").status, 0);
        m_in->replace("game/atlases.json", R"(["ui"])", R"(["old.xml"])");
        packedBy();
        m_in->write("game/old.png", gradient({10, 10}, 3));
        QCOMPARE(packedBy(), "ui");
    }

    void aBadAtlasFailsEachTimeAndTheOthersArePacked() {
        m_in->write("game/ui/cut.aseprite", AsepriteFile({2, 2}).bytes().substr(0, 100));
        QCOMPARE(packedBy(), "sheet");
        const Outcome again = m_in->run("atlas-packer build game");
        QCOMPARE(again.status, 1);
        QVERIFY_CONTAINS(again.errors, "cut.aseprite: byte 36: the file is cut off");
        m_in->replace("game/atlases.json", "gdx", "gdz");
        QVERIFY_CONTAINS(m_in->run("atlas-packer build game").errors,
                         "atlases.json: atlases[0].format: ");
    }

    void watchingSurvivesBrokenFilesAndEndsWithWhatPackGives() {
        QProcess watcher;
        watcher.setProcessChannelMode(QProcess::MergedChannels);
        watcher.start(programPath("atlas-packer"), {"build", m_in->path("game"), "--watch"});
        const auto stop = qScopeGuard([&] {
            watcher.kill();
            watcher.waitForFinished();
        });
        QByteArray said;
        const auto says = [&](const char* text) {
            return (said += watcher.readAll()).contains(text);
        };
        QVERIFY_SOON(says("Watching"));
        const std::string sheet = m_in->read("game/out/ui.png");
        m_in->write("game/ui/a.png", m_in->read("game/foes/b.png").substr(0, 50));
        QVERIFY_SOON(says("a.png: byte 50"));
        QVERIFY(m_in->read("game/out/ui.png") == sheet);
        m_in->replace("game/atlases.json", "{", "{{");
        QVERIFY_SOON(says("not valid JSON"));
        m_in->write("game/ui/a.png", gradient({9, 9}));
        m_in->write("game/ui/new/c.png", gradient({20, 3}));
        QCOMPARE(m_in->run("atlas-packer pack game/ui -o plain/ui --format gdx --extrude 2").status,
                 0);
        QVERIFY_SOON(m_in->read("game/out/ui.png") == m_in->read("plain/ui.png"));
        QCOMPARE(watcher.state(), QProcess::Running);
    }
};

RAIDERS_TEST(BuildTest)

} // namespace build_test

#include "build_test.moc"

#include <filesystem>
