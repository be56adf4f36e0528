#include "app/screens/menu.h"
#include "app/screens/screens.h"

#include <QRandomGenerator>

#include <set>

namespace pr::app {
namespace {

using namespace ui;

/// A player who is still hammering the fire button should not skip the ending by accident.
constexpr sim::Ticks unskippable = 2 * sim::ticksPerSecond;
constexpr float widestPan = 0.6F;

/// What follows a run.
class ResultScreen : public MenuScreen {
public:
    ResultScreen(Shell& shell, MenuPage page) : MenuScreen(shell), m_page(std::move(page)) {}

private:
    MenuPage page() override { return m_page; }
    void goBack() override { leaveGame(shell()); }

    MenuPage m_page;
};

/// Runs the levels, and leads from each to the next through story, card and results.
class PlayScreen : public Screen {
public:
    /// Without an outing, the run is a replay.
    PlayScreen(Shell& shell, sim::Run run, std::optional<Outing> outing, Then newGame)
        : m_shell(shell), m_pack(shell.pack()),
          m_battle(std::make_shared<Battle>(m_pack, std::move(run))), m_outing(std::move(outing)),
          m_newGame(std::move(newGame)) {
        if (m_outing && !shell.options().isPlaytest) {
            m_board = m_outing->board(m_pack->project);
        }
        shell.setBattle(m_battle);
    }

    /// A run that is given up keeps its score too.
    ~PlayScreen() override {
        if (m_board && m_entry.empty() && run().game().status().score > 0) {
            keepScore(*m_board);
        }
    }
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    void openLevel() {
        Names cues{"before:" + run().stage().name};
        if (run().position() == 0) {
            cues.insert(cues.begin(), "opening");
        }
        tell(cues, [this] { m_shell.push(cardScreen(m_shell, run(), m_newGame)); });
    }

    void drawScene(Pen& pen) override {
        m_battle->draw(pen, m_shell.settings()->flashes,
                       m_board ? m_shell.scores().board(*m_board).best() : 0);
    }

    void draw(Pen& pen) override {
        const sim::Status status = run().game().status();
        if (status.outcome == sim::Outcome::Won) {
            pen.text("Cleared!", {middle, 130}, {colours::gold, Align::Centre, 3});
        } else if (status.outcome == sim::Outcome::Lost) {
            pen.text(std::string(status.verdict), {middle, 100}, {colours::red, Align::Centre, 2});
        } else if (run().isReplay()) {
            pen.text("Replay", {middle, 2}, {colours::cyan, Align::Centre});
        }
    }

    audio::Loops loops() const override {
        const sim::Status status = run().game().status();
        return {status.music, status.tempo, status.hum, &m_shell.top() != this};
    }

    bool isAnimated() const override { return true; }
    bool isPlaying() const override { return true; }

    void tick(sim::Input input) override {
        Names cues;
        for (const sim::Event& event : m_battle->step(input)) {
            if (const auto* sound = std::get_if<sim::event::Sound>(&event)) {
                const float side = static_cast<float>(sound->x - middle) / middle;
                m_shell.mixer().play(sound->name, widestPan * std::clamp(side, -1.0F, 1.0F),
                                     sound->semitones);
            } else if (const auto* cue = std::get_if<sim::event::Cue>(&event)) {
                cues.emplace_back(cue->name);
            }
        }
        if (!cues.empty() && !pagesFor(cues).empty()) {
            tell(cues, [this] { pause(); });
        }
        if (run().levelIsOver() && m_battle->afterEnd() == 0) {
            keepProgress();
        }
        if (m_battle->afterEnd() >= run().game().status().epilogue) {
            endLevel();
        }
    }

    void onCommand(Command command) override {
        if (command == Command::Back && m_shell.options().isPlaytest) {
            leaveGame(m_shell);
        } else if (command >= Command::Accept && m_battle->afterEnd() > unskippable) {
            endLevel();
        } else if (command == Command::Pause || command == Command::Back) {
            pause();
        }
    }

    void onPointer(Point /*at*/, bool isClick) override {
        if (isClick) {
            onCommand(Command::Pause);
        }
    }

    void onInterruption() override { pause(); }

private:
    const sim::Run& run() const { return m_battle->run(); }

    const Campaign* campaign() const {
        return m_outing ? m_pack->project.findCampaign(m_outing->campaign) : nullptr;
    }

    void pause() { m_shell.push(pauseScreen(m_shell, m_newGame, m_board)); }

    /// Each cue is told once in a run.
    std::vector<StoryPage> pagesFor(const Names& cues) const {
        std::vector<StoryPage> pages;
        if (m_shell.settings()->story && campaign() && !campaign()->story.empty()) {
            const Story& story = m_pack->project.stories.at(campaign()->story);
            for (const std::string& cue : cues) {
                if (const auto scene = story.scenes.find(cue);
                    scene != story.scenes.end() && !m_told.contains(cue)) {
                    pages.insert(pages.end(), scene->second.begin(), scene->second.end());
                }
            }
        }
        return pages;
    }

    void tell(const Names& cues, const Then& then) {
        const std::vector<StoryPage> pages = pagesFor(cues);
        m_told.insert(cues.begin(), cues.end());
        if (pages.empty()) {
            then();
        } else {
            m_shell.push(storyScreen(m_shell, pages, then));
        }
    }

    /// A story has an end. Without one the campaign repeats, and so does one that says from where.
    bool goesOn() const {
        const bool storyEnds = campaign() && run().position() + 1 == campaign()->levels.size() &&
                               m_shell.settings()->story && campaign()->repeatFrom.empty();
        return run().hasNextLevel() && !storyEnds;
    }

    void keepScore(const store::BoardKey& board) {
        m_entry = m_shell.scores().add(board, {.name = m_shell.settings()->playerName,
                                               .score = run().game().status().score,
                                               .ticks = run().ticks(),
                                               .difficulty = run().start().difficulty});
    }

    /// At once, so that quitting during the ending loses nothing.
    void keepProgress() {
        m_goesOn = goesOn();
        if (!m_board) {
            return;
        }
        if (!m_goesOn) {
            keepScore(*m_board);
        } else if (run().position() + 1 < campaign()->levels.size()) {
            m_shell.scores().reach(*m_board, campaign()->levels[run().position() + 1]);
        }
    }

    void endLevel() {
        const sim::Status status = run().game().status();
        if (run().isReplay() ? run().hasNextLevel() : m_goesOn) {
            m_battle->startNextLevel();
            if (!run().isReplay()) {
                openLevel();
            }
            return;
        }
        tell({status.outcome == sim::Outcome::Won ? "victory" : std::string(status.ending)},
             [this] { showResult(); });
    }

    std::string standing() const {
        const store::Board& board = m_shell.scores().board(m_board.value());
        const int count = static_cast<int>(board.entries.size());
        const int rank = std::max(1, board.rankOf(m_entry));
        const std::string place = store::ordinal(rank) + " of " + std::to_string(count);
        return count <= 1
                   ? "The first on this board"
                   : place + ", in the top " + std::to_string(store::topPercent(rank, count)) + "%";
    }

    void showResult() {
        const sim::Status status = run().game().status();
        static constexpr std::array titles{"End of replay", "Victory!", "Game over"};
        MenuPage page{titles[static_cast<int>(status.outcome)],
                      counted(status.score, "point") + " in " + clockText(run().ticks())};
        if (campaign() && status.outcome == sim::Outcome::Lost && run().position() > 0) {
            page.items.push_back(
                {"Try this level again",
                 [&shell = m_shell, again = Outing{campaign()->name, run().stage().name}] {
                     play(shell, again);
                 }});
        }
        page.items.push_back(
            {run().isReplay() ? "Watch again" : "New game", m_newGame, "", {}, 'N'});
        if (m_board) {
            page.text += "\n" + standing();
            page.items.push_back({"Scoreboard", [this, board = *m_board] {
                                      m_shell.push(scoreScreen(m_shell, board, m_entry));
                                  }});
        }
        page.items.push_back({m_shell.options().isPlaytest ? "Back to the editor" : "Title screen",
                              [this] { leaveGame(m_shell); }});
        m_shell.push(std::make_shared<ResultScreen>(m_shell, page));
        if (m_board) {
            m_shell.push(
                nameScreen(m_shell, page.text, [this, board = *m_board](const std::string& name) {
                    m_shell.scores().rename(board, m_entry, name);
                    m_shell.changeSettings(
                        [&](store::Preferences& chosen) { chosen.playerName = name; });
                }));
        }
    }

    Shell& m_shell;
    std::shared_ptr<const Pack> m_pack;
    std::shared_ptr<Battle> m_battle;
    std::optional<Outing> m_outing;
    Then m_newGame;
    /// Where scores go, if any are kept.
    std::optional<store::BoardKey> m_board;
    std::set<std::string> m_told;
    /// Settled when a level ends.
    bool m_goesOn = false;
    std::string m_entry;
};

void begin(Shell& shell, sim::Run run, std::optional<Outing> outing, Then newGame) {
    const auto screen =
        std::make_shared<PlayScreen>(shell, std::move(run), std::move(outing), std::move(newGame));
    shell.show(screen);
    screen->openLevel();
}

} // namespace

void play(Shell& shell, const Outing& outing) {
    sim::Plan plan = outing.plan(shell.pack()->project);
    plan.seed = shell.options().seed.value_or(QRandomGenerator::global()->generate());
    plan.difficulty = shell.difficulty();
    const Outing fromTheStart{outing.campaign, outing.campaign.empty() ? outing.level : ""};
    begin(shell, {shell.pack(), plan}, outing,
          [&shell, fromTheStart] { play(shell, fromTheStart); });
}

void watch(Shell& shell, sim::Replay replay) {
    sim::Run run(replay);
    begin(shell, std::move(run), std::nullopt,
          [&shell, again = std::move(replay)] { watch(shell, again); });
}

void leaveGame(Shell& shell) {
    if (shell.options().isPlaytest) {
        shell.host().quit();
    } else {
        shell.show(titleScreen(shell));
    }
}

} // namespace pr::app
