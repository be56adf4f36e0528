#include "codecs/unicode.h"
#include "formats/atlas_json.h"
#include "formats/json.h"
#include "formats/sprites_json.h"
#include "formats/timeline.h"
#include "model/file_set.h"
#include "model/limits.h"

#include <charconv>
#include <climits>
#include <cmath>
#include <set>

namespace pr::io {
namespace {

Size readSize(const Node& node) {
    return {node["w"].integer(0, limits::imageSide), node["h"].integer(0, limits::imageSide)};
}

Point readPoint(const Node& node) {
    return {node["x"].integer(-limits::coordinate, limits::coordinate),
            node["y"].integer(-limits::coordinate, limits::coordinate)};
}

Rect readRect(const Node& node) {
    return Rect::at(readPoint(node), readSize(node));
}

/// Aseprite's inner padding lies within a frame's rectangle, on every side.
Rect withoutInnerPadding(const Frame& frame, const Node& placed) {
    const int extra = frame.rect.w - placed.integerOr("w", frame.rect.w, 0, limits::imageSide);
    const bool isPadded = extra > 0 && extra % 2 == 0 &&
                          frame.rect.h - placed.integerOr("h", 0, 0, limits::imageSide) == extra;
    return isPadded ? frame.rect.grown(-extra / 2) : frame.rect;
}

Frame readFrame(const Node& node, bool isAseprite) {
    Frame frame{.rect = readRect(node["frame"]), .rotated = node.flagOr("rotated", false)};
    if (const auto placed = node.find("spriteSourceSize")) {
        frame.offset = readPoint(*placed);
        frame.rect = isAseprite ? withoutInnerPadding(frame, *placed) : frame.rect;
    }
    const auto source = node.find("sourceSize");
    frame.sourceSize = source ? readSize(*source) : frame.rect.size();
    // Engines then look at nothing else, so some tools write anything there.
    if (!node.flagOr("trimmed", true) &&
        !Rect::at({}, frame.sourceSize).contains(Rect::at(frame.offset, frame.rect.size()))) {
        frame.offset = {};
        frame.sourceSize = frame.rect.size();
    }
    return frame;
}

FrameDetails readDetails(const Node& node, Size size) {
    FrameDetails details;
    if (const auto duration = node.find("duration")) {
        details.duration = duration->integer(0, limits::frameMilliseconds);
    }
    const auto anchor = node.find("anchor");
    if (const auto pivot = anchor ? anchor : node.find("pivot")) {
        details.anchor = {(*pivot)["x"].number(-limits::coordinate, limits::coordinate),
                          (*pivot)["y"].number(-limits::coordinate, limits::coordinate)};
    }
    if (const auto borders = node.find("borders")) {
        const auto side = [&](const char* key) {
            return borders->integerOr(key, 0, 0, limits::imageSide);
        };
        details.borders = {side("left"), side("top"), side("right"), side("bottom")};
    } else if (const auto centre = node.find("scale9Borders")) {
        details.borders = Borders::around(readRect(*centre), size);
    }
    return details;
}

std::vector<double> flatNumbers(const Node& lists) {
    std::vector<double> numbers;
    for (const Node& list : lists.items(3 * limits::triangles, "entries")) {
        for (const Node& number : list.items(3, "numbers")) {
            numbers.push_back(number.number(-limits::coordinate, limits::coordinate));
        }
    }
    return numbers;
}

std::vector<Triangle> readOutline(const Node& node) {
    const auto corners = node.find("verticesUV");
    const auto triangles = node.find("triangles");
    return corners && triangles
               ? trianglesOf(flatNumbers(*corners), flatNumbers(*triangles), *triangles)
               : std::vector<Triangle>();
}

std::vector<Node> listAt(const Node& node, const char* key, std::string_view what) {
    const auto list = node.find(key);
    return list ? list->items(limits::sprites, what) : std::vector<Node>();
}

Tag readTag(const Node& node) {
    Tag tag{node.problem({}), toName(node["name"].text()), node["from"].integer(0, INT_MAX / 2)};
    tag.to = node["to"].integer(tag.from, INT_MAX / 2);
    if (const auto direction = node.find("direction")) {
        tag.direction = static_cast<Direction>(direction->choice(directionNames()));
    }
    if (const auto repeat = node.find("repeat"); repeat && repeat->value().is<std::string>()) {
        const std::string& text = repeat->text();
        std::from_chars(text.data(), text.data() + text.size(), tag.repeat);
        tag.repeat = std::clamp(tag.repeat, 0, limits::repeats);
    } else if (repeat) {
        tag.repeat = repeat->integer(0, limits::repeats);
    }
    return tag;
}

Slice readSlice(const Node& node) {
    Slice slice{node.problem({}), node.textOr("name", "")};
    for (const Node& key : listAt(node, "keys", "keys")) {
        const auto centre = key.find("center");
        const auto pivot = key.find("pivot");
        slice.keys.push_back({key.integerOr("frame", 0, 0, INT_MAX), readRect(key["bounds"]),
                              centre ? std::optional(readRect(*centre)) : std::nullopt,
                              pivot ? std::optional(readPoint(*pivot)) : std::nullopt});
    }
    return slice;
}

class AtlasReader {
public:
    AtlasReader(const AtlasSource& source, Problems& warnings) : m_builder(source, warnings) {}

    LoadedAtlas read(const std::string& first) {
        Names files{first};
        std::set<std::string> seen{first};
        for (std::size_t next = 0; next < files.size(); ++next) {
            for (const std::string& related : readFileNamed(files[next])) {
                if (seen.insert(related).second) {
                    files.push_back(related);
                }
            }
        }
        for (const auto& [name, listed] : m_listed) {
            m_builder.addAnimation(name, {.frames = listed.second}, listed.first);
        }
        LoadedAtlas loaded = m_builder.finish();
        if (!m_isOurs) {
            sharePivots(loaded.atlas);
        } else if (m_hasExtensions) {
            dropExtensions(loaded);
        }
        return loaded;
    }

private:
    static void dropExtensions(LoadedAtlas& loaded) {
        ByName<std::string> plain;
        for (const auto& [name, frame] : loaded.atlas.frames) {
            // After "a.jpg", "a.png" keeps its extension.
            const std::string stem = withoutExtension(name);
            const std::string& own = plain[name] = loaded.extensions.contains(stem) ? name : stem;
            if (!loaded.extensions.emplace(own, name.substr(own.size())).second) {
                throw Error(loaded.sheetFiles[frame.page], "frames." + name,
                            "a second frame is named " + inQuotes(own));
            }
        }
        ByName<Problem> faults;
        for (const auto& [name, fault] : loaded.faults) {
            faults.emplace(plain.at(name), fault);
        }
        loaded.faults = std::move(faults);
        loaded.atlas.renameFrames([&](const std::string& name) { return plain.at(name); });
        loaded.atlas.animations = findAnimations(keysOf(loaded.atlas.frames));
    }

    /// Returns the other pages' files that this one names.
    Names readFileNamed(const std::string& name) {
        const std::string file = m_builder.source().pathOf(name);
        const Value value =
            parseLenientJson(m_builder.source().bytes(name), file, m_builder.warnings());
        const Node root(value, file);
        const Value nothing = Object();
        const Node meta = root.find("meta").value_or(Node(nothing, file, "meta"));
        readTool(meta);
        m_order.clear();
        if (const auto textures = root.find("textures")) {
            for (const Node& texture : textures->items(limits::pages, "pages")) {
                readPage(texture, texture["frames"]);
            }
        } else {
            readPage(meta, root["frames"]);
        }
        if (const auto animations = root.find("animations"); animations && !m_isOurs) {
            for (const Node& animation : animations->members(limits::sprites, "animations")) {
                auto& [where, frames] = m_listed[m_builder.frameName(animation.key())];
                where = animation.problem({});
                for (const std::string& key : animation.texts(limits::sprites, "frames")) {
                    frames.push_back(m_builder.frameName(key));
                }
            }
        }
        if (const auto sprites = meta.find("sprites"); sprites && m_isOurs) {
            readOwnSprites(*sprites, root);
        }
        readTimeline(meta);
        const auto related = meta.find("related_multi_packs");
        // AssetPack's further pages have null there.
        return related && related->value() != Value() ? related->texts(limits::pages, "pages")
                                                      : Names{};
    }

    void readTool(const Node& meta) {
        const std::string app = meta.textOr("app", "");
        // Our own names have no extension to remove, and our "sprites" say all that frames do.
        m_isOurs = app == "atlas-packer";
        m_isAseprite = app.find("sprite.org") != std::string::npos || meta.find("frameTags");
        if (m_isOurs) {
            m_builder.keepExtensions();
            m_hasExtensions = meta.flagOr("extensions", false);
            m_builder.loaded().isPremultiplied = meta.flagOr("premultiplied", false);
        }
    }

    void readOwnSprites(const Node& sprites, const Node& root) {
        ByName<Sprite> described = readSprites(sprites, m_builder.warnings());
        // An atlas of release 1.1.0 with extensions lists the frames only under "animations".
        for (auto& [name, sprite] : described) {
            if (const auto frames = m_hasExtensions && sprite.frames.empty()
                                        ? root["animations"].find(name)
                                        : std::nullopt) {
                sprite.frames = frames->texts(limits::sprites, "frames");
            }
        }
        m_builder.loaded().atlas.described.merge(described);
    }

    void readPage(const Node& info, const Node& frames) {
        ListedPage page{info.problem({}), info.textOr("image", "")};
        if (const auto sum = info.find("pixels_crc32")) {
            page.checksum = sum->number(0, UINT32_MAX);
        } else if (const auto size = info.find("size")) {
            Problems unusual;
            attempt(unusual, [&] { page.size = readSize(*size); });
        }
        m_builder.addPage(page);
        if (const auto map = info.find("normalMap"); map && map->value().is<std::string>()) {
            const std::string stem = withoutExtension(page.image);
            if (const std::string mapStem = withoutExtension(map->text());
                mapStem.starts_with(stem)) {
                m_builder.loaded().mapSuffix = mapStem.substr(stem.size());
            } else {
                m_builder.warn(
                    map->problem({}),
                    "this normal map is left out: its name does not begin with the image's");
            }
        }
        if (const auto scale = info.find("scale"); scale && scale->value().is<std::string>()) {
            m_builder.setScale(scale->text(), scale->problem({}));
        } else if (scale && scale->value().is<double>() && scale->value().as<double>() > 0) {
            m_builder.loaded().atlas.scale = scale->value().as<double>();
        }
        const bool isArray = frames.value().is<List>();
        for (const Node& node : isArray ? frames.items() : frames.members()) {
            // ShoeBox ends its list with this.
            if (!node.find("EOL") || node.find("frame")) {
                addFrame(isArray ? node["filename"].text() : node.key(), node);
            }
        }
    }

    void addFrame(const std::string& key, const Node& node) {
        ListedFrame listed{node.place(), key, readFrame(node, m_isAseprite)};
        if (!m_isOurs) {
            listed.details = readDetails(node, listed.frame.sourceSize);
            listed.outline = readOutline(node);
        }
        m_order.push_back(m_builder.addFrame(listed));
    }

    void readTimeline(const Node& meta) {
        std::vector<Tag> tags;
        std::ranges::transform(listAt(meta, "frameTags", "tags"), std::back_inserter(tags),
                               readTag);
        std::vector<Slice> slices;
        std::ranges::transform(listAt(meta, "slices", "slices"), std::back_inserter(slices),
                               readSlice);
        if (tags.empty() && slices.empty()) {
            return;
        }
        const ExportedFrames exported(m_order, tags);
        if (std::int64_t{1} * std::ssize(tags) * exported.seriesCount() >
            10 * limits::taggedFrames) {
            meta["frameTags"].fail("there are too many tags for so many layers and sprites");
        }
        if (exported.mayCountFromOne()) {
            m_builder.warn(
                meta["frameTags"].problem({}),
                "the frames' numbers start at 1, so frame 0 is taken to have been empty; if it was "
                "not, the tags are one frame off: export with {frame} in the names");
        }
        applySlices(slices, exported.numbers(), m_builder.loaded().atlas, m_builder.warnings());
        std::vector<Tag> distinct = tags;
        makeNamesDistinct(distinct, m_builder.warnings());
        for (std::size_t index = 0; index < tags.size(); ++index) {
            addTag(distinct[index], exported.framesOf(tags[index]));
        }
    }

    void addTag(const Tag& tag, const ByName<Names>& framesByOwner) {
        if (framesByOwner.empty()) {
            m_builder.warn(tag.where,
                           "the tag " + inQuotes(tag.name) + " is left out: its frames " +
                               std::to_string(tag.from) + " to " + std::to_string(tag.to) +
                               " are not on the sheet, or the names do not tell which they are");
        }
        for (const auto& [owner, frames] : framesByOwner) {
            m_builder.addAnimation(
                owner + tag.name,
                {.frames = frames, .direction = tag.direction, .repeat = tag.repeat}, tag.where);
        }
    }

    AtlasBuilder m_builder;
    bool m_isOurs = false;
    bool m_isAseprite = false;
    bool m_hasExtensions = false;
    /// The current file's frames as they stand in it.
    Names m_order;
    /// An animation may list frames of later pages, and go on there.
    ByName<std::pair<Problem, Names>> m_listed;
};

} // namespace

LoadedAtlas readAtlas(const std::string& name, const AtlasSource& source, Problems& warnings) {
    return AtlasReader(source, warnings).read(name);
}

std::vector<Triangle> trianglesOf(const std::vector<double>& coordinates,
                                  const std::vector<double>& indices, const Node& where) {
    if (indices.size() % 3 != 0 || std::ssize(indices) > 3 * limits::triangles) {
        where.fail("expected three corners for each of up to " +
                   counted(limits::triangles, "triangle"));
    }
    std::vector<Triangle> triangles(indices.size() / 3);
    for (std::size_t at = 0; at < indices.size(); ++at) {
        const double index = indices[at];
        if (index < 0 || index != std::floor(index) ||
            (2 * index) + 1 >= static_cast<double>(coordinates.size())) {
            where.fail("a triangle names a corner that the outline does not have");
        }
        const auto first = static_cast<std::size_t>(2 * index);
        triangles[at / 3][at % 3] = {coordinates[first], coordinates[first + 1]};
    }
    return triangles;
}

} // namespace pr::io
