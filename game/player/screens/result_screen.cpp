#include "player/screens/result_screen.h"

#include "model/pack.h"
#include "player/input_router.h"
#include "player/screens/menu.h"
#include "player/view/medals.h"
#include "player/view/run_view.h"

#include <bit>

namespace pr::player {

namespace {

using namespace ui;

/// Meanwhile the fire button does nothing, since the player may still be hammering it.
constexpr sim::Ticks medalsAppear = 45;

std::string standingOf(const store::Board& board, const std::string& entry) {
    const int count = static_cast<int>(board.entries.size());
    const int rank = std::max(1, board.rankOf(entry));
    const std::string place = store::ordinal(rank) + " of " + std::to_string(count);
    constexpr int enoughForShares = 10;
    return count <= 1 ? "The only score on this board so far"
           : count < enoughForShares
               ? place
               : place + ", in the top " + std::to_string(store::topPercent(rank, count)) + "%";
}

std::string raceVerdict(const store::Challenge& rival, int lead) {
    const std::string name = rival.player.empty() ? "your best run" : rival.player;
    return lead == 0
               ? "Level with " + name
               : counted(std::abs(lead), "point") + (lead > 0 ? " ahead of " : " behind ") + name;
}

std::string captionOfMedal(int medal, const sim::Awards& awards) {
    return medal == sim::ClearedMedal ? "Win"
           : medal == sim::ScoreMedal ? "Score " + std::to_string(awards.medalScore)
           : awards.medalSeconds > 0
               ? "Win unhurt in " + sim::clockText(awards.medalSeconds * sim::ticksPerSecond)
               : "Win unhurt";
}

class ResultScreen : public MenuScreen {
public:
    ResultScreen(Context& context, Result result)
        : MenuScreen(context), m_result(std::move(result)) {
        const PlayRequest& request = m_result.choices.request;
        Names lines;
        if (request.rival) {
            const int lead = m_result.level.status.score - request.rival->result().score;
            m_beatsRival = lead > 0;
            lines.push_back(raceVerdict(*request.rival, lead));
        } else if (m_result.ticks > m_result.level.status.ticks) {
            lines.push_back((m_result.next ? "So far: " : "In all: ") +
                            counted(m_result.score, "point") + " in " +
                            sim::clockText(m_result.ticks));
        }
        if (!m_result.entry.empty()) {
            lines.push_back(standingOf(
                context.saves().scores.board(board()).ofEdition(m_result.edition), m_result.entry));
        }
        if (m_result.starsLacking > 0) {
            lines.push_back("Earn " + counted(m_result.starsLacking, "more star") +
                            " to unlock the next level.");
        }
        m_text = joined(lines, "\n");
    }

    bool isAnimated() const override { return m_age < medalsAppear; }

    void tick(sim::Input /*input*/) override {
        const bool wasDue = isNameDue();
        if (++m_age == medalsAppear && wasDue) {
            askForName();
        }
    }

    void draw(Pen& pen) override {
        if (!isNameDue()) {
            MenuScreen::draw(pen);
        }
    }

    void onCommand(Command command) override {
        if (!isNameDue()) {
            MenuScreen::onCommand(command);
        }
    }

    void onPointer(Point at, bool isClick) override {
        if (!isNameDue()) {
            MenuScreen::onPointer(at, isClick);
        }
    }

    bool onKey(const KeyPress& press) override {
        const bool fires = press.key == context().settings()->key(store::Action::Fire);
        return (isAnimated() && (fires || press.isRepeat)) || MenuScreen::onKey(press);
    }

private:
    /// The question waits until fire has been let go, and the menu waits for the question.
    bool isNameDue() const {
        const store::Preferences& preferences = *context().settings();
        return isAnimated() && !m_result.entry.empty() && m_result.score > 0 &&
               preferences.playerName.empty() && !preferences.wasAskedForName;
    }

    store::BoardKey board() const {
        return m_result.choices.request.board(context().pack()->project);
    }

    void askForName() {
        context().screens().push(
            nameScreen(context(), counted(m_result.score, "point") + "\nYou are only asked once.",
                       [this](const std::string& name) {
                           context().saves().scores.rename(board(), m_result.entry, name);
                       }));
    }

    MenuPage page() override {
        const bool isWon = m_result.level.status.outcome == sim::Outcome::Won;
        const bool isPlaytest = context().options().isPlaytest;
        const PlayRequest& request = m_result.choices.request;
        MenuPage page{.title =
                          m_beatsRival ? "You win the race!"
                          : !isWon     ? "Game over"
                          : m_result.next || request.campaign.empty() || m_result.starsLacking > 0
                              ? "Level won!"
                              : "Victory!",
                      .text = m_text,
                      .width = 380,
                      .bodyHeight = m_result.level.offered == 0 ? 46 : 98,
                      .drawBody = [this](Pen& pen, Rect area) { drawTally(pen, area); }};
        if (m_result.next) {
            page.items.push_back({"Next level", m_result.next});
        }
        page.items.push_back(
            {.label = "Try this level again", .activate = m_result.retry, .hotkey = 'R'});
        if (!m_result.next && !request.campaign.empty()) {
            page.items.push_back(
                {.label = "New game", .activate = m_result.choices.newGame, .hotkey = 'N'});
        }
        if (!isPlaytest) {
            page.items.push_back({.label = "Challenge a friend",
                                  .activate = [this] { shareChallenge(context()); },
                                  .hotkey = 'C'});
        }
        if (!m_result.entry.empty()) {
            page.items.push_back({"Scoreboard", [this, request] {
                                      context().screens().push(
                                          scoreScreen(context(), request, m_result.entry));
                                  }});
        }
        if (!m_result.next && context().host().abilities().exchangesReplays) {
            page.items.push_back(
                {"Save the replay", [this] {
                     saveReplay(context(), [this] { return context().runView()->run().record(); });
                 }});
        }
        page.items.push_back(
            {isPlaytest ? "Back to the editor" : "Title screen", m_result.choices.leave});
        return page;
    }

    /// While the run goes on, Esc or a right click must not throw it away.
    void goBack() override { (m_result.next ? m_result.next : m_result.choices.leave)(); }

    void drawTally(Pen& pen, Rect area) const {
        const LevelResult& level = m_result.level;
        const sim::Status& status = level.status;
        std::vector<std::pair<std::string, std::string>> figures{
            {level.isNewBest ? "NEW BEST!" : "POINTS", std::to_string(status.score)},
            {"TIME", sim::clockText(status.ticks)}};
        if (status.shotsFired > 0) {
            figures.emplace_back(
                "ACCURACY",
                std::to_string(std::int64_t{100} * status.shotsOnTarget / status.shotsFired) + "%");
        }
        if (status.outcome == sim::Outcome::Won) {
            figures.emplace_back("HITS TAKEN",
                                 status.hitsTaken == 0 ? "None" : std::to_string(status.hitsTaken));
        }
        const int pitch = area.w / static_cast<int>(figures.size());
        for (int x = area.x + (pitch / 2); const auto& [label, value] : figures) {
            pen.text(label, {x, area.y},
                     {label.ends_with('!') ? colours::gold : colours::faint, Align::Centre});
            pen.text(value, {std::exchange(x, x + pitch), area.y + 13},
                     {colours::bright, Align::Centre, 2, pitch - 4});
        }

        if (level.offered != 0) {
            pen.fill({area.x + 8, area.y + 42, area.w - 16, 1}, colours::border);
        }
        constexpr int medalPitch = 120;
        int x =
            middle - ((std::popcount(static_cast<unsigned>(level.offered)) - 1) * medalPitch / 2);
        for (int turn = 0;
             const int medal : {sim::ClearedMedal, sim::ScoreMedal, sim::FlawlessMedal}) {
            const bool isShown = (level.earned & medal) != 0 && m_age >= ++turn * medalsAppear / 4;
            if ((level.offered & medal) != 0) {
                drawMedal(pen, {x - 10, area.y + 50}, medal, isShown, 3);
                pen.text(captionOfMedal(medal, level.awards),
                         {std::exchange(x, x + medalPitch), area.y + 79},
                         {isShown ? colours::gold : colours::faint, Align::Centre});
            }
        }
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
