#include "codecs/compression.h"
#include "codecs/zip_archive.h"
#include "export/exporter.h"
#include "formats/base64.h"
#include "fuzz/photoshop_file.h"
#include "fuzz/tps_file.h"
#include "model/limits.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "support/arena.h"
#include "support/forgery.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QFile>

namespace limits_test {

using namespace pr;
using namespace pr::test;

namespace {

/// The sanitizers reserve far more address space than that, so under them there is no cap.
/// Nor is there on Windows.
Outcome runCapped(const Scratch& scratch, const QString& program, const QStringList& arguments) {
#if defined(RAIDERS_SANITIZE) || defined(_WIN32)
    return scratch.run(program, arguments);
#else
    return scratch.run(
        "sh", QStringList{"-c", R"(ulimit -v 1048576 && exec "$0" "$@")", programPath(program)} +
                  arguments);
#endif
}

/// Parted by commas.
QString times(int count, const QString& item) {
    return (item + ',').repeated(count).chopped(1);
}

/// The same, each with its number for "%1".
QString numbered(int count, const QString& item) {
    QStringList items;
    for (int number = 0; number < count; ++number) {
        items << item.arg(number);
    }
    return items.join(',');
}

void addRowsOfFormatThree() {
    const QString first = "levels/first.json";
    const auto row = [](int letters) { return '"' + QString(letters, 'g') + '"'; };
    const auto third = [](const QString& rest) {
        return R"({"format": 3, "title": "", )" + rest + "}";
    };
    const auto flight = [&](const QString& rest) { return third(R"("mode": "flight", )" + rest); };
    const auto terrain = [&](int copies, int rows) {
        return flight(R"("layers": {"terrain": {"cell": [4, 4], "at": [)" +
                      times(copies, "[0, 0]") + R"(], "rows": [)" +
                      times(rows, '"' + QString(4096, '.') + '"') + "]}}");
    };
    QTest::newRow("tiles") << first << terrain(1, 4096) << "limit of 1000000 cells";
    QTest::newRow("copied tiles") << first << terrain(64, 200) << "limit of 1000000 cells";
    QTest::newRow("tile layers") << first << terrain(4000, 200) << "limit of 64 grids";
    QTest::newRow("events") << first
                            << flight(R"("layers": {}, "settings": {"events": [)" +
                                      times(500'000, R"("a")") + "]}")
                            << "64";
    QTest::newRow("talk") << "kinds.json"
                          << R"({"format": 3, "kinds": {"a": {"role": "event", "say": )" +
                                 row(8 << 20) + "}}}"
                          << "limit of 300 bytes";
    QTest::newRow("word") << "project.json"
                          << third(R"("words": {"game_over": )" + row(8 << 20) + "}")
                          << "limit of 1000 bytes";
    QTest::newRow("words") << "project.json"
                           << third(R"("words": {)" + numbered(500'000, R"("w%1": "")") + "}")
                           << "limit of";
    QTest::newRow("letters") << "project.json"
                             << third(R"("font_letters": {"a": [)" + times(500'000, R"("AB")") +
                                      "]}")
                             << "limit of";
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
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
                                 << "limit of 4096 columns";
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
        const auto sprites = [](const QString& table) {
            return R"({"format": 1, "sprites": {)" + table + "}}";
        };
        const QString described = "sprites/sprites.json";
        QTest::newRow("pivot") << described << sprites(R"("aliens/grub": {"pivot": [0, -100000]})")
                               << "further out than the limit of 2048";
        QTest::newRow("stages") << described
                                << sprites(R"("aliens/grub": {"damage": [)" +
                                           times(300, R"("aliens/scout")") + "]}")
                                << "limit of 256 stages";
        QTest::newRow("rows") << first
                              << level(R"("at": [], "rows": [)" + times(500'000, R"("")") + "]")
                              << "limit of 4096 rows";
        QTest::newRow("key") << first << "{" + row(100'000) + ": 0}" << "limit of 1000 bytes";
        QTest::newRow("layers") << first
                                << R"({"format": 1, "mode": "bee", "layers": {)" +
                                       numbered(5000, R"("%1": [])") + "}}"
                                << "limit of 4096 layers";
        const auto head = [](const QString& rest) {
            return R"({"format": 1, "title": )" + rest + "}";
        };
        QTest::newRow("title") << "project.json" << head(row(1001)) << "title: this text is longer";
        QTest::newRow("campaigns")
            << "project.json" << head(R"("", "campaigns": [)" + times(100'000, "{}") + "]")
            << "limit of 1000 campaigns";
        QTest::newRow("campaign") << "project.json"
                                  << head(R"("", "campaigns": [{"name": "a", "levels": [)" +
                                          times(5001, R"("first")") + "]}]")
                                  << "limit of 5000 levels";
        addRowsOfFormatThree();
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
            "limit of 32 MB");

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

    void aProjectsFilesAreNotAllReadBeforeTheyAreRefused() {
        for (const auto& [pattern, message] :
             {std::pair("mine/levels/%1.json", "limit of 32 MB"),
              std::pair("mine/sounds/%1.wav", "limit of 128 MB")}) {
            const Scratch scratch;
            scratch.newProject("mine");
            for (int index = 0; index < 8; ++index) {
                scratch.write(QString(pattern).arg(index), "x");
                QVERIFY(QFile::resize(scratch.path(QString(pattern).arg(index)), 200 << 20));
            }
            QVERIFY_CONTAINS(runCapped(scratch, "raiders-editor", {"--check", "mine"}).errors,
                             message);
        }
    }

    void tooManyPixelsAreRefusedBeforeAnyIsDecoded() {
        const Scratch scratch;
        scratch.newProject("mine");
        for (int index = 0; index < 17; ++index) {
            scratch.write(QString("mine/sprites/%1.png").arg(index), pngClaiming({8192, 8192}));
        }
        QVERIFY_CONTAINS(
            runCapped(scratch, "atlas-packer", {"pack", "mine/sprites", "-o", "out"}).errors,
            "limit of 1073741824 pixels");
        QVERIFY_CONTAINS(runCapped(scratch, "raiders-editor", {"--check", "mine"}).errors,
                         "limit of 134217728 pixels");
        scratch.write("wide.png", pngClaiming({16'385, 1}));
        QVERIFY_CONTAINS(
            runCapped(scratch, "atlas-packer", {"pack", "wide.png", "-o", "out"}).errors,
            "limit of 16384 a side");
        scratch.write("sheet.png", Image({1024, 1024}));
        QVERIFY_CONTAINS(
            runCapped(scratch, "atlas-packer", {"slice", "sheet.png", "--cell", "1x1", "-o", "out"})
                .errors,
            "limit of 262144 pieces");
    }

    void anAtlasPastALimitIsRefusedWithinAGigabyte_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("message");
        const auto frames = [](int count, int side, const QString& meta = {}) {
            const QString size = QString(R"("w": %1, "h": %1)").arg(side);
            return R"({"meta": {"image": "huge.png")" + meta + R"(}, "frames": {)" +
                   numbered(count, R"("f%1": {"frame": {"x": 0, "y": 0, )" + size + "}}") + "}}";
        };
        const auto pages = [](int count) {
            return R"({"textures": [)" + times(count, R"({"image": "huge.png", "frames": []})") +
                   "]}";
        };
        QTest::newRow("frames") << frames(50'001, 1) << "limit of 50000 frames";
        QTest::newRow("frames' pixels") << frames(17, 8192) << "frames have more than the limit";
        QTest::newRow("pages") << pages(4097) << "limit of 4096 pages";
        QTest::newRow("pages' pixels") << pages(17) << "pages have more than the limit";
        QTest::newRow("tags") << frames(5000, 1,
                                        R"(, "frameTags": [)" +
                                            numbered(20'000,
                                                     R"({"name": "t%1", "from": 0, "to": 4999})") +
                                            "]")
                              << "tags cover more than the limit";
    }

    void anAtlasPastALimitIsRefusedWithinAGigabyte() {
        QFETCH(const QString, content);
        QFETCH(const QString, message);
        const Scratch scratch;
        scratch.write("huge.png", pngClaiming({8192, 8192}));
        scratch.write("atlas.json", content.toStdString());
        QVERIFY_CONTAINS(
            runCapped(scratch, "atlas-packer", {"unpack", "atlas.json", "-o", "out"}).errors,
            message);
    }

    void anotherToolsFilePastALimitIsRefusedWithinAGigabyte_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& file, const std::string& content,
                            const QString& message) {
            QTest::newRow(name) << file << QByteArray::fromStdString(content) << message;
        };
        const auto repeated = [](const QString& text, int count) {
            return text.repeated(count).toStdString();
        };
        const auto map = [](const std::string& layers) {
            return "<map orientation='orthogonal' width='2' height='2' tilewidth='8' "
                   "tileheight='8'>"
                   "<tileset firstgid='1' tilewidth='8' tileheight='8'><image "
                   "source='tile.png'/></tileset>" +
                   layers + "</map>";
        };
        const auto full = [](int side) {
            const std::string size = std::to_string(side);
            const QByteArray cells = QByteArray("\1\0\0\0", 4).repeated(qsizetype{side} * side);
            return "<layer width='" + size + "' height='" + size +
                   "'><data encoding='base64' compression='zlib'>" +
                   io::toBase64(io::compress(cells.toStdString(), 1)) + "</data></layer>";
        };
        row("a map's tiles", "a.tmx", map(full(2000)), "limit of 1000000 tiles");
        row("a map's cells", "a.tmx", map(full(3000)), "limit of 8000000 cells");
        row("a map's layers", "a.tmx", map(repeated(io::qt(full(1)), 5000)),
            "limit of 64 tile layers");
        row("a map's elements", "a.tmx", map(repeated("<a/>", 2'000'000)), "limit of 1000000");
        row("a map's depth", "a.tmx",
            map(repeated("<group>", 100'000) + repeated("</group>", 100'000)), "limit of");
        row("a project's items", "a.tps",
            tps::project("json", "a.json",
                         tps::entry("ignoreFileList", "array", repeated("<string/>", 200'000))),
            "limit of 100000 items");
        row("a project's variants", "a.tps",
            tps::project("json", "a.json",
                         tps::entry("autoSDSettings", "array",
                                    repeated(io::qt(tps::variant("1", "")), 5000))),
            "limit of 16 variants");
        row("a project's bytes", "a.tps", std::string(limits::jsonBytes + 1, ' '),
            "limit of 32 MB");
        row("a document's side", "a.psd", PhotoshopFile{{30'000, 1}, {3, ""}}.bytes(),
            "limit of 16384 a side");
        row("a document's samples", "a.psd",
            PhotoshopFile{.size = {8192, 8192}, .planes = {3, ""}, .bits = 16}.bytes(),
            "limit of 33554432 pixels");
    }

    void anotherToolsFilePastALimitIsRefusedWithinAGigabyte() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        const Scratch scratch;
        scratch.newProject("mine");
        scratch.write("tile.png", gradient({8, 8}));
        scratch.write("art/a.png", gradient({8, 8}));
        scratch.write(file, content.toStdString());
        const Outcome outcome =
            file == "a.tmx"
                ? runCapped(scratch, "raiders-editor", {"--import-map", file, "--into", "mine"})
            : file == "a.tps" ? runCapped(scratch, "atlas-packer", {"migrate", file})
                              : runCapped(scratch, "atlas-packer", {"pack", file, "-o", "out"});
        QCOMPARE(outcome.status, 1);
        QVERIFY_CONTAINS(outcome.errors, file);
        QVERIFY_CONTAINS(outcome.errors, message);
    }

    void aJobOfMorePixelsThanAGigabyteHoldsIsDoneWithinOne() {
#ifdef RAIDERS_SANITIZE
        QSKIP("There is no cap under the sanitizers. formats_test tries the spool itself.");
#endif
        const Scratch scratch;
        scratch.newProject("mine");
        Image image({2048, 2048}, Colour::rgb(0x204060));
        for (int index = 0; index < 70; ++index) {
            image.at(index, index) = Colour::rgb(0xffffff);
            scratch.write(
                QString(index < 31 ? "mine/sprites/big/%1.png" : "more/%1.png").arg(index), image);
        }
        QCOMPARE(
            runCapped(scratch, "raiders-editor", {"--export", "mine", "-o", "big.raiders"}).errors,
            "");
        QCOMPARE(runCapped(scratch, "raiders", {"big.raiders", "--headless"}).errors, "");
        QCOMPARE(
            runCapped(scratch, "atlas-packer", {"pack", "mine/sprites/big", "more", "-o", "out"})
                .errors,
            "");
        QCOMPARE(
            runCapped(scratch, "atlas-packer", {"verify", "out.json", "mine/sprites/big", "more"})
                .status,
            0);
    }

    void aNoteForAllLevelsIsNotCopiedIntoEach() {
        const Scratch scratch;
        scratch.newProject("mine");
        for (int index = 0; index < 150; ++index) {
            QFile::copy(scratch.path("mine/levels/first.json"),
                        scratch.path(QString("mine/levels/%1.json").arg(index)));
        }
        const std::string note = '"' + std::string(8 << 20, 'x') + '"';
        scratch.replace("mine/project.json", "{",
                        R"({"settings": {"raiders": {"note": )" + note + "}},");
        QCOMPARE(runCapped(scratch, "raiders-editor", {"--check", "mine"}).status, 0);
    }

    void aFloodOfWarningsIsCutShortButHidesNoError() {
        const Scratch scratch;
        scratch.newProject("mine");
        scratch.write("mine/story/a.json",
                      (R"({"format": 1, "scenes": {)" + numbered(50'000, R"("x%1": [])") + "}}")
                          .toStdString());
        scratch.write("mine/story/b.json",
                      R"({"format": 1, "scenes": {"opening": [{"text": "", "picture": "gone"}]}})");
        const QString errors = runCapped(scratch, "raiders-editor", {"--check", "mine"}).errors;
        QCOMPARE(errors.count('\n'), 1001);
        QVERIFY_CONTAINS(errors, "there is no sprite \"gone\"");
    }

    void aRunPastALimitIsNotWrittenAsAReplayThatWouldBeRefused() {
        sim::Replay replay = sim::Run(bundledPack(), {{"pinball"}}).record();
        replay.segments[0].inputs.resize(limits::replayTicks + 1);
        QVERIFY_CONTAINS(errorOf([&] { store::writeReplay(replay); }), "limit of 24 hours");
    }
};

RAIDERS_TEST(LimitsTest)

} // namespace limits_test

#include "limits_test.moc"
