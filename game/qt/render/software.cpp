#include "qt/render/software.h"

#include "picture/raster.h"

#include <QPainter>

namespace pr::render {

void paintInSoftware(QWidget& widget, const picture::Picture& picture, picture::DeviceSize size,
                     Image& pixels, Colour background) {
    if (pixels.size() != Size{size.w, size.h}) {
        pixels = Image({size.w, size.h});
    }
    pixels.fill(pixels.rect(), background);
    picture::rasterise(picture, pixels);

    // An image of the device's size, drawn at a point, is the one way that Qt never resamples.
    QImage image(reinterpret_cast<uchar*>(pixels.pixels().data()), size.w, size.h,
                 QImage::Format_RGBX8888);
    image.setDevicePixelRatio(widget.devicePixelRatio());
    QPainter(&widget).drawImage(QPoint(0, 0), image);
}

} // namespace pr::render
