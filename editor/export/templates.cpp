#include "export/templates.h"

#include "codecs/png_codec.h"
#include "export/damage.h"
#include "export/project_folder.h"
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
    ByName<Sprite> described;
    for (Kind& kind : project.kinds) {
        if (isPartRole(sim::schemas(), kind.role)) {
            continue;
        }
        std::string name = findKey(kind.properties, "sprite")->as<std::string>();
        if (!name.starts_with(builtinPrefix)) {
            continue;
        }
        name.erase(0, builtinPrefix.size());
        setKey(kind.properties, "sprite", name);
        for (const QString& image :
             images.filter(QRegularExpression("^" + io::qt(name) + R"((_\d+)?\.png$)"))) {
            files["sprites/" + image.toStdString()] = io::readFile(folder + image);
        }
        if (builtin.contains(name)) {
            described[name] = builtin.at(name);
        }
    }
    if (!described.empty()) {
        files[std::string("sprites/") + io::spritesFile] = io::writeSpritesFile(described);
    }
    files[kindsFile] = io::writeProject(project).at(kindsFile);
}

} // namespace

const Names& templateNames() {
    static const Names names{"swarm"};
    return names;
}

io::FileSet starterFiles(const std::string& starter, const std::string& title) {
    io::FileSet files = readFolder(":/starter/" + io::qt(starter));
    Problems none;
    Project project = io::readProject(files, none);
    project.title = title;
    project.musicAsRecorded = true;
    project.id = newId();
    adoptBuiltinSprites(project, files);
    files[projectFile] = io::writeProject(project).at(projectFile);
    return files;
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
