#include "placement/keep.h"

#include "placement/search.h"

#include <map>

namespace pr::placement {
namespace {

/// Twins that share a box.
struct Tenant {
    std::vector<int> items;
    Size box;
    std::optional<EarlierSpot> earlier;
    bool isPlaced = false;
};

/// A page that is being filled, which knows where it is free.
class OpenPage {
public:
    OpenPage(Size size, const SheetRules& rules)
        : m_rules(&rules), m_extent{std::min(size.w, rules.maxSide) + rules.overhang,
                                    std::min(size.h, rules.maxSide) + rules.overhang},
          m_isTaken(m_extent.area()) {}

    Page finish() {
        m_page.size = m_rules->sheetFor(m_extent);
        return std::move(m_page);
    }

    bool isEmpty() const { return m_page.boxes.empty(); }

    void putIfFree(Tenant& tenant, Spot spot) {
        const Rect rect =
            Rect::at(spot.corner, spot.rotated ? tenant.box.transposed() : tenant.box);
        if (!Rect::at({}, m_extent).contains(rect) || (spot.rotated && !m_rules->rotate)) {
            return;
        }
        for (int y = rect.y; y < rect.bottom(); ++y) {
            if (std::find(cell(rect.x, y), cell(rect.right(), y), 1) != cell(rect.right(), y)) {
                return;
            }
        }
        for (int y = rect.y; y < rect.bottom(); ++y) {
            std::fill(cell(rect.x, y), cell(rect.right(), y), 1);
        }
        put(tenant, spot);
    }

    /// Into the first hole in reading order, for as long as there are steps to look for one.
    void putIntoHole(Tenant& tenant, Steps& steps) {
        const Size box = tenant.box;
        if (std::ranges::any_of(m_tooLarge,
                                [&](Size other) { return other.w <= box.w && other.h <= box.h; })) {
            return;
        }
        std::vector<int> freeAbove(m_extent.w);
        for (int y = 0; y < m_extent.h && (steps -= m_extent.w) > 0; ++y) {
            for (int x = 0, run = 0; x < m_extent.w; ++x) {
                freeAbove[x] = *cell(x, y) != 0 ? 0 : freeAbove[x] + 1;
                run = freeAbove[x] >= box.h ? run + 1 : 0;
                if (run == box.w) {
                    putIfFree(tenant, {{x + 1 - box.w, y + 1 - box.h}});
                    return;
                }
            }
        }
        if (steps > 0) {
            m_tooLarge.push_back(box);
        }
    }

    /// Below the page or to its right, whichever takes more of them, or else less room.
    void growFor(const std::vector<Tenant*>& tenants) {
        const Growth below = grown(tenants, false);
        const Growth beside = grown(tenants, true);
        const auto worth = [&](const Growth& growth) {
            return std::pair(growth.placed, -m_rules->sheetFor(growth.extent).area());
        };
        const Growth& best = worth(beside) > worth(below) ? beside : below;
        m_extent = best.extent;
        for (std::size_t index = 0; index < tenants.size(); ++index) {
            if (const auto& spot = best.spots[index]) {
                put(*tenants[index], *spot);
            }
        }
    }

private:
    struct Growth {
        Size extent;
        Spots spots;
        std::int64_t placed = 0;
    };

    std::vector<char>::iterator cell(int x, int y) {
        return m_isTaken.begin() + (static_cast<std::ptrdiff_t>(y) * m_extent.w) + x;
    }

    void put(Tenant& tenant, Spot spot) {
        m_page.items.push_back(tenant.items);
        m_page.boxes.push_back(tenant.box);
        m_page.spots.emplace_back(spot);
        tenant.isPlaced = true;
    }

    Growth grown(const std::vector<Tenant*>& tenants, bool sideways) const {
        const auto turned = [&](Size size) { return sideways ? size.transposed() : size; };
        const Size page = turned(m_extent);
        Size room{page.w, m_rules->maxSide + m_rules->overhang - page.h};
        std::vector<Size> boxes;
        for (const Tenant* tenant : tenants) {
            boxes.push_back(turned(tenant->box));
            room.w = std::max(room.w, boxes.back().w);
        }
        Growth growth{m_extent, room.h > 0 && !boxes.empty() ? fillSheet(boxes, room, false)
                                                             : Spots(boxes.size())};
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            if (std::optional<Spot>& spot = growth.spots[index]) {
                const Point corner{spot->corner.x, page.h + spot->corner.y};
                spot->corner = sideways ? Point{corner.y, corner.x} : corner;
                growth.extent = Rect::at({}, growth.extent)
                                    .united(Rect::at(spot->corner, tenants[index]->box))
                                    .size();
                growth.placed += boxes[index].area();
            }
        }
        return growth;
    }

    const SheetRules* m_rules;
    Size m_extent;
    /// Only until the page grows.
    std::vector<char> m_isTaken;
    std::vector<Size> m_tooLarge;
    Page m_page;
};

/// In the order in which they may claim their spots: unchanged boxes, then smaller ones, then the
/// rest. Twins that were apart stay apart, and a new twin moves in with an old one.
std::vector<Tenant> tenantsOf(const PackingInput& input,
                              const std::vector<std::optional<EarlierSpot>>& earlier) {
    std::map<std::array<int, 4>, Tenant> byPlace;
    for (const bool isNew : {false, true}) {
        for (int item = 0; item < std::ssize(input.boxes); ++item) {
            const std::optional<EarlierSpot>& was = earlier[item];
            const int original = input.originals[item];
            std::array key{original, -1, 0, 0};
            if (was.has_value() == isNew) {
                continue;
            }
            if (was) {
                key = {original, was->page, was->spot.corner.x, was->spot.corner.y};
            } else if (const auto twin = byPlace.lower_bound(key);
                       twin != byPlace.end() && twin->first[0] == original) {
                key = twin->first;
            }
            byPlace.try_emplace(key, Tenant{{}, input.boxes[item], was})
                .first->second.items.push_back(item);
        }
    }
    std::vector<Tenant> tenants;
    std::ranges::transform(byPlace, std::back_inserter(tenants),
                           [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(tenants, {}, [](const Tenant& tenant) {
        const Size before = tenant.earlier ? tenant.earlier->box : Size{};
        return std::tuple(tenant.box != before, tenant.box.w > before.w || tenant.box.h > before.h,
                          -std::ssize(tenant.items));
    });
    return tenants;
}

void addNewPages(const std::vector<Tenant*>& tenants, const SheetRules& rules,
                 std::vector<Page>& pages) {
    PackingInput rest;
    for (const Tenant* tenant : tenants) {
        rest.originals.push_back(static_cast<int>(rest.boxes.size()));
        rest.boxes.push_back(tenant->box);
    }
    for (Page& page : splitIntoPages(rest, rules)) {
        for (std::vector<int>& items : page.items) {
            items = tenants[items.front()]->items;
        }
        pages.push_back(std::move(page));
    }
}

} // namespace

std::vector<Page> keepSpots(const PackingInput& input,
                            const std::vector<std::optional<EarlierSpot>>& earlier,
                            const std::vector<Size>& earlierPages, const SheetRules& rules) {
    std::vector<OpenPage> open;
    std::ranges::transform(earlierPages, std::back_inserter(open),
                           [&](Size size) { return OpenPage(size, rules); });
    std::vector<Tenant> tenants = tenantsOf(input, earlier);
    std::vector<Tenant*> waiting;
    for (Tenant& tenant : tenants) {
        if (tenant.earlier) {
            open[tenant.earlier->page].putIfFree(tenant, tenant.earlier->spot);
        }
        waiting.push_back(&tenant);
    }
    std::erase_if(open, std::mem_fn(&OpenPage::isEmpty));
    if (open.empty()) {
        return splitIntoPages(input, rules);
    }

    std::ranges::stable_sort(waiting, std::greater{},
                             [](const Tenant* tenant) { return tenant->box.area(); });
    constexpr Steps stepsForHoles = 300'000'000;
    Steps steps = stepsForHoles;
    for (Tenant* tenant : waiting) {
        for (auto page = open.begin(); page != open.end() && !tenant->isPlaced; ++page) {
            page->putIntoHole(*tenant, steps);
        }
    }
    std::vector<Page> pages;
    std::erase_if(waiting, std::mem_fn(&Tenant::isPlaced));
    for (OpenPage& page : open) {
        page.growFor(waiting);
        std::erase_if(waiting, std::mem_fn(&Tenant::isPlaced));
        pages.push_back(page.finish());
    }
    addNewPages(waiting, rules, pages);
    return pages;
}

} // namespace pr::placement
