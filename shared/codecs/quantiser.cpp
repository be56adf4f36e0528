#include "codecs/quantiser.h"

#include "model/parallel.h"

#include <algorithm>
#include <numeric>

// The cluster with the largest error is split, again and again, and now and then all colours move
// to their nearest cluster (k-means). Last, each entry gets a price for the bits that its index
// takes in a file, so that a colour between two entries goes to the commoner one.

namespace pr::io {
namespace {

using Shade = Palette::Shade;
constexpr int fullShade = 255 * Palette::perLevel;

struct Sample {
    Shade shade;
    std::int64_t pixels;
    bool isOpaque;
    int cluster;
};

struct Cluster {
    std::vector<Sample*> samples;
    std::int64_t pixels = 0;
    Shade mean{};
    /// Its mean, but transparent for the first cluster, and opaque if any of its samples is.
    Shade centre{};
    /// Squared, for each channel.
    std::array<std::int64_t, 4> errors{};

    std::int64_t error() const { return std::reduce(errors.begin(), errors.end()); }

    void measure(bool isFirst) {
        std::array<std::int64_t, 4> sums{};
        bool isOpaque = false;
        pixels = 0;
        for (const Sample* sample : samples) {
            pixels += sample->pixels;
            isOpaque = isOpaque || sample->isOpaque;
            for (std::size_t channel = 0; channel < sums.size(); ++channel) {
                sums[channel] += sample->pixels * sample->shade[channel];
            }
        }
        std::ranges::transform(sums, mean.begin(), [this](std::int64_t sum) {
            return static_cast<int>((sum + (pixels / 2)) / std::max<std::int64_t>(pixels, 1));
        });
        centre =
            isFirst ? Shade{} : Shade{mean[0], mean[1], mean[2], isOpaque ? fullShade : mean[3]};
        errors = {};
        for (const Sample* sample : samples) {
            for (std::size_t channel = 0; channel < errors.size(); ++channel) {
                const int off = sample->shade[channel] - centre[channel];
                errors[channel] += sample->pixels * off * off;
            }
        }
    }
};

/// In sixteenths, and straight between the powers of two.
int roughLog2(std::int64_t number) {
    const int whole = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(number))) - 1;
    return (16 * whole) + static_cast<int>(((number << 4) >> whole) - 16);
}

class Quantiser {
public:
    Quantiser(const ColourCounts& counts, int threads) : m_threads(threads) {
        for (const ColourCounts::Group& group : counts.groups()) {
            Shade shade;
            std::ranges::transform(group.sums, shade.begin(), [&](std::int64_t sum) {
                return static_cast<int>(((sum * Palette::perLevel) + (group.pixels / 2)) /
                                        group.pixels);
            });
            m_samples.push_back({shade, group.pixels, group.colour.a == 255, 1});
        }
        gather();
    }

    Palette run(int most) {
        for (const int eighths : {2, 4, 6, 7, 8}) {
            splitUpTo(most * eighths / 8);
            settle({});
        }
        constexpr int plainRounds = 2;
        constexpr int pricedRounds = 4;
        for (int round = 0; round < plainRounds + pricedRounds; ++round) {
            splitUpTo(most);
            settle(round < plainRounds ? std::vector<int>() : prices());
        }
        std::vector<Colour> colours(m_clusters.size());
        std::ranges::transform(m_clusters, colours.begin(), Palette::colourOf, &Cluster::centre);
        return Palette(std::move(colours), prices());
    }

private:
    /// Makes the clusters anew from the samples' numbers, without the empty ones.
    void gather() {
        for (Cluster& cluster : m_clusters) {
            cluster.samples.clear();
        }
        for (Sample& sample : m_samples) {
            m_clusters[sample.cluster].samples.push_back(&sample);
        }
        m_clusters.erase(std::remove_if(m_clusters.begin() + 1, m_clusters.end(),
                                        [](const Cluster& each) { return each.samples.empty(); }),
                         m_clusters.end());
        for (std::size_t index = 0; index < m_clusters.size(); ++index) {
            adopt(index);
        }
    }

    void adopt(std::size_t index) {
        m_clusters[index].measure(index == 0);
        for (Sample* sample : m_clusters[index].samples) {
            sample->cluster = static_cast<int>(index);
        }
    }

    void splitUpTo(int count) {
        while (std::ssize(m_clusters) < count) {
            const auto worst = std::ranges::max_element(m_clusters, {}, &Cluster::error);
            if (worst->error() == 0) {
                return;
            }
            const auto channel = std::ranges::max_element(worst->errors) - worst->errors.begin();
            const auto valueOf = [&](const Sample* sample) { return sample->shade[channel]; };
            const int highest = valueOf(std::ranges::max(worst->samples, {}, valueOf));
            const int cut = std::min(worst->mean[channel], highest - 1);
            const auto upper = std::ranges::stable_partition(
                worst->samples, [&](const Sample* sample) { return valueOf(sample) <= cut; });
            Cluster half{{upper.begin(), upper.end()}};
            worst->samples.erase(upper.begin(), upper.end());
            adopt(worst - m_clusters.begin());
            m_clusters.push_back(std::move(half));
            adopt(m_clusters.size() - 1);
        }
    }

    /// A round of k-means.
    void settle(std::vector<int> prices) {
        constexpr std::size_t batch = 4096;
        std::vector<Shade> centres(m_clusters.size());
        std::ranges::transform(m_clusters, centres.begin(), &Cluster::centre);
        const Palette palette(std::move(centres), std::move(prices));
        forEachIndex((m_samples.size() + batch - 1) / batch, m_threads, [&](std::size_t index) {
            const std::size_t first = index * batch;
            for (Sample& sample :
                 std::span(m_samples).subspan(first, std::min(batch, m_samples.size() - first))) {
                sample.cluster = palette.indexOf(sample.shade, sample.isOpaque, sample.cluster);
            }
        });
        gather();
    }

    /// A bit costs a share of the mean error.
    std::vector<int> prices() const {
        constexpr int percentForABit = 35;
        std::int64_t error = 0;
        std::int64_t pixels = 0;
        std::int64_t commonest = 1;
        for (const Cluster& cluster : m_clusters) {
            error += cluster.error();
            pixels += cluster.pixels;
            commonest = std::max(commonest, cluster.pixels);
        }
        std::vector<int> prices{0};
        for (const Cluster& cluster : std::span(m_clusters).subspan(1)) {
            const int bits =
                roughLog2(commonest) - roughLog2(std::max<std::int64_t>(cluster.pixels, 1));
            prices.push_back(static_cast<int>(error / pixels * bits * percentForABit / 1600));
        }
        return prices;
    }

    int m_threads;
    std::vector<Sample> m_samples;
    std::vector<Cluster> m_clusters = std::vector<Cluster>(2);
};

} // namespace

bool fitsPalette(const ColourCounts& counts, int most) {
    return counts.isExact() && std::ssize(counts.groups()) < most;
}

Palette choosePalette(const ColourCounts& counts, int most, int threads) {
    if (!fitsPalette(counts, most)) {
        return Quantiser(counts, threads).run(most);
    }
    std::vector<Colour> all{Colour{}};
    std::ranges::transform(counts.groups(), std::back_inserter(all), &ColourCounts::Group::colour);
    return Palette(std::move(all));
}

} // namespace pr::io
