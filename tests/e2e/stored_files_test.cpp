#include "disk/folder_storage.h"
#include "disk/pack_files.h"
#include "document/recovery.h"
#include "export/project_folder.h"
#include "modes/registry.h"
#include "player/saves/progress.h"
#include "player/saves/saves.h"
#include "run/challenge.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "sim/stage.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QDir>
#include <QRegularExpression>

namespace stored_files_test {

using namespace pr;
using namespace pr::test;

namespace {

/// Files as format 1 stored them. They never change. scores_test has the scores and settings.
const QString folder = SOURCE_DIR "/tests/fixtures/format-1/";
/// The same for what release 1.1.0 added.
const QString secondFolder = SOURCE_DIR "/tests/fixtures/format-2/";
/// And for release 1.2.0.
const QString thirdFolder = SOURCE_DIR "/tests/fixtures/format-3/";

} // namespace

class StoredFilesTest : public QObject {
    Q_OBJECT

private slots:
    void thePackAndItsReplaysKeepTheirResults() {
        const Scratch scratch;
        QString results = scratch.run("raiders", {folder + "game.raiders", "--headless"}).out;
        for (const QString& replay : QDir(folder).entryList({"*.replay"})) {
            results += scratch.run("raiders", {"--replay", folder + replay, "--headless"}).out;
        }
        // Later releases have added fields after those of format 1.
        results.replace(QRegularExpression(R"(, "seed": .*\})"), "}");
        QCOMPARE(results, io::qt(io::readFile(folder + "results.txt")));
    }

    void theProjectExportsWithoutAWordAndPlaysAsItsPackDoes() {
        const Scratch scratch;
        QCOMPARE(
            scratch.run("raiders-editor", {"--export", folder + "project", "-o", "now.raiders"})
                .errors,
            "");
        const QStringList levels =
            scratch.run("raiders now.raiders --list").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(levels.size(), 5);
        for (const QString& line : levels) {
            const QStringList options{
                "--level", line.section('\t', 0, 0), "--headless", "--bot", "--ticks", "900"};
            const Outcome stored =
                scratch.run("raiders", QStringList{folder + "game.raiders"} + options);
            QVERIFY(stored.status == 0 &&
                    scratch.run("raiders", QStringList{"now.raiders"} + options).out == stored.out);
        }
    }

    void formatTwosPackAndProjectPlayAsTheirReplaysDo() {
        const Scratch scratch;
        QCOMPARE(
            scratch
                .run("raiders-editor", {"--export", secondFolder + "project", "-o", "now.raiders"})
                .errors,
            "");
        for (const char* level : {"parts-raiders", "parts-bee", "parts-racer"}) {
            const sim::Replay win = store::readReplay(
                io::readFile(QString(SOURCE_DIR "/tests/golden/replays/%1.replay").arg(level)), "");
            const auto hashOn = [&](std::shared_ptr<const sim::Stage> stage) {
                sim::Run run({.segments = {{std::move(stage), {}, win.segments.front().inputs}}});
                run.seek(run.length());
                return run.game().hash();
            };
            for (const QString& pack :
                 {secondFolder + "game.raiders", scratch.path("now.raiders")}) {
                QCOMPARE(hashOn(sim::stageOf(*store::loadPackFile(pack), level)),
                         hashOn(win.segments.front().stage));
            }
        }
    }

    void medalsBestRunsAndAChallengeOpenWhole() {
        const Scratch scratch;
        for (const char* name : {store::settingsFile, store::scoresFile, store::progressFile}) {
            scratch.write(name, io::readFile(secondFolder + name));
        }
        const store::Saves saves(std::make_shared<store::FolderStorage>(scratch.path("")),
                                 [](const std::string& notice) { QFAIL(notice.c_str()); });
        const store::Standing& standing = saves.progress.of("Parts");
        const store::ScoreEntry& entry = saves.scores.board({"Parts", "main"}).entries.at(0);
        QVERIFY(standing.medalsOf("parts-raiders") > 0 && !entry.level.empty());

        const auto pack = store::loadPackFile(secondFolder + "game.raiders");
        const store::BestRun& best = standing.bestRuns.at("parts-raiders");
        for (const std::string& link :
             {best.challenge, io::readFile(secondFolder + "challenge.txt")}) {
            QCOMPARE(store::readChallenge(link, *pack).result().score, best.score);
        }
    }

    void linksOfTheSecondVersionAndEarlierRunsOpenWhole() {
        const Scratch scratch;
        scratch.write(store::progressFile,
                      io::readFile(SOURCE_DIR "/tests/fixtures/links-2/progress.json"));
        const store::Progress progress(scratch.userFile(
            store::progressFile, [](const std::string& notice) { QFAIL(notice.c_str()); }));
        const store::Standing& standing = progress.of("Parts");
        const store::BestRun& best = standing.bestRuns.at("parts-raiders");
        QVERIFY(best.challenge.starts_with('2'));
        QCOMPARE(store::readChallenge(best.challenge,
                                      *store::loadPackFile(secondFolder + "game.raiders"))
                     .result()
                     .score,
                 best.score);
        QCOMPARE(standing.earlierRuns.at("parts-raiders").at(0).score, 438);
    }

    void formatThreesPackAndProjectVerifyTheirReplays() {
        const Scratch scratch;
        QCOMPARE(
            scratch
                .run("raiders-editor", {"--export", thirdFolder + "project", "-o", "now.raiders"})
                .errors,
            "");
        for (const QString& pack : {thirdFolder + "game.raiders", scratch.path("now.raiders")}) {
            QString results;
            for (const QString& replay : QDir(thirdFolder).entryList({"*.replay"})) {
                results +=
                    scratch.run("raiders", {pack, "--replay", thirdFolder + replay, "--headless"})
                        .out;
            }
            QCOMPARE(results, io::qt(io::readFile(thirdFolder + "results.txt")));
            const Project project = store::loadPackFile(pack)->project;
            QVERIFY(project.address == "https://example.org/maree.html" &&
                    project.fontLetters.at(project.font) == (Names{"AÉ", "01"}));
            QVERIFY(*findKey(project.words, "game_over") == Value("Perdu !") &&
                    *findKey(project.shell, "time_place") == Value("hidden"));
        }
    }

    void whatAPlayerOfFormatThreeKeptOpensWhole() {
        const Scratch scratch;
        for (const auto& [path, bytes] : editor::readFolder(thirdFolder)) {
            scratch.write(io::qt(path), bytes);
        }
        const store::Saves saves(std::make_shared<store::FolderStorage>(scratch.path("")),
                                 [](const std::string& notice) { QFAIL(notice.c_str()); });
        QVERIFY(saves.settings->muted && saves.settings->key(store::Action::Bomb) == Qt::Key_X);
        const store::Board& board = saves.scores.board({"format-3", "main"});
        QVERIFY(board.reached == Names{"siege"} && board.entries.at(0).score == 500);
        sim::Run run(saves.replayOf(board.entries.at(0).id));
        run.seek(run.length());
        QCOMPARE(run.game().status().score, 500);

        const store::Standing& standing = saves.progress.of("format-3");
        QCOMPARE(standing.medalsOf("coast"), 1);
        const auto pack = store::loadPackFile(thirdFolder + "game.raiders");
        for (const std::string& link :
             {standing.bestRuns.at("coast").challenge, scratch.read("challenge.txt")}) {
            QCOMPARE(store::readChallenge(link, *pack).result().score, 500);
        }
    }

    void theBuildFilesStillBuild() {
        const Scratch scratch;
        editor::createProjectFolder(scratch.path("art"),
                                    editor::readFolder(folder + "project/sprites"));
        scratch.write("atlases.json", io::readFile(secondFolder + "atlases.json"));
        QCOMPARE(scratch.run("atlas-packer build").errors, "");
        QVERIFY(scratch.has("out/all@0.5x.png") && scratch.has("out/gdx.atlas"));

        scratch.write("art/extra.png", gradient({4, 4}));
        scratch.write("atlases.json", io::readFile(thirdFolder + "atlases.json"));
        QCOMPARE(scratch.run("atlas-packer build").errors, "");
        QVERIFY(scratch.has("out/few.json") && scratch.has("out/few.atlas"));
        QVERIFY_CONTAINS(scratch.read("out/lossy.json"), "\"sheets/lossy");
    }

    void theAtlasesMatchTheirSources() {
        for (const char* name : {"hash", "array", "phaser"}) {
            const Outcome outcome =
                Scratch().run("atlas-packer", {"verify", folder + "atlas/" + name + ".json",
                                               folder + "project/sprites"});
            QVERIFY2(outcome.status == 0 && outcome.errors.isEmpty(), name);
        }
    }

    void theProgressOpensWhole() {
        const Scratch scratch;
        scratch.write("progress.json", io::readFile(folder + "progress.json"));
        const store::Progress progress(scratch.userFile(
            "progress.json", [](const std::string& notice) { QFAIL(notice.c_str()); }));
        const store::Standing& standing = progress.of("pixel-raiders");
        QVERIFY(standing.starsEarned == 2 && standing.records.at("first-drop") == 1);
        QCOMPARE(
            store::readReplay(standing.savedGames.at("volley").replay, "").segments[0].stage->name,
            "first-drop");
    }

    void aSaveThatWasCutOffIsCompleted() {
        const Scratch scratch;
        editor::createProjectFolder(scratch.path("mine"), editor::readFolder(folder + "project"));
        scratch.write("mine/.unfinished-save", io::readFile(folder + "unfinished-save.zip"));
        const Project project = editor::StoredProject(scratch.path("mine")).project();
        QVERIFY(project.levels.at("first").title == "Unsaved" && project.library.empty());
    }

    void unsavedWorkIsRestored() {
        const Scratch scratch;
        scratch.write("recovery/work.json", io::readFile(folder + "recovery/work.json"));
        editor::Document document;
        document.open(folder + "project");
        editor::Recovery recovery(document, scratch.path("recovery"));
        recovery.restore(recovery.findLostWork().at(0));
        QVERIFY(document.project().levels.at("first").title == "Unsaved" &&
                document.project().library.empty());
        QVERIFY(document.art().hasImage("added") &&
                document.art().described().at("added").pivot == (Point{1, 2}));
    }
};

RAIDERS_TEST(StoredFilesTest)

} // namespace stored_files_test

#include "stored_files_test.moc"
