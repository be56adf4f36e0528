#include "modes/registry.h"
#include "player/input_router.h"
#include "player/layout/hud.h"
#include "player/level_result.h"
#include "player/novelties.h"
#include "player/screens/captions.h"
#include "player/screens/level_place.h"
#include "player/screens/screens.h"
#include "player/view/medals.h"
#include "sim/stage.h"

namespace pr::player {

namespace {

using namespace ui;

/// The pause with which a level opens.
class CardScreen : public Screen {
public:
    CardScreen(Context& context, const RunView& view, int bestScore, PauseChoices choices)
        : m_context(context), m_view(view), m_bestScore(bestScore), m_choices(std::move(choices)),
          m_mode(*sim::findMode(run().stage().mode)),
          m_isUnderWay(run().game().status().ticks > 0) {
        const Pack& pack = *context.pack();
        const PlayRequest& request = m_choices.request;
        m_rivalsScore = request.rival ? request.rival->result().score : 0;
        // A saved game's level may no longer be in the pack.
        if (!pack.project.levels.contains(request.level) || m_isUnderWay) {
            return;
        }
        m_note = pack.project.levels.at(request.level).note;
        m_novelties = noveltiesOf(pack, request.campaign, request.level);
        if (!request.rival && request.day.empty() && !context.options().isPlaytest &&
            context.offers(Shell::Entry::Challenges)) {
            m_best = bestRunOf(context.saves().progress.of(pack.project.identity()), pack, request);
        }
    }

    Box content(const Kit& kit) override {
        const bool isCramped = kit.room.isLow() || kit.room.isNarrow();
        // A resumed game gets only the buttons, so that the card hides little of the level.
        Box card = m_isUnderWay
                       ? kit.snug(kit.panel(buttons(kit)))
                       : kit.panel(column({kit.scrolling(facts(kit)), buttons(kit)}, kit.pad))
                             .atMost(40 * kit.room.line);
        const int above = clearestShare(kit, card);
        Box all = column({spacer(above), std::move(card), spacer(shares - above),
                          isCramped ? flashNotice(kit, m_context) : Box{}},
                         kit.gap);
        return (isCramped ? std::move(all).padded({kit.gap, kit.gap})
                          : hudOf(kit, m_view,
                                  {m_bestScore, std::move(all), {}, flashNotice(kit, m_context)}))
            .named("card", {.activate = [this] { start(); }, .by = Action::By::Pointer});
    }

    bool onCommand(Command command) override {
        if (command == Command::Accept || command == Command::Pause) {
            start();
        } else if (command == Command::Down && m_best) {
            race();
        } else {
            return false;
        }
        return true;
    }

    bool onKey(const KeyPress& press) override {
        const bool isNewGame = isShortcut(press, 'N', *m_context.settings());
        if (isNewGame) {
            m_context.screens().push(newGameScreen(m_context, m_choices.newGame));
        }
        return isNewGame;
    }

    void goBack() override {
        if (m_context.options().isPlaytest) {
            leaveGame(m_context);
        } else {
            start();
            m_context.screens().interrupt();
        }
    }

private:
    static constexpr int shares = 12;

    const sim::Run& run() const { return m_view.run(); }
    void start() { m_context.screens().close(*this); }
    void race() { play(m_context, PlayRequest::against(*m_best)); }

    /// Of the spare height, the part to go above the card, so that it hides the least of the
    /// level's pieces, and never the player.
    int clearestShare(const Kit& kit, const Box& card) const {
        const Playfield field = playfieldOf(m_context, run());
        const Room& room = kit.room;
        const int levelsEnd = field.anchor.toDevice(Point{0, field.size.h}).y;
        if (room.isUpright() && levelsEnd < room.surface.h * 2 / 3) {
            return shares;
        }
        const int height = kit.measure.height(card, std::min(card.mostWidth, room.area.w));
        const int spare = std::max(0, room.area.h - height - (5 * room.line));
        std::vector<int> hidden(shares + 1);
        const auto weigh = [&](Point place, int weight) {
            const int y = room.anchor.toScene(field.anchor.toDevice(place)).y;
            for (int share = 0; share <= shares && run().stage().scene.rect().contains(place);
                 ++share) {
                const int top = (room.line / 2) + (spare * share / shares);
                hidden[share] += y > top && y < top + height + (2 * room.line) ? weight : 0;
            }
        };
        weigh(field.player, limits::piecesInLevel);
        for (const sim::Piece& piece : run().stage().pieces) {
            weigh(piece.position, 1);
        }
        return shares -
               static_cast<int>(std::min_element(hidden.rbegin(), hidden.rend()) - hidden.rbegin());
    }

    std::string heading(const Words& say) const {
        const PlayRequest& request = m_choices.request;
        const std::string& title = run().stage().title;
        const std::string sort = !request.day.empty() ? say("daily_run")
                                 : request.rival      ? say("race")
                                 : sim::isEndless(run().stage().settings)
                                     ? say("endless")
                                     : say("level_number", {std::to_string(run().levelNumber())});
        return sort.empty() || sort == title ? title : sort + ": " + title;
    }

    std::string note(const Words& say) const {
        if (const auto& rival = m_choices.request.rival) {
            const std::string points = say.points(m_rivalsScore);
            return rival->player.empty() ? say("race_yourself", {points})
                                         : say("race_rival", {rival->player, points});
        }
        return m_note.empty() ? say.ofMode(m_mode.hint) : m_note;
    }

    Box facts(const Kit& kit) const {
        const sim::Presentation presentation = run().game().presentation();
        const sim::Tally& tally = presentation.hud.tally;
        const Rect field = presentation.camera.field;
        const Size shown = field.empty() ? m_view.sceneSize() : field.size();
        const bool shouldTurn = m_context.device() == Device::Touch && kit.room.isUpright() &&
                                2 * shown.w > 3 * shown.h;
        Box title = kit.heading(heading(kit.say));
        title.sizedLines = kit.room.isUpright() ? 2 : 1;
        return column({std::move(title), textBox(note(kit.say), kit.colours.bright),
                       tally.goal > 0 && !m_choices.request.rival
                           ? kit.text(kit.say.ofMode(tally.goalText, {std::to_string(tally.goal)}))
                           : Box{},
                       medals(kit), novelties(kit), controls(kit),
                       shouldTurn ? textBox(kit.say("turn_phone"), kit.colours.accent) : Box{}},
                      kit.gap + 1);
    }

    Box medals(const Kit& kit) const {
        const int offered = m_view.awards().offered(sim::isEndless(run().stage().settings));
        const int earned = m_context.saves()
                               .progress.of(m_context.pack()->project.identity())
                               .medalsOf(run().stage().name);
        const int size = kit.room.artSize();
        std::vector<Box> all;
        for (const int medal : {sim::ClearedMedal, sim::ScoreMedal, sim::FlawlessMedal}) {
            if ((offered & medal) != 0) {
                const bool isEarned = (earned & medal) != 0;
                all.push_back(row({medalIcon(medal, size),
                                   textBox(captionOfMedal(kit.say, medal, m_view.awards()),
                                           isEarned ? kit.colours.success : kit.colours.text)},
                                  kit.gap + 1));
            }
        }
        return all.empty() ? Box{} : lines(std::move(all), kit.room.line);
    }

    Box novelties(const Kit& kit) const {
        constexpr std::size_t mostShown = 6;
        if (m_novelties.empty()) {
            return {};
        }
        const int side = 2 * kit.room.line;
        std::vector<Box> all{textBox(kit.say("new"), kit.colours.success)};
        for (const Novelty& each :
             std::span(m_novelties).first(std::min(m_novelties.size(), mostShown))) {
            const auto cuts = picture::cutsOf(m_context.pack()->assets.atlas, each.sprite);
            Box icon = Box{.least = {side, side}}.painted(
                [cuts, size = kit.room.artSize()](Pen& pen, Rect area, bool) {
                    if (!cuts.empty()) {
                        pen.sprite(cuts.front(), area, size);
                    }
                });
            all.push_back(row({std::move(icon), kit.text(each.label)}, kit.gap));
        }
        return lines(std::move(all), kit.pad);
    }

    Box controls(const Kit& kit) const {
        const Words& say = kit.say;
        Names parts;
        if (m_context.device() == Device::Touch && !m_context.settings()->touchButtons) {
            parts = {m_mode.gesture == sim::Gesture::Aim     ? say("aim")
                     : m_mode.gesture == sim::Gesture::Swipe ? say("swipe")
                     : m_mode.uses(sim::Button::Fire)        ? say("drag_and_fire")
                                                             : say("drag")};
        } else {
            for (const sim::Control& control : m_mode.controls) {
                Names inputs;
                for (const sim::Button button : control.buttons) {
                    inputs.push_back(inputName(m_context, button));
                }
                inputs.erase(std::ranges::unique(inputs).begin(), inputs.end());
                // Some controls have no touch button, and are left out.
                parts.push_back(
                    inputs.front().empty()
                        ? ""
                        : say("control", {joined(inputs, " "), say.ofMode(control.action)}));
            }
        }
        if (m_context.device() == Device::Keyboard) {
            parts.push_back(say.ofMode(m_mode.mouseHint));
        }
        if (m_mode.restartsQuickly && hasShortcut(m_context, 'R')) {
            parts.push_back(say("control", {"R", say("restart")}));
        }
        if (m_context.device() != Device::Touch) {
            parts.push_back(withInput(m_context, Command::Pause, say("pause")));
        }
        std::vector<Box> all;
        for (const std::string& part : parts) {
            all.push_back(textBox(part, kit.colours.faint));
        }
        return lines(std::move(all), kit.room.line * 3 / 2);
    }

    Box buttons(const Kit& kit) {
        const auto label = [&](Command command, const std::string& words) {
            return withInput(m_context, command, words);
        };
        const bool isPlaytest = m_context.options().isPlaytest;
        return grid({kit.tapButton("menu",
                                   label(Command::Back,
                                         isPlaytest ? kit.say("back_to_editor") : kit.say("menu")),
                                   [this] { goBack(); }),
                     m_best ? kit.tapButton("race", label(Command::Down, kit.say("race_best")),
                                            [this] { race(); })
                            : Box{},
                     kit.button("start",
                                kit.text(label(Command::Accept,
                                               m_isUnderWay ? kit.say("go_on") : kit.say("start"))),
                                {[this] { start(); }})},
                    kit.gap, -3);
    }

    Context& m_context;
    const RunView& m_view;
    int m_bestScore;
    PauseChoices m_choices;
    const sim::Mode& m_mode;
    bool m_isUnderWay;
    int m_rivalsScore = 0;
    std::string m_note;
    std::vector<Novelty> m_novelties;
    std::optional<store::Challenge> m_best;
};

} // namespace

ScreenPtr cardScreen(Context& context, const ui::RunView& view, int bestScore,
                     PauseChoices choices) {
    return std::make_shared<CardScreen>(context, view, bestScore, std::move(choices));
}

} // namespace pr::player
