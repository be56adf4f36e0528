#include "codecs/animation.h"
#include "codecs/compression.h"
#include "codecs/gif_encoder.h"
#include "codecs/png_chunks.h"
#include "desktop/image_file.h"
#include "export/project_folder.h"
#include "fuzz/aseprite_file.h"
#include "importers/clip.h"
#include "model/node.h"
#include "support/packing.h"
#include "support/test_list.h"

#include <QImage>

namespace whole_pictures_test {

using namespace pr;
using namespace pr::test;
using namespace std::string_literals;

namespace {

std::int64_t clearPixels(const Image& image) {
    return std::ranges::count(image.pixels(), 0, &Colour::a);
}

std::string gifOf(int frames) {
    io::GifEncoder gif({2, 2});
    for (int frame = 0; frame < frames; ++frame) {
        gif.add(Image({2, 2}, Colour::rgb(frame)), 5);
    }
    return gif.finish();
}

std::string svgWith(const std::string& content) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">)" + content + "</svg>";
}

} // namespace

/// A picture is taken as a browser shows it, or else is an error.
class WholePicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aGifKeepsItsTransparency() {
        Packing opaque("gif-first-frame-opaque");
        QCOMPARE(opaque.pack("tile.gif").errors, "");
        QCOMPARE(clearPixels(opaque.loaded.restore("tile_0")), 0);
        QCOMPARE(clearPixels(opaque.loaded.restore("tile_1")), 192);
        Packing cleared("gif-cleared-area-opaque");
        cleared.pack("blink.gif");
        const Image second = cleared.loaded.restore("blink_1");
        QCOMPARE(second.size().area() - clearPixels(second), 9);
    }

    void anAnimatedPngGivesItsFramesUnderAnyName() {
        Packing in("apng-frames-lost");
        for (const QString name : {"spark.apng", "spark.png", "spark.gif"}) {
            in.write("art/" + name, in.read("spark.apng"));
            QCOMPARE(in.pack("art").errors, "");
            QVERIFY(in.sprite("spark").durations == (std::vector{50, 100, 200}));
            QVERIFY(in.loaded.restore("spark_1") != in.loaded.restore("spark_2"));
            QFile::remove(in.path("art/" + name));
        }
    }

    void anAnimatedPngsFramesAreBlendedAndDisposedOf() {
        std::string png = io::pngStart({2, 1}, 8, 6);
        io::appendChunk(png, "acTL", "\0\0\0\4\0\0\0\2"s);
        // The still image, which is no frame.
        io::appendChunk(png, "IDAT", io::compress(std::string(9, '\0'), 1));
        char turn = 0;
        const auto frame = [&](char x, char disposal, char blends, const std::string& pixel) {
            io::appendChunk(png, "fcTL",
                            "\0\0\0"s + turn++ + "\0\0\0\1\0\0\0\1\0\0\0"s + x +
                                "\0\0\0\0\0\1\0\0"s + disposal + blends);
            io::appendChunk(png, "fdAT", "\0\0\0"s + turn++ + io::compress('\0' + pixel, 1));
        };
        frame(0, 0, 0, "\xff\0\0\xff"s);
        frame(0, 2, 1, "\0\0\xff\x80"s);
        frame(1, 1, 0, "\0\xff\0\x40"s);
        frame(0, 0, 1, "\0\0\0\0"s);
        const io::Animation read = io::decodeAnimation(*io::animationFormatOf(png), png, "");
        QVERIFY(read.plays == 2 && read.milliseconds == std::vector(4, 10));
        QVERIFY(read.frames[1].at(0, 0) == Colour::rgb(0x7f0080));
        QVERIFY(read.frames[2].at(0, 0) == Colour::rgb(0xff0000) &&
                read.frames[2].at(1, 0) == Colour::rgb(0x00ff00, 0x40));
        QVERIFY(read.frames[3] == read.frames[0]);
    }

    void anAnimationThatIsCutOffAnywhereIsRefused() {
        const std::string apng = Packing("apng-frames-lost").read("spark.apng");
        for (const std::string& whole : {gifOf(3), Packing("animated-webp").read("glow.webp"),
                                         apng.substr(0, apng.size() - 12)}) {
            const auto errorAt = [&](std::size_t length) {
                Problems warnings;
                return errorOf(
                    [&] { packer::readClip(whole.substr(0, length), "a.gif", warnings); });
            };
            QCOMPARE(errorAt(whole.size()), "");
            for (std::size_t length = 0; length < whole.size(); ++length) {
                QVERIFY_CONTAINS(errorAt(length), "a.gif: ");
            }
        }
    }

    void anAnimatedPngWhoseChunksAreOutOfTurnIsRefused() {
        const std::string whole = Packing("apng-frames-lost").read("spark.apng");
        const std::vector<io::PngChunk> chunks = io::pngChunks(whole);
        for (std::size_t changed = 0; changed < chunks.size(); ++changed) {
            const bool isNumbered =
                chunks[changed].type == "fcTL" || chunks[changed].type == "fdAT";
            std::string bytes(io::pngSignature);
            for (const io::PngChunk& chunk : chunks) {
                std::string data(chunk.data);
                if (isNumbered && &chunk == &chunks[changed]) {
                    ++data[3];
                }
                io::appendChunk(bytes, chunk.type, data);
            }
            Problems warnings;
            QCOMPARE(errorOf([&] { packer::readClip(bytes, "a.png", warnings); }).isEmpty(),
                     !isNumbered);
        }
    }

    void anSvgIsDrawnWithItsEffectsAndText() {
        NEEDS_UNIX();
        Packing in("svg-effects");
        in.write("label.svg", Packing("svg-prefixed-text").read("label.svg"));
        QCOMPARE(in.run("gzip --keep --suffix=z label.svg").status, 0);
        QVERIFY(QFile::rename(in.path("label.svgz"), in.path("zipped.svgz")));
        QCOMPARE(in.pack("clip.svg mask.svg shadow.svg label.svg zipped.svgz").errors, "");
        for (const char* name : {"clip", "mask"}) {
            QVERIFY(in.loaded.restore(name).opaqueBounds() == (Rect{12, 12, 40, 40}));
        }
        const int blurred = in.loaded.restore("shadow").at(34, 58).a;
        QVERIFY(blurred > 20 && blurred < 120);
        QVERIFY(in.loaded.restore("label").opaqueBounds().w > 15);
        QVERIFY(in.loaded.restore("zipped") == in.loaded.restore("label"));
    }

    void anSvgIsDrawnAnewAtEachScale() {
        NEEDS_UNIX();
        Packing in;
        in.write("a.svg", svgWith(R"(<rect x="0.5" width="1" height="8"/>)"));
        in.pack("a.svg --scales 1,2");
        QVERIFY(in.loaded.restore("a").at(0, 0).a < 200);
        const Image twice = in.load("out/s@2x.json").restore("a");
        QVERIFY(twice.cropped(twice.opaqueBounds()) == Image({2, 16}, Colour::rgb(0)));
        QCOMPARE(in.run("atlas-packer verify out/s@2x.json a.svg").status, 0);
    }

    void whatCannotBeTakenWholeIsAnError_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* file, const std::string& content, const char* cause) {
            QTest::newRow(file) << file << QByteArray::fromStdString(content) << cause;
        };
        row("cut.aseprite", AsepriteFile({2, 2}).bytes().substr(0, 100), "cut off");
        row("lfs.aseprite", "version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer");
        row("art.psd", "8BPS", "Photoshop");
        row("cut.gif", gifOf(3).substr(0, gifOf(3).size() - 9), "cut off");
        row("long.gif", gifOf(limits::framesInSprite + 1), "4097 frames");
        row("broken.svg", "<svg", io::isWindows ? "librsvg" : "not a readable SVG");
        if (!io::isWindows) {
            row("linked.svg", svgWith(R"(<image href="a.png"/>)"), "links to another file");
            row("moving.svg", svgWith("<rect><animate/></rect>"), "animation");
        }
        row("misnamed.jpg", svgWith("<text>a</text>"), "misnamed.jpg: ");
    }

    void whatCannotBeTakenWholeIsAnError() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        Packing in;
        in.newProject("p");
        QCOMPARE(in.pack("p/sprites").status, 0);
        in.write("p/sprites/" + file, content.toStdString());
        const io::FileSet before = editor::readFolder(in.path());
        for (const char* command :
             {"atlas-packer pack p/sprites -o out/s", "atlas-packer verify out/s.json p/sprites",
              "raiders-editor --export p -o g.raiders"}) {
            const Outcome outcome = in.run(command);
            QVERIFY_CONTAINS(outcome.errors, cause);
            QVERIFY(outcome.status == 1 && editor::readFolder(in.path()) == before);
        }
        QCOMPARE(in.pack("p/sprites --exclude " + file).errors, "");
    }

    void namesThatDifferOnlyInTheirExtensionCanKeepThat() {
        Packing in;
        in.write("art/a.png", gradient({4, 4}));
        QVERIFY(io::toQt(gradient({5, 5})).save(in.path("art/a.jpg")));
        QCOMPARE(in.pack("art").status, 1);
        QCOMPARE(in.pack("art --keep-extension --format gdx").errors, "");
        QCOMPARE(in.run("atlas-packer verify out/s.atlas art").errors, "");
        QCOMPARE(in.run("atlas-packer pack out/s.atlas -o again --keep-extension").errors, "");
        QCOMPARE(in.run("atlas-packer verify again.json art").errors, "");
        const Value json = in.json("again.json");
        QVERIFY(keysOf(Node(json, "")["frames"].object()) == (Names{"a.jpg", "a.png"}));
    }

    void framesOfAnUnsavedAsepriteSpriteFormAnAnimation() {
        const Names frames{"Sprite-0001 0.", "Sprite-0001 1.", "Sprite-0001 10."};
        QVERIFY(findAnimations(frames) == (ByName<Names>{{"Sprite-0001", frames}}));
    }
};

RAIDERS_TEST(WholePicturesTest)

} // namespace whole_pictures_test

#include "whole_pictures_test.moc"
