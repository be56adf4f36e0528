#pragma once

#include "support/scratch.h"
#include "tiles/map_import.h"

namespace pr::test {

/// A map as tmxrasterizer draws its tile layers, beside the editor's preview of its import.
class MapComparison {
public:
    /// Throws if the map is refused, by us or by tmxrasterizer. `project` is the folder of any.
    MapComparison(const Scratch& in, const QString& project, const QString& map);

    struct Difference {
        std::int64_t pixels = 0;
        /// In any channel.
        int most = 0;
    };
    /// Both are drawn at this time, over one colour.
    Difference difference(int milliseconds = 0) const;

    Project& project() { return m_project; }
    Level& level();
    const Problems& warnings() const { return m_warnings; }

private:
    Image reference(int milliseconds) const;

    const Scratch& m_in;
    QString m_map;
    Project m_project;
    std::shared_ptr<const Assets> m_assets;
    Problems m_warnings;
    QStringList m_options;
    /// In the level: the top left corner of tmxrasterizer's picture.
    Point m_corner;
};

} // namespace pr::test
