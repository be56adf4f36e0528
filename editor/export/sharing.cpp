#include "export/sharing.h"

#include "bot/analysis.h"
#include "desktop/files.h"
#include "desktop/system.h"
#include "disk/pack_files.h"
#include "export/reachable.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "loader/pack_loader.h"
#include "model/parallel.h"
#include "modes/registry.h"
#include "run/replay_file.h"

#include <QCoreApplication>
#include <QDir>

namespace pr::editor {
namespace {

constexpr const char* howToStart =
    "\n\nStart the program \"play\". Keep this folder's files together.";

constexpr const char* neededLibraries = R"(

It needs Qt 6 (Widgets and OpenGL), SDL2, ICU, giflib, libwebp, libvorbis, libzip and libdeflate. On Debian 12:

  sudo apt install libqt6openglwidgets6 qt6-qpa-plugins libsdl2-2.0-0 libzip4 libdeflate0 libgif7 libwebpdemux2 libwebpmux3 libvorbisfile3)";

constexpr const char* beforeLicence = R"(

On another system, open game.raiders with Pixel Raiders.

The program is Pixel Raiders, under this licence:

)";

/// The libraries that a download brings along, and their licences, by their paths from the
/// programs' folder. None where the system's own are used.
QStringList runtimeFiles() {
    const QString list = io::sharedFile("runtime.txt");
    return QFile::exists(list) ? io::qt(io::readFile(list)).split('\n', Qt::SkipEmptyParts)
                               : QStringList();
}

bool isPartOfStandalone(std::string_view bytes) {
    // From the README, and from the program's help.
    return bytes.find("The program is Pixel Raiders, under") != std::string_view::npos ||
           bytes.find("raiders plays Pixel Raiders packs") != std::string_view::npos ||
           io::isPackFile(bytes);
}

} // namespace

void addDemos(Pack& pack, Problems& warnings, const std::stop_token& stop) {
    Names levels = keysOf(pack.project.levels);
    std::erase_if(levels, [&](const std::string& name) {
        return sim::isEndless(pack.project.levels.at(name).settings);
    });
    std::vector<std::pair<bot::Solution, sim::Replay>> found(levels.size());
    forEachIndex(levels.size(), 0, [&](std::size_t index) {
        found[index] = bot::solveLevel(sim::stageOf(pack, levels[index]), stop);
    });
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (const auto& [solution, replay] = found[index]; solution.isWon) {
            Problems tooLarge;
            if (!attempt(tooLarge, [&, &win = replay] {
                    pack.demos[levels[index]] = store::writeReplay(win);
                })) {
                warnings.push_back({levelFile(levels[index]), "",
                                    "it gets no demo: " + tooLarge.front().cause,
                                    Severity::Warning});
            }
        } else {
            warnings.push_back({levelFile(levels[index]), "", "it gets no demo: " + solution.text(),
                                Severity::Warning});
        }
    }
}

Names prepareToShare(Pack& pack, bool withEverything) {
    if (withEverything) {
        dropSchemaPaths(pack);
        return {};
    }
    return keepReachable(pack);
}

ExportedPack exportFolder(const QString& folder, const ExportChoices& choices, Problems& warnings) {
    const std::string prefix = folder.toStdString() + '/';
    ExportedPack exported{assembleFolder(folder, warnings)};
    exported.leftOut = prepareToShare(exported.pack, choices.withEverything);
    if (Problems unsolved; choices.withDemos) {
        addDemos(exported.pack, unsolved);
        append(warnings, io::within(prefix, unsolved));
    }
    if (Problems problems;
        !attempt(problems, [&] { exported.bytes = choices.write(exported.pack); })) {
        throw Error(io::within(prefix, problems));
    }
    return exported;
}

io::OutputKind packOutput() {
    return io::OutputKind::byBytes("a pack", io::isPackFile);
}

QString exportStandalone(const std::string& title, const std::string& pack, const QString& folder,
                         const io::Guard& guard) {
    const QDir target(folder);
    if (!guard.isForced &&
        (QFileInfo(folder).isFile() ||
         (target.exists() && !target.isEmpty() && !target.exists(store::standalonePack)))) {
        throw Error(
            {{.file = folder.toStdString(),
              .cause = "there is something here already; a game needs a new or empty folder",
              .code = ProblemCode::NeedsForce}});
    }
    const QDir programs(QCoreApplication::applicationDirPath());
    const QString extension = io::isWindows ? ".exe" : "";
    const QString game = programs.filePath("raiders" + extension);
    if (!QFile::exists(game)) {
        throw Error(programs.path().toStdString(), "",
                    "the program raiders is not here, beside the editor");
    }
    const QString program = target.filePath("play" + extension);
    const QStringList runtime = runtimeFiles();
    std::vector<io::OutputFile> files{
        {target.filePath(store::standalonePack), pack},
        {program, io::readFile(game)},
        {target.filePath("README.txt"), title + howToStart +
                                            (runtime.isEmpty() ? neededLibraries : "") +
                                            beforeLicence + io::readFile(":/LICENSE")}};
    for (const QString& file : runtime) {
        files.push_back({.path = target.filePath(file),
                         .fetch = [from = programs.filePath(file)] { return io::readFile(from); }});
    }
    const io::OutputKind byBytes = io::OutputKind::byBytes("a game", isPartOfStandalone);
    const auto isEarlier = [&](const QString& path) {
        return runtime.contains(path.mid(target.path().size() + 1)) || byBytes.isAt(path);
    };
    io::saveOutputs(files, {byBytes.name, isEarlier}, guard);
    QFile::setPermissions(program, QFile::permissions(game) | QFile::WriteOwner);
    return program;
}

} // namespace pr::editor
