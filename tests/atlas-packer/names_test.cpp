#include "support/packing.h"
#include "support/test_list.h"

#include <QRegularExpression>

namespace names_test {

using namespace pr;
using namespace pr::test;

class NamesTest : public QObject {
    Q_OBJECT

    std::optional<Packing> m_in;

    /// With # for a hash.
    QString filesIn(const QString& folder = "out") const {
        return io::listFiles(m_in->path(folder))
            .join(' ')
            .replace(QRegularExpression("[0-9a-f]{8}"), "#");
    }
    int verify(const QString& atlas) const {
        return m_in->run("atlas-packer verify --strict " + atlas + " art").status;
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->write("art/a.png", gradient({20, 8}));
        m_in->write("art/b.png", gradient({8, 20}, 1));
    }

    void severalFormatsShareOneImage() {
        const QString formats = "art --format json-hash --format phaser --format gdx --format "
                                "sparrow --format starling";
        QCOMPARE(m_in->pack(formats).errors, "");
        QCOMPARE(filesIn(), "s.atlas s.json s.phaser.json s.png s.starling.xml s.xml");
        m_in->write("art/a.png", gradient({21, 9}));
        QCOMPARE(verify("out/s.phaser.json"), 1);
        QCOMPARE(m_in->pack(formats).errors, "");
        for (const char* file : {"atlas", "json", "phaser.json", "starling.xml", "xml"}) {
            QCOMPARE(verify(QString("out/s.") + file), 0);
        }
    }

    void everyFormatHasItsSay() {
        QVERIFY_CONTAINS(m_in->pack("art --format json-hash --format gdx --rotate").errors,
                         "opposite ways");
        QCOMPARE(verify("out/s.atlas"), 0);
        QVERIFY_CONTAINS(m_in->pack("art --format c --format lua --image webp").errors,
                         "lua cannot load WebP");
        QCOMPARE(m_in->pack("art --format gdz --format c").status, 2);
    }

    void aHashFollowsTheContentAndStaleFilesGo() {
        const QStringList formats{"json-hash", "phaser", "gdx", "sparrow", "cocos", "lua"};
        Random random(3);
        for (const QString& format : formats) {
            for (int round = 0; round < 5; ++round) {
                m_in->write("art/a.png", gradient({20, 8}, round));
                const QString command = "atlas-packer pack art --format " + format +
                                        (random.oneIn(4) ? "" : " --hash") +
                                        (random.oneIn(2) ? " --max-size 24" : "") + " -o ";
                const QString fresh = format + QString::number(round);
                QCOMPARE(m_in->run(command + format + "/s").errors, "");
                QCOMPARE(m_in->run(command + fresh + "/s").errors, "");
                QCOMPARE(io::listFiles(m_in->path(format)), io::listFiles(m_in->path(fresh)));
            }
        }
        m_in->pack("art --hash");
        const QStringList before = io::listFiles(m_in->path("out"));
        m_in->write("art/b.png", gradient({8, 20}, 2));
        m_in->pack("art --hash");
        QVERIFY(io::listFiles(m_in->path("out")) != before);
        QCOMPARE(filesIn().count("s.#.png"), 1);
        QCOMPARE(verify("out/s.json"), 0);
    }

    void whatOnlyLooksStaleStays() {
        m_in->write("out/s.0123abcd.png", gradient({4, 4}));
        m_in->run("atlas-packer pack art -o out/s.20260101");
        m_in->run("atlas-packer pack art -o out/s-1 --hash");
        const QStringList others = io::listFiles(m_in->path("out"));
        QCOMPARE(m_in->pack("art --hash").errors, "");
        QCOMPARE(io::listFiles(m_in->path("out")).size(), others.size() + 2);
        QVERIFY_CONTAINS(m_in->pack("art --hash --max-size 24").errors, "would replace this atlas");
    }

    void mapsAndKeptLayoutsFollowTheHash() {
        m_in->write("art/a_n.png", gradient({20, 8}, 4));
        m_in->pack("art --hash --maps _n");
        const std::string before = m_in->loaded.imageFiles.front();
        m_in->write("art/a_n.png", gradient({20, 8}, 5));
        m_in->pack("art --hash --maps _n");
        QVERIFY(m_in->loaded.imageFiles.front() != before);
        QCOMPARE(io::listFiles(m_in->path("out")).size(), 3);
        QCOMPARE(verify("out/s.json --maps _n"), 0);
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(m_in->run("atlas-packer pack art -o c/s --hash --format c --keep-layout "
                               "--depfile s.d")
                         .errors,
                     "");
        }
        QVERIFY_CONTAINS(m_in->read("s.d"), "/c/s.h: ");
    }

    void filesCanHaveAnotherToolsNames() {
        const QString command =
            "atlas-packer pack art -o out/img/p{n1} --format gdx --data-file ../all.txt "
            "--image-path img --filter linear --keep-layout";
        QCOMPARE(m_in->run(command + " --max-size 24").errors, "");
        QCOMPARE(filesIn(), "all.txt img/p1.png img/p2.png");
        QVERIFY_CONTAINS(m_in->read("out/all.txt"), "filter: Linear, Linear");
        QCOMPARE(verify("out/all.txt"), 0);
        QFile::remove(m_in->path("art/b.png"));
        QCOMPARE(m_in->run(command.section(" --keep", 0, 0) + " --scale 2").errors, "");
        QCOMPARE(filesIn(), "all.txt img/p1.png");
        QVERIFY(m_in->load("out/all.txt").atlas.frames.at("a").sourceSize == (Size{40, 16}));
        m_in->write("out/all.txt", "my notes");
        QVERIFY_CONTAINS(m_in->run(command).errors, "another file is here");
    }

    void patternsChooseFilesAndKeepTheirDescriptions() {
        m_in->write("art/up/1.png", gradient({3, 3}));
        m_in->write("art/down/1.png", gradient({4, 4}));
        m_in->write("art/notes.txt", "none");
        m_in->write(
            "art/sprites.json",
            R"({"format": 1, "sprites": {"a": {"pivot": [1, 2]}, "up/1": {"pivot": [2, 1]}}})");
        QCOMPARE(m_in->pack("art/**/1.PNG").errors, "");
        QVERIFY(m_in->frames() == (Names{"down/1", "up/1"}) &&
                m_in->sprite("up/1").pivot == (Point{2, 1}));
        QCOMPARE(m_in->pack("art/a.png art/sprites.json").errors, "");
        QVERIFY(m_in->frames() == Names{"a"} && m_in->sprite("a").pivot == (Point{1, 2}));
        QVERIFY_CONTAINS(m_in->pack("art/**/*.gif").errors, "no picture matches");
        m_in->write("atlases.json", R"({"atlases": [{"inputs": "art\\*.*", "output": "art/s"}]})");
        QVERIFY_CONTAINS(m_in->run("atlas-packer build").out, "2 sprites");
        QVERIFY_CONTAINS(m_in->run("atlas-packer build").out, "up to date");
        m_in->write("art/c.png", gradient({2, 2}));
        QVERIFY_CONTAINS(m_in->run("atlas-packer build").out, "3 sprites");
    }

    void foldersLeadNamesAndADefaultPivotFillsIn() {
        m_in->write("ui/a.png", gradient({4, 4}));
        m_in->write(
            "art/sprites.json",
            R"({"format": 1, "sprites": {"both": {"frames": ["a", "b"], "pivot": [0, 0]}}})");
        QCOMPARE(m_in->pack("art ui").status, 1);
        QCOMPARE(m_in->pack("art/ ui/. --prefix-folders --pivot 0.3,1").errors, "");
        QVERIFY(m_in->sprite("art/both").frames == (Names{"art/a", "art/b"}));
        ByName<FrameDetails> details = m_in->loaded.atlas.frameDetails();
        QVERIFY(details["art/a"].anchor == PivotFraction{} &&
                details["ui/a"].anchor == (PivotFraction{0.3, 1}));
        QCOMPARE(verify("out/s.json ui --prefix-folders"), 0);
        QCOMPARE(m_in->pack("ui --pivot 0.5").status, 2);
        m_in->pack("ui --pivot 0,1 --no-anchors");
        QVERIFY(m_in->sprite("a").pivot == (Point{0, 4}) &&
                !asText(m_in->read("out/s.json")).contains("anchor"));
    }

    void aGapInTheNumbersIsWarnedOf() {
        for (const char* name :
             {"walk_01", "walk_02", "walk_04", "icon_16", "icon_32", "twos0", "twos2", "twos4"}) {
            m_in->write(QString("art/%1.png").arg(name), gradient({2, 2}));
        }
        const QString said = m_in->pack("art").errors;
        QCOMPARE(said.count("warning"), 1);
        QVERIFY_CONTAINS(
            said, R"(walk_04.png: warning: the animation "walk" has a gap between "walk_02")");
        m_in->write(
            "art/sprites.json",
            R"({"format": 1, "sprites": {"walk": {"frames": ["walk_01", "walk_02", "walk_04"]}}})");
        QCOMPARE(m_in->pack("art").errors, "");
    }
};

RAIDERS_TEST(NamesTest)

} // namespace names_test

#include "names_test.moc"
