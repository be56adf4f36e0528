#include "atlases/build_settings.h"

#include "desktop/files.h"
#include "exporters/own_files.h"
#include "formats/json.h"
#include "importers/clip.h"
#include "model/project.h"

#include <QDir>

namespace pr::editor {
namespace {

Object underUsualNames(Object keys) {
    for (auto& [key, value] : keys) {
        for (const packer::Option& option : packer::allOptions()) {
            key = key == option.alias ? option.key : key;
        }
    }
    return keys;
}

std::string buildFileForFolder(const QDir& folder) {
    const Object atlas{{"inputs", List{"."}},
                       {"output", "out/" + io::toName(folder.dirName().replace('.', '-'))}};
    return io::writeJson(Object{{"atlases", List{atlas}}});
}

} // namespace

bool isLooseArt(const QString& path) {
    if (const QFileInfo file(path); !file.isDir()) {
        return file.fileName() == packer::buildFileName ||
               (file.suffix() == "json" && file.fileName() != projectFile &&
                packer::contentsOf(path).contains("\"atlases\""));
    }
    const QDir folder(path);
    if (folder.exists(projectFile) || folder.exists(kindsFile)) {
        return false;
    }
    return folder.exists(packer::buildFileName) ||
           std::ranges::any_of(io::listFiles(path), [](const QString& file) {
               return packer::isClipFile(file.toStdString());
           });
}

BuildSettings BuildSettings::read(const QString& fileOrFolder) {
    const QFileInfo given(fileOrFolder);
    const QDir folder(QDir::cleanPath(given.absoluteFilePath()));
    BuildSettings settings{given.isDir() ? folder.filePath(packer::buildFileName) : folder.path()};
    settings.text = given.isDir() && !QFile::exists(settings.path) ? buildFileForFolder(folder)
                                                                   : io::readFile(settings.path);
    const std::vector<packer::ListedJob> jobs =
        packer::readBuildFile(settings.text, settings.path, settings.warnings);
    const Value value = io::parseJson(settings.text, settings.path.toStdString());
    const Node root(value, settings.path.toStdString());
    if (const auto defaults = root.find("defaults")) {
        settings.defaults = defaults->object();
    }
    for (const Node& atlas : root["atlases"].items()) {
        settings.atlases.push_back(
            {atlas["output"].text(), atlas.object(), jobs[settings.atlases.size()].job});
        settings.atlases.back().job.buildFile = QFile::exists(settings.path) ? settings.path : "";
    }
    return settings;
}

QString BuildSettings::folder() const {
    return QFileInfo(path).path();
}

const BuildSettings::Entry& BuildSettings::atlas(const std::string& output) const {
    const auto found = std::ranges::find(atlases, output, &Entry::output);
    return found == atlases.end() ? atlases.front() : *found;
}

Object BuildSettings::optionValues(const Object& keys) const {
    Object values = overlaid(underUsualNames(defaults), underUsualNames(keys));
    if (const Value* output = findKey(keys, "output");
        output && io::extensionOf(output->as<std::string>()) == "webp" &&
        !findKey(values, "image")) {
        values.emplace_back("image", "webp");
    }
    return values;
}

JsonEdits BuildSettings::editsFor(const std::string& output, const Object& values) const {
    const Object shared = optionValues({{"output", output}});
    JsonEdits edits;
    for (const packer::Option& option : packer::allOptions()) {
        if (const Value* value = findKey(values, option.key)) {
            const Value* usual = findKey(shared, option.key);
            edits[{path.toStdString(), output, option.key}] =
                *value == (usual ? *usual : option.fallback) ? std::nullopt : std::optional(*value);
            if (!option.alias.empty()) {
                edits[{path.toStdString(), output, option.alias}] = std::nullopt;
            }
        }
    }
    return edits;
}

} // namespace pr::editor
