#include "tiles/sheet_guess.h"

#include <cmath>
#include <numeric>

namespace pr::tiles {
namespace {

constexpr int leastGuessedSide = 8;
constexpr int largestGuessedSide = 256;
constexpr int widestGuessedGap = 4;

/// What is known of each column of a sheet, or of each row.
struct Lines {
    /// Of one colour from end to end.
    std::vector<bool> isPlain;
    /// From 0 for a copy of the line before it, to 1 for a clean break.
    std::vector<double> breaks;

    int count() const { return static_cast<int>(breaks.size()); }
};

double unlikeness(Colour a, Colour b) {
    constexpr int plainlyDifferent = 192;
    const int distance =
        std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
    return double(std::min(distance, plainlyDifferent)) / plainlyDifferent;
}

Lines rowsOf(const Image& sheet) {
    Lines lines;
    for (int y = 0; y < sheet.height(); ++y) {
        const auto row = sheet.row(y);
        lines.isPlain.push_back(std::ranges::count(row, row.front()) == sheet.width());
        double sum = 0;
        int visible = 0;
        for (int x = 0; x < sheet.width() && y > 0; ++x) {
            sum += unlikeness(row[x], sheet.at(x, y - 1));
            visible += row[x].a != 0 || sheet.at(x, y - 1).a != 0 ? 1 : 0;
        }
        lines.breaks.push_back(visible == 0 ? 1 : sum / visible);
    }
    return lines;
}

/// Each gap is blank, or repeats the edges of the tiles beside it.
bool hasGaps(const Lines& lines, int side, int margin, int spacing) {
    const int pitch = side + spacing;
    const int cells = (lines.count() - margin + spacing) / pitch;
    const int rest = lines.count() - (margin + (cells * pitch) - spacing);
    if (cells < 1 || (rest != margin && rest != spacing && rest != 0)) {
        return false;
    }
    for (int gap = margin + side; gap + pitch <= lines.count(); gap += pitch) {
        for (int at = gap; at < gap + spacing; ++at) {
            const bool isRepeat = lines.breaks[2 * (at - gap) < spacing ? at : at + 1] == 0;
            if (!lines.isPlain[at] && !(isRepeat && spacing > 1)) {
                return false;
            }
        }
    }
    return true;
}

/// How far the breaks at a grid's lines stand out from chance. Twice the true side has half as many
/// lines, and half of it has lines that are no breaks, so both get less.
double evidenceFor(const Lines& lines, int side, int margin, int spacing) {
    const double usual =
        std::reduce(lines.breaks.begin(), lines.breaks.end()) / double(lines.count());
    double sum = 0;
    int count = 0;
    for (int gap = margin + side; gap + spacing < lines.count(); gap += side + spacing) {
        sum += *std::max_element(&lines.breaks[gap], &lines.breaks[gap + spacing] + 1) - usual;
        ++count;
    }
    return count == 0 ? 0 : sum / std::sqrt(count);
}

double likelihoodOfSide(int side) {
    constexpr double favourite = 1.15;
    constexpr double unusual = 0.7;
    return side == 16 || side == 32 ? favourite : side % 8 == 0 ? 1 : unusual;
}

} // namespace

editor::SheetCut guessTiles(const Image& sheet) {
    // Only magenta is taken for a background. The corner's colour is as often water or grass.
    constexpr Colour magenta = Colour::rgb(0xff00ff);
    editor::SheetCut cut;
    if (std::ranges::count(sheet.pixels(), magenta) > sheet.size().area() / 100) {
        cut.transparent = magenta;
    }
    Image shown = editor::withoutColour(sheet, cut.transparent);
    shown.clearHiddenColour();
    const Lines rows = rowsOf(shown);
    const Lines columns = rowsOf(shown.turnedClockwise());

    constexpr int usualSide = 16;
    const int fallback = std::min({usualSide, sheet.width(), sheet.height()});
    cut.grid = {{fallback, fallback}};
    double best = 0;
    const auto weigh = [&](int side, int margin, int spacing, double likelihood) {
        const double evidence = likelihood * likelihoodOfSide(side) *
                                (evidenceFor(rows, side, margin, spacing) +
                                 evidenceFor(columns, side, margin, spacing));
        if (evidence > best) {
            best = evidence;
            cut.grid = {{side, side}, margin, spacing};
        }
    };
    const int longest = std::min({largestGuessedSide, sheet.width(), sheet.height()});
    for (int side = leastGuessedSide; side <= longest; ++side) {
        const bool divides = sheet.width() % side == 0 && sheet.height() % side == 0;
        weigh(side, 0, 0, divides ? 1 : 0.5);
        for (int spacing = 1; spacing <= widestGuessedGap; ++spacing) {
            for (int margin = 0; margin <= widestGuessedGap; ++margin) {
                // Clear gaps may also be the room around small pictures in plain cells.
                const bool mayBeRoom = spacing == 2 * margin && (side + spacing) % 8 == 0;
                if (!mayBeRoom && hasGaps(rows, side, margin, spacing) &&
                    hasGaps(columns, side, margin, spacing)) {
                    weigh(side, margin, spacing, 1.5);
                }
            }
        }
    }
    cut.grid.ignoresLeftover = true;
    return cut;
}

} // namespace pr::tiles
