#include "document/pattern_range.h"

#include "document/usable_kinds.h"
#include "modes/registry.h"
#include "sim/combat/drawing.h"
#include "sim/resolve.h"

#include <set>

namespace pr::editor {
namespace {

constexpr sim::FinePoint gun = sim::fine(Point{PatternRange::size.w / 2, PatternRange::size.h / 3});
constexpr Rect markBox{-6, -3, 12, 6};

class RangeField final : public sim::Battlefield {
public:
    using Battlefield::Battlefield;

    void hurtPlayer(sim::Cause /*cause*/) override {}
    std::optional<sim::FinePoint> muzzleOf(int /*owner*/) const override { return gun; }
};

/// Whether a level or a pickup names it as the player's, or names one that leads to it.
bool isWeapon(const Project& project, const std::string& pattern) {
    std::set<std::string> weapons;
    const auto take = [&](const Object& values, const char* key) {
        const Value* name = findKey(values, key);
        if (name && name->is<std::string>()) {
            weapons.insert(name->as<std::string>());
        }
    };
    for (const auto& [mode, values] : project.settings) {
        take(values.as<Object>(), "weapon");
    }
    for (const auto& [name, level] : project.levels) {
        take(level.settings, "weapon");
    }
    for (std::size_t known = SIZE_MAX; std::exchange(known, weapons.size()) != weapons.size();) {
        for (const Kind& kind : project.kinds) {
            take(kind.properties, "weapon");
            if (weapons.contains(kind.name)) {
                take(kind.properties, "next_level");
                take(kind.properties, "with");
            }
        }
    }
    return weapons.contains(pattern);
}

} // namespace

void PatternRange::load(const Project& project, const Kind& pattern,
                        std::shared_ptr<const Assets> assets) {
    const ModeSchema& anyMode = *sim::schemas().front();
    UsableKinds usable(project, anyMode, *assets);
    usable.add(pattern);
    m_isWeapon = isWeapon(project, pattern.name);
    m_assets = std::move(assets);
    m_stage = sim::resolveKind({.kinds = usable.kinds}, m_assets->atlas, pattern.name, anyMode);
    m_parts.emplace(m_stage);
    m_art.emplace(m_stage, m_assets->atlas);
    if (m_patterns.empty()) {
        m_patterns.add(0);
        m_state.combat = sim::Combat(*m_parts, 0);
    }
    m_state.combat.bullets.removeIf([this](const sim::Bullet& bullet) {
        return bullet.pattern != 0 || bullet.hostile == m_isWeapon;
    });
    skipGap();
}

void PatternRange::skipGap() {
    const sim::Pattern& pattern = m_parts->patterns.front();
    const sim::Ticks left = pattern.roundLength() - (m_gunAge % pattern.roundLength());
    m_gunAge += left < pattern.gap - (sim::ticksPerSecond / 4) ? left : 0;
}

sim::FinePoint PatternRange::mark() const {
    return sim::fine(Point{size.w / 2, size.h - 10}) +
           sim::FinePoint{
               m_isWeapon ? 0 : sim::wave(m_ticks, 8 * sim::ticksPerSecond, sim::fine(size.w / 3)),
               0};
}

void PatternRange::step() {
    if (!m_parts) {
        return;
    }
    ++m_ticks;
    sim::Events unheard;
    sim::Ship ship{mark(), mark()};
    RangeField field(*m_parts, m_state, ship, unheard,
                     {sim::fine(markBox), {}, sim::upward, sim::fine(Rect::at({}, size))});
    if (m_isWeapon) {
        ship.gunAge = m_gunAge++;
        sim::workWeapon(field, 0, true);
    } else {
        sim::workGuns(field, m_patterns, m_gunAge, 0);
    }
    sim::moveBullets(field);
    if (m_state.combat.bullets.size() == 0) {
        skipGap();
    }
}

void PatternRange::draw(const picture::Anchor& anchor, picture::Picture& picture) const {
    if (!m_parts) {
        return;
    }
    sim::DrawList list;
    sim::SpritePainter painter(m_stage, m_ticks, sim::Outcome::Running, {}, list);
    list.fill(Rect::at({}, size), Colour::rgb(0x07060f));
    if (!m_isWeapon) {
        list.fill(Rect::at(sim::pixelOf(gun), {}).grown(4), Colour::rgb(0xbb4fd1));
    }
    list.fill(markBox.moved(sim::pixelOf(mark())), Colour::rgb(0xffb347));
    sim::drawGunWarning(*m_parts, m_patterns, m_gunAge, m_isWeapon ? mark() : gun,
                        m_isWeapon ? mark() : gun, painter);
    sim::drawCombat(*m_parts, m_state.combat, painter);
    const picture::DeviceRect clip = picture.clip();
    picture.setClip(clip.intersected(anchor.toDevice(Rect::at({}, size))));
    m_art->draw(list, anchor, sim::wholeTick, picture);
    picture.setClip(clip);
}

} // namespace pr::editor
