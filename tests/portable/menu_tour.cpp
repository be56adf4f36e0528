#include "model/pack.h"
#include "picture/raster.h"
#include "player/player.h"
#include "player/screens/screens.h"
#include "player/view/run_view.h"
#include "portable/test_host.h"
#include "sim/stage.h"

#include <iostream>

// Qt Test cannot be used here: this program shows that the player needs no Qt.
#define EXPECT(condition) expect(static_cast<bool>(condition), #condition, __LINE__)

using namespace pr;

namespace {

void expect(bool holds, const char* condition, int line) {
    if (!holds) {
        std::cerr << "menu_tour.cpp:" << line << ": expected " << condition << '\n';
        std::exit(EXIT_FAILURE);
    }
}

/// The title screen's buttons in their order, and then the rows under its last one, "More".
enum TitleRow { Daily, Scoreboard, Difficulty, Options, Credits, Challenge, OpenPack, Quit };

/// A player in front of a test host.
class Tour {
public:
    Tour(test::TestHost& host, const std::string& pack)
        : m_host(host), m_player(host.loadPack(pack), {}, host) {
        toTitle();
    }

    player::Player& player() { return m_player; }
    player::Context& context() { return m_player.context(); }
    const player::Screen& top() { return context().screens().top(); }
    const sim::Run& run() { return context().runView()->run(); }

    void toTitle() { context().screens().show(titleScreen(context())); }

    void press(int key, int times = 1) {
        while (times-- > 0) {
            m_host.time += std::chrono::seconds(top().isPlaying() ? 0 : 1);
            m_player.input().keyPressed({.key = key, .source = key});
            m_player.input().keyReleased(key);
            frame();
        }
    }

    void choose(TitleRow row) {
        toTitle();
        context().screens().top().cursor().choose("daily_run");
        press(keys::right, std::min(row, Credits));
        press(keys::enter);
        if (row >= Credits) {
            press(keys::down, row - Credits);
            press(keys::enter);
        }
    }

    void frame(std::chrono::milliseconds after = {}) {
        m_host.time += after;
        m_player.drawFrame(m_picture, {usualSceneSize.w, usualSceneSize.h},
                           std::chrono::milliseconds(16));
    }

    Image screenshot() {
        frame();
        Image image(usualSceneSize, Colour::rgb(0));
        picture::rasterise(m_picture, image);
        return image;
    }

    /// Through story pages and the level's card.
    void startLevel() {
        for (int tries = 0; tries < 20 && !top().isPlaying(); ++tries) {
            press('P');
        }
        EXPECT(top().isPlaying());
    }

    /// With fire held, for so many tenths of a second or until the level is left.
    void fight(int tenths) {
        m_player.input().keyPressed({.key = keys::space, .source = keys::space});
        while (tenths-- > 0 && top().isAnimated()) {
            frame(std::chrono::milliseconds(100));
        }
        m_player.input().keyReleased(keys::space);
    }

private:
    test::TestHost& m_host;
    player::Player m_player;
    picture::Picture m_picture;
};

void visitTheMenus(Tour& tour, test::TestHost& host) {
    std::vector<Image> seen{tour.screenshot()};
    for (const TitleRow row : {Credits, OpenPack, Options, Scoreboard}) {
        tour.choose(row);
        EXPECT(!tour.top().hasScene() && std::ranges::count(seen, tour.screenshot()) == 0);
        seen.push_back(tour.screenshot());
        tour.press(keys::escape, 2);
        EXPECT(tour.top().hasScene());
    }

    tour.choose(Options);
    tour.press(keys::left, 2);
    EXPECT(host.files->read(store::settingsFile).find("\"music_volume\": 5") != std::string::npos);
    tour.press(keys::f11);
    EXPECT(host.isFullScreen);

    tour.choose(OpenPack);
    tour.press(keys::enter);
    EXPECT(tour.top().hasScene() && tour.context().settings()->recentPacks == host.packs);
    tour.choose(OpenPack);
    tour.press(keys::down);
    tour.press(keys::enter);
    EXPECT(host.isBrowsing);
    openPack(tour.context(), "no such pack");
    EXPECT(tour.context().notices().take().starts_with("no such pack: "));
}

void playEveryMode(Tour& tour) {
    for (const auto& [name, level] : tour.context().pack()->project.levels) {
        play(tour.context(), {"", name});
        tour.startLevel();
        const Image before = tour.screenshot();
        tour.fight(5);
        EXPECT(tour.run().stage().mode == level.mode && tour.run().ticks() >= 29);
        EXPECT(tour.screenshot() != before);
    }
    std::vector<float> sound(8000);
    tour.context().mixer().render(sound);
    EXPECT(std::ranges::max(sound) > 0.01F);
}

void signTheScoreboardAndWatch(Tour& tour, test::TestHost& host, const store::BoardKey& board) {
    const auto entries = [&] { return tour.context().saves().scores.board(board).entries; };
    const std::size_t before = entries().size();
    play(tour.context(), {"", "first"});
    tour.startLevel();
    tour.fight(6000);
    tour.press(keys::down);
    tour.press(keys::enter);
    EXPECT(tour.top().takesText() && entries().size() == before + 1);
    const std::uint64_t hash = tour.run().game().hash();
    tour.player().input().keyPressed({.text = "宇宙"});
    tour.frame();
    EXPECT(std::ranges::count(host.font.drawn, "宇宙") == 1);
    tour.press(keys::enter);
    EXPECT(entries().front().name == "宇宙" && entries().front().score > 0);

    watch(tour.context(), tour.context().saves().replayOf(entries().front().id));
    tour.press(keys::right, 130);
    EXPECT(tour.run().game().hash() == hash);
}

} // namespace

/// usage: menu_tour PACK
/// Plays the format 1 fixture's pack through the menus, with no Qt.
int main(int argc, char** argv) {
    test::TestHost host;
    host.packs = {argc > 1 ? argv[1] : ""};
    Tour tour(host, host.packs.front());
    const store::BoardKey board =
        player::PlayRequest{"", "first"}.board(tour.context().pack()->project);
    visitTheMenus(tour, host);
    playEveryMode(tour);
    signTheScoreboardAndWatch(tour, host, board);

    // A host that is ended without warning runs no destructor, so `tour` stays alive here.
    const std::size_t before = tour.context().saves().scores.board(board).entries.size();
    play(tour.context(), {"", "first"});
    tour.startLevel();
    tour.fight(50);
    tour.player().close();
    Tour later(host, host.packs.front());
    EXPECT(later.context().saves().scores.board(board).entries.size() == before + 1);
    EXPECT(later.context().settings()->playerName == "宇宙" && !host.hasQuit);
    later.choose(Quit);
    EXPECT(host.hasQuit);
}
