#include "player/input_router.h"
#include "player/layout/hud.h"
#include "player/screens/captions.h"
#include "player/screens/level_place.h"
#include "player/screens/screens.h"
#include "player/sounds.h"
#include "player/view/run_view.h"
#include "run/replay_file.h"
#include "sim/stage.h"

#include <cmath>

namespace pr::player {
namespace {

using namespace ui;

/// In quarters of real time.
constexpr std::array speeds{1, 2, 4, 8, 16, 32};
constexpr int realTime = 4;
constexpr sim::Ticks leap = 5 * sim::ticksPerSecond;

class WatchScreen : public Screen {
public:
    WatchScreen(Context& context, sim::Replay replay, std::function<void(const Screen&)> leave)
        : m_context(context),
          m_runView(std::make_shared<RunView>(context.pack(), sim::Run(std::move(replay)))),
          m_leave(std::move(leave)) {
        // Once through, so that every later seek is quick.
        m_runView->seek(run().length());
        m_length = run().levelIsOver() && !run().hasNextLevel() ? run().ticks() : run().length();
        m_runView->seek(0);
        m_startsLow = playfieldOf(context, run()).player.y > m_runView->sceneSize().h * 3 / 4;
    }

    const std::shared_ptr<RunView>& runView() const { return m_runView; }

    bool hasScene() const override { return true; }
    bool isAnimated() const override { return !m_isPaused; }

    void drawScene(Pen& pen) override {
        const int moment =
            ((m_owed * sim::wholeTick) + (speeds[m_speed] * pen.moment())) / realTime;
        Pen slowed =
            pen.at(speeds[m_speed] < realTime ? std::min(moment, sim::wholeTick) : pen.moment());
        m_runView->draw(m_isPaused ? pen : slowed, sceneOnScreen(m_context, run()),
                        {.flashes = m_context.settings()->flashes && speeds[m_speed] <= realTime,
                         .buttons = false});
    }

    Box content(const Kit& kit) override {
        const bool showsBar = m_isPaused || m_age - m_lastTouched <= leap / 2;
        const Box bar =
            showsBar ? controls(kit) : textBox(kit.say("replay"), kit.colours.accent, Align::Right);
        const Box notice = m_age < leap && !kit.room.isLow() ? flashNotice(kit, m_context) : Box{};
        // Away from where the player starts.
        const bool isHigh = m_startsLow && !kit.room.isUpright();
        Box middle =
            column({isHigh ? bar : Box{},
                    column({m_runView->isBurning() ? Box{} : outcomeOf(kit, run())}).shared(),
                    isHigh ? Box{} : bar},
                   kit.gap);
        return hudOf(kit, *m_runView, {.middle = std::move(middle), .foot = notice})
            .named("picture",
                   {.activate = [this] { onCommand(Command::Accept); }, .by = Action::By::Pointer});
    }

    audio::Loops loops() const override {
        const sim::Soundtrack sound = run().game().presentation().sound;
        return {sound.music, sound.tempo, sound.hum, m_isPaused};
    }

    void tick(sim::Input /*input*/) override {
        ++m_age;
        for (m_owed += speeds[m_speed]; m_owed >= realTime; m_owed -= realTime) {
            const sim::Events& events = m_runView->step({});
            if (speeds[m_speed] <= realTime) {
                playSounds(m_context.mixer(), events, m_runView->sceneSize());
            }
        }
        if (run().levelIsOver() && m_runView->hasEnded()) {
            m_isPaused = !run().hasNextLevel();
            if (!m_isPaused) {
                m_runView->startNextLevel();
            }
        }
    }

    void onActivity() override { m_lastTouched = m_age; }
    void goBack() override { m_leave(*this); }

    bool onCommand(Command command) override {
        if (command == Command::Left || command == Command::Right) {
            m_runView->seek(std::max(0, run().ticks() + (command == Command::Left ? -leap : leap)));
        } else if (command == Command::Up || command == Command::Down) {
            m_speed =
                std::clamp<int>(m_speed + (command == Command::Up ? 1 : -1), 0, speeds.size() - 1);
        } else if (command != Command::Back) {
            m_isPaused = !m_isPaused;
            if (!m_isPaused && run().ticks() == m_length) {
                m_runView->seek(0);
            }
        }
        return command != Command::Back;
    }

    bool onKey(const KeyPress& press) override {
        const bool togglesFlashes = isShortcut(press, 'F', *m_context.settings());
        if (togglesFlashes) {
            m_context.toggle(&store::Preferences::flashes);
        }
        return togglesFlashes;
    }

    void onInterruption() override { m_isPaused = true; }

private:
    const sim::Run& run() const { return m_runView->run(); }

    Box track(const Kit& kit) {
        const auto draw = [this](Pen& pen, Rect area, bool) {
            const Rect rail{area.x, area.centre().y - 2, area.w, 4};
            const int done =
                static_cast<int>(std::int64_t{rail.w} * run().ticks() / std::max(1, m_length));
            pen.fill(rail, pen.colours().border);
            pen.fill({rail.x, rail.y, done, rail.h}, pen.colours().heading);
            pen.fill({rail.x + done - 1, rail.y - 3, 3, rail.h + 6}, pen.colours().bright);
        };
        const auto seek = [this](double part) {
            m_runView->seek(static_cast<sim::Ticks>(std::lround(part * m_length)));
        };
        const Size clock{kit.look.type.width("00:00"), 0};
        return row({textBox(sim::clockText(run().ticks()), kit.colours.bright).atLeast(clock),
                    Box{.least = {kit.room.target, kit.room.target}}.painted(draw).shared().named(
                        "track", {.slide = seek, .by = Action::By::Pointer}),
                    textBox(sim::clockText(m_length), kit.colours.faint).atLeast(clock)},
                   kit.pad);
    }

    Box controls(const Kit& kit) {
        static constexpr std::array speedNames{"1/4", "1/2", "1", "2", "4", "8"};
        const auto button = [&](const char* name, Command command, const std::string& label) {
            return kit.tapButton(name, withInput(m_context, command, label), [this, command] {
                command == Command::Back ? goBack() : void(onCommand(command));
            });
        };
        const auto arrow = [&](const char* name, Command command, int way) {
            return kit.arrowButton(name, {0, way}, [this, command] { onCommand(command); });
        };
        const bool saves = m_context.host().abilities().exchangesReplays &&
                           m_context.offers(Shell::Entry::Replays);
        Box buttons = lines(
            {button("back", Command::Back, kit.say("back")),
             button("pause", Command::Accept, m_isPaused ? kit.say("play") : kit.say("pause")),
             row({arrow("slower", Command::Down, 1),
                  kit.text(kit.say("speed", {speedNames[m_speed]}))
                      .atLeast({kit.look.type.width(kit.say("speed", {"1/4"})), 0}),
                  arrow("faster", Command::Up, -1)},
                 kit.gap),
             saves
                 ? kit.tapButton("save", kit.say("save_replay"),
                                 [this] { saveReplay(m_context, [this] { return run().tape(); }); })
                 : Box{}},
            kit.pad);
        return kit.panel(column({track(kit), std::move(buttons)})).atMost(42 * kit.room.line);
    }

    Context& m_context;
    std::shared_ptr<RunView> m_runView;
    std::function<void(const Screen&)> m_leave;
    bool m_startsLow = false;
    sim::Ticks m_length = 0;
    bool m_isPaused = false;
    int m_speed = 2;
    /// Quarters of a tick.
    int m_owed = 0;
    sim::Ticks m_age = 0;
    sim::Ticks m_lastTouched = 0;
};

} // namespace

ScreenPtr watchScreen(Context& context, sim::Replay replay,
                      std::function<void(const Screen&)> leave) {
    return std::make_shared<WatchScreen>(context, std::move(replay), std::move(leave));
}

void watch(Context& context, sim::Replay replay) {
    const auto screen = std::make_shared<WatchScreen>(
        context, std::move(replay), [&context](const Screen&) { leaveGame(context); });
    context.setRunView(screen->runView());
    context.screens().show(screen);
}

void openReplay(Context& context, std::string_view bytes, const std::string& file) {
    if (Problems problems;
        !attempt(problems, [&] { watch(context, store::readReplay(bytes, file)); })) {
        context.notices().add(problems.front().text());
        context.screens().interrupt();
    }
}

void saveReplay(Context& context, const std::function<sim::Replay()>& replay) {
    Problems problems;
    if (!attempt(problems, [&] {
            const sim::Replay whole = replay();
            context.host().saveReplay(whole.segments.back().stage->name + ".replay",
                                      store::writeReplay(whole));
        })) {
        context.notices().add(problems.front().text());
    }
}

} // namespace pr::player
