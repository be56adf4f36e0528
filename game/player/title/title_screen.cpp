#include "loader/pack_loader.h"
#include "player/screens/captions.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"
#include "player/title/demo_reel.h"
#include "player/title/shelf_view.h"

namespace pr::player {

namespace {

using namespace ui;

constexpr sim::Ticks idleUntilDemo = 15 * sim::ticksPerSecond;
constexpr const char* startName = "start";

MenuItem difficultyItem(Context& context) {
    return choiceFor(context, "difficulty", difficultyName(context, context.difficulty()),
                     [&context, now = static_cast<int>(context.difficulty())](int step) {
                         context.options().difficulty.reset();
                         context.changeSettings([=](store::Preferences& chosen) {
                             chosen.difficulty =
                                 sim::Difficulty(cycled(now, step, sim::difficultyNames().size()));
                         });
                     });
}

/// The game's picture or scenery and its logo, over the grid of levels or a button that starts.
class TitleScreen : public Screen {
public:
    TitleScreen(Context& context, const std::optional<PlayRequest>& chosen)
        : m_context(context), m_pack(context.pack()), m_shelf(context, cursor(), chosen),
          m_logo(framesOf(m_pack->project.logo)), m_picture(framesOf(shell().titlePicture)),
          m_uprightPicture(framesOf(shell().uprightPicture)), m_demos(context) {
        showShelf(shell().titleStyle == Shell::TitleStyle::Levels);
    }

    bool hasScene() const override { return true; }
    audio::Loops loops() const override { return {store::titleMusic}; }
    bool isAnimated() const override { return !m_isAsleep || m_shelf.wantsPictures(); }
    void onInterruption() override { m_isAsleep = true; }

    void onActivity() override {
        m_isAsleep = false;
        m_lastTouched = m_age;
    }

    void tick(sim::Input /*input*/) override {
        m_shelf.makePicture();
        if (++m_age - m_lastTouched > idleUntilDemo) {
            m_lastTouched = m_age;
            m_demos.showNext();
        }
    }

    bool onCommand(Command command) override {
        if (command == Command::Pause) {
            m_shelf.start();
        }
        return command == Command::Pause;
    }

    void goBack() override {
        if (m_showsShelf && shell().titleStyle == Shell::TitleStyle::PressStart) {
            showShelf(false);
            m_context.screens().turnOver();
        }
    }

    void drawScene(Pen& pen) override {
        const Room room = m_context.room();
        const std::vector<picture::Cut>& frames = pictureFor(room);
        if (frames.empty()) {
            m_shelf.scene().drawScenery(pen, m_age, m_context.settings()->flashes);
            return;
        }
        const picture::Cut& cut = frameNow(frames);
        const Size size = cut.frame.sourceSize;
        pen.picture().draw(shell().cropsPicture ? picture::coverWith(room.surface.size(), size)
                                                : picture::placeScene(room.surface.size(),
                                                                      picture::Scaling::Fit, size),
                           cut.pivot, cut);
    }

    Box content(const Kit& kit) override {
        Box body = m_showsShelf ? shelfWithEntries(kit) : startWithEntries(kit);
        return column({head(kit), std::move(body).shared(), flashNotice(kit, m_context)}, kit.gap)
            .padded({0, kit.gap});
    }

private:
    const Shell& shell() const { return m_context.look().shell; }

    std::vector<picture::Cut> framesOf(const std::string& sprite) const {
        return picture::cutsOf(m_pack->assets.atlas, sprite);
    }

    const picture::Cut& frameNow(const std::vector<picture::Cut>& frames) const {
        return frames[m_age / sim::ticksFor(defaultFrameMilliseconds) % frames.size()];
    }

    const std::vector<picture::Cut>& pictureFor(const Room& room) const {
        return !m_uprightPicture.empty() && (room.isUpright() || m_picture.empty())
                   ? m_uprightPicture
                   : m_picture;
    }

    void showShelf(bool isShown) {
        m_showsShelf = isShown;
        isShown ? m_shelf.focus() : cursor().choose(startName);
    }

    bool hasEntriesBeside(const Room& room) const {
        return !room.isUpright() && (shell().menuPlace == Shell::MenuPlace::Left ||
                                     shell().menuPlace == Shell::MenuPlace::Right);
    }

    /// The logo, or the title in letters.
    Box head(const Kit& kit) const {
        const Room& room = kit.room;
        if (!shell().showsTitle) {
            return {};
        }
        const int most = room.area.h / (!m_showsShelf ? 3 : room.isLow() ? 7 : 4);
        Box title = textBox(m_logo.empty() ? m_pack->project.title : "", kit.colours.heading,
                            Align::Centre, std::clamp(most / (room.line + 1), 1, 4));
        title.sizedLines = room.isUpright() ? 2 : 1;
        Size size{kit.measure.widest(title), 0};
        const int mostSize = (m_showsShelf ? 1 : 2) * room.artSize();
        if (!m_logo.empty()) {
            const Size own = m_logo.front().frame.sourceSize;
            size.h = std::min({own.h * mostSize, most, (room.area.w * own.h / own.w) + 1});
            size.w = own.w * size.h / own.h;
        }
        const bool hasParade = shell().hasParade && pictureFor(room).empty();
        return std::move(title)
            .padded({kit.pad, 0})
            .atLeast({0, room.isUpright() && m_showsShelf ? size.h + room.line : most})
            .painted([=, this](Pen& pen, Rect area, bool) {
                if (hasParade) {
                    m_shelf.scene().drawParade(pen, area, size.w, m_age);
                }
                if (!m_logo.empty()) {
                    pen.sprite(frameNow(m_logo), area, mostSize);
                }
            });
    }

    /// The most wanted first.
    MenuItems allEntries() {
        using enum Shell::Entry;
        Context& game = m_context;
        Host& host = game.host();
        const Abilities can = host.abilities();
        MenuItems items;
        const auto add = [&](bool isOffered, MenuItem item) {
            if (isOffered) {
                items.push_back(std::move(item));
            }
        };
        add(game.offers(Levels) && !m_showsShelf && m_shelf.hasChoice(),
            itemFor(game, "choose_level", [this] {
                showShelf(true);
                m_context.screens().turnOver();
            }));
        add(game.offers(DailyRun), itemFor(game, "daily_run", [&game] {
                play(game, PlayRequest::daily(game.pack()->project, game.host().today()));
            }));
        add(game.offers(Scoreboard), itemFor(game, "scoreboard", [this] {
                m_context.screens().push(anyScoreScreen(m_context, m_shelf.level().request));
            }));
        add(game.offers(Difficulty), difficultyItem(game));
        add(game.offers(Options), openerFor(game, "options", optionsScreen));
        add(game.offers(Credits), openerFor(game, "credits", creditsScreen));
        add(game.offers(Challenges),
            itemFor(game, "enter_challenge", [&game] { enterChallenge(game); }));
        add(game.offers(Packs) && can.opensPacks, openerFor(game, "open_pack", packsScreen));
        add(game.offers(Replays) && can.exchangesReplays,
            itemFor(game, "open_replay", [&host] { host.browseForReplay(); }));
        add(can.quits, itemFor(game, "quit", [&host] { host.quit(); }));
        return items;
    }

    /// Up to `most` buttons, the last of which leads to the rest.
    std::vector<Box> entries(const Kit& kit, int most) {
        MenuItems items = allEntries();
        if (std::ssize(items) > most) {
            items.resize(most - 1);
            items.push_back(itemFor(m_context, "more", [this, most] {
                m_context.screens().push(listScreen(m_context, [this, most] {
                    MenuItems rest = allEntries();
                    rest.erase(rest.begin(), rest.begin() + most - 1);
                    return MenuPage{.title = m_context.say("more"), .items = rest, .width = 16};
                }));
            }));
        }
        // Here Left and Right go from one to the next.
        for (MenuItem& item : items) {
            if (auto adjust = std::exchange(item.action.adjust, {})) {
                item.action.activate = std::bind_front(adjust, 1);
            }
        }
        return buttonsOf(kit, m_context, items, true);
    }

    Box shelfWithEntries(const Kit& kit) {
        const Room& room = kit.room;
        const bool isCramped = room.isLow() || room.isNarrow();
        const std::vector<Box> buttons =
            shell().titleStyle == Shell::TitleStyle::PressStart
                ? buttonsOf(kit, m_context, {itemFor(m_context, "back", [this] { goBack(); })})
                : entries(kit, isCramped && !hasEntriesBeside(room) ? 3 : 5);
        const bool isBeside = hasEntriesBeside(room) && !buttons.empty();
        const Box list = isBeside ? column(buttons, kit.gap) : grid(buttons, kit.gap, -5);
        const int width =
            room.area.w - (2 * kit.pad) - (isBeside ? kit.measure.widest(list) + kit.pad : 0);
        // A picture does not look like something to tap, but several games leave no room.
        const bool needsStart =
            m_context.device() == Device::Touch && !m_shelf.hasSeveralGames() && !room.isLow();
        const Box tiles =
            column({m_shelf.tiles(kit, width).shared(), room.isLow() ? Box{} : m_shelf.facts(kit),
                    needsStart ? kit.tapButton("start level", kit.say("tap_to_start"),
                                               [this] { m_shelf.start(); })
                               : Box{}},
                   kit.gap)
                .shared();
        Box all = !isBeside                                     ? column({tiles, list}, kit.gap)
                  : shell().menuPlace == Shell::MenuPlace::Left ? row({list, tiles}, kit.pad)
                                                                : row({tiles, list}, kit.pad);
        return std::move(all)
            .padded({kit.pad, kit.gap + 1})
            .painted([shade = isCramped ? 200 : 150](Pen& pen, Rect area, bool) {
                pen.fill({area.x - 1, area.y, area.w + 2, area.h},
                         faded(pen.colours().background, shade));
            });
    }

    Box startWithEntries(const Kit& kit) {
        const Room& room = kit.room;
        const Box start =
            kit.button(startName,
                       textBox(m_context.device() == Device::Touch ? kit.say("tap_to_start")
                                                                   : kit.say("press_start"),
                               kit.colours.text, Align::Centre, 2),
                       {[this] { m_shelf.start(); }});
        const bool isRow = !room.isUpright() && !hasEntriesBeside(room) &&
                           (room.isLow() || shell().menuPlace == Shell::MenuPlace::Bottom);
        const std::vector<Box> buttons = entries(kit, !room.isLow() ? 5 : isRow ? 3 : 2);
        Box menu = column({isRow ? kit.snug(start) : start,
                           isRow ? grid(buttons, kit.gap, -5) : column(buttons, kit.gap)},
                          kit.pad);
        const int width = kit.measure.widest(menu) + (2 * room.line);
        return kit.placed(kit.scrolling(std::move(menu)), width);
    }

    Context& m_context;
    std::shared_ptr<const Pack> m_pack;
    ShelfView m_shelf;
    std::vector<picture::Cut> m_logo;
    std::vector<picture::Cut> m_picture;
    std::vector<picture::Cut> m_uprightPicture;
    bool m_showsShelf = true;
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
