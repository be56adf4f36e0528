#pragma once

#include "formats/image_reader.h"
#include "model/atlas.h"
#include "model/file_set.h"
#include "model/limits.h"
#include "model/problem.h"

#include <array>
#include <functional>
#include <set>

/// What the readers of all sheet formats share.
namespace pr::io {

/// Gives the files that an atlas names, or throws.
struct AtlasSource {
    /// What stands before a file's name in messages.
    std::string prefix;
    std::function<std::string(const std::string&)> bytes;
    /// Of the pages together, and again of the untrimmed frames.
    std::int64_t mostPixels = limits::atlasPixels;
    ImageReader images;
    /// The file that is meant by what a sheet file calls its image, which may be nothing. Without
    /// this, it is the file of that very name.
    std::function<std::string(const std::string& image, const Problem& where)> findImage;

    std::string pathOf(const std::string& name) const {
        return isAbsolute(name) ? name : prefix + name;
    }
};

/// What libGDX knows a frame by.
struct RegionName {
    std::string name;
    /// As it was written, with any leading zeros; "-1" for none.
    std::string index;
};

struct LoadedAtlas {
    Atlas atlas;
    /// For each page, the paths of its image and of the file that lists its frames.
    Names imageFiles;
    Names sheetFiles;
    /// By frame: those that leave their page or their source size.
    ByName<Problem> faults;
    /// Pages whose pixels are not the ones that their JSON was written with.
    Problems changedPages;
    /// For frames with an outline: which pixels of their rectangle on the sheet are their own.
    ByName<std::vector<bool>> masks;
    /// What was taken off the frames' names, with its dot.
    ByName<std::string> extensions;
    /// Of a libGDX atlas: its frames' own names, and its pages' format, filter and repeat.
    ByName<RegionName> regions;
    ByName<std::string> sampling;
    bool isPremultiplied = false;
    /// What the names of its normal maps' pages end in; empty if it names none.
    std::string mapSuffix;

    /// Engines draw all of a picture that reaches out of its source, so the source grows. It does
    /// so for a whole animation at once, so that no frame moves against the others.
    void growSourcesToFit(Problems& warnings);
    /// Throws the faults. To be called before frames are cut out or drawn.
    void requireNoFaults() const;
    /// Whether a pixel of its page is part of the frame.
    bool owns(const std::string& frame, Point pixel) const;
    /// The frame's source image, without neighbours that reach into its rectangle.
    Image restore(const std::string& frame) const;
};

/// In pixels of the sheet.
using Triangle = std::array<std::array<double, 2>, 3>;

/// A page as a sheet file lists it.
struct ListedPage {
    /// The sheet file, and the place in it.
    Problem where;
    std::string image;
    std::optional<Size> size;
    std::optional<double> checksum;
    /// The colour that stands for no pixel.
    std::optional<Colour> key;
};

/// A frame as a sheet file lists it. It lies on the page that was added last.
struct ListedFrame {
    std::string place;
    std::string name;
    Frame frame;
    FrameDetails details;
    std::vector<Triangle> outline;
};

/// Takes pages, frames and animations as a file lists them, and holds them to the limits.
class AtlasBuilder {
public:
    AtlasBuilder(const AtlasSource& source, Problems& warnings)
        : m_source(source), m_warnings(warnings) {}

    const AtlasSource& source() const { return m_source; }
    Problems& warnings() { return m_warnings; }
    LoadedAtlas& loaded() { return m_loaded; }

    /// From here on, names are taken as they are. By default they lose an image file's extension.
    void keepExtensions() { m_keepsExtensions = true; }
    std::string frameName(const std::string& listed) const;

    void addPage(ListedPage page);
    /// For a reader that cannot do without it. Otherwise pages are decoded last, when it is known
    /// that they are within the limits.
    Size sizeOfLastPage();
    /// Returns the frame's name.
    std::string addFrame(const ListedFrame& listed);
    /// Its frames are given by their final names.
    void addAnimation(const std::string& name, Sprite animation, const Problem& where);
    /// From text such as "0.5"; what is no such number is warned of.
    void setScale(std::string_view text, Problem where);
    void warn(Problem where, std::string cause);

    LoadedAtlas finish();

private:
    void decodePages();
    void addDetails(const std::string& name, const ListedFrame& listed);
    void findFaults();
    void adoptAnimations();
    void adoptDurations();

    const AtlasSource& m_source;
    Problems& m_warnings;
    LoadedAtlas m_loaded;
    bool m_keepsExtensions = false;
    /// Those that keep their extension all the same, as "a.png" does after "a.jpg".
    std::set<std::string> m_twins;
    std::vector<ListedPage> m_pages;
    std::int64_t m_pagePixels = 0;
    std::int64_t m_framePixels = 0;
    std::int64_t m_animatedFrames = 0;
    /// Where each frame stands in its file.
    ByName<std::string> m_places;
    ByName<Sprite> m_animations;
    ByName<int> m_durations;
};

/// Gives each animation the pivot that all its frames have, if it has none of its own.
void sharePivots(Atlas& atlas);

} // namespace pr::io
