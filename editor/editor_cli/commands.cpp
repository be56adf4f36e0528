#include "editor_cli/commands.h"

#include "editor_cli/reference.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "io/project_json.h"
#include "sim/modes.h"
#include "store/playable.h"

#include <QDir>

namespace pr::editor {
namespace {

constexpr const char* help = R"(raiders-editor designs Pixel Raiders games.

Usage:
  raiders-editor [PROJECT]                    open the editor
  raiders-editor --new PROJECT [--mode MODE]  make a small project that plays
  raiders-editor --new PROJECT --from PACK    make a project of a pack, to remix it
  raiders-editor --check PROJECT              list what is wrong with a project
  raiders-editor --export PROJECT -o PACK     write a pack for raiders to play
  raiders-editor --reference                  list every setting and property

A PROJECT is a folder. Only the first form needs a display.

Example:
  raiders-editor --new mine
  raiders-editor --export mine -o mine.raiders
  raiders mine.raiders

Exit status: 0 done (perhaps with warnings), 1 bad input, 2 wrong usage.
)";

void createProject(const io::CommandLine& line) {
    const QString folder = line.required("new", "PROJECT");
    Names modes;
    for (const ModeSchema* schema : sim::schemas()) {
        modes.push_back(schema->name);
    }
    const std::string& mode = modes[line.choice("mode", modes).value_or(0)];
    const std::string title = io::toName(QDir(QDir(folder).absolutePath()).dirName());
    createProjectFolder(folder, line.has("from") ? remixFiles(*store::loadPack(line.text("from")))
                                                 : starterFiles(mode, title));
    io::printLine("Made the project " + folder.toStdString());
}

void checkOrExport(const io::CommandLine& line) {
    const bool exports = line.has("export");
    const QString folder = projectFolder(line.required(exports ? "export" : "check", "PROJECT"));
    const QString output = exports ? line.required("o", "PACK") : QString();
    Problems warnings;
    const Pack pack = assembleFolder(folder, warnings);
    std::string bytes;
    if (Problems problems; !attempt(problems, [&] { bytes = packBytes(pack); })) {
        throw Error(io::within(folder.toStdString() + '/', problems));
    }
    io::printProblems(warnings);
    const std::string levels = counted(std::ssize(pack.project.levels), "level");
    if (exports) {
        const std::int64_t size = std::ssize(bytes);
        io::saveFile(output, std::move(bytes));
        io::printLine(output.toStdString() + ": " + levels + ", " + counted(size, "byte"));
    } else {
        io::printLine(folder.toStdString() + ": " + levels + ", no errors, " +
                      counted(std::ssize(warnings), "warning"));
    }
}

} // namespace

io::Program program(std::function<int(const QString&)> openWindow) {
    const auto run = [open = std::move(openWindow)](const QStringList& arguments) {
        const io::CommandLine line(
            arguments, {"new=", "mode=", "from=", "check=", "export=", "o|output=", "reference"});
        line.allowOnlyOneOf({"new", "check", "export", "reference"});
        line.allowOnlyOneOf({"mode", "from"});
        if ((line.has("mode") || line.has("from")) && !line.has("new")) {
            throw io::UsageError("--mode and --from go with --new");
        }
        if (line.has("o") && !line.has("export")) {
            throw io::UsageError("-o goes with --export");
        }
        if (!line.has("new") && !line.has("check") && !line.has("export") &&
            !line.has("reference")) {
            return open(line.operands(1).value(0));
        }
        line.operands(0);
        if (line.has("new")) {
            createProject(line);
        } else if (line.has("reference")) {
            io::printLine(reference(sim::schemas()));
        } else {
            checkOrExport(line);
        }
        return io::exitDone;
    };
    return {"raiders-editor", help, run};
}

} // namespace pr::editor
