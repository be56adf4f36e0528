#pragma once

#include "picture/picture.h"

namespace pr::ui {

/// A picture whose corners keep their size while the rest stretches.
class NineSlice {
public:
    /// Empty if the atlas has no such sprite.
    NineSlice(const Atlas& atlas, const std::string& sprite);

    explicit operator bool() const { return m_image.width() > 0; }
    /// The room that its contents should leave at its sides, and above and below.
    Point padding() const { return m_padding; }
    /// It is not empty, and neither is `size`.
    const picture::Texture& stretched(Size size) const;

private:
    Image m_image;
    Borders m_borders;
    Point m_padding;
    mutable std::map<std::pair<int, int>, picture::Texture> m_sizes;
};

} // namespace pr::ui
