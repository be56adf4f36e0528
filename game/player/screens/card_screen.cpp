#include "modes/registry.h"
#include "player/input_router.h"
#include "player/level_result.h"
#include "player/novelties.h"
#include "player/screens/captions.h"
#include "player/screens/screens.h"
#include "sim/stage.h"

#include <bit>

namespace pr::player {

namespace {

using namespace ui;

constexpr int cardWidth = 480;
constexpr int cardLine = 14;
constexpr int noveltyHeight = 26;

/// The pause with which a level opens.
class CardScreen : public Screen {
public:
    CardScreen(Context& context, const sim::Run& run, PauseChoices choices)
        : m_context(context), m_choices(std::move(choices)),
          m_mode(*sim::findMode(run.stage().mode)), m_isUnderWay(run.game().status().ticks > 0) {
        const Pack& pack = *context.pack();
        const PlayRequest& request = m_choices.request;
        const sim::Tally tally = run.game().presentation().hud.tally;
        m_heading =
            (!request.day.empty()                   ? "Daily run"
             : request.rival                        ? "Race"
             : sim::isEndless(run.stage().settings) ? "Endless"
                                                    : "Level " + std::to_string(run.levelNumber()));
        if (m_heading != run.stage().title) {
            m_heading += ": " + run.stage().title;
        }

        // A saved game's level may no longer be in the pack.
        const bool isKnown = pack.project.levels.contains(request.level);
        std::string note = isKnown ? pack.project.levels.at(request.level).note : "";
        note = note.empty() ? m_mode.hint : note;
        if (request.rival) {
            const std::string& rival = request.rival->player;
            note = (rival.empty() ? "Your best is " : rival + " scored ") +
                   counted(request.rival->result().score, "point") + ". Beat the ghost.";
        } else if (tally.goal > 0) {
            m_goal = tally.isTotal ? counted(tally.goal, std::string(tally.label))
                                   : "Goal: " + tallyText(tally.label, tally.goal);
        }
        m_lines = note.empty() ? Names() : context.type().wrap(note, cardWidth - 16);
        m_lines.resize(std::min<std::size_t>(m_lines.size(), 3));
        if (isKnown && !m_isUnderWay) {
            m_novelties = noveltiesOf(pack, request.campaign, request.level);
        }
        if (isKnown && !request.rival && request.day.empty() && !context.options().isPlaytest &&
            !m_isUnderWay) {
            m_best = bestRunOf(context.saves().progress.of(pack.project.identity()), pack, request);
        }
        m_area = clearestPlace(run, 62 + (cardLine * static_cast<int>(m_lines.size())) +
                                        (m_novelties.empty() ? 0 : noveltyHeight));
    }

    void draw(Pen& pen) override {
        const bool usesTouch = m_context.options().usesTouch;
        const std::string keys =
            usesTouch
                ? "Tap to "
                : "Press " +
                      keyName(m_context.host(), m_context.settings()->key(store::Action::Pause)) +
                      " or Space to ";
        if (m_isUnderWay) {
            // The player needs to see what is going on.
            constexpr Rect strip{170, 20, 300, 22};
            pen.panel(strip);
            pen.text(keys + (usesTouch ? "go on" : "go on, or N for a new game"),
                     {middle, strip.y + 4}, {colours::cyan, Align::Centre});
        } else {
            drawCard(pen, keys + "start");
        }
        drawFlashNotice(pen, m_context, menuSize.h - 17);
    }

    void onCommand(Command command) override {
        if (command == Command::Accept || command == Command::Pause) {
            m_context.screens().close(*this);
        } else if (command == Command::Back && m_context.options().isPlaytest) {
            leaveGame(m_context);
        } else if (command == Command::Back) {
            m_context.screens().close(*this);
            m_context.screens().interrupt();
        } else if (command == Command::Down && m_best) {
            play(m_context, PlayRequest::against(*m_best));
        }
    }

    bool onKey(const KeyPress& press) override {
        const store::Preferences& preferences = *m_context.settings();
        if (isShortcut(press, 'N', preferences)) {
            m_choices.newGame();
        } else if (isShortcut(press, 'F', preferences)) {
            m_context.toggle(&store::Preferences::flashes);
        }
        return press.isRepeat;
    }

    void onPointer(Point at, bool isClick) override {
        if (isClick) {
            onCommand(m_best && raceButton().grown(4).contains(at) ? Command::Down
                                                                   : Command::Accept);
        }
    }

private:
    /// Where it hides the least of the level's pieces, and never the player.
    static Rect clearestPlace(const sim::Run& run, int height) {
        const Point player = playerInMenus(run);
        Rect best;
        std::int64_t least = INT64_MAX;
        for (int y = menuSize.h - 22 - height; y >= 18; y -= 6) {
            const Rect area{middle - (cardWidth / 2), y, cardWidth, height};
            const std::int64_t hidden =
                (area.grown(14).contains(player) ? 1'000'000 : 0) +
                std::ranges::count_if(run.stage().pieces, [&](const sim::Piece& piece) {
                    return area.grown(8).contains(inMenus(piece.position, run.stage().scene.size));
                });
            if (hidden < least) {
                least = hidden;
                best = area;
            }
        }
        return best;
    }

    Rect raceButton() const { return {m_area.right() - 150, m_area.bottom() - 19, 144, 15}; }

    void drawCard(Pen& pen, const std::string& start) const {
        pen.panel(m_area);
        int y = m_area.y + 3;
        const int width = m_area.w - 16;
        pen.text(m_heading, {middle, y}, {colours::amber, Align::Centre, 2, width});
        y += 25;
        for (const std::string& line : m_lines) {
            pen.text(line, {middle, std::exchange(y, y + cardLine)},
                     {colours::bright, Align::Centre});
        }
        if (!m_novelties.empty()) {
            drawNovelties(pen, std::exchange(y, y + noveltyHeight));
        }
        pen.text(controls(), {middle, y}, {colours::faint, Align::Centre, 1, width});
        y += cardLine + 2;
        pen.text(m_goal, {m_area.x + 10, y}, {colours::text, Align::Left, 1, 140});
        pen.text(start, {middle, y}, {colours::cyan, Align::Centre});
        if (m_best) {
            pen.fill(raceButton(), colours::border);
            pen.text(m_context.options().usesTouch ? "Race your best run" : "↓ Race your best run",
                     {raceButton().centre().x, y},
                     {colours::gold, Align::Centre, 1, raceButton().w});
        }
    }

    /// As many as fit on one line.
    void drawNovelties(Pen& pen, int y) const {
        constexpr int side = noveltyHeight - 2;
        const auto widthOf = [&](const Novelty& each) {
            return side + pen.type().width(each.label) + 14;
        };
        int width = pen.type().width("New:") + 8;
        auto end = m_novelties.begin();
        for (; end != m_novelties.end() && width + widthOf(*end) <= cardWidth; ++end) {
            width += widthOf(*end);
        }
        int x = middle - (width / 2) + 4;
        x += pen.text("New:", {x, y + 6}, {colours::gold}) + 8;
        for (auto each = m_novelties.begin(); each != end; ++each) {
            if (const auto cuts = picture::cutsOf(m_context.pack()->assets.atlas, each->sprite);
                !cuts.empty()) {
                pen.sprite(cuts.front(), {x, y, side, side});
            }
            pen.text(each->label, {x + side + 4, y + 6});
            x += widthOf(*each);
        }
    }

    std::string controls() const {
        const bool usesTouch = m_context.options().usesTouch;
        const store::Preferences preferences =
            usesTouch ? store::Preferences() : *m_context.settings();
        Names parts;
        for (const sim::Control& control : m_mode.controls) {
            Names keys;
            for (const sim::Button button : control.buttons) {
                const int key = preferences.keys.at(std::countr_zero(std::uint8_t(button)));
                keys.push_back(usesTouch && button == sim::Button::Fire
                                   ? "FIRE"
                                   : keyName(m_context.host(), key));
            }
            parts.push_back(joined(keys, " ") + ": " + control.action);
        }
        if (!usesTouch && m_mode.restartsQuickly) {
            parts.emplace_back("R: Restart");
        }
        if (!usesTouch) {
            parts.push_back(keyName(m_context.host(), preferences.key(store::Action::Pause)) +
                            ": Pause");
        }
        return joined(parts, "     ");
    }

    Context& m_context;
    PauseChoices m_choices;
    const sim::Mode& m_mode;
    bool m_isUnderWay;
    std::string m_heading;
    std::string m_goal;
    Names m_lines;
    std::vector<Novelty> m_novelties;
    std::optional<store::Challenge> m_best;
    Rect m_area;
};

} // namespace

ScreenPtr cardScreen(Context& context, const sim::Run& run, PauseChoices choices) {
    return std::make_shared<CardScreen>(context, run, std::move(choices));
}

} // namespace pr::player
