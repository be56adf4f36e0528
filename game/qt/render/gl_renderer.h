#pragma once

#include "picture/picture.h"

#include <QOpenGLBuffer>
#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace pr::render {

/// Draws pictures with OpenGL 3.3. Its context must be current whenever it is made, used or
/// destroyed.
class GlRenderer : protected QOpenGLFunctions_3_3_Core {
public:
    GlRenderer();
    ~GlRenderer() override;
    GlRenderer(const GlRenderer&) = delete;
    GlRenderer& operator=(const GlRenderer&) = delete;

    /// Clears the bound framebuffer, which has this size, to black, and draws. A picture with a
    /// sheet that is larger than this OpenGL takes is drawn in software, and then shown.
    void draw(const picture::Picture& picture, picture::DeviceSize surface);

private:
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
    struct Upload {
        std::weak_ptr<const Image> image;
        GLuint name;
    };

    bool takes(const picture::Texture& texture) const;
    void drawQuads(const picture::Picture& picture, picture::DeviceSize surface);
    void addVertices(const picture::Quad& quad);
    void reserveIndices(std::size_t quads);
    void prepare(const picture::Quad& quad, const picture::Picture& picture);
    GLuint uploaded(const picture::Texture& texture);
    void dropUnusedTextures();

    QOpenGLShaderProgram m_spriteProgram;
    QOpenGLShaderProgram m_simpleZoomProgram;
    QOpenGLShaderProgram m_fillProgram;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_vertexBuffer{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer m_indexBuffer{QOpenGLBuffer::IndexBuffer};
    GLint m_largestTexture = 0;
    std::size_t m_indexedQuads = 0;
    std::vector<Vertex> m_vertices;
    std::vector<Upload> m_uploads;
};

} // namespace pr::render
