#include "packer/job.h"

#include "desktop/files.h"
#include "desktop/left_out.h"
#include "exporters/formats.h"
#include "packer/collect.h"
#include "packer/depfile.h"
#include "packer/descriptions.h"
#include "packer/folder_files.h"
#include "packer/lossy.h"
#include "packer/output.h"

#include <QFileInfo>

namespace pr::packer {
namespace {

QString stemAtScale(const QString& stem, double scale) {
    return scale == 1 ? stem : stem + '@' + io::qt(decimal(scale)) + 'x';
}

void requireEngineCopes(const Format& format, const Options& options) {
    const std::string engine = std::string("the engine of --format ") + format.name;
    if ((format.fails & Format::OnWebp) != 0 && options.style.imageExtension == ".webp") {
        throw Error("", "--image webp", engine + " cannot load WebP");
    }
    if ((format.fails & Format::OnPremultiplied) != 0 && options.style.isPremultiplied &&
        !options.hasOwnBlending) {
        throw Error("", "--premultiply",
                    engine +
                        " would draw translucent pixels too dark; leave it out, or add "
                        "--own-blending if your code tells the engine that they are premultiplied");
    }
}

/// Empty if frames may be turned.
std::string whyNotTurned(const Options& options, const ByName<Sprite>& described) {
    const bool hasNineSlices = std::ranges::any_of(
        described, [](const auto& entry) { return entry.second.borders.has_value(); });
    for (const std::string& name : options.formats()) {
        const Format& format = formatNamed(name);
        if (format.turn == Format::Turn::Never) {
            return "the engine of --format " + name + " cannot draw a turned frame";
        }
        if (hasNineSlices && (format.fails & Format::OnTurnedNineSlices) != 0) {
            return "libGDX cannot stretch a turned nine-slice";
        }
        if (format.turn != formatNamed(options.format).turn) {
            return options.format + " and " + name + " turn frames in opposite ways";
        }
    }
    return options.grid                       ? "a grid's cells are all upright"
           : !options.style.mapSuffix.empty() ? "a turned normal map would point the wrong way"
                                              : "";
}

Sources sourcesFor(const Job& job, const Options& options, Problems& problems, JobMemory* memory) {
    const auto passOver = [&](const QString& path) {
        return job.hasWritten(path) || isSheetToPassOver(path, problems);
    };
    Sources sources =
        collect(job.inputs, options, problems, passOver, memory ? &memory->pictures : nullptr);
    if (std::ranges::max(options.scales) * options.scale >= 1) {
        append(problems, findOversized(sources, options));
    }
    if (sources.images.empty() && !hasErrors(problems)) {
        problems.push_back({job.inputs.front().toStdString(), "", "there is no frame to pack"});
    }
    append(problems, findGaps(sources));
    throwIfErrors(problems);
    return sources;
}

} // namespace

std::string Job::setOutput(QString output, bool isImageTypeGiven) {
    const std::string extension = '.' + io::extensionOf(output.toStdString());
    if (extension == ".webp" && isImageTypeGiven && options.style.imageExtension != extension) {
        return "the name ends in .webp, but another type of image is asked for";
    }
    if (extension == ".webp") {
        options.style.imageExtension = extension;
    }
    if (extension == ".png" || extension == ".webp" || extension == ".json" ||
        extension == ".css" ||
        std::ranges::any_of(options.formats(), [&](const std::string& format) {
            return extension == formatNamed(format).extension;
        })) {
        output.chop(std::ssize(extension));
    } else if (io::contentOf(extension) == io::Content::Picture) {
        return "a sheet is a .png or a .webp, not a " + extension;
    }
    stem = output;
    const QString name = QFileInfo(output).fileName();
    return name.count('.') == name.size()
               ? "expected DIR/NAME, such as out/sprites, not a folder alone"
               : "";
}

bool Job::hasWritten(const QString& path) const {
    const auto isOwner = [&](const QString& each) {
        const QStringView name = QStringView(each).sliced(each.lastIndexOf('/') + 1);
        return path.contains(name.left(name.indexOf('{'))) && Destination(each).owns(path);
    };
    return isOwner(stem) || std::ranges::any_of(fellows, isOwner);
}

Options withoutConflicts(Options options, const ByName<Sprite>& described, Problems& warnings) {
    for (const std::string& format : options.formats()) {
        requireEngineCopes(formatNamed(format), options);
    }
    const std::string whyNot = whyNotTurned(options, described);
    if (options.rotate && !whyNot.empty()) {
        options.rotate = false;
        warnings.push_back({"", "--rotate", whyNot + ", so none is turned", Severity::Warning});
    }
    if (options.keepLayout && options.grid) {
        options.keepLayout = false;
        warnings.push_back({"", "--keep-layout",
                            "a grid is always in name order, so no layout is kept",
                            Severity::Warning});
    }
    return withRoomForLoss(std::move(options), warnings);
}

JobResult runJob(const Job& job, Problems& warnings, JobMemory* memory, Finish finish) {
    Sources sources = sourcesFor(job, job.options, warnings, memory);
    Options options = withoutConflicts(job.options, sources.described, warnings);
    options.effort = finish == Finish::Draft ? Effort::Fast : options.effort;
    options.style.sampling.insert(sources.sampling.begin(), sources.sampling.end());
    JobResult result{.read = sources.files};
    ByName<std::string> extensions;
    for (const auto& [name, source] : sources.images) {
        extensions.emplace_hint(extensions.end(), name, source.extension);
        if (source.region && !options.style.hasExtensions) {
            options.style.regions[name] = *source.region;
        } else if (source.region) {
            options.style.regions[name + source.extension] = *source.region;
        }
    }
    Output output{job.stem};
    for (const double scale : options.scales) {
        const QString stem = stemAtScale(job.stem, scale);
        const Destination destination(stem);
        if (const std::string& file = job.options.dataFile; !file.empty()) {
            const std::string name = io::withoutExtension(file);
            options.dataFile =
                stemAtScale(io::qt(name), scale).toStdString() + file.substr(name.size());
        }
        const EarlierLayout earlier = options.keepLayout
                                          ? destination.earlierLayout(options, warnings)
                                      : memory && finish == Finish::Draft ? memory->layouts[scale]
                                                                          : EarlierLayout();
        std::vector<HeldImage> mapPages;
        auto [atlas, lossy] = packWithLoss(options.scales == std::vector{1.0} && options.scale == 1
                                               ? std::exchange(sources, {})
                                               : scaled(sources, scale * options.scale, options),
                                           options, earlier, &mapPages);
        // --scale only resizes the art. If no format can state a scale, it is taken out of the
        // atlas, so that no loss is reported.
        if (std::ranges::none_of(options.formats(), [](const std::string& format) {
                return (formatNamed(format).holds & Format::Scale) != 0;
            })) {
            atlas.scale /= options.scale;
        }
        if (memory) {
            memory->layouts[scale] = EarlierLayout::of(atlas);
        }
        if (options.style.hasExtensions) {
            atlas.renameFrames([&](const std::string& name) { return name + extensions.at(name); });
        }
        const std::int64_t bytes =
            destination.addTo(output, atlas, mapPages, options, warnings, lossy);
        result.summaries.push_back(
            (options.scales.size() > 1 ? QFileInfo(stem).fileName().toStdString() + ": " : "") +
            summary(atlas) + ", " + counted(bytes, "byte") + lossSummary(lossy));
    }
    if (!job.depfile.isEmpty()) {
        output.files.insert(output.files.begin(),
                            {job.depfile, writeDepfile(output.mainFile, result.read, job.inputs)});
    }
    if (finish == Finish::Check) {
        result.written = output.changes();
        return result;
    }
    result.written =
        output.save({result.read + QStringList(job.buildFile.isEmpty() ? 0 : 1, job.buildFile),
                     options.isForced});
    std::ranges::transform(output.files, std::back_inserter(result.written), &io::OutputFile::path);
    return result;
}

} // namespace pr::packer
