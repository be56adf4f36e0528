#include "codecs/compression.h"
#include "codecs/unicode.h"
#include "formats/atlas_json.h"
#include "formats/json.h"
#include "formats/sprites_json.h"
#include "model/file_set.h"
#include "model/limits.h"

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

Frame readFrame(const Node& node, int page) {
    Frame frame{.page = page, .rect = Rect::at(readPoint(node["frame"]), readSize(node["frame"]))};
    frame.rotated = node.flagOr("rotated", false);
    const auto placed = node.find("spriteSourceSize");
    frame.offset = placed ? readPoint(*placed) : Point{};
    const auto source = node.find("sourceSize");
    frame.sourceSize = source ? readSize(*source) : frame.rect.size();
    if (frame.sourceSize.area() == 0 || frame.sourceSize.area() > limits::imagePixels) {
        node.fail("a source image cannot be " + toText(frame.sourceSize));
    }
    return frame;
}

class AtlasReader {
public:
    AtlasReader(const AtlasSource& source, Problems& warnings)
        : m_source(source), m_warnings(warnings) {}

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
        for (const Page& page : m_pages) {
            decode(page);
        }
        findFaults();
        Atlas& atlas = m_loaded.atlas;
        atlas.animations = findAnimations(keysOf(atlas.frames));
        adoptListedAnimations();
        throwIfErrors(dropUnfitSprites(
            atlas, "animations", [&](const std::string&) { return m_source.prefix + first; }));
        return std::move(m_loaded);
    }

private:
    /// Pages are decoded last, when it is known that they are within the limits.
    struct Page {
        std::string imageFile;
        std::optional<double> checksum;
        Problem ifChanged;
    };

    /// Returns the other pages' files that this one names.
    Names readFileNamed(const std::string& name) {
        const std::string file = m_source.prefix + name;
        const Value value = parseJson(m_source.bytes(name), file);
        const Node root(value, file);
        const auto meta = root.find("meta");
        // Our own names have no extension to remove, and our "sprites" say all that frames do.
        m_isOurs = meta && meta->textOr("app", "") == "atlas-packer";
        m_order.clear();
        if (const auto textures = root.find("textures")) {
            for (const Node& texture : textures->items(limits::pages, "pages")) {
                readPage(texture, texture["frames"]);
            }
        } else {
            const Node frames = root["frames"];
            readPage(root["meta"], frames);
        }
        if (const auto animations = root.find("animations"); animations && !m_isOurs) {
            for (const Node& animation : animations->members(limits::sprites, "animations")) {
                Names& frames = m_listed[frameName(animation.key())];
                std::ranges::transform(animation.texts(limits::sprites, "frames"),
                                       std::back_inserter(frames),
                                       [this](const std::string& key) { return frameName(key); });
            }
        }
        return meta ? readMeta(*meta) : Names{};
    }

    Names readMeta(const Node& meta) {
        if (const auto sprites = meta.find("sprites"); sprites && m_isOurs) {
            m_loaded.atlas.described.merge(readSprites(*sprites, m_warnings));
        }
        if (const auto tags = meta.find("frameTags")) {
            for (const Node& tag : tags->items(limits::sprites, "tags")) {
                readTag(tag);
            }
        }
        const auto related = meta.find("related_multi_packs");
        return related ? related->texts(limits::pages, "pages") : Names{};
    }

    void readPage(const Node& info, const Node& frames) {
        const std::string imageFile = info["image"].text();
        const std::string bytes = m_source.bytes(imageFile);
        if ((m_pagePixels += m_source.images.pixelsIn(bytes, imageFile)) > m_source.mostPixels) {
            info.fail("the pages have more than " + theLimitOf(m_source.mostPixels, "pixels"));
        }
        if (m_pages.size() == limits::pages) {
            info.fail("the atlas has more than " + theLimitOf(limits::pages, "pages"));
        }
        Page& page = m_pages.emplace_back(Page{imageFile});
        if (const auto sum = info.find("pixels_crc32")) {
            page.checksum = sum->number(0, UINT32_MAX);
            page.ifChanged =
                sum->problem(imageFile + " is not the sheet that was written with this file");
        }
        m_loaded.imageFiles.push_back(m_source.prefix + imageFile);
        m_loaded.jsonFiles.push_back(frames.file());
        const bool isArray = frames.value().is<List>();
        for (const Node& node : isArray ? frames.items() : frames.members()) {
            addFrame(frameName(isArray ? node["filename"].text() : node.key()), node);
        }
    }

    void decode(const Page& page) {
        auto sheet = std::make_shared<Image>(m_source.images.decode(
            m_source.bytes(page.imageFile), m_source.prefix + page.imageFile));
        if (page.checksum && page.checksum != checksum(sheet->bytes())) {
            m_loaded.changedPages.push_back(page.ifChanged);
        }
        m_loaded.atlas.pages.push_back(std::move(sheet));
    }

    void findFaults() {
        for (const auto& [name, frame] : m_loaded.atlas.frames) {
            const Image& sheet = *m_loaded.atlas.pages[frame.page];
            Problem fault{m_loaded.jsonFiles[frame.page], m_places.at(name)};
            if (!sheet.rect().contains(frame.onSheet())) {
                fault.cause = "leaves the " + toText(sheet.size()) + " sheet";
            } else if (!Rect::at({}, frame.sourceSize)
                            .contains(Rect::at(frame.offset, frame.rect.size()))) {
                fault.cause = "does not fit its source size of " + toText(frame.sourceSize);
            }
            if (!fault.cause.empty()) {
                m_loaded.faults.emplace(name, fault);
            }
        }
    }

    std::string frameName(const std::string& key) const {
        const std::string extension = extensionOf(key);
        const bool isFileName =
            !m_isOurs && (extension == "ase" || extension == "aseprite" || extension == "psd" ||
                          (!extension.empty() && m_source.images.isImageFile(key)));
        return toName(isFileName ? withoutExtension(key) : key);
    }

    void addFrame(const std::string& name, const Node& node) {
        const Frame frame = readFrame(node, static_cast<int>(m_pages.size()) - 1);
        if (std::ssize(name) > limits::nameBytes) {
            node.fail("its name is longer than " + theLimitOf(limits::nameBytes, "bytes"));
        }
        if (!m_loaded.atlas.frames.emplace(name, frame).second) {
            node.fail("a second frame is named " + inQuotes(name));
        }
        if (m_loaded.atlas.frames.size() > limits::sprites) {
            node.fail("the atlas has more than " + theLimitOf(limits::sprites, "frames"));
        }
        if ((m_framePixels += frame.sourceSize.area()) > m_source.mostPixels) {
            node.fail("the frames have more than " + theLimitOf(m_source.mostPixels, "pixels"));
        }
        m_order.push_back(name);
        m_places[name] = node.place();
        if (!m_isOurs) {
            readExtras(name, node, frame.sourceSize);
        }
    }

    void readExtras(const std::string& name, const Node& node, Size size) {
        if (const auto duration = node.find("duration")) {
            m_durations[name] = std::max(1, duration->integer(0, limits::frameMilliseconds));
        }
        const auto anchor = node.find("anchor");
        if (const auto pivot = anchor ? anchor : node.find("pivot")) {
            constexpr double reach = 6;
            const auto pixels = [&](const char* axis, int length) {
                return static_cast<int>(
                    std::floor(((*pivot)[axis].number(-reach, reach) * length) + 1e-3));
            };
            const Point point{pixels("x", size.w), pixels("y", size.h)};
            if (point != Sprite{}.pivotIn(size)) {
                m_loaded.atlas.described[name].pivot = point;
            }
        }
    }

    void readTag(const Node& tag) {
        const int last = static_cast<int>(m_order.size()) - 1;
        const int from = tag["from"].integer(0, last);
        const int to = tag["to"].integer(from, last);
        if ((m_taggedFrames += to - from + 1) > limits::taggedFrames) {
            tag.fail("the tags cover more than " + theLimitOf(limits::taggedFrames, "frames"));
        }
        const std::string name = toName(tag["name"].text());
        if (!m_listed.try_emplace(name, m_order.begin() + from, m_order.begin() + to + 1).second) {
            tag.fail("a second tag is named " + inQuotes(name));
        }
        Sprite& sprite = m_loaded.atlas.described[name];
        sprite.frames = m_listed[name];
        if (const auto direction = tag.find("direction")) {
            sprite.direction = static_cast<Direction>(direction->choice(directionNames()));
        }
    }

    /// Moves what another tool says of animations and their frames into descriptions.
    void adoptListedAnimations() {
        Atlas& atlas = m_loaded.atlas;
        for (const auto& [name, frames] : m_listed) {
            const auto formed = atlas.animations.find(name);
            if (!frames.empty() && (formed == atlas.animations.end() || formed->second != frames)) {
                atlas.described[name].frames = frames;
            }
        }
        ByName<int> unclaimed = m_durations;
        for (const auto& [name, animation] : atlas.allAnimations()) {
            std::vector<int> durations;
            for (const std::string& frame : animation.frames) {
                if (const auto found = m_durations.find(frame); found != m_durations.end()) {
                    durations.push_back(found->second);
                }
            }
            if (durations.size() == animation.frames.size()) {
                atlas.described[name].frames = animation.frames;
                atlas.described[name].durations = durations;
                for (const std::string& frame : animation.frames) {
                    unclaimed.erase(frame);
                }
            }
        }
        for (const auto& [name, duration] : unclaimed) {
            atlas.described[name].durations = {duration};
        }
    }

    const AtlasSource& m_source;
    Problems& m_warnings;
    LoadedAtlas m_loaded;
    bool m_isOurs = false;
    std::vector<Page> m_pages;
    std::int64_t m_pagePixels = 0;
    std::int64_t m_framePixels = 0;
    int m_taggedFrames = 0;
    /// Where each frame stands in its file.
    ByName<std::string> m_places;
    /// The current file's frames as they stand in it, which is what tags count.
    Names m_order;
    ByName<Names> m_listed;
    ByName<int> m_durations;
};

} // namespace

void LoadedAtlas::requireNoFaults() const {
    Problems problems;
    for (const auto& [name, fault] : faults) {
        problems.push_back(fault);
    }
    throwIfErrors(problems);
}

LoadedAtlas readAtlas(const std::string& name, const AtlasSource& source, Problems& warnings) {
    return AtlasReader(source, warnings).read(name);
}

} // namespace pr::io
