#include "player/view/nine_slice.h"

namespace pr::ui {
namespace {

/// Which of `source` pixels stands at `at` of `length`. Borders that do not fit meet in the middle.
int sliceAt(int at, int length, int source, int before, int after) {
    const bool isFirstHalf = at * (before + after) < length * before;
    if (at < before && (at < length - after || isFirstHalf)) {
        return std::min(at, source - 1);
    }
    if (at >= length - after) {
        return std::max(0, source - (length - at));
    }
    const int middle = std::max(0, source - before - after);
    return std::min(source - 1, before + ((at - before) * middle / (length - before - after)));
}

} // namespace

NineSlice::NineSlice(const Atlas& atlas, const std::string& sprite) {
    if (const auto found = atlas.findSprite(sprite)) {
        m_image = atlas.restore(atlas.frames.at(found->frames.front()));
        const Point third{m_image.width() / 3, m_image.height() / 3};
        m_borders = found->borders.value_or(Borders{third.x, third.y, third.x, third.y});
        const Borders room = found->padding.value_or(m_borders);
        m_padding = {std::max(room.left, room.right), std::max(room.top, room.bottom)};
    }
}

const picture::Texture& NineSlice::stretched(Size size) const {
    constexpr std::size_t mostSizes = 64;
    if (m_sizes.size() > mostSizes) {
        m_sizes.clear();
    }
    picture::Texture& texture = m_sizes[{size.w, size.h}];
    if (!texture) {
        Image image(size);
        for (int y = 0; y < size.h; ++y) {
            const int row = sliceAt(y, size.h, m_image.height(), m_borders.top, m_borders.bottom);
            for (int x = 0; x < size.w; ++x) {
                image.at(x, y) = m_image.at(
                    sliceAt(x, size.w, m_image.width(), m_borders.left, m_borders.right), row);
            }
        }
        texture = std::make_shared<Image>(std::move(image));
    }
    return texture;
}

} // namespace pr::ui
