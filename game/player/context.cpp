#include "player/context.h"

#include "model/pack.h"
#include "model/project.h"
#include "player/sounds.h"
#include "player/view/run_view.h"

namespace pr::player {

Context::Context(std::shared_ptr<const Pack> pack, PlayerOptions options, Host& host)
    : m_host(host), m_options(options),
      m_saves(host.storage(), [this](const std::string& text) { m_notices.add(text); }),
      m_screens(m_controls, [&host] { return host.now(); }, [this] { updateSound(); }) {
    setPack(std::move(pack));
}

void Context::setPack(std::shared_ptr<const Pack> pack) {
    Problems alreadyChecked;
    const bool asRecorded = pack->project.musicAsRecorded;
    m_mixer.setBank(audio::decode(pack->assets.sounds, alreadyChecked, asRecorded), asRecorded);
    m_look = std::make_unique<ui::Look>(*pack, m_host.systemFont());
    m_pack = std::move(pack);
}

void Context::setSurface(picture::DeviceSize size, double density) {
    m_surface = size;
    m_density = density;
}

ui::Room Context::room() const {
    return ui::Room::of(picture::DeviceRect::at({}, m_surface),
                        {m_density, device() == Device::Touch || m_surface.h > m_surface.w},
                        *m_look);
}

ui::Layout Context::layOut(Screen& screen) const {
    const ui::Room now = room();
    ui::Layout layout(screen.content({*m_look, now}), now, m_look->type);
    screen.cursor().settle(layout);
    return layout;
}

void Context::updateSound() {
    setVolumes(m_mixer, *settings());
    m_mixer.setLoops(m_screens.scene().loops());
}

void Context::changeSettings(const std::function<void(store::Preferences&)>& edit) {
    const bool wasFullScreen = settings()->fullScreen;
    m_saves.settings.change(edit);
    if (settings()->fullScreen != wasFullScreen) {
        m_host.setFullScreen(settings()->fullScreen);
        if (wasFullScreen && m_screens.top().isPlaying()) {
            m_screens.interrupt();
        }
    }
    updateSound();
}

void Context::toggle(bool store::Preferences::* flag) {
    changeSettings([flag, on = !((*settings()).*flag)](store::Preferences& preferences) {
        preferences.*flag = on;
    });
}

const std::shared_ptr<ui::RunView>& Context::playedRunView() const {
    return m_earlierRunView && m_runView->run().ticks() == 0 ? m_earlierRunView : m_runView;
}

void Context::setRunView(std::shared_ptr<ui::RunView> view) {
    m_earlierRunView = playedRunView();
    m_runView = std::move(view);
}

} // namespace pr::player
