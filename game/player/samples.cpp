#include "player/samples.h"

#include "model/pack.h"
#include "player/screens/result_screen.h"
#include "player/storyteller.h"
#include "player/view/run_view.h"

namespace pr::player {
namespace {

using Opening = void (*)(Context&, const PlayRequest&);

void tickFor(Context& context, sim::Ticks ticks) {
    for (const int turn = context.screens().turn(); ticks > 0 && turn == context.screens().turn();
         --ticks) {
        context.screens().tick();
    }
}

void openTitle(Context& context, const PlayRequest& /*request*/) {
    context.screens().show(titleScreen(context));
}

void openLevels(Context& context, const PlayRequest& request) {
    openTitle(context, request);
    const ui::Layout layout = context.layOut(context.screens().top());
    if (const ui::Layout::Item* item = layout.find("choose_level")) {
        item->box->action.activate();
    }
}

void openCard(Context& context, const PlayRequest& request) {
    play(context, request);
}

void openPlay(Context& context, const PlayRequest& request) {
    openCard(context, request);
    context.screens().dispatch([](Screen& card) { card.onCommand(Command::Accept); });
    context.runView()->setSampleGauges(
        {{sim::Gauge::Sort::Boss, -1, 2, 3},
         {sim::Gauge::Sort::Held, -1, 1, 2, context.look().shell.palette.accent}});
    context.controls().press(0, sim::Button::Fire);
    tickFor(context, 2 * sim::ticksPerSecond);
}

void openTouchButtons(Context& context, const PlayRequest& request) {
    context.toggle(&store::Preferences::touchButtons);
    openPlay(context, request);
}

void openPause(Context& context, const PlayRequest& request) {
    openPlay(context, request);
    context.screens().interrupt();
}

std::string addScores(Context& context, const PlayRequest& request) {
    constexpr int count = 12;
    const Project& project = context.pack()->project;
    std::string entry;
    for (int index = 0; index < count; ++index) {
        entry = context.saves().scores.add(request.board(project),
                                           {.name = std::string(3 + (index % 4), char('A' + index)),
                                            .score = 1250 * (index + 1),
                                            .ticks = 2345 * (index + 1),
                                            .level = project.titleOfLevel(request.level),
                                            .edition = awardsOf(project, request.level).edition});
    }
    return entry;
}

void openTally(Context& context, const PlayRequest& request) {
    openPlay(context, request);
    const sim::Awards awards = awardsOf(context.pack()->project, request.level);
    const sim::Status status{.outcome = sim::Outcome::Won,
                             .ticks = 4321,
                             .score = 15'000,
                             .hitsTaken = 1,
                             .shotsFired = 80,
                             .shotsOnTarget = 57};
    const Then nothing = [] {};
    pushResult(context, {.level = {status, awards, awards.offered(false), sim::ClearedMedal},
                         .score = status.score,
                         .ticks = status.ticks,
                         .entry = addScores(context, request),
                         .edition = awards.edition,
                         .choices = {request, nothing, nothing, nothing}});
}

void openScores(Context& context, const PlayRequest& request) {
    openTitle(context, request);
    context.screens().push(scoreScreen(context, request, addScores(context, request)));
}

void openStory(Context& context, const PlayRequest& request) {
    const Project& project = context.pack()->project;
    std::vector<StoryPage> pages{{"", project.title}};
    for (const Campaign& campaign : project.campaigns) {
        const std::vector<StoryPage> opening = sceneOf(project, campaign.name, "opening");
        pages = !opening.empty() && std::ranges::count(campaign.levels, request.level) > 0 ? opening
                                                                                           : pages;
    }
    openTitle(context, request);
    context.screens().push(storyScreen(context, pages, [] {}));
}

void openWatching(Context& context, const PlayRequest& request) {
    openPlay(context, request);
    watch(context, context.runView()->run().record());
}

template <ScreenPtr (*open)(Context&)>
void openOverTitle(Context& context, const PlayRequest& request) {
    openTitle(context, request);
    context.screens().push(open(context));
}

ScreenPtr plainNameScreen(Context& context) {
    return nameScreen(context);
}

ScreenPtr idleNewGameScreen(Context& context) {
    return newGameScreen(context, [] {});
}

constexpr auto samples = std::to_array<std::pair<const char*, Opening>>({
    {"Title", openTitle},
    {"Levels", openLevels},
    {"Story", openStory},
    {"Level's card", openCard},
    {"Play", openPlay},
    {"Play with touch buttons", openTouchButtons},
    {"Pause", openPause},
    {"New game", openOverTitle<idleNewGameScreen>},
    {"Tally", openTally},
    {"Name", openOverTitle<plainNameScreen>},
    {"Scoreboard", openScores},
    {"Replay", openWatching},
    {"Options", openOverTitle<optionsScreen>},
    {"Keys", openOverTitle<keysScreen>},
    {"Credits", openOverTitle<creditsScreen>},
});

} // namespace

const Names& sampleNames() {
    static const Names names = keysOf(samples);
    return names;
}

SamplePlayer::SamplePlayer(Pack pack, const ui::SystemFont& font, std::string level)
    : m_font(font), m_level(std::move(level)) {
    // Decoding them would take longer than all the rest.
    pack.assets.sounds.clear();
    m_pack = std::make_shared<Pack>(std::move(pack));
}

Abilities SamplePlayer::abilities() {
    const bool isPage = m_device == Device::Touch;
    return {.quits = !isPage, .opensPacks = !isPage, .exchangesReplays = isPage};
}

std::shared_ptr<store::Storage> SamplePlayer::storage() {
    return std::make_shared<store::MemoryStorage>();
}

const picture::Picture& SamplePlayer::show(const std::string& name, const SampleShape& shape) {
    m_device = shape.device;
    Host& host = *this;
    Context& context =
        m_player.emplace(m_pack, PlayerOptions{.device = shape.device}, host).context();
    const auto draw = [&] {
        m_player->drawFrame(m_picture, shape.surface, Time(1), shape.density);
    };
    context.setSurface(shape.surface, shape.density);
    const auto sample = std::ranges::find(sampleNames(), name) - sampleNames().begin();
    samples.at(sample).second(context, {"", m_level});
    draw();
    if (!context.screens().top().isPlaying()) {
        tickFor(context, sim::ticksPerSecond);
        draw();
    }
    return m_picture;
}

} // namespace pr::player
