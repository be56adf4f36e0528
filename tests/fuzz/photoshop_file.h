#pragma once

#include "model/image.h"

namespace pr::test {

/// A Photoshop document with no layers of its own, only the merged picture.
struct PhotoshopFile {
    Size size;
    /// For each channel, all of its samples.
    std::vector<std::string> planes;
    int mode = 3;
    int bits = 8;
    bool isPacked = true;
    /// Negative if the channel after the colours is the transparency.
    int layerCount = -1;
    bool hasMergedPicture = true;

    std::string bytes() const {
        const auto words = [](std::initializer_list<int> numbers) {
            std::string text;
            for (const int number : numbers) {
                text += {char(number >> 8), char(number)};
            }
            return text;
        };
        std::string lengths;
        std::string rows;
        const int rowBytes = size.w * bits / 8;
        for (const std::string& plane : planes) {
            for (std::size_t at = 0; at < plane.size(); at += rowBytes) {
                lengths += isPacked ? words({rowBytes + 1}) : "";
                rows +=
                    std::string(isPacked ? 1 : 0, char(rowBytes - 1)) + plane.substr(at, rowBytes);
            }
        }
        return "8BPS" +
               words({1, 0, 0, 0, int(planes.size()), 0, size.h, 0, size.w, bits, mode, 0, 0, 0,
                      18}) +
               "8BIM" + words({1057, 0, 0, 5, 0, 1, hasMergedPicture ? 256 : 0}) +
               words({0, 6, 0, 2, layerCount, isPacked ? 1 : 0}) + lengths + rows;
    }
};

} // namespace pr::test
