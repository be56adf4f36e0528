#include "cli/editor_commands.h"

#include "cli/json_schemas.h"
#include "cli/reference.h"
#include "cli/report.h"
#include "desktop/outputs.h"
#include "disk/pack_files.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "export/sharing.h"
#include "export/templates.h"
#include "export/web_page.h"
#include "formats/json.h"
#include "loader/pack_loader.h"
#include "modes/registry.h"
#include "tiles/map_import.h"

#include <QDir>

namespace pr::editor {
namespace {

constexpr const char* help = R"(raiders-editor designs Pixel Raiders games.

Usage:
  raiders-editor [PROJECT]                    open the editor
  raiders-editor atlases.json | FOLDER        set pivots, nine-slices and packing options of any art
  raiders-editor --new PROJECT [--mode MODE]  make a small project that plays
  raiders-editor --new PROJECT --template swarm
                                              make a shooter with waves, paths, pickups and a boss
  raiders-editor --new PROJECT --template flight
                                              make a scrolling shooter of three stages, on tiles
  raiders-editor --new PROJECT --from PACK    make a project of a pack, to remix it
  raiders-editor --check PROJECT              list what is wrong with a project
  raiders-editor --export PROJECT -o PACK     write a pack for raiders to play
      --demos                                 add each level's winning replay, for the title screen
      --everything                            also what the game cannot reach, for a remix
      --standalone                            make PACK a folder, with a program that starts the game
      --web                                   make PACK one web page: NAME.html, or NAME.zip with it inside
  raiders-editor --analyse PROJECT            solve each level, and let the bot play it
      --level NAME | --campaign NAME          only these
      --seeds N                               runs for each skill (default 100)
      --json                                  print JSON, with where and of what the bot died
  raiders-editor --import-map MAP --into PROJECT
                                              make a level of a map from Tiled (TMX or TMJ)
      --level NAME                            replace this level's tile layers, or make it
  raiders-editor --reference                  list every setting and property
  raiders-editor --schemas DIR                write JSON Schemas for a project's files
  --force                                     let an output replace a file of another kind

A PROJECT is a folder. Only the first two forms need a display; the first also takes a pack, to remix.
)";

constexpr const char* helpEnd = R"(
Example:
  raiders-editor --new mine
  raiders-editor --export mine -o mine.raiders
  raiders mine.raiders

Exit status: 0 done (perhaps with warnings), 1 bad input, 2 wrong usage.
)";

void createProject(const io::CommandLine& line) {
    const QString folder = line.required("new", "PROJECT");
    const Names modes = modeNames(sim::schemas());
    const auto chosen = line.choice("template", templateNames());
    const std::string& mode = modes[line.choice("mode", modes).value_or(0)];
    const std::string title = io::toName(QDir(QDir(folder).absolutePath()).dirName());
    createProjectFolder(folder,
                        line.has("from") ? remixFiles(*store::loadPackFile(line.text("from")))
                        : chosen         ? templateFiles(templateNames()[*chosen], title)
                                         : starterFiles(mode, title),
                        line.has("force"));
    io::printLine("Made the project " + folder.toStdString());
}

void checkOrExport(const io::CommandLine& line) {
    const bool exports = line.has("export");
    const QString folder = projectFolder(line.required(exports ? "export" : "check", "PROJECT"));
    const QString output = exports ? line.required("o", "PACK") : QString();
    Problems warnings;
    const bool namesPage =
        QStringList{"html", "htm", "zip"}.contains(QFileInfo(output).suffix().toLower());
    if (line.has("web") && !namesPage) {
        throw io::UsageError("with --web, -o takes NAME.html or NAME.zip");
    }
    if (namesPage && !line.has("web")) {
        warnings.push_back({output.toStdString(), "",
                            "this is a pack, which no browser plays; add --web for a web page",
                            Severity::Warning});
    }
    ExportChoices choices{line.has("demos"), line.has("everything") || !exports};
    if (std::string player; line.has("web")) {
        io::withOwnPath([&] { player = loadWebPlayer(); });
        choices.write = [=](Pack& pack) { return webExportFor(output, webPage(pack, player)); };
    }
    ExportedPack exported = exportFolder(folder, choices, warnings);
    const Pack& pack = exported.pack;
    std::string& bytes = exported.bytes;
    io::printProblems(warnings);

    const io::Guard guard{projectInputs(folder), line.has("force")};
    const std::string levels = counted(std::ssize(pack.project.levels), "level");
    if (line.has("standalone")) {
        io::withOwnPath([&] {
            io::printLine(output.toStdString() + ": " + levels + "; players start " +
                          exportStandalone(pack.project.title, bytes, output, guard).toStdString());
        });
    } else if (exports) {
        const std::int64_t size = std::ssize(bytes);
        io::saveOutputs({{output, std::move(bytes)}}, line.has("web") ? pageOutput() : packOutput(),
                        guard);
        io::printLine(output.toStdString() + ": " + levels + ", " + counted(size, "byte"));
    } else {
        io::printLine(folder.toStdString() + ": " + levels + ", no errors, " +
                      counted(std::ssize(warnings), "warning"));
    }
    if (!exported.leftOut.empty()) {
        io::printLine("Left out, since the game does not use it (--everything keeps it):\n  " +
                      joined(exported.leftOut, "\n  "));
    }
}

Names chosenLevels(const io::CommandLine& line, const Project& project, const QString& folder) {
    if (!line.has("level") && !line.has("campaign")) {
        return project.levelOrder();
    }
    const std::string name = io::chosenName(line, project, folder.toStdString());
    return line.has("level") ? Names{name} : project.findCampaign(name)->levels;
}

void analyseProject(const io::CommandLine& line) {
    constexpr int mostSeeds = 10'000;
    const QString folder = projectFolder(line.required("analyse", "PROJECT"));
    const int seeds = line.integer("seeds", bot::usualSeeds, 1, mostSeeds);
    Problems warnings;
    const Pack pack = assembleFolder(folder, warnings);
    const Names levels = chosenLevels(line, pack.project, folder);
    io::printProblems(warnings);

    std::size_t nameWidth = std::string_view("Level").size();
    for (const std::string& level : levels) {
        nameWidth = std::max(nameWidth, onOneLine(level).size());
    }
    if (!line.has("json")) {
        io::printLine(tableHeading(nameWidth, seeds));
    }
    List results;
    for (const std::string& level : levels) {
        const auto stage = sim::stageOf(pack, level);
        const bot::Analysis analysis = bot::analyse(stage, seeds);
        if (line.has("json")) {
            results.push_back(jsonOf(*stage, analysis));
        } else {
            io::printLine(tableRow(nameWidth, *stage, analysis));
        }
    }
    if (line.has("json")) {
        std::string text = io::writeJson(Object{{"format", firstFormat}, {"levels", results}});
        text.pop_back();
        io::printLine(text);
    }
}

void importMap(const io::CommandLine& line) {
    const QString file = line.required("import-map", "MAP");
    const QString folder = projectFolder(line.required("into", "PROJECT"));
    const QString level = line.has("level") ? line.required("level", "NAME") : QString();
    Problems warnings;
    const tiles::Map map = tiles::loadMap(file.toStdString(), warnings);
    const tiles::ImportedMap imported =
        tiles::importMapIntoFolder(folder, map, level.toStdString(), warnings);
    io::printProblems(warnings);
    io::printLine(imported.summary);
}

void writeSchemas(const io::CommandLine& line) {
    std::vector<io::OutputFile> files;
    for (const auto& [name, bytes] : jsonSchemas(sim::schemas())) {
        files.push_back({QDir(line.required("schemas", "DIR")).filePath(io::qt(name)), bytes});
    }
    const auto isSchema = [](std::string_view bytes) {
        const Value value = io::parseJson(bytes, "");
        return Node(value, "")["title"].text().starts_with("Pixel Raiders: ") &&
               Node(value, "").find("properties");
    };
    io::saveOutputs(files, io::OutputKind::byBytes("a schema", isSchema), {{}, line.has("force")});
    for (const io::OutputFile& file : files) {
        io::printLine(file.path.toStdString());
    }
}

struct Job {
    const char* option;
    /// The other options that it takes.
    QStringList others;
    void (*run)(const io::CommandLine&);
};

void requireJobsOfOptions(const io::CommandLine& line, const std::vector<Job>& jobs) {
    for (const Job& job : jobs) {
        for (const QString& other : job.others) {
            Names takers;
            bool isTaken = false;
            for (const Job& taker : jobs) {
                if (taker.others.contains(other)) {
                    takers.push_back(std::string("--") + taker.option);
                    isTaken = isTaken || line.has(taker.option);
                }
            }
            if (line.has(other) && !isTaken) {
                throw io::UsageError((other.size() == 1 ? "-" : "--") + other.toStdString() +
                                     " goes with " + joined(takers, " or "));
            }
        }
    }
}

} // namespace

io::Program program(std::function<int(const QString&)> openWindow) {
    const auto run = [open = std::move(openWindow)](const QStringList& arguments) {
        const io::CommandLine line(arguments, {"new=PATH",
                                               "mode=",
                                               "template=",
                                               "from=PATH",
                                               "check=PATH",
                                               "export=PATH",
                                               "o|output=PATH",
                                               "demos",
                                               "standalone",
                                               "web",
                                               "analyse|analyze=PATH",
                                               "level=",
                                               "campaign=",
                                               "seeds=",
                                               "json",
                                               "reference",
                                               "schemas=PATH",
                                               "force",
                                               "everything",
                                               "import-map=PATH",
                                               "into=PATH"});
        const std::vector<Job> jobs{
            {"new", {"mode", "template", "from"}, createProject},
            {"check", {}, checkOrExport},
            {"export", {"o", "demos", "everything", "standalone", "web"}, checkOrExport},
            {"analyse", {"level", "campaign", "seeds", "json"}, analyseProject},
            {"import-map", {"into", "level"}, importMap},
            {"reference",
             {},
             [](const io::CommandLine&) { io::printLine(reference(sim::schemas())); }},
            {"schemas", {}, writeSchemas}};
        line.allowOnlyOneOf(
            {"new", "check", "export", "analyse", "import-map", "reference", "schemas"});
        line.allowOnlyOneOf({"mode", "template", "from"});
        line.allowOnlyOneOf({"standalone", "web"});
        line.allowOnlyOneOf({"level", "campaign"});
        requireJobsOfOptions(line, jobs);
        const auto job =
            std::ranges::find_if(jobs, [&](const Job& each) { return line.has(each.option); });
        if (job == jobs.end()) {
            return open(line.operands(1).value(0));
        }
        line.operands(0);
        job->run(line);
        return io::exitDone;
    };
    return {"raiders-editor",
            help + ("The modes are " + joined(modeNames(sim::schemas())) + ".\n") + helpEnd, run};
}

} // namespace pr::editor
