#include "player/screens/level_place.h"

#include "modes/registry.h"
#include "picture/stage_art.h"
#include "sim/stage.h"

namespace pr::player {
namespace {

using namespace ui;

/// Where a level's scene lies: as large as the room allows, without the scenery beside its field
/// if the room is narrower than the scene.
picture::Anchor placeLevel(const Room& room, picture::Scaling scaling, const sim::Run& run,
                           bool withButtons) {
    const Rect scene = run.stage().scene.rect();
    const sim::Camera camera = run.game().presentation().camera;
    const picture::DeviceRect seen =
        picture::seenThrough(camera, {}, scene.size()).toDevice(camera.field);
    Rect field = Rect{seen.x, seen.y, seen.w, seen.h}.intersected(scene);
    field = field.empty() ? scene : field;
    for (const sim::ScreenButton& button : sim::findMode(run.stage().mode)->screenButtons) {
        field = withButtons ? field.united(button.area).intersected(scene) : field;
    }
    if (!room.isUpright()) {
        field = {field.x, 0, field.w, scene.h};
    }
    // A phone has no room to give away for a whole zoom.
    const bool fits = scaling == picture::Scaling::Auto && room.viewing.isHandheld;
    const picture::DeviceSize surface = room.surface.size();
    const picture::Zoom zoom =
        picture::placeScene(surface, fits ? picture::Scaling::Fit : scaling, field.size()).zoom;

    const int spareAcross = surface.w - zoom.edge(scene.w);
    const int centred = (surface.w - zoom.edge(field.x) - zoom.edge(field.right())) / 2;
    // Upright, it leaves room above for the HUD, and more below for a thumb.
    const int spare = surface.h - zoom.edge(field.h);
    const int above =
        room.isUpright()
            ? std::min(spare * 2 / 3, std::max(spare / 3, room.anchor.zoom.edge(6 * room.line)))
            : spare / 2;
    return {room.surface.corner() + picture::DevicePoint{spareAcross >= 0
                                                             ? spareAcross / 2
                                                             : std::clamp(centred, spareAcross, 0),
                                                         above - zoom.edge(field.y)},
            zoom};
}

} // namespace

Box awayFromPlayer(const Kit& kit, const Playfield& field, Box sign) {
    const bool isHigh = field.anchor.toDevice(field.player).y < kit.room.surface.centre().y;
    return column({spacer(isHigh ? 9 : 1), std::move(sign), spacer(isHigh ? 1 : 9)});
}

picture::Anchor sceneOnScreen(const Context& context, const sim::Run& run, bool withButtons) {
    return placeLevel(context.room(), context.scaling(), run, withButtons);
}

Playfield playfieldOf(const Context& context, const sim::Run& run, bool withButtons) {
    const sim::Camera camera = run.game().presentation().camera;
    const Size size = run.stage().scene.size;
    return {sim::findMode(run.stage().mode),
            picture::seenThrough(camera, sceneOnScreen(context, run, withButtons), size),
            size,
            camera.player - camera.scroll,
            context.room().viewing.density,
            withButtons};
}

} // namespace pr::player
