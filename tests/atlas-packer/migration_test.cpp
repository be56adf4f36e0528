#include "fuzz/tps_file.h"
#include "support/packing.h"
#include "support/test_list.h"

namespace migration_test {

using namespace pr;
using namespace pr::test;
using namespace pr::test::tps;

constexpr const char* oldSheet = R"({"frames": {
    "a.png": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "sourceSize": {"w": 8, "h": 8}, "anchor": {"x": 0.5, "y": 1}},
    "ui/b.png": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "sourceSize": {"w": 8, "h": 8}, "anchor": {"x": 0.3, "y": 0},
                 "borders": {"left": 1, "top": 2, "right": 4, "bottom": 2}}}, "meta": {"image": "s.png"}})";

std::string described() {
    return entry("individualSpriteSettings", "map",
                 tag("key", "art/gone.png") + ownSettings("art/ui/b.png", "0.3,0", "1,2,3,4"));
}

class MigrationTest : public QObject {
    Q_OBJECT

    std::optional<Packing> m_in;

    Outcome migrate(const std::string& text, const QString& more = {}) const {
        m_in->write("game.tps", text);
        return m_in->run("atlas-packer migrate game.tps" + more);
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->write("art/a.png", gradient({8, 8}));
        m_in->write("art/ui/b.png", gradient({8, 8}, 1));
        Image sheet = framed(gradient({8, 8}), {16, 8}, {});
        sheet.paste(gradient({8, 8}, 1), {8, 0});
        m_in->write("out/s.png", sheet);
        m_in->write("out/s.json", oldSheet);
    }

    void theGameGetsWhatItHadBefore() {
        const Outcome outcome = migrate(project("pixijs4", "out/s.json", described()));
        QCOMPARE(outcome.errors, "");
        QVERIFY_CONTAINS(
            outcome.out,
            "2 of 2 frames keep their name, size, pivot and nine-slice; 2 have the same pixels");
        QVERIFY(m_in->read("out/s.json") == oldSheet && m_in->has("art/sprites.json"));
        const auto before = m_in->load("out/s.json").atlas.frameDetails().at("ui/b");
        QCOMPARE(m_in->run("atlas-packer build").status, 1);
        QCOMPARE(m_in->run("atlas-packer build --force").errors, "");
        QCOMPARE(io::listFiles(m_in->path("out")), (QStringList{"s.json", "s.png"}));
        const auto after = m_in->load("out/s.json").atlas.frameDetails().at("ui/b");
        QVERIFY(before.anchor && after.anchor == before.anchor && after.borders == before.borders);
        QCOMPARE(m_in->run("atlas-packer migrate game.tps").status, 0);
        // The project has no gutters, but its frames must not bleed.
        QCOMPARE(m_in->run("atlas-packer verify out/s.json art").errors, "");
        QCOMPARE(m_in->run("atlas-packer build --check").status, 0);
    }

    void aPivotHoldsWhenTheArtChangesItsSize() {
        migrate(project("pixijs4", "out/s.json", described()));
        m_in->write("art/ui/b.png", gradient({16, 16}, 1));
        QCOMPARE(m_in->run("atlas-packer build --force").status, 0);
        QVERIFY(m_in->load("out/s.json").atlas.frameDetails().at("ui/b").anchor ==
                (PivotFraction{0.3, 0}));
    }

    void anImageWhoseDataFileIsElsewhereIsWarnedOf() {
        QVERIFY(QFile::remove(m_in->path("out/s.json")));
        const Outcome outcome = migrate(project("pixijs4", "out/s.json", described()));
        QVERIFY_CONTAINS(outcome.errors, "build will replace this image");
        QVERIFY_CONTAINS(outcome.out, "Read the warnings above");
        QVERIFY(
            !asText(m_in->run("atlas-packer migrate game.tps missing.tps").out).contains("Next:"));
        QVERIFY_CONTAINS(m_in->run("atlas-packer game.tps").errors, "atlas-packer migrate");
    }

    void aPngThatNoLongerFitsTheLayoutGoesWhenAWebpTakesItsPlace() {
        m_in->run("atlas-packer pack art -o new/s");
        m_in->run("atlas-packer pack art -o new/s --image webp");
        QVERIFY(m_in->has("new/s.png") && m_in->has("new/s.webp"));
        m_in->run("atlas-packer pack art -o new/s --image webp --quality 80");
        QCOMPARE(io::listFiles(m_in->path("new")), (QStringList{"s.json", "s.webp"}));
    }

    void theComparisonNoticesEachKindOfChange() {
        m_in->write("art/a.png", Image({8, 8}, Colour::rgb(0xffffff)));
        m_in->write("art/c.png", gradient({2, 2}));
        Outcome outcome = migrate(project("pixijs4", "out/s.json"));
        QVERIFY_CONTAINS(outcome.out, "1 of 2 frames keep");
        for (const char* said : {"look different, such as \"a.png\"", "be new",
                                 "0.3,0 becomes 0.5,1", "1,2,4,2 becomes none"}) {
            QVERIFY_CONTAINS(outcome.errors, said);
        }
        m_in->write("art/a.png", gradient({9, 8}));
        QFile::remove(m_in->path("art/ui/b.png"));
        outcome = m_in->run("atlas-packer migrate game.tps");
        QVERIFY_CONTAINS(outcome.errors, "8x8 becomes 9x8");
        QVERIFY_CONTAINS(outcome.errors, "1 frame will be missing");
    }

    void anyPivotAndNineSliceArrivesWhereverTheArtIsListed() {
        Random random(9);
        for (int round = 0; round < 12; ++round) {
            init();
            const bool isLoose = round % 3 == 0;
            const bool isPrefixed = round % 2 == 0;
            const PivotFraction pivot{random.below(1000) / 500.0, random.below(1000) / 1000.0};
            const Rect centre{random.below(4), random.below(4), 1 + random.below(4),
                              1 + random.below(4)};
            // The sheet may lie among the art, under the very name that descriptions have.
            const std::string data = round < 6 ? "out/s.json"
                                     : isLoose ? "art/ui/sprites.json"
                                               : "art/sprites.json";
            const std::string settings = ownSettings(
                "Art\\ui\\b.png", QString("%1,%2").arg(pivot.x).arg(pivot.y).toStdString(),
                QString("%1,%2,%3,%4")
                    .arg(centre.x)
                    .arg(centre.y)
                    .arg(centre.w)
                    .arg(centre.h)
                    .toStdString());
            const std::string more =
                on("trimSpriteNames") + (isPrefixed ? on("prependSmartFolderName") : "") +
                entry("individualSpriteSettings", "map", settings) +
                (isLoose ? entry("fileList", "array", tag("filename", "art/ui/b.png")) : "");
            const QString text =
                io::qt("\xef\xbb\xbf" + project("phaser", data, more)).replace("\n", "\r\n");
            QCOMPARE(migrate(text.toStdString()).status, 0);
            QCOMPARE(m_in->run("atlas-packer build --force").errors, "");
            const auto details = m_in->load(io::qt(data))
                                     .atlas.frameDetails()
                                     .at(isLoose      ? "b"
                                         : isPrefixed ? "art/ui/b"
                                                      : "ui/b");
            QVERIFY(details.anchor == pivot && details.borders == Borders::around(centre, {8, 8}));
        }
    }

    void variantsPagesAndImageTypesKeepTheirNames() {
        const std::string size = entry("width", "int", "12") + entry("height", "int", "12");
        const std::string more =
            entry("autoSDSettings", "array", variant("1", "hd") + variant("0.5", "sd")) +
            on("multiPack") + entry("maxTextureSize", "QSize", size) +
            entry("textureFileName", "filename", "new/img/{v}_{n1}.png") +
            entry("textureFormat", "enum", "png8") + entry("ditherType", "enum", "PngQuantHigh");
        QCOMPARE(migrate(project("libgdx", "new/{v}/all.txt", more)).errors, "");
        QCOMPARE(m_in->run("atlas-packer build").errors, "");
        QCOMPARE(io::listFiles(m_in->path("new")).join(' '),
                 "hd/all.txt img/hd_1.png img/hd_2.png img/sd_1.png sd/all.txt");
        QVERIFY_CONTAINS(m_in->read("new/sd/all.txt"), "orig: 4, 4");
        QVERIFY_CONTAINS(m_in->read("new/sd/all.txt"), "filter: Linear");
        QVERIFY_CONTAINS(m_in->read("atlases.json"), R"("colours": 256)");
        QVERIFY_CONTAINS(m_in->read("atlases.json"), R"("dither": true)");
        migrate(project("json", "web.json",
                        entry("textureFormat", "enum", "webp") +
                            entry("webpQualityLevel", "uint", "70")));
        QCOMPARE(m_in->run("atlas-packer build web").errors, "");
        QVERIFY_CONTAINS(m_in->read("atlases.json"), R"("quality": 70)");
        QVERIFY(m_in->has("web.webp") &&
                !asText(m_in->read("web.json")).contains(R"("anchor": {)"));
        QCOMPARE(asText(m_in->read("atlases.json")).count("output"), 3);
    }

    void whatIsLostIsListedAndNothingIsOverwritten() {
        m_in->write("art/intro.swf", "FWS");
        const Outcome outcome = migrate(project(
            "json", "s.json",
            entry("textureFormat", "enum", "pvr3ccz") +
                entry("fileList", "array", tag("filename", "art") + tag("filename", "lost"))));
        QVERIFY_CONTAINS(
            outcome.errors,
            "game.tps: line 2, textureFormat: warning: does not carry over: the image is a .png");
        QVERIFY_CONTAINS(outcome.errors, R"(line 4: warning: "lost" is left out)");
        QVERIFY_CONTAINS(outcome.errors, "intro.swf: warning");
        const std::string written = m_in->read("atlases.json");
        QVERIFY_CONTAINS(migrate(project("phaser", "s.json")).errors, "other settings");
        m_in->write("art/sprites.json", R"({"format": 1, "sprites": {"ui/b": {"pivot": [1, 1]}}})");
        QVERIFY_CONTAINS(migrate(project("phaser", "t.json", described())).errors,
                         "art/sprites.json: it says other things");
        QVERIFY(m_in->read("atlases.json") == written);
        QCOMPARE(migrate(project("phaser", "s.json", described()), " --force").status, 0);
    }

    void aBadProjectGetsItsPlaceAndCause() {
        const auto refusal = [&](const std::string& text) { return migrate(text).errors; };
        QVERIFY_CONTAINS(
            refusal(project("json", "s.json", entry("shapePadding", "uint", "two"))),
            R"(game.tps: line 2, shapePadding: expected a number from 0 to 256, not "two")");
        QVERIFY_CONTAINS(refusal(project("json", "s.json").substr(0, 90)), "not valid XML");
        QVERIFY_CONTAINS(refusal("<plist/>"), "line 1: this is no TexturePacker project");
        QVERIFY_CONTAINS(refusal(project("json", std::string(2000, 'a'))), "limit of 1000 bytes");
        QVERIFY_CONTAINS(
            refusal(project("json", "s.json", entry("fileList", "array", tag("filename", "lost")))),
            "unpack");
        QVERIFY_CONTAINS(refusal(project("unity-texture2d", "s.tpsheet")),
                         "dataFormat: atlas-packer does not write");
        QVERIFY(!m_in->has("atlases.json"));
        QCOMPARE(m_in->run("atlas-packer migrate game.tps --format lua").status, 0);
        QVERIFY(m_in->run("atlas-packer build").status == 0 && m_in->has("s.lua"));
    }

    void texturePackersFlagsGetOurNames() {
        for (const char* command : {"atlas-packer", "atlas-packer pack"}) {
            const Outcome outcome = m_in->run(
                command + QString(" art --sheet s.png --shape-padding=2 --format pixijs4"));
            QCOMPARE(outcome.status, 2);
            for (const char* said : {"--sheet is -o", "--shape-padding is --padding",
                                     "pixijs4 is --format json-hash"}) {
                QVERIFY_CONTAINS(outcome.errors, said);
            }
        }
        QVERIFY_CONTAINS(m_in->run("atlas-packer game.tps").errors, "migrate");
    }
};

RAIDERS_TEST(MigrationTest)

} // namespace migration_test

#include "migration_test.moc"
