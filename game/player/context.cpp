#include "player/context.h"

#include "desktop/files.h"
#include "loader/pack_loader.h"
#include "player/screens/screens.h"

#include <QFileInfo>

#include <utility>

namespace pr::player {
namespace {

using devices::PadButton;
using sim::Button;

constexpr std::size_t mostRecentPacks = 8;

/// By Action, and by PadButton for the first five.
constexpr std::array gameButtons{Button::Left, Button::Right, Button::Up, Button::Down,
                                 Button::Fire};
/// They stand in for the directions, unless they are bound to something.
constexpr std::array spareKeys{Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_S};

} // namespace

Context::Context(std::shared_ptr<const Pack> pack, PlayerOptions options, Host host)
    : m_options(std::move(options)), m_host(std::move(host)),
      m_settings(userFile(store::settingsFile)), m_scores(userFile(store::scoresFile)),
      m_progress(userFile(store::progressFile)) {
    adopt(std::move(pack));
    m_screens = {std::make_shared<Screen>()};
}

store::UserFile Context::userFile(const char* name) {
    return {m_options.userFolder.isEmpty() ? QString() : m_options.userFolder + '/' + name,
            [this](const std::string& text) { notify(text); }};
}

QString Context::replayPath(const std::string& entry) const {
    return m_options.userFolder.isEmpty() || !io::staysInside(entry)
               ? QString()
               : m_options.userFolder + "/replays/" + io::qt(entry) + ".replay";
}

void Context::notify(const std::string& text) {
    if (std::ranges::count(m_notices, text) == 0) {
        m_notices.push_back(text);
    }
}

void Context::sound(const sim::Events& events) {
    constexpr float widestPan = 0.6F;
    for (const sim::Event& event : events) {
        if (const auto* heard = std::get_if<sim::event::Sound>(&event)) {
            const float side = static_cast<float>(heard->x - ui::middle) / ui::middle;
            m_mixer.play(heard->name, widestPan * std::clamp(side, -1.0F, 1.0F), heard->semitones);
        }
    }
}

Screen& Context::sceneScreen() const {
    return **std::find_if(m_screens.rbegin(), m_screens.rend() - 1, std::mem_fn(&Screen::hasScene));
}

void Context::adopt(std::shared_ptr<const Pack> pack) {
    Problems alreadyChecked;
    m_mixer.setBank(audio::decode(pack->assets.sounds, alreadyChecked));
    m_type = std::make_unique<ui::Typesetter>(pack->assets.atlas, pack->project.font);
    m_pack = std::move(pack);
}

void Context::openPack(const QString& path) {
    adopt(store::loadPack(path));
    changeSettings([file = QFileInfo(path).absoluteFilePath().toStdString()](auto& preferences) {
        Names& recent = preferences.recentPacks;
        std::erase(recent, file);
        recent.insert(recent.begin(), file);
        recent.resize(std::min(recent.size(), mostRecentPacks));
    });
    show(titleScreen(*this));
}

void Context::tryPack(const QString& path) {
    try {
        openPack(path);
    } catch (const Error& error) {
        notify(std::ranges::find(error.problems(), Severity::Error, &Problem::severity)->text());
        interrupt();
    }
}

void Context::show(ScreenPtr screen) {
    m_screens.clear();
    push(std::move(screen));
}

void Context::push(ScreenPtr screen) {
    m_screens.push_back(std::move(screen));
    settle();
}

void Context::close(const Screen& screen) {
    std::erase_if(m_screens, [&](const ScreenPtr& each) { return each.get() == &screen; });
    m_controls.forgetPresses();
}

void Context::dispatch(const std::function<void(Screen&)>& handle) {
    const std::vector<ScreenPtr> alive = m_screens;
    handle(*alive.back());
    settle();
}

void Context::settle() {
    const auto loudness = [&](int volume) {
        const float share = m_settings->muted ? 0 : static_cast<float>(volume) / store::fullVolume;
        return share * share;
    };
    m_mixer.setVolumes(loudness(m_settings->musicVolume), loudness(m_settings->effectsVolume));
    m_mixer.setLoops(sceneScreen().loops());
}

void Context::changeSettings(const std::function<void(store::Preferences&)>& edit) {
    const bool wasFullScreen = m_settings->fullScreen;
    m_settings.change(edit);
    if (m_settings->fullScreen != wasFullScreen) {
        m_host.setFullScreen(m_settings->fullScreen);
    }
    settle();
}

void Context::toggle(bool store::Preferences::* flag) {
    changeSettings([flag, on = !((*m_settings).*flag)](store::Preferences& preferences) {
        preferences.*flag = on;
    });
}

void Context::tick() {
    dispatch([this](Screen& screen) { screen.tick(m_controls.take()); });
}

void Context::draw(picture::Picture& picture, picture::DeviceSize surface, sim::Moment moment,
                   const std::function<void(ui::Pen&)>& overlay) {
    if (!m_notices.empty() && !top().isPlaying()) {
        push(messageScreen(*this, "Notice", joined(std::exchange(m_notices, {}), "\n\n")));
    }
    m_scene = picture::placeScene(surface, scaling());
    picture.reset(m_scene.toDevice(Rect::at({}, sceneSize)));
    ui::Pen pen(picture, m_scene, *m_type, top().isAnimated() ? moment : sim::wholeTick);
    sceneScreen().drawScene(pen);
    m_screens.back()->draw(pen);
    if (!m_remark.empty()) {
        pen.text(m_remark, {ui::middle, sceneSize.h - 14}, {ui::colours::cyan, ui::Align::Centre});
    }
    if (overlay) {
        overlay(pen);
    }
}

std::optional<Command> Context::commandFor(int key) const {
    static const std::map<int, Command> fixed{
        {Qt::Key_Left, Command::Left},     {Qt::Key_Right, Command::Right},
        {Qt::Key_Up, Command::Up},         {Qt::Key_Down, Command::Down},
        {Qt::Key_Return, Command::Accept}, {Qt::Key_Enter, Command::Accept},
        {Qt::Key_Space, Command::Accept},  {Qt::Key_Escape, Command::Back}};
    if (key == m_settings->key(store::Action::Pause)) {
        return Command::Pause;
    }
    if (const auto found = fixed.find(key); found != fixed.end()) {
        return found->second;
    }
    const auto index = std::ranges::find(m_settings->keys, key) - m_settings->keys.begin();
    return index < std::ssize(gameButtons) ? std::optional(static_cast<Command>(index))
                                           : std::nullopt;
}

std::optional<Button> Context::buttonFor(int key) const {
    const auto bound = std::ranges::find(m_settings->keys, key) - m_settings->keys.begin();
    if (bound < std::ssize(m_settings->keys)) {
        return bound < std::ssize(gameButtons) ? std::optional(gameButtons[bound]) : std::nullopt;
    }
    const auto spare = std::ranges::find(spareKeys, key) - spareKeys.begin();
    return spare < std::ssize(spareKeys) ? std::optional(gameButtons[spare]) : std::nullopt;
}

void Context::keyPressed(const KeyPress& press) {
    m_remark.clear();
    const auto button = buttonFor(press.key);
    if (button) {
        m_controls.press(press.source, *button);
    }
    dispatch([&](Screen& screen) {
        if (screen.onKey(press)) {
            return;
        }
        if (const auto command = commandFor(press.key)) {
            if (!press.isRepeat || *command <= Command::Down) {
                screen.onCommand(*command);
            }
        } else if (press.key == Qt::Key_M && !press.isRepeat) {
            toggle(&store::Preferences::muted);
            remark(m_settings->muted ? "Sound off" : "Sound on");
        } else if (press.key == Qt::Key_F11 && !press.isRepeat) {
            toggle(&store::Preferences::fullScreen);
        }
    });
}

void Context::padChanged(const devices::PadEvent& event) {
    using Type = devices::PadEvent::Type;
    const int index = static_cast<int>(event.button);
    const int source = -1 - index;
    if (event.type == Type::Connected) {
        remark(event.name + " connected");
    } else if (event.type == Type::Disconnected) {
        interrupt();
        remark("Gamepad disconnected");
    } else if (event.type == Type::Released) {
        m_controls.release(source);
    } else {
        m_remark.clear();
        if (event.button == PadButton::Start) {
            command(Command::Pause);
            return;
        }
        // While a level runs, every face button fires.
        const bool isPlaying = top().mode() != nullptr;
        m_controls.press(source, gameButtons[std::min(index, static_cast<int>(PadButton::A))]);
        if (event.button != PadButton::Other && (!isPlaying || event.button != PadButton::B)) {
            command(static_cast<Command>(index));
        }
    }
}

void Context::command(Command command) {
    dispatch([&](Screen& screen) { screen.onCommand(command); });
}

void Context::pointer(picture::DevicePoint at, bool isClick) {
    const Point point = m_scene.toScene(at);
    if (const sim::Mode* mode = top().mode()) {
        std::optional<Button> button;
        if (mode->takesPointer) {
            m_controls.point(point);
            button = Button::Fire;
        }
        for (const sim::ScreenButton& each : mode->screenButtons) {
            button = each.area.contains(point) ? each.button : button;
        }
        if (button && isClick) {
            m_controls.press(pointerSource, *button);
            return;
        }
    }
    dispatch([&](Screen& screen) { screen.onPointer(point, isClick); });
}

bool Context::needsPointer() const {
    const sim::Mode* mode = top().mode();
    return !mode || mode->takesPointer || !mode->screenButtons.empty();
}

void Context::interrupt() {
    m_controls.releaseAll();
    dispatch([](Screen& screen) { screen.onInterruption(); });
}

} // namespace pr::player
