#include "player/saves/keys.h"

#include "model/text.h"

namespace pr::keys {

std::string usualName(int key) {
    constexpr int f1 = f3 - 2;
    constexpr int functionKeys = 24;
    static const std::map<int, std::string> named{{space, "Space"},      {escape, "Esc"},
                                                  {0x01000001, "Tab"},   {backspace, "Backspace"},
                                                  {enter, "Return"},     {keypadEnter, "Enter"},
                                                  {0x01000006, "Ins"},   {0x01000007, "Del"},
                                                  {0x01000010, "Home"},  {0x01000011, "End"},
                                                  {0x01000016, "PgUp"},  {0x01000017, "PgDown"},
                                                  {shift, "Shift"},      {control, "Ctrl"},
                                                  {control + 1, "Meta"}, {alt, "Alt"}};
    if (named.contains(key)) {
        return named.at(key);
    }
    if (key >= f1 && key < f1 + functionKeys) {
        return "F" + std::to_string(key - f1 + 1);
    }
    const bool isCharacter = key > space && key < 0xd800;
    return isCharacter ? toUtf8(std::u32string(1, key)) : "Key " + std::to_string(key);
}

} // namespace pr::keys
