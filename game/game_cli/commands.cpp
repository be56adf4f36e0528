#include "game_cli/commands.h"

#include "app/game_widget.h"
#include "app/screens/screens.h"
#include "io/files.h"
#include "io/json.h"
#include "io/png_codec.h"
#include "model/limits.h"
#include "render/display.h"
#include "render/offscreen.h"
#include "store/playable.h"
#include "store/replay_file.h"

#include <QScreen>

namespace pr::app {
namespace {

constexpr const char* help = R"(raiders plays Pixel Raiders packs.

Usage:
  raiders [PACK] [--level NAME | --campaign NAME | --replay FILE] [OPTIONS]
  raiders [PACK] --list
  raiders ... --headless [--ticks N]
  raiders ... --screenshot FILE.png [--ticks N]

Without PACK it plays the bundled game.
  --level NAME       play this level alone
  --campaign NAME    play this campaign
  --replay FILE      play a recording
  --record FILE      on quitting, write the last run to FILE and print its result
  --seed N           default: random in a window, and 1 otherwise
  --difficulty D     easy, normal or hard
  --size WxH         in device pixels (default 1280x720)
  --scaling S        whole (the largest whole zoom) or fit
  --list             print each level's name, a tab, and its mode
  --headless         run without a window, and print the result as JSON
  --screenshot FILE  draw the scene through OpenGL; needs a display
  --ticks N          stop after N sixtieths of a second (headless 36000, screenshot 0)

Keys: Left and Right move, Space fires, P pauses, M mutes, F11 is full screen,
F3 shows frame times, and Ctrl+Q quits.

Examples:
  raiders mine.raiders --level first --record run.replay
  raiders --replay run.replay --headless

Exit status: 0 done, 1 bad input, 2 wrong usage.
)";

constexpr const char* displayAdvice = "--headless and --list work without one.";
constexpr Size defaultSize{1280, 720};
constexpr int largestSide = 16384;
constexpr int defaultHeadlessTicks = 36'000;

/// The command line, checked, with the files that it names read.
class Request {
public:
    explicit Request(const QStringList& arguments)
        : m_line(arguments, {"level=", "campaign=", "replay=", "record=", "seed=", "difficulty=",
                             "size=", "scaling=", "list", "headless", "screenshot=", "ticks="}) {
        m_line.allowOnlyOneOf({"level", "campaign", "replay"});
        m_line.allowOnlyOneOf({"list", "headless", "screenshot"});
        m_line.allowOnlyOneOf({"replay", "seed"});
        m_line.allowOnlyOneOf({"replay", "difficulty"});
        if (has("ticks") && !has("headless") && !has("screenshot")) {
            throw io::UsageError("--ticks goes with --headless or --screenshot");
        }
        ticks = m_line.integer("ticks", has("headless") ? defaultHeadlessTicks : 0, 0,
                               limits::replayTicks);
        size = m_line.size("size", largestSide);
        if (const auto seed = m_line.number("seed", 0, INT64_MAX)) {
            options.seed = static_cast<std::uint32_t>(*seed ^ (*seed >> 32));
        }
        if (const auto difficulty = m_line.choice("difficulty", sim::difficultyNames())) {
            options.difficulty = static_cast<sim::Difficulty>(*difficulty);
        }
        if (const auto scaling = m_line.choice("scaling", picture::scalingNames())) {
            options.scaling = static_cast<picture::Scaling>(*scaling);
        }
        const QStringList operands = m_line.operands(1);
        const QString path = operands.isEmpty() ? bundledPack() : operands.front();
        pack = store::loadPack(path);
        if (has("replay")) {
            replay = store::readReplay(io::readFile(text("replay")), text("replay").toStdString());
        }
        outing = findOuting(path.toStdString());
    }

    bool has(const char* option) const { return m_line.has(option); }
    QString text(const char* option) const { return m_line.text(option); }

    sim::Run start() const {
        if (replay) {
            return sim::Run(*replay);
        }
        sim::Plan plan = outing.value_or(outingsOf(pack->project).front()).plan(pack->project);
        plan.seed = options.seed.value_or(plan.seed);
        plan.difficulty = options.difficulty.value_or(plan.difficulty);
        return {pack, plan};
    }

    void record(const sim::Run& run) const {
        if (has("record")) {
            io::saveFile(text("record"), store::writeReplay(run.record()));
        }
    }

    std::shared_ptr<const Pack> pack;
    std::optional<sim::Replay> replay;
    std::optional<Outing> outing;
    ShellOptions options;
    std::optional<Size> size;
    int ticks = 0;

private:
    static QString bundledPack() {
        std::string name = "raiders";
        std::array<char*, 2> arguments{name.data(), nullptr};
        int count = 1;
        const QCoreApplication knowsItsPath(count, arguments.data());
        return store::bundledPackPath();
    }

    std::optional<Outing> findOuting(const std::string& file) const {
        if (!has("level") && !has("campaign")) {
            return std::nullopt;
        }
        const char* what = has("level") ? "level" : "campaign";
        const std::string name = io::toName(text(what));
        Names known = keysOf(pack->project.levels);
        if (has("campaign")) {
            known.clear();
            std::ranges::transform(pack->project.campaigns, std::back_inserter(known),
                                   &Campaign::name);
        }
        if (std::ranges::find(known, name) == known.end()) {
            const std::string nearest = suggestion(name, known);
            throw Error(file, std::string("--") + what,
                        "there is no " + std::string(what) + " " + inQuotes(name) +
                            (nearest.empty() ? "; it has: " + joined(known) : nearest));
        }
        return has("level") ? Outing{"", name} : Outing{name};
    }

    io::CommandLine m_line;
};

/// Steps until the level or the replay ends, or `ticks` have passed. `step` and `next` act on
/// `run`.
void runFor(int ticks, const sim::Run& run, const std::function<void()>& step,
            const std::function<void()>& next) {
    while (true) {
        if (run.levelIsOver() && run.isReplay() && run.hasNextLevel() && run.ticks() <= ticks) {
            next();
        } else if (run.levelIsOver() || run.ticks() >= ticks) {
            return;
        } else {
            step();
        }
    }
}

void runHeadless(const Request& request) {
    sim::Run run = request.start();
    sim::Events events;
    runFor(
        request.ticks, run,
        [&] {
            events.clear();
            run.step({}, events);
        },
        [&] { run.startNextLevel(); });
    request.record(run);
    io::printLine(resultLine(run));
}

void requireOpenGl() {
    if (const auto problem = render::findOpenGlProblem()) {
        throw Error({*problem});
    }
}

void warnOfMissingArt(const Request& request, const ui::Battle& battle) {
    if (const Names missing = battle.missingArt(); !missing.empty()) {
        io::printProblems({{request.text("replay").toStdString(), "",
                            "the pack has no art for " + joined(missing) +
                                "; give the pack that the replay was recorded with",
                            Severity::Warning}});
    }
}

void takeScreenshot(const Request& request) {
    const auto application = render::openDisplay(displayAdvice);
    requireOpenGl();
    ui::Battle battle(request.pack, request.start());
    runFor(request.ticks, battle.run(), [&] { battle.step({}); }, [&] { battle.startNextLevel(); });
    warnOfMissingArt(request, battle);

    const Size size = request.size.value_or(defaultSize);
    const picture::Anchor scene = picture::placeScene(
        {size.w, size.h}, request.options.scaling.value_or(picture::Scaling::Whole));
    picture::Picture picture;
    picture.reset(scene.toDevice(Rect::at({}, sceneSize)));
    ui::Typesetter type(request.pack->assets.atlas, request.pack->project.font);
    ui::Pen pen(picture, scene, type, sim::wholeTick);
    battle.draw(pen, true, 0);
    io::saveFile(request.text("screenshot"),
                 io::encodePng(render::Offscreen().draw(picture, {size.w, size.h})));
    request.record(battle.run());
}

void playInWindow(const Request& request) {
    const auto application = render::openDisplay(displayAdvice);
    requireOpenGl();
    GameWidget window;
    const double ratio = window.screen()->devicePixelRatio();
    const int times = std::max(1, static_cast<int>(ratio));
    const Size size = request.size.value_or(Size{defaultSize.w * times, defaultSize.h * times});
    window.resize(qCeil(size.w / ratio), qCeil(size.h / ratio));
    window.setWindowTitle(io::qt(request.pack->project.title));

    ShellOptions options = request.options;
    options.userFolder = store::userFolder();
    Shell& shell = window.open(request.pack, options, [&] { window.close(); });
    if (request.replay) {
        watch(shell, *request.replay);
        warnOfMissingArt(request, *shell.battle());
    } else if (request.outing) {
        play(shell, *request.outing);
    } else {
        shell.show(titleScreen(shell));
    }
    window.show();
    QApplication::exec();

    if (request.has("record") && shell.battle()) {
        request.record(shell.playedBattle()->run());
        io::printLine(resultLine(shell.playedBattle()->run()));
    } else if (request.has("record")) {
        io::printProblems({{request.text("record").toStdString(), "",
                            "nothing was played, so nothing is recorded", Severity::Warning}});
    }
}

int run(const QStringList& arguments) {
    const Request request(arguments);
    if (request.has("list")) {
        const Project& project = request.pack->project;
        for (const std::string& name : project.levelOrder()) {
            io::printLine(name + '\t' + project.levels.at(name).mode);
        }
    } else if (request.has("headless")) {
        runHeadless(request);
    } else if (request.has("screenshot")) {
        takeScreenshot(request);
    } else {
        playInWindow(request);
    }
    return io::exitDone;
}

} // namespace

io::Program program() {
    return {"raiders", help, run};
}

std::string resultLine(const sim::Run& run) {
    const sim::Status status = run.game().status();
    const QString hash = QString::number(run.game().hash(), 16).rightJustified(16, '0');
    return io::writeJsonLine({{"level", run.stage().name},
                              {"outcome", sim::outcomeNames()[static_cast<int>(status.outcome)]},
                              {"ticks", run.ticks()},
                              {"score", status.score},
                              {"lives", status.lives},
                              {"hash", hash.toStdString()}});
}

} // namespace pr::app
