#include "formats/timeline.h"
#include "model/node.h"
#include "support/packing.h"
#include "support/test_list.h"

namespace sheets_test {

using namespace pr;
using namespace pr::test;

namespace {

/// The 9x12 source whose 4x7 picture starts at 1,2.
Image turnSource() {
    return framed(gradient({4, 7}), {9, 12}, {1, 2});
}

Image sheetWith(const Image& stored) {
    return framed(stored, {32, 16}, {10, 3});
}

ByName<Names> tagged(const Names& frames, int from, int to, const std::string& name = "fly") {
    const io::Tag tag{{}, name, from, to};
    return io::ExportedFrames(frames, {tag}).framesOf(tag);
}

ByName<Names> only(const Names& frames) {
    return {{"", frames}};
}

} // namespace

/// Other tools' sheets. The texts here follow those tools' own examples, not our writers.
class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void anImageIsFoundBesideItsSheet() {
        Packing in("image-path-from-other-machine");
        for (const char* sheet : {"cwd.json", "unix.json", "windows.json"}) {
            QCOMPARE(in.pack(sheet).errors, "");
            QVERIFY(in.frames() == (Names{"bat 0", "bat 1"}));
        }
        Packing renamed("image-renamed-or-unnamed");
        QVERIFY_CONTAINS(renamed.pack("bat.json").errors,
                         "warning: no image is named, so bat.png is used");
        QVERIFY_CONTAINS(renamed.pack("moth.json").errors, "so moth.png is used");
        QCOMPARE(renamed.frames().size(), 2U);
    }

    void assetPacksFurtherPagesNameNoOthers() {
        Packing in;
        in.write("s-1.png", gradient({4, 7}));
        in.write("s-1.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 7}}},
            "meta": {"image": "s-1.png", "related_multi_packs": null}})");
        QCOMPARE(in.pack("s-1.json").errors, "");
        QVERIFY(in.loaded.restore("a") == gradient({4, 7}));
    }

    void tagsFollowTheFramesNumbers() {
        Packing shifted("tags-shifted");
        shifted.pack("bat.json");
        QVERIFY(shifted.sprite("fly").frames == (Names{"bat 0", "bat 2"}));
        QVERIFY(shifted.sprite("hit").frames == (Names{"bat 3", "bat 4"}));
        QVERIFY(shifted.sprite("hit").durations == (std::vector{130, 140}));

        Packing past("tags-past-the-end");
        QVERIFY_CONTAINS(past.pack("bat.json").errors, "the tag \"hit\" is left out");
        QVERIFY(past.sprite("fly").frames.size() == 2 && past.sprite("hit").frames.empty());
    }

    void aTagIsDroppedRatherThanGuessed() {
        QVERIFY(tagged({"a 1.", "a 2.", "a 3."}, 0, 1) == only({"a 1."}));
        QVERIFY(tagged({"a #fly 0", "a #hit 0", "a #hit 1"}, 4, 5, "hit") ==
                only({"a #hit 0", "a #hit 1"}));
        QVERIFY(tagged({"a (x) 0", "a (x) 1", "a (y) 1"}, 1, 1) ==
                (ByName<Names>{{"a (x)/", {"a (x) 1"}}, {"a (y)/", {"a (y) 1"}}}));
        QVERIFY(tagged({"hit_0", "fly_0", "fly_1"}, 3, 4) == only({"fly_0", "fly_1"}));
        QVERIFY(tagged({"fly:0", "hit:1", "fly:2"}, 2, 2) == only({"fly:2"}));
        QVERIFY(tagged({"a_1", "a_2", "a_3"}, 0, 1) == only({"a_1", "a_2"}));
        QVERIFY(tagged({"a 0", "b 0", "b 1"}, 1, 1) == only({"b 1"}));
        QVERIFY(tagged({"a 0", "a 1", "b 0", "b 1"}, 0, 1).empty());
        QVERIFY(tagged({"a_1", "a_3", "a_4"}, 0, 1).empty());
        QVERIFY(tagged({"a 0", "a 1"}, 1, 2).empty());
    }

    void tagsOfOneNameAreKeptApart() {
        Packing one("tags-with-one-name");
        QVERIFY_CONTAINS(one.pack("bat.json").errors, "becomes \"idle-2\"");
        QVERIFY(one.sprite("idle").frames == Names{"bat 0"} &&
                one.sprite("idle-2").frames == Names{"bat 2"});
        Packing two("two-sheets-same-tag");
        QCOMPARE(two.pack("bat.json moth.json").status, 0);
        QVERIFY(two.sprite("moth/idle").frames == (Names{"moth 0", "moth 1"}));
        QVERIFY(two.sprite("bat/idle").frames == (Names{"bat 0", "bat 1"}));
    }

    void anAnimationsNameLosesItsSpaceAndTheOldNameStillWorks() {
        Packing in("untagged");
        in.pack("bat.json");
        QVERIFY(keysOf(in.loaded.atlas.allAnimations()) == Names{"bat"});
        QCOMPARE(in.sprite("bat ").frames.size(), 3U);
        QVERIFY(keysOf(findAnimations({"a 1", "a 2", "a_1", "a_2"})) == (Names{"a", "a "}));
    }

    void innerPaddingIsNoPartOfAFrame() {
        Packing in("inner-padding");
        in.pack("bat.json");
        const Image image = in.loaded.restore("bat 1");
        QVERIFY(image.size() == (Size{8, 8}) && image.opaqueBounds() == image.rect());
    }

    void pivotsBordersAndScaleSurvive() {
        Packing slice("slice-pivot");
        slice.pack("bat.json");
        QVERIFY(slice.sprite("fly").pivot == (Point{1, 7}) &&
                slice.sprite("bat 1").pivot == (Point{1, 7}));

        Packing nine("nine-slice");
        nine.pack("ui.json");
        const Value panel = nine.json("out/s.json");
        QCOMPARE(Node(panel, "")["frames"]["panel"]["borders"]["right"].integer(0, 9), 3);
        QCOMPARE(Node(panel, "")["frames"]["panel"]["scale9Borders"]["w"].integer(0, 9), 2);

        Packing scale("scale");
        scale.pack("hd.json");
        QVERIFY_CONTAINS(scale.read("out/s.json"), R"("scale": "2")");
        scale.write("c.png", gradient({2, 2}));
        QVERIFY_CONTAINS(scale.pack("hd.json c.png").errors, "its scale of 2 is left out");
    }

    void anyFractionSurvivesUnpackingAndPackingAgain() {
        for (const double fraction : {0.5, 0.45, 0.25, -1.3}) {
            Packing in("centre-pivot");
            in.replace("s.json", "0.5", QString::number(fraction).toStdString());
            in.pack("s.json");
            QCOMPARE(in.run("atlas-packer unpack out/s.json -o back").status, 0);
            in.pack("back");
            const Value json = in.json("out/s.json");
            QVERIFY(Node(json, "")["frames"]["hero"]["anchor"]["x"].number(-9, 9) == fraction);
        }
    }

    void onlyWhatIsWithinAnOutlineIsTheFrames() {
        Packing in("polygons");
        in.pack("tight.json");
        const auto magenta = [](const Image& image) {
            return std::ranges::count(image.pixels(), Colour::rgb(0xff00ff));
        };
        QCOMPARE(magenta(in.loaded.restore("trim")), 0);
        const io::LoadedAtlas theirs = in.load("tight.json");
        QCOMPARE(magenta(theirs.atlas.restore(theirs.atlas.frames.at("trim"))), 1);
        QVERIFY(in.loaded.atlas.frames.at("trim").rect.size() == (Size{5, 3}));
    }

    void oddButUsableJsonIsRead() {
        Packing marker("shoebox-end-marker");
        QCOMPARE(marker.pack("s.json").errors, "");
        QCOMPARE(marker.frames().size(), 2U);
        Packing repeated("repeated-meta-key");
        QCOMPARE(repeated.pack("s.json").errors, "");
        QCOMPARE(repeated.frames().size(), 1U);
    }

    void aSheetInAFolderIsWarnedOf() {
        Packing in("sheet-in-folder");
        QVERIFY_CONTAINS(in.pack("in").errors, "bat.png is packed as one picture");
        QVERIFY(in.frames() == Names{"bat"});
    }

    void eachFormatsTurnAndOffsetAreRead_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        const QString plist = "<plist><dict><key>frames</key><dict><key>turn.png</key><dict>%1</"
                              "dict></dict></dict></plist>";
        QTest::newRow("gdx")
            << "s.atlas"
            << "s.png\nsize: 32, 16\nturn\nbounds: 10, 3, 4, 7\noffsets: 1, 3, 9, 12\nrotate: 90\n";
        QTest::newRow("old gdx") << "s.pack"
                                 << "\uFEFF\r\ns.png\r\nformat: RGBA8888\r\nturn\r\n  rotate: "
                                    "true\r\n  xy: 10, 3\r\n  size: 4, 7\r\n"
                                    "  orig: 9, 12\r\n  offset: 1, 3\r\n  index: -1\r\n";
        QTest::newRow("sparrow")
            << "s.XML"
            << R"(<TextureAtlas imagePath="S.PNG"><SubTexture name="turn" x="10" y="3" width="7" height="4"
                                    rotated="true" frameX="-1" frameY="-2" frameWidth="9" frameHeight="12"/></TextureAtlas>)";
        QTest::newRow("cocos 3") << "s.plist"
                                 << plist.arg(
                                        "<key>textureRect</key><string>{{10,3},{4,7}}</"
                                        "string><key>spriteSourceSize</key><string>{9,12}</string>"
                                        "<key>spriteOffset</key><string>{-1.5,0.5}</"
                                        "string><key>textureRotated</key><true/>");
        QTest::newRow("Zwoptex") << "s.plist"
                                 << plist.arg(
                                        "<key>textureRect</key><string>{{10,3},{7,4}}</"
                                        "string><key>spriteSourceSize</key><string>{9,12}</string>"
                                        "<key>spriteSize</key><string>{4,7}</string>"
                                        "<key>spriteOffset</key><string>{-1.5,0.5}</"
                                        "string><key>textureRotated</key><true/>");
        QTest::newRow("cocos 2")
            << "s.plist"
            << plist.arg("<key>frame</key><string>{{10, 3}, {4, "
                         "7}}</string><key>sourceSize</key><string>{9,12}</string>"
                         "<key>offset</key><string>{-1,0}</string><key>rotated</key><true/>"
                         "<key>sourceColorRect</key><string>{{1,2},{4,7}}</string>");
    }

    void eachFormatsTurnAndOffsetAreRead() {
        QFETCH(const QString, file);
        QFETCH(const QString, text);
        Packing in;
        in.write(file, text.toStdString());
        const Image picture = gradient({4, 7});
        for (const bool isClockwise : {true, false}) {
            in.write("s.png", sheetWith(isClockwise ? picture.turnedClockwise()
                                                    : picture.turnedAnticlockwise()));
            QCOMPARE(in.pack(file).status, 0);
            QCOMPARE(in.loaded.restore("turn") == turnSource(), isClockwise == text.contains('<'));
        }
    }

    void aHalfTurnAndAFlipAreUndone() {
        Packing spine("spine-half-turn");
        QCOMPARE(spine.run("atlas-packer unpack rig.atlas -o back").errors, "");
        QVERIFY(spine.image("back/leg.png") == spine.image("want/leg.png"));
        Packing in;
        in.write("s.png", sheetWith(gradient({4, 7})));
        in.write(
            "s.xml",
            R"(<TextureAtlas imagePath="s.png"><SubTexture name="a" x="10" y="3" width="4" height="7"
            flipX="true" frameX="-1" frameY="-2" frameWidth="9" frameHeight="12"/></TextureAtlas>)");
        QCOMPARE(in.pack("s.xml").errors, "");
        QVERIFY(in.loaded.restore("a").opaqueBounds() == (Rect{4, 2, 4, 7}));
        QVERIFY(in.loaded.restore("a").at(7, 2) == turnSource().at(1, 2));
    }

    void aPictureThatReachesOutOfItsSourceKeepsItsPixelsAndItsPlace() {
        Packing hop("sparrow-overhang-shifts");
        QVERIFY_CONTAINS(hop.pack("s.xml").errors, "so its animation becomes 8x8");
        for (const auto& [name, top] : {std::pair("hop0000", 1), {"hop0001", -2}}) {
            QCOMPARE(hop.loaded.restore(name).opaqueBounds().y - hop.sprite(name).pivot.value().y,
                     top);
        }
        Packing gem("plist-frame-larger-than-source");
        QCOMPARE(gem.pack("s.plist").status, 0);
        QCOMPARE(std::ranges::count(gem.loaded.restore("gem").pixels(), 255, &Colour::a), 15);
        gem.write("s.json", R"({"frames": {"gem": {"frame": {"x": 0, "y": 0, "w": 6, "h": 4},
            "sourceSize": {"w": 5, "h": 3}}}, "meta": {"image": "s.png"}})");
        QCOMPARE(gem.pack("s.json").status, 0);
        QCOMPARE(std::ranges::count(gem.loaded.restore("gem").pixels(), 255, &Colour::a), 15);
    }

    void xmlIsReadAsLenientlyAsEnginesReadIt() {
        Packing marked("sparrow-utf8-marked-utf16");
        QCOMPARE(marked.pack("s.xml").errors, "");
        const QString text = QChar::ByteOrderMark + io::qt(marked.read("s.xml"));
        marked.write("s.xml",
                     std::string(reinterpret_cast<const char*>(text.utf16()), 2 * text.size()));
        QCOMPARE(marked.pack("s.xml").errors, "");
        QVERIFY(marked.frames() == Names{"hop0000"});
        Packing bracket("sparrow-raw-bracket-in-name");
        bracket.pack("s.xml");
        QVERIFY(bracket.frames() == (Names{"<0000", "a0000"}));
    }

    void aNameThatNoFileCanHaveIsUnpackedUnderAnother() {
        for (const char* name : {":0000", "/0000", ".0000", "\\0000", "a//b", "b/", "."}) {
            Packing in("unpack-punctuation-names");
            in.replace("s.xml", ":0000", name);
            QVERIFY_CONTAINS(in.run("atlas-packer unpack s.xml -o back").errors,
                             "warning: no file can have this name");
            QCOMPARE(in.pack("back").errors, "");
            QCOMPARE(in.frames().size(), 2U);
        }
    }

    void fromLibGdxToLibGdxNothingChanges_data() {
        QTest::addColumn<QString>("testCase");
        QTest::addColumn<QString>("wanted");
        const auto row = [](const char* name, const char* wanted) {
            QTest::newRow(name) << name << wanted;
        };
        row("gdx-pad-minus-one", "  pad: 4, 3, 1, 1\n");
        row("gdx-region-names-change", "\nbutton_01\n(  .*\n)*  index: -1\nbutton_02\n");
        row("gdx-second-entry-dropped", "  split: 8, 1, 3, 3\n");
        row("gdx-filter-lost", "\nfilter: Linear, Linear\n");
    }

    void fromLibGdxToLibGdxNothingChanges() {
        QFETCH(const QString, testCase);
        QFETCH(const QString, wanted);
        Packing in(testCase);
        QCOMPARE(in.pack("ui.atlas --format gdx").errors, "");
        QVERIFY_CONTAINS(in.read("out/s.atlas"), QRegularExpression(wanted));
    }

    void regionsOfOneNameAndALoneIndexSurvive() {
        Packing in;
        in.write("s.png", gradient({8, 8}));
        in.write("s.atlas",
                 "s.png\nrepeat: xy\nsize: 8,8\nknob\nbounds: 0,0,2,2\nknob\nbounds: 2,0,3,3\n"
                 "walk\nbounds: 0,4,2,2\nindex: 7\n");
        QVERIFY_CONTAINS(in.pack("s.atlas --format gdx").errors, "a second region is named");
        const QString text = io::qt(in.read("out/s.atlas"));
        QCOMPARE(text.count("\nknob\n"), 2);
        QVERIFY_CONTAINS(text, QRegularExpression("(?s)repeat: xy.*\nwalk\n.*index: 7"));
    }

    void aTilesetGivesItsTilesAndAnimations() {
        Packing in;
        Image sheet = gradient({28, 14});
        sheet.at(15, 1) = Colour::rgb(0xff00ff);
        in.write("grid.png", sheet);
        in.write(
            "g.tsx",
            R"(<tileset tilewidth="12" tileheight="12" margin="1" spacing="2"><image source="grid.png" trans="ff00ff"/>
            <tile id="0"><properties/><animation><frame tileid="1" duration="40"/><frame tileid="0" duration="60"/></animation></tile></tileset>)");
        QVERIFY_CONTAINS(in.pack("g.tsx").errors, "left out: \"properties\"");
        sheet.at(15, 1) = {};
        QVERIFY(in.loaded.restore("g_1") == sheet.cropped({15, 1, 12, 12}));
        QVERIFY(in.sprite("g/0") == (Sprite{{"g_1", "g_0"}, {40, 60}}));
    }

    void badSheetsSayWhereAndWhy_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* file, const char* text, const char* message) {
            QTest::newRow(message) << file << text << message;
        };
        row("s.xml", "<TextureAtlas imagePath='s.png'>\n<SubTexture",
            "s.xml: line 2, column 11: not valid XML");
        row("s.xml",
            "<TextureAtlas imagePath='s.png'>\n<SubTexture name='a' x='q' y='0' width='1' "
            "height='1'/></TextureAtlas>",
            "s.xml: line 2: \"x\" must be a number");
        row("s.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><TextureAtlas/>", "entities of its own");
        row("s.xml", "<font><chars/></font>", "it is a bitmap font");
        row("s.xml", "<project/>", "<project> is no sheet");
        row("s.atlas", "s.png\nsize: 32,16\na\nbounds: 1,2,3",
            "s.atlas: line 4: \"bounds\" takes 4 whole numbers");
        row("s.atlas", "s.png\nsize: 32,16\na\nbounds: 30,0,4,4",
            "s.atlas: line 3: leaves the 32x16 sheet");
        row("s.atlas", "s.png\nsize: 32,16\na\nbounds: 0,0,-4,4", "a frame cannot be -4x4");
        row("s.plist",
            "<plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>{1}</"
            "string></dict></dict></dict></plist>",
            "s.plist: frames.a.frame: expected 4 numbers");
        row("s.plist", "bplist00", "it is a binary property list");
        row("s.tsx", "<tileset tilewidth='99' tileheight='9'><image source='s.png'/></tileset>",
            "s.tsx: tilewidth: no tile of 99x9 fits");
        row("s.json", R"({"bones": []})", "it is a Spine or DragonBones skeleton");
        row("s.psb", "8BPS", "it is a large Photoshop document");
        row("s.tres", "[gd_resource]", "it is a Godot resource");
    }

    void badSheetsSayWhereAndWhy() {
        QFETCH(const QString, file);
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        Packing in;
        in.write("s.png", gradient({32, 16}));
        in.write(file, text.toStdString());
        const Outcome outcome = in.pack(file);
        QCOMPARE(outcome.status, 1);
        QVERIFY_CONTAINS(outcome.errors, message);
    }
};

RAIDERS_TEST(SheetsTest)

} // namespace sheets_test

#include "sheets_test.moc"

#include <QRegularExpression>
