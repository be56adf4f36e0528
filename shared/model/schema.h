#pragma once

#include "model/level.h"
#include "model/limits.h"
#include "model/scene.h"
#include "model/text.h"
#include "model/versions.h"

#include <functional>
#include <span>

namespace pr {

struct Kind;
struct Project;

/// A level setting, or a property of a kind.
struct Property {
    /// Sprite, Sound and Kind hold a name, and Kinds a list of up to `max`. An empty Sound, Kind or
    /// Colour means none. Points are those of a path.
    enum class Type { Integer, Flag, Choice, Sprite, Sound, Kind, Kinds, Colour, Points, Text };

    std::string key;
    Type type = Type::Integer;
    /// Null if the property must be given.
    Value fallback;
    std::string help;
    int min = 0;
    int max = 0;
    Names choices;
    /// For a sprite: how many damage stages export derives, if the sprite has none.
    int damageStages = 0;
    /// The heading that it stands under.
    std::string group;
    /// The format version that brought it, as for a role, a layer and a mode. See asOfFormat().
    int since = firstFormat;
    /// For kinds: the role of a part. Empty for the role of the painted kind that it belongs to.
    /// For a text: what it names, if anything, so that a form can offer those names.
    std::string role;

    /// Of a number, as it is shown after it.
    std::string unit;

    /// Parts now do its job, so forms offer it only to a project that uses it.
    bool isSuperseded = false;
    /// The version of each of its last choices, if they came after it.
    std::vector<int> choicesSince;
    /// For a sprite: the longest side that suits its use, in pixels of the usual scene; 0 for any.
    /// A larger one gets a warning.
    int suitedSide = 0;

    bool namesKinds() const { return type == Type::Kind || type == Type::Kinds; }
};

using Properties = std::vector<Property>;

struct Role {
    std::string name;
    Properties properties;
    /// For a part: what it is, in a sentence.
    std::string help;
    /// Whether only one painted cell of it counts in a level.
    bool isUnique = false;
    /// A kind with all of these values is only to be looked at, and no card introduces it.
    Object ofScenery;
    int since = firstFormat;
    /// Further roles whose kinds a kind of this role may have attached, or summon.
    Names alsoBrings;

    bool brings(std::string_view role) const {
        return role == name || std::ranges::count(alsoBrings, role) > 0;
    }
};

struct LayerSchema {
    std::string name;
    Names roles;
    /// The empty grid that the editor starts the layer with.
    Grid blank;
    /// The most cells that it may have painted, counting every copy.
    int mostPieces = limits::piecesInLevel;
    int since = firstFormat;
    /// What a grid may say under "wave"; none if the layer's grids are no waves.
    Properties wave;
    /// What a grid may say under "look"; none unless the layer's grids hold tiles.
    Properties look;

    bool holdsTiles() const { return !look.empty(); }
    /// Its grids have no `after`: each is set off when the scroll comes to where it is painted.
    bool hasPlacedWaves() const {
        return !wave.empty() && std::ranges::count(wave, waveAfterKey, &Property::key) == 0;
    }
};

/// The keys of a width that is centred in the scene, and of two places that go with its sides.
struct CentredWidth {
    std::string width;
    std::string left;
    std::string right;
};

/// A mode's description of itself. Validation, export, the editor and the reference read this.
struct ModeSchema {
    std::string name;
    /// In drawing order.
    std::vector<LayerSchema> layers;
    std::vector<Role> roles;
    Properties settings;
    /// Other defaults, chosen by the setting "preset".
    std::map<std::string, Object> presets;
    /// The story cues that the mode gives.
    Names cues;
    /// Of its levels, unless their settings say otherwise.
    Scene scene;
    /// The roles of kinds that are named by others and never painted. All modes have the same.
    std::vector<Role> parts;
    int since = firstFormat;
    /// For people: what those of its keys are called that do not say it themselves.
    ByName<std::string> labels;
    /// The settings that an event can change while a level runs.
    Properties changeable;
    /// When the editor changes the width, it moves the two places too.
    CentredWidth field;

    /// Among `roles` and `parts`.
    const Role* findRole(std::string_view role) const;
    bool isPart(std::string_view role) const {
        return std::ranges::count(parts, role, &Role::name) > 0;
    }
    /// Null if the mode has no tiles.
    const LayerSchema* tileLayer() const {
        const auto found = std::ranges::find_if(layers, &LayerSchema::holdsTiles);
        return found == layers.end() ? nullptr : &*found;
    }
};

using Schemas = std::span<const ModeSchema* const>;

/// A mode as it was at a format version. A stored game is checked and resolved by that, so it gets
/// no default that it has no art for, and a key that meant nothing then means nothing now.
ModeSchema asOfFormat(ModeSchema schema, int format);

/// The same for several modes, without those that came later.
class SchemasAsOf {
public:
    SchemasAsOf(Schemas today, int format);
    SchemasAsOf(const SchemasAsOf&) = delete;

    Schemas all() const { return m_pointers; }

private:
    std::vector<ModeSchema> m_modes;
    std::vector<const ModeSchema*> m_pointers;
};

const ModeSchema* findSchema(Schemas schemas, std::string_view mode);
const Role* findRole(Schemas schemas, std::string_view role);
Names modeNames(Schemas schemas);
bool isPartRole(Schemas schemas, std::string_view role);

/// Every setting of a level: its own, or else its preset's, the project's, or the default.
/// Here and below, keys that the mode does not describe are left out.
Object completeSettings(const Project& project, const Level& level, const ModeSchema& schema);
/// The usual one if the level's mode is unknown.
Scene sceneOf(const Project& project, const Level& level, Schemas schemas);
/// Every property of a kind: the override, or else its own, or the default.
Object completeProperties(const Kind& kind, const Object& overrides, const Role& role);

/// Whether any kind of this role, or a level's override of one, has a superseded value of its own.
bool usesSuperseded(const Project& project, const Role& role);

/// A wave's own values, or else the defaults.
Object completeWave(const Grid& grid, const LayerSchema& layer);
Object completeLook(const Grid& grid, const LayerSchema& layer);

/// Calls `visit(property, name)` for each sprite, sound or kind that `values` name.
void forEachName(const Properties& properties, const Object& values,
                 const std::function<void(const Property&, const std::string&)>& visit);

} // namespace pr
