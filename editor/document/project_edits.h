#pragma once

#include "model/project.h"
#include "model/schema.h"

#include <functional>

/// Changes to a project that keep its names consistent with each other.
namespace pr::editor {

/// `wanted`, or else `wanted` with the first number that makes it free.
std::string freeName(const std::string& wanted,
                     const std::function<bool(const std::string&)>& isTaken);
/// Throws unless a sprite's or sound's file can have this name on every system.
void requireFileName(const std::string& name);
/// "ghost-town" for "Ghost Town!": a name that a file can have on every system.
std::string fileNameFor(const std::string& title);

/// The mode that has a role for the most of the project's kinds.
const ModeSchema& likeliestMode(const Project& project);
Level blankLevel(const ModeSchema& schema);
/// Into the campaign, if there is one of that name, after the level `after` or else at its end.
void addLevel(Project& project, const std::string& name, Level level, const std::string& campaign,
              const std::string& after);
void renameLevel(Project& project, const std::string& from, const std::string& to);
void removeLevel(Project& project, const std::string& name);

/// Under its name or the next free one, which is returned.
std::string addKind(Project& project, Kind kind);
/// Named after the sprite.
Kind kindFor(const std::string& sprite, const std::string& role);
void renameKind(Project& project, const std::string& from, const std::string& to);
/// Also erases it wherever it is painted.
void removeKind(Project& project, const std::string& name);
Names levelsUsing(const Project& project, const std::string& kind);

/// Gets a name, which it may change, and its user in words.
using VisitName = std::function<void(std::string&, const std::string&)>;
void forEachSpriteReference(Project& project, const VisitName& visit);
void forEachSoundReference(Project& project, const VisitName& visit);

/// One level and the kinds that it needs, so that faults elsewhere do not stop a playtest.
Project withOnlyLevel(const Project& project, const std::string& level);

/// What the project sets for all levels of a mode.
const Object& sharedSettings(const Project& project, const std::string& mode);
/// A null value resets it. The sides of the mode's field go with its width.
void setShared(Project& project, const ModeSchema& schema, const Property& setting,
               const Value& value);
/// The same for one level, which then keeps only what differs from what it inherits.
void setInLevel(Level& level, const Project& project, const ModeSchema& schema,
                const std::string& key, const Value& value);

/// Leaves the key out if `value` is null, or what applies without it.
void setOrOmit(Object& values, const std::string& key, const Value& value, const Value& fallback);

} // namespace pr::editor
