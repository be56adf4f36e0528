#include "tiles/tile_names.h"

#include "desktop/files.h"
#include "model/project.h"

#include <QRegularExpression>

namespace pr::tiles {
namespace {

constexpr int columnLetters = 26;

/// Columns are lettered as in a spreadsheet.
std::string cellName(Cell cell) {
    std::string letters;
    for (int rest = cell.x + 1; rest > 0; rest = (rest - 1) / columnLetters) {
        letters.insert(0, 1, static_cast<char>('a' + ((rest - 1) % columnLetters)));
    }
    return std::to_string(cell.y + 1) + letters;
}

} // namespace

const LayerSchema* layerOf(const ModeSchema* mode) {
    return mode ? mode->tileLayer() : nullptr;
}

std::optional<SheetPlace> SheetPlace::ofKind(const std::string& name) {
    static const QRegularExpression pattern(R"(\A(.+)-([1-9][0-9]{0,8})([a-z]{1,3})\z)");
    const QRegularExpressionMatch match = pattern.match(io::qt(name));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    int column = 0;
    for (const QChar letter : match.captured(3)) {
        column = (column * columnLetters) + (letter.unicode() - 'a' + 1);
    }
    return SheetPlace{match.captured(1).toStdString(), {column - 1, match.captured(2).toInt() - 1}};
}

std::string SheetPlace::kindName() const {
    return sheet + "-" + cellName(cell);
}

std::string SheetPlace::spriteName() const {
    return "tiles/" + sheet + "/" + cellName(cell);
}

bool hasFlag(const Kind& kind, const char* key) {
    const Value* value = findKey(kind.properties, key);
    return value && *value == Value(true);
}

} // namespace pr::tiles
