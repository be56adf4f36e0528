#include "picture/mesh.h"

#include "picture/raster.h"
#include "picture/shaders.h"

namespace pr::picture {
namespace {

bool needsBlending(const Quad& quad) {
    return quad.texture >= 0 || quad.tint.a != 255;
}

bool sameBatch(const Quad& a, const Quad& b) {
    return a.texture == b.texture && a.zoom == b.zoom && needsBlending(a) == needsBlending(b);
}

void addVertices(const Quad& quad, std::vector<Vertex>& vertices) {
    const DeviceRect rect = quad.rect;
    const DeviceSize onSheet = quad.rotated ? rect.size().transposed() : rect.size();
    for (const int y : {0, rect.h}) {
        for (const int x : {0, rect.w}) {
            const int alongX = quad.rotated ? y : x;
            const int alongY = quad.rotated ? x : y;
            vertices.push_back({std::int16_t(rect.x + x), std::int16_t(rect.y + y),
                                std::int16_t(quad.sheetX.reversed ? onSheet.w - alongX : alongX),
                                std::int16_t(quad.sheetY.reversed ? onSheet.h - alongY : alongY),
                                quad.sheetX.start, quad.sheetY.start, quad.tint});
        }
    }
}

Batch batchFrom(const Picture& picture, int first) {
    const Quad& quad = picture.quads()[first];
    if (quad.texture < 0) {
        return {first, 0, Batch::Shader::Fill, needsBlending(quad)};
    }
    const bool isSimple = quad.zoom.n <= shaders::simpleZoomUpTo;
    return {first,
            0,
            isSimple ? Batch::Shader::SimpleZoom : Batch::Shader::AnyZoom,
            true,
            picture.textures()[quad.texture],
            quad.zoom};
}

Picture drawnInSoftware(const Picture& picture, DeviceSize surface) {
    const auto image = std::make_shared<Image>(Size{surface.w, surface.h}, Colour::rgb(0));
    rasterise(picture, *image);
    Picture finished;
    finished.reset(DeviceRect::at({}, surface));
    finished.draw({}, {}, Cut::whole(image));
    return finished;
}

} // namespace

void Mesh::build(const Picture& picture, DeviceSize surface, int largestTexture) {
    if (std::ranges::any_of(picture.textures(), [&](const Texture& sheet) {
            return std::max(sheet->width(), sheet->height()) > largestTexture;
        })) {
        build(drawnInSoftware(picture, surface), surface, INT32_MAX);
        return;
    }
    vertices.clear();
    batches.clear();
    const std::vector<Quad>& quads = picture.quads();
    for (int index = 0; index < std::ssize(quads); ++index) {
        if (index == 0 || !sameBatch(quads[index - 1], quads[index])) {
            batches.push_back(batchFrom(picture, index));
        }
        ++batches.back().quads;
        addVertices(quads[index], vertices);
    }
}

std::vector<std::uint32_t> Mesh::indicesFor(std::size_t quads) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t first = 0; first < 4 * quads; first += 4) {
        indices.insert(indices.end(),
                       {first, first + 1, first + 2, first + 2, first + 1, first + 3});
    }
    return indices;
}

unsigned Uploads::nameOf(const Texture& texture) const {
    const auto found = std::ranges::find(m_uploads, texture,
                                         [](const Upload& upload) { return upload.image.lock(); });
    return found == m_uploads.end() ? 0 : found->name;
}

std::vector<unsigned> Uploads::takeUnused(bool all) {
    std::vector<unsigned> names;
    std::erase_if(m_uploads, [&](const Upload& upload) {
        const bool goes = all || upload.image.expired();
        if (goes) {
            names.push_back(upload.name);
        }
        return goes;
    });
    return names;
}

} // namespace pr::picture
