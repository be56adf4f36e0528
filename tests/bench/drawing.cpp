#include "bench/crowds.h"
#include "bench/measure.h"
#include "desktop/command_line.h"
#include "disk/pack_files.h"
#include "loader/pack_loader.h"
#include "model/random.h"
#include "player/screens/screens.h"
#include "qt/game_widget.h"
#include "qt/render/display.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <SDL.h>

#include <cstdio>
#include <ctime>

using namespace pr;
using namespace pr::bench;

namespace {

constexpr picture::DeviceSize surface{1280, 720};
constexpr int zoom = 2;
constexpr int frameCount = 30;

/// Sprites of 16x16, two thirds covered, strewn over the scene.
struct Crowd {
    explicit Crowd(int count) {
        Random random(1);
        auto image = std::make_shared<Image>(Size{256, 256});
        std::ranges::generate(image->pixels(), [&] {
            return Colour::rgb(random.below(1 << 24), random.oneIn(3) ? 0 : 255);
        });
        sheet = image;
        for (int index = 0; index < count; ++index) {
            sprites.push_back({{random.below(16) * 16, random.below(16) * 16, 16, 16},
                               {random.below(sim::fine(usualSceneSize.w - 16)),
                                random.below(sim::fine(usualSceneSize.h - 16))}});
        }
    }

    picture::Texture sheet;
    std::vector<std::pair<Rect, sim::FinePoint>> sprites;
};

/// Both contestants draw into a framebuffer and read one pixel back, which waits for the drawing.
void timeOurs(const Crowd& crowd, std::vector<double>& times) {
    QOffscreenSurface offscreen;
    offscreen.create();
    QOpenGLContext context;
    context.create();
    context.makeCurrent(&offscreen);
    QOpenGLFramebufferObject target(surface.w, surface.h);
    target.bind();
    render::GlRenderer renderer;
    picture::Picture picture;
    picture::Cut cut{crowd.sheet, {.sourceSize = {16, 16}}};
    for (int frame = 0; frame < frameCount; ++frame) {
        times.push_back(millisecondsOf([&] {
            picture.reset(picture::DeviceRect::at({}, surface));
            for (const auto& [source, position] : crowd.sprites) {
                cut.frame.rect = source;
                picture.draw(picture::Anchor{{}, {zoom, 1}}.movedTo(position), {}, cut);
            }
            renderer.draw(picture, surface);
            Colour pixel;
            context.functions()->glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
        }));
    }
}

void timeSdl(const Crowd& crowd, std::vector<double>& times) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Window* window = SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    SDL_Renderer* renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE);
    if (!renderer) {
        throw Error("SDL", "", SDL_GetError());
    }
    SDL_SetRenderTarget(renderer,
                        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                          SDL_TEXTUREACCESS_TARGET, surface.w, surface.h));
    SDL_Texture* sheet =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 256, 256);
    SDL_UpdateTexture(sheet, nullptr, crowd.sheet->pixels().data(), 256 * 4);
    SDL_SetTextureBlendMode(sheet, SDL_BLENDMODE_BLEND);
    for (int frame = 0; frame < frameCount; ++frame) {
        times.push_back(millisecondsOf([&] {
            SDL_RenderClear(renderer);
            for (const auto& [source, position] : crowd.sprites) {
                const SDL_Rect from{source.x, source.y, source.w, source.h};
                const SDL_Rect to{position.x * zoom / sim::finePerPixel,
                                  position.y * zoom / sim::finePerPixel, 16 * zoom, 16 * zoom};
                SDL_RenderCopy(renderer, sheet, &from, &to);
            }
            Colour pixel;
            const SDL_Rect corner{0, 0, 1, 1};
            SDL_RenderReadPixels(renderer, &corner, SDL_PIXELFORMAT_RGBA32, &pixel, sizeof(pixel));
        }));
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
}

void measureSprites() {
    const devices::SdlSubsystem video(SDL_INIT_VIDEO);
    std::printf("One frame of 16x16 sprites at 2x on 1280x720\n");
    for (const int count : {1000, 10'000}) {
        const Crowd crowd(count);
        std::vector<double> ours;
        std::vector<double> theirs;
        for (int round = 0; round < 3; ++round) {
            timeOurs(crowd, ours);
            timeSdl(crowd, theirs);
        }
        std::printf("  %5d sprites: %6.2f ms; SDL2's OpenGL renderer %6.2f ms: %s\n", count,
                    median(ours), median(theirs), verdict(median(ours) <= median(theirs)));
    }
}

/// The percentage of one core that this process uses meanwhile.
double runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    const std::clock_t start = std::clock();
    loop.exec();
    return 1e5 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / milliseconds;
}

/// With milliseconds to `warmUp`, fire is held through those too.
void measureWindow(const std::shared_ptr<const Pack>& pack, const std::string& level,
                   int warmUp = 0) {
    constexpr int seconds = 10;
    player::GameWidget window;
    window.resize(surface.w, surface.h);
    player::Context& gameContext = window.open(pack, {.seed = 1}, {});
    player::play(gameContext, {"", level});
    window.show();
    runFor(1000);
    window.player().input().keyPressed({Qt::Key_Space});
    window.redraw();
    if (warmUp > 0) {
        runFor(1000);
        window.player().input().keyPressed({.key = Qt::Key_Space, .source = 1});
        runFor(warmUp);
    }
    const std::int64_t before = window.framesShown();
    const double busy = runFor(1000 * seconds);
    const auto frames = static_cast<int>(window.framesShown() - before);
    const player::FrameTimes& times = window.player().frameTimes();
    std::printf("  %-12s %.1f fps: %s; p50 %.1f ms, p99 %.1f ms, %d dropped, %.0f%% of a core",
                level.c_str(), 1.0 * frames / seconds, verdict(frames >= 59 * seconds),
                times.percentile(50), times.percentile(99), times.dropped(), busy);
    gameContext.screens().interrupt();
    runFor(2000);
    std::printf("; paused %.2f%%\n", runFor(3000));
}

} // namespace

/// usage: bench_drawing PACK
int main(int argc, char** argv) {
    io::qtArguments() = {1, {argv[0]}};
    const auto application = render::openDisplay("Use ./run bench.");
    measureSprites();
    std::printf("The 1280x720 window, with fire held for ten seconds\n");
    const auto pack = store::loadPackFile(argc > 1 ? argv[1] : "");
    for (const char* level : {"first-light", "dry-thunder"}) {
        measureWindow(pack, level);
    }
    measureWindow(std::make_shared<Pack>(bulletStorm()), "crowd");
    std::printf(
        "Flight's 2,000 shots over three layers of tiles, on a short course and a long one\n");
    for (const int rows : {200, 4000}) {
        measureWindow(std::make_shared<Pack>(flightStorm(rows)), "crowd", 10'000);
    }
}
