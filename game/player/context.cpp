#include "player/context.h"

#include "model/pack.h"
#include "model/project.h"
#include "player/sounds.h"
#include "player/view/run_view.h"

namespace pr::player {

Context::Context(std::shared_ptr<const Pack> pack, PlayerOptions options, Host& host)
    : m_host(host), m_options(options),
      m_saves(host.storage(), [this](const std::string& text) { m_notices.add(text); }),
      m_screens(m_controls, [this] { updateSound(); }) {
    setPack(std::move(pack));
}

void Context::setPack(std::shared_ptr<const Pack> pack) {
    Problems alreadyChecked;
    const bool asRecorded = pack->project.musicAsRecorded;
    m_mixer.setBank(audio::decode(pack->assets.sounds, alreadyChecked, asRecorded), asRecorded);
    m_type = std::make_unique<ui::Typesetter>(pack->assets.atlas, pack->project.font,
                                              m_host.systemFont());
    m_pack = std::move(pack);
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
