#include "player/view/run_view.h"

#include "model/pack.h"
#include "sim/stage.h"

#include <chrono>

namespace pr::ui {

RunView::RunView(std::shared_ptr<const Pack> pack, sim::Run run)
    : m_pack(std::move(pack)), m_run(std::move(run)), m_art(m_run.stage(), m_pack->assets.atlas),
      m_effects(m_run.stage()) {}

void RunView::setGhost(sim::Segment ghost, std::string name) {
    m_ghost.emplace(sim::Replay{.segments = {std::move(ghost)}});
    m_ghost->seek(m_run.ticks());
    m_ghostName = std::move(name);
    m_ghostPlaces.fill(m_ghost->game().presentation().camera.player);
}

const sim::Events& RunView::step(sim::Input input) {
    if (m_ghost && !m_run.levelIsOver()) {
        m_ghost->step({}, m_events);
    }
    m_events.clear();
    m_afterEnd += m_run.levelIsOver() ? 1 : 0;
    constexpr sim::Ticks stopAtAHit = 8;
    const int hits = m_run.game().status().hitsTaken;
    m_run.step(input, m_events);
    if (m_run.game().status().hitsTaken > hits) {
        m_events.emplace_back(sim::event::Stop{stopAtAHit});
    }
    m_effects.step(m_events);
    std::ranges::copy(m_effects.due(), std::back_inserter(m_events));
    if (m_ghost) {
        m_ghostPlaces = {m_ghost->game().presentation().camera.player -
                             m_run.game().presentation().camera.scroll,
                         m_ghostPlaces[0]};
    }
    return m_events;
}

bool RunView::standsStill() {
    m_isStopped = m_effects.takeStop();
    return m_isStopped;
}

bool RunView::hasEnded() const {
    return m_run.levelIsOver() && m_afterEnd >= m_run.game().presentation().epilogue.length &&
           !m_effects.hasWreckage();
}

void RunView::setArt(std::shared_ptr<const Pack> pack) {
    m_pack = std::move(pack);
    m_art = {m_run.stage(), m_pack->assets.atlas};
}

void RunView::startNextLevel() {
    m_run.startNextLevel();
    showStage();
}

void RunView::seek(sim::Ticks tick) {
    // A replay of a few bytes may ask for hours of a crowded level.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    m_run.seek(tick, [&] { return std::chrono::steady_clock::now() > deadline; });
    showStage();
}

Size RunView::sceneSize() const {
    return m_run.stage().scene.size;
}

void RunView::showStage() {
    m_art = {m_run.stage(), m_pack->assets.atlas};
    m_effects = sim::Effects(m_run.stage());
    m_awards = sim::Awards::of(m_run.stage().settings);
    m_afterEnd = 0;
}

void RunView::draw(Pen& pen, const picture::Anchor& scene, Showing showing) {
    m_list.clear();
    m_run.game().draw(m_list, {.flashes = showing.flashes,
                               .light = showing.flashes ? m_effects.light() : 0,
                               .afterEnd = m_afterEnd,
                               .buttons = showing.buttons});
    for (const sim::Gauge& sample : m_sampleGauges) {
        if (std::ranges::count(gauges(), sample.sort, &sim::Gauge::sort) == 0) {
            m_list.show(sample);
        }
    }
    m_effects.draw(m_list, showing.flashes);
    addGhost(pen.colours().accent);
    const bool wasCutOff =
        m_run.levelIsOver() && m_run.game().status().outcome == sim::Outcome::Running;
    const picture::Anchor field =
        picture::seenThrough(m_run.game().presentation().camera, scene, sceneSize());
    const picture::DeviceRect all = pen.picture().clip();
    pen.picture().setClip(scene.toDevice(Rect::at({}, sceneSize())).intersected(all));
    pen.blacken();
    m_art.draw(m_list, field.movedTo(sim::fine(showing.flashes ? m_effects.shake() : Point{})),
               wasCutOff || m_isStopped ? sim::wholeTick : pen.moment(), pen.picture());
    if (showing.notices) {
        drawNotices(pen, field);
    }
    pen.picture().setClip(all);
}

void RunView::addGhost(Colour colour) {
    if (const sim::ShapeId shape = m_run.game().presentation().camera.playerShape;
        m_ghost && shape >= 0) {
        m_list
            .moving(shape, m_run.stage().shapes[shape].frameAt(m_ghost->ticks()),
                    sim::fine(m_ghostPlaces[0]), sim::fine(m_ghostPlaces[1]))
            .tint = colour.withAlpha(m_ghost->levelIsOver() ? 50 : 130);
    }
}

void RunView::drawNotices(Pen& pen, const picture::Anchor& field) const {
    const Typesetter& type = pen.look().type;
    const picture::DeviceRect clip = pen.picture().clip();
    const int left = pen.anchor().toScene(clip.corner()).x + 2;
    const int top = pen.anchor().toScene(clip.corner()).y + (type.height() * 3 / 2);
    const int room = pen.anchor().zoom.pixelAt(clip.w) - 4;
    const auto write = [&](const std::string& line, Point place, int above, Colour colour,
                           int mostSize) {
        const int size = std::clamp(room / std::max(1, type.width(line)), 1, mostSize);
        const int width = type.width(line) * size;
        const Point at = pen.anchor().toScene(field.toDevice(place));
        // It keeps clear of the HUD's line, and has a dark rim to stand out from explosions.
        const Point corner{left +
                               std::clamp(at.x - left - (width / 2), 0, std::max(0, room - width)),
                           std::max(at.y - above, top)};
        for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
            pen.text(line, corner + side, faded(pen.colours().shadow, colour.a), Align::Left, size);
        }
        pen.text(line, corner, colour, Align::Left, size);
    };
    for (const sim::Effects::Notice& notice : m_effects.notices()) {
        const int alpha = std::min(255, (sim::Effects::noticeLife - notice.age) * 12);
        write(pen.look().words.ofMode(notice.text), notice.at, type.height() + (notice.age / 4),
              faded(pen.colours().success, alpha), notice.isBanner ? 3 : 1);
    }
    if (m_ghost && m_run.ticks() < 3 * sim::ticksPerSecond) {
        write(m_ghostName, m_ghostPlaces[0], type.height() * 5 / 2,
              faded(pen.colours().accent, 170), 1);
    }
}

} // namespace pr::ui
