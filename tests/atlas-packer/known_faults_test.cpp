#include "codecs/compression.h"
#include "desktop/image_file.h"
#include "formats/atlas_json.h"
#include "importers/sheet_file.h"
#include "model/node.h"
#include "picture/raster.h"
#include "support/raw_png.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QImage>

namespace known_faults_test {

using namespace pr;
using namespace pr::test;
using namespace std::string_literals;

/// Mistakes that packers and engines have been known to make.
class KnownFaultsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;

    Atlas pack(const QString& options = {}) const {
        const Outcome outcome =
            m_in->run(("atlas-packer pack art -o out/sheet " + options).trimmed());
        if (outcome.status != 0) {
            qFatal("%s", qPrintable(outcome.errors));
        }
        Problems warnings;
        return packer::loadAtlas(m_in->path("out/sheet.json"), warnings).atlas;
    }

    static Image source(const Atlas& atlas, const std::string& name) {
        return atlas.restore(atlas.frames.at(name));
    }

private slots:
    void init() { m_in.emplace(); }

    void aTransparentImageIsAValidFrameThatDrawsNothing() {
        m_in->write("art/ghost.png", Image({9, 5}));
        const Atlas atlas = pack();
        QVERIFY(!atlas.frames.at("ghost").rect.empty());
        QVERIFY(source(atlas, "ghost") == Image({9, 5}));
    }

    void onePictureAtTwoPlacesIsStoredOnceWithTwoOffsets() {
        m_in->write("art/a.png", framed(gradient({3, 3}), {8, 8}, {1, 1}));
        m_in->write("art/b.png", framed(gradient({3, 3}), {8, 8}, {4, 2}));
        const Atlas atlas = pack();
        QVERIFY(atlas.frames.at("a").rect == atlas.frames.at("b").rect);
        QVERIFY(atlas.frames.at("a").offset == (Point{1, 1}));
        QVERIFY(atlas.frames.at("b").offset == (Point{4, 2}));
    }

    void equalFileNamesInTwoFoldersAreTwoFrames() {
        m_in->write("art/up/001.png", gradient({2, 2}, 1));
        m_in->write("art/down/001.png", gradient({2, 2}, 2));
        QVERIFY(keysOf(pack().frames) == (Names{"down/001", "up/001"}));
    }

    void aNameClashNamesBothFiles() {
        m_in->write("art/a.png", gradient({2, 2}));
        m_in->write("art/a.gif",
                    "GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"s);
        m_in->write("one/b.png", gradient({2, 2}));
        m_in->write("two/b.png", gradient({2, 2}));
        const Outcome outcome = m_in->run("atlas-packer pack art one two -o out/sheet");
        QCOMPARE(outcome.status, 1);
        for (const char* file : {"art/a.png", "art/a.gif", "one/b.png", "two/b.png"}) {
            QVERIFY_CONTAINS(outcome.errors, file);
        }
    }

    void anImageOfAnyTypeHasTheSameLimit() {
        const auto gifOfSide = [](const char* side) {
            using namespace std::string_literals;
            return "GIF89a"s + side + side +
                   "\x80\0\0\0\0\0\xff\xff\xff\x21\xf9\x04\x01\0\0\0\0"
                   "\x2c\0\0\0\0\1\0\1\0\0\x02\x02\x4c\x01\0;"s;
        };
        QVERIFY(io::decodeImage(gifOfSide("\x70\x17"), "a.gif").size() == (Size{6000, 6000}));
        m_in->write("art/a.gif", gifOfSide("\x60\xea"));
        QVERIFY_CONTAINS(m_in->run("atlas-packer pack art -o out").errors,
                         "60000x60000 pixels is past the limit");
    }

    void aGutterRepeatsTheTrimmedEdge() {
        const Colour green = Colour::rgb(0x20c040);
        m_in->write("art/block.png", framed(Image({4, 4}, green), {8, 8}, {2, 2}));
        const Atlas atlas = pack("--extrude 2");
        QVERIFY(atlas.pages[0].cropped(atlas.frames.at("block").rect.grown(2)) ==
                Image({8, 8}, green));
    }

    void aRotatedFrameComesBackUprightInEveryFormat() {
        const Image wide = gradient({30, 10}, 1);
        const Image tall = gradient({10, 30}, 2);
        m_in->write("art/wide.png", wide);
        m_in->write("art/tall.png", tall);
        for (const QString format : {"json-hash", "json-array"}) {
            const Atlas atlas = pack("--rotate --format " + format);
            QVERIFY(atlas.frames.at("wide").rotated != atlas.frames.at("tall").rotated);
            QVERIFY(source(atlas, "wide") == wide && source(atlas, "tall") == tall);
            // Clockwise: the source's bottom left corner is the first pixel that is stored.
            const bool isWide = atlas.frames.at("wide").rotated;
            const Rect stored = atlas.frames.at(isWide ? "wide" : "tall").rect;
            QVERIFY(atlas.pages[0].whole()->at(stored.x, stored.y) ==
                    (isWide ? wide.at(0, 9) : tall.at(0, 29)));
        }
        QVERIFY_CONTAINS(m_in->run("atlas-packer pack art -o css/s --rotate --format css").errors,
                         "none is turned");
        const Atlas forPhaser = pack("--rotate --format phaser");
        QVERIFY(!forPhaser.frames.at("wide").rotated && !forPhaser.frames.at("tall").rotated);
        QVERIFY(source(forPhaser, "wide") == wide && source(forPhaser, "tall") == tall);
        QVERIFY_CONTAINS(m_in->read("css/s.css"), ".s-wide { width: 30px; height: 10px;");
        QVERIFY_CONTAINS(m_in->read("css/s.css"), ".s-tall { width: 10px; height: 30px;");
    }

    void unevenlyTrimmedFramesDoNotJumpWhenFlipped() {
        const Colour eye = Colour::rgb(0xffffff);
        for (const int arm : {0, 11}) {
            Image frame({12, 4});
            frame.at(arm, 3) = Colour::rgb(0xff0000);
            frame.at(3, 1) = eye;
            m_in->write(QString("art/walk_%1.png").arg(arm), frame);
        }
        const std::vector<picture::Cut> cuts = picture::cutsOf(pack(), "walk");
        QCOMPARE(cuts.size(), 2U);
        for (const picture::Cut& cut : cuts) {
            picture::Picture picture;
            picture.reset({0, 0, 12, 4});
            picture.draw({}, {6, 2}, cut, {.flip = {.x = true}});
            Image drawn({12, 4}, Colour::rgb(0));
            picture::rasterise(picture, drawn);
            QVERIFY(drawn.at(8, 1) == eye);
        }
    }

    void greyStaysGreyWhateverTheColourChunksSay() {
        m_in->write("art/plain.png", rawPng({1, 1}, 8, 0, "\0\x80"s));
        m_in->write("art/gamma.png", rawPng({1, 1}, 8, 0, "\0\x80"s, {"gAMA\0\1\x86\xa0"s}));
        m_in->write("art/profile.png",
                    rawPng({1, 1}, 8, 0, "\0\x80"s, {"iCCPp\0\0"s + io::compress("profile", 1)}));
        const Atlas atlas = pack();
        for (const char* name : {"plain", "gamma", "profile"}) {
            QVERIFY(source(atlas, name).at(0, 0) == Colour::rgb(0x808080));
        }
        for (const char* chunk : {"gAMA", "iCCP", "sRGB", "cHRM"}) {
            QCOMPARE(m_in->read("out/sheet.png").find(chunk), std::string::npos);
        }
    }

    void translucentPixelsAreUnchanged() {
        Image all({256, 255});
        for (int alpha = 1; alpha < 256; ++alpha) {
            for (int level = 0; level < 256; ++level) {
                all.at(level, alpha - 1) = Colour::rgb((level << 16) | (255 - level), alpha);
            }
        }
        m_in->write("art/glass.png", all);
        QVERIFY(source(pack("--bleed"), "glass") == all);
    }

    void sixteenBitSamplesRoundToNearest() {
        std::string rows;
        for (int sample = 0; sample < 65536; ++sample) {
            rows += (sample % 256 == 0 ? "\0"s : ""s) + char(sample >> 8) + char(sample);
        }
        m_in->write("art/grey.png", rawPng({256, 256}, 16, 0, rows));
        m_in->write("art/keyed.png", rawPng({2, 1}, 16, 2, "\0\1\2\3\4\5\6\x80\0\x40\0\x20\0"s,
                                            {"tRNS\1\2\3\4\5\6"s}));
        const Atlas atlas = pack();
        const Image grey = source(atlas, "grey");
        for (int sample = 0; sample < 65536; ++sample) {
            QCOMPARE(grey.pixels()[sample].r, (sample + 128) / 257);
        }
        QCOMPARE(source(atlas, "keyed").at(0, 0).a, 0);
        QVERIFY(source(atlas, "keyed").at(1, 0) == Colour::rgb(0x804020));
    }

    void anAt2xNameKeepsItsFullSize() {
        m_in->write("art/ship@2x.png", gradient({10, 6}));
        io::toQt(gradient({10, 6})).save(m_in->path("art/boat@2x.bmp"));
        const Atlas atlas = pack();
        QVERIFY(source(atlas, "ship@2x") == gradient({10, 6}));
        QVERIFY(source(atlas, "boat@2x") == gradient({10, 6}));
    }

    void animationsAreInNumericOrder() {
        for (const char* name :
             {"a/walk_10", "a/walk_2", "b/walk-02", "b/walk-01", "c/walk0010", "c/walk0009"}) {
            m_in->write(QString("art/歩く/%1.png").arg(name), gradient({2, 2}));
        }
        pack();
        const Value json = m_in->json("out/sheet.json");
        const Node animations = Node(json, "")["animations"];
        QVERIFY(animations["歩く/a/walk"].texts() == (Names{"歩く/a/walk_2", "歩く/a/walk_10"}));
        QVERIFY(animations["歩く/b/walk"].texts() == (Names{"歩く/b/walk-01", "歩く/b/walk-02"}));
        QVERIFY(animations["歩く/c/walk"].texts() == (Names{"歩く/c/walk0009", "歩く/c/walk0010"}));
    }

    void clutterIsPassedOverAndNamesAreComposed() {
        m_in->write("art/LOUD.PNG", gradient({2, 2}));
        m_in->write("art/cafe\u0301.png", gradient({2, 2}));
        for (const char* clutter :
             {".DS_Store", "._LOUD.png", "Thumbs.db", "notes.txt", ".git/x.png", "list.json"}) {
            m_in->write(QString("art/") + clutter, "clutter");
        }
        QVERIFY(keysOf(pack().frames) == (Names{"LOUD", "caf\u00e9"}));
    }

    void aSheetIsNotPackedIntoItself() {
        m_in->write("art/a.png", gradient({9, 9}, 1));
        m_in->write("art/b.png", gradient({9, 9}, 2));
        for (int round = 0; round < 2; ++round) {
            QVERIFY_CONTAINS(m_in->run("atlas-packer pack art -o art/out/sheet --max-size 16").out,
                             "2 sprites, 2 pages");
        }
        QCOMPARE(m_in->run("atlas-packer verify art/out/sheet.json art").status, 0);
    }

    void awkwardNamesStayText() {
        NEEDS_UNIX();
        const std::string name = "a \"b\" <i> }x{ 'c'";
        m_in->write(io::qt("art/" + name + ".png"), gradient({2, 2}));
        QVERIFY(keysOf(pack().frames) == Names{name});
        QCOMPARE(m_in->run("atlas-packer pack art -o out/s --format css").status, 0);
        QVERIFY_CONTAINS(m_in->read("out/s.css"),
                         R"(.s-a-\22 b\22 -\3c i\3e -\7d x\7b -\27 c\27  { width)");
        QVERIFY_CONTAINS(m_in->read("out/s.html"), "a &quot;b&quot; &lt;i&gt; }x{");
        QCOMPARE(m_in->read("out/s.html").find("<i>"), std::string::npos);
    }
};

RAIDERS_TEST(KnownFaultsTest)

} // namespace known_faults_test

#include "known_faults_test.moc"
