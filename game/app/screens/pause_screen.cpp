#include "app/screens/menu.h"
#include "app/screens/screens.h"
#include "sim/modes.h"

#include <QKeySequence>

#include <bit>

namespace pr::app {
namespace {

using namespace ui;

class PauseScreen : public MenuScreen {
public:
    PauseScreen(Shell& shell, Then newGame, std::optional<store::BoardKey> board)
        : MenuScreen(shell), m_newGame(std::move(newGame)), m_board(std::move(board)) {}

    void onCommand(Command command) override {
        if (command == Command::Back && shell().options().isPlaytest) {
            leaveGame(shell());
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
                                      shell().push(scoreScreen(shell(), board));
                                  }});
        }
        page.items.push_back({shell().options().isPlaytest ? "Back to the editor" : "Title screen",
                              [this] { leaveGame(shell()); }});
        return page;
    }

private:
    Then m_newGame;
    std::optional<store::BoardKey> m_board;
};

/// The pause with which a level opens. It shows no menu, but the menu's letters work.
class CardScreen : public PauseScreen {
public:
    CardScreen(Shell& shell, const sim::Run& run, const Then& newGame)
        : PauseScreen(shell, newGame, std::nullopt), m_title(run.stage().title),
          m_controls(run.isReplay() ? std::vector<sim::Control>{}
                                    : sim::findMode(run.stage().mode)->controls),
          m_chapter(run.isReplay() ? "Replay" : "Level " + std::to_string(run.position() + 1)) {}

    void draw(Pen& pen) override {
        constexpr Rect card{150, 172, 340, 92};
        const store::Preferences& preferences = *shell().settings();
        pen.panel(card);
        pen.text(m_chapter, {middle, card.y + 6}, {colours::faint, Align::Centre});
        pen.text(m_title, {middle, card.y + 18}, {colours::amber, Align::Centre, 2, card.w - 16});
        pen.text(controls(preferences), {middle, card.y + 51},
                 {colours::text, Align::Centre, 1, card.w - 16});
        pen.text("Press " + keyName(preferences.key(store::Action::Pause)) + " or Space to start",
                 {middle, card.y + 70}, {colours::cyan, Align::Centre});
        drawFlashNotice(pen, preferences.flashes, sceneSize.h - 17);
    }

    void onCommand(Command command) override {
        if (command == Command::Accept || command == Command::Pause) {
            shell().close(*this);
        } else if (command == Command::Back && shell().options().isPlaytest) {
            leaveGame(shell());
        } else if (command == Command::Back) {
            shell().close(*this);
            shell().interrupt();
        }
    }

    void onPointer(Point /*at*/, bool isClick) override {
        if (isClick) {
            shell().close(*this);
        }
    }

private:
    std::string controls(const store::Preferences& preferences) const {
        Names parts;
        for (const sim::Control& control : m_controls) {
            Names keys;
            for (const sim::Button button : control.buttons) {
                keys.push_back(keyName(preferences.keys[std::countr_zero(std::uint8_t(button))]));
            }
            parts.push_back(joined(keys, " ") + ": " + control.action);
        }
        parts.push_back(keyName(preferences.key(store::Action::Pause)) + ": Pause");
        return joined(parts, "     ");
    }

    std::string m_title;
    std::vector<sim::Control> m_controls;
    std::string m_chapter;
};

} // namespace

ScreenPtr pauseScreen(Shell& shell, const Then& newGame, std::optional<store::BoardKey> board) {
    return std::make_shared<PauseScreen>(shell, newGame, std::move(board));
}

ScreenPtr cardScreen(Shell& shell, const sim::Run& run, const Then& newGame) {
    return std::make_shared<CardScreen>(shell, run, newGame);
}

std::string keyName(int key) {
    static constexpr std::array arrows{"←", "↑", "→", "↓"};
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        return arrows[key - Qt::Key_Left];
    }
    return QKeySequence(key).toString(QKeySequence::NativeText).toStdString();
}

} // namespace pr::app
