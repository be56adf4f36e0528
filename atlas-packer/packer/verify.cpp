#include "packer/verify.h"

#include "desktop/files.h"
#include "exporters/page_image.h"
#include "packer/compose.h"
#include "packer/maps.h"

#include <numeric>
#include <set>

namespace pr::packer {
namespace {

bool looksAlike(Colour a, Colour b) {
    return a == b || (a.a == 0 && b.a == 0);
}

std::string pointText(Point point) {
    return std::to_string(point.x) + "," + std::to_string(point.y);
}

class Verifier {
public:
    explicit Verifier(const io::LoadedAtlas& loaded)
        : m_loaded(loaded), m_atlas(loaded.atlas), m_stated(m_atlas.pages.size()),
          m_found(m_atlas.pages.size()) {
        for (std::size_t page = 0; page < std::min(m_stated.size(), loaded.imageFiles.size());
             ++page) {
            m_stated[page] = lossInPage(io::qt(loaded.imageFiles[page]));
        }
    }

    Loss loss() const { return std::accumulate(m_found.begin(), m_found.end(), Loss()); }

    std::vector<Finding> run(const Sources* sources, const std::string& mapSuffix) {
        for (const auto& [name, fault] : m_loaded.faults) {
            m_findings.push_back({name, fault});
            m_unusable.insert(name);
        }
        for (const Problem& changed : m_loaded.changedPages) {
            m_findings.push_back({"", changed});
        }
        findOverlaps();
        if (sources) {
            compareWith(*sources);
            compareLosses();
        }
        compareMaps(sources, mapSuffix.empty() ? m_loaded.mapSuffix : mapSuffix);
        for (const auto& [name, frame] : m_atlas.frames) {
            if (!m_unusable.contains(name) && !m_loaded.masks.contains(name)) {
                findBleed(name, frame);
            }
        }
        return std::move(m_findings);
    }

private:
    void report(const std::string& name, const std::string& cause,
                Severity severity = Severity::Error) {
        const std::string& file = m_loaded.sheetFiles[m_atlas.frames.at(name).page];
        m_findings.push_back({name, {file, "frames." + name, cause, severity}});
    }

    /// Frames with the very same rectangle are merged duplicates, and no fault.
    void findOverlaps() {
        std::map<std::array<int, 5>, const std::string*> byTop;
        for (const auto& [name, frame] : m_atlas.frames) {
            const Rect rect = frame.onSheet();
            byTop.try_emplace({frame.page, rect.y, rect.x, rect.w, rect.h}, &name);
        }
        std::vector<std::pair<const std::string*, Frame>> open;
        for (const auto& [key, name] : byTop) {
            const Frame& frame = m_atlas.frames.at(*name);
            std::erase_if(open, [&](const auto& other) {
                return other.second.page != frame.page ||
                       other.second.onSheet().bottom() <= frame.rect.y;
            });
            const auto other = std::ranges::find_if(open, [&](const auto& entry) {
                return sharePixel(*entry.first, *name,
                                  entry.second.onSheet().intersected(frame.onSheet()));
            });
            if (other != open.end()) {
                report(*name, "overlaps " + inQuotes(*other->first));
                report(*other->first, "overlaps " + inQuotes(*name));
            }
            open.emplace_back(name, frame);
        }
    }

    /// The rectangles of frames with outlines may overlap, as long as nothing visible does.
    bool sharePixel(const std::string& a, const std::string& b, Rect both) const {
        if (!m_loaded.masks.contains(a) && !m_loaded.masks.contains(b)) {
            return !both.empty();
        }
        const HeldImage& sheet = m_atlas.pages[m_atlas.frames.at(a).page];
        both = both.intersected(sheet.rect());
        const Image shared = both.empty() ? Image() : sheet.cropped(both);
        for (int y = both.y; y < both.bottom(); ++y) {
            for (int x = both.x; x < both.right(); ++x) {
                if (shared.at(x - both.x, y - both.y).a != 0 && m_loaded.owns(a, {x, y}) &&
                    m_loaded.owns(b, {x, y})) {
                    return true;
                }
            }
        }
        return false;
    }

    void compareWith(const Sources& sources) {
        for (const auto& [name, frame] : m_atlas.frames) {
            const auto source = sources.images.find(name);
            if (source == sources.images.end()) {
                report(name, "has no source among the inputs");
            } else if (!m_unusable.contains(name)) {
                compare(name, m_loaded.restore(name), source->second);
            }
        }
        for (const auto& [name, source] : sources.images) {
            // A libGDX atlas does not repeat an animation's first frame under that name.
            const auto animation = m_atlas.animations.find(name);
            const bool isListedAsFirst =
                animation != m_atlas.animations.end() && !m_loaded.regions.empty() &&
                !m_unusable.contains(animation->second.front()) &&
                m_loaded.restore(animation->second.front()) == source.restored();
            if (!m_atlas.frames.contains(name) && !isListedAsFirst) {
                m_findings.push_back({name, {source.origin, "", "is missing from the atlas"}});
            }
        }
    }

    /// Only within each frame's rectangle, since a map is trimmed as its sprite is.
    void compareMaps(const Sources* sources, const std::string& suffix) {
        Problems unusable;
        const auto maps = mapsBeside(m_loaded, suffix, unusable);
        for (Problem& problem : unusable) {
            problem.severity = Severity::Error;
            m_findings.push_back({"", problem});
        }
        if (!maps || !sources) {
            return;
        }
        for (const auto& [name, source] : sources->images) {
            const auto frame = m_atlas.frames.find(name);
            if (!source.map || frame == m_atlas.frames.end() || m_unusable.contains(name) ||
                frame->second.sourceSize != source.size) {
                continue;
            }
            const Rect kept = Rect::at(frame->second.offset, frame->second.rect.size());
            if (!std::ranges::equal(maps->restore(name).cropped(kept).pixels(),
                                    source.map->cropped(kept).pixels(), looksAlike)) {
                report(name, "its map differs from that of " + source.origin);
            }
        }
    }

    void compare(const std::string& name, const Image& stored, const Source& source) {
        if (stored.size() != source.size) {
            report(name, "is " + toText(stored.size()) + ", but " + source.origin + " is " +
                             toText(source.size));
            return;
        }
        Image wanted = source.restored();
        if (m_loaded.isPremultiplied) {
            premultiply(wanted);
        }
        const Frame& frame = m_atlas.frames.at(name);
        if (const Loss& stated = m_stated[frame.page]; !stated.isNone()) {
            const Loss found = Loss::ofFrame(squaredError(stored, wanted, m_loaded.isPremultiplied),
                                             frame.rect.size().area());
            m_found[frame.page] = m_found[frame.page] + found;
            if (found.worst > stated.worst) {
                report(name, "differs from " + source.origin +
                                 " by more than any frame did when it was packed: " + found.text());
                m_faultedPages.insert(frame.page);
            }
            return;
        }
        m_found[frame.page].pixels += frame.rect.size().area();
        std::int64_t count = 0;
        Point first;
        for (int y = 0; y < wanted.height(); ++y) {
            for (int x = 0; x < wanted.width(); ++x) {
                if (!looksAlike(stored.at(x, y), wanted.at(x, y)) && count++ == 0) {
                    first = {x, y};
                }
            }
        }
        if (count > 0) {
            report(name, "differs from " + source.origin + " in " + counted(count, "pixel") +
                             ", the first at " + pointText(first));
        }
    }

    /// Both sums are exact, so this finds a change that is too small to stand out in its frame.
    void compareLosses() {
        for (int page = 0; page < std::ssize(m_stated); ++page) {
            if (m_found[page].squares > m_stated[page].squares && !m_faultedPages.contains(page)) {
                m_findings.push_back(
                    {"",
                     {m_loaded.imageFiles[page], "",
                      "its frames are further from the inputs than the " + m_stated[page].text() +
                          " that it was packed with, so one of those has changed"}});
            }
        }
    }

    /// Zoomed sampling reads up to one pixel past a frame. That is safe where the pixel is
    /// transparent or repeats the frame's edge. A lossy WebP can only repeat its alpha exactly.
    void findBleed(const std::string& name, const Frame& frame) {
        const HeldImage& sheet = m_atlas.pages[frame.page];
        const Rect inner = frame.onSheet();
        const Rect ring = inner.grown(1).intersected(sheet.rect());
        const bool isRough = m_stated[frame.page].hasRoughGutters;
        const Image around = sheet.cropped(ring);
        const auto at = [&](int x, int y) { return around.at(x - ring.x, y - ring.y); };
        for (int y = ring.y; y < ring.bottom() && !inner.empty(); ++y) {
            for (int x = ring.x; x < ring.right(); ++x) {
                if (inner.contains(Point{x, y})) {
                    x = inner.right() - 1;
                    continue;
                }
                const Colour edge = at(std::clamp(x, inner.x, inner.right() - 1),
                                       std::clamp(y, inner.y, inner.bottom() - 1));
                if (at(x, y).a != 0 && (isRough ? at(x, y).a != edge.a : at(x, y) != edge)) {
                    report(name,
                           "would bleed under zoom: a foreign pixel touches it at " +
                               pointText({x, y}),
                           Severity::Warning);
                    return;
                }
            }
        }
    }

    const io::LoadedAtlas& m_loaded;
    const Atlas& m_atlas;
    /// By page: what its image says of itself, and what the sources show.
    std::vector<Loss> m_stated;
    std::vector<Loss> m_found;
    std::set<int> m_faultedPages;
    std::set<std::string> m_unusable;
    std::vector<Finding> m_findings;
};

void mark(Image& picture, Rect area, Colour colour) {
    constexpr int wash = 70;
    area = area.intersected(picture.rect());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const bool inside = area.grown(-1).contains(Point{x, y});
            picture.at(x, y) = inside ? mixed(picture.at(x, y), colour, wash) : colour;
        }
    }
}

} // namespace

std::vector<Finding> verify(const io::LoadedAtlas& loaded, const Sources* sources,
                            const std::string& mapSuffix, Loss* loss) {
    Verifier verifier(loaded);
    std::vector<Finding> findings = verifier.run(sources, mapSuffix);
    if (loss) {
        *loss = verifier.loss();
    }
    return findings;
}

Image drawFindings(const Atlas& atlas, const std::vector<Finding>& findings) {
    constexpr int margin = 8;
    constexpr Colour backdrop = Colour::rgb(0x14122b);
    std::vector<Point> corners;
    Size size{0, margin};
    for (const auto& page : atlas.pages) {
        corners.push_back({margin, size.h});
        size = {std::max(size.w, page.width() + (2 * margin)), size.h + page.height() + margin};
    }
    Image picture({std::max(size.w, 1), size.h}, Colour::rgb(0));
    for (std::size_t index = 0; index < atlas.pages.size(); ++index) {
        Image page = atlas.pages[index].copy();
        for (Colour& colour : page.pixels()) {
            colour = mixed(backdrop, colour.withAlpha(255), colour.a * 2 / 3);
        }
        picture.paste(page, corners[index]);
    }
    for (const auto& [severity, colour] : {std::pair(Severity::Warning, Colour::rgb(0xffb347)),
                                           std::pair(Severity::Error, Colour::rgb(0xff2040))}) {
        for (const Finding& finding : findings) {
            const auto frame = atlas.frames.find(finding.frame);
            if (frame != atlas.frames.end() && finding.problem.severity == severity) {
                mark(picture, frame->second.onSheet().moved(corners[frame->second.page]), colour);
            }
        }
    }
    return picture;
}

} // namespace pr::packer
