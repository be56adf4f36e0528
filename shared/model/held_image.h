#pragma once

#include "model/image.h"

#include <memory>

namespace pr {

/// An image that no longer changes, and is cheap to copy. Its pixels are in memory, or somewhere
/// else from where they are fetched when they are asked for.
class HeldImage {
public:
    /// Any thread may ask it.
    class Elsewhere {
    public:
        virtual ~Elsewhere() = default;
        /// The same one, for as long as someone holds it.
        virtual std::shared_ptr<const Image> whole() const = 0;
        virtual Image cropped(Rect area) const = 0;
    };

    HeldImage() = default;
    HeldImage(Image image) : HeldImage(std::make_shared<const Image>(std::move(image))) {}
    HeldImage(std::shared_ptr<const Image> image)
        : m_size(image->size()), m_image(std::move(image)) {}
    HeldImage(Size size, std::shared_ptr<const Elsewhere> elsewhere)
        : m_size(size), m_elsewhere(std::move(elsewhere)) {}

    Size size() const { return m_size; }
    int width() const { return m_size.w; }
    int height() const { return m_size.h; }
    Rect rect() const { return Rect::at({}, m_size); }

    std::shared_ptr<const Image> whole() const {
        return m_elsewhere ? m_elsewhere->whole() : m_image;
    }
    /// Fetches no more than `area`, which lies within the image.
    Image cropped(Rect area) const {
        return m_elsewhere ? m_elsewhere->cropped(area) : m_image->cropped(area);
    }
    Image copy() const { return cropped(rect()); }

private:
    Size m_size;
    std::shared_ptr<const Image> m_image;
    std::shared_ptr<const Elsewhere> m_elsewhere;
};

} // namespace pr
