#include "formats/atlas_json.h"
#include "model/node.h"
#include "support/packing.h"
#include "support/test_list.h"

#include <QRegularExpression>

namespace engines_test {

using namespace pr;
using namespace pr::test;

/// What engines need, by their own source code. tests/interop runs those that can be installed.
class EnginesTest : public QObject {
    Q_OBJECT

    std::optional<Packing> m_in;

    void describe(const std::string& sprites) const {
        m_in->write("art/sprites.json", R"({"format": 1, "sprites": {)" + sprites + "}}");
    }

private slots:
    void init() {
        m_in.emplace();
        for (int index = 0; index < 4; ++index) {
            m_in->write(QString("art/d_%1.png").arg(index), gradient({4, 4}, index));
        }
    }

    void aPingPongsRepeatCountsPasses() {
        using Steps = std::vector<int>;
        const auto played = [](Direction direction, int repeat) {
            const auto [steps, plays] =
                Sprite{.frames = Names(4), .direction = direction, .repeat = repeat}.playback();
            return std::pair(steps, plays);
        };
        QVERIFY(played(Direction::PingPong, 0) == std::pair(Steps{0, 1, 2, 3, 2, 1}, 0));
        QVERIFY(played(Direction::PingPong, 1) == std::pair(Steps{0, 1, 2, 3}, 1));
        QVERIFY(played(Direction::PingPong, 2) == std::pair(Steps{0, 1, 2, 3, 2, 1, 0}, 1));
        QVERIFY(played(Direction::PingPongReverse, 2) == std::pair(Steps{3, 2, 1, 0, 1, 2, 3}, 1));
        QVERIFY(played(Direction::Reverse, 3) == std::pair(Steps{3, 2, 1, 0}, 3));
    }

    void everyFormatWithAnimationsListsThePasses() {
        describe(R"("d": {"direction": "pingpong", "repeat": 2})");
        const auto textOf = [&](const QString& format, const QString& file) {
            return m_in->pack("art --format " + format), io::qt(m_in->read("out/" + file));
        };
        QVERIFY_CONTAINS(textOf("lua", "s.lua"), R"("d_3", "d_2", "d_1", "d_0"}, durations)");
        QVERIFY_CONTAINS(textOf("c", "s.h"), R"({"d", 0, 7, 1})");
        QVERIFY_CONTAINS(textOf("css", "s.css"), "700ms step-end 1 forwards");
        QCOMPARE(textOf("cocos", "s.plist").count("delayUnits"), 7);
        QCOMPARE(textOf("godot4", "s/s.frames.tres").count("\"duration\""), 7);
    }

    void ourOwnJsonStillGivesTheTagAsItWas() {
        describe(R"("d": {"direction": "pingpong_reverse", "repeat": 2})");
        for (const QString more : {"", " --keep-extension"}) {
            m_in->pack("art" + more);
            QVERIFY(m_in->sprite("d") == (Sprite{.frames = {"d_0", "d_1", "d_2", "d_3"},
                                                 .direction = Direction::PingPongReverse,
                                                 .repeat = 2}));
        }
    }

    void whatAnEngineCannotDrawIsRefused() {
        for (const QString options :
             {"--premultiply", "--premultiply --format phaser", "--premultiply --format gdx",
              "--premultiply --format sparrow", "--premultiply --format cocos",
              "--format gdx --image webp", "--format lua --image webp",
              "--format flixel --max-size 8"}) {
            QCOMPARE(m_in->pack("art " + options).status, 1);
        }
        QVERIFY(!m_in->has("out"));
        QCOMPARE(m_in->pack("art --premultiply --own-blending").errors, "");
    }

    void libGdxGetsNoTurnedNineSlice() {
        m_in->write("art/wide.png", gradient({50, 7}));
        m_in->write("art/tall.png", gradient({7, 50}, 1));
        m_in->pack("art --format gdx --rotate");
        QVERIFY_CONTAINS(m_in->read("out/s.atlas"), "rotate: true");
        describe(R"("tall": {"borders": [2, 2, 2, 2]})");
        QVERIFY_CONTAINS(m_in->pack("art --format gdx --rotate").errors, "none is turned");
        QVERIFY(!io::qt(m_in->read("out/s.atlas")).contains("rotate: true"));
    }

    void noStillJoinsAnAnimationInLibGdx() {
        m_in->write("art/d.png", gradient({5, 5}));
        QVERIFY_CONTAINS(m_in->pack("art --format gdx").errors, "libGDX cannot tell this frame");
        Packing gif("animated-gif");
        QCOMPARE(gif.pack("in --format gdx").status, 0);
        QCOMPARE(io::qt(gif.read("out/s.atlas")).count("\ncoin\n"), 3);
        QCOMPARE(gif.run("atlas-packer verify out/s.atlas in").errors, "");
    }

    void libGdxFindsAnAnimationWhateverItsFramesAreCalled() {
        m_in->write("art/run9.png", gradient({2, 2}));
        m_in->write("art/run10.png", gradient({2, 3}));
        for (const QString input : {"art --keep-extension", "art", "first.atlas"}) {
            QCOMPARE(m_in->pack(input + " --format gdx").errors, "");
            const QString text = io::qt(m_in->read("out/s.atlas"));
            for (const char* region :
                 {"\nrun\n(  .*\n)*  orig: 2, 2\n.*\n  index: 0\n",
                  "\nrun\n(  .*\n)*  orig: 2, 3\n.*\n  index: 1\n", "\nrun9"}) {
                QVERIFY2(text.contains(QRegularExpression(region)), region);
            }
            QCOMPARE(m_in->load("out/s.atlas").atlas.frames.size(), 6U);
            m_in->run("atlas-packer pack art --format gdx -o first");
        }
    }

    void starlingsFramesSortInTheOrderOfPlay() {
        m_in->write("art/run_9.png", gradient({2, 2}));
        m_in->write("art/run_10.png", gradient({2, 3}));
        QCOMPARE(m_in->pack("art --format starling").errors, "");
        for (const char* name : {R"(name="run_09")", R"(name="run_10")", R"(name="d_1")"}) {
            QVERIFY_CONTAINS(m_in->read("out/s.xml"), name);
        }
        QCOMPARE(m_in->run("atlas-packer verify out/s.xml art --strict").status, 0);
        m_in->write("art/run_09.png", gradient({2, 4}));
        QVERIFY_CONTAINS(m_in->pack("art --format starling").errors, "has its number");
    }

    void aLongRepeatIsExactOrRefused() {
        const auto stepsInGodot = [&](const char* description) {
            describe(description);
            m_in->pack("art --format godot4");
            return io::qt(m_in->read("out/s/s.frames.tres")).count("\"duration\"");
        };
        QCOMPARE(stepsInGodot(R"("d": {"repeat": 150})"), 600);
        QCOMPARE(stepsInGodot(R"("d": {"direction": "pingpong", "repeat": 101})"), 304);
        QCOMPARE(stepsInGodot(R"("d": {"repeat": 65535})"), 4);
        QVERIFY_CONTAINS(m_in->read("out/s/s.frames.tres"), R"("loop": true)");
        describe(R"("a": {"frames": ["d_0", "d_1", "d_2", "d_3"], "repeat": 65534},
                    "b": {"frames": ["d_0", "d_1", "d_2", "d_3"], "repeat": 65534},
                    "c": {"frames": ["d_0", "d_1", "d_2", "d_3"], "repeat": 65534},
                    "d": {"repeat": 65534})");
        QVERIFY_CONTAINS(m_in->pack("art --format godot4").errors, "with its repeats");
        QCOMPARE(m_in->pack("art --format lua").errors, "");
        // A game's pack does not write them out.
        describe(R"("d": {"direction": "pingpong", "repeat": 60000})");
        m_in->pack("art");
        const auto files = io::writeAtlasJson(m_in->loaded.atlas, "atlas", io::AtlasShape::Hash,
                                              {.isForOtherEngines = false});
        QVERIFY(files.back().bytes.size() < 5000 && m_in->read("out/s.json").size() > 500'000);
    }

    void haxeFlixelGetsFiveLinesAndThenSevenAFrame() {
        describe(R"("d_1": {"borders": [1, 1, 1, 1], "padding": [1, 1, 1, 1]})");
        m_in->pack("art --format flixel --premultiply --own-blending");
        const QStringList lines = io::qt(m_in->read("out/s.atlas")).trimmed().split('\n');
        QCOMPARE(lines.size(), 5 + (4 * 7));
        QCOMPARE(lines[5 + (2 * 7)], "d_2");
        QCOMPARE(m_in->run("atlas-packer verify out/s.atlas art").errors, "");
    }

    void bothGodotsFindAStyleBoxsMargins() {
        describe(R"("d_1": {"borders": [1, 2, 1, 1]})");
        m_in->pack("art --format godot");
        for (const char* line : {"\nmargin_top = 2\n", "\ntexture_margin_top = 2\n"}) {
            QVERIFY_CONTAINS(m_in->read("out/s/d_1.stylebox.tres"), line);
        }
    }

    void starlingHasNoPivotToCopy() {
        m_in->write("art/d_old.png", gradient({2, 2}));
        m_in->write("art/other.png", gradient({2, 3}));
        describe(R"("d_0": {"pivot": [0, 0]}, "d_1": {"pivot": [3, 1]})");
        m_in->pack("art --format sparrow");
        const QString text = io::qt(m_in->read("out/s.xml"));
        QCOMPARE(text.count(R"(pivotX="0.0001" pivotY="0")"), 4);
        QCOMPARE(text.count("pivotX"), 5);
        QVERIFY(m_in->load("out/s.xml").atlas.findSprite("d_0").value().pivot == Point{});
    }
};

RAIDERS_TEST(EnginesTest)

} // namespace engines_test

#include "engines_test.moc"
