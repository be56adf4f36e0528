#include "export/exporter.h"

#include "codecs/wave_file.h"
#include "desktop/image_file.h"
#include "export/damage.h"
#include "export/project_folder.h"
#include "export/project_save.h"
#include "export/uses.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "loader/pack_loader.h"
#include "model/builtin.h"
#include "modes/registry.h"
#include "packer/pack.h"

#include <set>

namespace pr::editor {
namespace {

packer::Options atlasOptionsOf(const Project& project, Problems& warnings) {
    const Value value(project.atlasOptions);
    return packer::readOptions(Node(value, projectFile, "atlas"), warnings);
}

void fillDefaults(Project& project, Schemas schemas) {
    for (Kind& kind : project.kinds) {
        kind.properties =
            overlaid(completeProperties(kind, {}, *findRole(schemas, kind.role)), kind.properties);
    }
    for (auto& [name, level] : project.levels) {
        level.settings = overlaid(
            completeSettings(project, level, *findSchema(schemas, level.mode)), level.settings);
    }
    // Every level now has these for itself.
    project.settings.clear();
}

packer::Source sourceOf(const Atlas& atlas, const std::string& frame,
                        const packer::Options& options) {
    return packer::Source::of(atlas.restore(atlas.frames.at(frame)),
                              std::string(projectFile) + ": atlas: " + inQuotes(frame),
                              options.trim);
}

Project withFont(Project project) {
    if (project.font.empty()) {
        project.font = store::defaultFont;
    }
    return project;
}

/// The project has no errors.
Pack assembleChecked(Project project, Assets assets) {
    Pack pack{withFont(std::move(project)), std::move(assets)};
    fillDefaults(pack.project, sim::schemas());
    Uses uses = Uses::of(pack.project, sim::schemas());
    std::erase_if(uses.damageStages, [&](const auto& entry) {
        return !pack.assets.atlas.findSprite(entry.first).value().damage.empty();
    });
    deriveDamage(pack.assets.atlas, uses.damageStages);
    dropUnused(pack.assets, std::move(uses), builtinPrefix);
    return pack;
}

} // namespace

Problems findProblems(const Project& project, const Assets& assets) {
    Problems problems = store::findFaults(withFont(project), assets);
    attempt(problems, [&] { atlasOptionsOf(project, problems); });
    for (const auto& [name, sound] : assets.sounds) {
        if (const auto cutOff = io::findCutOffWave(sound)) {
            problems.push_back(*cutOff);
        }
    }
    return problems;
}

Pack assemble(Project project, Assets assets) {
    throwIfErrors(findProblems(project, assets));
    return assembleChecked(std::move(project), std::move(assets));
}

Problems findOversized(const Pack& pack) {
    Problems alreadyReported;
    const packer::Options options = atlasOptionsOf(pack.project, alreadyReported);
    // A page's side may be rounded down to a power of two, but never by more than half.
    const int surelyFits =
        (options.maxSize / 2) - (2 * (options.extrude + options.padding + options.align));
    packer::Sources doubtful;
    io::Spool spool;
    for (const auto& [name, frame] : pack.assets.atlas.frames) {
        if (std::max(frame.sourceSize.w, frame.sourceSize.h) > surelyFits) {
            doubtful.images[name] = sourceOf(pack.assets.atlas, name, options);
            doubtful.images[name].keepIn(spool);
        }
    }
    return packer::findOversized(doubtful, options);
}

std::string packBytes(const Pack& pack) {
    Problems alreadyReported;
    const packer::Options options = atlasOptionsOf(pack.project, alreadyReported);
    const Atlas& atlas = pack.assets.atlas;
    packer::Sources sources{.described = atlas.described};
    io::Spool spool;
    for (const auto& [name, frame] : atlas.frames) {
        sources.images[name] = sourceOf(atlas, name, options);
        sources.images[name].keepIn(spool);
    }
    std::string bytes =
        io::writePack({pack.project,
                       {packWithDamage(std::move(sources), options), pack.assets.sounds},
                       pack.demos,
                       pack.format});
    // With its defaults, gutters and damage stages, a project may have grown past a limit.
    io::readPack(bytes, std::string(projectFile) + ": as a pack", io::anyImageReader());
    return bytes;
}

Pack assembleFolder(const QString& folder, Problems& warnings) {
    Problems problems;
    if (const auto unfinished = finishSave(folder)) {
        problems.push_back(*unfinished);
    }
    const io::FileSet files = readProjectFiles(folder);
    Pack pack;
    attempt(problems, [&] {
        Project project = io::readProject(files, problems);
        Assets assets = loadAssets(folder, problems);
        append(problems, withoutEchoes(findProblems(project, assets), problems));
        if (!hasErrors(problems)) {
            const Object gameSettings = project.settings;
            pack = assembleChecked(std::move(project), std::move(assets));
            for (const auto& [name, level] : pack.project.levels) {
                store::addLevelWarnings(gameSettings, name, *sim::stageOf(pack, name), problems);
            }
        }
    });
    problems = io::within(folder.toStdString() + '/', problems);
    throwIfErrors(problems);
    append(warnings, problems);
    return pack;
}

Problems withoutEchoes(Problems problems, const Problems& fromReading) {
    using enum ProblemCode;
    static const std::map<ProblemCode, std::string> folders{{NoSuchLevel, "levels/"},
                                                            {NoSuchStory, "story/"},
                                                            {NoSuchSprite, "sprites/"},
                                                            {NoSuchSound, "sounds/"}};
    std::set<ProblemCode> codes;
    std::set<std::string> unread;
    for (const Problem& read : fromReading) {
        if (read.severity == Severity::Error) {
            const std::string stem = io::toName(io::withoutExtension(read.file));
            codes.insert(read.code);
            // Also the animation of which it is a frame.
            unread.insert({stem, stem.substr(0, stem.find_last_not_of("0123456789_- ") + 1)});
        }
    }
    std::erase_if(problems, [&](const Problem& problem) {
        return folders.contains(problem.code) &&
               (unread.contains(folders.at(problem.code) + problem.subject) ||
                (problem.code == NoSuchSprite && codes.contains(TooManySprites)) ||
                (problem.code == NoSuchSound && codes.contains(TooManySounds)));
    });
    return problems;
}

} // namespace pr::editor
