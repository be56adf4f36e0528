#include "cli/packer_commands.h"

#include "cli/builder.h"
#include "cli/foreign_flags.h"
#include "cli/option_flags.h"
#include "cli/progress_line.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "desktop/outputs.h"
#include "exporters/formats.h"
#include "importers/sheet_file.h"
#include "migration/migrate.h"
#include "model/limits.h"
#include "packer/build_schema.h"
#include "packer/collect.h"
#include "packer/folder_files.h"
#include "packer/slice.h"
#include "packer/unpack.h"
#include "packer/verify.h"

#include <QDir>

#include <climits>

namespace pr::packer {
namespace {

constexpr const char* helpBeforeOptions =
    R"(atlas-packer turns images into sprite sheets that never bleed.

Usage:
  atlas-packer pack INPUT... -o DIR/NAME [OPTIONS]
  atlas-packer build [atlases.json] [NAME...] [--watch | --check]
  atlas-packer migrate FILE.tps... [--format F]
  atlas-packer verify ATLAS [INPUT...] [--picture FILE.png] [--strict]
  atlas-packer unpack ATLAS -o DIR
  atlas-packer slice SHEET (--cell WxH | --islands) -o DIR [OPTIONS]

pack writes NAME.png and NAME.json; further pages are NAME-1, NAME-2... An INPUT
is a picture (PNG, .aseprite, GIF, WebP...), a folder of pictures, or an ATLAS:
JSON, Sparrow XML, a libGDX .atlas, a cocos2d .plist or a Tiled tileset.
)";

constexpr const char* helpAfterOptions =
    R"(  --depfile FILE    Lists the files that were read, for Make, Ninja or CMake.
  --watch           Packs again whenever an input changes.

build packs each atlas of a file like this one, if it is out of date. An atlas
takes pack's options as keys, with _ for -.
  {"defaults": {"max_size": 2048},
   "atlases": [{"inputs": ["art/ui"], "output": "out/ui", "format": "gdx"}]}
  NAME              Only the atlas whose output has this name, such as ui.
  --check           Writes nothing, and fails if an atlas is out of date.
  --schema          Prints the file's JSON Schema.

migrate turns a TexturePacker project into an atlases.json beside it, and its
pivots and nine-slices into sprites.json with the art. It lists what does not
carry over, and compares with the old sheet.
  --format F        Writes this format in place of the project's.

verify checks any tool's atlas for frames that overlap, leave the sheet or differ
from the INPUTs, and warns of those that would bleed under zoom. It reads the
INPUTs with pack's --exclude, --key, --maps and --prefix-folders.
  --picture FILE    Draws the findings on the sheet.
  --strict          Fails on bleeding too.

unpack gives the source images back, with a sprites.json if there is more to say.

slice cuts a plain sheet into SHEET_0.png, SHEET_1.png...
  --cell WxH        By a grid, with --margin N around it and --spacing N within.
  --keep-empty      Writes the grid's empty cells too.
  --ignore-leftover Passes over pixels that are left beyond the last cells.
  --islands         By islands of pixels; --gap N joins those up to N apart.
  --key RRGGBB      Makes this colour transparent first.

No command replaces a file that is not an earlier output of its own kind.
  --force           Replaces it all the same, unless it is an input.

Examples:
  atlas-packer pack art/ -o out/sprites
  atlas-packer pack hero.aseprite enemies/ -o game/sprites --format godot --watch
  atlas-packer pack old.plist -o out/game --scales 1,0.5 --image webp
  atlas-packer pack art/ -o out/small --colours 256
  atlas-packer verify out/sprites.json art/
  atlas-packer slice tiles.png --cell 16x16 --spacing 1 -o art/tiles

Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.
)";

QStringList operands(const io::CommandLine& line, int most, const std::string& what) {
    QStringList given = line.operands(most);
    if (given.isEmpty()) {
        throw io::UsageError(what + " is missing");
    }
    return given;
}

/// What the atlas says, or else what its name does, as in NAME@0.5x.
double scaleOf(const io::LoadedAtlas& loaded, const QString& path) {
    const double named = QFileInfo(path).completeBaseName().section('@', 1).remove('x').toDouble();
    return loaded.atlas.scale == 1 && named > 0 ? named : loaded.atlas.scale;
}

int runPack(const QStringList& arguments) {
    const io::CommandLine line(arguments, optionFlags() << "o|output=PATH" << "depfile=PATH"
                                                        << "watch" << "force");
    const QStringList inputs = operands(line, INT_MAX, "an INPUT to pack");
    const QString output = line.required("o", "DIR/NAME");
    Job job{inputs, {}, optionsFrom(line), line.text("depfile")};
    job.options.isForced = line.has("force");
    if (const std::string why = job.setOutput(output, line.has("image")); !why.empty()) {
        throw io::UsageError("-o: " + why);
    }
    if (line.has("watch")) {
        Builder builder(job);
        return watch(builder);
    }
    Problems warnings;
    JobResult result;
    {
        ProgressLine progress;
        job.options.onProgress = std::bind_front(&ProgressLine::show, &progress);
        result = runJob(job, warnings);
    }
    io::printProblems(warnings);
    std::ranges::for_each(result.summaries, io::printLine);
    return io::exitDone;
}

/// Whether build's first operand is the atlases.json or its folder. Otherwise it is the name of an
/// atlas, which a folder of art often has too.
bool meansBuildFile(const QString& operand) {
    return !QFile::exists(buildFileName) || QFileInfo(operand).isFile() ||
           operand.endsWith(".json", Qt::CaseInsensitive) || QDir(operand).exists(buildFileName);
}

int runBuild(const QStringList& arguments) {
    const io::CommandLine line(arguments, {"watch", "check", "schema", "force"});
    line.allowOnlyOneOf({"watch", "check", "schema"});
    if (line.has("schema")) {
        io::printLine(std::string(io::trimmed(buildFileSchema())));
        return io::exitDone;
    }
    QStringList names = line.operands(INT_MAX);
    QString file =
        !names.isEmpty() && meansBuildFile(names.front()) ? names.takeFirst() : buildFileName;
    file = QFileInfo(file).isDir() ? QDir(file).filePath(buildFileName) : file;
    if (!QFile::exists(file)) {
        throw Error(file.toStdString(), "", "there is no such file; --help shows what it holds");
    }
    Builder builder(file, names, line.has("watch"), line.has("force"));
    if (line.has("watch")) {
        return watch(builder);
    }
    return (line.has("check") ? builder.check() : builder.update(Finish::Full)) ? io::exitDone
                                                                                : io::exitBadInput;
}

int runMigrate(const QStringList& arguments) {
    const io::CommandLine line(arguments, {"format=", "force"});
    line.choice("format", formatNames());
    QStringList buildFiles;
    bool hasFailed = false;
    bool hasWarnings = false;
    for (const QString& file : operands(line, INT_MAX, "the FILE.tps to migrate")) {
        Problems problems;
        Names report;
        attempt(problems, [&] {
            report = migrate(file, line.text("format").toStdString(), line.has("force"), problems);
        });
        io::printProblems(problems);
        std::ranges::for_each(report, io::printLine);
        hasWarnings = hasWarnings || !problems.empty();
        if (hasErrors(problems)) {
            hasFailed = true;
        } else {
            buildFiles << QDir::cleanPath(QFileInfo(file).dir().filePath(buildFileName));
        }
    }
    buildFiles.removeDuplicates();
    if (hasWarnings && !hasFailed) {
        io::printLine("Read the warnings above before you go on: the game may notice the change.");
    }
    for (const QString& file : hasFailed ? QStringList() : buildFiles) {
        io::printLine("Next: atlas-packer build \"" + file.toStdString() +
                      "\" --force (once, to replace TexturePacker's files)");
    }
    return hasFailed ? io::exitBadInput : io::exitDone;
}

int runVerify(const QStringList& arguments) {
    const io::CommandLine line(arguments, optionFlags(Option::Use::Reading)
                                              << "picture=PATH" << "strict" << "force");
    QStringList inputs = operands(line, INT_MAX, "the ATLAS to verify");
    Options options = optionsFrom(line, Option::Use::Reading);
    // The atlas may have been packed with --keep-extension, so a.jpg and a.png must not clash.
    options.style.hasExtensions = true;
    const QString path = inputs.takeFirst();
    Problems problems;
    const io::LoadedAtlas loaded = loadAtlas(path, problems);
    const io::PathSet sheets(filesOf(loaded));
    const Job packed{.stem = QFileInfo(path).dir().filePath(
                         QFileInfo(path).completeBaseName().section('@', 0, 0))};
    Sources sources = collect(inputs, options, problems, [&](const QString& file) {
        return sheets.contains(file) || packed.hasWritten(file) ||
               isSheetToPassOver(file, problems);
    });
    throwIfErrors(problems);
    // A scale variant is compared with its sources at that scale, unless they are of its size.
    const bool hasOtherSize = std::ranges::any_of(sources.images, [&](const auto& image) {
        const auto frame = loaded.atlas.frames.find(image.first);
        return frame != loaded.atlas.frames.end() && frame->second.sourceSize != image.second.size;
    });
    if (const double factor = scaleOf(loaded, path) / sources.scale;
        hasOtherSize && factor <= limits::mostScale) {
        sources = scaled(sources, factor, options);
    }

    Loss loss;
    const std::vector<Finding> findings =
        verify(loaded, inputs.isEmpty() ? nullptr : &sources, options.style.mapSuffix, &loss);
    std::int64_t faults = 0;
    for (const Finding& finding : findings) {
        problems.push_back(finding.problem);
        faults += finding.problem.severity == Severity::Error ? 1 : 0;
    }
    const std::int64_t bleeding = std::ssize(findings) - faults;
    io::printProblems(problems);
    io::printLine(counted(std::ssize(loaded.atlas.frames), "frame") + " on " +
                  counted(std::ssize(loaded.atlas.pages), "page") + ": " +
                  counted(faults, "fault") + ", " + std::to_string(bleeding) +
                  " would bleed under zoom" + (loss.isNone() ? "" : ", " + loss.text()));
    if (line.has("picture")) {
        io::saveOutputs(
            {{line.text("picture"), io::encodePng(drawFindings(loaded.atlas, findings))}},
            io::pngOutput(), {filesOf(loaded) + sources.files, line.has("force")});
    }
    return faults > 0 || (line.has("strict") && bleeding > 0) ? io::exitBadInput : io::exitDone;
}

int runUnpack(const QStringList& arguments) {
    const io::CommandLine line(arguments, {"o|output=PATH", "force"});
    const QString path = operands(line, 1, "the ATLAS to unpack").front();
    const QString folder = line.required("o", "DIR");
    Problems problems;
    io::LoadedAtlas loaded = loadAtlas(path, problems);
    loaded.growSourcesToFit(problems);
    unpack(loaded, folder, line.has("force"), problems);
    io::printProblems(problems);
    io::printLine(counted(std::ssize(loaded.atlas.frames), "image") + " in " +
                  folder.toStdString());
    return io::exitDone;
}

Image sheetToSlice(const QString& path, std::optional<Colour> key, bool byIslands) {
    Problems warnings;
    Clip clip = readClip(io::readFile(path), path.toStdString(), warnings);
    Image& sheet = clip.frames.front();
    if (key) {
        sheet.clearColour(*key);
    }
    if (clip.frames.size() > 1) {
        throw Error(path.toStdString(), "",
                    "it is an animation of " + counted(std::ssize(clip.frames), "frame") +
                        ", not a sheet; pack it as it is");
    }
    if (byIslands &&
        std::ranges::none_of(sheet.pixels(), [](Colour colour) { return colour.a == 0; })) {
        warnings.push_back(
            {path.toStdString(), "",
             "it has no transparent pixel, so it is all one island; if its corner shows the "
             "background, add --key " +
                 QByteArray::number(sheet.at(0, 0).hex(), 16).rightJustified(6, '0').toStdString(),
             Severity::Warning});
    }
    io::printProblems(warnings);
    return std::move(sheet);
}

int runSlice(const QStringList& arguments) {
    constexpr int widestGap = 32;
    const io::CommandLine line(arguments,
                               {"o|output=PATH", "cell=", "margin=", "spacing=", "keep-empty",
                                "islands", "gap=", "key=", "ignore-leftover", "force"});
    const QString path = operands(line, 1, "the SHEET to slice").front();
    const QString folder = line.required("o", "DIR");
    line.allowOnlyOneOf({"cell", "islands"});
    const auto cell = line.size("cell", limits::imageSide);
    if (!cell && !line.has("islands")) {
        throw io::UsageError("--cell WxH or --islands is missing");
    }
    const SliceGrid grid{cell.value_or(Size{}), line.integer("margin", 0, 0, limits::imageSide),
                         line.integer("spacing", 0, 0, limits::imageSide),
                         line.has("ignore-leftover")};
    const int gap = line.integer("gap", 0, 0, widestGap);

    const auto key = keyColour(line.text("key").toStdString());
    if (line.has("key") && !key) {
        throw io::UsageError("--key takes a colour as RRGGBB, not " +
                             inQuotes(line.text("key").toStdString()));
    }

    const Image sheet = sheetToSlice(path, key, !cell);
    const std::vector<Rect> all = cell ? gridCells(sheet, grid, path.toStdString())
                                       : findIslands(sheet, gap, path.toStdString());
    const std::string stem = io::toName(QFileInfo(path).completeBaseName());
    Names names;
    std::vector<Rect> kept;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (line.has("keep-empty") || !sheet.cropped(all[index]).opaqueBounds().empty()) {
            names.push_back(stem + "_" + std::to_string(index));
            kept.push_back(all[index]);
        }
    }
    if (kept.empty()) {
        throw Error(path.toStdString(), "", "the sheet has no visible pixel");
    }
    saveImages(names, [&](std::size_t index) { return sheet.cropped(kept[index]); }, folder,
               {{path}, line.has("force")});
    const auto alike = QDir(folder).entryList({io::qt(stem) + "_*.png"}).size();
    if (alike > std::ssize(kept)) {
        io::printProblems({{folder.toStdString(), "",
                            "it also holds " + counted(alike - std::ssize(kept), "older image") +
                                " named " + stem + "_N, which would join the animation",
                            Severity::Warning}});
    }
    io::printLine(counted(std::ssize(kept), "image") + " in " + folder.toStdString());
    return io::exitDone;
}

int run(const QStringList& arguments) {
    const ByName<int (*)(const QStringList&)> commands{
        {"pack", runPack},     {"build", runBuild},   {"migrate", runMigrate},
        {"verify", runVerify}, {"unpack", runUnpack}, {"slice", runSlice}};
    const std::string name = arguments.value(0).toStdString();
    const auto command = commands.find(name);
    if (const QString project = arguments.value(name == "build" ? 1 : 0);
        project.endsWith(".tps", Qt::CaseInsensitive)) {
        throw io::UsageError(
            "a TexturePacker project is taken over once, with: atlas-packer migrate " +
            inQuotes(project.toStdString()));
    }
    if (command == commands.end() || name == "pack") {
        refuseForeignFlags(arguments);
    }
    if (command == commands.end()) {
        throw io::UsageError("give a command first: pack, build, migrate, verify, unpack or slice" +
                             suggestion(name, keysOf(commands)));
    }
    return command->second(arguments.mid(1));
}

} // namespace

io::Program program() {
    return {"atlas-packer", helpBeforeOptions + optionsHelp() + helpAfterOptions, run};
}

} // namespace pr::packer
