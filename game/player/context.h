#pragma once

#include "player/controls.h"
#include "player/saves/preferences.h"
#include "player/saves/progress.h"
#include "player/saves/scores.h"
#include "player/screen.h"
#include "player/view/run_view.h"
#include "qt/devices/gamepads.h"

namespace pr::player {

/// What the shell asks of the window that shows it.
struct Host {
    std::function<void()> quit = [] {};
    std::function<void(bool)> setFullScreen = [](bool) {};
    /// Asks for a pack's path; empty if the user cancels.
    std::function<QString()> browse = [] { return QString(); };
};

struct PlayerOptions {
    /// For scores and settings. With none, nothing is kept.
    QString userFolder;
    /// In the editor: no scores and no title screen, and Esc leaves.
    bool isPlaytest = false;
    /// These replace the player's choice, without being kept.
    std::optional<std::uint32_t> seed;
    std::optional<sim::Difficulty> difficulty;
    std::optional<picture::Scaling> scaling;
};

/// The whole game except its window and devices: screens, and what they share.
class Context {
public:
    Context(std::shared_ptr<const Pack> pack, PlayerOptions options, Host host = {});
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    /// Throws, and changes nothing, if the file is no playable pack.
    void openPack(const QString& path);
    /// As openPack(), but tells the player what is wrong.
    void tryPack(const QString& path);

    /// For runs that start from now on.
    void adopt(std::shared_ptr<const Pack> pack);

    void show(ScreenPtr screen);
    void push(ScreenPtr screen);
    /// Closes a screen that was pushed.
    void close(const Screen& screen);
    /// A message that must be dismissed; it appears as soon as no level is running.
    void notify(const std::string& text);
    /// A line that stands at the bottom until the next key or button.
    void remark(const std::string& text) { m_remark = text; }

    void tick();
    void draw(picture::Picture& picture, picture::DeviceSize surface, sim::Moment moment,
              const std::function<void(ui::Pen&)>& overlay = {});
    const Screen& top() const { return *m_screens.back(); }

    void keyPressed(const KeyPress& press);
    /// Whether this is a fresh press of a letter that keeps its own use, not being bound to
    /// another.
    bool isShortcut(const KeyPress& press, int letter) const {
        return press.key == letter && !press.isRepeat && !m_settings->binds(letter);
    }
    void keyReleased(int source) { m_controls.release(source); }
    void padChanged(const devices::PadEvent& event);
    void command(Command command);
    void pointer(picture::DevicePoint at, bool isClick);
    void pointerReleased() { m_controls.release(pointerSource); }
    bool needsPointer() const;
    void interrupt();

    const std::shared_ptr<const Pack>& pack() const { return m_pack; }
    const ui::Typesetter& type() const { return *m_type; }
    const Host& host() const { return m_host; }
    PlayerOptions& options() { return m_options; }
    store::Scores& scores() { return m_scores; }
    store::Progress& progress() { return m_progress; }
    /// Where a scoreboard entry's replay is kept; empty if nothing is.
    QString replayPath(const std::string& entry) const;
    /// Plays the sounds among them.
    void sound(const sim::Events& events);
    audio::Mixer& mixer() { return m_mixer; }
    const store::Settings& settings() const { return m_settings; }
    void changeSettings(const std::function<void(store::Preferences&)>& edit);
    void toggle(bool store::Preferences::* flag);
    picture::Scaling scaling() const { return m_options.scaling.value_or(m_settings->scaling); }
    sim::Difficulty difficulty() const {
        return m_options.difficulty.value_or(m_settings->difficulty);
    }

    /// The latest that was started; null before the first.
    const std::shared_ptr<ui::RunView>& runView() const { return m_runView; }
    /// The same, but passing over one that has not got beyond its card.
    const std::shared_ptr<ui::RunView>& playedRunView() const {
        return m_earlierRunView && m_runView->run().ticks() == 0 ? m_earlierRunView : m_runView;
    }
    void setRunView(std::shared_ptr<ui::RunView> runView) {
        m_earlierRunView = playedRunView();
        m_runView = std::move(runView);
    }

private:
    static constexpr int pointerSource = INT32_MIN;

    Screen& sceneScreen() const;
    store::UserFile userFile(const char* name);
    /// Keeps the top screen alive while it handles something, and then updates what follows from
    /// it.
    void dispatch(const std::function<void(Screen&)>& handle);
    void settle();
    std::optional<Command> commandFor(int key) const;
    std::optional<sim::Button> buttonFor(int key) const;

    PlayerOptions m_options;
    Host m_host;
    Names m_notices;
    std::string m_remark;
    store::Settings m_settings;
    store::Scores m_scores;
    store::Progress m_progress;
    std::shared_ptr<const Pack> m_pack;
    std::unique_ptr<ui::Typesetter> m_type;
    audio::Mixer m_mixer;
    Controls m_controls;
    std::shared_ptr<ui::RunView> m_runView;
    std::shared_ptr<ui::RunView> m_earlierRunView;
    std::vector<ScreenPtr> m_screens;
    picture::Anchor m_scene;
};

} // namespace pr::player
