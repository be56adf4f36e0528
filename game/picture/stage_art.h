#pragma once

#include "picture/picture.h"
#include "sim/draw_list.h"
#include "sim/presentation.h"
#include "sim/sweep.h"

namespace pr::sim {
struct Stage;
}

namespace pr::picture {

/// Where a level's own pixels lie in the scene, which a camera may magnify.
Anchor seenThrough(const sim::Camera& camera, const Anchor& scene, Size size);

/// The frames for a stage's shapes, with which its draw lists become pictures.
class StageArt {
public:
    StageArt(const sim::Stage& stage, const Atlas& atlas);

    /// `scene` is the anchor of the scene's corner, and `moment` how far the time shown lies
    /// between the last two ticks.
    void draw(const sim::DrawList& list, const Anchor& scene, sim::Moment moment,
              Picture& picture) const;

    /// None if the atlas lacks it.
    const std::vector<Cut>& framesOf(sim::ShapeId shape) const { return m_cuts[shape]; }
    /// Sprites that the atlas lacks, as it may for a replay. Kinds among them show as boxes.
    Names missing() const;

private:
    const sim::Stage* m_stage;
    std::vector<std::vector<Cut>> m_cuts;
};

} // namespace pr::picture
