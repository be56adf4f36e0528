#include "codecs/zip_archive.h"
#include "support/scratch.h"
#include "support/test_list.h"

namespace rezipping_test {

using namespace pr;
using namespace pr::test;

/// A pack plays however a common tool has zipped it again.
class RezippingTest : public QObject {
    Q_OBJECT

    Scratch m_in;

    Outcome play(const QString& pack) const {
        return m_in.run("raiders " + pack + " --level café --headless --bot --ticks 600");
    }

    /// The pack with each name changed, and these files more.
    void rewrite(const std::function<QString(QString)>& rename, io::FileSet files = {}) const {
        for (const auto& [name, bytes] : io::readZip(m_in.read("game.raiders"), "")) {
            files[rename(io::qt(name)).toStdString()] = bytes;
        }
        m_in.write("again.zip", io::writeZip(files));
    }

private slots:
    void initTestCase() {
        NEEDS_UNIX();
        m_in.newProject("p");
        m_in.write("p/levels/café.json", m_in.read("p/levels/first.json"));
        QCOMPARE(m_in.run("raiders-editor --export p --everything -o game.raiders").status, 0);
        QCOMPARE(m_in.run("unzip -q game.raiders -d game").status, 0);
        QCOMPARE(play("game.raiders").status, 0);
    }

    void init() { QFile::remove(m_in.path("again.zip")); }

    void byARealTool_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("zip") << "cd game && zip -qr ../again.zip .";
        QTest::newRow("streamed") << "cd game && zip -qr - . | cat > ../again.zip";
        QTest::newRow("zip64") << "cd game && zip -qr -fz ../again.zip .";
        QTest::newRow("stored, in a folder") << "zip -qr0 again.zip game";
        QTest::newRow("libarchive, as on Windows and a Mac") << "bsdtar -acf again.zip -C game .";
        QTest::newRow("libarchive, streamed as zip64")
            << "bsdtar --format zip --options zip64 -cf - game | cat > again.zip";
        QTest::newRow("Python") << "python3 -m zipfile -c again.zip game";
    }

    void byARealTool() {
        NEEDS_UNIX();
        QFETCH(const QString, command);
        QCOMPARE(m_in.run("sh", {"-c", command}).status, 0);
        QCOMPARE(play("again.zip").errors, "");
        QCOMPARE(play("again.zip").out, play("game.raiders").out);
    }

    void withAMacsExtraFilesAndAccents() {
        rewrite(
            [](const QString& name) {
                return "My Game/" + name.normalized(QString::NormalizationForm_D);
            },
            {{"__MACOSX/My Game/._pack.json", "fork"},
             {"My Game/levels/._first.json", "fork"},
             {"My Game/builtin-sounds/._won.json", "fork"},
             {"My Game/.DS_Store", "view"}});
        QCOMPARE(play("again.zip").out, play("game.raiders").out);
    }

    void withBackslashes() {
        rewrite([](QString name) { return "game\\" + name.replace('/', '\\'); });
        QCOMPARE(play("again.zip").out, play("game.raiders").out);
    }

    void whatCannotPlayIsToldWhy() {
        NEEDS_UNIX();
        for (const char* name : {"game/../../x", "C:\\x", "./../x"}) {
            rewrite([](const QString& same) { return same; }, {{name, ""}});
            QVERIFY_CONTAINS(play("again.zip").errors, "would lead out of a folder");
        }
        rewrite([](const QString& name) { return "a/" + name; }, {{"b/pack.json", ""}});
        QVERIFY_CONTAINS(play("again.zip").errors, "more than one pack");
        m_in.run("zip -q inside.zip game.raiders");
        QVERIFY_CONTAINS(play("inside.zip").errors, "has a pack inside it");
        m_in.run("zip -qr -P secret locked.zip game");
        QVERIFY_CONTAINS(play("locked.zip").errors, "locked with a password");
    }
};

RAIDERS_TEST(RezippingTest)

} // namespace rezipping_test

#include "rezipping_test.moc"
