#pragma once

#include "picture/picture.h"

#include <QWidget>

namespace pr::render {

/// Draws a picture of this size at a widget's corner, without OpenGL, from within its paint event.
/// `pixels` is kept between frames.
void paintInSoftware(QWidget& widget, const picture::Picture& picture, picture::DeviceSize size,
                     Image& pixels, Colour background);

} // namespace pr::render
