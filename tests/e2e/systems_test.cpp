#include "desktop/path_within.h"
#include "desktop/saving.h"
#include "document/project_edits.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QDir>

#include <thread>

namespace systems_test {

using namespace pr;
using namespace pr::test;

/// What users of Windows meet. It runs on every system, since files travel between them.
class SystemsTest : public QObject {
    Q_OBJECT

private slots:
    void aPathOnAnotherDriveIsNotWithinAFolder() {
        QCOMPARE(io::pathWithin("/game/sprites", "/game/sprites/a/b.png"), "a/b.png");
        QCOMPARE(io::pathWithin("/game/sprites", "/game/sprites2/b.png"), "");
        QCOMPARE(io::pathWithin("C:/game/sprites", "C:/game/sprites/b.png"), "b.png");
        QCOMPARE(io::pathWithin("C:/game/sprites", "D:/game/sprites/b.png"), "");
    }

    void anyUnicodeAndTheSystemsOwnSlashesWorkInArguments() {
        const Scratch in;
        in.write("絵 é/👾/Ж.png", gradient({4, 4}));
        const Outcome outcome =
            in.run("atlas-packer", {"pack", QDir::toNativeSeparators(in.path("絵 é/")), "-o",
                                    QDir::toNativeSeparators("出/力")});
        QCOMPARE(outcome.errors, "");
        QVERIFY(outcome.out.endsWith('\n') && !outcome.out.contains('\r'));
        QVERIFY_CONTAINS(in.read("出/力.json"), "\"👾/Ж\"");
        QVERIFY_CONTAINS(in.read("出/力.json"), "\"力.png\"");
        QVERIFY_CONTAINS(in.run("raiders 無.raiders --list").errors, "無.raiders: ");
    }

    void wildcardsThatTheShellLeavesAloneAreExpanded() {
        const Scratch in;
        for (const char* file : {"a[1]/x1.png", "a[1]/x22.png", "a[1]/.x3.png", "b/x4.png"}) {
            in.write(file, gradient({4, 4}));
        }
        QCOMPARE(io::expandWildcards(in.path("*/x?.png")),
                 (QStringList{in.path("a[1]/x1.png"), in.path("b/x4.png")}));
        QCOMPARE(io::expandWildcards(in.path("a[1]*") + '/'), QStringList{in.path("a[1]") + '/'});
        QCOMPARE(in.run("atlas-packer pack a[1]/*.png -o out").errors, "");
        QCOMPARE(in.json("out.json").as<Object>().front().second.as<Object>().size(), 2U);
        QVERIFY_CONTAINS(in.run("atlas-packer pack *.gif -o out").errors, "*.gif: ");
    }

    void longPathsWork() {
        const Scratch in;
        const QString distant = (QString(60, 'x') + '/').repeated(6);
        in.write(distant + "art/a.png", gradient({4, 4}));
        QCOMPARE(
            in.run("atlas-packer", {"pack", distant + "art", "-o", distant + "new/out"}).errors,
            "");
        QCOMPARE(
            in.run("atlas-packer", {"verify", distant + "new/out.json", distant + "art"}).status,
            0);
        QCOMPARE(in.run("raiders-editor", {"--new", distant + "game"}).errors, "");
        QCOMPARE(
            in.run("raiders-editor", {"--export", distant + "game", "-o", distant + "a.raiders"})
                .status,
            0);
    }

    void theEditorGivesNoFileANameThatWindowsRefuses() {
        for (const char* name : {"aux", "ships/CON", "Nul.old", "com1/a", "dot./a", "a\tb"}) {
            QVERIFY_CONTAINS(errorOf([&] { editor::requireFileName(name); }), "Windows");
        }
        for (const char* name : {"auxiliary", "com10", "a.con", "the con", "etc."}) {
            QCOMPARE(errorOf([&] { editor::requireFileName(name); }), "");
        }
        QCOMPARE(editor::fileNameFor("Con!"), "con-level");
    }

    void aProjectWithSuchNamesGetsWarnings() {
        NEEDS_UNIX();
        const Scratch in;
        in.newProject("p");
        for (const char* file : {"aux", "Twin", "twin"}) {
            in.write(QString("p/sprites/%1.png").arg(file), gradient({4, 4}));
        }
        const Outcome outcome = in.run("raiders-editor --check p");
        QCOMPARE(outcome.status, 0);
        QVERIFY_CONTAINS(outcome.errors, "Windows keeps the name \"aux\"");
        QVERIFY_CONTAINS(outcome.errors, "take it for sprites/Twin.png");
    }

    void everyFrameIsUnpackedWhateverItsName() {
        const Scratch in;
        const Names names{"aux", "con.x/lpt1", "a:b?", "Hero", "hero", "end./a"};
        Names frames;
        for (const std::string& name : names) {
            frames.push_back(inQuotes(name) + R"(: {"frame": {"x": )" +
                             std::to_string(frames.size()) + R"(, "y": 0, "w": 1, "h": 1}})");
        }
        in.write("s.png", gradient({8, 1}));
        in.write("s.json", R"({"meta": {"image": "s.png"}, "frames": {)" + joined(frames) + "}}");
        const Outcome outcome = in.run("atlas-packer unpack s.json -o out");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(io::listFiles(in.path("out")).size(), std::ssize(names));
        QCOMPARE(outcome.errors.count("so it becomes"), io::isWindows ? 5 : 0);
    }

    void whatWindowsCannotKeepApartIsRefusedThere() {
        const Scratch in;
        for (const QString other : {"A.txt", "nul.txt", "a.txt:stream"}) {
            const QString error =
                errorOf([&] { io::saveFiles({{in.path("a.txt"), "1"}, {in.path(other), "2"}}); });
            QCOMPARE(error.contains("Windows"), io::isWindows);
            QCOMPARE(in.has("a.txt"), !io::isWindows);
        }
    }

    void aFileThatIsRenamedOnlyInLetterCaseIsKept() {
        for (const char* bytes : {"old", "new"}) {
            const Scratch in;
            in.write("boss.json", "old");
            io::saveFiles({{in.path("Boss.json"), bytes}}, {in.path("boss.json")});
            // Wine keeps the old spelling.
            QCOMPARE(io::listFiles(in.path()).join(' ').compare(
                         "Boss.json", io::isWindows ? Qt::CaseInsensitive : Qt::CaseSensitive),
                     0);
            QCOMPARE(in.read("Boss.json"), bytes);
        }
    }

    void savingWaitsForAProgramThatHoldsTheFile() {
        const Scratch in;
        in.write("a.txt", "old");
        in.write("b.txt", "old");
        QFile held(in.path("b.txt"));
        const auto save = [&] {
            return errorOf(
                [&] { io::saveFiles({{in.path("a.txt"), "new"}, {held.fileName(), "new"}}); });
        };
        QVERIFY(held.open(QIODevice::ReadOnly));
        QCOMPARE(save().contains("another program has it open"), io::isWindows);
        QCOMPARE(in.read("a.txt"), in.read("b.txt"));
        const std::jthread letsGo([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
            held.close();
        });
        QCOMPARE(errorOf([&] { in.write("b.txt", "newer"); }), "");
        QCOMPARE(in.read("b.txt"), "newer");
    }
};

RAIDERS_TEST(SystemsTest)

} // namespace systems_test

#include "systems_test.moc"
