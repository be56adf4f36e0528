#include "qt/film.h"

#include "codecs/gif_encoder.h"
#include "model/pack.h"
#include "picture/raster.h"
#include "player/layout/hud.h"
#include "player/layout/layout.h"

#include <QString>

namespace pr::ui {
namespace {

/// 30, 20, 15 and 10 pictures a second. Fewer no longer look like movement.
constexpr std::array<sim::Ticks, 4> ticksInPictures{2, 3, 4, 6};

std::string megabytesText(double bytes) {
    const double count = bytes / Film::megabyte;
    return QString::number(count, count < 100 ? 'g' : 'f', count < 100 ? 3 : 0).toStdString() +
           " MB";
}

std::string secondsText(sim::Ticks ticks) {
    return QString::number(double(ticks) / sim::ticksPerSecond, 'f', 1).toStdString() + " s";
}

} // namespace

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

/// The stretch at one size and rate.
struct Film::Take {
    Take(const Film& film, Size pictureSize, Placing place, sim::Ticks step)
        : camera(film.m_pack, pictureSize, std::move(place), film.m_hud),
          gif(pictureSize, film.m_mostBytes.has_value()), size(pictureSize), ticksInPicture(step) {}

    StillCamera camera;
    io::GifEncoder gif;
    Size size;
    sim::Ticks ticksInPicture;
    /// How long its pictures last together.
    sim::Ticks ticks = 0;
    /// It has run into the limit.
    bool isCut = false;
    /// What each tick has cost so far.
    double bytesInTick = 0;
};

Film::Film(const Pack& pack, Size size, Placing place, bool hud,
           std::optional<std::size_t> mostBytes)
    : m_pack(pack), m_size(size), m_place(std::move(place)), m_hud(hud), m_mostBytes(mostBytes) {}

Film::~Film() = default;

void Film::planTakes(Size scene) {
    Size size = m_size;
    Placing place = m_place;
    const auto plan = [&](sim::Ticks ticksInPicture) {
        m_takes.push_back(std::make_unique<Take>(*this, size, place, ticksInPicture));
    };
    plan(ticksInPictures.front());
    if (!m_mostBytes) {
        return;
    }
    const picture::Zoom asked = m_place(scene).zoom;
    for (int zoom = (asked.n - 1) / asked.d; zoom >= 1; --zoom) {
        const picture::Zoom share = picture::Zoom::reduced(zoom * asked.d, asked.n);
        size = {share.edge(m_size.w), share.edge(m_size.h)};
        place = [share, large = m_place](Size shown) {
            const picture::Anchor anchor = large(shown);
            return picture::Anchor{
                {share.edge(anchor.at.x), share.edge(anchor.at.y)},
                picture::Zoom::reduced(anchor.zoom.n * share.n, anchor.zoom.d * share.d)};
        };
        plan(ticksInPictures.front());
    }
    std::ranges::for_each(std::span(ticksInPictures).subspan(1), plan);
}

void Film::add(RunView& view) {
    if (m_takes.empty()) {
        planTakes(view.sceneSize());
    }
    // A GIF counts in hundredths of a second, so at 30 a second pictures last 3 or 4 of those.
    const auto timeAt = [](sim::Ticks tick) { return tick * 100 / sim::ticksPerSecond; };
    Image picture;
    for (const auto& take : m_takes) {
        if (take->isCut || m_ticks % take->ticksInPicture != 0) {
            continue;
        }
        if (picture.size() != take->size) {
            picture = take->camera.shoot(view);
        }
        const sim::Ticks end = m_ticks + take->ticksInPicture;
        take->gif.add(picture, timeAt(end) - timeAt(m_ticks));
        take->bytesInTick = double(take->gif.size()) / end;
        take->isCut = m_mostBytes && take->gif.size() > *m_mostBytes;
        if (take->isCut) {
            take->gif.dropLast();
        } else {
            take->ticks = end;
        }
    }
    ++m_ticks;
}

Film::Gif Film::finish(RunView& view) {
    if (m_ticks == 0) {
        add(view);
    }
    const auto whole = std::ranges::find(m_takes, false, &Take::isCut);
    Take& kept = whole == m_takes.end() ? *m_takes.back() : **whole;
    if (kept.ticks == 0) {
        throw Error("The GIF", "",
                    "not even one picture of " + toText(kept.size) + " fits into " +
                        megabytesText(double(*m_mostBytes)) + "; raise the limit");
    }
    const std::string size = megabytesText(double(kept.gif.size()));
    return {kept.gif.finish(), size + "." + whatWasGivenUp(kept)};
}

std::string Film::whatWasGivenUp(const Take& kept) const {
    const Take& best = *m_takes.front();
    Names changes;
    if (kept.size != best.size) {
        changes.push_back(toText(kept.size) + " pixels instead of " + toText(best.size));
    }
    if (kept.ticksInPicture != best.ticksInPicture) {
        changes.push_back(std::to_string(sim::ticksPerSecond / kept.ticksInPicture) +
                          " pictures a second instead of " +
                          std::to_string(sim::ticksPerSecond / best.ticksInPicture));
    }
    if (kept.isCut) {
        changes.push_back(secondsText(kept.ticks) + " instead of " + secondsText(m_ticks));
    }
    return changes.empty() ? ""
                           : " It would be about " + megabytesText(best.bytesInTick * m_ticks) +
                                 ", so to fit " + megabytesText(double(*m_mostBytes)) + " it has " +
                                 joined(changes, ", and ") + ".";
}

} // namespace pr::ui
