#include "editor_cli/json_schemas.h"
#include "export/exporter.h"
#include "fuzz/readers.h"
#include "io/compression.h"
#include "io/json.h"
#include "io/zip_archive.h"
#include "model/limits.h"
#include "sim/modes.h"
#include "sim/run.h"
#include "store/replay_file.h"
#include "support/arena.h"

#include "support/scratch.h"

#include <QDir>

using namespace pr;
using namespace pr::test;

namespace {

/// The sanitizers reserve far more address space than that, so under them there is no cap.
Outcome runCapped(const Scratch& scratch, const QString& program, const QStringList& arguments) {
#ifdef RAIDERS_SANITIZE
    return scratch.run(program, arguments);
#else
    return scratch.run(
        "sh", QStringList{"-c", R"(ulimit -v 1048576 && exec "$0" "$@")", programPath(program)} +
                  arguments);
#endif
}

/// Changes what the ZIP's directory says of its first entry.
std::string withStatedSize(std::string zip, std::uint32_t size) {
    constexpr std::size_t sizeField = 24;
    for (std::size_t at = zip.find("PK\1\2") + sizeField, byte = 0; byte < 4; ++byte) {
        zip[at + byte] = static_cast<char>(size >> (8 * byte));
    }
    return zip;
}

} // namespace

class BadFilesTest : public QObject {
    Q_OBJECT

private slots:
    void whatTheFuzzerFoundIsRefusedOrPlayed() {
        int fed = 0;
        for (const fuzz::Reader& reader : fuzz::readers()) {
            for (const std::string& seed : reader.seeds()) {
                QCOMPARE(errorOf([&] { reader.feed(seed); }), "");
            }
            for (const QFileInfo& find : QDir(SOURCE_DIR "/tests/fuzz/finds")
                                             .entryInfoList({reader.name + QString("-*")})) {
                errorOf([&] { reader.feed(io::readFile(find.filePath())); });
                ++fed;
            }
        }
        QCOMPARE(fed, io::listFiles(SOURCE_DIR "/tests/fuzz/finds").size());
    }

    void aProjectPastALimitIsRefusedWithinAGigabyte_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("message");
        const auto level = [](const QString& grid) {
            return R"({"format": 1, "mode": "raiders", "legend": {"g": "grub"}, "layers": {"formation": {"cell": [1, 1], )" +
                   grid + "}}}";
        };
        const auto row = [](int cells) { return '"' + QString(cells, 'g') + '"'; };
        const QString first = "levels/first.json";
        QTest::newRow("depth") << first << QString(100'000, '[') << "deeper than the limit of 64";
        QTest::newRow("values") << first << "[" + QString("0,").repeated(limits::jsonValues + 1)
                                << "limit of 2000000 values";
        QTest::newRow("bytes") << first << QString(limits::jsonBytes + 1, ' ') << "limit of 32 MB";
        QTest::newRow("columns") << first << level(R"("at": [[0, 0]], "rows": [)" + row(4097) + "]")
                                 << "4096 rows and columns";
        QTest::newRow("aliens") << first << level(R"("at": [[0, 0]], "rows": [)" + row(2001) + "]")
                                << "this layer may have 2000";
        QTest::newRow("cells") << first
                               << level("\"at\": [" + QString("[0, 0], ").repeated(4000) +
                                        R"([0, 0]], "rows": [)" + row(4096) + "]")
                               << "a level may have 20000";
        QTest::newRow("copies") << first
                                << level("\"at\": [" + QString("[0, 0], ").repeated(5000) +
                                         R"([0, 0]], "rows": [])")
                                << "4096 grids";
        QTest::newRow("hit box")
            << "sprites/sprites.json"
            << R"({"format": 1, "sprites": {"aliens/grub": {"hit_box": [0, 0, 16000, 16000]}}})"
            << "limit of 2048 pixels";
    }

    void aProjectPastALimitIsRefusedWithinAGigabyte() {
        QFETCH(const QString, file);
        QFETCH(const QString, content);
        QFETCH(const QString, message);
        const Scratch scratch;
        scratch.newProject("mine");
        scratch.write("mine/" + file, content.toStdString());
        const Outcome outcome = runCapped(scratch, "raiders-editor", {"--check", "mine"});
        QCOMPARE(outcome.status, 1);
        QVERIFY_CONTAINS(outcome.errors, message);
    }

    void aPackOrReplayPastALimitIsRefusedWithinAGigabyte() {
        const Scratch scratch;
        const io::FileSet sound = io::readZip(editor::packBytes(packOf({})), "");
        io::FileSet crowded = sound;
        for (int level = 0; level < limits::levels; ++level) {
            crowded[levelFile(std::to_string(level))] = "{}";
        }
        scratch.write("crowded.raiders", io::writeZip(crowded));
        QVERIFY_CONTAINS(runCapped(scratch, "raiders", {"crowded.raiders", "--list"}).errors,
                         "limit of 5000 levels");

        scratch.write("bomb.raiders", withStatedSize(io::writeZip(sound), 0xfffffff0));
        QVERIFY_CONTAINS(runCapped(scratch, "raiders", {"bomb.raiders", "--list"}).errors,
                         "limit of 256 MB");

        scratch.write("bomb.replay", io::compress(std::string(2 * limits::jsonBytes, ' '), 1));
        QVERIFY_CONTAINS(
            runCapped(scratch, "raiders", {"--replay", "bomb.replay", "--headless"}).errors,
            "more than 32 MB");

        const QString replay = io::qt(io::decompress(
            store::writeReplay(sim::Run(bundledPack(), {{"pinball"}}).record()), ""));
        scratch.write("long.replay",
                      io::compress(QString(replay)
                                       .replace(R"("inputs": "")", R"("inputs": "0x2000000000")")
                                       .toStdString(),
                                   1));
        QVERIFY_CONTAINS(
            runCapped(scratch, "raiders", {"--replay", "long.replay", "--headless"}).errors,
            "limit of 24 hours");
    }

    void aForgedOrDamagedPackIsRefusedForPlayAndForRemixing() {
        const std::string sound = editor::packBytes(packOf({}));
        const auto with = [&](const std::string& path, const std::string& bytes) {
            io::FileSet files = io::readZip(sound, "");
            files[path] = bytes;
            return io::writeZip(files);
        };
        std::string flipped = sound;
        flipped[sound.find("IDAT") + 40] ^= 4;
        const Scratch scratch;
        for (const auto& [bytes, message] :
             {std::pair(with("../x", "x"), "out of a folder"),
              std::pair(with("/x", "x"), "out of a folder"),
              std::pair(with("levels\\..\\..\\x.json", "x"), "out of a folder"),
              std::pair(withStatedSize(sound, 10), "damaged"), std::pair(flipped, "damaged")}) {
            scratch.write("bad.raiders", bytes);
            for (const char* command : {"raiders bad.raiders --list",
                                        "raiders-editor --new in/remix --from bad.raiders"}) {
                const Outcome outcome = scratch.run(command);
                QCOMPARE(outcome.status, 1);
                QVERIFY_CONTAINS(outcome.errors, message);
            }
        }

        const QString atlas = io::qt(io::readZip(sound, "").at("atlas.json"));
        scratch.write("bad.raiders",
                      with("atlas.json", QString(atlas)
                                             .replace("\"builtin:life\"",
                                                      "\"builtin:life\": {\"frame\": {\"x\": 0, "
                                                      "\"y\": 0, \"w\": 1, \"h\": 1}}, \"../../x\"")
                                             .toStdString()));
        QVERIFY_CONTAINS(scratch.run("raiders-editor --new in/remix --from bad.raiders").errors,
                         "out of the folder");
        QCOMPARE(io::listFiles(scratch.path()), QStringList{"bad.raiders"});
    }

    void aHandTypedLevelWorksLikeACleanOne() {
        const Scratch scratch;
        scratch.newProject("mine");
        scratch.replace("mine/kinds.json", "\"grub\"", "\"caf\u00e9\"");
        scratch.replace("mine/levels/first.json", "\"grub\"", "\"caf\u00e9\"");
        scratch.run("raiders-editor --export mine -o clean.raiders");
        QString text = io::qt(scratch.read("mine/levels/first.json"));
        text.replace("  ", "\t")
            .replace("\n", "\r\n")
            .replace("[24, 24]", "[24.0, 2.4e1]")
            .replace("\"...........\"", "\"\"");
        scratch.write("mine/levels/first.json",
                      "\xef\xbb\xbf" + text.normalized(QString::NormalizationForm_D).toStdString());
        QCOMPARE(scratch.run("raiders-editor --export mine -o typed.raiders").errors, "");
        const Outcome clean = scratch.run("raiders clean.raiders --headless --bot");
        QVERIFY(clean.status == 0 &&
                scratch.run("raiders typed.raiders --headless --bot").out == clean.out);
    }

    void aSlipOfTheHandGetsItsPlaceAndTheNearestName_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("change");
        QTest::addColumn<QString>("message");
        const QString first = "levels/first.json";
        QTest::newRow("comma") << first << QStringList{"\"scout\"", "\"scout\","}
                               << "line 14, column 3: not valid JSON: a comma";
        QTest::newRow("no comma") << first << QStringList{"\"raiders\",", "\"raiders\""}
                                  << "a comma or a closing bracket is missing";
        QTest::newRow("curly quotes")
            << first << QStringList{"\"raiders\"", "“raiders”"}
            << "line 3, column 11: not valid JSON: text and keys need straight";
        QTest::newRow("comment") << first << QStringList{"\"mode\"", "// mine\n\"mode\""}
                                 << "JSON has no comments";
        QTest::newRow("tab") << first << QStringList{"sss", "s\ts"} << "a tab stands within quotes";
        QTest::newRow("extension") << "project.json" << QStringList{"\"first\"", "\"first.json\""}
                                   << "did you mean \"first\"?";
        QTest::newRow("needed key")
            << first << QStringList{"\"rows\"", "\"rwos\""}
            << "layers.barrier: the key \"rows\" is missing, and there is \"rwos\"";
        QTest::newRow("other key")
            << first << QStringList{"\"title\"", "\"titel\""}
            << "titel: warning: this key has no effect; did you mean \"title\"?";
        QTest::newRow("mode") << first << QStringList{"\"raiders\"", "\"Raiders\""}
                              << "did you mean \"raiders\"?";
        QTest::newRow("sprite") << "kinds.json" << QStringList{"aliens/grub", "Aliens/GRUB"}
                                << "kinds.grub.sprite: there is no sprite \"Aliens/GRUB\"; did you "
                                   "mean \"aliens/grub\"?";
    }

    void aSlipOfTheHandGetsItsPlaceAndTheNearestName() {
        QFETCH(const QString, file);
        QFETCH(const QStringList, change);
        QFETCH(const QString, message);
        const Scratch scratch;
        scratch.newProject("mine");
        scratch.replace("mine/" + file, change[0].toStdString(), change[1].toStdString());
        QVERIFY_CONTAINS(scratch.run("raiders-editor --check mine").errors, message);
    }

    void thePublishedSchemasAreCurrentAndTakeTheBundledFilesButNoWrongOne() {
        for (const auto& [name, bytes] : editor::jsonSchemas(sim::schemas())) {
            QVERIFY2(io::readFile(SOURCE_DIR "/docs/schemas/" + io::qt(name)) == bytes,
                     "Run: build/bin/raiders-editor --schemas docs/schemas");
        }
        const Scratch scratch;
        const auto validate = [&](const QString& schema, const QStringList& files) {
            QStringList arguments{"-m", "jsonschema",
                                  SOURCE_DIR "/docs/schemas/" + schema + ".schema.json"};
            for (const QString& file : files) {
                arguments << "-i" << QDir(SOURCE_DIR "/assets").filePath(file);
            }
            return scratch.run("/usr/bin/python3", arguments);
        };
        QCOMPARE(validate("project", {"project.json"}).status, 0);
        QCOMPARE(validate("kinds", {"kinds.json"}).status, 0);
        QCOMPARE(validate("level", io::listFiles(SOURCE_DIR "/assets").filter("levels/")).status,
                 0);
        scratch.write("wrong.json",
                      R"({"format": 1, "mode": "snake", "settings": {"goal": 1}, "layers": {}})");
        QVERIFY_CONTAINS(validate("level", {scratch.path("wrong.json")}).errors, "minimum of 2");
    }
};

QTEST_GUILESS_MAIN(BadFilesTest)
#include "bad_files_test.moc"
