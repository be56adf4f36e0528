#include "workspace/problem_places.h"

#include "formats/pack_file.h"

namespace pr::editor {

std::string lastKeyOf(const std::string& place) {
    const std::string last = place.substr(place.rfind('.') + 1);
    return last.substr(0, last.find('['));
}

namespace {

void goToLevelsField(Workspace& workspace, const Problem& problem) {
    Navigation& navigation = workspace.navigation();
    emit navigation.placeWanted(problem.at);
    if (problem.place.starts_with("settings.") || problem.place == "title") {
        emit navigation.fieldWanted("Level", lastKeyOf(problem.place));
    }
    for (const auto& [layer, grids] : Level(workspace.level()).layers) {
        for (int index = 0; index < std::ssize(grids); ++index) {
            const std::string grid =
                "layers." + layer + (grids.size() > 1 ? "[" + std::to_string(index) + "]" : "");
            if (problem.place.starts_with(grid + ".wave.") ||
                problem.place.starts_with(grid + ".look.")) {
                workspace.selectGrid({layer, index});
                emit navigation.fieldWanted("Wave", lastKeyOf(problem.place));
            }
        }
    }
}

} // namespace

void goToProblem(Workspace& workspace, const Problem& problem) {
    Navigation& navigation = workspace.navigation();
    const Project& project = workspace.project();
    const Names parts = split(problem.place + ".", '.');
    for (const std::string& name : keysOf(project.levels)) {
        if (problem.file == levelFile(name)) {
            workspace.showLevel(name);
            goToLevelsField(workspace, problem);
        }
    }
    for (const std::string& name : project.kindNames()) {
        if (problem.file == kindsFile && (problem.place + ".").starts_with("kinds." + name + ".")) {
            workspace.chooseKinds({name});
            emit navigation.fieldWanted("Kind", lastKeyOf(problem.place));
        }
    }
    for (const Campaign& campaign : project.campaigns) {
        if (problem.file == storyFile(campaign.story)) {
            workspace.showCampaign(campaign.name);
            emit navigation.fieldWanted("Story", "scenes");
        }
    }
    if (problem.file == projectFile) {
        const QString panel = parts[0] == "atlas"                 ? "Atlas"
                              : parts[0].starts_with("campaigns") ? "Levels"
                                                                  : "Game";
        emit navigation.fieldWanted(panel, lastKeyOf(problem.place),
                                    parts[0] == "settings" ? parts[1] : parts[0]);
    } else if (io::isSoundFile(problem.file)) {
        emit navigation.fieldWanted("Sounds", "", io::soundName(problem.file));
    } else if (problem.file.starts_with("sprites/")) {
        emit navigation.fieldWanted(
            "Sprites", "",
            parts[0] == "sprites"
                ? parts[1]
                : io::withoutExtension(problem.file.substr(problem.file.find('/') + 1)));
    }
}

} // namespace pr::editor
