#include "qt/film.h"

#include "model/pack.h"
#include "picture/raster.h"
#include "player/layout/hud.h"
#include "player/layout/layout.h"

namespace pr::ui {

StillCamera::StillCamera(const Pack& pack, Size size, Placing place, bool hud)
    : m_look(pack, m_font), m_size(size), m_place(std::move(place)), m_hud(hud) {}

picture::Picture StillCamera::compose(RunView& view, const std::function<void(Pen&)>& onTop) {
    const picture::Anchor scene = m_place(view.sceneSize());
    picture::Picture picture;
    picture.reset({0, 0, m_size.w, m_size.h});
    picture.fill(picture.clip(), m_look.shell.palette.background);
    picture.setClip(scene.toDevice(Rect::at({}, view.sceneSize())).intersected(picture.clip()));
    const Room room = Room::of(picture.clip(), {}, m_look);
    Pen pen(picture, room.anchor, m_look, sim::wholeTick);
    view.draw(pen, scene, {.notices = m_hud, .buttons = m_hud});
    if (m_hud) {
        Layout(hudOf({m_look, room}, view, {0}), room, m_look.type).draw(pen);
    }
    if (onTop) {
        Pen inScene(picture, scene, m_look, sim::wholeTick);
        onTop(inScene);
    }
    return picture;
}

Image StillCamera::shoot(RunView& view, const std::function<void(Pen&)>& onTop) {
    Image image(m_size, Colour::rgb(0));
    picture::rasterise(compose(view, onTop), image);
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
