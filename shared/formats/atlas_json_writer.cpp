#include "codecs/compression.h"
#include "codecs/unicode.h"
#include "formats/atlas_json.h"
#include "formats/json.h"
#include "formats/sprites_json.h"

namespace pr::io {
namespace {

/// Builds an object by moving its members in; an initialiser list would copy each of them.
class Members {
public:
    explicit Members(std::size_t expected) { m_object.reserve(expected); }
    Members& add(const char* key, Value value) {
        m_object.emplace_back(key, std::move(value));
        return *this;
    }
    Object take() { return std::move(m_object); }

private:
    Object m_object;
};

Object sizeObject(Size size) {
    return Members(2).add("w", size.w).add("h", size.h).take();
}

Object rectObject(Rect rect) {
    return Members(4).add("x", rect.x).add("y", rect.y).add("w", rect.w).add("h", rect.h).take();
}

class AtlasWriter {
public:
    AtlasWriter(const Atlas& atlas, const std::string& name, const SheetStyle& style)
        : m_atlas(atlas), m_name(name), m_style(style), m_details(atlas.frameDetails()) {}

    Object page(std::size_t index, AtlasShape shape) const {
        Object meta = overlaid(appInfo(), pageInfo(index));
        if (m_atlas.pages.size() > 1 && index == 0) {
            List others;
            for (std::size_t other = 1; other < m_atlas.pages.size(); ++other) {
                others.emplace_back(pageName(m_name, other) + ".json");
            }
            meta.emplace_back("related_multi_packs", std::move(others));
        }
        if (index == 0) {
            addDescriptions(meta);
        } else {
            meta.emplace_back("first_page", pageName(m_name, 0) + ".json");
        }
        Members root(4);
        root.add("frames", frames(index, shape))
            .add("animations", index == 0 ? animations() : Object{});
        if (index == 0) {
            addPhaserAnimations(root, shape);
        }
        return root.add("meta", std::move(meta)).take();
    }

    Object multiatlas() const {
        List textures;
        for (std::size_t index = 0; index < m_atlas.pages.size(); ++index) {
            Object texture = pageInfo(index);
            setKey(texture, "scale", m_atlas.scale);
            texture.emplace_back("frames", frames(index, AtlasShape::Array));
            textures.emplace_back(std::move(texture));
        }
        Object meta = appInfo();
        addDescriptions(meta);
        Members root(4);
        root.add("textures", std::move(textures)).add("animations", animations());
        addPhaserAnimations(root, AtlasShape::Phaser);
        return root.add("meta", std::move(meta)).take();
    }

private:
    Object appInfo() const {
        Object info{{"app", "atlas-packer"}, {"version", RAIDERS_VERSION}};
        if (m_style.isPremultiplied) {
            info.emplace_back("premultiplied", true);
        }
        if (m_style.hasExtensions) {
            info.emplace_back("extensions", true);
        }
        return info;
    }

    Object pageInfo(std::size_t index) const {
        Object info{
            {"image", m_style.imageStem(m_name, index) + m_style.imageExtension},
            {"format", "RGBA8888"},
            {"size", sizeObject(m_atlas.pages[index].size())},
            {"scale", trimmed(writeJson(m_atlas.scale))},
            {"pixels_crc32", static_cast<double>(checksum(m_atlas.pages[index].whole()->bytes()))}};
        if (!m_style.mapSuffix.empty()) {
            info.emplace_back("normalMap", m_style.imageStem(m_name, index) + m_style.mapSuffix +
                                               m_style.imageExtension);
        }
        return info;
    }

    void addDetails(Members& members, const FrameDetails& details, Size size) const {
        if (details.anchor) {
            const Object fraction{{"x", details.anchor->x}, {"y", details.anchor->y}};
            if (m_style.hasAnchors) {
                members.add("anchor", fraction);
            }
            members.add("pivot", fraction);
        }
        if (details.duration) {
            members.add("duration", *details.duration);
        }
        if (const auto& borders = details.borders) {
            // PixiJS divides a frame by the scale, but takes its borders as they stand.
            const double scale = m_atlas.scale;
            members
                .add("borders", Object{{"left", borders->left / scale},
                                       {"top", borders->top / scale},
                                       {"right", borders->right / scale},
                                       {"bottom", borders->bottom / scale}})
                .add("scale9Borders", rectObject(borders->centreIn(size)));
        }
    }

    void addDescriptions(Object& meta) const {
        ByName<Sprite> described = m_atlas.described;
        for (auto& [name, sprite] : described) {
            sprite.unknown.clear();
            // With extensions, the names no longer form animations by themselves.
            if (m_style.hasExtensions && sprite.frames.empty() &&
                m_atlas.animations.contains(name)) {
                sprite.frames = m_atlas.animations.at(name);
            }
        }
        if (!described.empty()) {
            meta.emplace_back("sprites", writeSprites(described));
        }
    }

    Object frameObject(const std::string& name, const Frame& frame, bool withName) const {
        Members members(6);
        if (withName) {
            members.add("filename", name);
        }
        members.add("frame", rectObject(frame.rect))
            .add("rotated", frame.rotated)
            .add("trimmed", frame.rect.size() != frame.sourceSize)
            .add("spriteSourceSize", rectObject(Rect::at(frame.offset, frame.rect.size())))
            .add("sourceSize", sizeObject(frame.sourceSize));
        if (const auto found = m_details.find(name); found != m_details.end()) {
            addDetails(members, found->second, frame.sourceSize);
        }
        return members.take();
    }

    Value frames(std::size_t index, AtlasShape shape) const {
        Object hash;
        List array;
        for (const auto& [name, frame] : m_atlas.frames) {
            if (std::cmp_not_equal(frame.page, index)) {
                continue;
            }
            if (shape == AtlasShape::Hash) {
                hash.emplace_back(name, frameObject(name, frame, false));
            } else {
                array.emplace_back(frameObject(name, frame, true));
            }
        }
        return shape == AtlasShape::Hash ? Value(std::move(hash)) : Value(std::move(array));
    }

    Object animations() const {
        Object result;
        for (const auto& [name, sprite] : m_atlas.allAnimations()) {
            List steps;
            for (const int index :
                 m_style.isForOtherEngines ? sprite.playback().steps : sprite.cycle()) {
                steps.emplace_back(sprite.frames[index]);
            }
            result.emplace_back(name, std::move(steps));
        }
        return result;
    }

    /// For load.animation. A texture's key is the name of its file.
    void addPhaserAnimations(Members& root, AtlasShape shape) const {
        List all;
        for (const auto& [name, sprite] :
             m_style.isForOtherEngines ? m_atlas.allAnimations() : ByName<Sprite>()) {
            const Playback playback = sprite.playback();
            List steps;
            for (const int index : playback.steps) {
                const std::string& frame = sprite.frames[index];
                const int page = shape == AtlasShape::Phaser ? 0 : m_atlas.frames.at(frame).page;
                steps.emplace_back(Object{{"key", pageName(m_name, page)},
                                          {"frame", frame},
                                          {"duration", sprite.duration(index)}});
            }
            all.emplace_back(Object{
                {"key", name}, {"repeat", playback.plays - 1}, {"frames", std::move(steps)}});
        }
        if (!all.empty()) {
            root.add("anims", std::move(all));
        }
    }

    const Atlas& m_atlas;
    const std::string& m_name;

    const SheetStyle& m_style;
    ByName<FrameDetails> m_details;
};

} // namespace

std::string pageName(const std::string& name, std::size_t page) {
    for (const auto& [mark, first] : {std::pair<std::string_view, int>("{n}", 0), {"{n1}", 1}}) {
        if (const std::size_t at = name.find(mark); at != std::string::npos) {
            return std::string(name).replace(at, mark.size(), std::to_string(page + first));
        }
    }
    return page == 0 ? name : name + "-" + std::to_string(page);
}

std::vector<NamedFile> writeAtlasJson(const Atlas& atlas, const std::string& name, AtlasShape shape,
                                      const SheetStyle& style) {
    const AtlasWriter writer(atlas, name, style);
    std::vector<NamedFile> files;
    if (shape == AtlasShape::Phaser) {
        files.push_back({name + ".json", writeJson(writer.multiatlas())});
        return files;
    }
    for (std::size_t page = atlas.pages.size(); page-- > 0;) {
        files.push_back({pageName(name, page) + ".json", writeJson(writer.page(page, shape))});
    }
    return files;
}

} // namespace pr::io
