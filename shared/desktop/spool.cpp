#include "desktop/spool.h"

#include "model/problem.h"

#include <QTemporaryFile>

#include <mutex>
#include <optional>

namespace pr::io {

class SpoolFile {
public:
    /// Returns where the bytes start, or nothing if they cannot be written.
    std::optional<qint64> append(std::string_view bytes) {
        const std::scoped_lock lock(m_mutex);
        if (!m_file && !m_file.emplace().open()) {
            return std::nullopt;
        }
        if (!m_file->isOpen() || !m_file->seek(m_end) ||
            m_file->write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) ||
            !m_file->flush()) {
            return std::nullopt;
        }
        return std::exchange(m_end, m_end + std::ssize(bytes));
    }

    template <class Item>
    void read(qint64 start, std::span<Item> into) {
        const std::scoped_lock lock(m_mutex);
        const auto size = static_cast<qint64>(into.size_bytes());
        if (!m_file->seek(start) ||
            m_file->read(reinterpret_cast<char*>(into.data()), size) != size) {
            throw Error(m_file->fileName().toStdString(), "",
                        "this temporary file cannot be read: " +
                            m_file->errorString().toStdString());
        }
    }

private:
    std::mutex m_mutex;
    std::optional<QTemporaryFile> m_file;
    qint64 m_end = 0;
};

namespace {

class SpooledImage final : public HeldImage::Elsewhere {
public:
    SpooledImage(std::shared_ptr<SpoolFile> file, qint64 start, Size size)
        : m_file(std::move(file)), m_start(start), m_size(size) {}

    std::shared_ptr<const Image> whole() const override {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<const Image> image = m_fetched.lock();
        if (!image) {
            m_fetched = image = std::make_shared<Image>(cropped(Rect::at({}, m_size)));
        }
        return image;
    }

    Image cropped(Rect area) const override {
        Image image(area.size());
        for (int y = 0; y < area.h; ++y) {
            const qint64 pixel = (qint64{area.y + y} * m_size.w) + area.x;
            m_file->read(m_start + (pixel * qint64{sizeof(Colour)}), image.row(y));
        }
        return image;
    }

private:
    std::shared_ptr<SpoolFile> m_file;
    qint64 m_start;
    Size m_size;
    mutable std::mutex m_mutex;
    mutable std::weak_ptr<const Image> m_fetched;
};

} // namespace

Spool::Spool() : m_file(std::make_shared<SpoolFile>()) {}

bool Spool::hasRoomInMemory(std::int64_t bytes) {
    constexpr std::int64_t room = std::int64_t{64} << 20;
    return (m_given += bytes) <= room;
}

HeldImage Spool::keep(HeldImage image) {
    const auto start = hasRoomInMemory(image.size().area() * qint64{sizeof(Colour)})
                           ? std::nullopt
                           : m_file->append(image.whole()->bytes());
    if (!start) {
        return image;
    }
    return {image.size(), std::make_shared<SpooledImage>(m_file, *start, image.size())};
}

Spool::Fetch Spool::keepBytes(std::string bytes) {
    const auto start = hasRoomInMemory(std::ssize(bytes)) ? std::nullopt : m_file->append(bytes);
    if (!start) {
        return [kept = std::move(bytes)] { return kept; };
    }
    return [file = m_file, at = *start, size = bytes.size()] {
        std::string fetched(size, '\0');
        file->read(at, std::span(fetched));
        return fetched;
    };
}

} // namespace pr::io
