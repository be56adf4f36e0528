#include "game_cli/commands.h"

#include "app/game_widget.h"
#include "app/screens/screens.h"
#include "bot/solver.h"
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
  raiders ... --headless [--ticks N] [--bot [--skill 1|2|3] | --solve]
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
  --bot              the bot plays, with a reaction delay and imprecise aim
  --skill N          the bot's skill, from 1 to 3 (default 2)
  --solve            search for a win; with --record, the replay is its proof
  --screenshot FILE  draw the scene through OpenGL; needs a display
  --ticks N          stop after N sixtieths of a second (headless 36000, screenshot 0)

--bot and --solve go with --headless or --screenshot.

Keys: the arrows move, Space fires, P pauses, M mutes, F11 is full screen,
F3 shows frame times, and Ctrl+Q quits.

Examples:
  raiders mine.raiders --level first --record run.replay
  raiders --replay run.replay --headless
  raiders --level matriarch --headless --solve --record win.replay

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
                             "size=", "scaling=", "list", "headless",
                             "screenshot=", "ticks=", "bot", "skill=", "solve"}) {
        m_line.allowOnlyOneOf({"level", "campaign", "replay"});
        m_line.allowOnlyOneOf({"list", "headless", "screenshot"});
        m_line.allowOnlyOneOf({"replay", "seed"});
        m_line.allowOnlyOneOf({"replay", "difficulty"});
        m_line.allowOnlyOneOf({"replay", "bot", "solve"});
        for (const char* option : {"ticks", "bot", "solve"}) {
            if (has(option) && !has("headless") && !has("screenshot")) {
                throw io::UsageError("--" + std::string(option) +
                                     " goes with --headless or --screenshot");
            }
        }
        if (has("skill") && !has("bot")) {
            throw io::UsageError("--skill goes with --bot");
        }
        skill = m_line.integer("skill", bot::middleSkill, 1, bot::skillCount);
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
        QString path = operands.value(0);
        if (operands.isEmpty()) {
            io::withOwnPath([&] { path = store::bundledPackPath(); });
        }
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
    int skill = 0;

private:
    std::optional<Outing> findOuting(const std::string& file) const {
        if (!has("level") && !has("campaign")) {
            return std::nullopt;
        }
        const char* what = has("level") ? "level" : "campaign";
        const std::string name = io::toName(text(what));
        const Names known =
            has("level") ? keysOf(pack->project.levels) : pack->project.campaignNames();
        if (std::ranges::find(known, name) == known.end()) {
            throw Error(file, std::string("--") + what, noSuch(what, name, known));
        }
        return has("level") ? Outing{"", name} : Outing{name};
    }

    io::CommandLine m_line;
};

/// Gives a run its input: the bot's, the solver's, or none.
class Player {
public:
    Player(const Request& request, const sim::Run& run) : m_run(run), m_ticks(request.ticks) {
        if (request.has("bot")) {
            m_bot.emplace(run.game(), bot::skillOf(request.skill), run.start().seed);
        } else if (request.has("solve")) {
            m_solution = bot::solve(run.game(), request.has("headless")
                                                    ? m_ticks
                                                    : std::max(m_ticks, bot::longestLevel));
            m_ticks = std::min(m_ticks, static_cast<int>(m_solution->inputs.size()));
        }
    }

    /// Steps until the level or the replay ends, or the ticks have passed. `step` and `next` act on
    /// the run.
    void play(const std::function<void(sim::Input)>& step, const std::function<void()>& next) {
        while (true) {
            if (m_run.levelIsOver() && m_run.isReplay() && m_run.hasNextLevel() &&
                m_run.ticks() <= m_ticks) {
                next();
            } else if (m_run.levelIsOver() || m_run.ticks() >= m_ticks) {
                return;
            } else if (m_solution) {
                step(m_solution->inputs[m_run.ticks()]);
            } else {
                step(m_bot ? m_bot->play(m_run.game()) : sim::Input{});
            }
        }
    }

    const std::optional<bot::Solution>& solution() const { return m_solution; }

private:
    const sim::Run& m_run;
    int m_ticks;
    std::optional<bot::Bot> m_bot;
    std::optional<bot::Solution> m_solution;
};

void runHeadless(const Request& request) {
    sim::Run run = request.start();
    sim::Events events;
    Player player(request, run);
    player.play(
        [&](sim::Input input) {
            events.clear();
            run.step(input, events);
        },
        [&] { run.startNextLevel(); });
    request.record(run);
    Object more;
    if (const auto& solution = player.solution()) {
        more = {{"solver", solution->text()},
                {"progress", solution->progress * 100 / sim::wholeWay}};
        if (!solution->isWon) {
            io::printProblems({{run.stage().name, "", solution->text(), Severity::Warning}});
        }
    }
    io::printLine(resultLine(run, more));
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
    Player(request, battle.run())
        .play([&](sim::Input input) { battle.step(input); }, [&] { battle.startNextLevel(); });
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
    QGuiApplication::setDesktopFileName("pixel-raiders");

    ShellOptions options = request.options;
    options.userFolder = store::userFolder();
    Shell& shell = window.open(request.pack, options, [&] { window.close(); });
    if (request.replay) {
        watch(shell, *request.replay);
        warnOfMissingArt(request, *shell.battle());
    } else if (request.outing) {
        // A seed or a recording asks for a run of its own.
        if (request.has("seed") || request.has("record")) {
            play(shell, *request.outing);
        } else {
            playOrResume(shell, *request.outing);
        }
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

std::string resultLine(const sim::Run& run, const Object& more) {
    const sim::Status status = run.game().status();
    const QString hash = QString::number(run.game().hash(), 16).rightJustified(16, '0');
    return io::writeJsonLine(
        overlaid({{"level", run.stage().name},
                  {"outcome", sim::outcomeNames()[static_cast<int>(status.outcome)]},
                  {"ticks", run.ticks()},
                  {"score", status.score},
                  {"lives", status.lives},

                  {"hash", hash.toStdString()}},
                 more));
}

} // namespace pr::app
