#include "modes/registry.h"
#include "player/screens/captions.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"
#include "sim/stage.h"

#include <bit>

namespace pr::player {
namespace {

using namespace ui;

class PauseScreen : public MenuScreen {
public:
    PauseScreen(Context& context, Then newGame, Then leave, std::optional<store::BoardKey> board)
        : MenuScreen(context), m_newGame(std::move(newGame)), m_leave(std::move(leave)),
          m_board(std::move(board)) {}

    void onCommand(Command command) override {
        if (command == Command::Back && context().options().isPlaytest) {
            leaveGame(context());
        } else {
            MenuScreen::onCommand(command);
        }
    }

protected:
    MenuPage page() override {
        MenuPage page{.title = "Paused",
                      .items = {backItem("Resume"),
                                {"New game", m_newGame, "", {}, 'N'},
                                toggleItem("Flashing light", &store::Preferences::flashes, 'F'),
                                toggleItem("Story", &store::Preferences::story, 'S'),
                                opener("Options", optionsScreen),
                                opener("Credits", creditsScreen, 'C')}};
        if (m_board) {
            page.items.push_back({"Scoreboard", [this, board = *m_board] {
                                      context().screens().push(scoreScreen(context(), board));
                                  }});
        }
        page.items.push_back(
            {context().options().isPlaytest ? "Back to the editor" : "Title screen", m_leave});
        return page;
    }

private:
    Then m_newGame;
    Then m_leave;
    std::optional<store::BoardKey> m_board;
};

/// The pause with which a level opens. It shows no menu; of its letters, it names two.
class CardScreen : public PauseScreen {
public:
    CardScreen(Context& context, const sim::Run& run, const Then& newGame, const Then& leave)
        : PauseScreen(context, newGame, leave, std::nullopt), m_title(run.stage().title),
          m_mode(*sim::findMode(run.stage().mode)),
          m_chapter(sim::isEndless(run.stage().settings)
                        ? "Endless"
                        : "Level " + std::to_string(run.position() + 1)),
          m_player(run.game().presentation().camera.player),
          m_isUnderWay(run.game().status().ticks > 0) {
        if (const sim::Tally tally = run.game().presentation().hud.tally; tally.goal > 0) {
            m_chapter += ". Goal: " + tallyText(tally.label, tally.goal);
        }
    }

    void draw(Pen& pen) override {
        const store::Preferences& preferences = *context().settings();
        const bool usesTouch = context().options().usesTouch;
        const std::string keys =
            usesTouch
                ? "Tap to "
                : "Press " + keyName(context().host(), preferences.key(store::Action::Pause)) +
                      " or Space to ";
        if (m_isUnderWay) {
            // The player needs to see what is going on.
            constexpr Rect strip{170, 20, 300, 22};
            pen.panel(strip);
            pen.text(keys + (usesTouch ? "go on" : "go on, or N for a new game"),
                     {middle, strip.y + 4}, {colours::cyan, Align::Centre});
        } else {
            const int hintHeight = m_mode.hint.empty() ? 0 : 14;
            Rect card{130, 172, 380, 92 + hintHeight};
            card.y = card.grown(12).contains(m_player) ? 40 : card.y;
            pen.panel(card);
            pen.text(m_chapter, {middle, card.y + 6}, {colours::faint, Align::Centre});
            pen.text(m_title, {middle, card.y + 18},
                     {colours::amber, Align::Centre, 2, card.w - 16});
            pen.text(controls(preferences), {middle, card.y + 51},
                     {colours::text, Align::Centre, 1, card.w - 16});
            pen.text(m_mode.hint, {middle, card.y + 65},
                     {colours::faint, Align::Centre, 1, card.w - 16});
            pen.text(keys + "start", {middle, card.y + 70 + hintHeight},
                     {colours::cyan, Align::Centre});
        }
        drawFlashNotice(pen, context(), sceneSize.h - 17);
    }

    void onCommand(Command command) override {
        if (command == Command::Accept || command == Command::Pause) {
            context().screens().close(*this);
        } else if (command == Command::Back && context().options().isPlaytest) {
            leaveGame(context());
        } else if (command == Command::Back) {
            context().screens().close(*this);
            context().screens().interrupt();
        }
    }

    bool onKey(const KeyPress& press) override {
        return (press.key == 'N' || press.key == 'F') && PauseScreen::onKey(press);
    }

    void onPointer(Point /*at*/, bool isClick) override {
        if (isClick) {
            context().screens().close(*this);
        }
    }

private:
    std::string controls(const store::Preferences& preferences) const {
        const bool usesTouch = context().options().usesTouch;
        const store::Preferences usual;
        Names parts;
        for (const sim::Control& control : m_mode.controls) {
            Names keys;
            for (const sim::Button button : control.buttons) {
                const int key =
                    (usesTouch ? usual : preferences).keys[std::countr_zero(std::uint8_t(button))];
                keys.push_back(usesTouch && button == sim::Button::Fire
                                   ? "FIRE"
                                   : keyName(context().host(), key));
            }
            parts.push_back(joined(keys, " ") + ": " + control.action);
        }
        if (usesTouch) {
            return joined(parts, "     ");
        }
        if (m_mode.restartsQuickly) {
            parts.emplace_back("R: Restart");
        }
        parts.push_back(keyName(context().host(), preferences.key(store::Action::Pause)) +
                        ": Pause");
        return joined(parts, "     ");
    }

    std::string m_title;
    const sim::Mode& m_mode;
    std::string m_chapter;
    Point m_player;
    bool m_isUnderWay;
};

} // namespace

ScreenPtr pauseScreen(Context& context, const Then& newGame, const Then& leave,
                      std::optional<store::BoardKey> board) {
    return std::make_shared<PauseScreen>(context, newGame, leave, std::move(board));
}

ScreenPtr cardScreen(Context& context, const sim::Run& run, const Then& newGame,
                     const Then& leave) {
    return std::make_shared<CardScreen>(context, run, newGame, leave);
}

} // namespace pr::player
