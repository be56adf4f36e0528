#include "codecs/unicode.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

namespace pr::player {
namespace {

using namespace ui;

class NameScreen : public Screen {
public:
    NameScreen(Context& context, std::function<void(const std::string&)> done)
        : m_context(context), m_done(std::move(done)), m_name(context.settings()->playerName) {
        const std::string letters = context.say("name_letters");
        for (std::size_t start = 0; const std::size_t end : io::characterEnds(letters)) {
            m_letters.push_back(letters.substr(start, end - start));
            start = end;
        }
        if (context.device() == Device::Keyboard) {
            cursor().choose("done");
        }
    }

    bool takesText() const override { return true; }
    void goBack() override { m_context.screens().close(*this); }

    Box content(const Kit& kit) override {
        const Room& room = kit.room;
        const MenuItems edits{itemFor(m_context, "name_space", [this] { type(" "); }),
                              itemFor(m_context, "delete", [this] { deleteLetter(); }),
                              itemFor(m_context, "cancel", [this] { goBack(); }),
                              itemFor(m_context, "done", [this] { finish(); })};
        const bool hasKeys = m_context.device() == Device::Keyboard && !room.isLow();
        return panelOverScene(
            kit,
            column({room.isLow() ? Box{} : kit.heading(kit.say("your_name")), field(kit),
                    hasKeys ? textBox(kit.say("name_by_keys"), kit.colours.faint) : Box{},
                    kit.scrolling(keyboard(kit)),
                    grid(buttonsOf(kit, m_context, edits), kit.gap, -4)},
                   room.isLow() ? kit.gap : kit.pad),
            38 * room.line);
    }

    bool onKey(const KeyPress& press) override {
        if (press.key == keys::backspace) {
            deleteLetter();
        } else if (!press.text.empty() && !io::isControl(io::toUtf32(press.text).front())) {
            type(press.text);
            cursor().choose("done");
        } else {
            return false;
        }
        return true;
    }

private:
    Box field(const Kit& kit) const {
        const bool isEmpty = m_name.empty();
        return textBox(isEmpty && kit.room.isLow() ? kit.say("your_name") : m_name + "_",
                       m_isSuggestion || isEmpty ? kit.colours.faint : kit.colours.bright,
                       Align::Centre, kit.room.isLow() ? 1 : 2)
            .padded({kit.gap, kit.gap})
            .atLeast({0, kit.room.isLow() ? 0 : (2 * kit.room.line) + (2 * kit.gap)})
            .painted([](Pen& pen, Rect area, bool) { pen.fill(area, pen.colours().background); });
    }

    Box keyboard(const Kit& kit) {
        constexpr int mostColumns = 13;
        std::vector<Box> keys;
        for (const std::string& letter : m_letters) {
            const int side = std::max(kit.room.target, kit.room.isLow() ? 0 : 2 * kit.room.line);
            keys.push_back(kit.button("letter " + std::to_string(keys.size()), kit.text(letter),
                                      {[this, letter] { type(letter); }})
                               .padded({})
                               .atLeast({side, side}));
        }
        return grid(std::move(keys), 1, -mostColumns);
    }

    /// The first letter typed replaces the last player's name.
    void type(const std::string& text) {
        if (m_isSuggestion && text == " ") {
            return;
        }
        m_name = m_isSuggestion ? text : m_name + text;
        m_isSuggestion = false;
        if (const auto ends = io::characterEnds(m_name); ends.size() > store::longestName) {
            m_name.resize(ends[store::longestName - 1]);
        }
    }

    void deleteLetter() {
        const std::vector<std::size_t> ends = io::characterEnds(m_name);
        m_name.resize(ends.size() < 2 ? 0 : ends[ends.size() - 2]);
        m_isSuggestion = false;
    }

    void finish() {
        goBack();
        const std::string name = io::toName(io::trimmed(m_name));
        m_context.changeSettings([&](store::Preferences& chosen) { chosen.playerName = name; });
        if (m_done) {
            m_done(name);
        }
    }

    Context& m_context;
    std::function<void(const std::string&)> m_done;
    Names m_letters;
    std::string m_name;
    bool m_isSuggestion = true;
};

} // namespace

ScreenPtr nameScreen(Context& context, std::function<void(const std::string&)> done) {
    return std::make_shared<NameScreen>(context, std::move(done));
}

} // namespace pr::player
