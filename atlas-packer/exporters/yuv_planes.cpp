#include "exporters/yuv_planes.h"

#include "model/parallel.h"

#include <algorithm>
#include <array>

namespace pr::packer {
namespace {

/// Values are in sixteenths of a level.
constexpr int fine = 16;
constexpr int fullWeight = 255;
/// Multiplies the weights, so that a pixel that is at least half opaque keeps its own colour.
constexpr int weightGain = 4;
constexpr int sharpeningRounds = 2;
/// What a byte of brightness can hold.
constexpr int darkest = -18 * fine;
constexpr int brightest = 278 * fine;

/// Along one axis, a decoder blends a pixel's own colour sample with this one.
int besideSample(int pixel, int samples) {
    return std::clamp((pixel / 2) + (2 * (pixel % 2)) - 1, 0, samples - 1);
}

template <class T>
struct Plane {
    explicit Plane(Size of) : size(of), values(of.area()) {}

    T& at(int x, int y) { return values[(static_cast<std::size_t>(y) * size.w) + x]; }
    int at(int x, int y) const { return values[(static_cast<std::size_t>(y) * size.w) + x]; }

    /// At a pixel of a plane twice its size, as a WebP decoder has it.
    int enlargedAt(int x, int y) const {
        const int column = x / 2;
        const int row = y / 2;
        const int otherColumn = besideSample(x, size.w);
        const int otherRow = besideSample(y, size.h);
        return ((9 * at(column, row)) + (3 * (at(otherColumn, row) + at(column, otherRow))) +
                at(otherColumn, otherRow) + 8) >>
               4;
    }

    Size size;
    std::vector<T> values;
};
using Levels = Plane<std::int16_t>;
using Weights = Plane<std::uint8_t>;

Size halved(Size size) {
    return {(size.w + 1) / 2, (size.h + 1) / 2};
}

template <class Visit>
void forEachPixel(Size size, int threads, const Visit& visit) {
    constexpr int bandRows = 64;
    forEachIndex((size.h + bandRows - 1) / bandRows, threads, [&](std::size_t band) {
        const int first = static_cast<int>(band) * bandRows;
        for (int y = first; y < std::min(first + bandRows, size.h); ++y) {
            for (int x = 0; x < size.w; ++x) {
                visit(x, y);
            }
        }
    });
}

/// The weighted mean of each 2x2, and how sure that is.
std::pair<Levels, Weights> shrunk(const Levels& levels, const Weights& weights, int threads) {
    std::pair result{Levels(halved(levels.size)), Weights(halved(levels.size))};
    forEachPixel(result.first.size, threads, [&](int column, int row) {
        int sum = 0;
        int weight = 0;
        for (int y = 2 * row; y < std::min((2 * row) + 2, levels.size.h); ++y) {
            for (int x = 2 * column; x < std::min((2 * column) + 2, levels.size.w); ++x) {
                sum += weights.at(x, y) * levels.at(x, y);
                weight += weights.at(x, y);
            }
        }
        result.first.at(column, row) = static_cast<std::int16_t>(sum / std::max(weight, 1));
        result.second.at(column, row) = static_cast<std::uint8_t>(std::min(weight, fullWeight));
    });
    return result;
}

/// The less a pixel weighs, the more it takes on the level of its surroundings.
void smoothUnseen(Levels& levels, const Weights& weights, int threads) {
    if (levels.size.area() == 1) {
        return;
    }
    auto coarse = shrunk(levels, weights, threads);
    smoothUnseen(coarse.first, coarse.second, threads);
    forEachPixel(levels.size, threads, [&](int x, int y) {
        if (const int own = std::min(weightGain * weights.at(x, y), fullWeight); own < fullWeight) {
            levels.at(x, y) = static_cast<std::int16_t>(
                ((own * levels.at(x, y)) + ((fullWeight - own) * coarse.first.enlargedAt(x, y))) /
                fullWeight);
        }
    });
}

/// By BT.601: brightness, and how far blue and red lie above it.
std::array<int, 3> lumaAndChroma(int red, int green, int blue) {
    const int luma = ((306 * red) + (601 * green) + (117 * blue)) >> 10;
    return {luma, blue - luma, red - luma};
}

/// Brightness, blue and red.
using Fit = std::array<Levels, 3>;

Fit blankFit(Size size) {
    return {Levels(size), Levels(halved(size)), Levels(halved(size))};
}

/// Works on one sprite, and sees nothing of the others.
class YuvFitter {
public:
    YuvFitter(Image cell, Rect shown) : m_cell(std::move(cell)) {
        for (int y = shown.y; y < shown.bottom(); ++y) {
            for (int x = shown.x; x < shown.right(); ++x) {
                const int alpha = m_cell.at(x, y).a;
                m_weights.at(x, y) = static_cast<std::uint8_t>(((alpha * alpha) + 254) / 255);
            }
        }
        // From black, the first round is the plain conversion.
        findMisses();
        Weights halfWeights({});
        for (const int plane : {1, 2}) {
            std::tie(m_fit[plane], halfWeights) = shrunk(m_misses[plane - 1], m_weights, 1);
            smoothUnseen(m_fit[plane], halfWeights, 1);
        }
        for (int round = 0; round < sharpeningRounds; ++round) {
            findMisses();
            correctChroma();
        }
        smoothUnseen(m_fit[1], halfWeights, 1);
        smoothUnseen(m_fit[2], halfWeights, 1);
        findMisses();
        smoothUnseen(m_fit[0], m_weights, 1);
    }

    /// Copies the samples that its visible pixels are decoded from, and marks them as taken.
    void copyTo(Fit& page, std::array<Weights, 2>& taken, Point corner) const {
        const Size half = m_fit[1].size;
        forEachPixel(m_cell.size(), 1, [&](int x, int y) {
            if (m_weights.at(x, y) == 0) {
                return;
            }
            page[0].at(corner.x + x, corner.y + y) = static_cast<std::int16_t>(m_fit[0].at(x, y));
            taken[0].at(corner.x + x, corner.y + y) = fullWeight;
            for (const int row : {y / 2, besideSample(y, half.h)}) {
                for (const int column : {x / 2, besideSample(x, half.w)}) {
                    taken[1].at((corner.x / 2) + column, (corner.y / 2) + row) = fullWeight;
                }
            }
        });
        forEachPixel(half, 1, [&](int x, int y) {
            for (const int plane : {1, 2}) {
                page[plane].at((corner.x / 2) + x, (corner.y / 2) + y) =
                    static_cast<std::int16_t>(m_fit[plane].at(x, y));
            }
        });
    }

private:
    /// Compares what would be decoded with the picture. Brightness is put right at once.
    void findMisses() {
        forEachPixel(m_cell.size(), 1, [this](int x, int y) {
            if (m_weights.at(x, y) == 0) {
                return;
            }
            const int luma = m_fit[0].at(x, y);
            const int blue = m_fit[1].enlargedAt(x, y);
            const int red = m_fit[2].enlargedAt(x, y);
            const int green = -((522 * red) + (199 * blue)) / 1024;
            const auto miss = [&](int wanted, int chroma) {
                return (wanted * fine) - std::clamp(luma + chroma, 0, 255 * fine);
            };
            const Colour wanted = m_cell.at(x, y);
            const std::array misses =
                lumaAndChroma(miss(wanted.r, red), miss(wanted.g, green), miss(wanted.b, blue));
            m_fit[0].at(x, y) =
                static_cast<std::int16_t>(std::clamp(luma + misses[0], darkest, brightest));
            m_misses[0].at(x, y) = static_cast<std::int16_t>(misses[1]);
            m_misses[1].at(x, y) = static_cast<std::int16_t>(misses[2]);
        });
    }

    void correctChroma() {
        for (const int plane : {1, 2}) {
            const Levels misses = shrunk(m_misses[plane - 1], m_weights, 1).first;
            std::vector<std::int16_t>& levels = m_fit[plane].values;
            std::ranges::transform(levels, misses.values, levels.begin(), [](int level, int miss) {
                return static_cast<std::int16_t>(std::clamp(level + miss, -256 * fine, 256 * fine));
            });
        }
    }

    Image m_cell;
    Weights m_weights{m_cell.size()};
    Fit m_fit = blankFit(m_cell.size());
    /// Of blue and of red.
    std::array<Levels, 2> m_misses{Levels(m_cell.size()), Levels(m_cell.size())};
};

/// `scale` is in 4096ths.
std::vector<std::uint8_t> bytesOf(const Levels& levels, int zero, int scale) {
    std::vector<std::uint8_t> bytes(levels.values.size());
    std::ranges::transform(levels.values, bytes.begin(), [&](int level) {
        return static_cast<std::uint8_t>(
            std::clamp(zero + (((level * scale) + (1 << 15)) >> 16), 0, 255));
    });
    return bytes;
}

/// The whole blocks of 2x2 whose colour these pixels are decoded from.
Rect blocksUnder(Rect area) {
    const Point corner{(area.x - 1) & ~1, (area.y - 1) & ~1};
    return Rect::at(corner,
                    {((area.right() + 2) & ~1) - corner.x, ((area.bottom() + 2) & ~1) - corner.y});
}

} // namespace

YuvPlanes toYuv(const Image& page, std::span<const Rect> shown, int threads) {
    Fit fit = blankFit(page.size());
    std::array taken{Weights(page.size()), Weights(halved(page.size()))};
    forEachIndex(shown.size(), threads, [&](std::size_t index) {
        const Rect cell = blocksUnder(shown[index]).intersected(page.rect());
        const YuvFitter fitter(page.cropped(cell),
                               shown[index].intersected(cell).moved(Point{} - cell.corner()));
        fitter.copyTo(fit, taken, cell.corner());
    });
    for (const int plane : {0, 1, 2}) {
        smoothUnseen(fit[plane], taken[std::min(plane, 1)], threads);
    }
    // BT.601's studio range: 219/255, and 224/255 over 1.772 and over 1.402.
    return {bytesOf(fit[0], 16, 3518), bytesOf(fit[1], 128, 2030), bytesOf(fit[2], 128, 2566)};
}

} // namespace pr::packer
