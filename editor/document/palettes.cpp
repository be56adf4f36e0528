#include "document/palettes.h"

#include "desktop/files.h"
#include "model/builtin.h"
#include "model/problem.h"
#include "model/project.h"

#include <QColor>

#include <unordered_map>

namespace pr::editor {

std::vector<Colour> projectPalette(const Atlas& atlas) {
    constexpr std::size_t mostColours = 48;
    constexpr std::int64_t samplesInFrame = 1024;
    std::unordered_map<std::uint32_t, int> counts;
    for (const auto& [name, frame] : atlas.frames) {
        const Rect area = frame.onSheet();
        const std::int64_t stride = 1 + (area.size().area() / samplesInFrame);
        for (std::int64_t at = 0; at < area.size().area() && !name.starts_with(builtinPrefix);
             at += stride) {
            if (const Colour colour = atlas.pages[frame.page].whole()->at(
                    area.x + int(at % area.w), area.y + int(at / area.w));
                colour.a == 255) {
                ++counts[colour.hex()];
            }
        }
    }
    std::vector<Colour> colours;
    colours.reserve(counts.size());
    for (const auto& [hex, count] : counts) {
        colours.push_back(Colour::rgb(hex));
    }
    std::ranges::sort(
        colours, {}, [&](Colour colour) { return std::pair(-counts[colour.hex()], colour.hex()); });
    colours.resize(std::min(colours.size(), mostColours));
    std::ranges::sort(colours, {}, [](Colour colour) {
        const QColor hsv(colour.hex());
        return std::tuple(hsv.saturation() < 90 ? -1 : ((hsv.hue() + 30) % 360) / 72,
                          hsv.lightness(), colour.hex());
    });
    return colours;
}

std::vector<Colour> readPalette(const std::string& bytes, const std::string& file) {
    const QStringList lines = io::qt(bytes).remove(QChar::ByteOrderMark).split('\n');
    if (!lines.front().startsWith("GIMP Palette")) {
        throw Error(file, "line 1", "a GIMP palette starts with \"GIMP Palette\"");
    }
    std::vector<Colour> colours;
    int channels = 3;
    for (int index = 1; index < lines.size(); ++index) {
        const QStringList words = lines[index].simplified().split(' ');
        channels = words == QStringList{"Channels:", "RGBA"} ? 4 : channels;
        if (words[0].isEmpty() || words[0].startsWith('#') || words[0].endsWith(':')) {
            continue;
        }
        std::uint32_t hex = 0;
        for (int channel = 0; channel < channels; ++channel) {
            bool isNumber = false;
            const unsigned level = words.value(channel).toUInt(&isNumber);
            if (!isNumber || level > 255) {
                throw Error(file, "line " + std::to_string(index + 1),
                            std::string("expected ") + (channels == 3 ? "three" : "four") +
                                " numbers from 0 to 255");
            }
            hex = (hex << 8) | level;
        }
        colours.push_back(channels == 3 ? Colour::rgb(hex) : Colour::rgb(hex >> 8, int(hex & 255)));
    }
    return colours;
}

} // namespace pr::editor
