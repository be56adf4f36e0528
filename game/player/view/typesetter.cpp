#include "player/view/typesetter.h"

#include "codecs/unicode.h"

#include <cctype>
#include <cmath>

namespace pr::ui {
namespace {

constexpr std::size_t mostCachedTexts = 4096;
constexpr std::size_t mostCachedPictures = 512;
constexpr int widestSystemRun = 4096;

template <class Map>
void makeRoomIn(Map& cache, std::size_t most) {
    if (cache.size() > most) {
        cache.clear();
    }
}

Names partsOf(const std::string& text, const std::vector<std::size_t>& ends) {
    Names parts;
    for (std::size_t start = 0; const std::size_t end : ends) {
        parts.push_back(text.substr(start, end - start));
        start = end;
    }
    return parts;
}

std::string withoutLastSpaces(const std::string& text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

} // namespace

Typesetter::Typesetter(picture::PixelFont font, const SystemFont& system)
    : m_font(std::move(font)), m_system(system),
      m_hasOnlyCapitals(m_font.covers(U"A") && !m_font.covers(U"a")) {}

std::vector<Typesetter::Run> Typesetter::runsOf(const std::string& text) const {
    if (m_font.covers(io::toUtf32(text))) {
        return {{text}};
    }
    std::vector<Run> runs;
    for (const std::string& letter : partsOf(text, io::characterEnds(text))) {
        const bool isOwn = m_font.covers(io::toUtf32(letter));
        // Spaces and numbers between missing words go with them, which may run from right to left.
        if (!isOwn && runs.size() > 1 && runs.back().isOwn &&
            std::ranges::none_of(runs.back().text, [](unsigned char byte) {
                return byte >= 0x80 || std::isalpha(byte) != 0;
            })) {
            runs[runs.size() - 2].text += runs.back().text;
            runs.pop_back();
        }
        if (runs.empty() || runs.back().isOwn != isOwn) {
            runs.push_back({"", isOwn});
        }
        runs.back().text += letter;
    }
    return runs;
}

const Typesetter::Line& Typesetter::setLine(const std::string& text) const {
    makeRoomIn(m_lines, mostCachedTexts);
    const auto [entry, isNew] = m_lines.try_emplace(text);
    Line& line = entry->second;
    if (isNew) {
        line.runs = runsOf(m_hasOnlyCapitals ? io::upperCase(text) : text);
        for (int x = 0; Run & run : line.runs) {
            run.x = x;
            line.width =
                x + (run.isOwn ? m_font.width(io::toUtf32(run.text)) : systemWidth(run.text));
            x = line.width + m_font.spacing();
        }
    }
    return line;
}

const Names& Typesetter::wordsOf(const std::string& paragraph) const {
    makeRoomIn(m_words, mostCachedTexts);
    const auto [entry, isNew] = m_words.try_emplace(paragraph);
    if (isNew) {
        entry->second = partsOf(paragraph, io::lineBreaks(paragraph));
    }
    return entry->second;
}

int Typesetter::widestWord(const std::string& text) const {
    int widest = 0;
    for (const std::string& paragraph : split(text, '\n')) {
        for (const std::string& word : wordsOf(paragraph)) {
            widest = std::max(widest, width(withoutLastSpaces(word)));
        }
    }
    return widest;
}

Names Typesetter::wrap(const std::string& text, int maxWidth) const {
    makeRoomIn(m_wraps, mostCachedTexts);
    const auto [entry, isNew] = m_wraps.try_emplace({maxWidth, text});
    if (isNew) {
        entry->second = linesOf(text, maxWidth);
    }
    return entry->second;
}

Names Typesetter::linesOf(const std::string& text, int maxWidth) const {
    const auto fits = [&](const std::string& line) {
        return width(withoutLastSpaces(line)) <= maxWidth;
    };
    Names lines;
    const auto add = [&](const std::string& part) {
        if (!lines.back().empty() && !fits(lines.back() + part)) {
            lines.emplace_back();
        }
        lines.back() += part;
    };
    for (const std::string& paragraph : split(text, '\n')) {
        if (fits(paragraph)) {
            lines.push_back(paragraph);
            continue;
        }
        lines.emplace_back();
        for (const std::string& word : wordsOf(paragraph)) {
            std::ranges::for_each(fits(word) ? Names{word} : partsOf(word, io::characterEnds(word)),
                                  add);
        }
    }
    std::ranges::transform(lines, lines.begin(), withoutLastSpaces);
    return lines;
}

void Typesetter::draw(const std::string& line, const picture::Anchor& anchor, Point corner,
                      Colour colour, picture::Picture& picture) {
    for (const Run& run : setLine(line).runs) {
        if (run.isOwn) {
            m_font.draw(io::toUtf32(run.text), anchor, corner + Point{run.x, 0}, colour, picture);
        } else {
            picture.draw({anchor.toDevice(corner + Point{run.x, -height() / 2})}, {},
                         picture::Cut::whole(systemRun(run.text, anchor.zoom)), {.tint = colour});
        }
    }
}

/// So that its capitals are as high as the pixel font's.
double Typesetter::systemSize() const {
    constexpr double usualCapital = 0.7;
    return capitalHeight() / usualCapital;
}

int Typesetter::systemWidth(const std::string& text) const {
    return static_cast<int>(std::ceil(m_system.widthOf(text) * systemSize()));
}

/// White on transparent, twice a line high, for scripts that reach far above and below.
picture::Texture Typesetter::systemRun(const std::string& text, picture::Zoom zoom) {
    makeRoomIn(m_systemRuns, mostCachedPictures);
    picture::Texture& texture = m_systemRuns[{text, zoom.n, zoom.d}];
    if (!texture) {
        const Size size{std::clamp(zoom.edge(systemWidth(text) + 2), 1, widestSystemRun),
                        std::max(1, zoom.edge(2 * height()))};
        texture = std::make_shared<Image>(
            m_system.draw(text, size, systemSize() * zoom.n / zoom.d,
                          zoom.edge((height() / 2) + m_font.capital().bottom())));
    }
    return texture;
}

} // namespace pr::ui
