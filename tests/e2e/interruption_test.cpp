#include "desktop/saving.h"
#include "document/stored_project.h"
#include "editor/support/disk_faults.h"
#include "export/exporter.h"
#include "packer/output.h"
#include "packer/pack.h"
#include "player/saves/preferences.h"
#include "player/saves/progress.h"
#include "player/saves/scores.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QFile>

#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace interruption_test {

using namespace pr;
using namespace pr::test;

namespace {

/// Writes one of two versions of its files, through the code that the programs use.
struct Writer {
    const char* name;
    QStringList files;
    std::function<void(int version)> write;
};

void saveProject(const Scratch& scratch, int version) {
    editor::StoredProject stored(scratch.path("mine"));
    Project project = stored.project();
    project.title = project.levels.at("first").title = "Version " + std::to_string(version);
    setKey(project.kinds.front().properties, "score", version);
    stored.save(project, {{"sprites/note.txt", std::string(3000, char('a' + version))}});
}

void writeAtlas(const Scratch& scratch, int version) {
    const packer::Options options{.threads = 1};
    packer::Sources sources{{{"a", packer::Source::of(gradient({20 + version, 20}), "a", true)}}};
    Problems warnings;
    packer::Destination(scratch.path("sheet"))
        .write(packer::pack(sources, options), options, warnings);
}

std::vector<Writer> writers(const Scratch& scratch) {
    static const std::array packs{editor::packBytes(packOf({})),
                                  editor::packBytes(packOf({.alien = {{"hp", 2}}}))};
    static const std::array runs{sim::Run(bundledPack(), {{"first-light"}}).record(),
                                 sim::Run(bundledPack(), {{"pinball"}}).record()};
    scratch.newProject("mine");
    scratch.write("scores.json", io::readFile(SOURCE_DIR "/tests/fixtures/format-1/scores.json"));
    return {{"project",
             {"mine/project.json", "mine/kinds.json", "mine/levels/first.json",
              "mine/sprites/note.txt"},
             std::bind_front(saveProject, std::cref(scratch))},
            {"atlas", {"sheet.png", "sheet.json"}, std::bind_front(writeAtlas, std::cref(scratch))},
            {"pack",
             {"game.raiders"},
             [&](int version) { io::saveFile(scratch.path("game.raiders"), packs[version]); }},
            {"replay",
             {"run.replay"},
             [&](int version) {
                 io::saveFile(scratch.path("run.replay"), store::writeReplay(runs[version]));
             }},
            {"scores",
             {"scores.json"},
             [&](int version) {
                 store::Scores(scratch.userFile("scores.json"))
                     .rename({"pixel-raiders", "lantern"}, "1", std::to_string(version));
             }},
            {"settings",
             {"settings.json"},
             [&](int version) {
                 store::Settings(scratch.userFile("settings.json"))
                     .change([&](store::Preferences& chosen) { chosen.musicVolume = version; });
             }},
            {"progress", {"progress.json"}, [&](int version) {
                 store::Progress(scratch.userFile("progress.json"))
                     .change("a",
                             [&](store::Standing& standing) { standing.starsEarned = version; });
             }}};
}

void addWriters() {
    QTest::addColumn<int>("index");
    const Scratch scratch;
    int index = 0;
    for (const Writer& writer : writers(scratch)) {
        QTest::newRow(writer.name) << index++;
    }
}

io::FileSet contents(const Scratch& scratch, const Writer& writer) {
    io::FileSet files;
    for (const QString& file : writer.files) {
        files[file.toStdString()] = scratch.read(file);
    }
    return files;
}

std::array<io::FileSet, 2> bothVersions(const Scratch& scratch, const Writer& writer) {
    writer.write(0);
    const io::FileSet first = contents(scratch, writer);
    writer.write(1);
    return {first, contents(scratch, writer)};
}

pid_t inChild(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    return child;
}

/// Writes version 0, and is then killed just before the given step of writing version 1. Returns
/// false if that takes fewer steps.
bool killBeforeStep(const Writer& writer, int fatalStep) {
    // Really writing also moves on the generator of temporary names, which the child inherits.
    writer.write(1);
    writer.write(0);
    int status = 0;
    waitpid(inChild([&] {
                int steps = 0;
                const DiskFaults faults([&](const DiskStep& /*step*/) {
                    return steps++ == fatalStep ? raise(SIGKILL) : 0;
                });
                writer.write(1);
            }),
            &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

} // namespace

class InterruptionTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledWriterLeavesEachFileOldOrNew_data() { addWriters(); }
    void aKilledWriterLeavesEachFileOldOrNew() {
        QFETCH(const int, index);
        const Scratch scratch;
        const Writer writer = writers(scratch)[index];
        const std::array versions = bothVersions(scratch, writer);
        int changed = 0;
        int kills = 0;
        for (; killBeforeStep(writer, kills); ++kills) {
            const io::FileSet files = contents(scratch, writer);
            for (const auto& [path, bytes] : files) {
                QVERIFY2(bytes == versions[0].at(path) || bytes == versions[1].at(path),
                         path.c_str());
            }
            changed += files == versions[0] ? 0 : 1;
        }
        QVERIFY(changed > 0 && changed < kills);
    }

    void aWriterOnAFullDiskLeavesEachFileAsItWas_data() { addWriters(); }
    void aWriterOnAFullDiskLeavesEachFileAsItWas() {
        QFETCH(const int, index);
        const Scratch scratch;
        const Writer writer = writers(scratch)[index];
        const std::array versions = bothVersions(scratch, writer);
        int refused = 0;
        for (rlim_t room = 0; room < 400'000; room = (room * 3) + 20) {
            writer.write(0);
            waitpid(inChild([&] {
                        const rlimit limit{room, room};
                        std::signal(SIGXFSZ, SIG_IGN);
                        setrlimit(RLIMIT_FSIZE, &limit);
                        errorOf([&] { writer.write(1); });
                    }),
                    nullptr, 0);
            const io::FileSet files = contents(scratch, writer);
            QVERIFY(files == versions[0] || files == versions[1]);
            refused += files == versions[0] ? 1 : 0;
        }
        QVERIFY(refused > 0 && contents(scratch, writer) == versions[1]);
    }

    void aPlainWriteFailsThatTest() {
        const Scratch scratch;
        const Writer plain{"plain", {"plain"}, [&](int version) {
                               QFile file(scratch.path("plain"));
                               if (file.open(QIODevice::WriteOnly)) {
                                   file.write(QByteArray(100'000, char('a' + version)));
                               }
                           }};
        const std::array versions = bothVersions(scratch, plain);
        bool isTorn = false;
        for (int step = 0; !isTorn && killBeforeStep(plain, step); ++step) {
            isTorn = std::ranges::count(versions, contents(scratch, plain)) == 0;
        }
        QVERIFY(isTorn);
    }

    void aSaveThatWasCutOffCompletesAtTheNextOpen() {
        const Scratch scratch;
        const Writer writer = writers(scratch).front();
        const std::array versions = bothVersions(scratch, writer);
        int cutOff = 0;
        for (int step = 0; killBeforeStep(writer, step); ++step) {
            cutOff += scratch.has("mine/.unfinished-save") ? 1 : 0;
            const editor::StoredProject opened(scratch.path("mine"));
            QVERIFY(std::ranges::count(versions, contents(scratch, writer)) == 1 &&
                    !scratch.has("mine/.unfinished-save"));
        }
        QVERIFY(cutOff > 0);
    }
};

RAIDERS_TEST(InterruptionTest)

} // namespace interruption_test

#include "interruption_test.moc"
