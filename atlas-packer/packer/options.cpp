#include "packer/options.h"

#include "exporters/formats.h"
#include "model/colour_text.h"
#include "model/limits.h"

#include <bit>

namespace pr::packer {
namespace {

template <int Options::* Member>
void readInteger(Options& options, const Node& node, const Option& option) {
    options.*Member = node.integer(option.min, option.max);
}

/// null turns it off, so that one atlas can do without what the defaults say.
template <int Options::* Member>
void readIntegerOrNull(Options& options, const Node& node, const Option& option) {
    options.*Member = node.value() == Value() ? 0 : node.integer(option.min, option.max);
}

template <bool Options::* Member>
void readFlag(Options& options, const Node& node, const Option& /*option*/) {
    options.*Member = node.flag();
}

template <bool io::SheetStyle::* Member>
void readStyleFlag(Options& options, const Node& node, const Option& /*option*/) {
    options.style.*Member = node.flag();
}

void readFormat(Options& options, const Node& node, const Option& option) {
    Names formats;
    for (const Node& item : node.value().is<List>() ? node.items() : std::vector{node}) {
        const std::string& format = option.choices[item.choice(option.choices)];
        if (std::ranges::count(formats, format) == 0) {
            formats.push_back(format);
        }
    }
    if (formats.empty()) {
        node.fail("expected at least one format");
    }
    options.format = formats.front();
    options.moreFormats = {formats.begin() + 1, formats.end()};
}

void readImageType(Options& options, const Node& node, const Option& option) {
    options.style.imageExtension = "." + option.choices[node.choice(option.choices)];
}

void readEffort(Options& options, const Node& node, const Option& option) {
    options.effort = static_cast<Effort>(node.choice(option.choices));
}

void readMipmaps(Options& options, const Node& node, const Option& option) {
    options.extrude = options.align = 1 << node.integer(option.min, option.max);
}

void readExcludes(Options& options, const Node& node, const Option& /*option*/) {
    const Names globs =
        node.value().is<List>() ? node.texts(limits::unknownKeys, "globs") : Names{node.text()};
    options.excludes.insert(options.excludes.end(), globs.begin(), globs.end());
}

void readKey(Options& options, const Node& node, const Option& /*option*/) {
    if (options.key = keyColour(node.text()); !options.key) {
        node.fail("expected a colour as RRGGBB, not " + inQuotes(node.text()));
    }
}

void readMapSuffix(Options& options, const Node& node, const Option& /*option*/) {
    if (node.text().empty() || node.text().find_first_of("/\\") != std::string::npos) {
        node.fail("expected the end of a name, such as _n");
    }
    options.style.mapSuffix = node.text();
}

void readDataFile(Options& options, const Node& node, const Option& /*option*/) {
    options.dataFile = io::withSlashes(node.text());
    if (io::withoutExtension(io::fileNameOf(options.dataFile)).find_first_not_of('.') ==
        std::string::npos) {
        node.fail("expected a file's name, such as ../data/sprites.json");
    }
}

void readImagePath(Options& options, const Node& node, const Option& /*option*/) {
    options.imagePath = io::withSlashes(node.text());
    options.imagePath += options.imagePath.empty() || options.imagePath.ends_with('/') ? "" : "/";
}

void readFilter(Options& options, const Node& node, const Option& option) {
    options.style.sampling["filter"] =
        node.choice(option.choices) == 0 ? "Nearest, Nearest" : "Linear, Linear";
}

void readPivot(Options& options, const Node& node, const Option& /*option*/) {
    // A larger number was probably meant as pixels or percent, so it is refused.
    constexpr double farthest = 10;
    const std::vector<Node> axes = node.items();
    if (axes.size() != 2) {
        node.fail("expected two fractions, such as 0.5 and 1 for the middle of the lower edge");
    }
    options.pivot = {axes[0].number(-farthest, farthest), axes[1].number(-farthest, farthest)};
}

void readScale(Options& options, const Node& node, const Option& /*option*/) {
    options.scale = node.number(limits::leastScale, limits::mostScale);
}

void readScales(Options& options, const Node& node, const Option& /*option*/) {
    constexpr int mostScales = 16;
    options.scales.clear();
    for (const Node& item : node.items(mostScales, "scales")) {
        options.scales.push_back(item.number(limits::leastScale, limits::mostScale));
        if (std::ranges::count(options.scales, options.scales.back()) > 1) {
            item.fail("this scale stands twice");
        }
    }
    if (options.scales.empty()) {
        node.fail("expected at least one scale");
    }
}

const Names& effortNames() {
    static const Names names{"fast", "default", "best"};
    return names;
}

} // namespace

void Options::report(std::string_view stage, std::size_t done, std::size_t total) const {
    if (onProgress) {
        onProgress(stage, done, total);
    }
}

Names Options::formats() const {
    Names all{format};
    all.insert(all.end(), moreFormats.begin(), moreFormats.end());
    return all;
}

std::string Option::flag() const {
    std::string dashed = (fallback == Value(true) ? "no-" : "") + key;
    std::ranges::replace(dashed, '_', '-');
    return dashed;
}

namespace {

/// What is read, and what is written.
std::vector<Option> fileOptions(const Options& usual) {
    using enum Option::Type;
    using enum Option::Use;
    return {{"format", Other, Choice, usual.format, "F",
             "The engine that it is for. Several share one image.", readFormat, 0, 0, formatNames(),
             true},
            {"image",
             Encoding,
             Choice,
             "png",
             "TYPE",
             "The sheets' file type.",
             readImageType,
             0,
             0,
             {"png", "webp"}},
            {"scales",
             Other,
             Numbers,
             {},
             "S,S",
             "An atlas for each scale: 1,0.5 gives NAME and NAME@0.5x.",
             readScales},
            {"premultiply", Other, Flag, false, "", "Multiplies the colours by their alpha.",
             readStyleFlag<&io::SheetStyle::isPremultiplied>},
            {"own_blending", Other, Flag, false, "",
             "Allows --premultiply for an engine that your code tells of it.",
             readFlag<&Options::hasOwnBlending>},
            {"keep_extension", Other, Flag, false, "", "Names a frame hero.png, not hero.",
             readStyleFlag<&io::SheetStyle::hasExtensions>},
            {"exclude",
             Reading,
             Texts,
             {},
             "GLOB",
             "Passes over such files and folders. It may be repeated.",
             readExcludes},
            {"key", Reading, Text, {}, "RRGGBB", "Makes this colour transparent.", readKey},
            {"maps",
             Reading,
             Text,
             {},
             "SUFFIX",
             "With _n, hero_n.png goes to hero's place on NAME_n.png.",
             readMapSuffix}};
}

/// What frames and files are called, and what they tell the engine.
std::vector<Option> namingOptions() {
    using enum Option::Type;
    using enum Option::Use;
    return {{"prefix_folders", Reading, Flag, false, "",
             "An input folder's name leads its frames' names.",
             readFlag<&Options::prefixesFolders>},
            {"pivot",
             Other,
             Numbers,
             {},
             "X,Y",
             "For frames that have none, in fractions: 0.5,1 is at the feet.",
             readPivot,
             2,
             2},
            {"hash", Other, Flag, false, "", "Puts a hash of its content into each image's name.",
             readFlag<&Options::hasHashes>},
            {"data_file",
             Other,
             Text,
             {},
             "FILE",
             "Another name for the file that lists the frames, from the image's folder.",
             readDataFile},
            {"image_path",
             Other,
             Text,
             {},
             "DIR",
             "Stands before the image's name in that file.",
             readImagePath},
            {"scale",
             Other,
             Number,
             {},
             "S",
             "Scales every sprite, and changes no file's name.",
             readScale},
            {"anchors", Other, Flag, true, "",
             "Writes a JSON frame's pivot as its anchor too, for PixiJS.",
             readStyleFlag<&io::SheetStyle::hasAnchors>},
            {"filter",
             Other,
             Choice,
             "nearest",
             "F",
             "How libGDX samples the sheet.",
             readFilter,
             0,
             0,
             {"nearest", "linear"}}};
}

/// What gives up exactness for a smaller file.
std::vector<Option> lossyOptions() {
    using enum Option::Type;
    using enum Option::Use;
    constexpr int mostColours = 256;
    constexpr int bestQuality = 100;
    const Value off;
    return {{"colours", Encoding, Integer, off, "N",
             "At most this many colours, with transparent as one.",
             readIntegerOrNull<&Options::colours>, 2, mostColours, Names(), false, "colors"},
            {"dither", Encoding, Flag, false, "",
             "Mixes those colours in a fixed pattern, against bands.", readFlag<&Options::dither>},
            {"quality", Encoding, Integer, off, "Q",
             "Makes a WebP lossy, except for its alpha. Try 80.",
             readIntegerOrNull<&Options::quality>, 1, bestQuality}};
}

/// They are read in this order, so "extrude" and "align" count for more than "mipmaps".
std::vector<Option> packingOptions(const Options& usual) {
    using enum Option::Type;
    using enum Option::Use;
    constexpr int mostMipmaps = 8;
    constexpr int mostThreads = 256;
    return {
        {"keep_layout", Other, Flag, false, "",
         "Frames stay where the existing output has them, if they fit.",
         readFlag<&Options::keepLayout>},
        {"grid", Other, Flag, false, "", "Equal cells in name order.", readFlag<&Options::grid>},
        {"mipmaps",
         Other,
         Integer,
         {},
         "N",
         "Aligns and extrudes enough for N halvings.",
         readMipmaps,
         0,
         mostMipmaps},
        {"extrude", Layout, Integer, usual.extrude, "N",
         "The gutter: how far each frame's edge is repeated.", readInteger<&Options::extrude>, 0,
         widestMargin},
        {"padding", Layout, Integer, usual.padding, "N", "Empty pixels between frames.",
         readInteger<&Options::padding>, 0, widestMargin},
        {"align", Layout, Integer, usual.align, "N", "Frames start at multiples of this.",
         readInteger<&Options::align>, 1, widestMargin},
        {"max_size", Layout, Integer, usual.maxSize, "N", "The longest side of a page.",
         readInteger<&Options::maxSize>, 1, limits::imageSide},
        {"trim", Layout, Flag, usual.trim, "", "Cuts transparent borders off.",
         readFlag<&Options::trim>},
        {"rotate", Layout, Flag, usual.rotate, "", "Turns frames where that saves room.",
         readFlag<&Options::rotate>},
        {"bleed", Layout, Flag, usual.bleed, "",
         "Colours transparent pixels like their neighbours.", readFlag<&Options::bleed>},
        {"pot", Layout, Flag, usual.powerOfTwo, "", "Each side of a page is a power of two.",
         readFlag<&Options::powerOfTwo>},
        {"effort", Layout, Choice, "default", "E", "How long to search and compress.", readEffort,
         0, 0, effortNames()},
        {"threads",
         Other,
         Integer,
         {},
         "N",
         "By default all cores. The output is the same for any number.",
         readInteger<&Options::threads>,
         1,
         mostThreads}};
}

} // namespace

const std::vector<Option>& allOptions() {
    static const std::vector<Option> options = [] {
        std::vector<Option> all = fileOptions({});
        std::ranges::move(lossyOptions(), std::back_inserter(all));
        std::ranges::move(namingOptions(), std::back_inserter(all));
        std::ranges::move(packingOptions({}), std::back_inserter(all));
        return all;
    }();
    return options;
}

Options readAnyOptions(const Node& node, Options options) {
    for (const Option& option : allOptions()) {
        if (const auto value = node.find(option.key)) {
            option.read(options, *value, option);
        } else if (const auto other =
                       option.alias.empty() ? std::nullopt : node.find(option.alias)) {
            option.read(options, *other, option);
        }
    }
    if (options.powerOfTwo && !std::has_single_bit(static_cast<unsigned>(options.align))) {
        node.find("align").value_or(node).fail("with \"pot\", this must be a power of two");
    }
    return options;
}

Options readOptions(const Node& node, Problems& warnings) {
    Names keys;
    Object known;
    for (const Option& option : allOptions()) {
        if (option.use == Option::Use::Layout) {
            keys.push_back(option.key);
            if (const auto value = node.find(option.key)) {
                known.emplace_back(option.key, value->value());
            }
        }
    }
    node.unknownMembers(keys, warnings);
    const Value values(std::move(known));
    return readAnyOptions(Node(values, node.file(), node.place()));
}

std::optional<Colour> keyColour(const std::string& text) {
    return colourNamed(text.starts_with('#') ? text : '#' + text);
}

} // namespace pr::packer
