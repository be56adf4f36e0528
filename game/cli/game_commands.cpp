#include "cli/game_commands.h"

#include "cli/auto_player.h"
#include "codecs/png_codec.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "desktop/system.h"
#include "disk/folder_storage.h"
#include "model/pack.h"
#include "picture/raster.h"
#include "player/screens/screens.h"
#include "player/view/run_view.h"
#include "qt/desktop_font.h"
#include "qt/film.h"
#include "qt/game_widget.h"
#include "qt/render/display.h"
#include "qt/render/offscreen.h"
#include "run/result_line.h"
#include "sim/stage.h"

#include <QMessageBox>
#include <QScreen>

#include <span>

namespace pr::player {
namespace {

constexpr const char* help = R"(raiders plays Pixel Raiders packs.

Usage:
  raiders [PACK] [--level NAME | --campaign NAME | --replay FILE | --challenge LINK] [OPTIONS]
  raiders [PACK] --list
  raiders ... --headless [--ticks N] [--bot [--skill 1|2|3] | --solve]
  raiders ... --screenshot FILE.png [--ticks N] [--no-hud]
  raiders ... --gif FILE.gif [--from N] [--ticks N] [--max-mb N] [--no-hud]

Without PACK it plays the bundled game.
  --level NAME       play this level alone
  --campaign NAME    play this campaign
  --replay FILE      play a recording
  --challenge LINK   race the ghost in a challenge link; without a window, play it back
  --record FILE      on quitting, write the last run to FILE and print its result
  --seed N           default: random in a window, and 1 otherwise
  --difficulty D     easy, normal or hard
  --size WxH         in device pixels (default 1280x720, or what fits the screen)
  --scaling S        whole (the largest whole zoom), fit, or auto (whole if that loses little)
  --list             print each level's name, a tab, and its mode
  --headless         run without a window, and print the result as JSON
  --bot              the bot plays, with a reaction delay and imprecise aim
  --skill N          the bot's skill, from 1 to 3 (default 2)
  --solve            search for a win; with --record, the replay is its proof
  --screenshot FILE  draw the scene as the window would; needs a display
  --gif FILE         a looping picture of --ticks ticks (300), from tick --from (0)
  --max-mb N         fit the GIF into N megabytes: smaller, then fewer pictures a second, then shorter
  --no-hud           leave the score, lives and bars out of the picture
  --ticks N          stop after N sixtieths of a second (screenshot 0; headless 36000, or a whole replay)
  --force            let an output replace a file of another kind
  --show-errors      also show bad input in a window; for starting from a desktop

--bot and --solve go with --headless, --screenshot or --gif.

Keys: the arrows move, Space fires, P pauses, M mutes, F11 is full screen,
F3 shows frame times, and Ctrl+Q quits. In flight, Shift focuses and X bombs.

Examples:
  raiders mine.raiders --level first --record run.replay
  raiders --replay run.replay --headless
  raiders --level matriarch --headless --solve --record win.replay

Exit status: 0 done, 1 bad input, 2 wrong usage.
)";

constexpr const char* displayAdvice = "--headless, --gif and --list work without one.";
constexpr Size defaultSize{1280, 720};

void runHeadless(const Arguments& arguments) {
    sim::Run run = arguments.start();
    sim::Events events;
    AutoPlayer player(arguments, run);
    player.play(
        [&](sim::Input input) {
            events.clear();
            run.step(input, events);
        },
        [&] { run.startNextLevel(); });
    arguments.record(run);
    Object more;
    if (const auto& solution = player.solution()) {
        more = {{"solver", solution->text()}, {"progress", solution->percent()}};
        if (!solution->isWon) {
            io::printProblems({{run.stage().name, "", solution->text(), Severity::Warning}});
        }
    }
    io::printLine(resultLine(run, *arguments.pack, more));
}

Image drawn(const picture::Picture& picture, Size size) {
    if (render::hasOpenGl()) {
        return render::Offscreen().draw(picture, {size.w, size.h});
    }
    Image pixels(size, Colour::rgb(0));
    picture::rasterise(picture, pixels);
    return pixels;
}

void warnOfMissingArt(const Arguments& arguments, const ui::RunView& runView) {
    if (const Names missing = runView.art().missing(); !missing.empty()) {
        io::printProblems({{arguments.text("replay").toStdString(), "",
                            "the pack has no art for " + joined(missing) +
                                "; give the pack that the replay was recorded with",
                            Severity::Warning}});
    }
}

ui::Placing placingIn(Size size, const Arguments& arguments) {
    return std::bind_front(picture::placeScene, picture::DeviceSize{size.w, size.h},
                           arguments.options.scaling.value_or(picture::Scaling::Whole));
}

void takeScreenshot(const Arguments& arguments) {
    const auto application = render::openDisplay(displayAdvice);
    ui::RunView runView(arguments.pack, arguments.start());
    AutoPlayer(arguments, runView.run())
        .play([&](sim::Input input) { runView.step(input); }, [&] { runView.startNextLevel(); });
    warnOfMissingArt(arguments, runView);

    const Size own = runView.sceneSize();
    const Size size = arguments.size.value_or(Size{2 * own.w, 2 * own.h});
    const picture::Picture picture =
        ui::StillCamera(*arguments.pack, size, placingIn(size, arguments), !arguments.has("no-hud"))
            .compose(runView);
    arguments.write("screenshot", io::encodePng(drawn(picture, size)));
    arguments.record(runView.run());
}

void makeGif(const Arguments& arguments) {
    // Only for the system's font. On Windows that platform has none, and the usual one always
    // starts.
    if (!io::isWindows) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QGuiApplication application(io::qtArguments().count, io::qtArguments().values.data());
    ui::RunView runView(arguments.pack, arguments.start());
    const Size size = arguments.size.value_or(runView.sceneSize());
    ui::Film film(*arguments.pack, size, placingIn(size, arguments), !arguments.has("no-hud"),
                  arguments.mostGifBytes);
    const auto step = [&](sim::Input input) {
        if (runView.run().ticks() >= arguments.from) {
            film.add(runView);
        }
        runView.step(input);
    };
    AutoPlayer(arguments, runView.run()).play(step, [&] { runView.startNextLevel(); });
    // A boss's end is worth seeing.
    sim::Ticks end = runView.run().ticks();
    for (const bool waits = runView.isBurning();
         waits && end < arguments.ticks && !runView.hasEnded(); ++end) {
        step({});
    }
    warnOfMissingArt(arguments, runView);
    if (end < arguments.ticks) {
        io::printProblems(
            {{arguments.text("gif").toStdString(), "",
              "the run ends at tick " + std::to_string(end) + ", and so does the picture",
              Severity::Warning}});
    }
    ui::Film::Gif gif = film.finish(runView);
    arguments.write("gif", std::move(gif.bytes));
    if (arguments.mostGifBytes) {
        io::printLine(arguments.text("gif").toStdString() + ": " + gif.summary);
    }
    arguments.record(runView.run());
}

/// In Qt's logical pixels.
QSize windowSize(const QScreen& screen, std::optional<Size> asked) {

    const double ratio = screen.devicePixelRatio();
    const int times = std::max(1, static_cast<int>(ratio));
    const QSize room = render::roomForWindow(screen) * ratio;
    const picture::DeviceSize size =
        asked ? picture::DeviceSize{asked->w, asked->h}
              : picture::fitWindow({defaultSize.w * times, defaultSize.h * times},
                                   {room.width(), room.height()}, usualSceneSize);
    return {qCeil(size.w / ratio), qCeil(size.h / ratio)};
}

void playInWindow(const Arguments& arguments) {
    const auto application = render::openDisplay(displayAdvice);
    if (const QString platform = QGuiApplication::platformName();
        platform == "offscreen" || platform == "minimal") {
        throw Error("raiders", "",
                    "Qt's " + platform.toStdString() + " platform shows no window. " +
                        displayAdvice);
    }
    GameWidget window;
    window.resize(windowSize(*window.screen(), arguments.size));
    window.setWindowTitle(io::qt(arguments.pack->project.title));
    render::setDesktopName("pixel-raiders");
    const Atlas& atlas = arguments.pack->assets.atlas;
    if (const auto icon = atlas.findSprite(arguments.pack->project.icon)) {
        window.setWindowIcon(
            QPixmap::fromImage(io::toQt(atlas.restore(atlas.frames.at(icon->frames.front())))));
    }
    Context& context = window.open(
        arguments.pack, arguments.options, [&] { window.close(); }, store::userFolder());
    if (arguments.replay) {
        watch(context, *arguments.replay);
        warnOfMissingArt(arguments, *context.runView());
    } else {
        // A seed or a recording asks for a run of its own.
        showFirstScreen(context, arguments.playRequest,
                        arguments.has("seed") || arguments.has("record"));
    }
    window.show();
    // Without a window manager, nothing else would give it the focus, which a gamepad needs too.
    if (QGuiApplication::platformName() == "xcb") {
        window.activateWindow();
    }
    QApplication::exec();

    if (arguments.has("record") && context.runView()) {
        arguments.record(context.playedRunView()->run());
        io::printLine(resultLine(context.playedRunView()->run(), *context.pack()));
    } else if (arguments.has("record")) {
        io::printProblems({{arguments.text("record").toStdString(), "",
                            "nothing was played, so nothing is recorded", Severity::Warning}});
    }
}

void showErrors(Problems problems) {
    constexpr std::size_t mostShown = 5;
    const auto application = render::openDisplay(displayAdvice);
    render::setDesktopName("pixel-raiders");
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    QStringList lines;
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostShown))) {
        lines << io::qt(problem.text());
    }
    QMessageBox box(QMessageBox::Critical, "This game cannot be started", lines.join("\n\n"));
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void carryOut(const Arguments& arguments) {
    if (arguments.has("list")) {
        const Project& project = arguments.pack->project;
        for (const std::string& name : project.levelOrder()) {
            io::printLine(onOneLine(name) + '\t' + project.levels.at(name).mode);
        }
    } else if (arguments.has("headless")) {
        runHeadless(arguments);
    } else if (arguments.has("screenshot")) {
        takeScreenshot(arguments);
    } else if (arguments.has("gif")) {
        makeGif(arguments);
    } else {
        playInWindow(arguments);
    }
}

int run(const QStringList& arguments) {
    Problems problems;
    if (attempt(problems, [&] { carryOut(Arguments(arguments)); })) {
        return io::exitDone;
    }
    io::printProblems(problems);
    if (arguments.contains("--show-errors") || !io::hasStandardError()) {
        showErrors(problems);
    }
    return io::exitBadInput;
}

} // namespace

io::Program program() {
    return {"raiders", help, run};
}

} // namespace pr::player
