#include "qt/film.h"

#include "model/pack.h"
#include "picture/raster.h"

namespace pr::ui {

StillCamera::StillCamera(const Pack& pack, Size size, Placing place, bool hud)
    : m_type(pack.assets.atlas, pack.project.font, m_font), m_size(size), m_place(std::move(place)),
      m_hud(hud) {}

Image StillCamera::shoot(RunView& view, const std::function<void(Pen&)>& onTop) {
    const picture::Anchor scene = m_place(view.sceneSize());
    picture::Picture picture;
    picture.reset(
        scene.toDevice(Rect::at({}, view.sceneSize())).intersected({0, 0, m_size.w, m_size.h}));
    Pen pen(picture, scene, m_type, sim::wholeTick);
    view.draw(pen, true, 0, m_hud);
    if (onTop) {
        onTop(pen);
    }
    Image image(m_size, colours::black);
    picture::rasterise(picture, image);
    return image;
}

Film::Film(const Pack& pack, Size size, Placing place, bool hud)
    : m_camera(pack, size, std::move(place), hud), m_gif(size) {}

void Film::add(RunView& view) {
    constexpr sim::Ticks ticksInPicture = 2;
    // A GIF counts in hundredths of a second, so pictures last 3 or 4 of those.
    const auto timeAt = [](sim::Ticks tick) { return tick * 100 / sim::ticksPerSecond; };
    if (m_ticks % ticksInPicture == 0) {
        m_gif.add(m_camera.shoot(view), timeAt(m_ticks + ticksInPicture) - timeAt(m_ticks));
    }
    ++m_ticks;
}

std::string Film::finish(RunView& view) {
    if (m_ticks == 0) {
        add(view);
    }
    return m_gif.finish();
}

} // namespace pr::ui
