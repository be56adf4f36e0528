#include "player/player.h"

#include "player/screens/screens.h"

#include <utility>

namespace pr::player {

Player::Player(std::shared_ptr<const Pack> pack, PlayerOptions options, Host& host)
    : m_context(std::move(pack), options, host) {
    host.setFullScreen(m_context.settings()->fullScreen);
}

void Player::runTicks(Time period) {
    const Time now = m_context.host().now();
    // A new screen does not have to catch up with the time that it took to open.
    if (m_isRunning && m_lastTurn == m_context.screens().turn()) {
        m_frameTimes.add(now - m_lastFrame, period);
    } else {
        m_step.restart(now);
    }
    m_lastFrame = now;
    ScreenStack& screens = m_context.screens();
    for (int due = m_step.advance(now); due > 0 && screens.top().isAnimated(); --due) {
        screens.tick();
    }
}

void Player::drawFrame(picture::Picture& picture, picture::DeviceSize surface, Time period,
                       double density) {
    ScreenStack& screens = m_context.screens();
    m_context.setSurface(surface, density);
    const bool isUpright = surface.h > surface.w;
    if (std::exchange(m_wasUpright, isUpright) == !isUpright && screens.top().isPlaying()) {
        screens.interrupt();
    }
    runTicks(period);
    if (const std::string notice = screens.top().isPlaying() ? "" : m_context.notices().take();
        !notice.empty()) {
        screens.push(messageScreen(m_context, m_context.say("notice"), notice));
    }
    Screen& top = screens.top();
    m_isRunning = top.isAnimated();
    m_lastTurn = screens.turn();

    const ui::Room room = m_context.room();
    picture.reset(room.surface);
    ui::Pen pen(picture, room.anchor, m_context.look(),
                m_isRunning ? m_step.moment() : sim::wholeTick);
    // A host clears its surface to black.
    if (pen.colours().background.hex() != 0) {
        pen.dim(255);
    }
    screens.scene().drawScene(pen);
    const ui::Layout layout = m_context.layOut(top);
    const ui::Cursor& cursor = top.cursor();
    layout.draw(pen, cursor.scroll, {cursor.chosen(), cursor.pointedAt});
    m_pointer.noteDrawn(layout, room, cursor.scroll);
    top.drawOver(pen);
    drawRemark(pen, room);
    if (m_context.options().showsFrameTimes) {
        m_frameTimes.draw(pen);
    }
}

void Player::drawRemark(ui::Pen& pen, const ui::Room& room) {
    const ui::Kit kit(m_context.look(), room);
    if (const std::string& remark = m_context.notices().remark; !remark.empty()) {
        // It hides whatever else stands at the bottom.
        ui::Box strip = kit.banner(remark, kit.colours.accent)
                            .atMost(room.area.w)
                            .atLeast({0, room.line + (4 * kit.gap)});
        ui::Layout(ui::column({ui::spacer(), std::move(strip)}), room, kit.look.type).draw(pen);
    }
}

void Player::close() {
    m_context.screens().show(std::make_shared<Screen>());
}

} // namespace pr::player
