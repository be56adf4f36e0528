#include "support/scratch.h"
#include "support/test_list.h"

#include <QDir>
#include <QFile>

namespace install_test {

using namespace pr;
using namespace pr::test;

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QCOMPARE(
            m_in.run("cmake", {"--install", BIN_DIR "/..", "--prefix", m_in.path("first")}).status,
            0);
        QVERIFY(QDir().rename(m_in.path("first"), m_in.path("usr")));
        m_in.write("art/a.png", gradient({8, 8}));
    }

    void theInstalledProgramsDoTheirJobsFromAnyFolderEvenWhenMoved() {
        QCOMPARE(installed("atlas-packer", "pack art -o out/sheet").status, 0);
        QCOMPARE(installed("atlas-packer", "verify out/sheet.json art").status, 0);
        QCOMPARE(installed("raiders-editor", "--new mine --mode snake").status, 0);
        QCOMPARE(installed("raiders-editor", "--export mine -o mine.raiders").status, 0);
        QVERIFY_CONTAINS(installed("raiders", "mine.raiders --headless --solve").out, "\"won\"");
        QVERIFY_CONTAINS(installed("raiders", "--list").out, "first-light\traiders");
        for (const char* file :
             {"applications/pixel-raiders.desktop", "mime/packages/pixel-raiders.xml",
              "icons/hicolor/128x128/apps/pixel-raiders-editor.png"}) {
            QVERIFY2(m_in.has(QString("usr/share/") + file), file);
        }
    }

    void aStandaloneGameStartsInItsOwnPack() {
        installed("raiders-editor", "--new road --mode racer");
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(
                installed("raiders-editor", "--export road --standalone --demos -o gift").status,
                0);
        }
        QVERIFY(QDir().rename(m_in.path("gift"), m_in.path("given")));
        QCOMPARE(m_in.run(m_in.path("given/play"), {"--list"}).out, "first\tracer\n");
        QVERIFY_CONTAINS(installed("raiders-editor", "--export road --standalone -o art").errors,
                         "there is something here already");
    }

    void anotherProjectPacksAnAtlasAsABuildStep() {
        m_in.write("other/art/one.png", gradient({8, 8}));
        m_in.write(
            "other/CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.25)\n"
            "project(Other NONE)\n"
            "find_package(PixelRaiders REQUIRED)\n"
            "pixel_raiders_add_atlas(sprites INPUTS art OUTPUT out/sprites OPTIONS --pot)\n");
        QCOMPARE(m_in.run("cmake", {"-G", "Ninja", "-S", "other", "-B", "made",
                                    "-DCMAKE_PREFIX_PATH=" + m_in.path("usr")})
                     .errors,
                 "");
        const auto packs = [&] { return m_in.run("cmake --build made").out.contains("Packing"); };
        QVERIFY(packs() && !packs());
        m_in.write("other/art/two.png", gradient({9, 9}));
        QVERIFY(packs());
        QVERIFY_CONTAINS(m_in.read("made/out/sprites.json"), "\"two\"");
        QFile::remove(m_in.path("other/art/two.png"));
        QVERIFY(packs() && m_in.read("made/out/sprites.json").find("\"two\"") == std::string::npos);
    }

    void thatStepSeesThroughLinksAndSheetsAndMakesItsJson_data() {
        QTest::addColumn<QString>("generator");
        QTest::newRow("Ninja") << "Ninja";
        QTest::newRow("Make") << "Unix Makefiles";
    }

    void thatStepSeesThroughLinksAndSheetsAndMakesItsJson() {
        QFETCH(const QString, generator);
        const Scratch other;
        other.write("far/one.png", gradient({8, 8}));
        other.write("older/one.png", gradient({7, 7}));
        other.write("src/art/own.png", gradient({6, 6}));
        QVERIFY(QFile::link(other.path("far"), other.path("src/art/link")));
        other.write("src/theirs.png", gradient({4, 4}));
        other.write("src/sheet.json", R"({"frames": {"hero": {"frame": {"x": 0, "y": 0, "w": 4,
                                          "h": 4}}}, "meta": {"image": "theirs.png"}})");
        other.write("src/CMakeLists.txt",
                    "cmake_minimum_required(VERSION 3.16)\n"
                    "project(Other NONE)\n"
                    "find_package(PixelRaiders REQUIRED)\n"
                    "pixel_raiders_add_atlas(sprites INPUTS art sheet.json OUTPUT out/all)\n"
                    "add_custom_target(user ALL DEPENDS ${CMAKE_BINARY_DIR}/out/all.json)\n"
                    "add_dependencies(user sprites)\n");
        QCOMPARE(other
                     .run("cmake", {"-G", generator, "-S", "src", "-B", "made",
                                    "-DCMAKE_PREFIX_PATH=" + m_in.path("usr")})
                     .errors,
                 "");
        const auto packsOnce = [&] {
            const Outcome first = other.run("cmake --build made");
            return first.status == 0 && first.out.contains("Packing") &&
                   !other.run("cmake --build made").out.contains("Packing");
        };
        QVERIFY(packsOnce());
        other.write("far/one.png", gradient({9, 9}));
        QVERIFY(packsOnce());
        other.write("src/theirs.png", gradient({4, 4}, 1));
        QVERIFY(packsOnce());
        QFile::remove(other.path("src/art/link"));
        QFile::link(other.path("older"), other.path("src/art/link"));
        QVERIFY(packsOnce());
        QFile::remove(other.path("made/out/all.json"));
        QVERIFY(packsOnce() && other.has("made/out/all.json"));
    }

private:
    Outcome installed(const QString& program, const QString& arguments) const {
        return m_in.run(m_in.path("usr/bin/" + program), arguments.split(' '));
    }

    Scratch m_in;
};

RAIDERS_TEST(InstallTest)

} // namespace install_test

#include "install_test.moc"
