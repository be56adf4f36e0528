#include "migration/migrate.h"

#include "desktop/files.h"
#include "formats/json.h"
#include "formats/sprites_json.h"
#include "migration/comparison.h"
#include "migration/tps_art.h"
#include "packer/build_file.h"
#include "packer/listing.h"
#include "packer/unpack.h"

#include <QTemporaryDir>

namespace pr::packer {
namespace {

/// `path` as seen from the folder that `file` is in.
std::string seenFrom(const QString& file, const QString& path) {
    const QString relative =
        QDir(QFileInfo(file).absolutePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
    return relative.isEmpty() ? "." : relative.toStdString();
}

Object entryOf(const TpsProject& project, const TpsProject::Sheet& sheet, const TpsArt& art,
               const QString& file) {
    List inputs;
    std::ranges::transform(art.inputs, std::back_inserter(inputs), std::bind_front(seenFrom, file));
    Object entry = overlaid({{"inputs", inputs}, {"output", sheet.image}}, project.options);
    if (sheet.dataFile !=
        sheet.image + formatNamed(findKey(entry, "format")->as<std::string>()).extension) {
        entry.emplace_back("data_file", seenFrom(besideProject(file, sheet.image),
                                                 besideProject(file, sheet.dataFile)));
    }
    if (sheet.scale != 1) {
        entry.emplace_back("scale", sheet.scale);
    }
    if (sheet.maxSize != Options().maxSize) {
        entry.emplace_back("max_size", sheet.maxSize);
    }
    if (!art.excludes.empty()) {
        entry.emplace_back("exclude", listOf(art.excludes));
    }
    return entry;
}

[[noreturn]] void failUnlessForced(const QString& path, const std::string& cause) {
    throw Error({{.file = path.toStdString(), .cause = cause, .code = ProblemCode::NeedsForce}});
}

/// The build file's text, with these atlases beside those that it has.
std::string withAtlases(const QString& path, const std::vector<Object>& entries, bool isForced) {
    const Value old = QFile::exists(path) ? io::parseJson(io::readFile(path), path.toStdString())
                                          : Value(Object{{"atlases", List()}});
    List atlases;
    const std::vector<Node> listed = Node(old, path.toStdString())["atlases"].items();
    std::ranges::transform(listed, std::back_inserter(atlases), &Node::value);
    for (const Object& entry : entries) {
        const std::string& output = findKey(entry, "output")->as<std::string>();
        const auto same = std::ranges::find(listed, output,
                                            [](const Node& node) { return node["output"].text(); });
        if (same == listed.end()) {
            atlases.emplace_back(entry);
        } else if (same->value() == Value(entry) || isForced) {
            atlases[same - listed.begin()] = entry;
        } else {
            failUnlessForced(path, "it has other settings for the atlas " + inQuotes(output) +
                                       "; take that out");
        }
    }
    return io::writeJson(overlaid(old.as<Object>(), {{"atlases", atlases}}));
}

/// Packs the job somewhere else, and without loss.
std::string tryOut(Job job, const TpsProject& project, const SheetPlace& old, Problems& warnings) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw Error(QDir::tempPath().toStdString(), "",
                    "no folder can be made here: " + scratch.errorString().toStdString());
    }
    const std::string stem = job.stem.toStdString();
    const std::string extension = job.options.style.imageExtension;
    job.fellows << job.stem;
    job.stem = scratch.filePath("sheet");
    job.options.dataFile.clear();
    job.options.hasHashes = false;
    Problems own;
    // The margins that a lossy sheet needs are kept, since they may cost a page.
    job.options = withoutConflicts(job.options, {}, own);
    job.options.colours = job.options.quality = 0;
    job.options.dither = false;
    job.options.style.imageExtension = ".png";
    const JobResult result = runJob(job, own);
    std::ranges::copy_if(own, std::back_inserter(warnings), [&](const Problem& problem) {
        return !io::qt(problem.file).startsWith(scratch.path()) &&
               std::ranges::count(warnings, problem) == 0;
    });
    if (!project.isMultipack && !result.written.filter(job.stem + "-1.").isEmpty()) {
        warnings.push_back(
            {stem, "", "it needs a second page; raise its \"max_size\"", Severity::Warning});
    }
    const Listing listing = listingsOf(job.stem, job.options).front();
    const QString path = io::qt(io::pageName(old.dataFile.toStdString(), 0));
    if (const QString image = io::qt(io::pageName(stem, 0) + extension);
        !QFileInfo::exists(path) && QFileInfo::exists(image)) {
        warnings.push_back(
            {image.toStdString(), "",
             "build will replace this image, but its data file " + inQuotes(path.toStdString()) +
                 " is not there; if the game loads another, make that the atlas's \"data_file\"",
             Severity::Warning});
    }
    if (!QFileInfo(path).isFile() || !listing.format->isRead) {
        return path.toStdString() + (QFileInfo::exists(path)
                                         ? ": its format cannot be compared"
                                         : ": there is no old sheet to compare with");
    }
    std::string verdict;
    Problems failure;
    attempt(failure,
            [&] { verdict = compareSheets(old, {listing.fileOf(0), scratch.path()}, warnings); });
    return path.toStdString() + ": " +
           (failure.empty() ? verdict : "it cannot be compared: " + failure.front().text());
}

} // namespace

Names migrate(const QString& file, const std::string& format, bool isForced, Problems& problems) {
    const TpsProject project =
        readTpsProject(io::readFile(file, limits::jsonBytes), file.toStdString(), format);
    const TpsArt art = findArt(project, file, problems);
    for (const Problem& loss : project.losses) {
        if (std::ranges::count(problems, loss) == 0) {
            problems.push_back(loss);
        }
    }
    std::vector<Object> entries;
    entries.reserve(project.sheets.size());
    for (const TpsProject::Sheet& sheet : project.sheets) {
        entries.push_back(entryOf(project, sheet, art, file));
    }
    const QString buildFile = besideProject(file, buildFileName);
    std::vector<io::OutputFile> files{{buildFile, withAtlases(buildFile, entries, isForced)}};
    const std::vector<ListedJob> jobs = readBuildFile(files.front().bytes, buildFile, problems);
    for (const auto& [path, sprites] : art.descriptions) {
        const auto text = QFile::exists(path) ? spritesFileWith(path, sprites, isForced, problems)
                                              : io::writeSpritesFile(sprites);
        if (!text && !isForced) {
            failUnlessForced(path, "it says other things of the project's sprites; take those out");
        }
        files.push_back({path, text.value_or(io::writeSpritesFile(sprites))});
    }
    io::saveOutputs(files, {"the migration", [](const QString& /*path*/) { return true; }, true},
                    {{file}, isForced});

    Names report;
    report.reserve(files.size() + project.sheets.size());
    for (const io::OutputFile& written : files) {
        report.push_back("Wrote " + written.path.toStdString());
    }
    for (const TpsProject::Sheet& sheet : project.sheets) {
        const QString stem = besideProject(file, sheet.image);
        const auto listed = std::ranges::find_if(
            jobs, [&](const ListedJob& each) { return each.job.stem == stem; });
        if (listed != jobs.end()) {
            attempt(problems, [&] {
                report.push_back(tryOut(
                    listed->job, project,
                    {besideProject(file, sheet.dataFile), QFileInfo(stem).path()}, problems));
            });
        }
    }
    return report;
}

} // namespace pr::packer
