#include "desktop/files.h"
#include "formats/atlas_json.h"
#include "importers/sheet_readers.h"

#include <QRegularExpression>

#include <cmath>

namespace pr::packer {
namespace {

Value plistValue(const XmlElement& element) {
    if (element.name == "dict") {
        Object object;
        for (std::size_t at = 0; at < element.children.size(); at += 2) {
            const XmlElement& key = element.children[at];
            if (key.name != "key" || at + 1 == element.children.size()) {
                key.fail("a <dict> holds pairs of a <key> and its value");
            }
            object.emplace_back(key.text.toStdString(), plistValue(element.children[at + 1]));
        }
        return object;
    }
    if (element.name == "array") {
        List list;
        std::ranges::transform(element.children, std::back_inserter(list), plistValue);
        return list;
    }
    bool isNumber = element.name == "integer" || element.name == "real";
    const double number = isNumber ? element.text.toDouble(&isNumber) : 0;
    if (isNumber && std::isfinite(number)) {
        return number;
    }
    return element.name == "true" || element.name == "false" ? Value(element.name == "true")
                                                             : Value(element.text.toStdString());
}

/// Of "{{1,2},{3,4}}" or "1 2 3 4". A `count` of 0 takes any number of them.
std::vector<double> numbersIn(const Node& node, int count) {
    static const QRegularExpression separators("[{},\\s]+");
    std::vector<double> numbers;
    bool areGood = true;
    for (const QString& word : io::qt(node.text()).split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        areGood = areGood && isNumber && std::abs(numbers.back()) <= limits::coordinate;
    }
    if (!areGood || (count > 0 && std::ssize(numbers) != count)) {
        node.fail("expected " + (count > 0 ? counted(count, "number") : "numbers") + ", not " +
                  inQuotes(node.text()));
    }
    return numbers;
}

/// What versions 0 to 3 of the format all say, in their different words.
struct CocosFrame {
    std::vector<double> rect;
    /// From the source's centre to the picture's, with y upward.
    std::vector<double> offset{0, 0};
    std::vector<double> source;
    /// The picture's place in the source, which is exact where the offset has been rounded.
    std::vector<double> placed;
};

CocosFrame cocosNumbers(const Node& node) {
    if (node.find("width")) {
        const auto number = [&](const char* key) {
            return node.find(key) ? node[key].number(-limits::coordinate, limits::coordinate) : 0;
        };
        return {{number("x"), number("y"), number("width"), number("height")},
                {number("offsetX"), number("offsetY")},
                {std::abs(number("originalWidth")), std::abs(number("originalHeight"))}};
    }
    const auto either = [&](const char* newer, const char* older, int count) {
        const auto found = node.find(newer) ? node.find(newer) : node.find(older);
        return found ? numbersIn(*found, count) : std::vector<double>(count);
    };
    std::vector<double> rect =
        numbersIn(node.find("textureRect") ? node["textureRect"] : node["frame"], 4);
    // Zwoptex gives a turned frame's rectangle as it is stored, and only this upright.
    if (const auto size = node.find("spriteSize")) {
        std::ranges::copy(numbersIn(*size, 2), rect.begin() + 2);
    }
    // Some versions of Zwoptex write only a size here. The engine never looks at it.
    const bool isPlaced = std::ranges::count(node.textOr("sourceColorRect", ""), ',') != 1;
    return {rect, either("spriteOffset", "offset", 2), either("spriteSourceSize", "sourceSize", 2),
            isPlaced ? either("spriteColorRect", "sourceColorRect", 4) : std::vector<double>()};
}

Frame cocosFrame(const Node& node) {
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    const auto [rect, offset, source, placed] = cocosNumbers(node);
    Frame frame{.rect = {whole(rect[0]), whole(rect[1]), whole(rect[2]), whole(rect[3])},
                .rotated = node.flagOr("textureRotated", node.flagOr("rotated", false)),
                .sourceSize = {whole(source[0]), whole(source[1])}};
    if (frame.sourceSize.area() == 0) {
        frame.sourceSize = frame.rect.size();
    }
    const auto start = [&](int axis, int room, double shift) {
        const double wanted = (room / 2.0) + shift;
        const bool isPlaced = !placed.empty() && placed[axis + 2] == rect[axis + 2] &&
                              std::abs(placed[axis] - wanted) < 1;
        return isPlaced
                   ? whole(placed[axis])
                   : whole(wanted > room ? std::floor(wanted) : wanted + (wanted < 0 ? 0.25 : 0));
    };
    frame.offset = {start(0, frame.sourceSize.w - frame.rect.w, offset[0]),
                    start(1, frame.sourceSize.h - frame.rect.h, -offset[1])};
    return frame;
}

void addCocosFrame(const Node& node, io::AtlasBuilder& builder) {
    io::ListedFrame listed{node.place(), node.key(), cocosFrame(node)};
    if (const auto anchor = node.find("anchor")) {
        const std::vector<double> fractions = numbersIn(*anchor, 2);
        listed.details.anchor = {fractions[0], std::round((1 - fractions[1]) * 1e15) / 1e15};
    }
    if (node.find("triangles") && node.find("verticesUV")) {
        listed.outline = io::trianglesOf(numbersIn(node["verticesUV"], 0),
                                         numbersIn(node["triangles"], 0), node["triangles"]);
    }
    builder.addFrame(listed);
    if (const auto aliases = node.find("aliases")) {
        for (const std::string& alias : aliases->texts(limits::sprites, "aliases")) {
            listed.name = alias;
            builder.addFrame(listed);
        }
    }
}

void addCocosAnimation(const Node& node, io::AtlasBuilder& builder) {
    constexpr double mostUnits = 1e6;
    const double unit = node[node.find("delay") ? "delay" : "delayPerUnit"].number(0, mostUnits);
    Sprite sprite;
    for (const Node& step : node["frames"].items(limits::sprites, "frames")) {
        const bool isName = step.value().is<std::string>();
        sprite.frames.push_back(builder.frameName((isName ? step : step["spriteframe"]).text()));
        const double milliseconds =
            1000 * unit * (isName ? 1 : step["delayUnits"].number(0, mostUnits));
        sprite.durations.push_back(static_cast<int>(
            std::lround(std::clamp<double>(milliseconds, 1, limits::frameMilliseconds))));
    }
    if (std::ranges::count(sprite.durations, defaultFrameMilliseconds) ==
        std::ssize(sprite.durations)) {
        sprite.durations.clear();
    }
    sprite.repeat = std::max(0, node.integerOr("loops", 0, -1, limits::repeats));
    builder.addAnimation(io::toName(node.key()), sprite, node.problem({}));
}

} // namespace

std::string readCocos(const SheetText& file, io::AtlasBuilder& builder) {
    const XmlElement plist = parseXml(file.bytes, file.path);
    const Value value =
        plist.children.empty() ? Value(Object()) : plistValue(plist.children.front());
    const Node root(value, file.path);
    if (!value.is<Object>() || !root.find("frames")) {
        plist.fail("this property list is no cocos2d sheet: it has no \"frames\"");
    }
    const Value nothing = Object();
    const Node meta = root.find("metadata").value_or(Node(nothing, file.path, "metadata"));
    builder.addPage(
        {meta.problem({}),
         meta.textOr("realTextureFileName",
                     meta.textOr("textureFileName",
                                 io::withoutExtension(io::fileNameOf(file.path)) + ".png"))});
    builder.loaded().isPremultiplied = meta.flagOr("premultiplyAlpha", false);
    for (const Node& frame : root["frames"].members(limits::sprites, "frames")) {
        addCocosFrame(frame, builder);
    }
    if (const auto animations = root.find("animations")) {
        for (const Node& animation : animations->members(limits::sprites, "animations")) {
            addCocosAnimation(animation, builder);
        }
    }
    return meta.textOr("nextPage", "");
}

} // namespace pr::packer
