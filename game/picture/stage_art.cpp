#include "picture/stage_art.h"

namespace pr::picture {

StageArt::StageArt(const sim::Stage& stage, const Atlas& atlas) : m_stage(&stage) {
    for (const sim::Shape& shape : stage.shapes) {
        m_cuts.push_back(cutsOf(atlas, shape.name));
    }
}

void StageArt::draw(const sim::DrawList& list, const Anchor& scene, sim::Moment moment,
                    Picture& picture) const {
    for (const sim::DrawItem& item : list.items()) {
        const Anchor anchor =
            scene.movedTo(item.before + sim::partOf(item.now - item.before, moment));
        if (item.shape < 0) {
            picture.fill(anchor, item.area, item.tint);
        } else if (const std::vector<Cut>& cuts = m_cuts[item.shape]; !cuts.empty()) {
            picture.draw(anchor, item.offset, cuts[item.frame % cuts.size()],
                         {item.flip, item.tint, item.area});
        } else if (const sim::Shape& shape = m_stage->shapes[item.shape]; !shape.mask.empty()) {
            picture.fill(anchor,
                         item.area.empty() ? shape.box(item.flip).moved(item.offset) : item.area,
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
