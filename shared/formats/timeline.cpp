#include "formats/timeline.h"

#include "formats/sprites_json.h"
#include "model/limits.h"

#include <charconv>
#include <climits>
#include <set>

namespace pr::io {
namespace {

void warnAt(const Problem& where, std::string cause, Problems& warnings) {
    if (hasRoom(warnings, Severity::Warning)) {
        warnings.push_back({where.file, where.place, std::move(cause), Severity::Warning});
    }
}

template <class T>
bool hasKeyWith(const Slice& slice, std::optional<T> SliceKey::* part) {
    return std::ranges::any_of(slice.keys,
                               [&](const SliceKey& key) { return (key.*part).has_value(); });
}

/// Calls `visit(frame, key)` for each frame on which the slice is not hidden.
template <class Visit>
void forEachKey(const Slice& slice, const ByName<int>& numbers, const Visit& visit) {
    std::map<int, const SliceKey*, std::greater<>> latestFirst;
    for (const SliceKey& key : slice.keys) {
        latestFirst[key.frame] = &key;
    }
    for (const auto& [frame, number] : numbers) {
        if (const auto key = latestFirst.lower_bound(number);
            key != latestFirst.end() && !key->second->bounds.empty()) {
            visit(frame, *key->second);
        }
    }
}

void applyPivot(const Slice& slice, const ByName<int>& numbers, Atlas& atlas) {
    constexpr Rect reach = Rect{}.grown(limits::coordinate);
    forEachKey(slice, numbers, [&](const std::string& frame, const SliceKey& key) {
        if (key.pivot && reach.contains(key.bounds.corner() + *key.pivot)) {
            atlas.described[frame].pivot = key.bounds.corner() + *key.pivot;
        }
    });
}

/// Says whether it fits all its frames.
bool applyNineSlice(const Slice& slice, const ByName<int>& numbers, Atlas& atlas) {
    bool fits = true;
    forEachKey(slice, numbers, [&](const std::string& frame, const SliceKey& key) {
        const Size size = atlas.frames.at(frame).sourceSize;
        const Rect centre = key.centre.value_or(Rect{}).moved(key.bounds.corner());
        if (key.centre && fitsIn(Borders::around(centre, size), size)) {
            atlas.described[frame].borders = Borders::around(centre, size);
        } else if (key.centre) {
            fits = false;
        }
    });
    return fits;
}

/// "walk" for "walk_" and "walk/".
std::string withoutSeparator(const std::string& text) {
    return text.substr(0, text.find_last_not_of(" _-/.:#") + 1);
}

} // namespace

void makeNamesDistinct(std::vector<Tag>& tags, Problems& warnings) {
    std::set<std::string> all;
    for (const Tag& tag : tags) {
        all.insert(tag.name);
    }
    std::map<std::string, int> copies;
    for (Tag& tag : tags) {
        if (int& copy = copies[tag.name]; ++copy > 1 || tag.name.empty()) {
            const std::string stem = tag.name.empty() ? "tag-" : tag.name + "-";
            while (!all.insert(stem + std::to_string(copy)).second) {
                ++copy;
            }
            warnAt(tag.where,
                   (tag.name.empty() ? "this tag has no name"
                                     : "a second tag is named " + inQuotes(tag.name)) +
                       ", so it becomes " + inQuotes(stem + std::to_string(copy)),
                   warnings);
            tag.name = stem + std::to_string(copy);
        }
    }
}

void applySlices(const std::vector<Slice>& slices, const ByName<int>& numbers, Atlas& atlas,
                 Problems& warnings) {
    const auto nineSlices = std::ranges::count_if(
        slices, [](const Slice& slice) { return hasKeyWith(slice, &SliceKey::centre); });
    const Slice* pivotGiver = nullptr;
    for (const Slice& slice : slices) {
        const auto lose = [&](const std::string& what, const std::string& why) {
            warnAt(slice.where, what + inQuotes(slice.name) + " is left out: " + why, warnings);
        };
        const bool hasPivot = hasKeyWith(slice, &SliceKey::pivot);
        const bool hasCentre = hasKeyWith(slice, &SliceKey::centre);
        if (numbers.empty()) {
            lose("the slice ", "the frames' names do not tell which frames it is on");
            continue;
        }
        if (!hasPivot && !hasCentre) {
            lose("the slice ", "only a slice's pivot and nine-slice centre are read");
        }
        if (hasPivot && pivotGiver) {
            lose("the pivot of the slice ", "a frame has one, from " + inQuotes(pivotGiver->name));
        } else if (hasPivot) {
            pivotGiver = &slice;
            applyPivot(slice, numbers, atlas);
        }
        if (hasCentre && nineSlices > 1) {
            lose("the nine-slice ", "there are several on one frame; export each as an image");
        } else if (hasCentre && !applyNineSlice(slice, numbers, atlas)) {
            lose("the nine-slice ", "its centre leaves the frame");
        }
    }
}

ExportedFrames::ExportedFrames(Names frames, const std::vector<Tag>& tags)
    : m_frames(std::move(frames)) {
    // Aseprite's own names are "title (layer) #tag 0". An unsaved sprite's end in a dot.
    bool areDefault = true;
    for (const std::string& name : m_frames) {
        const std::string_view plain =
            std::string_view(name).substr(0, name.size() - (name.ends_with('.') ? 1 : 0));
        const std::string stem(plain.substr(0, plain.find_last_not_of("0123456789") + 1));
        int number = 0;
        const bool hasNumber =
            std::from_chars(plain.data() + stem.size(), plain.data() + plain.size(), number).ec ==
            std::errc();
        areDefault = areDefault && stem.ends_with(' ') &&
                     plain.substr(stem.size()) == std::to_string(number);
        Series& series = m_series[stem];
        m_areNumbered = series.frames.emplace(number, name).second && hasNumber && m_areNumbered;
        series.title = withoutSeparator(stem);
        if (const std::size_t mark = series.title.rfind(" #"); mark != std::string::npos) {
            series.tag = stem.substr(mark + 2, stem.size() - mark - 3);
            series.title.resize(mark);
        }
        if (const std::size_t open = series.title.rfind(" (");
            open != std::string::npos && series.title.ends_with(')')) {
            series.layer = series.title;
            series.title.resize(open);
        }
        m_titles[series.title] = std::max(m_titles[series.title], number);
    }
    // Names of the user's own making may count from anywhere.
    const int first = m_series.size() == 1 ? m_series.begin()->second.frames.begin()->first : -1;
    m_coversTags =
        std::ranges::all_of(tags, [&](const Tag& tag) { return tag.to < std::ssize(m_frames); });
    const bool startsFarOff = first > std::ssize(m_frames) && m_coversTags;
    m_areNumbered = m_areNumbered && ((areDefault && !startsFarOff) || first == 0);
    m_mayCountFromOne = m_areNumbered && first == 1 && m_coversTags && !tags.empty() &&
                        m_titles.begin()->second == std::ssize(m_frames);
}

Names ExportedFrames::Series::between(int from, int to, int last) const {
    Names names;
    for (auto frame = frames.lower_bound(from);
         to <= last && frame != frames.end() && frame->first <= to; ++frame) {
        names.push_back(frame->second);
    }
    return names;
}

std::optional<Names> ExportedFrames::byPosition(const Tag& tag) const {
    const auto hasGaps = [](const auto& entry) {
        const std::map<int, std::string>& frames = entry.second.frames;
        return frames.rbegin()->first - frames.begin()->first >= std::ssize(frames);
    };
    if (!m_coversTags || std::ranges::any_of(m_series, hasGaps)) {
        return std::nullopt;
    }
    return Names(m_frames.begin() + tag.from, m_frames.begin() + tag.to + 1);
}

std::optional<Names> ExportedFrames::byOwnName(const Tag& tag) const {
    std::optional<Names> found;
    for (const auto& [stem, series] : m_series) {
        const std::string text = withoutSeparator(stem);
        const std::string before =
            text.substr(0, text.size() - std::min(text.size(), tag.name.size()));
        if (series.tag || !text.ends_with(tag.name) ||
            (!before.empty() && withoutSeparator(before) == before)) {
            continue;
        }
        // Its numbers count from the tag's start, or else along the timeline.
        const std::ptrdiff_t length = tag.to - tag.from + 1;
        const Names names = std::ssize(series.frames) == length
                                ? series.between(0, INT_MAX, INT_MAX)
                                : series.between(tag.from, tag.to, INT_MAX);
        if (std::ssize(names) == length) {
            if (found) {
                return std::nullopt;
            }
            found = names;
        }
    }
    return found;
}

ByName<Names> ExportedFrames::byNumber(const Tag& tag) const {
    std::vector<std::pair<const Series*, Names>> found;
    for (const auto& [stem, series] : m_series) {
        Names names = series.tag == tag.name ? series.between(0, INT_MAX, INT_MAX)
                      : series.tag           ? Names()
                                   : series.between(tag.from, tag.to, m_titles.at(series.title));
        if (!names.empty()) {
            found.emplace_back(&series, std::move(names));
        }
    }
    ByName<Names> animations;
    for (auto& [series, names] : found) {
        if (!series->tag && series->title != found.front().first->title) {
            return {};
        }
        const std::string& owner = series->layer.empty() ? series->title : series->layer;
        animations[found.size() == 1 ? "" : owner + "/"] = std::move(names);
    }
    return animations;
}

ByName<Names> ExportedFrames::framesOf(const Tag& tag) const {
    std::optional<Names> names = m_series.size() > 1 ? byOwnName(tag) : std::nullopt;
    if (!names && m_areNumbered) {
        return byNumber(tag);
    }
    names = names ? names : byPosition(tag);
    return names ? ByName<Names>{{"", *names}} : ByName<Names>{};
}

ByName<int> ExportedFrames::numbers() const {
    ByName<int> numbers;
    if (!m_areNumbered) {
        for (const std::string& name : m_frames) {
            numbers.emplace(name, static_cast<int>(numbers.size()));
        }
    } else if (m_titles.size() == 1) {
        for (const auto& [stem, series] : m_series) {
            for (const auto& [number, name] : series.frames) {
                numbers[name] = number;
            }
        }
    }
    return numbers;
}

} // namespace pr::io
