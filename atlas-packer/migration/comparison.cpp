#include "migration/comparison.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "formats/atlas_json.h"
#include "importers/sheet_file.h"
#include "packer/sheet_frames.h"

#include <QDir>

#include <cmath>

namespace pr::packer {
namespace {

/// A frame as a game gets it.
struct SeenFrame {
    Size size;
    FrameDetails details;
    /// Empty if its image cannot be read.
    std::function<Image()> picture;
};

io::LoadedAtlas loadSheet(const QString& path, const QString& imageFolder, bool& hasPixels) {
    const QString name = QFileInfo(path).fileName();
    io::AtlasSource source{.prefix = path.chopped(name.size()).toStdString(),
                           .images = io::anyImageReader()};
    std::set<std::string> missing;
    source.findImage = [&](const std::string& image, const Problem& /*where*/) {
        const QString own = io::qt(io::fileNameOf(io::withSlashes(image)));
        std::string file = io::asOnDisk(QDir(imageFolder).absoluteFilePath(own)).toStdString();
        if (!io::isImageFile(file) || !QFileInfo(io::qt(file)).isFile()) {
            missing.insert(file);
        }
        return file;
    };
    source.bytes = [&](const std::string& file) {
        return missing.contains(file) ? std::string() : io::readFile(io::qt(source.pathOf(file)));
    };
    source.images.decode = [](std::string_view bytes, const std::string& file) {
        return bytes.empty() ? Image() : io::decodeImage(bytes, file);
    };
    Problems ignored;
    io::LoadedAtlas loaded = readSheet(name.toStdString(), source, ignored);
    hasPixels = missing.empty();
    return loaded;
}

/// What the game's code asks for.
std::string nameInGame(const io::LoadedAtlas& loaded, const std::string& frame) {
    if (const auto region = loaded.regions.find(frame); region != loaded.regions.end()) {
        const int index = QByteArray::fromStdString(region->second.index).toInt();
        return region->second.name + (index < 0 ? "" : " with the index " + std::to_string(index));
    }
    return frame + (loaded.extensions.contains(frame) ? loaded.extensions.at(frame) : "");
}

ByName<SeenFrame> framesAt(const SheetPlace& place) {
    ByName<SeenFrame> frames;
    const bool isNumbered = place.dataFile.contains("{n");
    for (int page = 0; page < (isNumbered ? limits::pages : 1); ++page) {
        const QString path = io::qt(io::pageName(place.dataFile.toStdString(), page));
        if (page > 0 && !QFile::exists(path)) {
            break;
        }
        bool hasPixels = false;
        const auto loaded =
            std::make_shared<io::LoadedAtlas>(loadSheet(path, place.imageFolder, hasPixels));
        ByName<FrameDetails> details = loaded->atlas.frameDetails();
        for (const auto& entry : loaded->atlas.frames) {
            const std::string& name = entry.first;
            SeenFrame& frame =
                frames[nameInGame(*loaded, name)] = {entry.second.sourceSize, details[name]};
            if (hasPixels && !loaded->faults.contains(name)) {
                frame.picture = [loaded, name] { return straightSource(*loaded, name); };
            }
        }
        // The first page has named the others.
        if (loaded->atlas.pages.size() > 1) {
            break;
        }
    }
    return frames;
}

std::string pivotText(const std::optional<PivotFraction>& pivot) {
    const auto brief = [](double number) {
        return QByteArray::number(number, 'g', 4).toStdString();
    };
    return pivot ? brief(pivot->x) + "," + brief(pivot->y) : "none";
}

std::string bordersText(const std::optional<Borders>& sides) {
    return sides ? QString("%1,%2,%3,%4")
                       .arg(sides->left)
                       .arg(sides->top)
                       .arg(sides->right)
                       .arg(sides->bottom)
                       .toStdString()
                 : "none";
}

bool haveOnePivot(const SeenFrame& a, const SeenFrame& b) {
    // Files round their fractions.
    constexpr double slack = 0.05;
    const auto& [first, second] = std::tie(a.details.anchor, b.details.anchor);
    return first && second ? std::abs(first->x - second->x) * a.size.w < slack &&
                                 std::abs(first->y - second->y) * a.size.h < slack
                           : first == second;
}

/// The mean difference of the premultiplied channels, over the pixels that show in either.
double distance(const Image& a, const Image& b) {
    std::int64_t sum = 0;
    std::int64_t count = 0;
    for (std::size_t index = 0; index < a.pixels().size(); ++index) {
        const Colour p = a.pixels()[index];
        const Colour q = b.pixels()[index];
        sum += std::abs((p.r * p.a) - (q.r * q.a)) + std::abs((p.g * p.a) - (q.g * q.a)) +
               std::abs((p.b * p.a) - (q.b * q.a)) + (std::abs(p.a - q.a) * 255);
        count += p.a != 0 || q.a != 0 ? 4 * 255 : 0;
    }
    return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count);
}

/// Counts the frames that differ in each way, and keeps the first as an example.
class Differences {
public:
    /// Gives `isDifferent` back.
    bool note(bool isDifferent, const char* kind, const std::string& frame,
              const std::string& detail = {}) {
        if (isDifferent && m_kinds[kind].first++ == 0) {
            m_kinds[kind].second = inQuotes(frame) + detail;
        }
        return isDifferent;
    }

    void report(const std::string& file, Problems& warnings) const {
        for (const auto& [kind, found] : m_kinds) {
            warnings.push_back(
                {file, "",
                 counted(found.first, "frame") + " will " + kind + ", such as " + found.second,
                 Severity::Warning});
        }
    }

private:
    std::map<std::string, std::pair<int, std::string>> m_kinds;
};

} // namespace

std::string compareSheets(const SheetPlace& before, const SheetPlace& after, Problems& warnings) {
    // Of 255: what a palette or another way of scaling does stays below this.
    constexpr double nearDistance = 8;
    const ByName<SeenFrame> old = framesAt(before);
    const ByName<SeenFrame> now = framesAt(after);
    Differences found;
    int same = 0;
    int exact = 0;
    int near = 0;
    bool hasPixels = false;
    for (const auto& [name, was] : old) {
        const auto entry = now.find(name);
        if (found.note(entry == now.end(), "be missing", name)) {
            continue;
        }
        const SeenFrame& is = entry->second;
        const auto change = [](const std::string& from, const std::string& to) {
            return ": " + from + " becomes " + to;
        };
        const std::array differs{
            found.note(was.size != is.size, "have another size", name,
                       change(toText(was.size), toText(is.size))),
            found.note(!haveOnePivot(was, is), "have another pivot", name,
                       change(pivotText(was.details.anchor), pivotText(is.details.anchor))),
            found.note(was.details.borders != is.details.borders, "have other nine-slice borders",
                       name,
                       change(bordersText(was.details.borders), bordersText(is.details.borders)))};
        same += std::ranges::count(differs, true) == 0 ? 1 : 0;
        if (was.picture && is.picture && was.size == is.size) {
            const double apart = distance(was.picture(), is.picture());
            hasPixels = true;
            exact += apart == 0 ? 1 : 0;
            near += !found.note(apart > nearDistance, "look different", name) && apart > 0 ? 1 : 0;
        }
    }
    for (const auto& entry : now) {
        found.note(!old.contains(entry.first), "be new", entry.first);
    }
    found.report(before.dataFile.toStdString(), warnings);
    return std::to_string(same) + " of " + counted(std::ssize(old), "frame") +
           " keep their name, size, pivot and nine-slice; " +
           (hasPixels ? std::to_string(exact) + " have the same pixels, and " +
                            std::to_string(near) + " nearly"
                      : "no pixels could be compared");
}

} // namespace pr::packer
