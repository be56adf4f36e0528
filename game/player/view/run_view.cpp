#include "player/view/run_view.h"

#include "codecs/unicode.h"
#include "model/pack.h"

#include <chrono>

namespace pr::ui {

namespace {

/// Where the level's own pixels lie, which may be magnified.
picture::Anchor fieldOf(const picture::Anchor& scene, const sim::Camera& camera) {
    if (camera.zoom == 100) {
        return scene;
    }
    const auto zoom = picture::Zoom::reduced(scene.zoom.n * camera.zoom, scene.zoom.d * 100);
    return {scene.toDevice(Point{middle, 0}) -
                picture::DevicePoint{zoom.edge(middle), zoom.edge(camera.top)},
            zoom};
}

} // namespace

RunView::RunView(std::shared_ptr<const Pack> pack, sim::Run run)
    : m_pack(std::move(pack)), m_run(std::move(run)), m_art(m_run.stage(), m_pack->assets.atlas),
      m_effects(m_run.stage()) {}

const sim::Events& RunView::step(sim::Input input) {
    m_events.clear();
    m_afterEnd += m_run.levelIsOver() ? 1 : 0;
    m_run.step(input, m_events);
    m_effects.step(m_events);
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
    const bool wasCutOff =
        m_run.levelIsOver() && m_run.game().status().outcome == sim::Outcome::Running;
    const picture::Anchor field = fieldOf(pen.scene(), m_run.game().presentation().camera);
    m_art.draw(m_list, field.movedTo(sim::fine(flashes ? m_effects.shake() : Point{})),
               wasCutOff ? sim::wholeTick : pen.moment(), pen.picture());

    if (hud) {
        drawNotices(pen, field);
        drawFigures(pen, bestScore);
    }
}

void RunView::drawNotices(Pen& pen, const picture::Anchor& field) const {
    for (const sim::Effects::Notice& notice : m_effects.notices()) {
        constexpr int margin = 36;
        const int alpha = std::min(255, (sim::Effects::noticeLife - notice.age) * 12);
        const Point at = pen.scene().toScene(field.toDevice(notice.at));
        pen.text(notice.text,
                 {std::clamp(at.x, margin, sceneSize.w - margin), at.y - 12 - (notice.age / 4)},
                 {colours::gold.withAlpha(alpha), Align::Centre, notice.isBanner ? 3 : 1});
    }
}

void RunView::drawFigures(Pen& pen, int bestScore) const {
    constexpr int top = 2;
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
    figure(160, "BEST", std::to_string(std::max(bestScore, status.score)));
    std::string level = std::to_string(m_run.position() + 1);
    if (m_run.start().lap > 0) {
        level += ", lap " + std::to_string(m_run.start().lap + 1);
    }
    figure(290, "LEVEL", level);
    if (const sim::Tally& tally = hud.tally; !tally.label.empty()) {
        figure(410, io::upperCase(tally.label),
               std::to_string(tally.value) +
                   (tally.goal > 0 ? "/" + std::to_string(tally.goal) : ""));
    }
    figure(560, "TIME", sim::clockText(m_run.ticks()));
}

} // namespace pr::ui
