#include "codecs/unicode.h"
#include "loader/pack_loader.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

#include <set>

namespace pr::player {
namespace {

using namespace ui;

constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.'";
constexpr int columns = 13;
constexpr int letterRows = 3;
constexpr Size keySize{46, 38};
/// As large as can be, for fingers on a phone.
constexpr Rect panelArea{12, 26, 616, 308};
constexpr Point keysCorner{middle - (columns * keySize.w / 2), panelArea.y + 144};

/// A key of the keyboard on the screen, for the mouse and the gamepad.
struct ScreenKey {
    std::string label;
    Rect cells;

    Rect area() const {
        return Rect::at(keysCorner + Point{cells.x * keySize.w, cells.y * keySize.h},
                        {cells.w * keySize.w, keySize.h});
    }
};

std::vector<ScreenKey> screenKeys() {
    std::vector<ScreenKey> keys;
    keys.reserve(letters.size() + 3);
    for (int index = 0; index < std::ssize(letters); ++index) {
        keys.push_back({{letters[index]}, {index % columns, index / columns, 1, 1}});
    }
    keys.push_back({"Space", {0, letterRows, 4, 1}});
    keys.push_back({"Delete", {4, letterRows, 4, 1}});
    keys.push_back({"Done", {8, letterRows, 5, 1}});
    return keys;
}

class NameScreen : public Screen {
public:
    NameScreen(Context& context, std::string heading, std::function<void(const std::string&)> done)
        : m_context(context), m_heading(std::move(heading)), m_done(std::move(done)),
          m_name(context.settings()->playerName) {}

    bool takesText() const override { return true; }

    void draw(Pen& pen) override {
        pen.dim(150);
        pen.panel(panelArea);
        pen.text("Sign the log", {middle, panelArea.y + 8}, {colours::amber, Align::Centre, 2});
        int y = panelArea.y + 42;
        for (const std::string& line : pen.type().wrap(m_heading, panelArea.w - 20)) {
            pen.text(line, {middle, y}, {colours::text, Align::Centre});
            y += 13;
        }
        const Rect field{keysCorner.x, panelArea.y + 84, columns * keySize.w, 32};
        pen.fill(field, colours::black);
        const int width = pen.text(
            m_name, {middle, field.y + 3},
            {m_isSuggestion ? colours::faint : colours::bright, Align::Centre, 2, field.w - 12});
        pen.fill({middle + (width / 2) + 2, field.y + 6, 2, 20}, colours::amber);
        pen.text(m_context.options().usesTouch ? "Tap the letters of your name, then Done"
                                               : "Type your name, then press Enter",
                 {middle, field.bottom() + 6}, {colours::faint, Align::Centre});
        for (const ScreenKey& key : m_keys) {
            const bool isSelected = key.cells.contains(m_cursor);
            pen.fill(key.area().grown(-1), isSelected ? colours::violet : colours::highlight);
            pen.text(key.label, {key.area().centre().x, key.area().y + 6},
                     {isSelected ? colours::bright : colours::text, Align::Centre, 2});
        }
    }

    bool onKey(const KeyPress& press) override {
        // A key that is still held from play only repeats.
        if (press.isRepeat && !m_pressedHere.contains(press.source)) {
            return true;
        }
        m_pressedHere.insert(press.source);
        if (press.key == keys::backspace) {
            deleteLetter();
        } else if (!press.text.empty() && !io::isControl(io::toUtf32(press.text).front())) {
            type(press.text);
            m_cursor = doneCell;
        } else {
            return false;
        }
        return true;
    }

    void onCommand(Command command) override {
        const ScreenKey& key = *std::ranges::find_if(
            m_keys, [&](const ScreenKey& each) { return each.cells.contains(m_cursor); });
        if (command == Command::Left || command == Command::Right) {
            m_cursor.x = command == Command::Left ? cycled(key.cells.x, -1, columns)
                                                  : cycled(key.cells.right(), 0, columns);
        } else if (command == Command::Up || command == Command::Down) {
            m_cursor.y = cycled(m_cursor.y, command == Command::Up ? -1 : 1, letterRows + 1);
        } else if (command != Command::Accept || key.label == "Done") {
            m_context.screens().close(*this);
            const std::string name = io::toName(io::trimmed(m_name));
            m_context.changeSettings([&](store::Preferences& chosen) {
                chosen.playerName = name;
                chosen.wasAskedForName = true;
            });
            if (m_done) {
                m_done(name);
            }
        } else if (key.label == "Delete") {
            deleteLetter();
        } else {
            type(key.label == "Space" ? " " : key.label);
        }
        m_context.mixer().play(store::menuMoveSound);
    }

    void onPointer(Point at, bool isClick) override {
        for (const ScreenKey& key : m_keys) {
            if (key.area().contains(at)) {
                m_cursor = key.cells.corner();
                if (isClick) {
                    onCommand(Command::Accept);
                }
            }
        }
    }

private:
    static constexpr Point doneCell{columns - 1, letterRows};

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

    Context& m_context;
    std::string m_heading;
    std::function<void(const std::string&)> m_done;
    std::string m_name;
    bool m_isSuggestion = true;
    std::set<int> m_pressedHere;
    std::vector<ScreenKey> m_keys = screenKeys();
    /// A thumb that still rests on OK must not sign with no name.
    Point m_cursor = m_context.options().usesTouch ? Point{} : doneCell;
};

} // namespace

ScreenPtr nameScreen(Context& context, std::string heading,
                     std::function<void(const std::string&)> done) {
    return std::make_shared<NameScreen>(context, std::move(heading), std::move(done));
}

} // namespace pr::player
