#include "player/player.h"

#include "player/screens/screens.h"

namespace pr::player {

Player::Player(std::shared_ptr<const Pack> pack, PlayerOptions options, Host& host)
    : m_context(std::move(pack), options, host) {
    host.setFullScreen(m_context.settings()->fullScreen);
}

void Player::runTicks(Time period) {
    const Time now = m_context.host().now();
    if (m_isRunning) {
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
    runTicks(period);
    ScreenStack& screens = m_context.screens();
    if (const std::string notice = screens.top().isPlaying() ? "" : m_context.notices().take();
        !notice.empty()) {
        screens.push(messageScreen(m_context, "Notice", notice));
    }
    m_isRunning = screens.top().isAnimated();

    const picture::DeviceRect room = m_touch.layOut(surface, density);
    const auto penFor = [&](Size size) {
        picture::Anchor anchor = picture::placeScene(room.size(), m_context.scaling(), size);
        anchor.at += room.corner();
        return ui::Pen(picture, anchor, m_context.type(),
                       m_isRunning ? m_step.moment() : sim::wholeTick);
    };
    const Size size = screens.scene().sceneSize();
    ui::Pen scenePen = penFor(size);
    picture.reset(scenePen.scene().toDevice(Rect::at({}, size)));
    screens.scene().drawScene(scenePen);
    ui::Pen pen = penFor(ui::menuSize);
    picture.setClip(picture.clip().united(pen.scene().toDevice(Rect::at({}, ui::menuSize))));
    m_pointedAt = (screens.top().mode() ? scenePen : pen).scene();
    screens.top().draw(pen);
    if (const std::string& remark = m_context.notices().remark; !remark.empty()) {
        pen.text(remark, {ui::middle, ui::menuSize.h - 14}, {ui::colours::cyan, ui::Align::Centre});
    }
    if (m_context.options().showsFrameTimes) {
        m_frameTimes.draw(pen);
    }
    if (m_context.options().usesTouch) {
        m_touch.draw(picture);
    }
}

void Player::close() {
    m_context.screens().show(std::make_shared<Screen>());
}

} // namespace pr::player
