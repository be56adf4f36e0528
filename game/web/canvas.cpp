#include "web/canvas.h"

#include "picture/raster.h"
#include "picture/shaders.h"
#include "web/page_imports.h"

#include <cstddef>

namespace pr::web {
namespace {

// page/webgl.js describes this layout to WebGL.
static_assert(sizeof(picture::Vertex) == 20 && offsetof(picture::Vertex, startX) == 8 &&
              offsetof(picture::Vertex, tint) == 16);

// A colour is rounded and premultiplied here, as the software renderer does it. Blending then adds
// a whole number to what it keeps of the background, which every graphics card rounds alike.
constexpr std::string_view shaderHead = R"(#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
#define LINEAR
vec4 FINISH(vec4 straight) {
    vec4 whole = floor(straight * 255.0 + 0.5);
    return vec4(floor(whole.rgb * whole.a / 255.0 + 0.5), whole.a) / 255.0;
}
)";

} // namespace

void Canvas::useWebGl(int largestTexture) {
    *this = {};
    m_largestTexture = largestTexture;
    const std::string vertex = std::string(shaderHead).append(picture::shaders::vertexShader);
    for (const std::string_view body : picture::shaders::fragmentShaders) {
        const std::string fragment = std::string(shaderHead).append(body);
        page::addShader(vertex.data(), vertex.size(), fragment.data(), fragment.size());
    }
}

unsigned Canvas::uploaded(const picture::Texture& sheet) {
    if (sheet && m_uploads.nameOf(sheet) == 0) {
        m_uploads.add(sheet,
                      page::addTexture(sheet->pixels().data(), sheet->width(), sheet->height()));
    }
    return sheet ? m_uploads.nameOf(sheet) : 0;
}

void Canvas::show(const picture::Picture& picture, picture::DeviceSize surface) {
    if (m_largestTexture == 0) {
        if (const Size size{surface.w, surface.h}; m_pixels.size() != size) {
            m_pixels = Image(size);
        }
        m_pixels.fill(m_pixels.rect(), Colour::rgb(0));
        picture::rasterise(picture, m_pixels);
        page::showPixels(m_pixels.pixels().data());
        return;
    }

    m_mesh.build(picture, surface, m_largestTexture);
    std::ranges::for_each(m_uploads.takeUnused(), page::removeTexture);
    if (const std::size_t quads = m_mesh.vertices.size() / 4; quads > m_indexedQuads) {
        m_indexedQuads = 2 * quads;
        const std::vector<std::uint32_t> indices = picture::Mesh::indicesFor(m_indexedQuads);
        page::setIndices(indices.data(), std::span(indices).size_bytes());
    }
    page::setVertices(m_mesh.vertices.data(), std::span(m_mesh.vertices).size_bytes());
    for (const picture::Batch& batch : m_mesh.batches) {
        constexpr int perQuad = picture::Mesh::indicesPerQuad;
        page::drawBatch(static_cast<int>(batch.shader), batch.blends, uploaded(batch.sheet),
                        batch.zoom.n, batch.zoom.d, batch.firstQuad * perQuad,
                        batch.quads * perQuad);
    }
}

} // namespace pr::web
