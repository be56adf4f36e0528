#pragma once

#include "model/assets.h"
#include "model/project.h"
#include "picture/stage_art.h"
#include "sim/combat/combat.h"

namespace pr::editor {

/// A gun that fires one pattern at a mark, by the game's own rules. A weapon is fired by the mark.
class PatternRange {
public:
    static constexpr Size size{240, 170};

    /// The shots that are in the air fly on, so that a change shows as it is made.
    void load(const Project& project, const Kind& pattern, std::shared_ptr<const Assets> assets);
    /// These two do nothing before a pattern is loaded.
    void step();
    void draw(const picture::Anchor& anchor, picture::Picture& picture) const;

    const sim::Combat& combat() const { return m_state.combat; }

private:
    sim::FinePoint mark() const;
    /// A long rest would hide a change, or show an empty range.
    void skipGap();

    std::shared_ptr<const Assets> m_assets;
    sim::Stage m_stage;
    std::optional<sim::Parts> m_parts;
    std::optional<picture::StageArt> m_art;
    sim::KindList m_patterns;
    sim::CombatState m_state;
    sim::Ticks m_ticks = 0;
    sim::Ticks m_gunAge = 0;
    bool m_isWeapon = false;
};

} // namespace pr::editor
