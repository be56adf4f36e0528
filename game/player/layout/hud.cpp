#include "player/layout/hud.h"

#include "codecs/unicode.h"
#include "player/view/medals.h"
#include "sim/awards.h"
#include "sim/stage.h"

namespace pr::ui {
namespace {

/// The boxes of a run's HUD, by their places.
class HudBuilder {
public:
    HudBuilder(const Kit& kit, const RunView& view, std::optional<int> bestScore)
        : m_kit(kit), m_view(view), m_hud(view.run().game().presentation().hud) {
        addFigures(bestScore);
        for (const sim::Gauge& gauge : view.gauges()) {
            using enum Shell::HudItem;
            add(gauge.sort == sim::Gauge::Sort::Lives  ? Lives
                : gauge.sort == sim::Gauge::Sort::Boss ? Boss
                                                       : Pickups,
                boxOf(gauge));
        }
        add(Shell::HudItem::Chain, chain());
    }

    /// The three places from `left` on: side by side, or in further lines if they do not fit.
    Box band(Shell::HudPlace left, int width) const {
        const int gap = m_kit.room.line;
        const auto group = [&](Align align) {
            return lines(m_places[static_cast<int>(left) + static_cast<int>(align)], gap, align);
        };
        Box wide = row(
            {group(Align::Left).shared(), group(Align::Centre), group(Align::Right).shared()}, gap);
        if (m_kit.measure.widest(wide) <= width) {
            return wide;
        }
        const auto widestItem = [&](const std::vector<Box>& items) {
            int most = 0;
            for (const Box& item : items) {
                most = std::max(most, m_kit.measure.widest(item));
            }
            return most;
        };
        std::vector<Box> rest = group(Align::Left).children;
        std::ranges::move(group(Align::Centre).children, std::back_inserter(rest));
        const int right = widestItem(group(Align::Right).children);
        if (right == 0 || widestItem(rest) + m_kit.pad + right > width) {
            std::ranges::move(group(Align::Right).children, std::back_inserter(rest));
            return lines(std::move(rest), gap, Align::Left);
        }
        return row({column({lines(std::move(rest), m_kit.pad, Align::Left), spacer()}).shared(),
                    column({group(Align::Right), spacer()}).atMost(right)},
                   m_kit.pad);
    }

    /// What someone says, beside their portrait.
    Box talk() const {
        if (m_hud.talk.empty()) {
            return {};
        }
        const Colour ground = faded(m_kit.colours.shadow, 200);
        return row({column({icon(m_hud.portrait, 3 * m_kit.room.line)}),
                    textBox(std::string(m_hud.talk), m_kit.colours.bright, Align::Left).shared()},
                   m_kit.pad)
            .padded({m_kit.pad, m_kit.gap + 1})
            .painted([ground](Pen& pen, Rect area, bool) { pen.fill(area, ground); })
            .atMost(22 * m_kit.room.line);
    }

private:
    void add(Shell::HudItem item, Box box) {
        m_places[static_cast<int>(m_kit.look.shell.placeOf(item))].push_back(std::move(box));
    }

    /// Puts a dark ground under the box, so that it can be read over any scene.
    Box onGround(Box box) const {
        const Colour ground = faded(m_kit.colours.shadow, 190);
        return std::move(box).painted([ground, pad = m_kit.pad / 2](Pen& pen, Rect area, bool) {
            pen.fill({area.x - pad, area.y - 1, area.w + (2 * pad), area.h + 2}, ground);
        });
    }

    Box grounded(const std::string& text, Colour colour) const {
        return onGround(textBox(text, colour, Align::Left));
    }

    /// It is as wide as `usual` at least, so that the HUD stands still as the numbers change.
    Box figure(const std::string& label, const std::string& value, const std::string& usual,
               Box after = {}) const {
        return row({grounded(label, m_kit.colours.hudLabel),
                    row({grounded(value, m_kit.colours.hudNumber), std::move(after)}, m_kit.pad)
                        .aligned(Align::Left)
                        .atLeast({m_kit.look.type.width(usual), 0})},
                   m_kit.pad)
            .aligned(Align::Left);
    }

    /// The multiplier, a mark for each feat towards the next step, and the time until it sinks.
    Box chain() const {
        constexpr int mostMarks = 12;
        // An idle meter is left out, since it would only hide the field.
        if (m_hud.multiplier <= 1 && m_hud.feats == 0) {
            return {};
        }
        const int line = m_kit.room.line;
        const Colour ink = m_hud.multiplier > 1 ? m_kit.colours.heading : m_kit.colours.faint;
        const int needed = std::max(1, m_hud.featsNeeded);
        const int marks = std::min(mostMarks, needed);
        const int lit =
            m_hud.multiplier == m_hud.topMultiplier ? marks : m_hud.feats * marks / needed;
        Box meter = Box{.least = {5 * line, line}}.painted([=, left = m_hud.comboLeft](
                                                               Pen& pen, Rect area, bool) {
            const Rect bar{area.x, area.centre().y - (line / 2), area.w, line};
            pen.fill(bar.grown(1), pen.colours().shadow);
            // If one feat makes a step, no marks are needed, and the time fills the whole meter.
            const int high = needed > 1 ? line * 2 / 3 : 0;
            for (int mark = 0; mark < marks; ++mark) {
                const int from = bar.w * mark / marks;
                pen.fill({bar.x + from, bar.y, (bar.w * (mark + 1) / marks) - from - 1, high - 1},
                         mark < lit ? pen.colours().success : pen.colours().button);
            }
            pen.fill({bar.x, bar.y + high, bar.w, line - high}, pen.colours().button);
            pen.fill({bar.x, bar.y + high, bar.w * left / sim::wholeWay, line - high}, ink);
        });
        return onGround(row({icon(m_hud.featShape, line * 3 / 2),
                             m_hud.topMultiplier > 1 ? std::move(meter) : Box{},
                             textBox("×" + std::to_string(m_hud.multiplier), ink, Align::Right, 2)},
                            m_kit.pad));
    }

    /// This level's points beside those that earn its medal.
    Box medal(int points, int needed) const {
        const bool isEarned = points >= needed;
        const std::string goal = std::to_string(needed);
        return onGround(row(
            {medalIcon(sim::ScoreMedal, m_kit.room.artSize()),
             textBox(std::to_string(points) + "/" + goal,
                     isEarned ? m_kit.colours.success : m_kit.colours.hudLabel, Align::Left)
                 .atLeast({m_kit.look.type.width(std::string(goal.size(), '0') + "/" + goal), 0})},
            m_kit.gap + 1));
    }

    void addFigures(std::optional<int> bestScore) {
        using enum Shell::HudItem;
        const Words& say = m_kit.say;
        const sim::Run& run = m_view.run();
        const int score = run.game().status().score;
        add(Score, figure(say("hud_score"), std::to_string(score), "00000"));
        if (const auto& ghost = m_view.ghost()) {
            const int lead = score - ghost->game().status().score;
            add(Best, figure(m_view.ghostName(), std::to_string(score - lead), "00000 +000",
                             textBox((lead < 0 ? "" : "+") + std::to_string(lead),
                                     lead < 0 ? m_kit.colours.accent : m_kit.colours.success)));
        } else if (bestScore) {
            add(Best,
                figure(say("hud_best"), std::to_string(std::max(*bestScore, score)), "00000"));
        }
        const std::string level = std::to_string(run.levelNumber());
        const int lap = run.start().lap;
        add(Level, figure(say("hud_level"),
                          lap > 0 ? say("hud_lap", {level, std::to_string(lap + 1)}) : level, "0"));
        if (const sim::Tally& tally = m_hud.tally; !tally.label.empty()) {
            const std::string goal = tally.goal > 0 ? "/" + std::to_string(tally.goal) : "";
            add(Tally,
                figure(io::upperCase(say.ofMode(tally.label)), std::to_string(tally.value) + goal,
                       goal.empty() ? "000" : std::string(goal.size() - 1, '0') + goal));
        }
        add(Time, figure(say("hud_time"), sim::clockText(run.game().status().ticks), "0:00"));
        if (const int needed = m_view.awards().medalScore; needed > 0) {
            add(Medal, medal(score - run.start().carry.value_or(sim::Carry{}).score, needed));
        }
    }

    Box icon(sim::ShapeId shape, int mostHeight) const {
        return iconOf(m_kit, m_view, shape, mostHeight);
    }

    Box boxOf(const sim::Gauge& gauge) const {
        constexpr int mostIcons = 5;
        const int line = m_kit.room.line;
        std::vector<Box> parts{icon(gauge.icon, line * 3 / 2)};
        if (gauge.whole > 0) {
            const bool isBoss = gauge.sort == sim::Gauge::Sort::Boss;
            const int height = std::max(2, line / (isBoss ? 3 : 6));
            parts.push_back(
                Box{.least = {isBoss ? m_kit.room.area.w / 4 : 2 * line, height}}.painted(
                    [=](Pen& pen, Rect area, bool) {
                        Rect bar{area.x, area.centre().y - (height / 2), area.w, height};
                        pen.fill(bar, pen.colours().button);
                        bar.w = std::max<int>(1, std::int64_t{bar.w} * gauge.value / gauge.whole);
                        pen.fill(bar, isBoss ? pen.colours().danger : gauge.colour);
                    }));
        } else if (gauge.value >= 1 && gauge.value <= mostIcons && !parts.front().isNothing()) {
            parts.resize(gauge.value, Box(parts.front()));
        } else {
            parts.push_back(grounded(std::to_string(gauge.value), m_kit.colours.hudNumber));
        }
        return lines(std::move(parts), m_kit.gap + 1, Align::Left).atLeast({0, line * 3 / 2});
    }

    const Kit& m_kit;
    const RunView& m_view;
    sim::Hud m_hud;
    std::array<std::vector<Box>, static_cast<int>(Shell::HudPlace::Hidden) + 1> m_places;
};

} // namespace

Box iconOf(const Kit& kit, const RunView& view, sim::ShapeId shape, int mostHeight) {
    if (shape < 0 || view.art().framesOf(shape).empty()) {
        return {};
    }
    const picture::Cut& cut = view.art().framesOf(shape).front();
    const int size = kit.room.artSize();
    const Size own = cut.frame.sourceSize;
    const int height = std::min(own.h * size, mostHeight);
    return Box{.least = {std::clamp(own.w * height / own.h, 1, mostHeight * 4 / 3), height}}
        .painted([cut, size](Pen& pen, Rect area, bool) { pen.sprite(cut, area, size); });
}

Box hudOf(const Kit& kit, const RunView& view, HudExtras extras) {
    const HudBuilder items(kit, view, extras.bestScore);
    const int width = kit.room.area.w - (2 * kit.pad);
    const int corner = extras.corner.isNothing() ? 0 : kit.measure.widest(extras.corner) + kit.pad;
    Box top =
        row({column({items.band(Shell::HudPlace::TopLeft, width - corner), spacer()}).shared(),
             corner == 0 ? Box{} : column({std::move(extras.corner), spacer()})},
            kit.pad);
    return column({std::move(top), items.talk(),
                   column({std::move(extras.middle).shared()}).shared(),
                   extras.foot.isNothing() ? items.band(Shell::HudPlace::BottomLeft, width)
                                           : std::move(extras.foot)},
                  kit.gap)
        .padded({kit.pad, kit.gap});
}

} // namespace pr::ui
