#include "player/title/shelf_view.h"

#include "player/screens/menu.h"
#include "player/screens/screens.h"
#include "player/view/level_picture.h"
#include "player/view/medals.h"

namespace pr::player {
namespace {

using namespace ui;

constexpr const char* gamesName = "games";
constexpr int levelsOnPage = 100;
constexpr int frameWidth = 2;

std::string nameOfTile(int level) {
    return "level " + std::to_string(level);
}

} // namespace

ShelfView::ShelfView(Context& context, Cursor& cursor, const std::optional<PlayRequest>& chosen)
    : m_context(context), m_cursor(cursor), m_pack(context.pack()) {
    context.saves().scores.reload();
    context.saves().progress.reload();
    m_shelf = shelfOf(m_pack->project, context.saves());
    for (; m_game < std::ssize(m_shelf); ++m_game) {
        const std::vector<ShelvedLevel>& levels = m_shelf[m_game].levels;
        const auto level = std::ranges::find_if(levels, [&](const ShelvedLevel& each) {
            return chosen
                       ? each.request.level == chosen->level &&
                             (chosen->campaign.empty() || each.request.campaign == chosen->campaign)
                       : each.isSaved;
        });
        if (level != levels.end()) {
            chooseLevel(static_cast<int>(level - levels.begin()));
            return;
        }
    }
    chooseGame(0);
}

void ShelfView::chooseGame(int game) {
    m_game = game;
    m_level = -1;
    chooseLevel(m_shelf[game].nextLevel());
}

void ShelfView::chooseLevel(int index) {
    if (std::exchange(m_level, index) != index) {
        m_scene.emplace(*m_pack, level().request.level);
    }
}

void ShelfView::focus() {
    m_cursor.choose(nameOfTile(m_level));
}

std::string ShelfView::whyLocked() const {
    return level().medalsLacking > 0
               ? m_context.say("locked_by_medals", {std::to_string(level().medalsLacking)})
           : level().starsLacking > 0
               ? m_context.say("locked_by_stars", {std::to_string(level().starsLacking)})
               : m_context.say("locked");
}

void ShelfView::start() {
    const PlayRequest request = level().request;
    if (!level().isLocked) {
        level().isSaved ? playOrResume(m_context, request) : play(m_context, request);
    } else if (m_context.room().isLow()) {
        m_context.notices().remark = whyLocked();
    }
}

void ShelfView::makePicture() {
    constexpr std::size_t mostKept = 400;
    if (m_pictures.size() > mostKept) {
        m_pictures.clear();
    }
    if (!m_wanted.empty()) {
        const auto [level, width] = m_wanted.front();
        m_pictures[{level, width}] = pictureOfLevel(*m_pack, level, width);
        m_wanted.erase(m_wanted.begin());
    }
}

Box ShelfView::pictureTile(const std::string& level, Colour frame, const Box::Paint& over) {
    const auto draw = [=, this](Pen& pen, Rect area, bool isChosen) {
        const Rect inner = area.grown(-frameWidth);
        const PictureKey key{level, std::max(1, inner.w)};
        const Colour colour = isChosen ? pen.colours().chosenText : frame;
        pen.fill(inner.grown(colour == pen.colours().border ? 1 : frameWidth), colour);
        if (const auto found = m_pictures.find(key); found != m_pictures.end()) {
            pen.picture().draw(pen.anchor(), inner.corner(), picture::Cut::whole(found->second));
        } else {
            pen.fill(inner, pen.colours().panel);
            if (std::ranges::count(m_wanted, key) == 0) {
                m_wanted.push_back(key);
            }
        }
        over(pen, inner, isChosen);
    };
    return {.padding = {frameWidth, frameWidth}, .heightFor = heightOfLevelPicture, .paint = draw};
}

Box ShelfView::games(const Kit& kit, int width) {
    constexpr int mostTiles = 8;
    const int count = static_cast<int>(m_shelf.size());
    const auto turn = [this](int step) { chooseGame(cycled(m_game, step, m_shelf.size())); };
    const Action action{.activate = [this] { focus(); }, .adjust = turn, .by = Action::By::Keys};
    if (count == 1) {
        return {};
    }
    if (kit.room.isLow() || count > mostTiles) {
        return buttonsOf(kit, m_context, {{gamesName, "", action, m_shelf[m_game].title, true}})
            .front();
    }
    std::vector<Box> all;
    for (int index = 0; index < count; ++index) {
        const ShelvedGame& game = m_shelf[index];
        const auto drawMedalCount = [medals = game.medals()](Pen& pen, Rect area, bool) {
            const std::string text =
                std::to_string(medals.first) + "/" + std::to_string(medals.second);
            if (medals.first > 0) {
                pen.text(text, {area.right() - 2, area.bottom() - pen.look().type.height()},
                         pen.colours().bright, Align::Right);
                drawMedal(pen,
                          {area.right() - pen.look().type.width(text) - medalSize.w - 5,
                           area.bottom() - medalSize.h - 1},
                          sim::FlawlessMedal, true);
            }
        };
        const Colour frame = index != m_game                  ? kit.colours.border
                             : m_cursor.chosen() == gamesName ? kit.colours.chosenText
                                                              : kit.colours.accent;
        const auto choose = [this, index] {
            chooseGame(index);
            m_cursor.choose(gamesName);
        };
        all.push_back(column({pictureTile(game.cover, frame, drawMedalCount),
                              textBox(game.title,
                                      index == m_game ? kit.colours.chosenText : kit.colours.text),
                              spacer()})
                          .named("game " + std::to_string(index),
                                 {.activate = choose, .by = Action::By::Pointer}));
    }
    const int fitting = std::max(1, width / (kit.room.line * 9 / 2));
    const int rows = (count + fitting - 1) / fitting;
    return grid(std::move(all), kit.gap,
                rows == 1 ? std::max(count, width / (9 * kit.room.line))
                          : (count + rows - 1) / rows)
        .named(gamesName, action);
}

Box ShelfView::levels(const Kit& kit, int width) {
    const std::vector<ShelvedLevel>& levels = m_shelf[m_game].levels;
    const int count = static_cast<int>(levels.size());
    const int first = m_level / levelsOnPage * levelsOnPage;
    // A finger cannot point at a tile to learn its title.
    const bool hasTitles = m_context.device() == Device::Touch;
    int widestWord = 0;
    std::vector<Box> all;
    for (int index = first; index < std::min(count, first + levelsOnPage); ++index) {
        const ShelvedLevel& each = levels[index];
        const std::string mark = each.isSaved                    ? kit.say("continue")
                                 : each.isEndless                ? kit.say("endless")
                                 : each.request.campaign.empty() ? ""
                                                                 : std::to_string(index + 1);
        const Colour ink = each.isLocked ? kit.colours.faint : kit.colours.bright;
        const auto over = [=, isLocked = each.isLocked](Pen& pen, Rect area, bool) {
            pen.fill(area, faded(pen.colours().background, isLocked ? 150 : 0));
            Names parts = pen.look().type.wrap(mark, area.w - 2);
            parts.resize(std::min<std::size_t>(parts.size(),
                                               std::max(1, area.h / pen.look().type.height())));
            for (Point at = area.corner() + Point{2, 0}; const std::string& part : parts) {
                pen.text(part, at, ink);
                at.y += pen.look().type.height();
            }
        };
        const std::string& title = m_pack->project.titleOfLevel(each.request.level);
        widestWord = std::max(widestWord,
                              hasTitles ? kit.look.type.widestWord(title) + kit.room.line / 2 : 0);
        const auto drawRow = [offered = each.offered, earned = each.earned,
                              size = kit.room.artSize()](Pen& pen, Rect area, bool) {
            drawMedals(pen, {area.centre().x, area.y}, offered, earned, size);
        };
        all.push_back(
            column({pictureTile(each.request.level,
                                index == m_level ? kit.colours.accent : kit.colours.border, over),
                    Box{.least = {0, medalSize.h * kit.room.artSize()}}.painted(drawRow),
                    hasTitles ? textBox(title, each.isLocked ? kit.colours.faint : kit.colours.text)
                              : Box{},
                    spacer()})
                .named(nameOfTile(index), {.activate =
                                               [this, index] {
                                                   chooseLevel(index);
                                                   start();
                                               },
                                           .onChoose = [this, index] { chooseLevel(index); }}));
    }
    const int space = m_shelf.size() > 1 ? 1 : 2;
    const int tileWidth = count <= 5 * space && !kit.room.isLow() ? 9 * kit.room.line
                          : count <= 8 + (8 * space) || hasTitles ? kit.room.line * 11 / 2
                          : count <= 20                           ? kit.room.line * 19 / 4
                                                                  : kit.room.line * 15 / 4;
    const int columns =
        std::max(2, (width + kit.gap) / (std::max(widestWord, tileWidth) + kit.gap));
    const int pages = (count + levelsOnPage - 1) / levelsOnPage;
    const auto turn = [=, this](int step) {
        chooseLevel(cycled(first / levelsOnPage, step, pages) * levelsOnPage);
    };
    const MenuItem pager = choiceFor(
        m_context, "page",
        kit.say("one_of", {std::to_string((first / levelsOnPage) + 1), std::to_string(pages)}),
        turn, true);
    return column({pages > 1 ? buttonsOf(kit, m_context, {pager}).front() : Box{},
                   grid(std::move(all), kit.gap, columns)},
                  kit.gap);
}

Box ShelfView::tiles(const Kit& kit, int width) {
    if (kit.room.isLow()) {
        return column({games(kit, width), kit.scrolling(column({levels(kit, width)})).shared()},
                      kit.gap);
    }
    const Box rule = Box{.least = {0, 1}}.painted(
        [](Pen& pen, Rect area, bool) { pen.fill(area, pen.colours().border); });
    return kit.scrolling(
        column({games(kit, width), m_shelf.size() > 1 && kit.room.isUpright() ? rule : Box{},
                column({levels(kit, width)}).shared()},
               kit.pad));
}

Box ShelfView::facts(const Kit& kit) const {
    const Words& say = kit.say;
    const store::Standing& standing = m_context.saves().progress.of(m_pack->project.identity());
    const std::string& name = level().request.level;
    Names facts;
    if (level().isEndless && standing.records.contains(name) && standing.records.at(name) > 0) {
        facts.push_back(say("record", {say.ofMode(m_scene->game().presentation().hud.tally.label),
                                       std::to_string(standing.records.at(name))}));
    }
    if (standing.bestRuns.contains(name)) {
        facts.push_back(say("best_run", {say.points(standing.bestRuns.at(name).score)}));
    }
    if (standing.earlierRuns.contains(name) && !standing.earlierRuns.at(name).empty()) {
        facts.push_back(
            say("best_before", {std::to_string(standing.earlierRuns.at(name).front().score)}));
    }
    const std::string text = level().isLocked  ? whyLocked()
                             : level().isSaved ? say("saved_here")
                             : facts.empty()   ? m_pack->project.levels.at(name).note
                                               : joined(facts, " ");
    // It keeps its height, so that no tile moves away from under the mouse.
    return lines({textBox(level().title, kit.colours.success),
                  textBox(text, level().isLocked ? kit.colours.faint : kit.colours.accent)},
                 kit.room.line)
        .atLeast({0, (kit.room.isNarrow() ? 3 : 2) * (kit.room.line + 2)});
}

} // namespace pr::player
