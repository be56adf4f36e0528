#include "fuzz/readers.h"

#include "codecs/unicode.h"
#include "document/font_import.h"
#include "picture/pixel_font.h"
#include "player/view/typesetter.h"
#include "portable/test_host.h"

namespace pr::fuzz {
namespace {

/// The typed letters stand before this, and the picture after it: a line for each row of pixels.
constexpr char endOfLetters = '\f';

Image pictureOf(std::string_view text) {
    const Names lines = split(text, '\n');
    constexpr std::size_t longestSide = 400;
    Size size{1, static_cast<int>(std::clamp<std::size_t>(lines.size(), 1, longestSide))};
    for (const std::string& line : lines) {
        size.w = std::max<int>(size.w, std::min(line.size(), longestSide));
    }
    Image picture(size);
    for (int y = 0; y < std::min<int>(size.h, std::ssize(lines)); ++y) {
        for (int x = 0; x < std::min<int>(size.w, std::ssize(lines[y])); ++x) {
            picture.at(x, y) = lines[y][x] == '.' ? Colour{} : Colour::rgb(lines[y][x] & 0xff);
        }
    }
    return picture;
}

void feedFont(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find(endOfLetters), bytes.size());
    const std::string typed = io::toName(std::string(bytes.substr(0, end)));
    const Image picture = pictureOf(bytes.substr(std::min(end + 1, bytes.size())));
    const editor::FontSheet sheet = editor::cutLetters(
        picture, typed.empty() ? editor::guessLetters(picture) : split(typed, '\n'), "font");

    Atlas atlas{.pages = {HeldImage(sheet.image)}};
    atlas.frames["font"] = {.rect = sheet.image.rect(), .sourceSize = sheet.image.size()};
    picture::PixelFont::Rows rows;
    std::ranges::transform(sheet.rows, std::back_inserter(rows), io::toUtf32);
    const test::BarFont system;
    ui::Typesetter type({atlas, "font", rows}, system);
    picture::Picture drawn;
    drawn.reset({0, 0, 200, 100});
    for (const std::string& line : type.wrap("Level 1: " + typed.substr(0, 200), 60)) {
        type.draw(line, {{}, {2, 1}}, {}, Colour::rgb(0xffffff), drawn);
    }
}

Names fontSeeds() {
    std::string alphabet;
    for (int letter = 0; letter < 26; ++letter) {
        alphabet += "##.";
    }
    return {"AÉ 1\f##.#..###\n#..#...#.\n##.#...#.", "AB\n01\f####\n#..#\n##xx\n.##.",
            endOfLetters + alphabet + '\n' + alphabet};
}

} // namespace

Reader fontReader() {
    return {"font", feedFont, fontSeeds};
}

} // namespace pr::fuzz
