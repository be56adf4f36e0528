#include "cli/arguments.h"

#include "bot/bot.h"
#include "desktop/files.h"
#include "disk/folder_storage.h"
#include "disk/pack_files.h"
#include "loader/pack_loader.h"
#include "model/pack.h"
#include "qt/film.h"
#include "run/replay_file.h"

namespace pr::player {
namespace {

constexpr int largestSide = 16384;
constexpr int largestGifSide = 2560;
constexpr int defaultGifTicks = 300;
constexpr int defaultHeadlessTicks = 36'000;

io::OutputKind kindWrittenBy(std::string_view option) {
    return option == "record" ? io::OutputKind::byBytes("a replay", store::isReplayFile)
           : option == "gif"  ? io::gifOutput()
                              : io::pngOutput();
}

std::size_t bytesInMegabytes(const QString& text) {
    const double count = text.toDouble();
    if (!(count >= ui::Film::leastMegabytes && count <= ui::Film::mostMegabytes)) {
        throw io::UsageError("--max-mb takes a number from 0.1 to 1000, such as 3 or 0.5, not " +
                             inQuotes(text.toStdString()));
    }
    return qRound64(count * ui::Film::megabyte);
}

} // namespace

Arguments::Arguments(const QStringList& arguments)
    : m_line(arguments, {"level=",   "campaign=",       "replay=PATH", "challenge=", "record=PATH",
                         "seed=",    "difficulty=",     "size=",       "scaling=",   "list",
                         "headless", "screenshot=PATH", "ticks=",      "bot",        "skill=",
                         "solve",    "show-errors",     "gif=PATH",    "from=",      "no-hud",
                         "force",    "max-mb="}) {
    m_line.allowOnlyOneOf({"level", "campaign", "replay", "challenge"});
    m_line.allowOnlyOneOf({"list", "headless", "screenshot", "gif"});
    m_line.allowOnlyOneOf({"replay", "challenge", "seed"});
    m_line.allowOnlyOneOf({"replay", "challenge", "difficulty"});
    m_line.allowOnlyOneOf({"replay", "challenge", "bot", "solve"});
    for (const char* option : {"ticks", "bot", "solve"}) {
        if (has(option) && !has("headless") && !has("screenshot") && !has("gif")) {
            throw io::UsageError("--" + std::string(option) +
                                 " goes with --headless, --screenshot or --gif");
        }
    }
    for (const char* option : {"from", "max-mb"}) {
        if (has(option) && !has("gif")) {
            throw io::UsageError("--" + std::string(option) + " goes with --gif");
        }
    }
    if (has("max-mb")) {
        mostGifBytes = bytesInMegabytes(text("max-mb"));
    }
    if (has("no-hud") && !has("gif") && !has("screenshot")) {
        throw io::UsageError("--no-hud goes with --screenshot or --gif");
    }
    if (has("skill") && !has("bot")) {
        throw io::UsageError("--skill goes with --bot");
    }
    skill = m_line.integer("skill", bot::middleSkill, 1, bot::skillCount);
    from = m_line.integer("from", 0, 0, limits::replayTicks);
    const int headlessTicks =
        has("replay") || has("challenge") ? limits::replayTicks : defaultHeadlessTicks;
    ticks = has("gif") ? from + m_line.integer("ticks", defaultGifTicks, 1, ui::Film::longest)
                       : m_line.integer("ticks", has("headless") ? headlessTicks : 0, 0,
                                        limits::replayTicks);
    size = m_line.size("size", has("gif") ? largestGifSide : largestSide);
    if (const auto seed = m_line.number("seed", 0, INT64_MAX)) {
        options.seed = sim::foldedSeed(*seed);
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
    pack = store::loadPackFile(path);
    if (has("replay")) {
        replay = store::readReplay(io::readFile(text("replay")), text("replay").toStdString());
    }
    playRequest = findPlayRequest(path.toStdString());
    if (has("challenge")) {
        const store::Challenge challenge =
            store::readChallenge(text("challenge").toStdString(), *pack);
        if (has("headless") || has("screenshot") || has("gif")) {
            replay = {.segments = {challenge.run}};
        } else {
            playRequest = PlayRequest::against(challenge);
        }
    }

    guardOutputs(path);
}

/// Now, and not only when a long game is over.
void Arguments::guardOutputs(const QString& packPath) {
    m_guard = {{packPath}, has("force")};
    if (has("replay")) {
        m_guard.inputs << text("replay");
    }
    for (const char* file : {store::settingsFile, store::scoresFile, store::progressFile}) {
        m_guard.inputs << store::userFolder() + '/' + file;
    }
    QStringList outputs{text("record"), text("screenshot"), text("gif")};
    outputs.removeAll(QString());
    io::requireInputsSpared(outputs, m_guard.inputs);
    for (const char* option : {"record", "screenshot", "gif"}) {
        if (has(option)) {
            io::requireRoomFor({{text(option)}}, kindWrittenBy(option), m_guard);
        }
    }
}

sim::Run Arguments::start() const {
    if (replay) {
        return sim::Run(*replay);
    }
    sim::Plan plan =
        playRequest.value_or(playRequestsOf(pack->project).front()).plan(pack->project);
    plan.seed = options.seed.value_or(plan.seed);
    plan.difficulty = options.difficulty.value_or(plan.difficulty);
    return {pack, plan};
}

void Arguments::write(const char* option, std::string bytes) const {
    io::saveOutputs({{text(option), std::move(bytes)}}, kindWrittenBy(option), m_guard);
}

void Arguments::record(const sim::Run& run) const {
    if (has("record")) {
        write("record", store::writeReplay(run.record()));
    }
}

std::optional<PlayRequest> Arguments::findPlayRequest(const std::string& file) const {
    if (!has("level") && !has("campaign")) {
        return std::nullopt;
    }
    const std::string name = io::chosenName(m_line, pack->project, file);
    return has("level") ? PlayRequest{"", name} : PlayRequest{name};
}

} // namespace pr::player
