#pragma once

#include "player/host.h"
#include "player/notices.h"
#include "player/saves/saves.h"
#include "player/screen_stack.h"

namespace pr::ui {
class RunView;
}

namespace pr::player {

/// What holds for one start of the game, and is not kept.
struct PlayerOptions {
    /// In the editor: no scores and no title screen, and Esc leaves.
    bool isPlaytest = false;
    /// These replace the player's choice.
    std::optional<std::uint32_t> seed;
    std::optional<sim::Difficulty> difficulty;
    std::optional<picture::Scaling> scaling;
    bool showsFrameTimes = false;
    /// Until the player uses another. Screens are laid out for it, and instructions name it.
    Device device = Device::Keyboard;
};

/// The parts that all screens share.
class Context {
public:
    /// `host` outlives it.
    Context(std::shared_ptr<const Pack> pack, PlayerOptions options, Host& host);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    Host& host() const { return m_host; }
    PlayerOptions& options() { return m_options; }
    Notices& notices() { return m_notices; }
    store::Saves& saves() { return m_saves; }
    audio::Mixer& mixer() { return m_mixer; }
    Controls& controls() { return m_controls; }
    ScreenStack& screens() { return m_screens; }

    const std::shared_ptr<const Pack>& pack() const { return m_pack; }
    ui::Look& look() const { return *m_look; }
    std::string say(WordKey key, const Names& fillings = {}) const {
        return m_look->words(key, fillings);
    }
    bool offers(Shell::Entry entry) const { return m_look->shell.has(entry); }
    Device device() const { return m_options.device; }
    /// For runs that start from now on, and at once for sounds and text.
    void setPack(std::shared_ptr<const Pack> pack);

    /// `density` is as a Viewing has it.
    void setSurface(picture::DeviceSize size, double density);
    ui::Room room() const;
    /// The screen's content, in the room as it is now. Its cursor is made to fit that.
    ui::Layout layOut(Screen& screen) const;

    const store::Settings& settings() const { return m_saves.settings; }
    /// Keeps the change, and lets it take effect.
    void changeSettings(const std::function<void(store::Preferences&)>& edit);
    void toggle(bool store::Preferences::* flag);
    picture::Scaling scaling() const { return m_options.scaling.value_or(settings()->scaling); }
    sim::Difficulty difficulty() const {
        return m_options.difficulty.value_or(settings()->difficulty);
    }

    /// The latest run that was started; null before the first.
    const std::shared_ptr<ui::RunView>& runView() const { return m_runView; }
    /// The same, but passing over one that has not got beyond its card.
    const std::shared_ptr<ui::RunView>& playedRunView() const;
    void setRunView(std::shared_ptr<ui::RunView> view);

private:
    void updateSound();

    Host& m_host;
    PlayerOptions m_options;
    Notices m_notices;
    store::Saves m_saves;
    std::shared_ptr<const Pack> m_pack;
    std::unique_ptr<ui::Look> m_look;
    picture::DeviceSize m_surface{usualSceneSize.w, usualSceneSize.h};
    double m_density = 1;
    audio::Mixer m_mixer;
    Controls m_controls;
    std::shared_ptr<ui::RunView> m_runView;
    std::shared_ptr<ui::RunView> m_earlierRunView;
    /// Last, since a screen that closes may still use the rest.
    ScreenStack m_screens;
};

} // namespace pr::player
