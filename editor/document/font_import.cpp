#include "document/font_import.h"

#include "desktop/image_file.h"
#include "document/sprite_edits.h"
#include "document/sprite_import.h"
#include "formats/project_json.h"
#include "model/limits.h"
#include "picture/pixel_font.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>
#include <QtMath>

#include <cmath>
#include <set>

namespace pr::editor {
namespace {

QRawFont openFont(const std::string& bytes, const std::string& file, int pixels) {
    QRawFont font(QByteArray::fromStdString(bytes), pixels, QFont::PreferNoHinting);
    if (!font.isValid() || !font.supportsCharacter(U'H')) {
        throw Error(file, "",
                    "this is damaged, or no TrueType or OpenType font with Latin letters");
    }
    return font;
}

QPainterPath outlineOf(const QRawFont& font, char32_t letter) {
    return font.pathForGlyph(font.glyphIndexesForString(QString::fromUcs4(&letter, 1)).value(0));
}

bool liesOnPixels(const QPainterPath& outline) {
    const auto isWhole = [](double value) { return std::abs(value - std::round(value)) < 0.04; };
    for (int index = 0; index < outline.elementCount(); ++index) {
        const QPainterPath::Element point = outline.elementAt(index);
        if (!isWhole(point.x - outline.boundingRect().left()) || !isWhole(point.y)) {
            return false;
        }
    }
    return true;
}

std::set<char32_t> wantedLetters(const Project& project) {
    std::set<char32_t> letters;
    for (const auto& [first, last] :
         {std::pair(U'!', U'~'), {U'¡', U'ž'}, {U'Α', U'ω'}, {U'Ѐ', U'џ'}}) {
        for (char32_t letter = first; letter <= last; ++letter) {
            letters.insert(letter);
        }
    }
    Project texts = project;
    texts.fontLetters = {{"", {"‘’“”„–—…←↑→↓★"}}};
    for (const auto& [path, bytes] : io::writeProject(texts)) {
        std::ranges::copy(io::toUtf32(bytes), std::inserter(letters, letters.end()));
    }
    return letters;
}

/// The stretches of a picture's columns that have visible pixels.
std::vector<Rect> inkedSpans(const Image& picture, Rect band) {
    std::vector<Rect> spans;
    for (int x = band.x; x < band.right(); ++x) {
        if (picture.cropped({x, band.y, 1, band.h}).opaqueBounds().empty()) {
            continue;
        }
        if (spans.empty() || spans.back().right() < x) {
            spans.push_back({x, band.y, 0, band.h});
        }
        ++spans.back().w;
    }
    return spans;
}

Image asLetters(const Image& picture) {
    Image letters = withoutColour(picture, guessBackground(picture));
    std::set<std::uint32_t> inks;
    for (const Colour pixel : letters.pixels()) {
        if (pixel.a != 0) {
            inks.insert(pixel.hex());
        }
    }
    for (Colour& pixel : letters.pixels()) {
        pixel = inks.size() == 1 && pixel.a != 0 ? Colour::rgb(0xffffff, pixel.a) : pixel;
    }
    return letters;
}

/// Each row's letters, moved into equal cells.
Image inEqualCells(const Image& letters, const std::vector<std::vector<Rect>>& spans,
                   const std::string& file) {
    Size cell{1, letters.height() / static_cast<int>(spans.size())};
    int columns = 1;
    for (const std::vector<Rect>& row : spans) {
        columns = std::max(columns, static_cast<int>(row.size()));
        std::ranges::for_each(row, [&](Rect span) { cell.w = std::max(cell.w, span.w); });
    }
    requireSpriteSize({columns * cell.w, letters.height()}, file);
    Image sheet({columns * cell.w, letters.height()});
    for (const std::vector<Rect>& row : spans) {
        for (int x = 0; const Rect span : row) {
            sheet.paste(letters.cropped(span), {std::exchange(x, x + cell.w), span.y});
        }
    }
    return sheet;
}

} // namespace

bool isFontFile(const QString& path) {
    return QStringList{"ttf", "otf"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

FontSize guessFontSize(const std::string& bytes, const std::string& file) {
    constexpr int usualSize = 20;
    constexpr int leastCapital = 4;
    QRawFont font = openFont(bytes, file, usualSize);
    for (int pixels = leastCapital; pixels <= 2 * usualSize; ++pixels) {
        font.setPixelSize(pixels);
        if (outlineOf(font, U'H').boundingRect().height() >= leastCapital &&
            std::ranges::all_of(std::u32string(U"HSR2"), [&](char32_t letter) {
                return liesOnPixels(outlineOf(font, letter));
            })) {
            return {pixels, false};
        }
    }
    return {usualSize, true};
}

FontSheet renderFont(const std::string& bytes, const std::string& file, FontSize size,
                     const Project& project) {
    const QRawFont font = openFont(bytes, file, size.pixels);
    std::vector<std::pair<char32_t, QPainterPath>> glyphs;
    QRectF extent;
    for (const char32_t letter : wantedLetters(project)) {
        QPainterPath outline =
            font.supportsCharacter(letter) ? outlineOf(font, letter) : QPainterPath();
        if (!io::isControl(letter) && !outline.isEmpty()) {
            outline.translate(-outline.boundingRect().left(), 0);
            extent |= outline.boundingRect();
            glyphs.emplace_back(letter, std::move(outline));
        }
    }
    // No font has a use for letters that are far larger than its size.
    const QRect cell =
        extent.intersected({0, -1.5 * size.pixels, 2.0 * size.pixels, 2.0 * size.pixels})
            .adjusted(0, 0.05, -0.05, -0.05)
            .toAlignedRect()
            .adjusted(0, 0, 0, 1);
    const int count = static_cast<int>(glyphs.size());
    const int columns = std::max(1, qCeil(std::sqrt(count)));
    QImage pixels(columns * std::max(1, cell.width()),
                  (count + columns - 1) / columns * cell.height(), QImage::Format_ARGB32);
    pixels.fill(Qt::transparent);
    FontSheet sheet;
    QPainter painter(&pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; const auto& [letter, outline] : glyphs) {
        const QPoint corner(index % columns * cell.width(), index / columns * cell.height());
        painter.setClipRect(QRect(corner, cell.size()));
        painter.fillPath(outline.translated(corner - cell.topLeft()), Qt::white);
        sheet.rows.resize((index++ / columns) + 1);
        sheet.rows.back() += toUtf8({&letter, 1});
    }
    painter.end();
    sheet.image = io::fromQt(pixels);
    for (Colour& pixel : sheet.image.pixels()) {
        constexpr int faintest = 24;
        const int alpha = size.isSmooth ? pixel.a : pixel.a < 128 ? 0 : 255;
        pixel = alpha < faintest ? Colour{} : Colour::rgb(0xffffff, alpha);
    }
    return sheet;
}

Names guessLetters(const Image& picture) {
    constexpr int leastCell = 4;
    const auto hasGrid = [&](Size grid) {
        const Size cell{picture.width() / grid.w, picture.height() / grid.h};
        return picture.width() % grid.w == 0 && picture.height() % grid.h == 0 &&
               cell.w >= leastCell && cell.h >= cell.w && cell.h <= 5 * cell.w / 2;
    };
    if (hasGrid(picture::PixelFont::gridOf({}))) {
        return {};
    }
    std::string ascii;
    for (char letter = ' '; letter <= '~'; ++letter) {
        ascii += letter;
    }
    const std::string capitals = ascii.substr('A' - ' ', 26);
    const std::string digits = ascii.substr('0' - ' ', 10);
    const std::size_t spans = inkedSpans(asLetters(picture), picture.rect()).size();
    const Names strips{capitals, capitals + digits, capitals + ascii.substr('a' - ' ', 26) + digits,
                       ascii};
    for (const std::string& strip : strips) {
        if (strip.size() == spans) {
            return {strip};
        }
    }
    if (hasGrid({16, 6})) {
        Names rows;
        for (std::size_t first = 0; first < ascii.size(); first += 16) {
            rows.push_back(ascii.substr(first, 16));
        }
        return rows;
    }
    const auto even = std::ranges::find_if(strips, [&](const std::string& strip) {
        return hasGrid({static_cast<int>(strip.size()), 1});
    });
    return {even == strips.end() ? capitals + digits : *even};
}

FontSheet cutLetters(const Image& picture, const Names& rows, const std::string& file) {
    const Image letters = asLetters(picture);
    picture::PixelFont::Rows cells;
    std::ranges::transform(rows, std::back_inserter(cells), io::toUtf32);
    const Size grid = picture::PixelFont::gridOf(cells);
    if (letters.height() % grid.h != 0) {
        throw Error(file, "",
                    "its height of " + std::to_string(letters.height()) + " pixels cannot be " +
                        counted(grid.h, "equal row"));
    }
    std::vector<std::vector<Rect>> spans;
    Names unspaced = rows;
    std::string mismatch;
    for (std::string& row : unspaced) {
        const int height = letters.height() / grid.h;
        const int number = static_cast<int>(spans.size());
        std::erase(row, ' ');
        spans.push_back(inkedSpans(letters, {0, number * height, letters.width(), height}));
        if (const auto typed = std::ssize(io::toUtf32(row)); typed != std::ssize(spans.back())) {
            mismatch = "; row " + std::to_string(number + 1) + " has " +
                       counted(std::ssize(spans.back()), "shape") + " for " +
                       counted(typed, "letter");
        }
    }
    if (!rows.empty() && mismatch.empty()) {
        return {inEqualCells(letters, spans, file), unspaced};
    }
    if (letters.width() % grid.w != 0) {
        throw Error(file, "",
                    "its width of " + std::to_string(letters.width()) + " pixels cannot be " +
                        counted(grid.w, "equal cell") + mismatch);
    }
    return {letters, rows};
}

void adoptFont(Document& document, const FontSheet& font, const std::string& file) {
    requireSpriteSize(font.image.size(), file);
    // A final number would make it a frame of an animation.
    std::string name = io::toName(QFileInfo(io::qt(file)).completeBaseName()) + "-font";
    while (isSpriteNameTaken(document.assets()->atlas, name)) {
        name += "-new";
    }
    addSprites(document, {{name, font.image}});
    document.edit("Change the font", [&](Project& project) {
        project.font = name;
        if (!font.rows.empty()) {
            project.fontLetters[name] = font.rows;
        }
    });
}

} // namespace pr::editor
