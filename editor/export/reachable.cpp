#include "export/reachable.h"

#include "audio/sound.h"
#include "codecs/sound_tags.h"
#include "export/damage.h"
#include "export/uses.h"
#include "formats/json.h"
#include "model/builtin.h"
#include "model/shell.h"
#include "modes/registry.h"
#include "packer/options.h"
#include "words/words.h"

namespace pr::editor {
namespace {

using NameSet = std::set<std::string>;

template <class Map>
Names keepOnly(Map& all, const NameSet& wanted) {
    Names dropped;
    for (const std::string& name : keysOf(all)) {
        if (!wanted.contains(name)) {
            all.erase(name);
            dropped.push_back(name);
        }
    }
    return dropped;
}

/// A level in no campaign is a draft, unless it is endless or there are no campaigns at all.
NameSet playedLevels(const Project& project) {
    NameSet played;
    for (const Campaign& campaign : project.campaigns) {
        played.insert(campaign.levels.begin(), campaign.levels.end());
    }
    for (const auto& [name, level] : project.levels) {
        if (project.campaigns.empty() || sim::isEndless(level.settings)) {
            played.insert(name);
        }
    }
    return played;
}

/// Layers that the mode does not have, grids that stand nowhere, and unpainted keys of the legend.
Names dropUnpainted(const std::string& name, Level& level, const ModeSchema& schema) {
    NameSet known;
    std::ranges::transform(schema.layers, std::inserter(known, known.end()), &LayerSchema::name);
    Names dropped = keepOnly(level.layers, known);
    std::ranges::for_each(dropped, [&](std::string& layer) { layer.insert(0, name + ": "); });
    std::set<char32_t> painted;
    for (auto& [layer, grids] : level.layers) {
        for (Grid& grid : grids) {
            // The grid itself stays, since waves are known by their numbers.
            grid.rows.resize(grid.at.empty() ? 0 : grid.rows.size());
            forEachKey(grid, [&](Cell /*cell*/, char32_t key) { painted.insert(key); });
        }
    }
    std::erase_if(level.legend, [&](const auto& entry) { return !painted.contains(entry.first); });
    return dropped;
}

/// Whole stories, and the scenes that nothing shows.
Names dropUntold(Project& project, Schemas schemas) {
    ByName<NameSet> cues;
    for (const Campaign& campaign : project.campaigns) {
        NameSet& shown = cues[campaign.story];
        shown.insert({"opening", "help", "victory"});
        for (const std::string& level : campaign.levels) {
            const Names& ofMode = findSchema(schemas, project.levels.at(level).mode)->cues;
            shown.insert(ofMode.begin(), ofMode.end());
            shown.insert("before:" + level);
        }
    }
    const Names told = keysOf(cues);
    Names dropped = keepOnly(project.stories, {told.begin(), told.end()});
    for (auto& [name, story] : project.stories) {
        for (const std::string& scene : keepOnly(story.scenes, cues.at(name))) {
            dropped.push_back(name + ": " + scene);
        }
    }
    return dropped;
}

/// Removes the keys that nothing reads, or only those of them that have one name.
class KeyDropper {
public:
    explicit KeyDropper(std::string onlyKey = {}) : m_onlyKey(std::move(onlyKey)) {}

    Names dropFrom(Pack& pack, Schemas schemas) {
        dropFromProject(pack.project, schemas);
        for (auto& [name, sprite] : pack.assets.atlas.described) {
            drop(sprite.unknown);
        }
        for (auto& [name, sound] : pack.assets.sounds) {
            if (sound.type == SoundFile::Type::Synth) {
                dropFromScore(sound.bytes);
            }
        }
        return {m_dropped.begin(), m_dropped.end()};
    }

private:
    void drop(Object& values, const Names& known = {}) {
        std::erase_if(values, [&](const auto& member) {
            const bool goes = std::ranges::count(known, member.first) == 0 &&
                              (m_onlyKey.empty() || member.first == m_onlyKey);
            if (goes) {
                m_dropped.insert(member.first);
            }
            return goes;
        });
    }

    template <class Described>
    void dropBut(Object& values, const std::vector<Described>& described) {
        Names known;
        std::ranges::transform(described, std::back_inserter(known), &Described::key);
        drop(values, known);
    }

    void dropFromProject(Project& project, Schemas schemas) {
        drop(project.unknown);
        drop(project.unknownInKinds);
        dropBut(project.atlasOptions, packer::allOptions());
        dropBut(project.shell, shellProperties());
        dropBut(project.words, allWords());
        for (Campaign& campaign : project.campaigns) {
            drop(campaign.unknown);
        }
        for (Kind& kind : project.kinds) {
            dropBut(kind.properties, findRole(schemas, kind.role)->properties);
        }
        for (auto& [name, design] : project.library) {
            drop(design.unknown);
        }
        for (auto& [name, level] : project.levels) {
            drop(level.unknown);
            for (auto& [key, entry] : level.legend) {
                dropBut(entry.overrides,
                        findRole(schemas, project.findKind(entry.kind)->role)->properties);
            }
            dropFromLevel(level, *findSchema(schemas, level.mode));
        }
        for (auto& [name, story] : project.stories) {
            drop(story.unknown);
            for (auto& [cue, pages] : story.scenes) {
                std::ranges::for_each(pages, [this](StoryPage& page) { drop(page.unknown); });
            }
        }
    }

    void dropFromLevel(Level& level, const ModeSchema& schema) {
        dropBut(level.settings, schema.settings);
        for (const LayerSchema& layer : schema.layers) {
            const auto grids = level.layers.find(layer.name);
            for (Grid& grid : grids == level.layers.end() ? std::span<Grid>() : grids->second) {
                drop(grid.unknown);
                dropBut(grid.look, layer.look);
                const bool wasWave = !grid.wave.empty();
                dropBut(grid.wave, layer.wave);
                // Any key there makes the layer's grids waves.
                grid.wave = wasWave && grid.wave.empty() ? completeWave(grid, layer) : grid.wave;
            }
        }
    }

    void dropFromScore(std::string& bytes) {
        const Value before = io::parseJson(bytes, "");
        Value score = before;
        drop(score.as<Object>(), audio::scoreKeys());
        for (auto& [key, tracks] : score.as<Object>()) {
            for (Value& track : key == "tracks" ? tracks.as<List>() : std::span<Value>()) {
                drop(track.as<Object>(), audio::trackKeys());
            }
        }
        bytes = score == before ? bytes : io::writeJson(score);
    }

    std::string m_onlyKey;
    NameSet m_dropped;
};

/// Those of `before` that are the project's own, and no longer in `now`.
template <class Map>
Names ownGoneFrom(const Map& now, Names before) {
    std::erase_if(before, [&](const std::string& name) {
        return now.contains(name) || name.starts_with(builtinPrefix) ||
               name.starts_with(derivedPrefix);
    });
    return before;
}

} // namespace

Names dropUnusedKinds(Project& project, Schemas schemas) {
    Names open;
    const auto follow = [&](const Properties& properties, const Object& values) {
        forEachName(properties, values, [&](const Property& property, const std::string& name) {
            if (property.namesKinds()) {
                open.push_back(name);
            }
        });
    };
    const auto propertiesOf = [&](const std::string& kind) -> const Properties& {
        return findRole(schemas, project.findKind(kind)->role)->properties;
    };
    for (const auto& [name, level] : project.levels) {
        const ModeSchema& schema = *findSchema(schemas, level.mode);
        follow(schema.settings, completeSettings(project, level, schema));
        for (const auto& [key, entry] : level.legend) {
            open.push_back(entry.kind);
            follow(propertiesOf(entry.kind), entry.overrides);
        }
        for (const auto& [layer, grids] : level.layers) {
            for (const Grid& grid : grids) {
                follow(std::ranges::find(schema.layers, layer, &LayerSchema::name)->wave,
                       grid.wave);
            }
        }
    }
    NameSet used;
    while (!open.empty()) {
        const std::string name = open.back();
        open.pop_back();
        if (used.insert(name).second) {
            follow(propertiesOf(name), project.findKind(name)->properties);
        }
    }
    Names dropped = project.kindNames();
    std::erase_if(dropped, [&](const std::string& name) { return used.contains(name); });
    std::erase_if(project.kinds, [&](const Kind& kind) { return !used.contains(kind.name); });
    return dropped;
}

Names keepReachable(Pack& pack) {
    Names lines;
    const auto report = [&](const char* sort, Names names) {
        constexpr std::size_t mostListed = 50;
        const std::size_t more = std::max(names.size(), mostListed) - mostListed;
        names.resize(names.size() - more);
        std::ranges::transform(names, names.begin(), inQuotes);
        if (!names.empty()) {
            lines.push_back(onOneLine(sort + (": " + joined(names)) +
                                      (more > 0 ? " and " + std::to_string(more) + " more" : "")));
        }
    };
    Project& project = pack.project;
    Assets& assets = pack.assets;
    const SchemasAsOf schemas(sim::schemas(), pack.format);
    report("levels in no campaign", keepOnly(project.levels, playedLevels(project)));
    Names layers;
    for (auto& [name, level] : project.levels) {
        std::ranges::copy(dropUnpainted(name, level, *findSchema(schemas.all(), level.mode)),
                          std::back_inserter(layers));
    }
    report("layers", layers);
    report("kinds", dropUnusedKinds(project, schemas.all()));
    report("stories", dropUntold(project, schemas.all()));
    keepOnly(project.fontLetters, {project.font});
    report("library designs", keepOnly(project.library, {}));

    const Names frames = keysOf(assets.atlas.frames);
    const Names sounds = keysOf(assets.sounds);
    dropUnused(assets, Uses::of(project, schemas.all()));
    report("sprites", ownGoneFrom(assets.atlas.frames, frames));
    report("sounds", ownGoneFrom(assets.sounds, sounds));
    report("unknown keys", KeyDropper().dropFrom(pack, schemas.all()));
    Names tagged;
    for (auto& [name, sound] : assets.sounds) {
        if (io::dropTags(sound)) {
            tagged.push_back(name);
        }
    }
    report("the tags of", tagged);
    return lines;
}

void dropSchemaPaths(Pack& pack) {
    KeyDropper("$schema").dropFrom(pack, SchemasAsOf(sim::schemas(), pack.format).all());
}

} // namespace pr::editor
