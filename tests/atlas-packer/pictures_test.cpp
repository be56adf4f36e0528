#include "desktop/image_file.h"
#include "fuzz/aseprite_file.h"
#include "importers/blend_modes.h"
#include "importers/clip.h"
#include "support/packing.h"
#include "support/test_list.h"

#include <QImage>

namespace pictures_test {

using namespace pr;
using namespace pr::test;

namespace {

using File = AsepriteFile;
constexpr Colour red = Colour::rgb(0xff0000);
constexpr Colour blue = Colour::rgb(0x0000ff);

Image dot(Colour colour) {
    return Image({1, 1}, colour);
}

std::vector<Image> flattened(const File& file) {
    Problems warnings;
    return packer::readAseprite(file.bytes(), "a.aseprite", warnings).frames;
}

Colour firstPixel(const File& file) {
    return flattened(file).front().at(0, 0);
}

File walkingHero() {
    return File({8, 8})
        .layer({})
        .cel({}, gradient({8, 8}, 1))
        .tag("run", 1, 2, 2, 3)
        .slice("foot", 2, {0, 1, 1, 6, 6, 2, 5})
        .frame(50)
        .cel({}, gradient({8, 8}, 2))
        .frame(70)
        .link({}, 0);
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void anAsepriteFileGivesFramesTagsAndPivots() {
        Packing in;
        in.write("art/hero.ASEPRITE", walkingHero().bytes());
        in.write("art/panel.ase", File({8, 6})
                                      .layer({})
                                      .cel({0, {1, 1}}, dot(red))
                                      .slice("s", 1, {0, 0, 0, 8, 6, 1, 2, 4, 3})
                                      .bytes());
        in.write("art/sprites.json",
                 R"({"format": 1, "sprites": {"hero": {"hit_box": [0, 0, 2, 2]}}})");
        QCOMPARE(in.pack("art").errors, "");
        QVERIFY(in.frames() == (Names{"hero_0", "hero_1", "hero_2", "panel"}));
        QVERIFY(in.loaded.restore("hero_1") == gradient({8, 8}, 2) &&
                in.loaded.restore("hero_2") == gradient({8, 8}, 1));
        QVERIFY(in.sprite("hero").durations == (std::vector{100, 50, 70}) &&
                in.sprite("hero").hitBox);
        QVERIFY(in.sprite("hero/run") == (Sprite{.frames = {"hero_1", "hero_2"},
                                                 .durations = {50, 70},
                                                 .direction = Direction::PingPong,
                                                 .pivot = Point{3, 6},
                                                 .repeat = 3}));
        QVERIFY(in.sprite("panel").borders == (Borders{1, 2, 3, 1}));
        QVERIFY(in.loaded.atlas.frames.at("panel").rect.size() == (Size{8, 6}));
    }

    void anExportedImageWinsOverItsAsepriteFile() {
        for (const QString image : {"hero", "hero_1"}) {
            Packing in;
            in.write("art/hero.aseprite", walkingHero().bytes());
            in.write("art/" + image + ".png", dot(red));
            QVERIFY_CONTAINS(in.pack("art").errors, "hero.aseprite: warning: this is left out");
            QVERIFY(in.frames() == Names{image.toStdString()});
        }
    }

    void hiddenAndReferenceLayersAreLeftOut() {
        const auto under = [](std::initializer_list<File::Layer> layers) {
            File file({1, 1});
            file.layer({}).cel({}, dot(red));
            std::ranges::for_each(layers, std::bind_front(&File::layer, &file));
            return firstPixel(file.cel({static_cast<int>(layers.size())}, dot(blue)));
        };
        QVERIFY(under({{}}) == blue);
        QVERIFY(under({{File::Hidden}}) == red && under({{File::Reference}}) == red);
        QVERIFY(under({{File::Hidden, File::Group}, {.depth = 1}}) == red);
        QVERIFY(under({{File::Hidden, File::Group}, {.depth = 0}}) == blue);
    }

    void aGroupsOpacityCountsIfTheFileSaysSo() {
        const auto alphaWith = [](int flags) {
            return firstPixel(File({1, 1}, 32, flags)
                                  .layer({.type = File::Group, .opacity = 128})
                                  .layer({.depth = 1})
                                  .layer({.depth = 1})
                                  .cel({1}, dot(red))
                                  .cel({2}, dot(blue)))
                .a;
        };
        QCOMPARE(alphaWith(3), 128);
        QCOMPARE(alphaWith(1), 255);
    }

    void aCelsZIndexReordersLayers() {
        const auto topWith = [](int lift) {
            return firstPixel(
                File({1, 1}).layer({}).layer({}).cel({.lift = lift}, dot(red)).cel({1}, dot(blue)));
        };
        QVERIFY(topWith(0) == blue && topWith(1) == red);
    }

    void indexedAndGreySpritesAreRead() {
        const auto indexed = [](int flags) {
            return flattened(File({2, 1}, 8)
                                 .palette({red, blue})
                                 .layer({flags})
                                 .cel({}, {2, 1}, {"\0\1", 2}))
                .front();
        };
        QVERIFY(indexed(File::Visible).at(0, 0).a == 0 && indexed(File::Visible).at(1, 0) == blue);
        QVERIFY(indexed(File::Background).at(0, 0) == red);
        QVERIFY(firstPixel(File({1, 1}, 16).layer({.opacity = 128}).cel({}, {1, 1}, "\x40\xff")) ==
                Colour::rgb(0x404040, 128));
    }

    void tilesAreFlippedAndTurned() {
        const Image tile = gradient({3, 3});
        const Image map = flattened(File({9, 3})
                                        .tileset(framed(tile, {3, 6}, {0, 3}))
                                        .layer({.type = File::TileMap})
                                        .tiles({}, {3, 1}, {1, 0, 0xa0000001}))
                              .front();
        QVERIFY(map.cropped({0, 0, 3, 3}) == tile && map.cropped({3, 0, 3, 3}) == Image({3, 3}));
        QVERIFY(map.cropped({6, 0, 3, 3}) == tile.turnedClockwise());
    }

    void blendModesGiveTheirFormulasValues() {
        using enum packer::BlendMode;
        const auto grey = [](packer::BlendMode mode) {
            return packer::blend(mode, Colour::rgb(0x666666), Colour::rgb(0xcccccc), 255).r;
        };
        // 0.4 under 0.8.
        for (const auto& [mode, wanted] : {std::pair(Multiply, 82),
                                           {Screen, 224},
                                           {Overlay, 163},
                                           {Darken, 102},
                                           {Lighten, 204},
                                           {ColourDodge, 255},
                                           {ColourBurn, 64},
                                           {HardLight, 194},
                                           {SoftLight, 138},
                                           {Difference, 102},
                                           {Exclusion, 142},
                                           {Addition, 255},
                                           {Subtract, 0},
                                           {Divide, 128}}) {
            QCOMPARE(grey(mode), wanted);
        }
    }

    void aDamagedAsepriteFileSaysWhere() {
        const std::string whole = walkingHero().bytes();
        for (std::size_t length = 0; length < whole.size(); length += 7) {
            Problems warnings;
            QVERIFY_CONTAINS(
                errorOf([&] { packer::readAseprite(whole.substr(0, length), "a.ase", warnings); }),
                "a.ase: byte ");
        }
        QVERIFY_CONTAINS(errorOf([] { flattened(File({8000, 8000}).frame(1).frame(1)); }),
                         "3 frames of 8000x8000");

        Packing in;
        in.write("art/a.png", dot(red));
        in.write("art/cut.aseprite", whole.substr(0, 200));
        QCOMPARE(in.pack("art/cut.aseprite").status, 1);
        QVERIFY_CONTAINS(in.pack("art").errors, "the file is cut off");
        QVERIFY(!in.has("out"));
    }

    void anAnimatedGifGivesItsFramesAndTheirAnimation() {
        Packing in("animated-gif");
        QCOMPARE(in.pack("in").errors, "");
        QVERIFY(in.frames() == (Names{"coin_0", "coin_1", "coin_2"}));
        QVERIFY(in.sprite("coin").durations == (std::vector{50, 100, 200}));
        QVERIFY(in.loaded.restore("coin_0") != in.loaded.restore("coin_1"));
        in.write("in/sprites.json", R"({"format": 1, "sprites": {"still": {"frames": ["coin"]}}})");
        QCOMPARE(in.pack("in").errors, "");
        QVERIFY(in.sprite("still").frames == Names{"coin_0"});
        in.write("in/coin_1.png", dot(red));
        QVERIFY_CONTAINS(in.pack("in").errors,
                         "coin.gif: its frames cannot be taken: in/coin_1.png");
        QVERIFY(in.frames().empty());
    }

    void anAnimatedWebpGivesItsExactFrames() {
        Packing in("animated-webp");
        QCOMPARE(in.pack("glow.webp").errors, "");
        QVERIFY(in.sprite("glow").durations == (std::vector{40, 90}));
        QVERIFY(in.loaded.restore("glow_1").at(0, 0) == Colour::rgb(0x336699, 10));
    }

    void aNinePatchLosesItsMarks() {
        Packing in;
        Image marked = framed(gradient({8, 6}), {10, 8}, {1, 1});
        in.write("art/plain.9.png", marked);
        marked.fill({3, 0, 3, 1}, Colour::rgb(0));
        marked.fill({0, 2, 1, 4}, Colour::rgb(0));
        marked.fill({2, 7, 6, 1}, Colour::rgb(0));
        in.write("art/panel.9.png", marked);
        QCOMPARE(in.pack("art").errors, "");
        QVERIFY(in.frames() == (Names{"panel", "plain.9"}));
        QVERIFY(in.loaded.restore("panel") == gradient({8, 6}));
        QVERIFY(in.sprite("panel").borders == (Borders{2, 1, 3, 1}) &&
                in.sprite("panel").padding == (Borders{1, 1, 1, 1}));
        // As stored projects name it.
        in.write("art/sprites.json", R"({"format": 1, "sprites": {"panel.9": {"pivot": [1, 2]},
                                         "both": {"frames": ["panel.9", "plain.9"]}}})");
        QCOMPARE(in.pack("art").errors, "");
        QVERIFY(in.sprite("panel.9").frames == Names{"panel"} &&
                in.sprite("panel.9").pivot == (Point{1, 2}));
        QVERIFY(in.sprite("both").frames == (Names{"panel", "plain.9"}));
    }

    void oddImagesAreReadAsTheyAreMeant() {
        Packing cut("png-without-end-chunk");
        QCOMPARE(cut.pack("in").status, 0);
        Packing photo("turned-photo");
        photo.pack("photo.jpg");
        QVERIFY(photo.loaded.atlas.frames.at("photo").sourceSize == (Size{20, 40}));
        Packing numbers("bracket-numbers");
        numbers.pack("in");
        QVERIFY(numbers.sprite("puff").frames == (Names{"puff (1)", "puff (2)", "puff (10)"}));
    }

    void anImageAsLargeAsThePageNeedsNoGutter() {
        Packing in("image-as-large-as-page");
        for (const QString more : {"64", "65", "64 --extrude 3 --padding 3 --align 2",
                                   "64 --pot --rotate", "64 --grid"}) {
            QCOMPARE(in.pack("in --max-size " + more).errors, "");
            QCOMPARE(in.run("atlas-packer verify out/s.json in --strict").status, 0);
        }
        QCOMPARE(in.pack("in --max-size 63").status, 1);
    }

    void aColourKeyMakesTheBackgroundTransparent() {
        Packing in("magenta-sheet");
        QVERIFY_CONTAINS(in.run("atlas-packer slice m.png --islands -o one").errors,
                         "add --key ff00ff");
        QVERIFY_CONTAINS(in.run("atlas-packer slice m.png --islands --key FF00FF -o six").out,
                         "6 images");
        in.pack("m.png --key #ff00ff");
        QCOMPARE(in.loaded.restore("m").at(0, 0).a, 0);
        QCOMPARE(in.pack("m.png --key pink").status, 2);
    }

    void sliceCanIgnoreWhatIsLeftOver() {
        const Packing in;
        in.write("s.png", gradient({11, 4}));
        QCOMPARE(in.run("atlas-packer slice s.png --cell 4x4 -o a").status, 1);
        QVERIFY_CONTAINS(in.run("atlas-packer slice s.png --cell 4x4 --ignore-leftover -o a").out,
                         "2 images");
    }

    void everyFormOfPngHoldsItsPixels() {
        Random random(5);
        std::set<int> forms;
        for (int round = 0; round < 60; ++round) {
            const int colours = std::array{2, 4, 16, 256, 100'000}[round % 5];
            const bool isGrey = random.oneIn(2);
            const bool isOpaque = random.oneIn(2);
            Image image({random.between(1, 400), random.between(1, 400)});
            std::ranges::generate(image.pixels(), [&] {
                const std::uint32_t value = random.below(colours) * 2'654'435'761U;
                return Colour::rgb(isGrey ? (value >> 24) * 0x010101 : value >> 8,
                                   isOpaque ? 255 : static_cast<int>(value % 256));
            });
            const std::string png = io::encodePng(image, static_cast<io::Effort>(round % 3));
            forms.insert((100 * png[25]) + png[24]);
            QVERIFY(io::decodePng(png, "") == image);
            QVERIFY(io::fromQt(QImage::fromData(QByteArrayView(png))) == image);
        }
        QVERIFY(forms == (std::set{208, 301, 302, 304, 308, 408, 608}));
    }
};

RAIDERS_TEST(PicturesTest)

} // namespace pictures_test

#include "pictures_test.moc"
