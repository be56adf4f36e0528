#include "codecs/png_codec.h"
#include "codecs/zip_archive.h"
#include "desktop/saving.h"
#include "desktop/spool.h"
#include "formats/json.h"
#include "formats/level_json.h"
#include "model/atlas.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QImage>

namespace formats_test {

using namespace pr;
using namespace pr::test;

namespace {

Value randomValue(Random& random, int depth) {
    static const Names texts{"",        "plain", "\"quoted\" \\ </script>", "línea\nnueva\t",
                             "宇宙 👾", "\x01"};
    const auto text = [&] { return texts[random.below(static_cast<int>(texts.size()))]; };
    const int count = random.below(5);
    switch (random.below(depth < 4 ? 7 : 5)) {
    case 0:
        return {};
    case 1:
        return random.oneIn(2);
    case 2:
        return random.between(-1'000'000, 1'000'000);
    case 3:
        return random.between(-9999, 9999) / 37.0;
    case 4:
        return text();
    case 5: {
        List list;
        std::generate_n(std::back_inserter(list), count,
                        [&] { return randomValue(random, depth + 1); });
        return list;
    }
    default: {
        Object object;
        for (int index = 0; index < count; ++index) {
            setKey(object, text(), randomValue(random, depth + 1));
        }
        return object;
    }
    }
}

Level levelFrom(const std::string& text, Problems& warnings) {
    const Value value = io::parseComposedJson(text, "level.json");
    return io::readLevel(Node(value, "level.json"), warnings);
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSpooledComesBackWholeOrInParts() {
        io::Spool spool;
        const Image image = gradient({300, 200});
        QVERIFY(spool.keep(image).whole().use_count() == 2);
        spool.keepBytes(std::string(64 << 20, 'x'));
        const HeldImage spooled = spool.keep(image);
        const io::Spool::Fetch text = spool.keepBytes("text");
        QVERIFY(spooled.whole().use_count() == 1 && *spooled.whole() == image);
        QVERIFY(spooled.cropped({7, 90, 31, 40}) == image.cropped({7, 90, 31, 40}));
        QCOMPARE(text(), "text");
    }

    void anyJsonValueComesBackWithItsKeysInOrder() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Value value = randomValue(random, 0);
            QVERIFY2(io::parseJson(io::writeJson(value), "") == value,
                     io::writeJson(value).c_str());
        }
    }

    void brokenJsonIsReportedWithPlaceAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("comma") << "{\n \"a\": [1, 2,]\n}"
                               << "f.json: line 2, column 12: not valid JSON: a comma";
        QTest::newRow("comma at a line's end")
            << "{\n \"a\": 1,\n\n}"
            << "f.json: line 2, column 8: not valid JSON: a comma";
        QTest::newRow("cut") << "{\r\n\"é\": 1"
                             << "line 2, column 7: not valid JSON: the file ends too early";
        QTest::newRow("empty") << "" << "the file is empty";
        QTest::newRow("twice") << R"({"a": {"b": 1, "b": 2}})" << "a.b: this key stands twice";
        QTest::newRow("deep") << QString(100'000, '[') << "deeper than the limit of 64";
    }

    void brokenJsonIsReportedWithPlaceAndCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QVERIFY_CONTAINS(errorOf([&] { io::parseJson(text.toStdString(), "f.json"); }), message);
    }

    void jsonInAnotherEncodingIsNamedAsSuch() {
        using namespace std::string_view_literals;
        for (const std::string_view bytes : {"\xff\xfe[\0]\0"sv, "[\"caf\xe9\"]"sv}) {
            QVERIFY_CONTAINS(errorOf([&] { io::parseJson(bytes, "f.json"); }), "not in UTF-8");
        }
    }

    void aLevelReadsTheSameHoweverItWasSaved() {
        const std::string clean = R"({"format": 1, "mode": "raiders", "legend": {"é": "café"},
            "layers": {"formation": {"cell": [4, 4], "at": [[0, 0]], "rows": ["é.é"]}}})";
        QString typed = io::qt(clean).normalized(QString::NormalizationForm_D);
        typed.replace("\n", "\r\n\t").replace("[4, 4]", "[4.0, 4e0]");
        Problems warnings;
        QVERIFY(levelFrom("\xef\xbb\xbf" + typed.toStdString(), warnings) ==
                levelFrom(clean, warnings));
        QVERIFY(warnings.empty());
    }

    void unknownKeysWarnAndSurvive() {
        Problems warnings;
        const Level level = levelFrom(R"({"format": 1, "mode": "raiders", "titel": "x",
            "layers": {"a": {"cell": [1, 1], "at": [], "rows": [], "note": [1]}}})",
                                      warnings);
        QCOMPARE(warnings.size(), 2U);
        QVERIFY_CONTAINS(warnings[1].text(),
                         "titel: warning: this key has no effect; did you mean \"title\"?");
        QVERIFY(levelFrom(io::writeJson(io::writeLevel(level)), warnings) == level);
        // In format 1 a note was the designer's own, and it stays off the level's card.
        const Level noted =
            levelFrom(R"({"format": 1, "mode": "bee", "note": [7], "layers": {}})", warnings);
        const Level saved = levelFrom(io::writeJson(io::writeLevel(noted)), warnings);
        QVERIFY(saved.note.empty() && saved.unknown == (Object{{"own_note", List{7}}}));
        QVERIFY(findKey(level.layers.at("a")[0].unknown, "note"));
    }

    void aNewerFormatAsksForAnUpgrade() {
        Problems warnings;
        QVERIFY_CONTAINS(errorOf([&] { levelFrom(R"({"format": 99})", warnings); }), "upgrade");
    }

    void ourPngsReadBackExactlyHereAndInQt() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            const Image image = round % 2 == 0
                                    ? randomSprite(random, 90)
                                    : gradient({random.between(1, 200), random.between(1, 90)});
            const std::string png =
                io::markedAsSheet(io::encodePng(image, static_cast<io::Effort>(round % 3)));
            QVERIFY(io::decodePng(png, "") == image);
            const QImage theirs =
                QImage::fromData(QByteArrayView(png)).convertToFormat(QImage::Format_RGBA8888);
            QVERIFY(QByteArrayView(theirs.constBits(), theirs.sizeInBytes()) ==
                    QByteArrayView(image.bytes()));
        }
    }

    void aDamagedArchiveIsRefusedOrWhole() {
        const io::FileSet files{{"a/é.json", std::string(500, 'x')}, {"b.png", "not compressed"}};
        const std::string zip = io::writeZip(files);
        QVERIFY(io::readZip(zip, "z") == files);
        // Newer versions of the library do not miss the comment at the end, which holds no file.
        for (std::size_t length = 0; length < zip.rfind("Pixel Raiders"); length += 7) {
            QVERIFY_CONTAINS(errorOf([&] { io::readZip(zip.substr(0, length), "z"); }), "z: byte ");
        }
        std::string flipped = zip;
        flipped[zip.find("not compressed")] ^= 1;
        QVERIFY_CONTAINS(errorOf([&] { io::readZip(flipped, "z"); }), "z: b.png: damaged");
        QVERIFY_CONTAINS(errorOf([&] { io::readZip(io::writeZip({{"../x", ""}}), "z"); }),
                         "lead out of");
    }

    void aSaveThatFailsAnywhereReplacesNothing() {
        const Scratch scratch;
        scratch.write("first", "old");
        const std::vector<io::OutputFile> files{{scratch.path("first"), "new"},
                                                {scratch.path("first/second"), "new"}};
        QVERIFY_CONTAINS(errorOf([&] { io::saveFiles(files); }), "cannot be written");
        QCOMPARE(scratch.read("first"), "old");
    }

    void namesWithFinalNumbersFormAnimations() {
        const ByName<Names> found = findAnimations(
            {"fly_10", "fly_2", "up/002", "up/001", "lone_1", "7", "8", "a-1", "a2"});
        QVERIFY(found == (ByName<Names>{{"fly", {"fly_2", "fly_10"}},
                                        {"up", {"up/001", "up/002"}},
                                        {"a", {"a-1", "a2"}}}));
    }

    void anExactFrameWinsAndSpritesJsonOverrides() {
        Atlas atlas{.frames = {{"fly", {}}, {"fly_1", {}}, {"fly_2", {}}},
                    .animations = {{"fly", {"fly_1", "fly_2"}}}};
        QVERIFY(atlas.findSprite("fly")->frames == Names{"fly"});
        atlas.described["fly"] = {.frames = {"fly_2", "fly_1", "fly"},
                                  .direction = Direction::PingPong};
        QVERIFY(atlas.findSprite("fly")->frames.front() == "fly_2");
        QVERIFY(atlas.findSprite("fly")->cycle() == (std::vector{0, 1, 2, 1}));
    }
};

RAIDERS_TEST(FormatsTest)

} // namespace formats_test

#include "formats_test.moc"
