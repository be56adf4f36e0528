#include "desktop/saving.h"
#include "export/exporter.h"
#include "player/screens/board_list.h"
#include "run/replay_file.h"
#include "support/game_window.h"
#include "support/table.h"
#include "support/test_list.h"

#include <QDir>
#include <QProcess>

namespace playing_test {

using namespace pr;
using namespace pr::player;
using namespace pr::test;

namespace {

/// A shot straight up collects two stars.
std::shared_ptr<const Pack> starryWell(int goal = 9, int starsForNext = 0) {
    auto pack = std::make_shared<Pack>(packOfPainting({"volley",
                                                       {{"goal", goal}},
                                                       {U"9", U"..*", U"", U"..*"},
                                                       {{U'9', {"ship-8"}}, {U'*', {"star"}}}}));
    Level& next = pack->project.levels["next"] = pack->project.levels["test"];
    setKey(next.settings, "unlock_stars", starsForNext);
    pack->project.campaigns = {{.name = "main", .levels = {"test", "next"}}};
    return pack;
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseAimsAndFiresInVolley() {
        Window window(starryWell());
        window.start({"", "test"});
        window.click(Point{400, 100});
        window.ticks(2);
        QVERIFY(window.gameContext().screens().top().isPlaying());
        QVERIFY(window.run().record().segments[0].inputs ==
                (std::vector{fire.pointingAt({400, 100}, usualSceneSize), sim::Input{}}));
    }

    void theScreenButtonsTurnTheSnakeAndAClickElsewherePauses() {
        Window window(bundledPack());
        window.start({"", "the-lawn"});
        for (const sim::ScreenButton& button : sim::findMode("snake")->screenButtons) {
            window.click(button.area.centre());
            window.ticks(1);
            QVERIFY(window.run().record().segments[0].inputs.back() ==
                    sim::Input{}.with(button.button));
        }
        window.click(Point{100, 100});
        QVERIFY(!window.gameContext().screens().top().isPlaying());
    }

    void rRestartsTheRacerAtOnce() {
        Window window(bundledPack());
        window.start({"racer", "air-show"});
        window.ticks(50);
        window.keys({Qt::Key_R});
        window.ticks(3);
        QVERIFY(window.run().ticks() == 3 && window.run().stage().name == "air-show");
    }

    void volleysStarsAndItsGameSurviveQuittingWithoutBeingCountedTwice() {
        Window window(starryWell());
        window.start({"main"});
        window.click(Point{320, 30});
        window.ticks(70);
        const std::uint64_t hash = window.run().game().hash();
        QCOMPARE(window.run().game().status().stars, 2);

        window.reopen(starryWell());
        window.keys({Qt::Key_Return});
        QCOMPARE(window.run().game().hash(), hash);
        window.keys({Qt::Key_P});
        window.ticks(200);
        QCOMPARE(window.gameContext().saves().progress.of("Test").starsEarned, 2);
        QCOMPARE(window.run().game().presentation().hud.tally.value, 2);
    }

    void aSavedGameThatANewOneReplacesKeepsItsScore() {
        Window window(starryWell());
        window.start({"main"});
        window.click(Point{230, 75});
        window.ticks(200);
        const int score = window.run().game().status().score;
        window.start({"main"});
        QVERIFY(score > 0 &&
                window.gameContext().saves().scores.board({"Test", "main"}).entries.empty());
        window.click(Point{320, 30});
        window.ticks(5);
        QCOMPARE(window.gameContext().saves().scores.board({"Test", "main"}).best(), score);
    }

    void closingAnOlderWindowLeavesTheNewerSavedGame() {
        Window older(starryWell(9));
        const auto shoot = [](Window& window) {
            window.click(Point{230, 75});
            window.ticks(300);
        };
        const auto saved = [&] { return older.scratch.read("user/progress.json"); };
        older.start({"main"});
        shoot(older);
        Window newer(starryWell(9));
        newer.widget.open(starryWell(9), {}, [] {}, older.scratch.path("user"));
        playOrResume(newer.gameContext(), {"main"});
        newer.keys({Qt::Key_P});
        newer.ticks(300);
        const std::string before = saved();
        shoot(newer);
        const std::string ahead = saved();
        QVERIFY(ahead != before);
        older.ticks(5);
        older.reopen(starryWell(9));
        QVERIFY(saved() == ahead);
        // Nor does a new game that is left before its first shot.
        older.start({"main"});
        older.ticks(5);
        older.reopen(starryWell(9));
        QVERIFY(saved() == ahead && older.gameContext().saves().scores.boards().empty());
    }

    void aPausedRunHasItsScoreAndOnlyOne() {
        Window window(bundledPack());
        const auto stored = [&] {
            return store::Scores(window.scratch.userFile("user/scores.json"))
                .board({"pixel-raiders", "lantern"})
                .entries;
        };
        window.start({"lantern"});
        window.keys({Qt::Key_P});
        for (int pause = 0; pause < 2; ++pause) {
            QTest::keyPress(&window.widget, Qt::Key_Space);
            const int before = window.run().game().status().score;
            tickUntil([&] { window.ticks(1); },
                      [&] { return window.run().game().status().score > before; },
                      Caller::current());
            QTest::keyRelease(&window.widget, Qt::Key_Space);
            window.keys({Qt::Key_P});
            QVERIFY(stored().size() == 1 && stored()[0].ticks == window.run().ticks());
            QCOMPARE(stored()[0].score, window.run().game().status().score);
            window.keys({Qt::Key_P});
        }
        window.ticks(1);
        window.reopen(bundledPack());
        QCOMPARE(stored().size(), 1U);
    }

    void everyBoardWithAScoreIsFoundFromAnyLevel() {
        Window window(bundledPack());
        store::Scores& scores = window.gameContext().saves().scores;
        for (const char* board :
             {"daily:2027-01-01", "level:low-tide", "daily:2027-01-02", "volley", "gone"}) {
            scores.add({"pixel-raiders", board}, {.score = 1});
        }
        scores.add({"another game", "main"}, {.score = 1});
        Names titles;
        std::ranges::transform(boardsOf(bundledPack()->project, scores, {"", "free-play"}),
                               std::back_inserter(titles), &ListedBoard::title);
        QCOMPARE(joined(titles), "The Well, Free Play, Low Tide, gone, Daily run of 2027-01-02, "
                                 "Daily run of 2027-01-01");

        const auto shown = [&](const ScreenPtr& screen, std::initializer_list<Qt::Key> keys) {
            window.gameContext().screens().push(screen);
            window.keys(keys);
            const ui::Layout layout = window.gameContext().layOut(*screen);
            window.gameContext().screens().close(*screen);
            return std::ranges::find_if(
                       layout.items(),
                       [](const ui::Layout::Item& item) { return !item.box->text.empty(); })
                ->box->text;
        };
        const std::string well = shown(scoreScreen(window.gameContext(), {"volley"}), {});
        QCOMPARE(well, "The Well");
        QVERIFY(shown(anyScoreScreen(window.gameContext(), {"", "free-play"}), {}) == well);
        QVERIFY(shown(anyScoreScreen(window.gameContext(), {"", "free-play"}), {Qt::Key_Right}) !=
                well);
    }

    void aKillCannotTakeBackAShotOrLoseAStar() {
        NEEDS_UNIX();
        const Scratch scratch;
        scratch.write("well.raiders", editor::packBytes(*starryWell()));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", scratch.path("data"));
        QProcess game;
        game.setProcessEnvironment(environment);
        game.start(programPath("raiders"),
                   {scratch.path("well.raiders"), "--campaign", "main", "--size", "640x360"});
        const QString id =
            scratch.run("xdotool search --sync --onlyvisible --name ^Test$").out.trimmed();
        const auto standing = [&] {
            return store::Progress(scratch.userFile("data/pixel-raiders/progress.json")).of("Test");
        };
        // The first click to arrive closes the card, and the second shoots.
        QVERIFY_SOON(scratch.has("data/pixel-raiders/progress.json") ||
                     scratch.run("xdotool windowfocus " + id + " mousemove --window " + id +
                                 " 320 30 sleep 0.5 click 1 sleep 0.3")
                             .status != 0);
        QCOMPARE_SOON(standing().starsEarned, 2);
        game.kill();
        game.waitForFinished();

        Window window(starryWell());
        window.scratch.write("user/progress.json",
                             scratch.read("data/pixel-raiders/progress.json"));
        window.reopen(starryWell());
        window.keys({Qt::Key_Return, Qt::Key_P});
        window.ticks(200);
        QCOMPARE(window.run().game().presentation().hud.tally.value, 2);
        QCOMPARE(window.gameContext().saves().progress.of("Test").starsEarned, 2);
    }

    void starsUnlockTheNextLevelAndEachLevelKeepsItsRecord() {
        for (const int needed : {2, 3}) {
            Window window(starryWell(2, needed));
            window.start({"main"});
            window.click(Point{320, 30});
            window.ticks(600);
            window.keys({Qt::Key_Return, Qt::Key_Return});
            QCOMPARE(window.run().stage().name, needed == 2 ? "next" : "test");
            window.reopen(starryWell(2, needed));
            QCOMPARE(window.gameContext().saves().progress.of("Test").records.at("test"), 2);
        }
    }

    void aScoreKeepsItsReplayToWatchWithPauseSeekAndSpeed() {
        Window window(bundledPack());
        window.start({"", "first-light"});
        QTest::keyPress(&window.widget, Qt::Key_Space);
        window.ticks(700);
        QTest::keyRelease(&window.widget, Qt::Key_Space);
        const std::uint64_t hash = window.run().game().hash();
        window.reopen(bundledPack());
        const store::BoardKey board = PlayRequest{"", "first-light"}.board(bundledPack()->project);
        const QString path = window.scratch.path(
            "user/replays/" +
            io::qt(window.gameContext().saves().scores.board(board).entries.at(0).id) + ".replay");

        watch(window.gameContext(), store::readReplay(io::readFile(path), ""));
        window.ticks(10);
        window.keys({Qt::Key_Right, Qt::Key_Up});
        window.ticks(10);
        QCOMPARE(window.run().ticks(), 330);
        window.keys({Qt::Key_Space, Qt::Key_Left});
        window.ticks(10);
        QCOMPARE(window.run().ticks(), 30);
        window.frame();
        const ui::Layout bar = window.gameContext().layOut(window.gameContext().screens().top());
        const Point knob = bar.find("track")->area.centre();
        QTest::mousePress(&window.widget, Qt::LeftButton, {}, {knob.x, knob.y});
        QCOMPARE(window.run().ticks() / 10, 35);
        QTest::mouseMove(&window.widget, {639, knob.y});
        QTest::mouseRelease(&window.widget, Qt::LeftButton, {}, {639, knob.y});
        QCOMPARE(window.run().game().hash(), hash);

        for (const bool isDamaged : {false, true}) {
            io::saveFile(path, io::readFile(path).substr(0, isDamaged ? 100 : std::string::npos));
            window.reopen(bundledPack());
            window.gameContext().screens().push(
                scoreScreen(window.gameContext(), {"", "first-light"}));
            const Screen* list = &window.gameContext().screens().top();
            window.keys({Qt::Key_Right});
            QCOMPARE(&window.gameContext().screens().top(), list);
            window.click("row 0");
            QCOMPARE(window.gameContext().screens().top().hasScene(), !isDamaged);
        }
    }

    void anIdleTitleScreenPlaysADemoUntilAKeyIsPressed() {
        Window window(bundledPack());
        const Screen* title = &window.gameContext().screens().top();
        window.ticks(14 * sim::ticksPerSecond);
        QCOMPARE(&window.gameContext().screens().top(), title);
        window.ticks(2 * sim::ticksPerSecond);
        QVERIFY(&window.gameContext().screens().top() != title &&
                window.gameContext().screens().top().hasScene());
        window.keys({Qt::Key_X});
        QCOMPARE(&window.gameContext().screens().top(), title);
    }

    void aSavedGameThatCannotBeReadIsKeptAsAFile() {
        Window window(starryWell());
        window.gameContext().saves().progress.change("Test", [](store::Standing& standing) {
            standing.savedGames["main"] = {"test", "from a later version"};
        });
        window.start({"main"});
        window.click(Point{320, 30});
        window.ticks(5);
        const QStringList kept = io::listFiles(window.scratch.path("user/replays"));
        QCOMPARE(kept.size(), 1);
        QCOMPARE(window.scratch.read("user/replays/" + kept[0]), "from a later version");
    }

    void aGameSavedByAnotherWindowKeepsItsScore() {
        Window window(starryWell());
        window.start({"main"});
        window.click(Point{320, 30});
        window.ticks(200);

        sim::Run other(starryWell(), {{"test"}});
        sim::Events events;
        for (int tick = 0; tick < 200; ++tick) {
            other.step(tick == 0 ? fire.pointingAt({230, 75}, usualSceneSize) : sim::Input{},
                       events);
        }
        store::Progress(window.scratch.userFile("user/progress.json"))
            .change("Test", [&](store::Standing& standing) {
                standing.savedGames["main"] = {"test", store::writeReplay(other.record())};
            });
        window.click(Point{320, 30});
        window.ticks(200);
        const store::Board& board = window.gameContext().saves().scores.board({"Test", "main"});
        QCOMPARE(board.entries.size(), 1U);
        QCOMPARE(board.best(), other.game().status().score);
    }

    void aKeyThatSteersHasNoOtherUse() {
        Window window(bundledPack());
        window.gameContext().changeSettings(
            [](store::Preferences& chosen) { chosen.bind(store::Action::Left, Qt::Key_F); });
        const store::Preferences before = *window.gameContext().settings();
        window.keys({Qt::Key_F});
        play(window.gameContext(), {"", "first-light"});
        window.keys({Qt::Key_S, Qt::Key_F});
        QVERIFY(*window.gameContext().settings() == before);
    }

    void longCreditsScrollToTheirEnd() {
        auto pack = std::make_shared<Pack>(*starryWell());
        pack->project.credits.assign(40, "A name");
        Window window(pack);
        const ScreenPtr credits = creditsScreen(window.gameContext());
        window.gameContext().screens().push(credits);
        window.keys({Qt::Key_Down, Qt::Key_Down});
        QVERIFY(credits->cursor().scroll > 0);
        QCOMPARE(credits->cursor().scroll, window.gameContext().layOut(*credits).overflow());
        window.keys({Qt::Key_Return});
        QVERIFY(&window.gameContext().screens().top() != credits.get());
    }
};

RAIDERS_DISPLAY_TEST(PlayingTest)

} // namespace playing_test

#include "playing_test.moc"
