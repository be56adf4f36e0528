#include "bot/trials.h"
#include "disk/pack_files.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "formats/project_json.h"
#include "player/level_result.h"
#include "player/novelties.h"
#include "player/title/shelf.h"
#include "support/game_window.h"
#include "support/table.h"
#include "support/test_list.h"

#include <QClipboard>
#include <QGuiApplication>

namespace challenges_test {

using namespace pr;
using namespace pr::player;
using namespace pr::test;

namespace {

/// Two levels. Holding fire wins each with one shot, for 10 points.
std::shared_ptr<Pack> shootingRange(const Object& settings = {}) {
    auto pack = std::make_shared<Pack>(packOf({.settings = overlaid({{"speed", 0}}, settings)}));
    pack->project.levels["next"] = pack->project.levels["test"];
    pack->project.campaigns = {{.name = "main", .levels = {"test", "next"}}};
    return pack;
}

/// The car scores a point, and is then wrecked, unless it swerves.
std::shared_ptr<Pack> deadEnd() {
    return std::make_shared<Pack>(
        packOfPainting({"racer",
                        {},
                        {U"b", U"", U"", U"....b", U"....b", U"..........................b"},
                        {{U'b', {"biplane"}}}}));
}

void winLevel(Window& window) {
    QTest::keyPress(&window.widget, Qt::Key_Space);
    window.ticks(600);
    QTest::keyRelease(&window.widget, Qt::Key_Space);
}

const store::Standing& standingOf(Window& window) {
    return window.gameContext().saves().progress.of(
        window.gameContext().pack()->project.identity());
}

} // namespace

class ChallengesTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkGivesTheRunBackInEveryMode() {
        for (const char* level :
             {"first-light", "first-drop", "the-lawn", "crop-dusters", "moonrise"}) {
            const sim::Segment run =
                bot::replayOfBot(sim::stageOf(*bundledPack(), level), 2, 77).segments.front();
            const std::string text = store::writeChallenge(store::Challenge::of(run, "Zoë"));
            const store::Challenge back = store::readChallenge(
                "Beat this: https://example.org/g.html#challenge=" + text + " :)", *bundledPack());
            const sim::Status was = store::Challenge{"", run}.result();
            QVERIFY(back.player == "Zoë" && back.run.start == run.start && was.score > 0);
            QVERIFY(back.result().score == was.score && back.result().ticks == was.ticks);
            qInfo("%s: %d s in %zu letters", level, was.ticks / sim::ticksPerSecond, text.size());
        }
    }

    void aLinkThatIsDamagedOrForAnotherVersionSaysSo() {
        const auto pack = shootingRange();
        const sim::Segment run{sim::stageOf(*pack, "test"), {5}, randomInputs(1, 300)};
        const std::string text = store::writeChallenge({"A", run});
        const auto errorFor = [&](const std::string& link, const Pack& game) {
            return errorOf([&] { store::readChallenge(link, game); });
        };
        QCOMPARE(errorFor(text, *pack), "");
        for (std::size_t at = 1; at + 2 < text.size(); ++at) {
            QVERIFY_CONTAINS(errorFor(text.substr(0, at), *pack), "damaged or cut off");
            std::string changed = text;
            changed[at] = changed[at] == 'A' ? 'z' : 'A';
            QVERIFY(!errorFor(changed, *pack).isEmpty() ||
                    store::readChallenge(changed, *pack).run.inputs == run.inputs);
        }
        QVERIFY_CONTAINS(errorFor(text, *shootingRange({{"lives", 4}})),
                         "another version of the level");
        QVERIFY_CONTAINS(errorFor(text, *bundledPack()), "which this game does not have");
        QVERIFY_CONTAINS(errorFor("hello", *pack), "no challenge link");
        QVERIFY_CONTAINS(errorFor("#challenge=3abc", *pack), "newer version");
        QVERIFY_CONTAINS(errorFor(std::string(200'000, '1'), *pack), "longer than");
    }

    void aLinkOfEitherVersionOutlivesAChangeOfLooks() {
        const QString folder = SOURCE_DIR "/tests/fixtures/format-2/";
        const auto released = store::loadPackFile(folder + "game.raiders");
        const std::string first = io::readFile(folder + "challenge.txt");
        const store::Challenge old = store::readChallenge(first, *released);
        Pack dressed = *released;
        Level& level = dressed.project.levels.at(old.run.stage->name);
        level.title = "Another title";
        setKey(level.settings, "sky_colour", "#102030");
        setKey(level.settings, "music", "");
        Pack harder = *released;
        for (Kind& kind : harder.project.kinds) {
            if (findKey(kind.properties, "hp")) {
                setKey(kind.properties, "hp", 9);
            }
        }
        for (const std::string& link : {first, store::writeChallenge(old)}) {
            QCOMPARE(store::readChallenge(link, dressed).result().score, old.result().score);
            QVERIFY_CONTAINS(errorOf([&] { store::readChallenge(link, harder); }),
                             "another version");
        }
    }

    void aLinkOutlivesANewerFormatInEveryMode() {
        const auto old = store::loadPackFile(SOURCE_DIR "/tests/fixtures/format-1/game.raiders");
        Problems none;
        Project project = io::readProject(
            editor::readProjectFiles(SOURCE_DIR "/tests/fixtures/format-1/project"), none);
        project.icon = "aliens/grub";
        project.kinds.push_back({"stars", "backdrop", {{"sprite", "aliens/grub"}}});
        for (auto& [name, level] : project.levels) {
            const Properties& settings = findSchema(sim::schemas(), level.mode)->settings;
            if (const auto found = std::ranges::find(settings, "backdrop", &Property::role);
                found != settings.end()) {
                setKey(level.settings, found->key, List{"stars"});
            }
        }
        const Pack now = editor::assemble(
            project, editor::loadAssets(SOURCE_DIR "/tests/fixtures/format-1/project", none));
        QVERIFY(old->format == 1 && now.format > 1);
        for (const std::string& level : old->project.levelOrder()) {
            const std::string link = store::writeChallenge(
                {"", bot::replayOfBot(sim::stageOf(*old, level), 2, 7).segments.front()});
            QCOMPARE(errorOf([&] { store::readChallenge(link, now); }), "");
        }
    }

    void aBestRunIsOnlyVoidedByNewRulesAndThenStaysToBeSeen() {
        const auto withScore = [](int points, const char* sky) {
            return std::make_shared<Pack>(packOf(
                {.settings = {{"speed", 0}, {"sky_colour", sky}}, .alien = {{"score", points}}}));
        };
        Window window(withScore(500, ""));
        const auto win = [&](const std::shared_ptr<Pack>& pack) {
            window.reopen(pack);
            window.start({"", "test"});
            winLevel(window);
            const store::Standing& standing = standingOf(window);
            return std::pair(standing.bestRuns.at("test").score,
                             standing.earlierRuns.contains("test")
                                 ? standing.earlierRuns.at("test").front().score
                                 : 0);
        };
        QVERIFY(win(withScore(500, "")) == std::pair(500, 0));
        QVERIFY(bestRunOf(standingOf(window), *withScore(500, "#102030"), {"", "test"}));
        QVERIFY(win(withScore(20, "")) == std::pair(20, 500));
        QVERIFY(win(withScore(20, "#102030")) == std::pair(20, 500));
        QVERIFY(win(withScore(500, "")) == std::pair(500, 20));
    }

    void pointsThatALinkStartsWithDoNotCount() {
        const auto pack = shootingRange();
        const store::Challenge forged{"A",
                                      {sim::stageOf(*pack, "test"),
                                       {.carry = sim::Carry{3, 99'999}},
                                       std::vector(200, fire)}};
        QCOMPARE(store::readChallenge(store::writeChallenge(forged), *pack).result().score, 10);
    }

    void aWonLevelGivesMedalsAndALinkThatAnotherPlayerRaces() {
        Window window(shootingRange({{"medal_score", 11}}));
        window.start({"main"});
        winLevel(window);
        QCOMPARE(standingOf(window).medalsOf("test"), sim::ClearedMedal | sim::FlawlessMedal);
        window.keys({Qt::Key_C});
        const QString link = QGuiApplication::clipboard()->text();
        window.keys({Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(window.run().stage().name, "next");

        Window other(shootingRange({{"medal_score", 11}}));
        other.gameContext().options().seed = 99;
        QTest::keyClick(&other.widget, Qt::Key_V, Qt::ControlModifier);
        other.keys({Qt::Key_P});
        other.ticks(100);
        QVERIFY(other.run().start().seed == 1 && other.run().ticks() == 100);
        QCOMPARE(other.gameContext().runView()->ghostName(), "Your friend");

        other.scratch.write("range.raiders", editor::packBytes(*other.gameContext().pack()));
        QVERIFY_CONTAINS(
            other.scratch.run("raiders", {"range.raiders", "--headless", "--challenge", link}).out,
            "\"score\": 10");
    }

    void theBestRunIsKeptAndCanBeRaced() {
        Window window(shootingRange());
        window.start({"", "test"});
        window.ticks(30);
        winLevel(window);
        window.reopen(shootingRange());
        window.gameContext().options().seed = 99;
        QCOMPARE(
            bestRunOf(standingOf(window), *shootingRange(), {"", "test"}).value().result().score,
            10);
        QVERIFY(!bestRunOf(standingOf(window), *shootingRange({{"lives", 4}}), {"", "test"}));
        play(window.gameContext(), {"", "test"});
        window.keys({Qt::Key_Down});
        QCOMPARE(window.run().start().seed, 1U);
    }

    void aDailyRunIsTheSameForEveryoneAndAnotherTomorrow() {
        using namespace std::chrono;
        const Project& project = bundledPack()->project;
        const PlayRequest today = PlayRequest::daily(project, sys_days(2027y / January / 5));
        const PlayRequest tomorrow = PlayRequest::daily(project, sys_days(2027y / January / 6));
        QVERIFY(today.day == "2027-01-05" && isEndless(project, today.level));
        QVERIFY(today.level != tomorrow.level &&
                today.plan(project).seed != tomorrow.plan(project).seed &&
                today.board(project) != tomorrow.board(project));
        Window window(bundledPack());
        window.gameContext().options().difficulty = sim::Difficulty::Easy;
        window.start(today);
        QVERIFY(window.run().start() == sim::Start{today.plan(project).seed});
    }

    void rRetriesFromEveryScreenAfterALoss() {
        Window window(deadEnd());
        const auto top = [&]() -> const Screen& { return window.gameContext().screens().top(); };
        window.start({"", "test"});
        for (const char* further : {"", "scoreboard", "challenge_friend"}) {
            window.ticks(1000);
            QVERIFY(!top().takesText() && !top().isPlaying());
            if (*further != 0) {
                window.click(further);
            }
            window.keys({Qt::Key_R});
            QVERIFY(top().isPlaying() && window.run().ticks() == 0 &&
                    window.gameContext().settings()->playerName.empty());
        }

        window.reopen(shootingRange({{"speed", 1000}, {"drop", 100}}));
        window.start({"main"});
        window.keys({Qt::Key_R});
        while (!window.run().levelIsOver()) {
            window.ticks(1);
        }
        window.keys({Qt::Key_R});
        QVERIFY(top().isPlaying() && window.run().ticks() == 0);
    }

    void theNameIsOfferedAndCanBeCancelled() {
        Window window(deadEnd());
        const auto signedAs = [&] {
            return window.gameContext().saves().scores.boards().begin()->second.entries.at(0).name;
        };
        window.start({"", "test"});
        window.ticks(1000);
        for (const char* answer : {"cancel", "done"}) {
            window.click("sign");
            QTest::keyClicks(&window.widget, "Rex");
            QCOMPARE(signedAs(), "");
            window.click(answer);
            QVERIFY(!window.gameContext().screens().top().takesText());
        }
        QVERIFY(signedAs() == "Rex" && window.gameContext().settings()->playerName == "Rex");
    }

    void aLinkLeadsToThePublicAddressAndSurvivesBeingBrokenAcrossLines() {
        const auto pack = shootingRange();
        pack->project.address = "https://example.org/my-game";
        Window window(pack);
        window.start({"main"});
        winLevel(window);
        window.keys({Qt::Key_C});
        const std::string link = QGuiApplication::clipboard()->text().toStdString();
        QVERIFY(link.starts_with("https://example.org/my-game#challenge="));
        for (const char* between : {"\n", "\r\n> ", "\n    ", " "}) {
            for (std::size_t at = 1; at < link.size(); at += 3) {
                const std::string mail = "Try this: " + link.substr(0, at) + between +
                                         link.substr(at) + "\nGood luck, and write soon!";
                QCOMPARE(store::readChallenge(mail, *pack).result().score, 10);
            }
        }
    }

    void aLevelByItselfHasItsNumberInItsCampaign() {
        const auto pack = shootingRange();
        const Names& levels = pack->project.campaigns[0].levels;
        QCOMPARE(sim::Run(pack, levels[0], {}).levelNumber(), 1U);
        QCOMPARE(sim::Run(pack, levels[1], {}).levelNumber(), 2U);
    }

    void aStoryIsToldOnce() {
        const auto pack = shootingRange();
        pack->project.campaigns[0].story = "s";
        pack->project.stories["s"].scenes["opening"] = {{.text = "Once."}};
        Window window(pack);
        for (const bool isTold : {true, false}) {
            window.reopen(pack);
            window.start({"main"});
            QCOMPARE(window.gameContext().screens().top().isPlaying(), !isTold);
        }
    }

    void scoresOfAnEarlierEditionStayOnABoardOfTheirOwn() {
        Window window(shootingRange());
        for (const int edition : {1, 2}) {
            window.reopen(shootingRange({{"edition", edition}}));
            window.start({"", "test"});
            winLevel(window);
        }
        const store::Board& board = window.gameContext().saves().scores.board(
            PlayRequest{"", "test"}.board(shootingRange()->project));
        QVERIFY(board.entries.size() == 2 && board.ofEdition(1).entries.size() == 1 &&
                board.ofEdition(2).entries.at(0).level == "1. test");
    }

    void theTitleScreenOffersEveryLevelOnceAndOpensThemInTurn() {
        Window window(bundledPack());
        std::size_t count = 0;
        for (const ShelvedGame& game :
             shelfOf(bundledPack()->project, window.gameContext().saves())) {
            count += game.levels.size();
            QVERIFY(!game.levels[0].isLocked && game.levels[1].isLocked);
        }
        QCOMPARE(count, bundledPack()->project.levels.size());

        window.reopen(shootingRange());
        window.keys({Qt::Key_Right, Qt::Key_Return});
        QVERIFY(!window.gameContext().runView());
        window.keys({Qt::Key_Left, Qt::Key_Return, Qt::Key_P});
        winLevel(window);
        window.reopen(shootingRange());
        window.keys({Qt::Key_Return});
        QCOMPARE(window.run().stage().name, "next");
    }

    void aCardNamesWhatIsNewInItsLevel() {
        const auto labelsOf = [](const char* level) {
            Names labels;
            std::ranges::transform(noveltiesOf(*bundledPack(), "snake", level),
                                   std::back_inserter(labels), &Novelty::label);
            return joined(labels);
        };
        QCOMPARE(labelsOf("the-lawn"), "");
        QVERIFY_CONTAINS(labelsOf("lily-pond"), "portal");
        QVERIFY_CONTAINS(labelsOf("four-beds"), "key");
        QVERIFY(!asText(labelsOf("moonset")).contains("key"));
    }
};

RAIDERS_DISPLAY_TEST(ChallengesTest)

} // namespace challenges_test

#include "challenges_test.moc"
