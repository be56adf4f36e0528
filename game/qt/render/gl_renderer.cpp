#include "qt/render/gl_renderer.h"

#include "model/problem.h"
#include "picture/shaders.h"

#include <QVector2D>

namespace pr::render {
namespace {

using picture::Mesh;
using picture::Vertex;

QByteArray forDesktop(std::string_view shader) {
    return "#version 330 core\n#define LINEAR noperspective\n#define FINISH(colour) (colour)\n" +
           QByteArray(shader.data(), std::ssize(shader));
}

void link(QOpenGLShaderProgram& program, std::string_view fragmentShader) {
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex,
                                         forDesktop(picture::shaders::vertexShader)) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment, forDesktop(fragmentShader)) ||
        !program.link()) {
        throw Error("", "", "OpenGL refused a shader: " + program.log().toStdString());
    }
}

const void* byteOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL's way
}

} // namespace

GlRenderer::GlRenderer() {
    initializeOpenGLFunctions();
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &m_largestTexture);
    for (std::size_t index = 0; index < m_programs.size(); ++index) {
        link(m_programs[index], picture::shaders::fragmentShaders[index]);
    }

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
    deleteTextures(m_uploads.takeUnused(true));
}

void GlRenderer::draw(const picture::Picture& picture, picture::DeviceSize surface) {
    // Qt's default viewport is often a pixel off at fractional scale factors.
    glViewport(0, 0, surface.w, surface.h);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DITHER);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    m_mesh.build(picture, surface, m_largestTexture);
    deleteTextures(m_uploads.takeUnused());

    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    m_vertexBuffer.bind();
    m_vertexBuffer.allocate(m_mesh.vertices.data(),
                            static_cast<int>(m_mesh.vertices.size() * sizeof(Vertex)));
    reserveIndices(m_mesh.vertices.size() / 4);
    for (QOpenGLShaderProgram& program : m_programs) {
        program.bind();
        program.setUniformValue("scale",
                                QVector2D(2.0F / float(surface.w), -2.0F / float(surface.h)));
    }
    for (const picture::Batch& batch : m_mesh.batches) {
        prepare(batch);
        glDrawElements(GL_TRIANGLES, batch.quads * Mesh::indicesPerQuad, GL_UNSIGNED_INT,
                       byteOffset(sizeof(GLuint) * Mesh::indicesPerQuad * batch.firstQuad));
    }
    glDisable(GL_BLEND);
}

void GlRenderer::reserveIndices(std::size_t quads) {
    if (quads <= m_indexedQuads) {
        return;
    }
    m_indexedQuads = 2 * quads;
    const std::vector<GLuint> indices = Mesh::indicesFor(m_indexedQuads);
    m_indexBuffer.bind();
    m_indexBuffer.allocate(indices.data(), static_cast<int>(indices.size() * sizeof(GLuint)));
}

void GlRenderer::prepare(const picture::Batch& batch) {
    if (batch.blends) {
        glEnable(GL_BLEND);
    } else {
        glDisable(GL_BLEND);
    }
    QOpenGLShaderProgram& program = m_programs[static_cast<int>(batch.shader)];
    program.bind();
    const picture::Texture& sheet = batch.sheet;
    if (!sheet) {
        return;
    }
    const float reciprocal = 0.5F / static_cast<float>(batch.zoom.n);
    program.setUniformValue("stride", 2 * batch.zoom.d);
    program.setUniformValue("divisor", 2 * batch.zoom.n);
    program.setUniformValue("reciprocal", reciprocal);
    program.setUniformValue("toSheet", QVector2D(reciprocal / float(sheet->width()),
                                                 reciprocal / float(sheet->height())));
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, uploaded(sheet));
}

GLuint GlRenderer::uploaded(const picture::Texture& texture) {
    GLuint name = m_uploads.nameOf(texture);
    if (name != 0) {
        return name;
    }
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->width(), texture->height(), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texture->pixels().data());
    m_uploads.add(texture, name);
    return name;
}

void GlRenderer::deleteTextures(const std::vector<unsigned>& names) {
    glDeleteTextures(static_cast<GLsizei>(names.size()), names.data());
}

} // namespace pr::render
