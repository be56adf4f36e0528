#pragma once

#include "qt/render/gl_renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace pr::render {

/// The OpenGL renderer without a window.
class Offscreen {
public:
    Offscreen();
    ~Offscreen();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

    Image draw(const picture::Picture& picture, picture::DeviceSize size);

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::unique_ptr<GlRenderer> m_renderer;
};

} // namespace pr::render
