#include "placement/pages.h"

#include "placement/search.h"

#include <map>
#include <numeric>
#include <span>

namespace pr::placement {
namespace {

using Items = std::vector<int>;

/// Items that go onto one page together, before they have spots.
Page bundleOf(const PackingInput& input, const Items& items) {
    Page bundle;
    std::map<int, std::size_t> boxOfOriginal;
    for (const int item : items) {
        const auto [box, isNew] =
            boxOfOriginal.try_emplace(input.originals[item], bundle.boxes.size());
        if (isNew) {
            bundle.boxes.push_back(input.boxes[item]);
            bundle.items.emplace_back();
        }
        bundle.items[box->second].push_back(item);
    }
    return bundle;
}

std::int64_t areaOf(const Page& page) {
    return std::transform_reduce(page.boxes.begin(), page.boxes.end(), std::int64_t{0}, std::plus{},
                                 [](Size box) { return box.area(); });
}

bool allPlaced(std::span<const std::optional<Spot>> spots) {
    return std::ranges::all_of(spots, [](const auto& spot) { return spot.has_value(); });
}

/// Which items stay together, from the most that can to the least that must.
enum class Bond { FamiliesAndTwins, Families, Twins };

class Paginator {
public:
    Paginator(const PackingInput& input, const SheetRules& rules)
        : m_input(input), m_rules(rules),
          m_sheet{rules.maxSide + rules.overhang, rules.maxSide + rules.overhang} {}

    std::vector<Page> run() {
        Items all(m_input.boxes.size());
        std::iota(all.begin(), all.end(), 0);
        if (Page whole = bundleOf(m_input, all); all.empty() || fit(whole)) {
            return all.empty() ? std::vector<Page>{} : std::vector{std::move(whole)};
        }
        for (const Bond bond : {Bond::FamiliesAndTwins, Bond::Families, Bond::Twins}) {
            all = bundleWhatFits(all, bond);
        }
        std::ranges::stable_sort(m_bundles, std::greater{}, areaOf);
        std::vector<Page> pages;
        while (!m_bundles.empty()) {
            pages.push_back(fillPage());
        }
        return pages;
    }

private:
    bool fit(Page& page) const {
        if (areaOf(page) > m_sheet.area()) {
            return false;
        }
        page.spots = fillSheet(page.boxes, m_sheet, m_rules.rotate);
        return allPlaced(page.spots);
    }

    /// Bundles the items that `bond` connects, and returns those whose bundle is too large.
    Items bundleWhatFits(const Items& items, Bond bond) {
        Items parents(m_input.boxes.size());
        std::iota(parents.begin(), parents.end(), 0);
        const auto root = [&](int item) {
            while (parents[item] != item) {
                item = parents[item] = parents[parents[item]];
            }
            return item;
        };
        const auto unite = [&](int a, int b) {
            const int target = root(b);
            parents[root(a)] = target;
        };
        if (bond != Bond::Families) {
            for (const int item : items) {
                unite(item, m_input.originals[item]);
            }
        }
        if (bond != Bond::Twins) {
            for (const Items& family : m_input.families) {
                for (const int item : family) {
                    unite(item, family.front());
                }
            }
        }
        std::map<int, Items> connected;
        for (const int item : items) {
            connected[root(item)].push_back(item);
        }
        Items tooLarge;
        for (const auto& [first, members] : connected) {
            if (Page bundle = bundleOf(m_input, members); bundle.boxes.size() == 1 || fit(bundle)) {
                m_bundles.push_back(std::move(bundle));
            } else {
                tooLarge.insert(tooLarge.end(), members.begin(), members.end());
            }
        }
        return tooLarge;
    }

    /// The largest bundles that a page has the area for, and lone boxes to fill the gaps with.
    std::vector<std::size_t> offer() const {
        std::vector<std::size_t> offered;
        std::int64_t area = 0;
        for (std::size_t index = 0; index < m_bundles.size(); ++index) {
            const Page& bundle = m_bundles[index];
            const std::int64_t room = m_sheet.area() * (bundle.boxes.size() == 1 ? 4 : 1);
            if (area + areaOf(bundle) <= room) {
                area += areaOf(bundle);
                offered.push_back(index);
            }
        }
        return offered;
    }

    /// Lays the bundles out together, and returns the page of those that came out whole.
    Page tryOut(const std::vector<std::size_t>& offered, std::vector<std::size_t>& whole) const {
        std::vector<Size> boxes;
        for (const std::size_t index : offered) {
            boxes.insert(boxes.end(), m_bundles[index].boxes.begin(), m_bundles[index].boxes.end());
        }
        const Spots spots = fillSheet(boxes, m_sheet, m_rules.rotate);
        Page page;
        whole.clear();
        auto next = spots.begin();
        for (const std::size_t index : offered) {
            const Page& bundle = m_bundles[index];
            const std::span own(next, bundle.boxes.size());
            next += std::ssize(own);
            if (allPlaced(own)) {
                whole.push_back(index);
                page.items.insert(page.items.end(), bundle.items.begin(), bundle.items.end());
                page.boxes.insert(page.boxes.end(), bundle.boxes.begin(), bundle.boxes.end());
                page.spots.insert(page.spots.end(), own.begin(), own.end());
            }
        }
        return page;
    }

    Page fillPage() {
        std::vector<std::size_t> offered = offer();
        std::vector<std::size_t> taken;
        Page best = tryOut({0}, taken);
        // A bundle that came out in part leaves holes, so try again without the last of them.
        constexpr int mostTries = 12;
        for (int tries = 0; tries < mostTries; ++tries) {
            std::vector<std::size_t> whole;
            if (Page page = tryOut(offered, whole); areaOf(page) > areaOf(best)) {
                best = std::move(page);
                taken = whole;
            }
            const auto broken =
                std::find_if(offered.rbegin(), offered.rend(), [&](std::size_t index) {
                    return m_bundles[index].boxes.size() > 1 &&
                           !std::ranges::binary_search(whole, index);
                });
            if (broken == offered.rend()) {
                break;
            }
            offered.erase(std::next(broken).base());
        }
        for (const std::size_t index : taken) {
            m_bundles[index].boxes.clear();
        }
        std::erase_if(m_bundles, [](const Page& bundle) { return bundle.boxes.empty(); });
        return best;
    }

    const PackingInput& m_input;
    const SheetRules& m_rules;
    Size m_sheet;
    /// Each fits on a page by itself.
    std::vector<Page> m_bundles;
};

} // namespace

std::vector<Page> splitIntoPages(const PackingInput& input, const SheetRules& rules) {
    return Paginator(input, rules).run();
}

} // namespace pr::placement
