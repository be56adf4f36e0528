#include "loader/pack_loader.h"
#include "player/input_router.h"
#include "player/screens/captions.h"
#include "player/screens/screens.h"
#include "player/sounds.h"
#include "player/view/run_view.h"
#include "run/replay_file.h"
#include "sim/stage.h"

namespace pr::player {
namespace {

using namespace ui;

/// In quarters of real time.
constexpr std::array speeds{1, 2, 4, 8, 16, 32};
constexpr int realTime = 4;
constexpr sim::Ticks leap = 5 * sim::ticksPerSecond;
constexpr Rect lowPanel{60, 318, 520, 38};
constexpr Rect highPanel{60, 18, 520, 38};

constexpr Rect trackIn(Rect panel) {
    return {panel.x + 50, panel.y + 10, panel.w - 100, 4};
}

class WatchScreen : public Screen {
public:
    WatchScreen(Context& context, sim::Replay replay, std::function<void(const Screen&)> leave)
        : m_context(context),
          m_runView(std::make_shared<RunView>(context.pack(), sim::Run(std::move(replay)))),
          m_leave(std::move(leave)),
          m_panel(playerInMenus(run()).y > lowPanel.y - lowPanel.h ? highPanel : lowPanel) {
        // Once through, so that every later seek is quick.
        m_runView->seek(run().length());
        m_length = run().levelIsOver() && !run().hasNextLevel() ? run().ticks() : run().length();
        m_runView->seek(0);
    }

    const std::shared_ptr<RunView>& runView() const { return m_runView; }

    bool hasScene() const override { return true; }
    Size sceneSize() const override { return run().stage().scene.size; }
    bool isAnimated() const override { return !m_isPaused; }

    void drawScene(Pen& pen) override {
        const int moment =
            ((m_owed * sim::wholeTick) + (speeds[m_speed] * pen.moment())) / realTime;
        Pen slowed =
            pen.at(speeds[m_speed] < realTime ? std::min(moment, sim::wholeTick) : pen.moment());
        m_runView->draw(m_isPaused ? pen : slowed,
                        m_context.settings()->flashes && speeds[m_speed] <= realTime, 0);
    }

    void draw(Pen& pen) override {
        drawOutcome(pen, run());
        if (m_age < leap) {
            drawFlashNotice(pen, m_context, m_panel == lowPanel ? 20 : menuSize.h - 17);
        }
        if (!m_isPaused && m_age - m_lastTouched > leap / 2) {
            pen.text("Replay", {menuSize.w - 8, menuSize.h - 15}, {colours::cyan, Align::Right});
            return;
        }
        const Rect track = trackIn(m_panel);
        const int done =
            static_cast<int>(std::int64_t{track.w} * run().ticks() / std::max(1, m_length));
        static constexpr std::array speedNames{"1/4", "1/2", "1", "2", "4", "8"};
        pen.panel(m_panel);
        pen.fill(track, colours::border);
        pen.fill({track.x, track.y, done, track.h}, colours::amber);
        pen.fill({track.x + done - 1, track.y - 3, 3, track.h + 6}, colours::bright);
        pen.text(sim::clockText(run().ticks()), {track.x - 8, track.y - 5},
                 {colours::bright, Align::Right});
        pen.text(sim::clockText(m_length), {track.right() + 8, track.y - 5}, {colours::faint});
        pen.text(std::string(m_context.options().usesTouch ? "OK: " : "Space: ") +
                     (m_isPaused ? "Play" : "Pause") + "     ← →: Seek     ↑ ↓: Speed ×" +
                     speedNames[m_speed] + (m_context.options().usesTouch ? "" : "     Esc: Back"),
                 {middle, m_panel.y + 20}, {colours::text, Align::Centre});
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
                playSounds(m_context.mixer(), events, sceneSize());
            }
        }
        if (run().levelIsOver() &&
            m_runView->afterEnd() >= run().game().presentation().epilogue.length) {
            m_isPaused = !run().hasNextLevel();
            if (!m_isPaused) {
                m_runView->startNextLevel();
            }
        }
    }

    void onCommand(Command command) override {
        m_lastTouched = m_age;
        if (command == Command::Left || command == Command::Right) {
            m_runView->seek(std::max(0, run().ticks() + (command == Command::Left ? -leap : leap)));
        } else if (command == Command::Up || command == Command::Down) {
            m_speed =
                std::clamp<int>(m_speed + (command == Command::Up ? 1 : -1), 0, speeds.size() - 1);
        } else if (command == Command::Back) {
            m_leave(*this);
        } else {
            m_isPaused = !m_isPaused;
            if (!m_isPaused && run().ticks() == m_length) {
                m_runView->seek(0);
            }
        }
    }

    bool onKey(const KeyPress& press) override {
        const bool togglesFlashes = isShortcut(press, 'F', *m_context.settings());
        if (togglesFlashes) {
            m_context.toggle(&store::Preferences::flashes);
        }
        return togglesFlashes;
    }

    void onPointer(Point at, bool isClick) override {
        m_lastTouched = m_age;
        if (const Rect track = trackIn(m_panel); isClick && track.grown(8).contains(at)) {
            m_runView->seek(static_cast<sim::Ticks>(
                std::int64_t{m_length} * std::clamp(at.x - track.x, 0, track.w) / track.w));
        } else if (isClick) {
            onCommand(Command::Pause);
        }
    }

    void onInterruption() override { m_isPaused = true; }

private:
    const sim::Run& run() const { return m_runView->run(); }

    Context& m_context;
    std::shared_ptr<RunView> m_runView;
    std::function<void(const Screen&)> m_leave;
    /// Away from where the player starts.
    Rect m_panel;
    sim::Ticks m_length = 0;
    bool m_isPaused = false;
    int m_speed = 2;
    /// Quarters of a tick.
    int m_owed = 0;
    sim::Ticks m_age = 0;
    sim::Ticks m_lastTouched = 0;
};

class DemoScreen : public Screen {
public:
    DemoScreen(Context& context, sim::Replay replay)
        : m_context(context), m_runView(context.pack(), sim::Run(std::move(replay))) {}

    bool hasScene() const override { return true; }
    Size sceneSize() const override { return m_runView.run().stage().scene.size; }
    bool isAnimated() const override { return true; }
    audio::Loops loops() const override { return {store::titleMusic}; }
    void drawScene(Pen& pen) override { m_runView.draw(pen, m_context.settings()->flashes, 0); }

    void draw(Pen& pen) override {
        constexpr Rect sign{170, 338, 300, 19};
        pen.panel(sign);
        pen.text("Demo: " + m_runView.run().stage().title +
                     (m_context.options().usesTouch ? ". Tap to go back." : ". Press any key."),
                 {middle, sign.y + 3}, {colours::gold, Align::Centre, 1, sign.w - 12});
    }

    void tick(sim::Input /*input*/) override {
        constexpr sim::Ticks longestDemo = 30 * sim::ticksPerSecond;
        m_runView.step({});
        if (m_runView.afterEnd() > sim::ticksPerSecond || m_runView.run().ticks() > longestDemo) {
            m_context.screens().close(*this);
        }
    }

    void onCommand(Command /*command*/) override { m_context.screens().close(*this); }
    void onPointer(Point /*at*/, bool /*isClick*/) override { m_context.screens().close(*this); }
    void onInterruption() override {
        m_context.screens().close(*this);
        m_context.screens().interrupt();
    }
    bool onKey(const KeyPress& /*press*/) override {
        m_context.screens().close(*this);
        return true;
    }

private:
    Context& m_context;
    RunView m_runView;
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

ScreenPtr demoScreen(Context& context, sim::Replay replay) {
    return std::make_shared<DemoScreen>(context, std::move(replay));
}

} // namespace pr::player
