#include "desktop/image_file.h"
#include "exporters/formats.h"
#include "packer/output.h"
#include "support/packing.h"
#include "support/test_list.h"

#include <QImage>

namespace outputs_test {

using namespace pr;
using namespace pr::test;

namespace {

void writeSprites(const Packing& in, int count, Random& random) {
    for (int index = 0; index < count; ++index) {
        in.write(QString("art/s%1x.png").arg(index),
                 gradient({random.between(3, 30), random.between(3, 30)}, index));
    }
}

/// Where the output in this format has its frames.
ByName<Frame> placesIn(const Packing& in, const std::string& format, const char* image = ".png") {
    Problems warnings;
    return packer::Destination(in.path("out/s"))
        .earlierLayout({.format = format, .style = {.imageExtension = image}}, warnings)
        .frames;
}

Names movedBetween(const ByName<Frame>& before, const ByName<Frame>& after) {
    Names moved;
    for (const auto& [name, frame] : after) {
        if (before.contains(name) && (before.at(name).rect.corner() != frame.rect.corner() ||
                                      before.at(name).page != frame.page)) {
            moved.push_back(name);
        }
    }
    return moved;
}

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void namesStayTextOrAreRefused() {
        NEEDS_UNIX();
        const std::string awkward = "a\"b'<c>&amp; ]] ?\?= 敵%";
        Packing in;
        in.write(io::qt("art/" + awkward + ".png"), gradient({4, 4}));
        for (const auto& [format, file] : {std::pair("gdx", "out/s.atlas"),
                                           {"sparrow", "out/s.xml"},
                                           {"cocos", "out/s.plist"}}) {
            QCOMPARE(in.pack(QString("art --format ") + format).errors, "");
            QVERIFY(keysOf(in.load(file).atlas.frames) == Names{awkward});
        }
        in.write("art/a:b\t.png", gradient({4, 4}));
        for (const QString format : {"gdx", "sparrow", "cocos", "godot"}) {
            QVERIFY_CONTAINS(in.pack("art --format " + format).errors,
                             "\"a:b\\t\": this format cannot hold the name");
        }
    }

    void whatAFormatCannotSayIsWarnedOf() {
        Packing in("slice-pivot");
        QVERIFY_CONTAINS(in.pack("bat.json --format gdx").errors,
                         "has no place for pivots (such as those of \"bat\"), durations");
        QCOMPARE(in.pack("bat.json --format cocos").errors, "");
        const Sprite fly = in.load("out/s.plist").atlas.findSprite("fly").value();
        QVERIFY(fly.durations == (std::vector{100, 110}) && fly.pivot == (Point{1, 7}));
        in.pack("bat.json --format sparrow");
        QVERIFY(in.load("out/s.xml").atlas.findSprite("bat 1").value().pivot == (Point{1, 7}));
    }

    void whatAnEngineWouldGetWrongIsWarnedOf() {
        const Packing in;
        in.write("art/walk_9.png", gradient({4, 4}));
        in.write("art/walk_10.png", gradient({4, 5}));
        QCOMPARE(in.run("atlas-packer pack art -o s --format gdx").errors, "");
        for (const auto& [options, warning] :
             {std::pair("sparrow", "use --format starling"),
              {"css --premultiply --own-blending", "premultiplied"}}) {
            QVERIFY_CONTAINS(
                in.run(QString("atlas-packer pack art -o s --format ") + options).errors, warning);
        }
        in.write("more/Walk_9.png", gradient({4, 4}));
        QVERIFY_CONTAINS(in.run("atlas-packer pack art more -o s --format godot").errors,
                         "only in letter case");
    }

    void aFurtherPageReplacesNoOtherAtlas() {
        const Packing in;
        in.write("art/a.png", gradient({8, 8}));
        in.write("art/b.png", gradient({8, 8}, 1));
        for (const QString format : {"json-hash", "gdx", "sparrow"}) {
            const QString pack = "atlas-packer pack art --format " + format + " -o " + format;
            QCOMPARE(in.run(pack + "/ui-1").status, 0);
            const Image before = in.image(format + "/ui-1.png");
            QVERIFY_CONTAINS(in.run(pack + "/ui --max-size 12").errors, "would replace this atlas");
            QVERIFY(in.image(format + "/ui-1.png") == before);
            for (int time = 0; time < 2; ++time) {
                QCOMPARE(in.run(pack + "/other --max-size 12").errors, "");
            }
        }
    }

    void mapsAreVerifiedUnpackedAndRepacked() {
        const Packing in;
        in.write("art/h.png", gradient({8, 8}));
        in.write("art/h_N.png", gradient({8, 8}, 9));
        QCOMPARE(in.run("atlas-packer pack art -o s --maps _n").errors, "");
        QCOMPARE(in.run("atlas-packer verify s.json art --maps _n").status, 0);
        in.run("atlas-packer unpack s.json -o back");
        QVERIFY(in.image("back/h_n.png") == gradient({8, 8}, 9));
        QCOMPARE(in.run("atlas-packer pack s.json -o again --maps _n").errors, "");
        QVERIFY(in.image("again_n.png") == in.image("s_n.png"));
        QVERIFY_CONTAINS(in.run("atlas-packer pack s.json -o bare").errors,
                         "normal maps are left out");
        in.write("art/h_N.png", gradient({8, 8}, 3));
        QVERIFY_CONTAINS(in.run("atlas-packer verify s.json art --maps _n").errors,
                         "its map differs");
        QFile::remove(in.path("s_n.png"));
        QCOMPARE(in.run("atlas-packer verify s.json").status, 1);
    }

    void unpackingAddsToWhatAFolderDescribes() {
        const Packing in("slice-pivot");
        in.write("art/sprites.json", R"({"format": 1, "sprites": {"old": {"pivot": [1, 8]}}})");
        in.run("atlas-packer unpack bat.json -o art");
        QVERIFY_CONTAINS(in.read("art/sprites.json"), "old");
        QVERIFY_CONTAINS(in.read("art/sprites.json"), "fly");
    }

    void aNinePatchLendsItsBordersToItsPlainTwin() {
        Packing in;
        Image marked = framed(gradient({4, 4}), {6, 6}, {1, 1});
        marked.at(2, 0) = marked.at(0, 2) = Colour::rgb(0);
        in.write("art/button.9.png", marked);
        in.write("art/button.png", gradient({4, 4}));
        QCOMPARE(in.pack("art").errors, "");
        QVERIFY(in.loaded.atlas.described.at("button").borders == (Borders{1, 1, 2, 2}));
        in.write("art/button.png", gradient({5, 4}));
        QVERIFY_CONTAINS(in.pack("art").errors, "only \"button.9\" is a nine-slice");
    }

    void aCutOffJpegIsReported() {
        const Packing in;
        QVERIFY(io::toQt(gradient({64, 64})).save(in.path("whole.jpg")));
        const std::string bytes = io::readFile(in.path("whole.jpg"));
        io::saveFile(in.path("cut.jpg"), bytes.substr(0, bytes.size() - 40));
        QCOMPARE(in.run("atlas-packer pack whole.jpg -o s").errors, "");
        QVERIFY_CONTAINS(in.run("atlas-packer pack cut.jpg -o s").errors,
                         "cut.jpg: the file is cut off");
    }

    void gdxHasAnimationsAsIndicesAndNineSlicesAsSplits() {
        Packing in("nine-slice");
        in.write("art/walk_01.png", gradient({4, 4}));
        in.write("art/walk_02.png", gradient({4, 5}));
        in.pack("ui.json art --format gdx");
        QVERIFY_CONTAINS(in.read("out/s.atlas"),
                         QRegularExpression("\nwalk\n(  .*\n)*  index: 02\n"));
        const Atlas back = in.load("out/s.atlas").atlas;
        QVERIFY(keysOf(back.frames) == (Names{"panel", "walk_01", "walk_02"}));
        QVERIFY(back.described.at("panel").borders == (Borders{3, 3, 3, 3}));
    }

    void aScaledSpriteTakesNothingFromItsNeighbours() {
        Packing in;
        in.write("art/red.png", Image({9, 7}, Colour::rgb(0xff0000, 40)));
        in.write("art/blue.png", framed(Image({4, 4}, Colour::rgb(0x0000ff)), {8, 8}, {1, 1}));
        in.write("art/fine.png", gradient({3, 2}));
        in.write(
            "art/sprites.json",
            R"({"format": 1, "sprites": {"blue": {"pivot": [1, 8], "borders": [2, 2, 2, 4]}}})");
        QCOMPARE(in.pack("art --scales 1,0.5,2 --extrude 0").errors, "");
        const io::LoadedAtlas half = in.load("out/s@0.5x.json");
        QCOMPARE(half.atlas.scale, 0.5);
        QVERIFY(half.restore("red") == Image({5, 4}, Colour::rgb(0xff0000, 40)));
        QVERIFY(half.restore("blue").at(0, 0) == Colour::rgb(0x0000ff, 64));
        QVERIFY(half.atlas.frameDetails().at("blue").anchor == (PivotFraction{0.125, 1}));
        QVERIFY(half.atlas.frameDetails().at("blue").borders == (Borders{1, 1, 1, 2}));
        const Image twice = in.load("out/s@2x.json").restore("fine");
        QVERIFY(twice.cropped({4, 2, 2, 2}) == Image({2, 2}, gradient({3, 2}).at(2, 1)));
        QCOMPARE(in.run("atlas-packer verify out/s@0.5x.json art").status, 0);
        QCOMPARE(in.pack("art --scales 1,0").status, 2);
    }

    void mapsLieWhereTheirSpritesDo() {
        Packing in;
        for (const int index : {1, 2}) {
            in.write(QString("art/h%1.png").arg(index),
                     framed(gradient({4, 4}), {8, 8}, {index, 2}));
            in.write(QString("art/h%1_n.png").arg(index), gradient({8, 8}, 9));
        }
        in.write("art/bare.png", gradient({2, 2}));
        QVERIFY_CONTAINS(in.pack("art --maps _n").errors, "bare.png: warning: it has no map");
        QVERIFY(in.frames() == (Names{"bare", "h1", "h2"}));
        const Image maps = in.image("out/s_n.png");
        for (const int index : {1, 2}) {
            QVERIFY(maps.cropped(in.loaded.atlas.frames.at("h" + std::to_string(index)).rect) ==
                    gradient({8, 8}, 9).cropped({index, 2, 4, 4}));
        }
        QVERIFY(maps.cropped(in.loaded.atlas.frames.at("bare").rect) ==
                Image({2, 2}, Colour::rgb(0x8080ff)));
        in.write("art/bare_n.png", gradient({3, 2}));
        QVERIFY_CONTAINS(in.pack("art --maps _n").errors, "this map is 3x2");
    }

    void premultipliedColoursAreRoundedAndKnownAsSuch() {
        Packing in;
        in.write("art/a.png", Image({2, 2}, Colour::rgb(0xff8001, 128)));
        in.pack("art --premultiply --own-blending");
        QVERIFY(in.image("out/s.png").at(1, 1) == Colour::rgb(0x804001, 128));
        QCOMPARE(in.run("atlas-packer verify out/s.json art").status, 0);
        QVERIFY_CONTAINS(in.run("atlas-packer unpack out/s.json -o back").errors, "premultiplied");
    }

    void aWebpSheetKeepsItsBleedAndIsNotPackedIntoItself() {
        Packing in;
        in.write("out/a.png", framed(Image({1, 1}, Colour::rgb(0x123456)), {3, 3}, {1, 1}));
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(in.pack("out --image webp --bleed --no-trim").errors, "");
        }
        QVERIFY(in.frames() == Names{"a"} &&
                in.image("out/s.webp").at(0, 0) == Colour::rgb(0x123456, 0));
    }

    void aGridHasEqualCellsInNameOrder() {
        Packing in;
        for (const int index : {1, 2, 10, 11}) {
            in.write(QString("art/t%1.png").arg(index),
                     framed(gradient({2, 2}), {index == 2 ? 4 : 6, 6}, {1, 1}));
        }
        in.pack("art --grid");
        const auto& frames = in.loaded.atlas.frames;
        QVERIFY(frames.at("t1").rect == (Rect{1, 1, 6, 6}) &&
                frames.at("t2").rect == (Rect{9, 1, 4, 6}));
        QVERIFY(frames.at("t10").rect == (Rect{1, 9, 6, 6}) &&
                frames.at("t11").rect == (Rect{9, 9, 6, 6}));
    }

    void namesCanKeepTheirExtensions() {
        Packing in;
        in.write("art/walk_1.png", gradient({4, 4}));
        in.write("art/walk_2.PNG", gradient({4, 5}));
        in.write(
            "art/sprites.json",
            R"({"format": 1, "sprites": {"walk": {"durations": [30, 40]}, "walk_1": {"pivot": [1, 1]}}})");
        in.pack("art --keep-extension");
        QVERIFY_CONTAINS(in.read("out/s.json"),
                         QRegularExpression(R"("walk": \[\s*"walk_1.png",\s*"walk_2.PNG")"));
        QVERIFY(in.sprite("walk").durations == (std::vector{30, 40}) &&
                in.sprite("walk_1").pivot == (Point{1, 1}));
        QCOMPARE(in.run("atlas-packer verify out/s.json art").status, 0);
    }

    void excludesMatchNamesAndFolders() {
        Packing in;
        for (const QString name : {"a", "a_old", "wip/b", "ui/wip/c", "ui/d", "ui/deep/e"}) {
            in.write("art/" + name + ".png", gradient({2, 2}));
        }
        const auto left = [&](const QString& globs) {
            return in.pack("art --exclude " + globs), joined(in.frames(), " ");
        };
        QCOMPARE(left("*_OLD.png --exclude wip"), "a ui/d ui/deep/e");
        QCOMPARE(left("ui/*.png"), "a a_old ui/deep/e ui/wip/c wip/b");
        QCOMPARE(left("art/ui/**/[d-e].png"), "a a_old ui/wip/c wip/b");
        QCOMPARE(left("art"), "a a_old ui/d ui/deep/e ui/wip/c wip/b");
    }

    void whatAnEarlierRunLeftIsRemovedAndNothingElse() {
        Packing in;
        in.write("art/a.png", gradient({8, 8}));
        in.write("out/s/mine.tres", "mine");
        for (const auto& [format, stale] : {std::pair("godot", "out/s/b.tres"),
                                            {"sparrow", "out/s-1.xml"},
                                            {"lua", "out/s-1.png"}}) {
            in.write("art/b.png", gradient({8, 8}, 1));
            in.pack(QString("art --max-size 10 --format ") + format);
            QVERIFY(in.has(stale));
            in.pack(QString("art --max-size 10 --exclude b.png --format ") + format);
            QVERIFY(!in.has(stale) && !in.has("out/s-1.png") && in.has("out/s/mine.tres"));
        }
        in.write("out/s.h", "int mine;");
        QVERIFY_CONTAINS(in.pack("art --format c").errors, "s.h: another file is here");
    }

    void keepLayoutMovesOnlyTheWidenedFrameInEveryFormat() {
        for (const std::string& format : packer::formatNames()) {
            Packing in;
            Random random(4);
            writeSprites(in, 30, random);
            const QString arguments =
                "art --format " + io::qt(format) + (format == "flixel" ? "" : " --max-size 80");
            in.pack(arguments);
            const ByName<Frame> before = placesIn(in, format);
            QCOMPARE(before.size(), 30U);
            const Size size = in.image("art/s7x.png").size();
            in.write("art/s7x.png", gradient({size.w + 1, size.h}));
            QCOMPARE(in.pack(arguments + " --keep-layout").errors, "");
            QVERIFY2(movedBetween(before, placesIn(in, format)) == Names{"s7x"}, format.c_str());
            in.pack(arguments);
            QVERIFY(movedBetween(before, placesIn(in, format)).size() > 5);
        }
    }

    void aPageCarriesTheLayoutThatItsTextHas() {
        Packing in;
        Random random(4);
        writeSprites(in, 30, random);
        for (const char* image : {".png", ".webp"}) {
            const QString arguments = QString("art --rotate --max-size 80 --image ") + (image + 1);
            in.pack(arguments);
            const ByName<Frame> listed = in.loaded.atlas.frames;
            in.pack(arguments + " --format c --keep-extension");
            const ByName<Frame> noted = placesIn(in, "c", image);
            QVERIFY(keysOf(noted) == keysOf(listed) && movedBetween(listed, noted).empty());
            QVERIFY(std::ranges::all_of(listed, [&](const auto& frame) {
                return noted.at(frame.first).onSheet() == frame.second.onSheet();
            }));
        }
    }

    void likeFramesLieSideBySide() {
        Random random(6);
        packer::Sources sources;
        for (int family = 0; family < 12; ++family) {
            Image image({24, 20 + (family % 3)});
            std::ranges::generate(image.pixels(),
                                  [&] { return Colour::rgb(random.below(1 << 24)); });
            for (int frame = 0; frame < 20; ++frame) {
                image.at(random.below(16), random.below(20)) = Colour::rgb(random.below(1 << 24));
                sources.images[std::to_string(family) + "_" + std::to_string(frame)] =
                    packer::Source::of(
                        image.cropped({0, 0, random.between(17, 24), image.height()}), "", true);
            }
        }
        const Atlas atlas = packer::pack(sources, {.extrude = 0});
        int beside = 0;
        for (auto frame = std::next(atlas.frames.begin()); frame != atlas.frames.end(); ++frame) {
            const Rect before = std::prev(frame)->second.rect;
            beside += frame->second.rect.corner() == Point{before.right(), before.y} ? 1 : 0;
        }
        QVERIFY(beside > 180);
    }
};

RAIDERS_TEST(OutputsTest)

} // namespace outputs_test

#include "outputs_test.moc"
