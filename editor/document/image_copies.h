#pragma once

#include "model/image.h"

#include <future>
#include <memory>
#include <vector>

namespace pr::editor {

/// Gives out unchanging copies of an image that is being drawn on, which other threads may read.
/// It brings the copy before last up to date where it can, so that a stroke costs what it covers.
class ImageCopies {
public:
    /// If the next copy has to be a whole one, begins it in the background. The image must stay as
    /// it is until finishPreparing().
    void prepare(const Image& image);
    void finishPreparing();
    void noteChange(Point pixel);
    std::shared_ptr<const Image> copyOf(const Image& image);

private:
    struct Copy {
        std::shared_ptr<Image> image;
        std::vector<Point> outdated;
    };

    Copy m_newest;
    Copy m_spare;
    std::future<std::shared_ptr<Image>> m_prepared;
};

} // namespace pr::editor
