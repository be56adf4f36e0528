#include "model/pack.h"
#include "modes/registry.h"
#include "player/run_recorder.h"
#include "player/screens/level_place.h"
#include "player/screens/play_overlay.h"
#include "player/screens/result_screen.h"
#include "player/screens/screens.h"
#include "player/sounds.h"
#include "player/storyteller.h"
#include "player/view/run_view.h"
#include "run/replay_file.h"
#include "sim/stage.h"

namespace pr::player {
namespace {

using namespace ui;

/// The first part of a level's ending, in which a press does not skip it.
constexpr sim::Ticks unskippable = sim::ticksPerSecond;
/// Play resumes after a count from three.
constexpr sim::Ticks ticksInCount = 30;

/// Runs the levels, and leads from each to the next through story, card and results.
class PlayScreen : public Screen {
public:
    PlayScreen(Context& context, sim::Run run, PlayRequest request)
        : m_context(context), m_pack(context.pack()),
          m_runView(std::make_shared<RunView>(m_pack, std::move(run))),
          m_request(std::move(request)), m_story(context, m_request.campaign) {
        // A race may begin with lives and points from someone else's run, so it gets no score.
        if (!context.options().isPlaytest && !m_request.rival) {
            m_recorder.emplace(context.saves(), m_runView->run(), m_request.board(m_pack->project),
                               m_request.level);
            m_bestScore = m_recorder->bestScore();
        }
        const auto ghost = m_request.rival ? *m_request.rival
                           : m_request.day.empty()
                               ? std::nullopt
                               : bestRunOf(context.saves().progress.of(m_pack->project.identity()),
                                           *m_pack, m_request);
        if (ghost) {
            m_runView->setGhost(ghost->run,
                                ghost->player.empty() ? context.say("ghost") : ghost->player);
        }
        if (m_request.rival) {
            m_bestScore = m_request.rival->result().score;
        }
        context.setRunView(m_runView);
    }

    void openLevel() {
        Names cues{"before:" + run().stage().name};
        if (run().position() == 0) {
            cues.insert(cues.begin(), {"opening", helpCue});
        }
        tell(run().game().status().ticks == 0 ? cues : Names{}, [this] {
            m_context.screens().push(cardScreen(m_context, *m_runView, m_bestScore, choices()));
        });
    }

    bool hasScene() const override { return true; }

    void drawScene(Pen& pen) override {
        Pen still = pen.at(sim::wholeTick);
        m_runView->draw(m_countLeft > 0 || isOffering() ? still : pen,
                        sceneOnScreen(m_context, run(), hasButtons()),
                        {.flashes = m_context.settings()->flashes, .buttons = hasButtons()});
    }

    Box content(const Kit& kit) override {
        return PlayOverlay{.bestScore = m_bestScore,
                           .count = (m_countLeft + ticksInCount - 1) / ticksInCount,
                           .pause = [this] { pause(); },
                           .restartLevel = restartLevel(),
                           .skipEnding = [this] { onCommand(Command::Accept); },
                           .answer = [this](Command command) { onCommand(command); }}
            .content(kit, m_context, *m_runView);
    }

    audio::Loops loops() const override {
        const sim::Soundtrack sound = run().game().presentation().sound;
        return {sound.music, sound.tempo, sound.hum, &m_context.screens().top() != this};
    }

    bool isAnimated() const override { return true; }
    bool isPlaying() const override { return true; }

    std::optional<Playfield> playfield() const override {
        return isAsking() || run().levelIsOver()
                   ? std::nullopt
                   : std::optional(playfieldOf(m_context, run(), hasButtons()));
    }

    void tick(sim::Input input) override {
        if (m_countLeft > 0) {
            --m_countLeft;
            return;
        }
        // A tap during a stop is not lost.
        input.buttons |= std::exchange(m_tapped, 0);
        if (m_runView->standsStill()) {
            m_tapped = input.buttons;
            return;
        }
        // Only a choice that was made on the panel counts.
        input = isOffering() ? sim::Input{} : input;
        const std::pair before(isAsking(), run().levelIsOver());
        const sim::Events& events =
            m_runView->step(m_answer ? input.with(*std::exchange(m_answer, {})) : input);
        if (before != std::pair(isAsking(), run().levelIsOver())) {
            m_context.screens().turnOver();
        }
        playSounds(m_context.mixer(), events, m_runView->sceneSize());
        if (m_recorder) {
            m_recorder->noteTick(events);
        }
        Names cues;
        for (const sim::Event& event : events) {
            if (const auto* cue = std::get_if<sim::event::Cue>(&event)) {
                cues.emplace_back(cue->name);
            }
        }
        if (m_story.tell(cues, [this] { pause(); })) {
            noteBreak();
        }
        if (run().levelIsOver() && m_runView->afterEnd() == 0) {
            keepProgress();
        }
        if (m_runView->hasEnded()) {
            endLevel();
        }
    }

    bool onCommand(Command command) override {
        if (command == Command::Back && m_context.options().isPlaytest) {
            leaveGame(m_context);
        } else if (command >= Command::Accept && m_runView->afterEnd() > unskippable) {
            endLevel();
        } else if (command == Command::Pause || command == Command::Back) {
            pause();
        } else if (isOffering()) {
            for (const auto& [asked, button] : {std::pair(Command::Left, sim::Button::Left),
                                                {Command::Up, sim::Button::Up},
                                                {Command::Right, sim::Button::Right}}) {
                m_answer = command == asked ? button : m_answer;
            }
        } else if (isAsking() && (command == Command::Up || command == Command::Down)) {
            m_answer = command == Command::Up ? sim::Button::Up : sim::Button::Down;
        }
        return true;
    }

    Then retry() const override {
        const bool isQuick = sim::findMode(run().stage().mode)->restartsQuickly &&
                             &m_context.screens().top() == this;
        return isQuick || run().game().status().outcome == sim::Outcome::Lost ? restartLevel()
                                                                              : Then();
    }

    void onInterruption() override {
        const bool wasUnderWay = run().game().status().ticks > 0 && playfield();
        pause();
        m_countLeft = wasUnderWay ? 3 * ticksInCount : 0;
    }

private:
    const sim::Run& run() const { return m_runView->run(); }

    bool isOffering() const { return run().game().presentation().hud.offer.size() > 0; }
    bool isAsking() const {
        return isOffering() || !run().game().presentation().hud.question.empty();
    }
    const Campaign* campaign() const { return m_pack->project.findCampaign(m_request.campaign); }

    /// Whether the mode's screen buttons are shown. They are for a mouse.
    bool hasButtons() const {
        return !m_context.room().viewing.isHandheld &&
               !sim::findMode(run().stage().mode)->screenButtons.empty();
    }

    Then restartLevel() const {
        return [&context = m_context, again = m_request.from(run().stage().name)] {
            play(context, again);
            context.screens().dispatch([](Screen& card) { card.onCommand(Command::Accept); });
        };
    }

    PauseChoices choices() const {
        const PlayRequest here = m_request.from(run().stage().name);
        return {here, restartLevel(),
                [&context = m_context, first = campaign() ? here.from("") : here] {
                    play(context, first);
                },
                [&context = m_context, here] { leaveGame(context, here); }};
    }

    void noteBreak() {
        if (m_recorder) {
            m_recorder->noteBreak();
        }
    }

    void pause() {
        noteBreak();
        // A finger needs time to get back from the menu.
        const bool counts = m_context.device() == Device::Touch && playfield();
        m_countLeft = counts || m_countLeft > 0 ? 3 * ticksInCount : 0;
        m_context.screens().push(pauseScreen(m_context, run(), choices()));
    }

    void tell(const Names& cues, const Then& then) {
        if (!m_story.tell(cues, then)) {
            then();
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
        return nextLevel().empty() ? 0
                                   : player::starsLacking(
                                         m_pack->project.levels.at(nextLevel()),
                                         m_context.saves().progress.of(m_pack->project.identity()));
    }

    /// Whether the run continues. After the last level the campaign repeats if the story is turned
    /// off, or if it names a level to repeat from.
    bool goesOn() const {
        const bool storyEnds = campaign() && nextLevel().empty() && m_context.settings()->story &&
                               campaign()->repeatFrom.empty();
        return run().hasNextLevel() && !storyEnds && starsLacking() == 0;
    }

    /// At once, so that quitting during the ending loses nothing.
    void keepProgress() {
        m_goesOn = goesOn();
        if (m_recorder) {
            m_recorder->noteLevelEnd(m_goesOn, nextLevel());
        }
        const auto medals = [this] {
            return m_context.saves().progress.of(m_pack->project.identity()).medalCount();
        };
        const int medalsBefore = medals();
        m_isNewBest = !m_context.options().isPlaytest &&
                      keepLevel(m_context.saves(), *m_pack, m_request, run());
        for (const std::string& level : m_pack->project.levelOrder()) {
            if (const int needed = awardsOf(m_pack->project, level).unlockMedals;
                needed > medalsBefore && needed <= medals()) {
                m_context.notices().remark =
                    m_context.say("unlocked", {m_pack->project.titleOfLevel(level)});
            }
        }
    }

    void endLevel() {
        const bool isVictory =
            run().game().status().outcome == sim::Outcome::Won && nextLevel().empty();
        tell(m_goesOn ? Names()
                      : Names{isVictory ? "victory"
                                        : std::string(run().game().presentation().epilogue.cue)},
             [this] { showResult(); });
    }

    void goOn() {
        m_context.screens().close(m_context.screens().top());
        m_runView->startNextLevel();
        if (m_recorder) {
            m_recorder->noteLevelStart();
        }
        openLevel();
    }

    void showResult() {
        Result result{.level = LevelResult::of(run()),
                      .score = run().game().status().score,
                      .ticks = run().ticks(),
                      .starsLacking = starsLacking(),
                      .choices = choices()};
        result.level.isNewBest = m_isNewBest;
        if (m_goesOn) {
            result.next = [this] { goOn(); };
        }
        if (m_recorder) {
            result.entry = m_recorder->entry();
            result.edition = m_recorder->edition();
        }
        pushResult(m_context, result);
    }

    Context& m_context;
    std::shared_ptr<const Pack> m_pack;
    std::shared_ptr<RunView> m_runView;
    PlayRequest m_request;
    Storyteller m_story;
    /// None in a playtest or a race.
    std::optional<RunRecorder> m_recorder;
    int m_bestScore = 0;
    /// These two are settled when a level ends.
    bool m_isNewBest = false;
    bool m_goesOn = false;
    sim::Ticks m_countLeft = 0;
    /// Chosen, and not yet given to the game.
    std::optional<sim::Button> m_answer;
    std::uint8_t m_tapped = 0;
};

} // namespace

void play(Context& context, const PlayRequest& request, const std::optional<sim::Replay>& soFar) {
    const Project& project = context.pack()->project;
    sim::Plan plan = request.plan(project);
    // A daily run is the same for everyone.
    if (request.day.empty()) {
        plan.seed = context.options().seed.value_or(context.host().seed());
        plan.difficulty = context.difficulty();
        plan.stars = context.options().isPlaytest
                         ? 0
                         : context.saves().progress.of(project.identity()).purse();
    }
    sim::Run run = request.rival ? sim::Run(context.pack(), request.level, request.rival->run.start)
                   : soFar       ? sim::Run(context.pack(), plan, *soFar)
                                 : sim::Run(context.pack(), plan);
    if (run.hasNextLevel()) {
        run.startNextLevel();
    }
    const auto screen = std::make_shared<PlayScreen>(context, std::move(run), request);
    context.screens().show(screen);
    screen->openLevel();
}

void playOrResume(Context& context, const PlayRequest& request) {
    const store::BoardKey board = request.board(context.pack()->project);
    context.saves().progress.reload();
    const ByName<store::SavedGame> saved = context.saves().progress.of(board.pack).savedGames;
    const auto game = saved.find(board.campaign);
    Problems problems;
    if (game == saved.end() || request.rival || !attempt(problems, [&] {
            play(context, request.from(game->second.level),
                 store::readReplay(game->second.replay, "The saved game"));
        })) {
        play(context, request);
    }
    if (!problems.empty()) {
        context.notices().add(problems.front().text());
    }
}

void showFirstScreen(Context& context, const std::optional<PlayRequest>& request, bool isFresh) {
    if (!request) {
        context.screens().show(titleScreen(context));
    } else if (isFresh) {
        play(context, *request);
    } else {
        playOrResume(context, *request);
    }
}

void leaveGame(Context& context, const std::optional<PlayRequest>& request) {
    if (context.options().isPlaytest) {
        context.host().quit();
    } else {
        context.screens().show(titleScreen(context, request));
    }
}

} // namespace pr::player
