#include "document/image_files.h"

#include "codecs/compression.h"
#include "codecs/png_codec.h"
#include "desktop/image_file.h"
#include "model/problem.h"

#include <numeric>

namespace pr::editor {
namespace {

/// A file whose name no longer has these pixels.
struct GivenUp {
    std::string file;
    Image image;
    std::string bytes;
};
/// By the checksums of their pixels.
using GivenUpFiles = std::multimap<std::uint32_t, GivenUp>;

/// The file that a changed image was drawn from: its own, unless it has been renamed or moved
/// within its animation, and is mostly like another. Null for a new image.
const GivenUp* drawnFrom(const std::string& file, const Image& image, const GivenUpFiles& givenUp) {
    constexpr std::size_t mostCompared = 64;
    const GivenUp* best = nullptr;
    std::int64_t mostAlike = 0;
    for (const auto& [key, old] : givenUp) {
        const bool isOwn = old.file == file;
        const std::int64_t alike =
            old.image.size() == image.size() && (isOwn || givenUp.size() <= mostCompared)
                ? std::inner_product(image.pixels().begin(), image.pixels().end(),
                                     old.image.pixels().begin(), std::int64_t{0}, std::plus{},
                                     std::equal_to{})
                : 0;
        const std::int64_t half = image.size().area() / 2;
        if (const std::int64_t rank = isOwn ? std::max(alike, half) + 1 : alike;
            rank > std::max(half, mostAlike)) {
            best = &old;
            mostAlike = rank;
        }
    }
    return best;
}

} // namespace

std::map<std::string, std::optional<std::string>> filesOfImages(std::vector<EditedImage> images) {
    std::map<std::string, std::optional<std::string>> files;
    GivenUpFiles givenUp;
    for (EditedImage& edited : images) {
        files[edited.file] = std::nullopt;
        Problems unreadable;
        attempt(unreadable, [&] {
            Image stored = io::decodeImage(edited.storedBytes, edited.file);
            if (edited.image && stored == *edited.image) {
                files[edited.file] = std::move(edited.storedBytes);
            } else {
                const std::uint32_t key = io::checksum(stored.bytes());
                givenUp.emplace(
                    key, GivenUp{edited.file, std::move(stored), std::move(edited.storedBytes)});
            }
        });
    }
    for (const EditedImage& edited : images) {
        if (!edited.image || files[edited.file]) {
            continue;
        }
        const Image& image = *edited.image;
        const auto old = givenUp.lower_bound(io::checksum(image.bytes()));
        if (old != givenUp.end() && old->second.image == image) {
            files[edited.file] = givenUp.extract(old).mapped().bytes;
        } else {
            const GivenUp* base = drawnFrom(edited.file, image, givenUp);
            files[edited.file] = base && io::isPng(base->bytes) ? io::repaintPng(base->bytes, image)
                                                                : io::encodePng(image);
        }
    }
    return files;
}

} // namespace pr::editor
