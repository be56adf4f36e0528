#include "cli/json_schemas.h"
#include "codecs/zip_archive.h"
#include "export/exporter.h"
#include "fuzz/readers.h"
#include "modes/registry.h"
#include "support/arena.h"
#include "support/forgery.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QDir>

namespace bad_files_test {

using namespace pr;
using namespace pr::test;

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

    void aSaveJournalWritesNothingOutsideItsProject() {
        NEEDS_UNIX();
        const Scratch scratch;
        scratch.newProject("theirs");
        scratch.write("outside/keep", "");
        QVERIFY(QFile::link(scratch.path("outside"), scratch.path("theirs/sprites/link")));
        scratch.write("theirs/.unfinished-save", io::writeZip({{"was/sprites/link/x", "none"},
                                                               {"new/sprites/link/x", "x"},
                                                               {"was/sprites/x", "none"},
                                                               {"new/sprites/x", "x"}}));
        QCOMPARE(scratch.run("raiders-editor --check theirs").status, 0);
        QVERIFY(scratch.has("theirs/sprites/x") && !scratch.has("outside/x"));
    }

    void noFlippedBitChangesWhatAnArchiveHolds() {
        const io::FileSet files{{"levels/first.json", std::string(300, 'a')},
                                {"sheet.png", "stored"}};
        const std::string sound = io::writeZip(files);
        for (std::size_t bit = 0; bit < 8 * sound.size(); ++bit) {
            std::string flipped = sound;
            flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ (1 << (bit % 8)));
            io::FileSet read = files;
            errorOf([&] { read = io::readZip(flipped, "pack"); });
            QVERIFY2(read == files, qPrintable(QString::number(bit)));
        }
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
                               << "line 13, column 17: not valid JSON: a comma";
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
        QTest::newRow("no campaign name")
            << "project.json" << QStringList{"\"name\": \"main\"", "\"name\": \"\""}
            << "a campaign needs a name";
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
        NEEDS_UNIX();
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

RAIDERS_TEST(BadFilesTest)

} // namespace bad_files_test

#include "bad_files_test.moc"
