#include "loader/pack_loader.h"
#include "player/input_router.h"
#include "player/screens/captions.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"
#include "player/title/demo_reel.h"
#include "player/title/shelf.h"
#include "player/title/tile_grid.h"
#include "player/title/title_scene.h"
#include "player/view/level_picture.h"
#include "player/view/medals.h"

namespace pr::player {

namespace {

using namespace ui;

constexpr sim::Ticks idleUntilDemo = 15 * sim::ticksPerSecond;
constexpr Rect shelfArea{12, 100, 616, 184};
constexpr int gamesHeight = 76;
constexpr int titleButtonsTop = 314;

/// Games, the chosen game's levels, and buttons, one below the other.
class TitleScreen : public Screen {
public:
    TitleScreen(Context& context, const std::optional<PlayRequest>& chosen)
        : m_context(context), m_pack(context.pack()), m_demos(context) {
        context.saves().scores.reload();
        context.saves().progress.reload();
        m_shelf = shelfOf(m_pack->project, context.saves());
        m_games = {{shelfArea.x, shelfArea.y, shelfArea.w, gamesHeight},
                   m_shelf.size() > 1 ? static_cast<int>(m_shelf.size()) : 0,
                   6,
                   14};
        for (int game = 0; game < std::ssize(m_shelf); ++game) {
            const std::vector<ShelvedLevel>& levels = m_shelf[game].levels;
            const auto level = std::ranges::find_if(levels, [&](const ShelvedLevel& each) {
                return chosen ? each.request.level == chosen->level &&
                                    (chosen->campaign.empty() ||
                                     each.request.campaign == chosen->campaign)
                              : each.isSaved;
            });
            if (level != levels.end()) {
                chooseGame(game, static_cast<int>(level - levels.begin()));
                return;
            }
        }
        chooseGame(0, m_shelf.front().nextLevel());
    }

    bool hasScene() const override { return true; }
    audio::Loops loops() const override { return {store::titleMusic}; }
    bool isAnimated() const override { return !m_isAsleep || !m_wantedPictures.empty(); }
    void onInterruption() override { m_isAsleep = true; }

    void tick(sim::Input /*input*/) override {
        // One at a time, so that the screen is up at once.
        if (!m_wantedPictures.empty()) {
            const auto [level, width] = m_wantedPictures.front();
            m_pictures[{level, width}] = pictureOfLevel(*m_pack, level, width);
            m_wantedPictures.erase(m_wantedPictures.begin());
        }
        if (++m_age - m_lastTouched > idleUntilDemo) {
            m_lastTouched = m_age;
            m_demos.showNext();
        }
    }

    void onCommand(Command command) override {
        wake();
        if (command == Command::Pause || (command == Command::Accept && m_row == Row::Levels)) {
            start();
        } else if (command == Command::Accept && m_row == Row::Buttons) {
            m_context.mixer().play(store::menuSelectSound);
            buttons()[m_button].activate();
        } else if (command != Command::Back) {
            move(command == Command::Accept ? Command::Down : command);
            m_context.mixer().play(store::menuMoveSound);
        }
    }

    void onPointer(Point at, bool isClick) override {
        wake();
        if (const auto game = tileAt(m_games, at, isClick); game && isClick) {
            m_row = Row::Games;
            chooseGame(*game, m_shelf[*game].nextLevel());
        } else if (const auto level = tileAt(m_levels, at, isClick)) {
            m_row = Row::Levels;
            chooseLevel(*level);
            if (isClick && m_levels.at(*level).grown(TileGrid::gap).contains(at)) {
                start();
            }
        }
        for (int button = 0; button < std::ssize(buttons()); ++button) {
            if (buttonArea(button).grown(3).contains(at)) {
                m_row = Row::Buttons;
                m_button = button;
                if (isClick) {
                    onCommand(Command::Accept);
                }
            }
        }
    }

    bool onKey(const KeyPress& press) override {
        const bool toggles = isShortcut(press, 'F', *m_context.settings());
        if (toggles) {
            m_context.toggle(&store::Preferences::flashes);
        }
        return toggles;
    }

    void drawScene(Pen& pen) override { m_scene->draw(pen, m_age, m_context.settings()->flashes); }

    void draw(Pen& pen) override {
        m_wantedPictures.clear();
        pen.fill({0, shelfArea.y - 4, menuSize.w, titleButtonsTop + 24 - shelfArea.y},
                 colours::black.withAlpha(m_games.count > 0 ? 165 : 110));
        drawGames(pen);
        drawLevels(pen);
        const std::string facts = factsOf(level());
        const int width = pen.type().width(level().title + "   " + facts);
        const Point at{std::max(8, middle - (width / 2)), shelfArea.bottom() + 8};
        const int titleWidth =
            pen.text(level().title + "   ", at, {colours::gold, Align::Left, 1, 300});
        pen.text(facts, at + Point{titleWidth, 0},
                 {level().whyLocked.empty() ? colours::cyan : colours::faint, Align::Left, 1,
                  menuSize.w - at.x - titleWidth});
        for (int index = 0; const MenuItem& button : buttons()) {
            const bool hasFocus = m_row == Row::Buttons && index == m_button;
            const Rect area = buttonArea(index++);
            pen.fill(area, hasFocus ? colours::violet : colours::highlight);
            pen.text(button.label, {area.centre().x, area.y + 2},
                     {hasFocus ? colours::gold : colours::text, Align::Centre, 1, area.w});
        }
        drawFlashNotice(pen, m_context, 342);
    }

private:
    enum class Row { Games, Levels, Buttons };

    const ShelvedLevel& level() const { return m_shelf[m_game].levels[m_level]; }

    void wake() {
        m_isAsleep = false;
        m_lastTouched = m_age;
    }

    void chooseGame(int game, int first) {
        m_game = game;
        const int count = static_cast<int>(m_shelf[game].levels.size());
        const int above = m_games.count > 0 ? gamesHeight : 0;
        m_levels = {{shelfArea.x, shelfArea.y + above, shelfArea.w, shelfArea.h - above},
                    count,
                    count <= (above > 0 ? 5 : 10)    ? std::clamp(count, above > 0 ? 4 : 3, 5)
                    : count <= (above > 0 ? 16 : 24) ? 8
                                                     : 10,
                    medalSize.h + 1};
        m_level = -1;
        chooseLevel(first);
        if (m_games.count > 0) {
            m_games.reveal(game);
        }
    }

    void chooseLevel(int index) {
        if (std::exchange(m_level, index) != index) {
            m_levels.reveal(index);
            m_scene.emplace(*m_pack, level().request.level);
        }
    }

    /// A click on an arrow counts as one on the nearest tile beyond it.
    static std::optional<int> tileAt(const TileGrid& grid, Point at, bool isClick) {
        for (int index = grid.first(); grid.count > 0 && index < grid.end(); ++index) {
            if (const Rect tile = grid.at(index);
                Rect{tile.x, tile.y, tile.w, tile.h + grid.footer}.contains(at)) {
                return index;
            }
        }
        for (const int side : {-1, 1}) {
            if (isClick && grid.count > 0 && grid.hasMore(side) && grid.arrow(side).contains(at)) {
                return side < 0 ? grid.first() - 1 : grid.end();
            }
        }
        return std::nullopt;
    }

    void move(Command way) {
        const int step = way == Command::Left || way == Command::Up ? -1 : 1;
        const int row = (m_level / m_levels.columns) + step;
        if (way == Command::Up || way == Command::Down) {
            if (m_row == Row::Levels && row >= 0 && row < m_levels.rows()) {
                chooseLevel(std::min(m_levels.count - 1, m_level + (step * m_levels.columns)));
            } else {
                const int skipped = m_games.count > 0 ? 0 : 1;
                m_row = static_cast<Row>(
                    skipped + cycled(static_cast<int>(m_row) - skipped, step, 3 - skipped));
            }
        } else if (m_row == Row::Games) {
            const int game = cycled(m_game, step, m_shelf.size());
            chooseGame(game, m_shelf[game].nextLevel());
        } else if (m_row == Row::Levels) {
            chooseLevel(cycled(m_level, step, m_levels.count));
        } else {
            m_button = cycled(m_button, step, buttons().size());
        }
    }

    void start() {
        if (level().whyLocked.empty()) {
            m_context.mixer().play(store::menuSelectSound);
            const PlayRequest request = level().request;
            level().isSaved ? playOrResume(m_context, request) : play(m_context, request);
        }
    }

    std::vector<MenuItem> buttons() {
        const int difficulty = static_cast<int>(m_context.difficulty());
        const auto open = [this](ScreenPtr screen) { m_context.screens().push(std::move(screen)); };
        return {{"Daily run",
                 [this] {
                     play(m_context, PlayRequest::daily(m_pack->project, m_context.host().today()));
                 }},
                {"Scoreboard", [this, open] { open(anyScoreScreen(m_context, level().request)); }},
                {"Difficulty: " + sim::difficultyNames()[difficulty],
                 [this, difficulty] {
                     m_context.options().difficulty.reset();
                     m_context.changeSettings([=](store::Preferences& chosen) {
                         chosen.difficulty =
                             sim::Difficulty(cycled(difficulty, 1, sim::difficultyNames().size()));
                     });
                 }},
                {"Options", [this, open] { open(optionsScreen(m_context)); }},
                {"More…", [this, open] { open(moreScreen(m_context)); }}};
    }

    static Rect buttonArea(int index) {
        return {shelfArea.x + 2 + (index * 123), titleButtonsTop - 4, 119, 18};
    }

    std::string factsOf(const ShelvedLevel& shown) const {
        const store::Standing& standing = m_context.saves().progress.of(m_pack->project.identity());
        const std::string& name = shown.request.level;
        Names facts;
        if (shown.isEndless && standing.records.contains(name) && standing.records.at(name) > 0) {
            facts.push_back("Record: " +
                            tallyText(m_scene->game().presentation().hud.tally.label,
                                      standing.records.at(name)) +
                            ".");
        }
        if (standing.bestRuns.contains(name)) {
            facts.push_back("Best: " + counted(standing.bestRuns.at(name).score, "point") + ".");
        }
        if (standing.earlierRuns.contains(name) && !standing.earlierRuns.at(name).empty()) {
            facts.push_back("Before it changed: " +
                            std::to_string(standing.earlierRuns.at(name).front().score) + ".");
        }
        return !shown.whyLocked.empty() ? shown.whyLocked
               : shown.isSaved          ? "Your saved game goes on here."
               : facts.empty()          ? m_pack->project.levels.at(name).note
                                        : joined(facts, " ");
    }

    void drawTile(Pen& pen, Rect area, const std::string& shown, Colour frame) {
        pen.fill(area.grown(frame == colours::gold ? 2 : 1), frame);
        if (const auto found = m_pictures.find({shown, area.w}); found != m_pictures.end()) {
            pen.picture().draw(pen.scene(), area.corner(), picture::Cut::whole(found->second));
        } else {
            pen.fill(area, colours::panel);
            m_wantedPictures.emplace_back(shown, area.w);
        }
    }

    static void drawArrows(Pen& pen, const TileGrid& grid) {
        for (const int side : {-1, 1}) {
            if (grid.hasMore(side)) {
                pen.text(side < 0 ? "◀" : "▶", grid.arrow(side).centre() - Point{0, 10},
                         {colours::amber, Align::Centre});
            }
        }
    }

    Colour frameOf(bool isChosen, Row row) const {
        return !isChosen ? colours::border : m_row == row ? colours::gold : colours::cyan;
    }

    void drawGames(Pen& pen) {
        if (m_games.count == 0) {
            return;
        }
        for (int index = m_games.first(); index < m_games.end(); ++index) {
            const ShelvedGame& game = m_shelf[index];
            const Rect area = m_games.at(index);
            drawTile(pen, area, game.cover, frameOf(index == m_game, Row::Games));
            pen.text(game.title, {area.centre().x, area.bottom() + 2},
                     {index == m_game ? colours::gold : colours::text, Align::Centre, 1,
                      area.w + TileGrid::gap});
            if (const auto [earned, offered] = game.medals(); earned > 0) {
                const int width = pen.text(std::to_string(earned) + "/" + std::to_string(offered),
                                           {area.right() - 2, area.bottom() - 13},
                                           {colours::bright, Align::Right});
                drawMedal(pen, {area.right() - width - 12, area.bottom() - 11}, sim::FlawlessMedal,
                          true);
            }
        }
        drawArrows(pen, m_games);
    }

    void drawLevels(Pen& pen) {
        for (int index = m_levels.first(); index < m_levels.end(); ++index) {
            const ShelvedLevel& each = m_shelf[m_game].levels[index];
            const Rect area = m_levels.at(index);
            drawTile(pen, area, each.request.level, frameOf(index == m_level, Row::Levels));
            if (!each.whyLocked.empty()) {
                pen.fill(area, colours::black.withAlpha(150));
            }
            pen.text(each.isSaved                    ? "Continue"
                     : each.isEndless                ? "Endless"
                     : each.request.campaign.empty() ? ""
                                                     : std::to_string(index + 1),
                     area.corner() + Point{2, 0},
                     {each.whyLocked.empty() ? colours::bright : colours::faint});
            drawMedals(pen, {area.centre().x, area.bottom() + 2}, each.offered, each.earned);
        }
        drawArrows(pen, m_levels);
    }

    Context& m_context;
    std::shared_ptr<const Pack> m_pack;
    std::vector<ShelvedGame> m_shelf;
    /// With a single game, that has no tile.
    TileGrid m_games;
    TileGrid m_levels;
    Row m_row = Row::Levels;
    int m_game = 0;
    int m_level = 0;
    int m_button = 0;
    std::optional<TitleScene> m_scene;
    /// By level and width.
    std::map<std::pair<std::string, int>, picture::Texture> m_pictures;
    std::vector<std::pair<std::string, int>> m_wantedPictures;
    DemoReel m_demos;
    sim::Ticks m_age = 0;
    sim::Ticks m_lastTouched = 0;
    bool m_isAsleep = false;
};

} // namespace

ScreenPtr titleScreen(Context& context, const std::optional<PlayRequest>& chosen) {
    return std::make_shared<TitleScreen>(context, chosen);
}

} // namespace pr::player
