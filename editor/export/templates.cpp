#include "export/templates.h"

#include "codecs/png_codec.h"
#include "export/damage.h"
#include "export/project_folder.h"
#include "export/reachable.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "formats/sprites_json.h"
#include "loader/pack_loader.h"
#include "model/builtin.h"
#include "modes/registry.h"

#include <QRegularExpression>
#include <QUuid>

namespace pr::editor {
namespace {

std::string newId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

bool isSupplied(std::string_view name) {
    return name.starts_with(builtinPrefix) || name.starts_with(derivedPrefix);
}

void dropDefaults(Object& values, const Object& defaults) {
    std::erase_if(values, [&](const auto& member) {
        const Value* usual = findKey(defaults, member.first);
        return usual && *usual == member.second;
    });
}

/// Undoes what export fills in, so that the files read like typed ones.
Project withoutDefaults(Project project) {
    if (project.font == store::defaultFont) {
        project.font.clear();
    }
    for (Kind& kind : project.kinds) {
        dropDefaults(kind.properties,
                     completeProperties({}, {}, *findRole(sim::schemas(), kind.role)));
    }
    for (auto& [name, level] : project.levels) {
        const ModeSchema& schema = *findSchema(sim::schemas(), level.mode);
        Level bare;
        if (const Value* preset = findKey(level.settings, "preset")) {
            bare.settings = {{"preset", *preset}};
        }
        dropDefaults(level.settings, completeSettings(project, bare, schema));
        dropDefaults(bare.settings, completeSettings(project, {}, schema));
        level.settings = overlaid(bare.settings, level.settings);
    }
    return project;
}

/// A starter's kinds may name built-in sprites. The new project gets copies, for its owner to edit.
void adoptBuiltinSprites(Project& project, io::FileSet& files) {
    const QString folder = ":/builtin/sprites/";
    const QStringList images = io::listFiles(folder);
    Problems none;
    const ByName<Sprite> builtin =
        io::readSpritesFile(io::readFile(folder + io::spritesFile), "", none);
    const std::string ownFile = std::string("sprites/") + io::spritesFile;
    ByName<Sprite> described = files.contains(ownFile)
                                   ? io::readSpritesFile(files.at(ownFile), "", none)
                                   : ByName<Sprite>();
    const std::function<void(const std::string&)> copy = [&](const std::string& name) {
        for (const QString& image :
             images.filter(QRegularExpression("^" + io::qt(name) + R"((_\d+)?\.png$)"))) {
            files["sprites/" + image.toStdString()] = io::readFile(folder + image);
        }
        if (builtin.contains(name)) {
            described[name] = builtin.at(name);
            std::ranges::for_each(builtin.at(name).damage, copy);
        }
    };
    for (Kind& kind : project.kinds) {
        for (auto& [key, value] : kind.properties) {
            if (!isPartRole(sim::schemas(), kind.role) && key.ends_with("sprite") &&
                value.as<std::string>().starts_with(builtinPrefix)) {
                copy(value.as<std::string>().erase(0, builtinPrefix.size()));
            }
        }
    }
    if (!described.empty()) {
        files[ownFile] = io::writeSpritesFile(described);
    }
    files[kindsFile] = io::writeProject(project).at(kindsFile);
}

/// One without kinds of its own is a campaign of the bundled game, whose levels and kinds it gets.
io::FileSet newProjectFrom(const QString& folder, const std::string& title) {
    io::FileSet files = readFolder(folder);
    const bool borrows =
        files.try_emplace(kindsFile, io::readFile(QString(":/") + kindsFile)).second;
    Problems none;
    Project project = io::readProject(files, none);
    if (borrows) {
        for (const std::string& level : project.campaigns.front().levels) {
            files[levelFile(level)] = io::readFile(":/" + io::qt(levelFile(level)));
        }
        project = io::readProject(files, none);
        dropUnusedKinds(project, sim::schemas());
    }
    project.title = title;
    project.musicAsRecorded = true;
    project.id = newId();
    adoptBuiltinSprites(project, files);
    files[projectFile] = io::writeProject(project).at(projectFile);
    return files;
}

} // namespace

const Names& templateNames() {
    static const Names names{"swarm", "flight"};
    return names;
}

io::FileSet starterFiles(const std::string& mode, const std::string& title) {
    return newProjectFrom(":/starter/" + io::qt(mode), title);
}

io::FileSet templateFiles(const std::string& name, const std::string& title) {
    return newProjectFrom(":/templates/" + io::qt(name), title);
}

io::FileSet assetFiles(const Assets& assets) {
    io::FileSet files;
    const Atlas& atlas = assets.atlas;
    for (const auto& [name, frame] : atlas.frames) {
        if (!isSupplied(name)) {
            Image image = atlas.restore(frame);
            image.clearHiddenColour();
            files["sprites/" + name + ".png"] = io::encodePng(image, io::Effort::Default, 1);
        }
    }
    ByName<Sprite> described = atlas.described;
    for (auto& [name, sprite] : described) {
        std::erase_if(sprite.damage, isSupplied);
    }
    std::erase_if(described, [](const auto& entry) {
        return isSupplied(entry.first) || entry.second == Sprite{};
    });
    if (!described.empty()) {
        files[std::string("sprites/") + io::spritesFile] = io::writeSpritesFile(described);
    }
    for (const auto& [name, sound] : assets.sounds) {
        if (!isSupplied(name)) {
            files[io::soundPath(name, sound)] = sound.bytes;
        }
    }
    return files;
}

io::FileSet remixFiles(const Pack& pack) {
    Project project = withoutDefaults(pack.project);
    project.id = newId();
    io::FileSet files = io::writeProject(project);
    files.merge(assetFiles(pack.assets));
    return files;
}

} // namespace pr::editor
