#include "cli/packer_commands.h"

#include "cli/progress_line.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "desktop/outputs.h"
#include "importers/sheet_file.h"
#include "model/limits.h"
#include "packer/depfile.h"
#include "packer/output.h"
#include "packer/pack.h"
#include "packer/slice.h"
#include "packer/verify.h"

#include <QDir>

#include <bit>
#include <climits>

namespace pr::packer {
namespace {

constexpr const char* help = R"(atlas-packer turns images into sprite sheets that never bleed.

Usage:
  atlas-packer pack INPUT... -o DIR/NAME [OPTIONS]
  atlas-packer verify ATLAS.json [INPUT...] [--picture FILE.png] [--strict]
  atlas-packer unpack ATLAS.json -o DIR
  atlas-packer slice SHEET (--cell WxH | --islands) -o DIR [OPTIONS]

pack writes NAME.png and NAME.json; further pages are NAME-1, NAME-2... An INPUT
is an image, a folder of images, or a TexturePacker or Aseprite JSON sheet.
  --format F      json-hash (default), json-array, phaser, or css with a preview
  --extrude N     repeat each frame's edge N pixels around it (default 1)
  --padding N     leave N empty pixels between frames (default 0)
  --no-trim       keep transparent borders
  --rotate        turn frames where that saves room (Phaser and CSS cannot draw them)
  --bleed         colour transparent pixels like their neighbours
  --pot           make each side of a page a power of two
  --max-size N    the longest side of a page (default 4096)
  --align N       start every frame at a multiple of N
  --mipmaps N     align and extrude enough for N halvings
  --effort E      fast, default or best (about ten seconds)
  --threads N     default: all cores; the output is the same for any N
  --depfile FILE  list the files that were read, for Make, Ninja or CMake

verify checks any tool's atlas for frames that overlap, leave the sheet or differ
from the INPUTs, and warns of those that would bleed under zoom.
  --picture FILE  draw the findings on the sheet
  --strict        fail on bleeding too

unpack gives the source images back, with a sprites.json if there is more to say.

slice cuts a plain sheet into SHEET_0.png, SHEET_1.png...
  --cell WxH      by a grid, with --margin N around it and --spacing N within it
  --keep-empty    write the grid's empty cells too
  --islands       by islands of pixels; --gap N joins those up to N pixels apart

Examples:
  atlas-packer pack art/ -o out/sprites
  atlas-packer pack icons/ -o site/icons --format css
  atlas-packer pack hero.json enemies/ -o out/game --format phaser --effort best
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

Options optionsFrom(const io::CommandLine& line) {
    constexpr int mostMipmaps = 8;
    constexpr int mostThreads = 256;
    const int mipmapBlock = 1 << line.integer("mipmaps", 0, 0, mostMipmaps);
    Options options;
    options.extrude = line.integer("extrude", mipmapBlock, 0, widestMargin);
    options.align = line.integer("align", mipmapBlock, 1, widestMargin);
    options.padding = line.integer("padding", options.padding, 0, widestMargin);
    options.maxSize = line.integer("max-size", options.maxSize, 1, limits::imageSide);
    options.threads = line.integer("threads", 0, 1, mostThreads);
    options.trim = !line.has("no-trim");
    options.rotate = line.has("rotate");
    options.bleed = line.has("bleed");
    options.powerOfTwo = line.has("pot");
    if (const auto effort = line.choice("effort", effortNames())) {
        options.effort = static_cast<Effort>(*effort);
    }
    if (options.powerOfTwo && !std::has_single_bit(static_cast<unsigned>(options.align))) {
        throw io::UsageError("with --pot, --align must be a power of two");
    }
    return options;
}

int runPack(const QStringList& arguments) {
    const io::CommandLine line(
        arguments, {"o|output=", "format=", "extrude=", "padding=", "no-trim", "rotate", "bleed",
                    "pot", "max-size=", "align=", "mipmaps=", "effort=", "threads=", "depfile="});
    const QStringList inputs = operands(line, INT_MAX, "an INPUT to pack");
    QString stem = line.required("o", "DIR/NAME");
    if (stem.endsWith(".png") || stem.endsWith(".json") || stem.endsWith(".css")) {
        stem.truncate(stem.lastIndexOf('.'));
    }
    if (const QString name = QFileInfo(stem).fileName(); name.count('.') == name.size()) {
        throw io::UsageError("-o takes DIR/NAME, such as out/sprites, not a folder alone");
    }
    const auto format = static_cast<Format>(line.choice("format", formatNames()).value_or(0));
    Options options = optionsFrom(line);
    Problems problems;
    if (!canRotate(format) && options.rotate) {
        options.rotate = false;
        problems.push_back({"", "--rotate",
                            "CSS and Phaser cannot draw a turned frame, so none is turned",
                            Severity::Warning});
    }

    std::string result;
    {
        ProgressLine progress;
        options.onProgress = std::bind_front(&ProgressLine::show, &progress);
        const Destination destination(stem);
        Sources sources = collect(inputs, options, problems,
                                  std::bind_front(&Destination::isEarlierSheet, destination));
        append(problems, findOversized(sources, options));
        if (sources.images.empty() && !hasErrors(problems)) {
            problems.push_back({inputs.front().toStdString(), "", "there is no frame to pack"});
        }
        throwIfErrors(problems);
        const QStringList read = sources.files;
        std::vector<io::OutputFile> more;
        if (line.has("depfile")) {
            more.push_back({line.text("depfile"), writeDepfile(stem + ".png", read, inputs)});
        }
        const Atlas atlas = pack(std::move(sources), options);
        result = summary(atlas) + ", " +
                 counted(destination.write(atlas, format, options, read, more), "byte");
    }
    io::printProblems(problems);
    io::printLine(result);
    return io::exitDone;
}

int runVerify(const QStringList& arguments) {
    const io::CommandLine line(arguments, {"picture=", "strict"});
    QStringList inputs = operands(line, INT_MAX, "the ATLAS.json to verify");
    const QString path = inputs.takeFirst();
    Problems problems;
    const io::LoadedAtlas loaded = io::loadAtlas(path, problems);
    const io::PathSet sheets(io::filesOf(loaded));
    const Sources sources =
        collect(inputs, {}, problems, [&](const QString& file) { return sheets.contains(file); });
    throwIfErrors(problems);

    const std::vector<Finding> findings = verify(loaded, inputs.isEmpty() ? nullptr : &sources);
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
                  " would bleed under zoom");
    if (line.has("picture")) {
        io::saveOutputs(
            {{line.text("picture"), io::encodePng(drawFindings(loaded.atlas, findings))}},
            io::filesOf(loaded) + sources.files);
    }
    return faults > 0 || (line.has("strict") && bleeding > 0) ? io::exitBadInput : io::exitDone;
}

int runUnpack(const QStringList& arguments) {
    const io::CommandLine line(arguments, {"o|output="});
    const QString path = operands(line, 1, "the ATLAS.json to unpack").front();
    const QString folder = line.required("o", "DIR");
    Problems problems;
    const io::LoadedAtlas loaded = io::loadAtlas(path, problems);
    loaded.requireNoFaults();
    unpack(loaded.atlas, path.toStdString(), folder, io::filesOf(loaded));
    io::printProblems(problems);
    io::printLine(counted(std::ssize(loaded.atlas.frames), "image") + " in " +
                  folder.toStdString());
    return io::exitDone;
}

int runSlice(const QStringList& arguments) {
    constexpr int widestGap = 32;
    const io::CommandLine line(
        arguments, {"o|output=", "cell=", "margin=", "spacing=", "keep-empty", "islands", "gap="});
    const QString path = operands(line, 1, "the SHEET to slice").front();
    const QString folder = line.required("o", "DIR");
    line.allowOnlyOneOf({"cell", "islands"});
    const auto cell = line.size("cell", limits::imageSide);
    if (!cell && !line.has("islands")) {
        throw io::UsageError("--cell WxH or --islands is missing");
    }
    const SliceGrid grid{cell.value_or(Size{}), line.integer("margin", 0, 0, limits::imageSide),
                         line.integer("spacing", 0, 0, limits::imageSide)};
    const int gap = line.integer("gap", 0, 0, widestGap);

    const Image sheet = io::loadImage(path);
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
               {path});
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
        {"pack", runPack}, {"verify", runVerify}, {"unpack", runUnpack}, {"slice", runSlice}};
    const std::string name = arguments.value(0).toStdString();
    const auto command = commands.find(name);
    if (command == commands.end()) {
        throw io::UsageError("give a command first: pack, verify, unpack or slice" +
                             suggestion(name, keysOf(commands)));
    }
    return command->second(arguments.mid(1));
}

} // namespace

io::Program program() {
    return {"atlas-packer", help, run};
}

} // namespace pr::packer
