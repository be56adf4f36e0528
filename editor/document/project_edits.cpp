#include "document/project_edits.h"

#include "desktop/files.h"
#include "document/grid_edits.h"
#include "document/wave_edits.h"
#include "model/limits.h"
#include "model/problem.h"
#include "model/shell.h"
#include "modes/registry.h"

#include <QRegularExpression>

#include <cmath>

namespace pr::editor {
namespace {

/// Calls `visit` with each name of this type that properties and settings hold, and its holder.
void forEachReference(Project& project, Property::Type type, const VisitName& visit) {
    const auto within = [&](const Properties& properties, Object& values, const std::string& user) {
        for (auto& [key, value] : values) {
            const auto property = std::ranges::find(properties, key, &Property::key);
            if (property == properties.end() ||
                (property->namesKinds() ? Property::Type::Kind : property->type) != type) {
                continue;
            }
            if (value.is<std::string>()) {
                visit(value.as<std::string>(), user);
            } else if (property->type == Property::Type::Kinds && value.is<List>()) {
                for (Value& name : value.as<List>()) {
                    if (name.is<std::string>()) {
                        visit(name.as<std::string>(), user);
                    }
                }
                std::erase(value.as<List>(), Value(""));
            }
        }
    };
    const auto ofKind = [&](const Kind* kind, Object& values, const std::string& user) {
        if (const Role* role = kind ? findRole(sim::schemas(), kind->role) : nullptr) {
            within(role->properties, values, user);
        }
    };
    const auto ofMode = [&](const std::string& mode, Object& values, const std::string& user) {
        if (const ModeSchema* schema = findSchema(sim::schemas(), mode)) {
            within(schema->settings, values, user);
        }
    };
    for (Kind& kind : project.kinds) {
        ofKind(&kind, kind.properties, "the kind " + kind.name);
    }
    for (auto& [mode, values] : project.settings) {
        ofMode(mode, values.as<Object>(), "all " + mode + " levels, on the Game tab");
    }
    for (ByName<Level>* levels : {&project.levels, &project.library}) {
        for (auto& [name, level] : *levels) {
            ofMode(level.mode, level.settings, "the level " + name);
            if (const LayerSchema* layer = waveLayerOf(level)) {
                for (Grid& grid : level.layers.at(layer->name)) {
                    within(layer->wave, grid.wave, "the level " + name);
                }
            }
            for (auto& [key, entry] : level.legend) {
                ofKind(project.findKind(entry.kind), entry.overrides, "the level " + name);
            }
        }
    }
}

void forEachKindReference(Project& project, const std::function<void(std::string&)>& visit) {
    forEachReference(project, Property::Type::Kind,
                     [&](std::string& name, const std::string&) { visit(name); });
}

bool standsFor(const Level& level, char32_t key, const std::string& kind) {
    const auto entry = level.legend.find(key);
    return entry != level.legend.end() && entry->second.kind == kind;
}

/// Where the field's two sides belong, after a change of its width from one set of settings to
/// another. A setting that is not a number is an error already, and is left alone.
std::vector<std::pair<const Property*, int>> movedSides(const ModeSchema& schema,
                                                        const Object& before, const Object& after) {
    const Value& from = *findKey(before, schema.field.width);
    const Value& to = *findKey(after, schema.field.width);
    std::vector<std::pair<const Property*, int>> moved;
    for (const Property& side : schema.settings) {
        const bool isLeft = side.key == schema.field.left;
        const Value* place = findKey(before, side.key);
        if ((isLeft || side.key == schema.field.right) && place->is<double>() &&
            from.is<double>() && to.is<double>()) {
            const auto edge = [&](const Value& width) {
                return std::floor((isLeft ? -1 : 1) * width.as<double>() / 2);
            };
            moved.emplace_back(&side,
                               std::clamp<double>(place->as<double>() + edge(to) - edge(from),
                                                  side.min, side.max));
        }
    }
    return moved;
}

} // namespace

void requireFileName(const std::string& name) {
    if (!io::staysInside(name) || name.starts_with('.') || name.find("/.") != std::string::npos ||
        name.find_first_of(R"(\:*?"<>|)") != std::string::npos) {
        throw Error(name, "",
                    R"(a name cannot start with a dot or a slash, or hold any of \:*?"<>|)");
    }
    // Windows' rules hold on every system, since a project may be copied there.
    if (const std::string why = io::whyNotOnWindows(name + ".png"); !why.empty()) {
        throw Error(name, "", why + "; choose another name");
    }
    for (const std::string& part : split(name, '/')) {
        if (part.size() > limits::fileNameBytes) {
            throw Error(inQuotes(name), "",
                        "this name is longer than " +
                            theLimitOf(limits::fileNameBytes, "bytes for a file's name"));
        }
    }
}

std::string freeName(const std::string& wanted,
                     const std::function<bool(const std::string&)>& isTaken) {
    std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    stem += stem.ends_with('-') ? "" : "-";
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = stem + std::to_string(number);
    }
    return name;
}

std::string fileNameFor(const std::string& title) {
    constexpr int longest = 60;
    const QStringList words = io::qt(title).toLower().left(longest).split(
        QRegularExpression(R"([^\p{L}\p{M}\p{N}]+)"), Qt::SkipEmptyParts);
    const std::string name = words.isEmpty() ? "level" : io::toName(words.join('-'));
    return io::whyNotOnWindows(name).empty() ? name : name + "-level";
}

const ModeSchema& likeliestMode(const Project& project) {
    return **std::ranges::max_element(sim::schemas(), {}, [&](const ModeSchema* schema) {
        return std::ranges::count_if(project.kinds, [&](const Kind& kind) {
            return std::ranges::count(schema->roles, kind.role, &Role::name) > 0;
        });
    });
}

Level blankLevel(const ModeSchema& schema) {
    return withAllLayers({.mode = schema.name}, schema);
}

void addLevel(Project& project, const std::string& name, Level level, const std::string& campaign,
              const std::string& after) {
    project.levels[name] = std::move(level);
    const auto target = std::ranges::find(project.campaigns, campaign, &Campaign::name);
    if (target != project.campaigns.end()) {
        const auto place = std::ranges::find(target->levels, after);
        target->levels.insert(place == target->levels.end() ? place : place + 1, name);
    }
}

void renameLevel(Project& project, const std::string& from, const std::string& to) {
    auto level = project.levels.extract(from);
    level.key() = to;
    project.levels.insert(std::move(level));
    for (Campaign& campaign : project.campaigns) {
        std::ranges::replace(campaign.levels, from, to);
        campaign.repeatFrom = campaign.repeatFrom == from ? to : campaign.repeatFrom;
    }
    for (auto& [name, story] : project.stories) {
        if (auto scene = story.scenes.extract("before:" + from)) {
            story.scenes["before:" + to] = std::move(scene.mapped());
        }
    }
}

void removeLevel(Project& project, const std::string& name) {
    project.levels.erase(name);
    for (Campaign& campaign : project.campaigns) {
        std::erase(campaign.levels, name);
        campaign.repeatFrom = campaign.repeatFrom == name ? "" : campaign.repeatFrom;
    }
    for (auto& [storyName, story] : project.stories) {
        story.scenes.erase("before:" + name);
    }
}

std::string addKind(Project& project, Kind kind) {
    kind.name = freeName(
        kind.name, [&](const std::string& name) { return project.findKind(name) != nullptr; });
    return project.kinds.emplace_back(std::move(kind)).name;
}

Kind kindFor(const std::string& sprite, const std::string& role) {
    return {sprite.substr(sprite.find_last_of("/:") + 1), role, {{"sprite", sprite}}};
}

void renameKind(Project& project, const std::string& from, const std::string& to) {
    const auto rename = [&](std::string& name) { name = name == from ? to : name; };
    forEachKindReference(project, rename);
    for (Kind& kind : project.kinds) {
        rename(kind.name);
    }
    for (ByName<Level>* levels : {&project.levels, &project.library}) {
        for (auto& [name, level] : *levels) {
            for (auto& [key, entry] : level.legend) {
                rename(entry.kind);
            }
        }
    }
}

void removeKind(Project& project, const std::string& name) {
    forEachKindReference(
        project, [&](std::string& reference) { reference = reference == name ? "" : reference; });
    std::erase_if(project.kinds, [&](const Kind& kind) { return kind.name == name; });
    for (auto& [levelName, level] : project.levels) {
        const auto isThisKind = [&, &from = level](char32_t key) {
            return standsFor(from, key, name);
        };
        for (auto& [layer, grids] : level.layers) {
            for (Grid& grid : grids) {
                for (std::u32string& row : grid.rows) {
                    std::ranges::replace_if(row, isThisKind, emptyKey);
                }
            }
        }
        std::erase_if(level.legend, [&](const auto& entry) { return entry.second.kind == name; });
    }
}

Names levelsUsing(const Project& project, const std::string& kind) {
    Names names;
    for (const auto& [name, level] : project.levels) {
        bool uses = false;
        for (const auto& [layer, grids] : level.layers) {
            for (const Grid& grid : grids) {
                forEachKey(grid, [&, &in = level](Cell, char32_t key) {
                    uses = uses || standsFor(in, key, kind);
                });
            }
        }
        if (uses) {
            names.push_back(name);
        }
    }
    return names;
}

void forEachSpriteReference(Project& project, const VisitName& visit) {
    forEachReference(project, Property::Type::Sprite, visit);
    visit(project.logo, "the title screen");
    visit(project.font, "the game's text");
    visit(project.icon, "the game's icon");
    for (auto& [key, value] : project.shell) {
        const auto property = std::ranges::find(shellProperties(), key, &Property::key);
        if (property != shellProperties().end() && property->type == Property::Type::Sprite &&
            value.is<std::string>()) {
            visit(value.as<std::string>(), "the game's screens");
        }
    }
    for (auto& [name, story] : project.stories) {
        for (auto& [cue, pages] : story.scenes) {
            for (StoryPage& page : pages) {
                visit(page.picture, "the story " + name);
            }
        }
    }
}

void forEachSoundReference(Project& project, const VisitName& visit) {
    forEachReference(project, Property::Type::Sound, visit);
}

Project withOnlyLevel(const Project& project, const std::string& level) {
    Project part{.title = project.title,
                 .rules = project.rules,
                 .font = project.font,
                 .fontLetters = project.fontLetters,
                 .credits = project.credits,
                 .musicAsRecorded = project.musicAsRecorded,
                 .shell = project.shell,
                 .words = project.words,
                 .settings = project.settings};
    Level& only = part.levels[level] = project.levels.at(level);
    std::erase_if(only.legend,
                  [&](const auto& entry) { return levelsUsing(part, entry.second.kind).empty(); });
    Names wanted;
    for (const auto& [key, entry] : only.legend) {
        wanted.push_back(entry.kind);
    }
    forEachKindReference(part, [&](const std::string& name) { wanted.push_back(name); });
    while (!wanted.empty()) {
        const Kind* kind = project.findKind(wanted.back());
        wanted.pop_back();
        if (kind && !part.findKind(kind->name)) {
            part.kinds.push_back(*kind);
            forEachKindReference(part, [&](const std::string& name) { wanted.push_back(name); });
        }
    }
    return part;
}

const Object& sharedSettings(const Project& project, const std::string& mode) {
    static const Object none;
    const Value* shared = findKey(project.settings, mode);
    return shared ? shared->as<Object>() : none;
}

void setShared(Project& project, const ModeSchema& schema, const Property& setting,
               const Value& value) {
    const Object before = completeSettings(project, {}, schema);
    Object shared = sharedSettings(project, schema.name);
    setOrOmit(shared, setting.key, value, setting.fallback);
    setOrOmit(project.settings, schema.name, shared, Object());
    if (setting.key == schema.field.width) {
        for (const auto& [side, place] :
             movedSides(schema, before, completeSettings(project, {}, schema))) {
            setShared(project, schema, *side, place);
        }
    }
}

void setInLevel(Level& level, const Project& project, const ModeSchema& schema,
                const std::string& key, const Value& value) {
    const Object before = completeSettings(project, level, schema);
    Level without{.settings = level.settings};
    setOrOmit(without.settings, key, {}, {});
    const Object inherited = completeSettings(project, without, schema);
    const Value* usual = findKey(inherited, key);
    setOrOmit(level.settings, key, value, usual ? *usual : Value());
    if (key == schema.field.width) {
        for (const auto& [side, place] :
             movedSides(schema, before, completeSettings(project, level, schema))) {
            setInLevel(level, project, schema, side->key, place);
        }
    }
}

void setOrOmit(Object& values, const std::string& key, const Value& value, const Value& fallback) {
    if (value == fallback || value == Value()) {
        std::erase_if(values, [&](const auto& member) { return member.first == key; });
    } else {
        setKey(values, key, value);
    }
}

} // namespace pr::editor
