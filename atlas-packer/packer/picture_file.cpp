#include "packer/picture_file.h"

#include "desktop/files.h"
#include "formats/atlas_builder.h"

namespace pr::packer {
namespace {

/// Tags reach past the end after frames have been deleted in some versions of Aseprite.
void addClipTags(Clip& clip, const std::string& name, const Names& frames,
                 ByName<Sprite>& described, Problems& warnings) {
    io::makeNamesDistinct(clip.tags, warnings);
    for (const io::Tag& tag : clip.tags) {
        const int end = std::min(tag.to + 1, static_cast<int>(frames.size()));
        if (tag.from < end) {
            described[name + "/" + tag.name] = {
                .frames = {frames.begin() + tag.from, frames.begin() + end},
                .durations = {clip.durations.begin() + tag.from, clip.durations.begin() + end},
                .direction = tag.direction,
                .repeat = tag.repeat};
        } else if (hasRoom(warnings, Severity::Warning)) {
            warnings.push_back({tag.where.file, tag.where.place,
                                "the tag " + inQuotes(tag.name) + " is left out: it has no frame",
                                Severity::Warning});
        }
    }
}

} // namespace

PictureFile PictureFile::load(const QString& path, const Options& options, io::Spool& spool) {
    PictureFile file;
    const std::string origin = path.toStdString();
    attempt(file.problems,
            [&] { file.clip = readClip(io::readFile(path), origin, file.problems); });
    for (Image& image : std::exchange(file.clip.frames, {})) {
        if (options.key) {
            image.clearColour(*options.key);
        }
        file.frames.push_back(Source::of(std::move(image), origin, options.trim));
        file.frames.back().keepIn(spool);
        file.frames.back().redraw = file.clip.redraw;
        file.frames.back().extension = origin.substr(io::withoutExtension(origin).size());
    }
    return file;
}

Sources namedFrames(PictureFile file, const std::string& name, Problems& warnings) {
    Sources sources;
    Names frames;
    ByName<int> numbers;
    for (Source& source : file.frames) {
        const int number = static_cast<int>(frames.size());
        frames.push_back(file.frames.size() == 1 ? name : name + "_" + std::to_string(number));
        numbers[frames.back()] = number;
        sources.images[frames.back()] = std::move(source);
    }
    Atlas atlas = sources.outline();
    if (frames.size() > 1) {
        atlas.described[name] = {
            .frames = frames, .durations = file.clip.durations, .repeat = file.clip.repeat};
    }
    if (file.clip.borders) {
        atlas.described[name] = {.borders = file.clip.borders, .padding = file.clip.padding};
    }
    addClipTags(file.clip, name, frames, atlas.described, warnings);
    io::applySlices(file.clip.slices, numbers, atlas, warnings);
    io::sharePivots(atlas);
    sources.described = std::move(atlas.described);
    return sources;
}

} // namespace pr::packer
