#include "document/image_copies.h"

#include <utility>

namespace pr::editor {

void ImageCopies::prepare(const Image& image) {
    if (m_spare.image.use_count() != 1 && !m_prepared.valid()) {
        m_prepared =
            std::async(std::launch::async, [&image] { return std::make_shared<Image>(image); });
    }
}

void ImageCopies::finishPreparing() {
    if (m_prepared.valid()) {
        m_spare = {m_prepared.get()};
    }
}

void ImageCopies::noteChange(Point pixel) {
    for (Copy* copy : {&m_newest, &m_spare}) {
        if (copy->image) {
            copy->outdated.push_back(pixel);
        }
    }
}

std::shared_ptr<const Image> ImageCopies::copyOf(const Image& image) {
    if (m_newest.image && m_newest.outdated.empty()) {
        return m_newest.image;
    }
    Copy old = std::exchange(m_spare, std::move(m_newest));
    if (old.image.use_count() != 1) {
        m_newest = {std::make_shared<Image>(image)};
        return m_newest.image;
    }
    for (const Point at : old.outdated) {
        old.image->at(at.x, at.y) = image.at(at.x, at.y);
    }
    // Under a new pointer, since renderers keep textures by theirs.
    m_newest = {std::make_shared<Image>(std::move(*old.image))};
    return m_newest.image;
}

} // namespace pr::editor
