#include "player/view/run_view.h"

#include "codecs/unicode.h"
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
    m_run.step(input, m_events);
    m_effects.step(m_events);
    if (m_ghost) {
        m_ghostPlaces = {m_ghost->game().presentation().camera.player -
                             m_run.game().presentation().camera.scroll,
                         m_ghostPlaces[0]};
    }
    return m_events;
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
    m_afterEnd = 0;
}

void RunView::draw(Pen& pen, bool flashes, int bestScore, bool hud) {
    m_list.clear();
    m_run.game().draw(m_list, {.flashes = flashes,
                               .light = flashes ? m_effects.light() : 0,
                               .afterEnd = m_afterEnd,
                               .hud = hud});
    m_effects.draw(m_list);
    addGhost();
    const bool wasCutOff =
        m_run.levelIsOver() && m_run.game().status().outcome == sim::Outcome::Running;
    const picture::Anchor field =
        picture::seenThrough(m_run.game().presentation().camera, pen.scene(), sceneSize());
    m_art.draw(m_list, field.movedTo(sim::fine(flashes ? m_effects.shake() : Point{})),
               wasCutOff ? sim::wholeTick : pen.moment(), pen.picture());

    if (hud) {
        drawNotices(pen, field);
        drawGhostsScore(pen, field);
        drawFigures(pen, bestScore);
    }
}

void RunView::addGhost() {
    if (const sim::ShapeId shape = m_run.game().presentation().camera.playerShape;
        m_ghost && shape >= 0) {
        m_list
            .moving(shape, m_run.stage().shapes[shape].frameAt(m_ghost->ticks()),
                    sim::fine(m_ghostPlaces[0]), sim::fine(m_ghostPlaces[1]))
            .tint = colours::cyan.withAlpha(m_ghost->levelIsOver() ? 50 : 130);
    }
}

/// How far the ghost is ahead in points, or behind.
void RunView::drawGhostsScore(Pen& pen, const picture::Anchor& field) const {
    if (!m_ghost) {
        return;
    }
    const int score = m_ghost->game().status().score;
    const int lead = m_run.game().status().score - score;
    const int width = pen.text(m_ghostName + " " + std::to_string(score), {10, 18},
                               {colours::cyan, Align::Left, 1, 200});
    pen.text((lead < 0 ? "" : "+") + std::to_string(lead), {width + 18, 18},
             {lead < 0 ? colours::bright : colours::gold});
    if (m_run.ticks() < 3 * sim::ticksPerSecond) {
        const Point at = pen.scene().toScene(field.toDevice(m_ghostPlaces[0]));
        const int half = std::min(sceneSize().w / 2, pen.type().width(m_ghostName) / 2);
        pen.text(m_ghostName, {std::clamp(at.x, half, sceneSize().w - half), at.y - 30},
                 {colours::cyan.withAlpha(170), Align::Centre});
    }
}

void RunView::drawNotices(Pen& pen, const picture::Anchor& field) const {
    for (const sim::Effects::Notice& notice : m_effects.notices()) {
        constexpr int margin = 36;
        const int alpha = std::min(255, (sim::Effects::noticeLife - notice.age) * 12);
        const Point at = pen.scene().toScene(field.toDevice(notice.at));
        pen.text(notice.text,
                 {std::clamp(at.x, margin, sceneSize().w - margin), at.y - 12 - (notice.age / 4)},
                 {colours::gold.withAlpha(alpha), Align::Centre, notice.isBanner ? 3 : 1,
                  sceneSize().w - 16});
    }
}

void RunView::drawFigures(Pen& pen, int bestScore) const {
    constexpr int top = 2;
    constexpr int leastForTally = 350;
    const int width = sceneSize().w;
    const sim::Status status = m_run.game().status();
    const sim::Hud hud = m_run.game().presentation().hud;
    const auto figure = [&](int x, const std::string& label, const std::string& value) {
        x += pen.text(label, {x, top}, {colours::faint}) + 6;
        return x + pen.text(value, {x, top}, {colours::bright});
    };
    const int scoreEnd = figure(10, "SCORE", std::to_string(status.score));
    if (hud.multiplier > 1) {
        pen.text("×" + std::to_string(hud.multiplier), {scoreEnd + 6, top}, {colours::amber});
        pen.fill({scoreEnd + 6, top + 13, 24 * hud.comboLeft / sim::wholeWay, 2}, colours::amber);
    }
    if (const int lap = m_run.start().lap; width >= menuSize.w) {
        figure(160, "BEST", std::to_string(std::max(bestScore, status.score)));
        figure(290, "LEVEL",
               std::to_string(m_run.levelNumber()) +
                   (lap > 0 ? ", lap " + std::to_string(lap + 1) : ""));
    }
    if (const sim::Tally& tally = hud.tally; !tally.label.empty() && width >= leastForTally) {
        figure(width - 230, io::upperCase(tally.label),
               std::to_string(tally.value) +
                   (tally.goal > 0 ? "/" + std::to_string(tally.goal) : ""));
    }
    figure(width - 80, "TIME", sim::clockText(m_run.ticks()));
}

} // namespace pr::ui
