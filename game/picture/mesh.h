#pragma once

#include "picture/picture.h"

namespace pr::picture {

/// The attributes of shaders::vertexShader, four for each quad.
struct Vertex {
    std::int16_t x;
    std::int16_t y;
    /// Device pixels from the quad's edge, along the sheet's axes.
    std::int16_t stepsX;
    std::int16_t stepsY;
    std::int32_t startX;
    std::int32_t startY;
    Colour tint;
};

/// Quads that one call can draw.
struct Batch {
    enum class Shader { Fill, SimpleZoom, AnyZoom };

    int firstQuad = 0;
    int quads = 0;
    Shader shader{};
    bool blends = false;
    /// Null for fills.
    Texture sheet;
    Zoom zoom;
};

/// A picture as a graphics card takes it.
struct Mesh {
    static constexpr int indicesPerQuad = 6;

    /// A picture with a sheet that has a side past `largestTexture` is drawn in software, and
    /// becomes one quad.
    void build(const Picture& picture, DeviceSize surface, int largestTexture);
    /// Two triangles for each quad.
    static std::vector<std::uint32_t> indicesFor(std::size_t quads);

    std::vector<Vertex> vertices;
    std::vector<Batch> batches;
};

/// The names that a graphics card has for the sheets that it has been given.
class Uploads {
public:
    /// 0 if it has not been given this one.
    unsigned nameOf(const Texture& texture) const;
    void add(const Texture& texture, unsigned name) { m_uploads.push_back({texture, name}); }
    /// Forgets the sheets that no longer exist, or all, and returns their names.
    std::vector<unsigned> takeUnused(bool all = false);

private:
    struct Upload {
        std::weak_ptr<const Image> image;
        unsigned name;
    };

    std::vector<Upload> m_uploads;
};

} // namespace pr::picture
