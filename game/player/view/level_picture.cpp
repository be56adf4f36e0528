#include "player/view/level_picture.h"

#include "model/pack.h"
#include "modes/registry.h"
#include "picture/raster.h"
#include "picture/stage_art.h"
#include "sim/bot_state.h"
#include "sim/stage.h"

#include <cmath>

namespace pr::ui {

namespace {

constexpr int samplesAcross = 3;

/// By the mean of the squares, so that small bright things do not fade into the dark around them.
Image shrunk(const Image& large) {
    Image small({large.width() / samplesAcross, large.height() / samplesAcross});
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            const auto mean = [&](std::uint8_t Colour::* channel) {
                int sum = 0;
                for (int sample = 0; sample < samplesAcross * samplesAcross; ++sample) {
                    const int level = large.at((x * samplesAcross) + (sample % samplesAcross),
                                               (y * samplesAcross) + (sample / samplesAcross)).*
                                      channel;
                    sum += level * level;
                }
                return static_cast<std::uint8_t>(std::sqrt(sum) / samplesAcross);
            };
            small.at(x, y) = {mean(&Colour::r), mean(&Colour::g), mean(&Colour::b), 255};
        }
    }
    return small;
}

} // namespace

picture::Texture pictureOfLevel(const Pack& pack, const std::string& level, int width) {
    constexpr sim::Ticks moment = 6 * sim::ticksPerSecond;
    constexpr int light = 110;
    const auto stage = sim::stageOf(pack, level);
    const auto game = sim::findMode(stage->mode)->start(stage, {});
    sim::BotState pilot{{.error = 9}};
    sim::Events events;
    for (sim::Ticks tick = 0; tick < moment; ++tick) {
        game->step(game->steer(*game, pilot), events);
        events.clear();
    }
    sim::DrawList list;
    game->draw(list, {.light = light, .buttons = false});

    Image large({width * samplesAcross, heightOfLevelPicture(width) * samplesAcross},
                Colour::rgb(0));
    picture::Picture picture;
    picture.reset({0, 0, large.width(), large.height()});
    const picture::Anchor scene = picture::coverWith(picture.clip().size(), stage->scene.size);
    picture::StageArt(*stage, pack.assets.atlas)
        .draw(list, picture::seenThrough(game->presentation().camera, scene, stage->scene.size),
              sim::wholeTick, picture);
    picture::rasterise(picture, large);
    return std::make_shared<Image>(shrunk(large));
}

} // namespace pr::ui
