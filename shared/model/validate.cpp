#include "model/validate.h"

#include "model/assets.h"
#include "model/colour_text.h"
#include "model/limits.h"
#include "model/path_points.h"
#include "model/project.h"
#include "model/shell.h"

#include <set>

namespace pr {
namespace {

class Validator {
public:
    Validator(const Project& project, const Assets& assets, Schemas schemas)
        : m_project(project), m_assets(assets), m_schemas(schemas) {}

    Problems run() {
        checkProject();
        for (const Kind& kind : m_project.kinds) {
            checkKind(kind);
        }
        for (const auto& [name, level] : m_project.levels) {
            checkLevel(levelFile(name), level);
        }
        const Cues cues = allCues();
        for (const auto& [name, story] : m_project.stories) {
            checkStory(storyFile(name), story, cues);
        }
        return std::move(m_problems);
    }

private:
    using Cues = std::set<std::string>;

    void report(const std::string& file, const std::string& place, const std::string& cause,
                Severity severity = Severity::Error, std::optional<Point> at = {}) {
        if (hasRoom(m_problems, severity)) {
            m_problems.push_back({file, place, cause, severity, at});
        }
    }

    template <class Known>
    std::string hint(const std::string& name, const Known& known) const {
        return deservesHint(m_problems) ? suggestion(name, known()) : "";
    }

    template <class Known>
    std::string notFound(const std::string& what, const std::string& name,
                         const Known& known) const {
        return "there is no " + what + " " + inQuotes(name) + hint(name, known);
    }

    template <class Known>
    void reportMissing(const std::string& file, const std::string& place, ProblemCode code,
                       const std::string& what, const std::string& name, const Known& known) {
        if (hasRoom(m_problems)) {
            m_problems.push_back(
                {file, place, notFound(what, name, known), Severity::Error, {}, code, name});
        }
    }

    void checkLength(const std::string& file, const std::string& place, const std::string& text,
                     int mostBytes = limits::nameBytes) {
        if (std::ssize(text) > mostBytes) {
            report(file, place, "this text is longer than " + theLimitOf(mostBytes, "bytes"));
        }
    }

    void checkPicture(const std::string& file, const std::string& place, const std::string& name) {
        if (m_checkedSprites.contains(name)) {
            return;
        }
        const auto sprite = m_assets.atlas.findSprite(name);
        if (!sprite) {
            reportMissing(file, place, ProblemCode::NoSuchSprite, "sprite", name,
                          [&] { return m_assets.atlas.spriteNames(); });
            return;
        }
        m_checkedSprites.insert(name);
        const Size box = sprite->hitBox.value_or(Rect{}).size();
        if (sprite->frames.size() > limits::framesInSprite) {
            report(file, place,
                   inQuotes(name) + " has more than " +
                       theLimitOf(limits::framesInSprite, "frames"));
        } else if (std::max(box.w, box.h) > limits::spriteSideInLevel) {
            report(file, place,
                   "the hit box of " + inQuotes(name) + " is past " +
                       theLimitOf(limits::spriteSideInLevel, "pixels a side"));
        } else if (!limits::spriteReach.contains(sprite->pivot.value_or(Point{})) ||
                   !limits::spriteReach.contains(sprite->hitBox.value_or(Rect{}).corner())) {
            report(file, place,
                   "the pivot or the hit box of " + inQuotes(name) + " lies further out than " +
                       theLimitOf(limits::spriteSideInLevel, "pixels"));
        }
        const std::int64_t pixelsBefore = m_spritePixels;
        m_spritePixels += box.area();
        for (const std::string& frame : sprite->frames) {
            const Size size = m_assets.atlas.frames.at(frame).sourceSize;
            m_spritePixels += size.area();
            if (std::max(size.w, size.h) > limits::spriteSideInLevel) {
                report(file, place,
                       inQuotes(frame) + " is " + toText(size) + "; a game's sprite may have " +
                           std::to_string(limits::spriteSideInLevel) + " pixels a side");
            }
        }
        if (pixelsBefore <= limits::gamePixels && m_spritePixels > limits::gamePixels) {
            report(file, place,
                   "with this one the game's sprites have more than " +
                       theLimitOf(limits::gamePixels, "pixels"));
        }
    }

    void checkSprite(const std::string& file, const std::string& place, const std::string& name) {
        checkPicture(file, place, name);
        const auto described = m_assets.atlas.described.find(name);
        if (described != m_assets.atlas.described.end()) {
            for (const std::string& stage : described->second.damage) {
                checkPicture(file, place, stage);
            }
        }
    }

    /// `holder` is the role of the painted kind that has these values, if one does.
    void checkValues(const std::string& file, const std::string& place, const Object& values,
                     const Properties& properties, const std::string& holder = {}) {
        const Value whole(values);
        const Node node(whole, file, place);
        Names keys;
        for (const Property& property : properties) {
            keys.push_back(property.key);
            if (const auto member = node.find(property.key); member && hasRoom(m_problems)) {
                attempt(m_problems, [&] { checkValue(*member, property); });
            }
        }
        attempt(m_problems, [&] { node.unknownMembers(keys, m_problems); });

        forEachName(properties, values, [&](const Property& property, const std::string& name) {
            const std::string where = place + "." + property.key;
            if (property.type == Property::Type::Sprite) {
                checkSprite(file, where, name);
            } else if (property.type == Property::Type::Sound && !m_assets.sounds.contains(name)) {
                reportMissing(file, where, ProblemCode::NoSuchSound, "sound", name,
                              [&] { return keysOf(m_assets.sounds); });
            } else if (property.namesKinds()) {
                checkReference(file, where, name, property.role.empty() ? holder : property.role,
                               holder);
            }
        });
    }

    /// An empty `role` is that of any painted kind.
    void checkReference(const std::string& file, const std::string& place, const std::string& name,
                        const std::string& role, const std::string& holder) {
        const Kind* other = m_project.findKind(name);
        const bool isPart = isPartRole(m_schemas, role);
        if (!other) {
            report(file, place,
                   notFound(isPart ? role : "kind", name, [&] { return m_project.kindNames(); }));
        } else if (role.empty()     ? isPartRole(m_schemas, other->role)
                   : role == holder ? !findRole(m_schemas, holder)->brings(other->role)
                                    : other->role != role) {
            report(file, place,
                   inQuotes(name) + " has the role " + other->role + ", not " +
                       (role.empty() ? "one that can be painted" : role));
        } else if (isPart && !holder.empty()) {
            forEachName(findRole(m_schemas, role)->properties, other->properties,
                        [&](const Property& property, const std::string& brought) {
                            const Kind* kind = property.namesKinds() && property.role.empty()
                                                   ? m_project.findKind(brought)
                                                   : nullptr;
                            if (kind && !findRole(m_schemas, holder)->brings(kind->role)) {
                                report(file, place,
                                       inQuotes(name) + " brings " + inQuotes(brought) +
                                           ", which has the role " + kind->role + ", not " +
                                           holder);
                            }
                        });
        }
    }

    void checkKindValues(const std::string& file, const std::string& place, const Object& values,
                         const Role& role) {
        checkValues(file, place, values, role.properties,
                    isPartRole(m_schemas, role.name) ? "" : role.name);
    }

    /// A wave waits only for one before it, so that none can wait for itself.
    void checkWave(const std::string& file, const std::string& place, const Grid& grid, int number,
                   const LayerSchema& layer) {
        checkValues(file, place, grid.wave, layer.wave);
        const Value* after = layer.wave.empty() ? nullptr : findKey(grid.wave, waveAfterKey);
        if (after && after->is<double>() && after->as<double>() >= number) {
            report(file, place + "." + waveAfterKey,
                   "this is wave " + std::to_string(number) +
                       ", and it can only wait for a wave before it");
        }
    }

    void checkProject() {
        checkLength(projectFile, "title", m_project.title);
        checkLength(projectFile, "id", m_project.id);
        for (const std::string& line : m_project.credits) {
            checkLength(projectFile, "credits", line);
        }
        if (m_project.levels.empty() && m_project.campaigns.empty()) {
            report(projectFile, "campaigns", "the project has no level; add one in levels/");
        }
        for (std::size_t i = 0; i < m_project.campaigns.size(); ++i) {
            checkCampaign("campaigns[" + std::to_string(i) + "]", m_project.campaigns[i]);
        }
        for (const auto& [key, name] :
             {std::pair("logo", m_project.logo), std::pair("font", m_project.font),
              std::pair("icon", m_project.icon)}) {
            if (!name.empty()) {
                checkSprite(projectFile, key, name);
            }
        }
        for (const auto& [sprite, rows] : m_project.fontLetters) {
            checkLength(projectFile, "font_letters." + sprite, joined(rows, ""),
                        limits::fontLetterBytes);
        }
        checkValues(projectFile, "shell", m_project.shell, shellProperties());
        checkAddress(m_project.address);
        for (const auto& [mode, values] : m_project.settings) {
            if (const ModeSchema* schema = findSchema(m_schemas, mode)) {
                checkValues(projectFile, "settings." + mode, values.as<Object>(), schema->settings);
            } else {
                report(projectFile, "settings." + mode,
                       notFound("mode", mode, [&] { return modeNames(m_schemas); }),
                       Severity::Warning);
            }
        }
    }

    void checkAddress(const std::string& address) {
        checkLength(projectFile, "address", address);
        if (!address.empty() &&
            (!(address.starts_with("https://") || address.starts_with("http://")) ||
             address.find_first_of(" \t\r\n#") != std::string::npos)) {
            report(projectFile, "address",
                   "expected a page's address that starts with https:// and has no space or #, "
                   "not " +
                       inQuotes(address));
        }
    }

    void checkCampaign(const std::string& place, const Campaign& campaign) {
        checkLength(projectFile, place + ".name", campaign.name);
        checkLength(projectFile, place + ".title", campaign.title);
        if (campaign.name.empty() || campaign.name.starts_with(levelBoardPrefix)) {
            report(projectFile, place + ".name",
                   "a campaign needs a name, which may not start with " +
                       inQuotes(levelBoardPrefix));
        }
        if (m_project.findCampaign(campaign.name) != &campaign) {
            report(projectFile, place + ".name",
                   "two campaigns are named " + inQuotes(campaign.name));
        }
        if (campaign.levels.empty()) {
            report(projectFile, place + ".levels", "a campaign needs at least one level");
        }
        for (std::size_t i = 0; i < campaign.levels.size(); ++i) {
            if (!m_project.levels.contains(campaign.levels[i])) {
                reportMissing(projectFile, place + ".levels[" + std::to_string(i) + "]",
                              ProblemCode::NoSuchLevel, "level", campaign.levels[i],
                              [&] { return keysOf(m_project.levels); });
            }
        }
        if (!campaign.repeatFrom.empty() &&
            std::ranges::find(campaign.levels, campaign.repeatFrom) == campaign.levels.end()) {
            report(projectFile, place + ".repeat_from",
                   notFound("level in this campaign named", campaign.repeatFrom,
                            [&] { return campaign.levels; }));
        }
        if (!campaign.story.empty() && !m_project.stories.contains(campaign.story)) {
            reportMissing(projectFile, place + ".story", ProblemCode::NoSuchStory, "story",
                          campaign.story, [&] { return keysOf(m_project.stories); });
        }
    }

    void checkKind(const Kind& kind) {
        const std::string place = "kinds." + kind.name;
        const Role* role = findRole(m_schemas, kind.role);
        if (!role) {
            Names known;
            for (const ModeSchema* schema : m_schemas) {
                for (const Role& each : schema->roles) {
                    known.push_back(each.name);
                }
            }
            for (const Role& each : m_schemas.front()->parts) {
                known.push_back(each.name);
            }
            report(kindsFile, place + ".role",
                   "there is no role " + inQuotes(kind.role) + "; the roles are " + joined(known) +
                       suggestion(kind.role, known));
            return;
        }
        for (const Property& property : role->properties) {
            if (property.fallback == Value() && !findKey(kind.properties, property.key)) {
                report(kindsFile, place, "the key " + inQuotes(property.key) + " is missing");
            }
        }
        checkKindValues(kindsFile, place, kind.properties, *role);
    }

    void checkLevel(const std::string& file, const Level& level) {
        const ModeSchema* schema = findSchema(m_schemas, level.mode);
        if (!schema) {
            report(file, "mode",
                   "there is no mode " + inQuotes(level.mode) + "; this version plays " +
                       joined(modeNames(m_schemas)) + suggestion(level.mode, modeNames(m_schemas)));
            return;
        }
        checkLength(file, "title", level.title);
        checkLength(file, "note", level.note);
        checkValues(file, "settings", level.settings, schema->settings);
        checkRolesNamed(file, *schema, completeSettings(m_project, level, *schema));
        for (const auto& [key, entry] : level.legend) {
            const std::string place = "legend." + toUtf8({&key, 1});
            const Kind* kind = m_project.findKind(entry.kind);
            if (!kind) {
                report(file, place,
                       notFound("kind", entry.kind, [&] { return m_project.kindNames(); }));
            } else if (const Role* role = findRole(m_schemas, kind->role)) {
                checkKindValues(file, place, entry.overrides, *role);
            }
        }
        checkLayers(file, level, *schema);
    }

    /// Parts are shared by all modes, so one may name a painted kind that this mode cannot play.
    void checkRolesNamed(const std::string& file, const ModeSchema& schema,
                         const Object& settings) {
        forEachName(
            schema.settings, settings, [&](const Property& setting, const std::string& name) {
                const Kind* part = setting.namesKinds() ? m_project.findKind(name) : nullptr;
                if (!part || !schema.isPart(part->role)) {
                    return;
                }
                forEachName(schema.findRole(part->role)->properties, part->properties,
                            [&](const Property& property, const std::string& named) {
                                const Kind* kind =
                                    property.namesKinds() ? m_project.findKind(named) : nullptr;
                                if (kind && !schema.findRole(kind->role)) {
                                    report(file, "settings." + setting.key,
                                           inQuotes(name) + " names " + inQuotes(named) +
                                               ", but the mode " + schema.name + " has no role " +
                                               kind->role);
                                }
                            });
            });
    }

    void checkTileLimits(const std::string& file, const std::string& place,
                         const std::vector<Grid>& grids) {
        std::int64_t copies = 0;
        std::int64_t cells = 0;
        for (const Grid& grid : grids) {
            copies += std::ssize(grid.at);
            cells += std::ssize(grid.at) * grid.columnCount() * grid.rowCount();
            if (grid.stagger) {
                report(file, place, "rows of tiles cannot be staggered");
            }
            if (std::min(grid.cell.w, grid.cell.h) < limits::leastTileSide) {
                report(file, place,
                       "a tile's cell needs at least " + std::to_string(limits::leastTileSide) +
                           " pixels a side");
            }
        }
        if (copies > limits::tileLayers) {
            report(file, place, "it has more than " + theLimitOf(limits::tileLayers, "grids"));
        } else if (cells > limits::tilesInLevel) {
            report(file, place,
                   "its grids have more than " + theLimitOf(limits::tilesInLevel, "cells"));
        }
    }

    void checkLayers(const std::string& file, const Level& level, const ModeSchema& schema) {
        Names known;
        for (const LayerSchema& layer : schema.layers) {
            known.push_back(layer.name);
        }
        std::int64_t pieces = 0;
        for (const auto& [name, grids] : level.layers) {
            const std::string place = "layers." + name;
            const auto layer = std::ranges::find(schema.layers, name, &LayerSchema::name);
            if (layer == schema.layers.end()) {
                report(file, place, "this layer has no effect" + suggestion(name, known),
                       Severity::Warning);
                continue;
            }
            std::int64_t inLayer = 0;
            for (std::size_t i = 0; i < grids.size(); ++i) {
                const std::string index = grids.size() > 1 ? "[" + std::to_string(i) + "]" : "";
                inLayer += checkGrid(file, place + index, level, grids[i], *layer);
                if (!grids[i].wave.empty()) {
                    checkWave(file, place + index + ".wave", grids[i], static_cast<int>(i) + 1,
                              *layer);
                }
                if (!grids[i].look.empty()) {
                    checkValues(file, place + index + ".look", grids[i].look, layer->look);
                }
            }
            if (layer->holdsTiles()) {
                checkTileLimits(file, place, grids);
                continue;
            }
            if (inLayer > layer->mostPieces && inLayer <= limits::piecesInLevel) {
                report(file, place,
                       std::to_string(inLayer) + " cells are painted; this layer may have " +
                           std::to_string(layer->mostPieces));
            }
            pieces += inLayer;
        }
        if (pieces > limits::piecesInLevel) {
            report(file, "layers",
                   std::to_string(pieces) + " cells are painted; a level may have " +
                       std::to_string(limits::piecesInLevel));
        }
    }

    /// Reports each wrong character once, and returns how many pieces the grid makes.
    std::int64_t checkGrid(const std::string& file, const std::string& place, const Level& level,
                           const Grid& grid, const LayerSchema& layer) {
        std::set<char32_t> seen;
        std::int64_t pieces = 0;
        forEachKey(grid, [&](Cell cell, char32_t key) {
            pieces += std::ssize(grid.at);
            if (!seen.insert(key).second) {
                return;
            }
            const std::string where = place + ".rows, row " + std::to_string(cell.y + 1) +
                                      ", column " + std::to_string(cell.x + 1);
            const Point at =
                grid.cellRect(grid.at.empty() ? Point{} : grid.at.front(), cell).centre();
            const auto entry = level.legend.find(key);
            if (entry == level.legend.end()) {
                report(file, where,
                       "the character " + inQuotes(toUtf8({&key, 1})) + " is not in the legend",
                       Severity::Error, at);
                return;
            }
            const Kind* kind = m_project.findKind(entry->second.kind);
            if (kind && findRole(m_schemas, kind->role) &&
                std::ranges::find(layer.roles, kind->role) == layer.roles.end()) {
                report(file, where,
                       inQuotes(kind->name) + " has the role " + kind->role +
                           ", but this layer takes " + joined(layer.roles),
                       Severity::Error, at);
            }
        });
        for (const Point corner : grid.at) {
            const Rect bounds = grid.bounds(corner);
            if (std::max(bounds.right(), bounds.bottom()) > limits::coordinate) {
                report(file, place,
                       "the grid reaches beyond " + std::to_string(limits::coordinate) + " pixels");
                break;
            }
        }
        return pieces;
    }

    Cues allCues() const {
        Cues cues{"opening", "help", "victory"};
        for (const ModeSchema* schema : m_schemas) {
            cues.insert(schema->cues.begin(), schema->cues.end());
        }
        for (const auto& [name, level] : m_project.levels) {
            cues.insert("before:" + name);
        }
        return cues;
    }

    void checkStory(const std::string& file, const Story& story, const Cues& cues) {
        for (const auto& [cue, pages] : story.scenes) {
            if (!cues.contains(cue)) {
                report(file, "scenes." + cue,
                       "nothing shows this scene" +
                           hint(cue, [&] { return Names(cues.begin(), cues.end()); }),
                       Severity::Warning);
            }
            for (std::size_t i = 0; i < pages.size(); ++i) {
                const std::string place = "scenes." + cue + "[" + std::to_string(i) + "]";
                checkLength(file, place + ".text", pages[i].text, limits::storyPageBytes);
                if (!pages[i].picture.empty()) {
                    checkSprite(file, place + ".picture", pages[i].picture);
                }
            }
        }
    }

    const Project& m_project;
    const Assets& m_assets;
    Schemas m_schemas;
    std::set<std::string> m_checkedSprites;
    std::int64_t m_spritePixels = 0;
    Problems m_problems;
};

} // namespace

void checkValue(const Node& node, const Property& property) {
    switch (property.type) {
    case Property::Type::Integer:
        node.integer(property.min, property.max);
        break;
    case Property::Type::Flag:
        node.flag();
        break;
    case Property::Type::Choice:
        node.choice(property.choices);
        break;
    case Property::Type::Sprite:
        if (node.text().empty() && property.fallback != Value("")) {
            node.fail("expected the name of a sprite");
        }
        break;
    case Property::Type::Sound:
    case Property::Type::Kind:
        node.text();
        break;
    case Property::Type::Text:
        if (std::ssize(node.text()) > property.max) {
            node.fail("this text is longer than " + theLimitOf(property.max, "bytes"));
        }
        break;
    case Property::Type::Kinds:
        node.texts(property.max, "names");
        break;
    case Property::Type::Colour:
        if (!node.text().empty() && !colourNamed(node.text())) {
            node.fail("expected a colour such as \"#14122b\", or \"\" for none, not " +
                      inQuotes(node.text()));
        }
        break;
    case Property::Type::Points:
        readPathPoints(node);
        break;
    }
}

Problems validate(const Project& project, const Assets& assets, Schemas schemas) {
    return Validator(project, assets, schemas).run();
}

} // namespace pr
