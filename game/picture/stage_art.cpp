#include "picture/stage_art.h"

#include "sim/stage.h"

namespace pr::picture {

namespace {

/// The whole pixels of an item's place, along the axes on which it stands still. Those are counted
/// from the scene's own anchor, so that what touches in the scene touches on the screen. Along an
/// axis on which it moves, an item has its own anchor instead, and keeps its shape.
Point restingPart(const sim::DrawItem& item) {
    const Point whole = sim::pixelOf(item.now);
    return {item.now.x == item.before.x ? whole.x : 0, item.now.y == item.before.y ? whole.y : 0};
}

} // namespace

Anchor seenThrough(const sim::Camera& camera, const Anchor& scene, Size size) {
    const int middle = size.w / 2;
    if (camera.zoom == 100) {
        return scene;
    }
    const auto zoom = Zoom::reduced(scene.zoom.n * camera.zoom, scene.zoom.d * 100);
    return {scene.toDevice(Point{middle, 0}) -
                DevicePoint{zoom.edge(middle), zoom.edge(camera.top)},
            zoom};
}

StageArt::StageArt(const sim::Stage& stage, const Atlas& atlas) : m_stage(&stage) {
    for (const sim::Shape& shape : stage.shapes) {
        m_cuts.push_back(cutsOf(atlas, shape.name));
    }
}

void StageArt::draw(const sim::DrawList& list, const Anchor& scene, sim::Moment moment,
                    Picture& picture) const {
    for (const sim::DrawItem& item : list.items()) {
        const Point rest = restingPart(item);
        const Anchor anchor = scene.movedTo(item.before - sim::fine(rest) +
                                            sim::partOf(item.now - item.before, moment));
        const Point offset = item.offset + rest;
        const Rect area = item.area.moved(rest);
        if (item.shape < 0) {
            picture.fill(anchor, area, item.tint);
        } else if (const std::vector<Cut>& cuts = m_cuts[item.shape]; !cuts.empty()) {
            picture.draw(anchor, offset, cuts[item.frame % cuts.size()],
                         {item.flip, item.tint, area, item.transposed});
        } else if (const sim::Shape& shape = m_stage->shapes[item.shape]; !shape.mask.empty()) {
            picture.fill(anchor, area.empty() ? shape.box(item.flip).moved(offset) : area,
                         shape.colour);
        }
    }
}

Names StageArt::missing() const {
    Names names;
    for (std::size_t index = 0; index < m_cuts.size(); ++index) {
        if (m_cuts[index].empty()) {
            names.push_back(m_stage->shapes[index].name);
        }
    }
    return names;
}

} // namespace pr::picture
