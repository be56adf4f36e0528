#include "cli/report.h"
#include "support/forgery.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <fstream>

namespace messages_test {

using namespace pr;
using namespace pr::test;

/// Nothing is left out in silence, nothing is blamed wrongly, and every line stays a line.
class MessagesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;

    QStringList check() const {
        return m_in->run("raiders-editor --check p").errors.split('\n', Qt::SkipEmptyParts);
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->newProject("p");
    }

    void contentThatIsNotReadIsReported_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("warning");
        for (const auto& [file, warning] :
             {std::pair("sprites/caf\xe9.png", "caf�.png: its name is not"),
              {"sprites/\xe9t\xe9/sun.png", "its name is not in UTF-8"},
              {"sounds/caf\xe9.wav", "its name is not in UTF-8"},
              {"levels/caf\xe9.json", "its name is not in UTF-8"},
              {"sounds/tune.flac", "p/sounds/tune.flac: warning: this is left out: its format"},
              {"sounds/tune.ogg", "p/sounds/tune.ogg: warning: this is left out: "},
              {"sounds/TUNE.MP3", "convert it to Ogg Vorbis or WAV"},
              {"sprites/pew.wav", "only read from sounds/"},
              {"levels/ship.png", "only read from sprites/"},
              {"sprites/ship.xcf", "export it as a PNG"},
              {"sprites/aliens/sprites.json", "at the top of the folder"},
              {"levels/second.json.txt", "only files that end in .json"},
              {"Sounds/pew.wav", "must be named \"sounds\""},
              {"pew.wav", "only read from sounds/"},
              {"sprites.json", "only read from sprites/"},
              {"music/tune.wav", "must be named \"sounds\""},
              {"screenshot.png", ""},
              {"sprites/aliens/grub_0.svg", ""},
              {"sprites/aliens/grub.psd", ""},
              {"sprites/credits.txt", ""},
              {"sprites/._grub.png", ""}}) {
            // On Windows all names are Unicode, and "Sounds" is "sounds".
            if (const QByteArray name(file);
                !io::isWindows || (name.isValidUtf8() && !name.startsWith("Sounds"))) {
                QTest::newRow(name.toPercentEncoding()) << name << warning;
            }
        }
    }

    void contentThatIsNotReadIsReported() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, warning);
        const std::filesystem::path project = QFileInfo(m_in->path("p")).filesystemFilePath();
        const std::filesystem::path path = project / file.toStdString();
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path) << "content";
        const QStringList lines = check();
        std::filesystem::remove_all(project);
        QCOMPARE(lines.size(), warning.isEmpty() ? 0 : 1);
        QVERIFY_CONTAINS(lines.value(0), warning);
    }

    void aNameThatIsNotUtf8HidesNoOtherFile() {
        NEEDS_UNIX();
        for (int index = 0; index < 40; ++index) {
            m_in->write(QString("mixed/%1.png").arg(index), "");
            std::ofstream(m_in->path("mixed/").toStdString() + std::to_string(index) + "\xe9.txt")
                << "";
        }
        QCOMPARE(io::listFiles(m_in->path("mixed")).size(), 40);
    }

    void aPictureThatIsOnlyALinkToNothingIsAnError() {
        NEEDS_UNIX();
        QVERIFY(QFile::link(m_in->path("nowhere.png"), m_in->path("p/sprites/link.png")));
        const Outcome outcome = m_in->run("atlas-packer pack p/sprites -o sheet");
        QCOMPARE(outcome.status, 1);
        QVERIFY_CONTAINS(outcome.errors, "link.png: it is a link");
        QCOMPARE(m_in->run("atlas-packer pack p/sprites -o sheet --exclude link.png").errors, "");
    }

    void passingThePixelLimitIsOneError() {
        for (const char* name : {"a", "b", "c"}) {
            m_in->write(QString("p/sprites/%1.png").arg(name), pngClaiming({8192, 8192}));
        }
        QCOMPARE(check().size(), 1);
        QVERIFY_CONTAINS(check().front(), "more than the limit of");
    }

    void aFileThatCannotBeReadIsNotAlsoCalledMissing() {
        m_in->write("p/sprites/aliens/grub_0.png", "no picture");
        m_in->write("p/sprites/aliens/grub_1.png", "no picture");
        QVERIFY(check().filter("there is no sprite").isEmpty());
        QCOMPARE(check().filter("not a readable image").size(), 2);
        // The control: one that is really missing.
        m_in->replace("p/kinds.json", "aliens/scout", "aliens/nobody");
        QCOMPARE(check().filter("there is no sprite").size(), 1);
    }

    void aCutOffWaveFileIsAWarningAndItsPackPlays() {
        const std::string wave = io::readFile(SOURCE_DIR "/tests/cases/short-wavs/blip8000.wav");
        m_in->write("p/sounds/blip.wav", wave);
        QCOMPARE(check().size(), 0);
        m_in->write("p/sounds/blip.wav", wave.substr(0, wave.size() / 2));
        const char* warning = "p/sounds/blip.wav: warning: this WAV file is cut off";
        QVERIFY_CONTAINS(check().value(0), warning);
        const Outcome exported = m_in->run("raiders-editor --export p --everything -o p.raiders");
        QCOMPARE(exported.status, 0);
        QVERIFY_CONTAINS(exported.errors, warning);
        QCOMPARE(m_in->run("raiders p.raiders --level first --headless").status, 0);
    }

    void aLevelsNameStaysOnItsLine() {
        NEEDS_UNIX();
        m_in->write("p/levels/two\nlines\t.json", m_in->read("p/levels/first.json"));
        QCOMPARE(m_in->run("raiders-editor --export p --everything -o p.raiders").status, 0);
        QCOMPARE(m_in->run("raiders p.raiders --list").out,
                 "first\traiders\ntwo\\nlines\\t\traiders\n");
        for (const char* name : {"two\\nlines\\t", "two\nlines\t"}) {
            QCOMPARE(m_in->run("raiders", {"p.raiders", "--level", name, "--headless"}).status, 0);
        }
        QVERIFY_CONTAINS(m_in->run("raiders-editor --analyse p --seeds 1").out,
                         "\ntwo\\nlines\\t ");
        m_in->write("p/levels/two\nlines\t.json", "{");
        // The other line says that Windows cannot have this name.
        QCOMPARE(check().size(), 2);
    }

    void theHighestScoreKeepsToItsColumn() {
        bot::Analysis analysis;
        for (bot::Trials& trials : analysis.trials) {
            trials = {.runs = 1, .ticks = bot::longestLevel, .score = sim::highestScore};
        }
        const QString row = io::qt(editor::tableRow(5, {"first"}, analysis));
        const QString heading = io::qt(editor::tableHeading(5, 1)).section('\n', -1);
        QCOMPARE(row.count(" 999999999  "), bot::skillCount);
        QCOMPARE(row.indexOf("endless"), heading.indexOf("Solver"));
    }
};

RAIDERS_TEST(MessagesTest)

} // namespace messages_test

#include "messages_test.moc"
