#include "placement/search.h"

#include "model/parallel.h"
#include "model/random.h"
#include "placement/skyline.h"

#include <bit>
#include <cmath>

// The search has two parts. Trials fill sheets of many widths, with many tastes, each a little
// smaller than the best so far. The most promising are then refined: at each move in turn, other
// boxes are tried in its place, and a change is kept if less area is left over at the end.

namespace pr::placement {
namespace {

/// Independent searches, so that their number, and not that of the threads, decides the result.
constexpr std::size_t searchCount = 2;
/// A trial aims to save up to this share of the best sheet's waste, in percent.
constexpr int mostAmbition = 30;
/// Refining changes a move within the first eighth of those that follow the trunk.
constexpr int windowDivisor = 8;

Taste randomTaste(Random& random) {
    const auto weight = [&] { return random.oneIn(3) ? 0 : 1 << random.between(0, 6); };
    Taste taste{.widthWeight = weight(), .heightWeight = weight()};
    taste.fillBonus = random.between(20, 128);
    taste.levelBonus = random.between(17, 64);
    taste.pairBonus = random.between(16, taste.fillBonus);
    taste.wastePenalty = 1 << random.between(0, 6);
    return taste;
}

Size extentOf(std::span<const Size> boxes, const Spots& spots) {
    Size extent;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Spot spot = spots[index].value();
        const Rect rect =
            Rect::at(spot.corner, spot.rotated ? boxes[index].transposed() : boxes[index]);
        extent = {std::max(extent.w, rect.right()), std::max(extent.h, rect.bottom())};
    }
    return extent;
}

/// One way to fill a sheet, and the area that it leaves over.
struct Attempt {
    Size sheet;
    Taste taste;
    Moves moves;
    std::int64_t leftOver = 0;

    /// The area that a sheet for all the boxes would have, if the rest packed perfectly.
    std::int64_t promise() const { return sheet.area() + leftOver; }
};

class Search {
public:
    Search(std::span<const Size> boxes, const Spots& start, const SheetRules& rules,
           std::uint64_t seed)
        : m_boxes(boxes), m_stock(boxes, rules.rotate), m_rules(rules), m_random(seed),
          m_best{sheetFor(extentOf(boxes, start)), start} {}

    const Layout& best() const { return m_best; }

    void run(Steps budget, const std::function<void(Steps)>& onProgress) {
        m_onProgress = onProgress;
        if (m_rules.powerOfTwo) {
            tryPowersOfTwo(budget);
            return;
        }
        findFirstSheet();
        // Rounds double in length, so a small budget still ends with a whole one, and a larger
        // budget goes through all that a smaller one does.
        Steps round = std::max<Steps>(m_trialCost * 64, 1);
        while (m_spent < budget && !isPerfect()) {
            const Steps end = std::min(budget, m_spent + round);
            if (auto promising = runTrials(m_spent + ((end - m_spent) / 4))) {
                refine(std::move(*promising), end, true);
            }
            round *= 2;
        }
    }

private:
    /// The sheet that holds boxes reaching this far.
    Size sheetFor(Size extent) const {
        Size sheet{extent.w - m_rules.overhang, extent.h - m_rules.overhang};
        const Size forced =
            m_rules.rotate ? Size{m_stock.longestSide, m_stock.longestSide} : m_stock.least;
        if (extent.w > forced.w) {
            sheet.h = std::max(sheet.h, (sheet.w + 1) / 2);
        }
        if (extent.h > forced.h) {
            sheet.w = std::max(sheet.w, (sheet.h + 1) / 2);
        }
        const auto ceiling = [](int side) { return int(std::bit_ceil(unsigned(side))); };
        return m_rules.powerOfTwo ? Size{ceiling(sheet.w), ceiling(sheet.h)} : sheet;
    }

    int mostExtent() const { return m_rules.maxSide + m_rules.overhang; }

    std::int64_t bestExtentArea() const {
        return Size{m_best.size.w + m_rules.overhang, m_best.size.h + m_rules.overhang}.area();
    }

    bool isPerfect() const {
        return bestExtentArea() <= std::max(m_stock.area, m_stock.least.area());
    }

    /// Completes the skyline, and keeps its layout if that is the best so far.
    void finish(Skyline& skyline) {
        skyline.finish();
        m_spent += skyline.takeSteps();
        m_onProgress(m_spent);
        if (skyline.unplacedArea() > 0) {
            return;
        }
        Spots spots = spotsOf(m_stock, skyline.moves());
        const Size size = sheetFor(extentOf(m_boxes, spots));
        if (size.area() < m_best.size.area()) {
            m_best = {size, std::move(spots)};
        }
    }

    Attempt attempt(Size sheet, const Taste& taste) {
        Skyline skyline(m_stock, sheet, taste);
        finish(skyline);
        return {sheet, taste, skyline.moves(), skyline.unplacedArea()};
    }

    /// The widths that a sheet of this area can have.
    std::pair<int, int> widthsFor(std::int64_t area) const {
        const auto root = [](std::int64_t n) { return int(std::sqrt(static_cast<double>(n))); };
        const std::int64_t allowed = std::min<std::int64_t>(area / m_stock.least.h, mostExtent());
        const auto widest = std::min<std::int64_t>(root(2 * area), allowed);
        const std::int64_t forced = std::max<std::int64_t>(m_stock.least.w, area / mostExtent());
        const auto narrowest = std::max<std::int64_t>(root(area / 2), forced);
        // Where a long box forces the shape, there is only one side to choose.
        const int low =
            static_cast<int>(std::clamp<std::int64_t>(widest, m_stock.least.w, narrowest));
        return {low, std::max(low, static_cast<int>(widest))};
    }

    int randomWidth(std::int64_t area) {
        if (m_rules.rotate && m_random.oneIn(16)) {
            return m_stock.longestSide;
        }
        const auto [narrowest, widest] = widthsFor(area);
        return m_random.between(narrowest, widest);
    }

    void findFirstSheet() {
        const auto [narrowest, widest] = widthsFor(m_stock.area + (m_stock.area / 16));
        for (const int width : {narrowest, (narrowest + widest) / 2, widest}) {
            attempt({width, mostExtent()}, {});
        }
        m_trialCost = m_spent / 3;
    }

    std::optional<Attempt> runTrials(Steps end) {
        std::optional<Attempt> promising;
        do {
            const std::int64_t waste = bestExtentArea() - m_stock.area;
            const std::int64_t target =
                bestExtentArea() - 1 - (waste * m_random.below(mostAmbition) / 100);
            const int width = randomWidth(target);
            const Size sheet{width, int(std::min<std::int64_t>(target / width, mostExtent()))};
            ++m_spent;
            if (sheet.h < m_stock.least.h || sheet.area() < m_stock.area) {
                m_spent += m_trialCost / 16;
                continue;
            }
            Attempt trial = attempt(sheet, promising && m_random.oneIn(2) ? promising->taste
                                                                          : randomTaste(m_random));
            if (!promising || trial.promise() < promising->promise()) {
                promising = std::move(trial);
            }
        } while (m_spent < end && !isPerfect());
        return promising;
    }

    /// A skyline that has made the attempt's first `count` moves, or as many of them as fit.
    Skyline replay(const Attempt& from, std::size_t count) const {
        Skyline skyline(m_stock, from.sheet, from.taste);
        while (skyline.moves().size() < count &&
               skyline.repeat(from.moves[skyline.moves().size()])) {
        }
        return skyline;
    }

    /// With `shrink`, the sheet loses a row each time that everything fits.
    void refine(Attempt current, Steps end, bool shrink) {
        const Steps start = m_spent;
        Skyline trunk = replay(current, 0);
        Skyline branch = trunk;
        while (m_spent < end) {
            if (current.leftOver == 0) {
                current.sheet.h = std::min<std::int64_t>(current.sheet.h - 1,
                                                         (bestExtentArea() - 1) / current.sheet.w);
                if (!shrink || current.sheet.h < m_stock.least.h ||
                    current.sheet.area() < m_stock.area) {
                    return;
                }
                trunk = replay(current, trunk.moves().size());
                branch = replay(current, current.moves.size());
                finish(branch);
                current.moves = branch.moves();
                current.leftOver = branch.unplacedArea();
                continue;
            }
            // The trunk moves on with the budget, and arrives at the last move as that runs out.
            const auto due = static_cast<std::size_t>(std::ssize(current.moves) *
                                                      (m_spent - start) / (end - start));
            while (trunk.moves().size() < due) {
                trunk.repeat(current.moves[trunk.moves().size()]);
            }
            m_spent += trunk.takeSteps() + (m_stock.count / 4);
            branch = trunk;
            const int ahead = m_random.below(
                1 + ((std::ssize(current.moves) - std::ssize(branch.moves())) / windowDivisor));
            for (int step = 0; step < ahead; ++step) {
                branch.repeat(current.moves[branch.moves().size()]);
            }
            branch.advance(m_random.between(1, 4));
            while (m_random.oneIn(2)) {
                branch.advance(m_random.below(3));
            }
            finish(branch);
            if (branch.unplacedArea() <= current.leftOver) {
                current.moves = branch.moves();
                current.leftOver = branch.unplacedArea();
            }
        }
    }

    void tryPowersOfTwo(Steps budget) {
        std::vector<Size> sheets;
        for (int w = 1; w <= m_rules.maxSide; w *= 2) {
            for (int h = 1; h <= m_rules.maxSide; h *= 2) {
                const Size extent{w + m_rules.overhang, h + m_rules.overhang};
                const bool mayFit = extent.area() >= m_stock.area && extent.w >= m_stock.least.w &&
                                    extent.h >= m_stock.least.h;
                if (mayFit && std::max(w, h) <= 2 * std::max(std::min(w, h), m_stock.longestSide)) {
                    sheets.push_back(extent);
                }
            }
        }
        std::ranges::stable_sort(sheets, {}, &Size::area);
        for (const Size sheet : sheets) {
            const Steps end = m_spent + (budget / 4);
            if (sheet.area() >= bestExtentArea()) {
                return;
            }
            Attempt promising = attempt(sheet, {});
            while (promising.leftOver > 0 && m_spent < end - (budget / 8)) {
                if (Attempt trial = attempt(sheet, randomTaste(m_random));
                    trial.leftOver < promising.leftOver) {
                    promising = std::move(trial);
                }
            }
            refine(std::move(promising), end, false);
        }
    }

    std::span<const Size> m_boxes;
    Stock m_stock;
    SheetRules m_rules;
    Random m_random;
    Layout m_best;
    Steps m_spent = 0;
    Steps m_trialCost = 0;
    std::function<void(Steps)> m_onProgress;
};

} // namespace

Spots fillSheet(std::span<const Size> boxes, Size sheet, bool rotate) {
    constexpr Steps budget = 4'000'000;
    constexpr int mostTries = 200;
    const Stock stock(boxes, rotate);
    Random random(1);
    std::optional<Skyline> best;
    Steps spent = 0;
    for (int tries = 0; tries < mostTries && spent < budget; ++tries) {
        Skyline skyline(stock, sheet, best ? randomTaste(random) : Taste{});
        skyline.finish();
        spent += skyline.takeSteps();
        if (!best || skyline.unplacedArea() < best->unplacedArea()) {
            best = std::move(skyline);
        }
        if (best->unplacedArea() == 0) {
            break;
        }
    }
    return spotsOf(stock, best.value().moves());
}

Layout tighten(std::span<const Size> boxes, const Spots& start, const SheetRules& rules,
               const SearchLimits& limits) {
    std::vector<Layout> found(searchCount);
    const Steps share = limits.budget / Steps{searchCount};
    forEachIndex(searchCount, limits.threads, [&](std::size_t index) {
        Search search(boxes, start, rules, index + 1);
        search.run(share, [&](Steps spent) {
            if (index == 0 && limits.onProgress && spent < share) {
                limits.onProgress(spent, share);
            }
        });
        found[index] = search.best();
    });
    return *std::ranges::min_element(found, {},
                                     [](const Layout& layout) { return layout.size.area(); });
}

} // namespace pr::placement
