#include "document/sound_edits.h"

#include "audio/sound.h"
#include "codecs/wave_file.h"
#include "desktop/files.h"
#include "document/project_edits.h"
#include "formats/pack_file.h"
#include "model/builtin.h"
#include "model/limits.h"
#include "modes/registry.h"

#include <QFileInfo>

#include <set>

namespace pr::editor {

namespace {

bool isSoundNameTaken(const Document& document, const std::string& name) {
    return std::ranges::any_of(document.assets()->sounds, [&](const auto& sound) {
        return io::qt(sound.first).compare(io::qt(name), Qt::CaseInsensitive) == 0;
    });
}

/// Throws for a built-in sound.
const SoundFile& ownSound(const Document& document, const std::string& name) {
    const auto found = document.assets()->sounds.find(name);
    if (found == document.assets()->sounds.end() || name.starts_with(builtinPrefix)) {
        throw Error(name, "", "this is no sound of the project's own");
    }
    return found->second;
}

/// `patch` with this sound's file, if the project's sounds stay within the limit.
ArtPatch withSound(ArtPatch patch, const Document& document, const std::string& name,
                   const SoundFile& sound) {
    requireFileName(name);
    std::int64_t bytes = std::ssize(sound.bytes);
    for (const auto& [other, file] : document.assets()->sounds) {
        bytes += patch.sounds.contains(file.origin) ? 0 : std::ssize(file.bytes);
    }
    if (bytes > limits::soundBytes) {
        throw Error(name, "",
                    "with this one the sounds are larger than " +
                        theLimitOfBytes(limits::soundBytes));
    }
    patch.sounds[io::soundPath(name, sound)] = sound.bytes;
    return patch;
}

void renameSoundIn(Project& project, const std::string& from, const std::string& to) {
    forEachSoundReference(
        project, [&](std::string& name, const std::string&) { name = name == from ? to : name; });
}

/// Renames the sound wherever it is named. Where it is only a setting's default, in a mode that the
/// project has a level of, the project sets that setting to `to`.
void replaceBuiltinSound(Project& project, const std::string& from, const std::string& to) {
    renameSoundIn(project, from, to);
    for (const auto& [name, level] : project.levels) {
        const ModeSchema* schema = findSchema(sim::schemas(), level.mode);
        for (const Property& setting : schema ? schema->settings : Properties()) {
            if (setting.fallback == Value(from) &&
                !findKey(sharedSettings(project, level.mode), setting.key)) {
                setShared(project, *schema, setting, to);
            }
        }
    }
}

std::string freeSoundName(const Document& document, const std::string& wanted) {
    return freeName(wanted, std::bind_front(isSoundNameTaken, std::cref(document)));
}

} // namespace

SoundFile readSoundFile(const QString& path) {
    const std::string file = path.toStdString();
    const auto type = io::soundTypeOf(file);
    if (!type) {
        throw Error(file, "", "this format is not read; convert it to Ogg Vorbis or WAV");
    }
    SoundFile sound{*type, io::readFile(path, limits::soundBytes), file};
    if (const auto cutOff = io::findCutOffWave(sound)) {
        throw Error(file, "", cutOff->cause);
    }
    Problems problems;
    audio::checkSounds({{file, sound}}, problems);
    throwIfErrors(problems);
    return sound;
}

std::string addSound(Document& document, const std::string& wanted, const SoundFile& sound) {
    std::string name = freeSoundName(document, wanted);
    document.editArt("Add sound", withSound({}, document, name, sound));
    return name;
}

std::string importSound(Document& document, const QString& path) {
    return addSound(document, io::toName(QFileInfo(path).completeBaseName()), readSoundFile(path));
}

std::string replaceSound(Document& document, const std::string& name, const SoundFile& sound,
                         const QString& mergeKey) {
    if (!name.starts_with(builtinPrefix)) {
        const ArtPatch removal{.sounds = {{ownSound(document, name).origin, std::nullopt}}};
        document.editArt("Change sound", withSound(removal, document, name, sound), {}, mergeKey);
        return name;
    }
    std::string own = freeSoundName(document, name.substr(builtinPrefix.size()));
    document.editArt("Replace sound", withSound({}, document, own, sound),
                     [&](Project& project) { replaceBuiltinSound(project, name, own); });
    return own;
}

void renameSound(Document& document, const std::string& from, const std::string& to) {
    const SoundFile& sound = ownSound(document, from);
    if (isSoundNameTaken(document, to)) {
        throw Error(to, "", "the project already has a sound of this name");
    }
    document.editArt("Rename sound",
                     withSound({.sounds = {{sound.origin, std::nullopt}}}, document, to, sound),
                     [&](Project& project) { renameSoundIn(project, from, to); });
}

Names usersOfSound(Project project, const std::string& name) {
    std::set<std::string> users;
    forEachSoundReference(project, [&](const std::string& used, const std::string& user) {
        if (used == name) {
            users.insert(user);
        }
    });
    return {users.begin(), users.end()};
}

void removeSound(Document& document, const std::string& name) {
    const std::string file = ownSound(document, name).origin;
    if (const Names users = usersOfSound(document.project(), name); !users.empty()) {
        throw Error(name, "", "it cannot be deleted while it is used by " + joined(users));
    }
    document.editArt("Delete sound", {.sounds = {{file, std::nullopt}}});
}

} // namespace pr::editor
