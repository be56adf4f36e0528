#include "loader/pack_loader.h"
#include "player/screens/captions.h"
#include "player/screens/screens.h"

namespace pr::app {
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
    WatchScreen(Shell& shell, sim::Replay replay, std::function<void(const Screen&)> leave)
        : m_shell(shell),
          m_battle(std::make_shared<Battle>(shell.pack(), sim::Run(std::move(replay)))),
          m_leave(std::move(leave)),
          m_panel(run().game().status().player.y > lowPanel.y - lowPanel.h ? highPanel : lowPanel) {
        // Once through, so that every later seek is quick.
        m_battle->seek(run().length());
        m_length = run().levelIsOver() && !run().hasNextLevel() ? run().ticks() : run().length();
        m_battle->seek(0);
    }

    const std::shared_ptr<Battle>& battle() const { return m_battle; }

    bool hasScene() const override { return true; }
    bool isAnimated() const override { return !m_isPaused; }

    void drawScene(Pen& pen) override {
        const int moment =
            ((m_owed * sim::wholeTick) + (speeds[m_speed] * pen.moment())) / realTime;
        Pen slowed =
            pen.at(speeds[m_speed] < realTime ? std::min(moment, sim::wholeTick) : pen.moment());
        m_battle->draw(m_isPaused ? pen : slowed,
                       m_shell.settings()->flashes && speeds[m_speed] <= realTime, 0);
    }

    void draw(Pen& pen) override {
        drawOutcome(pen, run().game().status());
        if (m_age < leap) {
            drawFlashNotice(pen, *m_shell.settings(), m_panel == lowPanel ? 20 : sceneSize.h - 17);
        }
        if (!m_isPaused && m_age - m_lastTouched > leap / 2) {
            pen.text("Replay", {sceneSize.w - 8, sceneSize.h - 15}, {colours::cyan, Align::Right});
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
        pen.text(std::string("Space: ") + (m_isPaused ? "Play" : "Pause") +
                     "     ← →: Seek     ↑ ↓: Speed ×" + speedNames[m_speed] + "     Esc: Back",
                 {middle, m_panel.y + 20}, {colours::text, Align::Centre});
    }

    audio::Loops loops() const override {
        const sim::Status status = run().game().status();
        return {status.music, status.tempo, status.hum, m_isPaused};
    }

    void tick(sim::Input /*input*/) override {
        ++m_age;
        for (m_owed += speeds[m_speed]; m_owed >= realTime; m_owed -= realTime) {
            const sim::Events& events = m_battle->step({});
            if (speeds[m_speed] <= realTime) {
                m_shell.sound(events);
            }
        }
        if (m_battle->afterEnd() >= run().game().status().epilogue) {
            m_isPaused = !run().hasNextLevel();
            if (!m_isPaused) {
                m_battle->startNextLevel();
            }
        }
    }

    void onCommand(Command command) override {
        m_lastTouched = m_age;
        if (command == Command::Left || command == Command::Right) {
            m_battle->seek(std::max(0, run().ticks() + (command == Command::Left ? -leap : leap)));
        } else if (command == Command::Up || command == Command::Down) {
            m_speed =
                std::clamp<int>(m_speed + (command == Command::Up ? 1 : -1), 0, speeds.size() - 1);
        } else if (command == Command::Back) {
            m_leave(*this);
        } else {
            m_isPaused = !m_isPaused;
            if (!m_isPaused && run().ticks() == m_length) {
                m_battle->seek(0);
            }
        }
    }

    bool onKey(const KeyPress& press) override {
        const bool togglesFlashes = m_shell.isShortcut(press, Qt::Key_F);
        if (togglesFlashes) {
            m_shell.toggle(&store::Preferences::flashes);
        }
        return togglesFlashes;
    }

    void onPointer(Point at, bool isClick) override {
        m_lastTouched = m_age;
        if (const Rect track = trackIn(m_panel); isClick && track.grown(8).contains(at)) {
            m_battle->seek(static_cast<sim::Ticks>(
                std::int64_t{m_length} * std::clamp(at.x - track.x, 0, track.w) / track.w));
        } else if (isClick) {
            onCommand(Command::Pause);
        }
    }

    void onInterruption() override { m_isPaused = true; }

private:
    const sim::Run& run() const { return m_battle->run(); }

    Shell& m_shell;
    std::shared_ptr<Battle> m_battle;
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
    DemoScreen(Shell& shell, sim::Replay replay)
        : m_shell(shell), m_battle(shell.pack(), sim::Run(std::move(replay))) {}

    bool hasScene() const override { return true; }
    bool isAnimated() const override { return true; }
    audio::Loops loops() const override { return {store::titleMusic}; }
    void drawScene(Pen& pen) override { m_battle.draw(pen, m_shell.settings()->flashes, 0); }

    void draw(Pen& pen) override {
        constexpr Rect sign{170, 338, 300, 19};
        pen.panel(sign);
        pen.text("Demo: " + m_battle.run().stage().title + ". Press any key.", {middle, sign.y + 3},
                 {colours::gold, Align::Centre, 1, sign.w - 12});
    }

    void tick(sim::Input /*input*/) override {
        constexpr sim::Ticks longestDemo = 30 * sim::ticksPerSecond;
        m_battle.step({});
        if (m_battle.afterEnd() > sim::ticksPerSecond || m_battle.run().ticks() > longestDemo) {
            m_shell.close(*this);
        }
    }

    void onCommand(Command /*command*/) override { m_shell.close(*this); }
    void onPointer(Point /*at*/, bool /*isClick*/) override { m_shell.close(*this); }
    void onInterruption() override {
        m_shell.close(*this);
        m_shell.interrupt();
    }
    bool onKey(const KeyPress& /*press*/) override {
        m_shell.close(*this);
        return true;
    }

private:
    Shell& m_shell;
    Battle m_battle;
};

} // namespace

ScreenPtr watchScreen(Shell& shell, sim::Replay replay, std::function<void(const Screen&)> leave) {
    return std::make_shared<WatchScreen>(shell, std::move(replay), std::move(leave));
}

void watch(Shell& shell, sim::Replay replay) {
    const auto screen = std::make_shared<WatchScreen>(
        shell, std::move(replay), [&shell](const Screen&) { leaveGame(shell); });
    shell.setBattle(screen->battle());
    shell.show(screen);
}

ScreenPtr demoScreen(Shell& shell, sim::Replay replay) {
    return std::make_shared<DemoScreen>(shell, std::move(replay));
}

} // namespace pr::app
