#include "qt/render/offscreen.h"

#include "desktop/image_file.h"
#include "model/problem.h"

#include <QImage>
#include <QOpenGLFramebufferObject>

namespace pr::render {

Offscreen::Offscreen() {
    m_surface.create();
    if (!m_context.create() || !m_context.makeCurrent(&m_surface)) {
        throw Error("", "", "cannot create an OpenGL context");
    }
    m_renderer = std::make_unique<GlRenderer>();
}

Offscreen::~Offscreen() {
    m_context.makeCurrent(&m_surface);
    m_renderer.reset();
}

Image Offscreen::draw(const picture::Picture& picture, picture::DeviceSize size) {
    m_context.makeCurrent(&m_surface);
    QOpenGLFramebufferObject target(size.w, size.h);
    if (!target.isValid() || !target.bind()) {
        throw Error("", "", "OpenGL cannot draw a picture of " + toText({size.w, size.h}));
    }
    m_renderer->draw(picture, size);
    return io::fromQt(target.toImage());
}

} // namespace pr::render
