#include "player/bookkeeper.h"
#include "player/screens/captions.h"
#include "player/screens/result_screen.h"
#include "player/screens/screens.h"
#include "run/replay_file.h"

#include <QRandomGenerator>

#include <set>

namespace pr::app {
namespace {

using namespace ui;

/// A player who is still hammering the fire button should not skip the ending by accident.
constexpr sim::Ticks unskippable = 2 * sim::ticksPerSecond;
constexpr Rect questionArea{190, 130, 260, 50};
constexpr std::array<sim::ScreenButton, 2> answers{
    {{{230, 156, 80, 17}, sim::Button::Up}, {{330, 156, 80, 17}, sim::Button::Down}}};

/// Runs the levels, and leads from each to the next through story, card and results.
class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, sim::Run run, Outing outing)
        : m_shell(shell), m_pack(shell.pack()),
          m_battle(std::make_shared<Battle>(m_pack, std::move(run))), m_outing(std::move(outing)) {
        if (!shell.options().isPlaytest) {
            m_books.emplace(shell, m_battle->run(), m_outing.board(m_pack->project),
                            m_outing.level);
        }
        shell.setBattle(m_battle);
    }

    void openLevel() {
        Names cues{"before:" + run().stage().name};
        if (run().position() == 0) {
            cues.insert(cues.begin(), "opening");
        }
        tell(run().game().status().ticks == 0 ? cues : Names{},
             [this] { m_shell.push(cardScreen(m_shell, run(), newGame(), leave())); });
    }

    bool hasScene() const override { return true; }

    void drawScene(Pen& pen) override {
        m_battle->draw(pen, m_shell.settings()->flashes,
                       m_books ? m_shell.scores().board(m_books->board()).best() : 0);
    }

    void draw(Pen& pen) override {
        const sim::Status status = run().game().status();
        drawOutcome(pen, status);
        if (!status.question.empty()) {
            pen.panel(questionArea);
            pen.text(std::string(status.question), {middle, questionArea.y + 7},
                     {colours::gold, Align::Centre});
            for (const auto& [area, button] : answers) {
                const bool isYes = button == sim::Button::Up;
                pen.fill(area, colours::border);
                pen.text(keyName(m_shell.settings()->key(isYes ? store::Action::Up
                                                               : store::Action::Down)) +
                             (isYes ? " Yes" : " No"),
                         {area.centre().x, area.y + 2},
                         {colours::bright, Align::Centre, 1, area.w});
            }
        }
    }

    audio::Loops loops() const override {
        const sim::Status status = run().game().status();
        return {status.music, status.tempo, status.hum, &m_shell.top() != this};
    }

    bool isAnimated() const override { return true; }
    bool isPlaying() const override { return true; }
    const sim::Mode* mode() const override {
        return isAsking() ? nullptr : sim::findMode(run().stage().mode);
    }

    void tick(sim::Input input) override {
        const sim::Events& events =
            m_battle->step(m_answer ? input.with(*std::exchange(m_answer, {})) : input);
        m_shell.sound(events);
        if (m_books) {
            m_books->noteTick(events);
        }
        Names cues;
        for (const sim::Event& event : events) {
            if (const auto* cue = std::get_if<sim::event::Cue>(&event)) {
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

    bool onKey(const KeyPress& press) override {
        const bool restarts = restartsQuickly() && m_shell.isShortcut(press, Qt::Key_R);
        if (restarts) {
            play(m_shell, {m_outing.campaign, run().stage().name});
            m_shell.command(Command::Accept);
        }
        return restarts;
    }

    void onPointer(Point at, bool isClick) override {
        if (isClick && !isAsking()) {
            onCommand(Command::Pause);
        }
        for (const auto& [area, button] : answers) {
            m_answer = isClick && isAsking() && area.contains(at) ? button : m_answer;
        }
    }

    void onInterruption() override { pause(); }

private:
    const sim::Run& run() const { return m_battle->run(); }

    bool isAsking() const { return !run().game().status().question.empty(); }
    bool restartsQuickly() const { return sim::findMode(run().stage().mode)->restartsQuickly; }

    const Campaign* campaign() const { return m_pack->project.findCampaign(m_outing.campaign); }

    Then newGame() const {
        // In a campaign of levels that stars unlock, each stands for itself.
        const bool staysHere = !campaign() || sim::starsToUnlock(run().stage().settings) > 0;
        return [&shell = m_shell,
                again = Outing{m_outing.campaign, staysHere ? run().stage().name : ""}] {
            play(shell, again);
        };
    }

    Then leave() const {
        return [&shell = m_shell, last = Outing{m_outing.campaign, run().stage().name}] {
            leaveGame(shell, last);
        };
    }

    void pause() {
        m_shell.push(pauseScreen(m_shell, newGame(), leave(),
                                 m_books ? std::optional(m_books->board()) : std::nullopt));
    }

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

    /// The campaign's level after this one, once this one is won; else empty.
    std::string nextLevel() const {
        const bool hasOne =
            run().hasNextLevel() && run().position() + 1 < campaign()->levels.size();
        return hasOne ? campaign()->levels[run().position() + 1] : "";
    }

    /// The stars that the player still lacks for that level.
    int starsLacking() const {
        return nextLevel().empty()
                   ? 0
                   : app::starsLacking(m_pack->project.levels.at(nextLevel()),
                                       m_shell.progress().of(m_pack->project.identity()));
    }

    /// A story has an end. Without one the campaign repeats, and so does one that says from where.
    bool goesOn() const {
        const bool storyEnds = campaign() && nextLevel().empty() && m_shell.settings()->story &&
                               campaign()->repeatFrom.empty();
        return run().hasNextLevel() && !storyEnds && starsLacking() == 0;
    }

    /// At once, so that quitting during the ending loses nothing.
    void keepProgress() {
        m_goesOn = goesOn();
        if (m_books) {
            m_books->noteLevelEnd(m_goesOn, nextLevel());
        }
    }

    void endLevel() {
        const sim::Status status = run().game().status();
        if (m_goesOn) {
            m_battle->startNextLevel();
            if (m_books) {
                m_books->noteLevelStart();
            }
            openLevel();
            return;
        }
        const bool isVictory = status.outcome == sim::Outcome::Won && nextLevel().empty();
        tell({isVictory ? "victory" : std::string(status.ending)}, [this] { showResult(); });
    }

    void showResult() {
        const sim::Status status = run().game().status();
        Result result{.status = status,
                      .ticks = run().ticks(),
                      .starsLacking = starsLacking(),
                      .isBrief = restartsQuickly(),
                      .newGame = newGame(),
                      .leave = leave()};
        if ((run().position() > 0 || restartsQuickly()) &&
            (status.outcome == sim::Outcome::Lost || starsLacking() > 0)) {
            result.retry = [&shell = m_shell,
                            again = Outing{m_outing.campaign, run().stage().name}] {
                play(shell, again);
            };
        }
        if (m_books) {
            result.board = m_books->board();
            result.entry = m_books->entry();
        }
        pushResult(m_shell, result);
    }

    Shell& m_shell;
    std::shared_ptr<const Pack> m_pack;
    std::shared_ptr<Battle> m_battle;
    Outing m_outing;
    /// None in a playtest.
    std::optional<Bookkeeper> m_books;
    std::set<std::string> m_told;
    /// Settled when a level ends.
    bool m_goesOn = false;
    /// Clicked, and not yet given to the game.
    std::optional<sim::Button> m_answer;
};

} // namespace

void play(Shell& shell, const Outing& outing, const std::optional<sim::Replay>& soFar) {
    const Project& project = shell.pack()->project;
    sim::Plan plan = outing.plan(project);
    plan.seed = shell.options().seed.value_or(QRandomGenerator::global()->generate());
    plan.difficulty = shell.difficulty();
    plan.stars = shell.options().isPlaytest ? 0 : shell.progress().of(project.identity()).purse();
    sim::Run run = soFar ? sim::Run(shell.pack(), plan, *soFar) : sim::Run(shell.pack(), plan);
    if (run.hasNextLevel()) {
        run.startNextLevel();
    }
    const auto screen = std::make_shared<PlayScreen>(shell, std::move(run), outing);
    shell.show(screen);
    screen->openLevel();
}

void playOrResume(Shell& shell, const Outing& outing) {
    const store::BoardKey board = outing.board(shell.pack()->project);
    shell.progress().reload();
    const ByName<store::SavedGame> saved = shell.progress().of(board.pack).savedGames;
    const auto game = saved.find(board.campaign);
    Problems problems;
    if (game == saved.end() || !attempt(problems, [&] {
            play(shell, {outing.campaign, game->second.level},
                 store::readReplay(game->second.replay, "The saved game"));
        })) {
        play(shell, outing);
    }
    if (!problems.empty()) {
        shell.notify(problems.front().text());
    }
}

void leaveGame(Shell& shell, const std::optional<Outing>& outing) {
    if (shell.options().isPlaytest) {
        shell.host().quit();
    } else {
        shell.show(titleScreen(shell, outing));
    }
}

} // namespace pr::app
