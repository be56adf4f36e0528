#pragma once

#include "picture/mesh.h"

#include <QOpenGLBuffer>
#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <array>

namespace pr::render {

/// Draws pictures with OpenGL 3.3. Its context must be current whenever it is made, used or
/// destroyed.
class GlRenderer : protected QOpenGLFunctions_3_3_Core {
public:
    GlRenderer();
    ~GlRenderer() override;
    GlRenderer(const GlRenderer&) = delete;
    GlRenderer& operator=(const GlRenderer&) = delete;

    /// Clears the bound framebuffer, which has this size, to black, and draws.
    void draw(const picture::Picture& picture, picture::DeviceSize surface);

private:
    void reserveIndices(std::size_t quads);
    void prepare(const picture::Batch& batch);
    GLuint uploaded(const picture::Texture& texture);
    void deleteTextures(const std::vector<unsigned>& names);

    /// By Batch::Shader.
    std::array<QOpenGLShaderProgram, 3> m_programs;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_vertexBuffer{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer m_indexBuffer{QOpenGLBuffer::IndexBuffer};
    GLint m_largestTexture = 0;
    std::size_t m_indexedQuads = 0;
    picture::Mesh m_mesh;
    picture::Uploads m_uploads;
};

} // namespace pr::render
