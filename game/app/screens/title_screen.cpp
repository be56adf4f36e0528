#include "app/screens/menu.h"
#include "app/screens/screens.h"
#include "sim/modes.h"
#include "store/playable.h"

namespace pr::app {
namespace {

using namespace ui;

constexpr int sunsetLight = 150;
constexpr Rect logoArea{40, 14, 560, 96};

class TitleScreen : public MenuScreen {
public:
    explicit TitleScreen(Shell& shell)
        : MenuScreen(shell), m_pack(shell.pack()), m_outings(outingsOf(m_pack->project)),
          m_logo(picture::cutsOf(m_pack->assets.atlas, m_pack->project.logo)) {
        shell.scores().reload();
        choose(0, 0);
    }

    audio::Loops loops() const override { return {store::titleMusic}; }
    bool isAnimated() const override { return !m_isAsleep; }
    void tick(sim::Input /*input*/) override { ++m_age; }
    void onInterruption() override { m_isAsleep = true; }

    void onCommand(Command command) override {
        m_isAsleep = false;
        if (command == Command::Pause) {
            play(shell(), outing());
        } else {
            MenuScreen::onCommand(command);
        }
    }

    void onPointer(Point at, bool isClick) override {
        m_isAsleep = false;
        MenuScreen::onPointer(at, isClick);
    }

    bool onKey(const KeyPress& press) override {
        if (press.key == Qt::Key_F && !press.isRepeat) {
            shell().toggle(&store::Preferences::flashes);
            return true;
        }
        return MenuScreen::onKey(press);
    }

    void drawScene(Pen& pen) override {
        sim::DrawList list;
        m_game->draw(list, {shell().settings()->flashes, sunsetLight, m_age, true});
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
        drawFlashNotice(pen, shell().settings()->flashes, 298);
    }

private:
    /// The chosen level's kinds drift about on both sides of the menu.
    void drawParade(sim::DrawList& list) const {
        std::vector<sim::ShapeId> cast;
        for (const sim::StageKind& kind : m_stage->kinds) {
            const Value* sprite = findKey(kind.properties, "sprite");
            const sim::ShapeId shape = sprite ? m_stage->findShape(sprite->as<std::string>()) : -1;
            if (shape >= 0 && m_stage->shapes[shape].timeline.size() > 1 &&
                m_stage->shapes[shape].size.w < 48) {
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
            const sim::ShapeId shape = cast[index / 4 % cast.size()];
            list.moving(shape, m_stage->shapes[shape].frameAt((m_age * 2 / 3) + index), at(m_age),
                        at(m_age - 1));
        }
    }

    /// The levels of the chosen campaign that a run may start from.
    Names startingLevels() const {
        const Project& project = m_pack->project;
        Names levels = m_outings[m_outing].plan(project).levels;
        const Names& reached = shell().scores().board(m_outings[m_outing].board(project)).reached;
        levels.erase(std::remove_if(levels.begin() + 1, levels.end(),
                                    [&](const std::string& level) {
                                        return std::ranges::find(reached, level) == reached.end();
                                    }),
                     levels.end());
        return levels;
    }

    Outing outing() const { return {m_outings[m_outing].campaign, m_stage->name}; }

    void choose(int outing, int level) {
        m_outing = outing;
        m_level = level;
        m_stage = sim::stageOf(*m_pack, startingLevels()[level]);
        m_game = sim::findMode(m_stage->mode)->start(m_stage, {});
        m_art.emplace(*m_stage, m_pack->assets.atlas);
    }

    MenuItem levelItem() {
        const std::size_t count = startingLevels().size();
        const std::size_t number = outing().plan(m_pack->project).first + 1;
        MenuItem item{.label = "Level", .value = std::to_string(number) + ". " + m_stage->title};
        if (count > 1) {
            item.adjust = [this, count](int step) {
                choose(m_outing, cycled(m_level, step, count));
            };
        }
        return item;
    }

    MenuItem difficultyItem() const {
        const int now = static_cast<int>(shell().difficulty());
        return {.label = "Difficulty",
                .value = capitalised(sim::difficultyNames()[now]),
                .adjust = [this, now](int step) {
                    const auto next =
                        sim::Difficulty(cycled(now, step, sim::difficultyNames().size()));
                    shell().options().difficulty.reset();
                    shell().changeSettings([next](auto& chosen) { chosen.difficulty = next; });
                }};
    }

    MenuPage page() override {
        const Project& project = m_pack->project;
        MenuPage page{.width = 280, .top = 120};
        page.items.push_back({"Play", [this] { play(shell(), outing()); }});
        if (m_outings.size() > 1) {
            page.items.push_back({.label = "Campaign",
                                  .value = titleOf(m_outings[m_outing], project),
                                  .adjust = [this](int step) {
                                      choose(cycled(m_outing, step, m_outings.size()), 0);
                                  }});
        }
        page.items.insert(
            page.items.end(),
            {levelItem(),
             difficultyItem(),
             {"Scoreboard",
              [this] { shell().push(scoreScreen(shell(), outing().board(m_pack->project))); }},
             opener("Options", optionsScreen),
             opener("Open a pack", packsScreen),
             opener("Credits", creditsScreen),
             {"Quit", shell().host().quit}});
        return page;
    }

    void goBack() override {}

    std::shared_ptr<const Pack> m_pack;
    std::vector<Outing> m_outings;
    std::vector<picture::Cut> m_logo;
    int m_outing = 0;
    int m_level = 0;
    std::shared_ptr<const sim::Stage> m_stage;
    std::unique_ptr<sim::Game> m_game;
    std::optional<picture::StageArt> m_art;
    sim::Ticks m_age = 0;
    bool m_isAsleep = false;
};

} // namespace

ScreenPtr titleScreen(Shell& shell) {
    return std::make_shared<TitleScreen>(shell);
}

void drawFlashNotice(Pen& pen, bool flashes, int y) {
    const std::string notice = flashes ? "This game has flashing light. Press F to turn it off."
                                       : "Flashing light is off. Press F to turn it on.";
    const int width = pen.type().width(notice) + 16;
    pen.fill({middle - (width / 2), y - 2, width, 17}, colours::panel);
    pen.text(notice, {middle, y}, {flashes ? colours::amber : colours::faint, Align::Centre});
}

} // namespace pr::app
