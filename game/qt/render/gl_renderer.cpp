#include "qt/render/gl_renderer.h"

#include "model/problem.h"
#include "picture/raster.h"

#include <QVector2D>

#include <functional>

namespace pr::render {
namespace {

using picture::Quad;

constexpr const char* vertexShader = R"(#version 330 core
layout(location = 0) in vec4 placeAndSteps;
layout(location = 1) in ivec2 startIn;
layout(location = 2) in vec4 tintIn;
uniform vec2 scale;
uniform int stride;
uniform vec2 toSheet;
noperspective out vec2 onSheet;
noperspective out vec2 steps;
flat out ivec2 start;
flat out vec4 tint;
void main() {
    steps = placeAndSteps.zw;
    onSheet = (vec2(startIn) + 0.5 + float(stride) * (steps - 0.5)) * toSheet;
    start = startIn;
    tint = tintIn;
    gl_Position = vec4(placeAndSteps.xy * scale + vec2(-1.0, 1.0), 0.0, 1.0);
})";

// At a pixel's centre `steps` is a whole number and a half, so rounding it down is safe however
// it was interpolated. The division is estimated and then corrected, which is exact and much
// faster than integer division.
constexpr const char* spriteShader = R"(#version 330 core
uniform sampler2D sheet;
uniform int stride;
uniform int divisor;
uniform float reciprocal;
noperspective in vec2 steps;
flat in ivec2 start;
flat in vec4 tint;
out vec4 colour;
void main() {
    ivec2 position = start + stride * ivec2(steps);
    ivec2 texel = ivec2(vec2(position) * reciprocal + 0.5);
    texel += (position - texel * divisor) >> 31;
    colour = texelFetch(sheet, texel, 0) * tint;
})";

// At a pixel's centre `onSheet` is at least 1/(4n) of a texel from any texel's edge. For a small n
// that is far more than interpolation and sampling can be off by, so the sampler finds the same
// texel, and sooner.
constexpr int simpleZoomUpTo = 12;
constexpr const char* simpleZoomShader = R"(#version 330 core
uniform sampler2D sheet;
noperspective in vec2 onSheet;
flat in vec4 tint;
out vec4 colour;
void main() {
    colour = texture(sheet, onSheet) * tint;
})";

constexpr const char* fillShader = R"(#version 330 core
flat in vec4 tint;
out vec4 colour;
void main() {
    colour = tint;
})";

constexpr int indicesPerQuad = 6;

void link(QOpenGLShaderProgram& program, const char* fragmentShader) {
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex, vertexShader) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment, fragmentShader) ||
        !program.link()) {
        throw Error("", "", "OpenGL refused a shader: " + program.log().toStdString());
    }
}

bool needsBlending(const Quad& quad) {
    return quad.texture >= 0 || quad.tint.a != 255;
}

bool sameBatch(const Quad& a, const Quad& b) {
    return a.texture == b.texture && a.zoom == b.zoom && needsBlending(a) == needsBlending(b);
}

const void* byteOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL's way
}

} // namespace

GlRenderer::GlRenderer() {
    initializeOpenGLFunctions();
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &m_largestTexture);
    link(m_spriteProgram, spriteShader);
    link(m_simpleZoomProgram, simpleZoomShader);
    link(m_fillProgram, fillShader);

    m_layout.create();
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    m_vertexBuffer.create();
    m_vertexBuffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    m_vertexBuffer.bind();
    m_indexBuffer.create();
    m_indexBuffer.bind();
    glVertexAttribPointer(0, 4, GL_SHORT, GL_FALSE, sizeof(Vertex),
                          byteOffset(offsetof(Vertex, x)));
    glVertexAttribIPointer(1, 2, GL_INT, sizeof(Vertex), byteOffset(offsetof(Vertex, startX)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                          byteOffset(offsetof(Vertex, tint)));
    for (const GLuint attribute : {0, 1, 2}) {
        glEnableVertexAttribArray(attribute);
    }
}

GlRenderer::~GlRenderer() {
    for (const Upload& upload : m_uploads) {
        glDeleteTextures(1, &upload.name);
    }
}

bool GlRenderer::takes(const picture::Texture& texture) const {
    return std::max(texture->width(), texture->height()) <= m_largestTexture;
}

void GlRenderer::draw(const picture::Picture& picture, picture::DeviceSize surface) {
    if (std::ranges::all_of(picture.textures(), std::bind_front(&GlRenderer::takes, this))) {
        drawQuads(picture, surface);
        return;
    }
    const auto image = std::make_shared<Image>(Size{surface.w, surface.h}, Colour::rgb(0));
    picture::rasterise(picture, *image);
    picture::Picture finished;
    finished.reset(picture::DeviceRect::at({}, surface));
    finished.draw({}, {}, picture::Cut::whole(image));
    drawQuads(finished, surface);
}

void GlRenderer::drawQuads(const picture::Picture& picture, picture::DeviceSize surface) {
    // Qt's default viewport is often a pixel off at fractional scale factors.
    glViewport(0, 0, surface.w, surface.h);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DITHER);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    dropUnusedTextures();

    const std::vector<Quad>& quads = picture.quads();
    m_vertices.clear();
    for (const Quad& quad : quads) {
        addVertices(quad);
    }
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    m_vertexBuffer.bind();
    m_vertexBuffer.allocate(m_vertices.data(),
                            static_cast<int>(m_vertices.size() * sizeof(Vertex)));
    reserveIndices(quads.size());
    for (QOpenGLShaderProgram* program : {&m_spriteProgram, &m_simpleZoomProgram, &m_fillProgram}) {
        program->bind();
        program->setUniformValue("scale",
                                 QVector2D(2.0F / float(surface.w), -2.0F / float(surface.h)));
    }

    for (std::size_t first = 0, end = 0; first < quads.size(); first = end) {
        while (end < quads.size() && sameBatch(quads[first], quads[end])) {
            ++end;
        }
        prepare(quads[first], picture);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>((end - first) * indicesPerQuad),
                       GL_UNSIGNED_INT, byteOffset(first * indicesPerQuad * sizeof(GLuint)));
    }
    glDisable(GL_BLEND);
}

void GlRenderer::addVertices(const Quad& quad) {
    const picture::DeviceRect rect = quad.rect;
    const picture::DeviceSize onSheet = quad.rotated ? rect.size().transposed() : rect.size();
    for (const int y : {0, rect.h}) {
        for (const int x : {0, rect.w}) {
            const int alongX = quad.rotated ? y : x;
            const int alongY = quad.rotated ? x : y;
            m_vertices.push_back({std::int16_t(rect.x + x), std::int16_t(rect.y + y),
                                  std::int16_t(quad.sheetX.reversed ? onSheet.w - alongX : alongX),
                                  std::int16_t(quad.sheetY.reversed ? onSheet.h - alongY : alongY),
                                  quad.sheetX.start, quad.sheetY.start, quad.tint});
        }
    }
}

void GlRenderer::reserveIndices(std::size_t quads) {
    if (quads <= m_indexedQuads) {
        return;
    }
    m_indexedQuads = 2 * quads;
    std::vector<GLuint> indices;
    for (GLuint first = 0; first < 4 * m_indexedQuads; first += 4) {
        indices.insert(indices.end(),
                       {first, first + 1, first + 2, first + 2, first + 1, first + 3});
    }
    m_indexBuffer.bind();
    m_indexBuffer.allocate(indices.data(), static_cast<int>(indices.size() * sizeof(GLuint)));
}

void GlRenderer::prepare(const Quad& quad, const picture::Picture& picture) {
    if (needsBlending(quad)) {
        glEnable(GL_BLEND);
    } else {
        glDisable(GL_BLEND);
    }
    if (quad.texture < 0) {
        m_fillProgram.bind();
        return;
    }
    const picture::Texture& sheet = picture.textures()[quad.texture];
    const float reciprocal = 0.5F / static_cast<float>(quad.zoom.n);
    QOpenGLShaderProgram& program =
        quad.zoom.n <= simpleZoomUpTo ? m_simpleZoomProgram : m_spriteProgram;
    program.bind();
    program.setUniformValue("stride", 2 * quad.zoom.d);
    program.setUniformValue("divisor", 2 * quad.zoom.n);
    program.setUniformValue("reciprocal", reciprocal);
    program.setUniformValue("toSheet", QVector2D(reciprocal / float(sheet->width()),
                                                 reciprocal / float(sheet->height())));
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, uploaded(sheet));
}

GLuint GlRenderer::uploaded(const picture::Texture& texture) {
    for (const Upload& upload : m_uploads) {
        if (upload.image.lock() == texture) {
            return upload.name;
        }
    }
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->width(), texture->height(), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texture->pixels().data());
    m_uploads.push_back({texture, name});
    return name;
}

void GlRenderer::dropUnusedTextures() {
    std::erase_if(m_uploads, [this](const Upload& upload) {
        const bool unused = upload.image.expired();
        if (unused) {
            glDeleteTextures(1, &upload.name);
        }
        return unused;
    });
}

} // namespace pr::render
