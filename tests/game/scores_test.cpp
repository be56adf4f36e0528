#include "player/saves/preferences.h"
#include "player/saves/saves.h"
#include "player/saves/scores.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <thread>

namespace scores_test {

using namespace pr;
using namespace pr::store;
using namespace pr::test;

class ScoresTest : public QObject {
    Q_OBJECT

    const BoardKey m_key{"pack", "main"};
    std::optional<Scratch> m_in;
    Names m_notices;

    UserFile file(const QString& name) {
        return m_in->userFile(name, [this](const std::string& text) { m_notices.push_back(text); });
    }

private slots:
    void init() {
        m_in.emplace();
        m_notices.clear();
    }

    void scoresAreRankedAndKeptForEachPackAndCampaign() {
        Scores scores(file("scores.json"));
        scores.add(m_key, {.name = "slow", .score = 50, .ticks = 90});
        const std::string id = scores.add(m_key, {.score = 50, .ticks = 60});
        scores.add({"pack", "other"}, {.score = 999});
        scores.rename(m_key, id, "Zoë \"宇宙\"");
        scores.reach(m_key, "second");

        const Board board = Scores(file("scores.json")).board(m_key);
        QVERIFY(board.entries.size() == 2 && board.rankOf(id) == 1 &&
                board.reached == Names{"second"});
        QCOMPARE(board.entries[0].name, "Zoë \"宇宙\"");
    }

    void noOneIsInTheTopZeroPercent() {
        QVERIFY(topPercent(1, 1000) == 1 && topPercent(1, 4) == 25 && topPercent(4, 4) == 100);
    }

    void twoRunningGamesLoseNoScore() {
        {
            const auto play = [this] {
                Scores scores(file("scores.json"));
                for (int run = 0; run < 25; ++run) {
                    scores.add(m_key, {.score = run});
                }
            };
            const std::jthread one(play);
            const std::jthread other(play);
        }
        QCOMPARE(Scores(file("scores.json")).board(m_key).entries.size(), 50U);
        QVERIFY(m_notices.empty());
    }

    void aDamagedFileIsSetAsideWithANoticeEachTime() {
        Scores scores(file("scores.json"));
        const Names damaged{"{\"format\": 1, \"boa", R"({"format": 1, "boards": [{"pack": 7}]})"};
        for (const std::string& bytes : damaged) {
            m_in->write("scores.json", bytes);
            scores.add(m_key, {.score = 10});
        }
        QVERIFY(m_in->read("scores.json.damaged") == damaged[0] &&
                m_in->read("scores.json.damaged-2") == damaged[1]);
        QCOMPARE(Scores(file("scores.json")).board(m_key).entries.size(), 2U);
        QCOMPARE(m_notices.size(), 2U);
        QVERIFY_CONTAINS(m_notices[0], "set aside as");

        m_in->write("settings.json", R"({"format": 1, "music_volume": "loud"})");
        QVERIFY(*Settings(file("settings.json")) == Preferences{});
        QVERIFY_CONTAINS(m_in->read("settings.json.damaged"), "loud");
        QVERIFY_CONTAINS(m_notices.back(), "music_volume");
    }

    void aFileFromANewerVersionIsLeftAlone() {
        m_in->write("scores.json", R"({"format": 3})");
        Scores(file("scores.json")).add(m_key, {.score = 10});
        QCOMPARE(m_in->read("scores.json"), R"({"format": 3})");
        QVERIFY_CONTAINS(m_notices.at(0), "newer version");
    }

    void anEntryThatACrossingWriteDroppedComesBack() {
        Scores scores(file("scores.json"));
        scores.add(m_key, {.score = 1});
        const std::string before = m_in->read("scores.json");
        scores.rename(m_key, scores.add(m_key, {.score = 2}), "Late");
        m_in->write("scores.json", before);
        scores.restoreOwnEntries();
        const Board board = Scores(file("scores.json")).board(m_key);
        QVERIFY(board.entries.size() == 2 && board.entries.front().name == "Late");
    }

    void whereRoomIsShortTheWorstRunsGiveUpTheirReplays() {
        struct Small : MemoryStorage {
            std::optional<std::size_t> roomForReplays() const override { return 300; }
        };
        const auto storage = std::make_shared<Small>();
        Saves saves(storage, [](const std::string& notice) { QFAIL(notice.c_str()); });
        std::map<int, std::string> ids;
        for (const int score : {1, 50, 20, 70, 10, 60}) {
            ids[score] =
                saves.scores.add({"pack", score == 1 ? "other" : "main"}, {.score = score});
            saves.keepReplay(ids[score], [] { return std::string(100, 'x'); });
        }
        const auto kept = [&] {
            std::vector<int> scores;
            for (const auto& [score, id] : ids) {
                if (storage->has("replays/" + id + ".replay")) {
                    scores.push_back(score);
                }
            }
            return scores;
        };
        QVERIFY(kept() == (std::vector{1, 60, 70}));
        QVERIFY(saves.dropReplay() && !saves.dropReplay() && kept() == (std::vector{1, 70}));
        QCOMPARE(saves.scores.board(m_key).entries.size(), 5U);
    }

    void twoGamesKeepEachOthersSettings() {
        Settings one(file("settings.json"));
        Settings other(file("settings.json"));
        one.change([](Preferences& chosen) { chosen.flashes = false; });
        other.change([](Preferences& chosen) { chosen.bind(Action::Fire, Qt::Key_Left); });
        const Settings both(file("settings.json"));
        QVERIFY(!both->flashes && both->key(Action::Fire) == Qt::Key_Left &&
                both->key(Action::Left) == Qt::Key_Space);
    }

    void filesOfFormatOneOpenWhole() {
        for (const QString name : {"scores.json", "settings.json"}) {
            m_in->write(name, io::readFile(SOURCE_DIR "/tests/fixtures/format-1/" + name));
        }
        const Board board = Scores(file("scores.json")).board({"pixel-raiders", "lantern"});
        QVERIFY(board.entries ==
                    (std::vector<ScoreEntry>{{"1", "Zoë", 1230, 4000, sim::Difficulty::Hard}}) &&
                board.reached == Names{"low-tide"});
        const Settings settings(file("settings.json"));
        QVERIFY(settings->musicVolume == 3 && !settings->flashes &&
                settings->key(Action::Fire) == Qt::Key_X && m_notices.empty());
    }
};

RAIDERS_TEST(ScoresTest)

} // namespace scores_test

#include "scores_test.moc"
