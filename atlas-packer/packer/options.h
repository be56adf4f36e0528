#pragma once

#include "codecs/png_codec.h"
#include "formats/atlas_json.h"
#include "model/limits.h"
#include "model/node.h"

#include <functional>

namespace pr::packer {

using io::Effort;

inline constexpr int widestMargin = 256;

struct Options {
    /// How far each frame's edge pixels are repeated around it.
    int extrude = 1;
    /// Empty pixels between the gutters of neighbours.
    int padding = 0;
    /// Frames start at multiples of this.
    int align = 1;
    int maxSize = 4096;
    bool trim = true;
    bool rotate = false;
    /// Gives transparent pixels the colour of the nearest visible ones.
    bool bleed = false;
    bool powerOfTwo = false;
    Effort effort = Effort::Default;
    /// 0 for one on each core. The result does not depend on it.
    int threads = 0;
    /// Of all untrimmed images together.
    std::int64_t mostPixels = limits::atlasPixels;

    /// Globs of the files that are not read.
    Names excludes;
    /// The colour that becomes transparent.
    std::optional<Colour> key;
    /// Of the frames that have none.
    std::optional<PivotFraction> pivot;
    /// Whether an input folder's name leads the names of its frames.
    bool prefixesFolders = false;
    /// Equal cells in name order.
    bool grid = false;
    bool keepLayout = false;
    std::string format = "json-hash";
    /// Further formats, which share the first one's layout and images.
    Names moreFormats;
    /// Whether the images' names hold a hash of their bytes.
    bool hasHashes = false;
    /// The first format's main file, from the output's folder. Empty if it has the usual name.
    std::string dataFile;
    /// What stands before an image's name in the files that list the frames.
    std::string imagePath;
    /// Its map suffix also says which images are maps.
    io::SheetStyle style;
    std::vector<double> scales{1};
    /// Multiplies each of `scales`, and does not show in the files' names.
    double scale = 1;
    /// The user's own code tells the engine that the colours are premultiplied.
    bool hasOwnBlending = false;
    /// The most that a sheet has, transparent included; 0 for all.
    int colours = 0;
    bool dither = false;
    /// Of a lossy WebP; 0 for a lossless one.
    int quality = 0;
    /// Lets it replace files that are not its own. Only a command line can say so.
    bool isForced = false;

    /// Told of long work, from any thread.
    std::function<void(std::string_view stage, std::size_t done, std::size_t total)> onProgress;
    void report(std::string_view stage, std::size_t done, std::size_t total) const;

    /// `format`, and then the others.
    Names formats() const;
};

/// An option, as the command line, atlases.json, a project and the Atlas tab all know it.
struct Option {
    /// A list of texts repeats its flag; one of numbers has commas.
    enum class Type { Flag, Integer, Choice, Text, Texts, Numbers, Number };
    /// A game's atlas has only the options of layout. Those of reading are also verify's. Those
    /// of encoding decide the images' bytes and error.
    enum class Use { Layout, Reading, Encoding, Other };

    std::string key;
    Use use;
    Type type;
    Value fallback;
    /// What stands for its value in the help.
    std::string argument;
    std::string help;
    void (*read)(Options&, const Node&, const Option&);
    /// The range of an integer, or how many numbers there are. Other numbers are scales.
    int min = 0;
    int max = 0;
    Names choices;
    /// Of a choice: several may be made, by a list or by repeating the flag.
    bool takesSeveral = false;
    /// Its key in American spelling, which does as well.
    std::string alias;

    /// Without its dashes. A flag that is on by default has one that turns it off.
    std::string flag() const;
    /// A number that null turns off.
    bool canBeOff() const { return use == Use::Encoding && type == Type::Integer; }
};

const std::vector<Option>& allOptions();

/// From the "atlas" object of a project.
Options readOptions(const Node& node, Problems& warnings);
/// Any option that the object has, on top of `options`. Its other keys are the caller's.
Options readAnyOptions(const Node& node, Options options = {});

/// Of RRGGBB or #RRGGBB.
std::optional<Colour> keyColour(const std::string& text);

} // namespace pr::packer
