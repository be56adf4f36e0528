#include "player/screens/result_screen.h"

#include "model/pack.h"
#include "player/screens/captions.h"
#include "player/screens/menu.h"
#include "player/view/medals.h"
#include "player/view/run_view.h"

namespace pr::player {

namespace {

using namespace ui;

constexpr sim::Ticks medalsAppear = 45;

std::string standingOf(const Words& say, const store::Board& board, const std::string& entry) {
    constexpr int enoughForShares = 10;
    const int count = static_cast<int>(board.entries.size());
    const int rank = std::max(1, board.rankOf(entry));
    if (count <= 1) {
        return say("only_score");
    }
    const Names numbers{std::to_string(rank), std::to_string(count),
                        std::to_string(store::topPercent(rank, count))};
    return count < enoughForShares ? say("place", numbers) : say("place_in_top", numbers);
}

std::string raceVerdict(const Words& say, const store::Challenge& rival, int lead) {
    const std::string name = rival.player.empty() ? say("your_best_run") : rival.player;
    const Names both{say.points(std::abs(lead)), name};
    return lead == 0  ? say("race_tied", {name})
           : lead > 0 ? say("race_ahead", both)
                      : say("race_behind", both);
}

class ResultScreen : public MenuScreen {
public:
    ResultScreen(Context& context, Result result)
        : MenuScreen(context), m_result(std::move(result)) {
        const Words& say = context.look().words;
        const PlayRequest& request = m_result.choices.request;
        Names lines;
        if (request.rival) {
            const int lead = m_result.level.status.score - request.rival->result().score;
            m_beatsRival = lead > 0;
            lines.push_back(raceVerdict(say, *request.rival, lead));
        } else if (m_result.ticks > m_result.level.status.ticks) {
            const Names whole{say.points(m_result.score), sim::clockText(m_result.ticks)};
            lines.push_back(m_result.next ? say("so_far", whole) : say("in_all", whole));
        }
        if (isOnBoard()) {
            lines.push_back(
                standingOf(say, context.saves().scores.board(board()).ofEdition(m_result.edition),
                           m_result.entry));
        }
        if (m_result.starsLacking > 0) {
            lines.push_back(say("stars_for_next", {std::to_string(m_result.starsLacking)}));
        }
        m_text = joined(lines, "\n");
    }

    bool isAnimated() const override { return m_age < medalsAppear; }
    void tick(sim::Input /*input*/) override { ++m_age; }
    /// While the run goes on, Esc or a right click must not throw it away.
    void goBack() override { (m_result.next ? m_result.next : m_result.choices.leave)(); }

private:
    bool isOnBoard() const {
        return !m_result.entry.empty() && context().offers(Shell::Entry::Scoreboard);
    }

    store::BoardKey board() const {
        return m_result.choices.request.board(context().pack()->project);
    }

    MenuPage page(const Kit& kit) override {
        const bool isWon = m_result.level.status.outcome == sim::Outcome::Won;
        const bool isLast = !m_result.next && !m_result.choices.request.campaign.empty() &&
                            m_result.starsLacking == 0;
        return {.title = m_beatsRival ? kit.say("race_won")
                         : !isWon     ? kit.say("game_over")
                         : isLast     ? kit.say("victory")
                                      : kit.say("level_won"),
                .text = m_text,
                .body = column({figures(kit), medals(kit)}, kit.pad),
                .items = items(),
                .width = 30};
    }

    MenuItems items() {
        Context& game = context();
        const PauseChoices& choices = m_result.choices;
        const bool isPlaytest = game.options().isPlaytest;
        const auto open = [&game](ScreenPtr screen) { game.screens().push(std::move(screen)); };
        MenuItems all;
        const auto add = [&](bool isOffered, WordKey word, Then activate, char hotkey = 0) {
            if (isOffered) {
                all.push_back(itemFor(game, word, std::move(activate), hotkey));
            }
        };
        add(m_result.next != nullptr, "next_level", m_result.next);
        add(true, "try_again", choices.restartLevel, 'R');
        add(!m_result.next && !choices.request.campaign.empty(), "new_game", choices.newGame, 'N');
        add(isOnBoard() && m_result.score > 0 && game.settings()->playerName.empty(), "sign",
            [=, this] {
                open(nameScreen(context(), [this](const std::string& name) {
                    context().saves().scores.rename(board(), m_result.entry, name);
                }));
            });
        add(
            !isPlaytest && game.offers(Shell::Entry::Challenges), "challenge_friend",
            [&game] { shareChallenge(game); }, 'C');
        add(isOnBoard(), "scoreboard",
            [=, this] { open(scoreScreen(context(), m_result.choices.request, m_result.entry)); });
        add(!m_result.next && game.host().abilities().exchangesReplays &&
                game.offers(Shell::Entry::Replays),
            "save_replay",
            [&game] { saveReplay(game, [&game] { return game.runView()->run().record(); }); });
        add(isPlaytest, "back_to_editor", choices.leave);
        add(!isPlaytest, "title_screen", choices.leave);
        return all;
    }

    Box figures(const Kit& kit) const {
        const sim::Status& status = m_result.level.status;
        const auto figure = [&](const std::string& label, const std::string& value, Colour colour) {
            return column({textBox(label, colour), textBox(value, kit.colours.bright, Align::Centre,
                                                           kit.room.isLow() ? 1 : 2)});
        };
        const Colour faint = kit.colours.faint;
        const std::string score = std::to_string(status.score);
        std::vector<Box> all{m_result.level.isNewBest
                                 ? figure(kit.say("tally_new_best"), score, kit.colours.success)
                                 : figure(kit.say("tally_points"), score, faint),
                             figure(kit.say("tally_time"), sim::clockText(status.ticks), faint)};
        if (status.shotsFired > 0) {
            const std::int64_t percent =
                std::int64_t{100} * status.shotsOnTarget / status.shotsFired;
            all.push_back(figure(kit.say("tally_accuracy"), std::to_string(percent) + "%", faint));
        }
        if (status.outcome == sim::Outcome::Won) {
            all.push_back(figure(kit.say("tally_hits"), std::to_string(status.hitsTaken), faint));
        }
        return grid(std::move(all), kit.pad, -4);
    }

    Box medals(const Kit& kit) const {
        const LevelResult& level = m_result.level;
        const int size =
            std::max(1, kit.room.line / (kit.room.isLow() || kit.room.isNarrow() ? 6 : 4));
        std::vector<Box> all;
        for (int turn = 0;
             const int medal : {sim::ClearedMedal, sim::ScoreMedal, sim::FlawlessMedal}) {
            const bool isShown = (level.earned & medal) != 0 && m_age >= ++turn * medalsAppear / 4;
            const auto draw = [=](Pen& pen, Rect area, bool) {
                drawMedal(pen, {area.centre().x - (medalSize.w * size / 2), area.y}, medal, isShown,
                          size);
            };
            if ((level.offered & medal) != 0) {
                all.push_back(
                    column({Box{.least = {0, (medalSize.h * size) + kit.gap}}.painted(draw),
                            textBox(captionOfMedal(kit.say, medal, level.awards),
                                    isShown ? kit.colours.success : kit.colours.faint),
                            spacer()})
                        .shared());
            }
        }
        return row(std::move(all), kit.gap);
    }

    Result m_result;
    std::string m_text;
    bool m_beatsRival = false;
    sim::Ticks m_age = 0;
};

} // namespace

void pushResult(Context& context, const Result& result) {
    context.screens().push(std::make_shared<ResultScreen>(context, result));
}

} // namespace pr::player
