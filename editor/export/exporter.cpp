#include "export/exporter.h"

#include "desktop/image_file.h"
#include "export/damage.h"
#include "export/project_folder.h"
#include "export/project_save.h"
#include "formats/json.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "loader/pack_loader.h"
#include "model/builtin.h"
#include "model/format_needed.h"
#include "modes/registry.h"
#include "packer/pack.h"

#include <set>

namespace pr::editor {
namespace {

packer::Options atlasOptionsOf(const Project& project, Problems& warnings) {
    const Value value(project.atlasOptions);
    return packer::readOptions(Node(value, projectFile, "atlas"), warnings);
}

/// The names that a project refers to.
struct Uses {
    std::set<std::string> sprites;
    std::set<std::string> sounds{store::titleMusic, store::menuMoveSound, store::menuSelectSound};
    ByName<int> damageStages;

    void add(const Properties& properties, const Object& values) {
        const Value* hp = findKey(values, "hp");
        const bool takesDamage = !hp || hp->as<double>() > 1;
        forEachName(properties, values, [&](const Property& property, const std::string& name) {
            if (property.type == Property::Type::Sound) {
                sounds.insert(name);
            } else if (property.type == Property::Type::Sprite) {
                sprites.insert(name);
                if (property.damageStages > 0 && takesDamage) {
                    damageStages[name] = std::max(damageStages[name], property.damageStages);
                }
            }
        });
    }
};

/// Those that `format` has.
Uses fillDefaults(Project& project, int format) {
    const SchemasAsOf schemas(sim::schemas(), format);
    Uses uses{{project.logo, project.font, project.icon}};
    for (Kind& kind : project.kinds) {
        const Role& role = *findRole(schemas.all(), kind.role);
        kind.properties = overlaid(completeProperties(kind, {}, role), kind.properties);
        uses.add(role.properties, kind.properties);
    }
    for (auto& [name, level] : project.levels) {
        const ModeSchema& schema = *findSchema(schemas.all(), level.mode);
        level.settings = overlaid(completeSettings(project, level, schema), level.settings);
        uses.add(schema.settings, level.settings);
        for (const auto& [key, entry] : level.legend) {
            const Kind& kind = *project.findKind(entry.kind);
            const Role& role = *findRole(schemas.all(), kind.role);
            uses.add(role.properties, completeProperties(kind, entry.overrides, role));
        }
    }
    // Every level now has these for itself.
    project.settings.clear();
    for (const auto& [name, story] : project.stories) {
        for (const auto& [cue, pages] : story.scenes) {
            for (const StoryPage& page : pages) {
                uses.sprites.insert(page.picture);
            }
        }
    }
    return uses;
}

void dropUnusedBuiltins(Assets& assets, Uses uses) {
    Atlas& atlas = assets.atlas;
    std::set<std::string> frames;
    for (Names open(uses.sprites.begin(), uses.sprites.end()); !open.empty();) {
        const Sprite sprite = atlas.findSprite(open.back()).value_or(Sprite{});
        open.pop_back();
        frames.insert(sprite.frames.begin(), sprite.frames.end());
        for (const std::string& stage : sprite.damage) {
            if (uses.sprites.insert(stage).second) {
                open.push_back(stage);
            }
        }
    }
    const auto unusedAmong = [](const std::set<std::string>& used) {
        return [&used](const auto& entry) {
            return entry.first.starts_with(builtinPrefix) && !used.contains(entry.first);
        };
    };
    std::erase_if(atlas.frames, unusedAmong(frames));
    std::erase_if(atlas.described, unusedAmong(uses.sprites));
    std::erase_if(assets.sounds, unusedAmong(uses.sounds));
    atlas.animations = findAnimations(keysOf(atlas.frames));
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

Problems findProblemsAsOf(int format, const Project& project, const Assets& assets) {
    Problems problems =
        store::findFaults(withFont(project), assets, SchemasAsOf(sim::schemas(), format).all());
    attempt(problems, [&] { atlasOptionsOf(project, problems); });
    return problems;
}

/// The project has no errors as of that format.
Pack assembleAsOf(int format, Project project, Assets assets) {
    Pack pack{withFont(std::move(project)), std::move(assets)};
    pack.project.library.clear();
    const auto has = [&](SoundFile::Type type) {
        return std::ranges::any_of(pack.assets.sounds,
                                   [type](const auto& sound) { return sound.second.type == type; });
    };
    const bool hasVorbis = has(SoundFile::Type::Vorbis);
    pack.project.musicAsRecorded &= hasVorbis || has(SoundFile::Type::Wave);
    pack.format =
        std::min(format, hasVorbis ? partsFormat : formatOfProject(pack.project, sim::schemas()));
    Uses uses = fillDefaults(pack.project, pack.format);
    std::erase_if(uses.damageStages, [&](const auto& entry) {
        return !pack.assets.atlas.findSprite(entry.first).value().damage.empty();
    });
    deriveDamage(pack.assets.atlas, uses.damageStages);
    dropUnusedBuiltins(pack.assets, std::move(uses));
    return pack;
}

/// The newest that any of a project's files says.
int formatSaidBy(const io::FileSet& files) {
    int format = firstFormat;
    for (const auto& [path, bytes] : files) {
        Problems alreadyReported;
        attempt(alreadyReported, [&, &file = path, &json = bytes] {
            const Value root = io::parseComposedJson(json, file);
            format = std::max(format, Node(root, file).requireFormat(formatVersion));
        });
    }
    return format;
}

} // namespace

Problems findProblems(const Project& project, const Assets& assets) {
    return findProblemsAsOf(formatVersion, project, assets);
}

Pack assemble(Project project, Assets assets) {
    throwIfErrors(findProblems(project, assets));
    return assembleAsOf(formatVersion, std::move(project), std::move(assets));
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
        Problems found = findProblems(project, assets);
        int format = formatVersion;
        // A key that was only unknown in the project's own format must not become an error.
        if (hasErrors(found) && formatOfProject(project, sim::schemas()) > formatSaidBy(files)) {
            if (Problems then = findProblemsAsOf(firstFormat, project, assets); !hasErrors(then)) {
                found = std::move(then);
                format = firstFormat;
            }
        }
        append(problems, withoutEchoes(found, problems));
        if (!hasErrors(problems)) {
            pack = assembleAsOf(format, std::move(project), std::move(assets));
            for (const auto& [name, level] : pack.project.levels) {
                store::addLevelWarnings(name, *sim::stageOf(pack, name), problems);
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
