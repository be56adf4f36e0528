#include "document/rewind.h"

#include "model/pack.h"
#include "modes/registry.h"

namespace pr::editor {
namespace {

Trail trailOf(sim::Run run) {
    Trail trail{{run.game().presentation().camera.player}};
    for (sim::Events events; !run.levelIsOver(); events.clear()) {
        const int lives = run.game().status().lives;
        run.step({}, events);
        const Point player = run.game().presentation().camera.player;
        if (player != trail.path.back()) {
            trail.path.push_back(player);
        }
        if (run.game().status().hasDied(lives)) {
            trail.falls.push_back(player);
        }
    }
    return trail;
}

} // namespace

Rewind::Rewind(std::shared_ptr<const Pack> pack, sim::Segment run)
    : m_pack(std::move(pack)), m_segment(std::move(run)) {
    rerun();
}

void Rewind::restage(std::shared_ptr<const Pack> pack) {
    m_pack = std::move(pack);
    m_segment.stage = sim::stageOf(*m_pack, level());
    rerun();
}

void Rewind::rerun() {
    m_trail = trailOf(sim::Run(whole()));
    m_run.emplace(whole());
    m_art.emplace(*m_segment.stage, m_pack->assets.atlas);
    m_run->seek(m_tick);
}

void Rewind::seek(sim::Ticks tick) {
    m_tick = std::clamp(tick, 0, length());
    m_run->seek(m_tick);
}

void Rewind::stepForward() {
    if (m_tick == length() && m_run->game().status().outcome == sim::Outcome::Running) {
        m_segment.inputs.emplace_back();
        rerun();
    }
    seek(m_tick + 1);
}

void Rewind::draw(const picture::Anchor& level, picture::Picture& picture) const {
    constexpr int enoughForShadows = 70;
    const picture::Anchor screen =
        level.movedTo(sim::fine(m_run->game().presentation().camera.scroll));
    sim::DrawList list;
    m_run->game().draw(list, {.light = enoughForShadows});
    const picture::DeviceRect clip = picture.clip();
    picture.setClip(clip.intersected(screen.toDevice(m_segment.stage->scene.rect())));
    picture.fill(picture.clip(), Colour::rgb(0));
    m_art->draw(list, screen, sim::wholeTick, picture);
    picture.setClip(clip);
}

} // namespace pr::editor
