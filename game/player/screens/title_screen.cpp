#include "formats/pack_file.h"
#include "loader/pack_loader.h"
#include "modes/registry.h"
#include "player/input_router.h"
#include "player/screens/captions.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"
#include "run/replay_file.h"
#include "sim/stage.h"

namespace pr::player {
namespace {

using namespace ui;

constexpr int sunsetLight = 150;
constexpr Rect logoArea{40, 14, 560, 96};
constexpr sim::Ticks idleUntilDemo = 15 * sim::ticksPerSecond;

class TitleScreen : public MenuScreen {
public:
    TitleScreen(Context& context, const std::optional<PlayRequest>& chosen)
        : MenuScreen(context), m_pack(context.pack()), m_choices(playRequestsOf(m_pack->project)),
          m_logo(picture::cutsOf(m_pack->assets.atlas, m_pack->project.logo)) {
        for (const PlayRequest& each : m_choices) {
            m_modes.push_back(
                m_pack->project.levels.at(each.plan(m_pack->project).levels.front()).mode);
        }
        context.saves().scores.reload();
        context.saves().progress.reload();
        const auto first = std::ranges::find_if(m_choices, [&](const PlayRequest& each) {
            return chosen ? each.board(m_pack->project) == chosen->board(m_pack->project)
                          : hasSavedGame(each);
        });
        choose(first == m_choices.end() ? 0 : static_cast<int>(first - m_choices.begin()), 0);
        const Names levels = startingLevels();
        if (const auto level = std::ranges::find(levels, chosen.value_or(PlayRequest{}).level);
            level != levels.end()) {
            choose(m_choice, static_cast<int>(level - levels.begin()));
        }
    }

    bool hasScene() const override { return true; }

    audio::Loops loops() const override { return {store::titleMusic}; }
    bool isAnimated() const override { return !m_isAsleep; }

    void tick(sim::Input /*input*/) override {
        if (++m_age - m_lastTouched > idleUntilDemo) {
            showDemo();
        }
    }

    void onInterruption() override { m_isAsleep = true; }

    void onCommand(Command command) override {
        wake();
        if (command == Command::Pause) {
            playOrResume(context(), request());
        } else {
            MenuScreen::onCommand(command);
        }
    }

    void onPointer(Point at, bool isClick) override {
        wake();
        MenuScreen::onPointer(at, isClick);
    }

    bool onKey(const KeyPress& press) override {
        if (isShortcut(press, 'F', *context().settings())) {
            context().toggle(&store::Preferences::flashes);
            return true;
        }
        return MenuScreen::onKey(press);
    }

    void drawScene(Pen& pen) override {
        sim::DrawList list;
        m_game->draw(list, {context().settings()->flashes, sunsetLight, m_age, true});
        drawParade(list);
        m_art->draw(list, pen.scene(), pen.moment(), pen.picture());
    }

    void draw(Pen& pen) override {
        if (m_logo.empty()) {
            pen.text(m_pack->project.title, {middle, logoArea.y + 24},
                     {colours::amber, Align::Centre, 4});
        } else {
            pen.sprite(m_logo[m_age / sim::ticksFor(defaultFrameMilliseconds) % m_logo.size()],
                       logoArea);
        }
        drawPanel(pen);
        if (const std::string line = achievements(); !line.empty()) {
            drawBanner(pen, line, 318, colours::cyan);
        }
        drawFlashNotice(pen, context(), 338);
    }

private:
    void wake() {
        m_isAsleep = false;
        m_lastTouched = m_age;
    }

    /// One of the pack's winning replays.
    void showDemo() {
        m_lastTouched = m_age;
        if (m_pack->demos.empty()) {
            return;
        }
        const auto& [level, bytes] = *std::next(
            m_pack->demos.begin(), m_demoOrder.below(static_cast<int>(m_pack->demos.size())));
        Problems problems;
        if (!attempt(problems, [&, &name = level, &file = bytes] {
                context().screens().push(
                    demoScreen(context(), store::readReplay(file, io::demoPath(name))));
            })) {
            context().notices().remark = problems.front().text();
        }
    }

    const store::Standing& standing() const {
        return context().saves().progress.of(m_pack->project.identity());
    }

    bool hasSavedGame(const PlayRequest& request) const {
        return standing().savedGames.contains(request.board(m_pack->project).campaign);
    }

    /// The chosen level's record, and what more stars would unlock.
    std::string achievements() const {
        Names parts;
        if (const auto record = standing().records.find(m_stage->name);
            record != standing().records.end() && record->second > 0) {
            parts.push_back(
                "Record: " + tallyText(m_game->presentation().hud.tally.label, record->second) +
                ".");
        }
        for (const std::string& level : m_choices[m_choice].plan(m_pack->project).levels) {
            if (const int lacking = starsLacking(m_pack->project.levels.at(level), standing());
                lacking > 0) {
                parts.push_back(counted(standing().starsEarned, "star") + " earned; " +
                                std::to_string(standing().starsEarned + lacking) + " unlock " +
                                m_pack->project.titleOfLevel(level) + ".");
                break;
            }
        }
        return joined(parts, "   ");
    }

    /// The chosen level's kinds drift about on both sides of the menu.
    void drawParade(sim::DrawList& list) const {
        std::vector<sim::ShapeId> cast;
        for (const sim::StageKind& kind : m_stage->kinds) {
            const Value* sprite = findKey(kind.properties, "sprite");
            const sim::ShapeId shape = sprite ? m_stage->findShape(sprite->as<std::string>()) : -1;
            if (shape >= 0 && !isPartRole(sim::schemas(), kind.role) &&
                (m_stage->shapes[shape].timeline.size() > 1 || findKey(kind.properties, "score")) &&
                m_stage->shapes[shape].size.w < 72) {
                cast.push_back(shape);
            }
        }
        for (int index = 0; index < 12 && !cast.empty(); ++index) {
            const Point home{(index % 2 == 0 ? 60 : 510) + (index / 2 % 2 * 70),
                             130 + (index / 4 * 42)};
            const auto at = [&](sim::Ticks age) {
                age += 600 + (index * 53);
                return sim::fine(home) + sim::FinePoint{sim::wave(age, 420, sim::fine(22)),
                                                        sim::wave(age, 170, sim::fine(8))};
            };
            const sim::ShapeId shape = cast[index / 2 % cast.size()];
            list.moving(shape, m_stage->shapes[shape].frameAt((m_age * 2 / 3) + index), at(m_age),
                        at(m_age - 1));
        }
    }

    Names startingLevels() const {
        const PlayRequest& chosen = m_choices[m_choice];
        return player::startingLevels(
            chosen, m_pack->project, standing(),
            context().saves().scores.board(chosen.board(m_pack->project)).reached);
    }

    PlayRequest request() const { return {m_choices[m_choice].campaign, m_stage->name}; }

    void choose(int request, int level) {
        m_choice = request;
        m_level = level;
        m_stage = sim::stageOf(*m_pack, startingLevels()[level]);
        m_game = sim::findMode(m_stage->mode)->start(m_stage, {});
        m_art.emplace(*m_stage, m_pack->assets.atlas);
        m_savedLevel.clear();
        if (Problems toldOnResuming; hasSavedGame(m_choices[request])) {
            const store::SavedGame& saved =
                standing().savedGames.at(m_choices[request].board(m_pack->project).campaign);
            attempt(toldOnResuming, [&] {
                m_savedLevel = store::readReplay(saved.replay, "").segments.back().stage->title;
            });
        }
    }

    MenuItem levelItem() {
        const std::size_t count = startingLevels().size();
        const std::size_t number = request().plan(m_pack->project).first + 1;
        MenuItem item{.label = "Level",
                      .value =
                          sim::isEndless(m_stage->settings) && m_choices[m_choice].campaign.empty()
                              ? "Endless"
                              : std::to_string(number) + ". " + m_stage->title};
        if (count > 1) {
            item.adjust = [this, count](int step) {
                choose(m_choice, cycled(m_level, step, count));
            };
        }
        return item;
    }

    MenuItem difficultyItem() const {
        const int now = static_cast<int>(context().difficulty());
        return {.label = "Difficulty",
                .value = capitalised(sim::difficultyNames()[now]),
                .adjust = [this, now](int step) {
                    const auto next =
                        sim::Difficulty(cycled(now, step, sim::difficultyNames().size()));
                    context().options().difficulty.reset();
                    context().changeSettings([next](auto& chosen) { chosen.difficulty = next; });
                }};
    }

    void addFixedItems(std::vector<MenuItem>& items) {
        const Abilities can = context().host().abilities();
        items.push_back({"Scoreboard", [this] {
                             context().screens().push(
                                 scoreScreen(context(), request().board(m_pack->project)));
                         }});
        items.push_back(opener("Options", optionsScreen));
        if (can.opensPacks) {
            items.push_back(opener("Open a pack", packsScreen));
        }
        if (can.exchangesReplays) {
            items.push_back({"Open a replay", [this] { context().host().browseForReplay(); }});
        }
        items.push_back(opener("Credits", creditsScreen));
        if (can.quits) {
            items.push_back({"Quit", [this] { context().host().quit(); }});
        }
    }

    MenuPage page() override {
        const Project& project = m_pack->project;
        MenuPage page{.width = 280, .top = 114};
        const bool isSaved = hasSavedGame(request());
        page.items.push_back({isSaved ? "Continue" : "Play",
                              [this] { playOrResume(context(), request()); }, m_savedLevel});

        // The first choice of each mode, and all of the chosen mode.
        std::vector<int> games;
        std::vector<int> campaigns;
        for (int index = 0; index < std::ssize(m_choices); ++index) {
            const std::string& mode = m_modes[index];
            if (std::ranges::none_of(games, [&](int game) { return m_modes[game] == mode; })) {
                games.push_back(index);
            }
            if (mode == m_modes[m_choice]) {
                campaigns.push_back(index);
            }
        }
        const auto addChoice = [&](const char* label, const std::string& value,
                                   const std::vector<int>& among, int now) {
            const auto place = static_cast<int>(std::ranges::find(among, now) - among.begin());
            if (among.size() > 1) {
                page.items.push_back(
                    {.label = label, .value = value, .adjust = [this, among, place](int step) {
                         choose(among[cycled(place, step, among.size())], 0);
                     }});
            }
        };
        addChoice("Game", capitalised(m_modes[m_choice]), games, campaigns.front());
        addChoice("Campaign", titleOf(m_choices[m_choice], project), campaigns, m_choice);
        page.items.insert(page.items.end(), {levelItem(), difficultyItem()});
        // Below the choices, so that they keep their rows as it comes and goes.
        if (isSaved) {
            page.items.push_back({"New game", [this] { play(context(), request()); }});
        }
        addFixedItems(page.items);
        return page;
    }

    void goBack() override {}

    std::shared_ptr<const Pack> m_pack;
    std::vector<PlayRequest> m_choices;
    /// Of each choice's first level.
    Names m_modes;
    std::vector<picture::Cut> m_logo;
    int m_choice = 0;
    int m_level = 0;
    /// The title of the level that the saved game is in.
    std::string m_savedLevel;
    std::shared_ptr<const sim::Stage> m_stage;
    std::unique_ptr<sim::Game> m_game;
    std::optional<picture::StageArt> m_art;
    sim::Ticks m_age = 0;
    sim::Ticks m_lastTouched = 0;
    Random m_demoOrder{context().host().seed()};
    bool m_isAsleep = false;
};

} // namespace

ScreenPtr titleScreen(Context& context, const std::optional<PlayRequest>& chosen) {
    return std::make_shared<TitleScreen>(context, chosen);
}

} // namespace pr::player
