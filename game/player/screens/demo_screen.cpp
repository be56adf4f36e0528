#include "loader/pack_loader.h"
#include "player/layout/hud.h"
#include "player/screens/level_place.h"
#include "player/screens/screens.h"
#include "sim/stage.h"

namespace pr::player {
namespace {

class DemoScreen : public Screen {
public:
    DemoScreen(Context& context, sim::Replay replay)
        : m_context(context), m_runView(context.pack(), sim::Run(std::move(replay))) {}

    bool hasScene() const override { return true; }
    bool isAnimated() const override { return true; }
    audio::Loops loops() const override { return {store::titleMusic}; }

    void drawScene(ui::Pen& pen) override {
        m_runView.draw(pen, sceneOnScreen(m_context, m_runView.run()),
                       {.flashes = m_context.settings()->flashes, .buttons = false});
    }

    ui::Box content(const ui::Kit& kit) override {
        static constexpr std::array<WordKey, 3> byDevice{"demo_key", "demo_button", "demo_tap"};
        const std::string sign = kit.say(byDevice.at(static_cast<int>(m_context.device())),
                                         {m_runView.run().stage().title});
        return hudOf(kit, m_runView, {.foot = kit.banner(sign, kit.colours.success)});
    }

    void tick(sim::Input /*input*/) override {
        constexpr sim::Ticks longestDemo = 30 * sim::ticksPerSecond;
        if (!m_runView.standsStill()) {
            m_runView.step({});
        }
        if (m_runView.afterEnd() > sim::ticksPerSecond || m_runView.run().ticks() > longestDemo) {
            m_context.screens().close(*this);
        }
    }

    void onActivity() override { m_context.screens().close(*this); }
    void onInterruption() override {
        m_context.screens().close(*this);
        m_context.screens().interrupt();
    }

private:
    Context& m_context;
    ui::RunView m_runView;
};

} // namespace

ScreenPtr demoScreen(Context& context, sim::Replay replay) {
    return std::make_shared<DemoScreen>(context, std::move(replay));
}

} // namespace pr::player
