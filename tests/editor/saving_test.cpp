#include "codecs/zip_archive.h"
#include "document/sprite_edits.h"
#include "editor/support/disk_faults.h"
#include "export/project_folder.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QDirIterator>

namespace saving_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

/// A save changes all of its files or none, whatever fails.
class SavingTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;
    std::optional<Document> m_document;

    Document& open() {
        m_document.emplace().open(m_in->path("game"));
        m_document->catchUp();
        return *m_document;
    }

    /// With the folders, and the journal.
    io::FileSet everything() const {
        io::FileSet files = readFolder(m_in->path("game"));
        for (QDirIterator entries(m_in->path("game"), QDir::AllEntries | QDir::Hidden,
                                  QDirIterator::Subdirectories);
             entries.hasNext();) {
            files[entries.next().toStdString()];
        }
        return files;
    }

private slots:
    void init() {
        m_in.emplace();
        m_in->newProject("game");
    }

    void cleanup() { m_document.reset(); }

    void aNameThatNoFileCanHaveIsRefusedAsItIsTyped() {
        QVERIFY_CONTAINS(
            errorOf([&] { renameSprite(open(), "aliens/grub", std::string(260, 'x')); }),
            "limit of 240 bytes");
        QVERIFY(!m_document->isModified());
        renameSprite(*m_document, "aliens/grub", std::string(238, 'x'));
        for (const Colour colour : {Colour::rgb(1), Colour::rgb(2)}) {
            m_document->editArt("",
                                {.frame = std::string(238, 'x') + "_0", .pixels = {{{}, colour}}});
            QVERIFY(m_document->save());
        }
    }

    void aSaveOfSuchANameChangesNothing() {
        const io::FileSet before = everything();
        open().edit("", [](Project& project) {
            project.title = "Changed";
            project.library[std::string(260, 'x')] = project.levels.at("first");
        });
        QVERIFY_CONTAINS(errorOf([&] { m_document->save(); }), "File name too long");
        QVERIFY(everything() == before && m_document->isModified());
    }

    void whicheverStepFailsASaveChangesAllOrNothing() {
        NEEDS_UNIX();
        int refused = 0;
        for (int failing = 0, steps = 1; failing < steps; ++failing) {
            cleanup();
            init();
            const io::FileSet before = everything();
            renameSprite(open(), "aliens/grub", "new/folder/worm");
            QString error;
            steps = 0;
            {
                const DiskFaults faults([&](const DiskStep& step) {
                    const bool counts = io::qt(step.path).startsWith(m_in->path("game"));
                    return counts && steps++ == failing ? EIO : 0;
                });
                error = errorOf([&] { m_document->save(); });
            }
            // A failure cuts the save short, so only one that gets through tells its length.
            steps += error.isEmpty() ? 0 : 1;
            refused += error.isEmpty() ? 0 : 1;
            QVERIFY2(error.isEmpty() || everything() == before, qPrintable(error));
            QVERIFY(!error.isEmpty() ||
                    StoredProject(m_in->path("game")).project() == m_document->project());
            QVERIFY(m_document->save() && m_in->has("game/sprites/new/folder/worm_1.png") &&
                    !m_in->has("game/sprites/aliens/grub_1.png"));
        }
        QVERIFY(refused >= 8);
    }

    void theJournalReachesTheDiskBeforeWhatItProtects() {
        NEEDS_UNIX();
        renameSprite(open(), "aliens/grub", "aliens/worm");
        QStringList steps;
        const DiskFaults watch([&](const DiskStep& step) {
            static const QStringList verbs{"write", "sync", "name", "name", "remove"};
            steps << verbs[static_cast<int>(step.type)] + ' ' +
                         io::qt(step.path).remove(m_in->path("game"));
            return 0;
        });
        QVERIFY(m_document->save());
        qsizetype last = -1;
        for (const char* step : {"name /.unfinished-save", "sync ", "name /kinds.json",
                                 "sync /sprites/aliens", "remove /.unfinished-save"}) {
            QVERIFY2(steps.indexOf(step) > last, qPrintable(steps.join('\n')));
            last = steps.indexOf(step);
        }
    }

    void aJournalThatCannotBeCompletedIsExplainedAndKept_data() {
        const std::string file = "sprites/" + std::string(260, 'x') + ".png";
        QTest::addColumn<QByteArray>("journal");
        QTest::addColumn<QString>("cause");
        QTest::newRow("as 1.0.0 left it")
            << QByteArray::fromStdString(io::writeZip({{"was/" + file, "none"},
                                                       {"new/" + file, "x"},
                                                       {"was/sprites/a.txt", "none"},
                                                       {"new/sprites/a.txt", "a"}}))
            << "File name too long";
        QTest::newRow("damaged") << QByteArray("PK and no more") << "truncated or damaged";
    }

    void aJournalThatCannotBeCompletedIsExplainedAndKept() {
        QFETCH(const QByteArray, journal);
        QFETCH(const QString, cause);
        m_in->write("game/.unfinished-save", journal.toStdString());
        const Outcome check = m_in->run("raiders-editor --check game");
        QCOMPARE(check.status, 0);
        QVERIFY_CONTAINS(check.errors, "a save was cut off, and cannot be completed");
        QVERIFY_CONTAINS(open().readingProblems().at(0).cause, cause);
        QVERIFY(!m_in->has("game/sprites/a.txt"));

        m_document->edit("", [](Project& project) { project.title = "Changed"; });
        QVERIFY(m_document->save() && m_document->readingProblems().empty());
        QCOMPARE(m_in->read("game/unfinished-save.zip"), journal.toStdString());
        QCOMPARE(m_in->run("raiders-editor --check game").errors, "");
    }
};

RAIDERS_TEST(SavingTest)

} // namespace saving_test

#include "saving_test.moc"
