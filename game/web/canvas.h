#pragma once

#include "picture/mesh.h"

namespace pr::web {

/// Shows pictures on the page's canvas, through WebGL 2 or else in software.
class Canvas {
public:
    /// For each new WebGL context, which has nothing yet.
    void useWebGl(int largestTexture);
    void show(const picture::Picture& picture, picture::DeviceSize surface);

private:
    unsigned uploaded(const picture::Texture& sheet);

    /// 0 without WebGL.
    int m_largestTexture = 0;
    picture::Mesh m_mesh;
    picture::Uploads m_uploads;
    std::size_t m_indexedQuads = 0;
    Image m_pixels;
};

} // namespace pr::web
