#include "cli/reference.h"

#include "desktop/files.h"
#include "formats/json.h"
#include "model/shell.h"
#include "words/words.h"

namespace pr::editor {
namespace {

std::string code(const Value& value) {
    if (value == Value()) {
        return "required";
    }
    std::string text = io::writeJson(value);
    text.pop_back();
    return "`" + io::qt(text).simplified().toStdString() + "`";
}

std::string valuesOf(const Property& property) {
    switch (property.type) {
    case Property::Type::Integer:
        return std::to_string(property.min) + " to " + std::to_string(property.max);
    case Property::Type::Flag:
        return "true, false";
    case Property::Type::Choice:
        return joined(property.choices);
    case Property::Type::Sprite:
        return "a sprite";
    case Property::Type::Sound:
        return "a sound, or \"\"";
    case Property::Type::Kinds:
        return "a list of up to " + std::to_string(property.max) + ", each with the role `" +
               property.role + "`";
    case Property::Type::Colour:
        return R"("#rrggbb", or "")";
    case Property::Type::Text:
        return "a text of up to " + std::to_string(property.max) + " bytes";
    case Property::Type::Points:
        return "a list of points";
    default:
        return (property.role.empty() ? "a kind" : "a part with the role `" + property.role + "`") +
               ", or \"\"";
    }
}

void addTables(Names& lines, const Properties& properties,
               const std::map<std::string, Object>& presets) {
    for (const Property& property : properties) {
        if (&property == properties.data() || property.group != (&property)[-1].group) {
            if (!property.group.empty()) {
                lines.insert(lines.end(), {"", "#### " + property.group});
            }
            lines.insert(lines.end(),
                         {"", "| Key | Values | Default | Meaning |", "|---|---|---|---|"});
        }
        std::string fallback = code(property.fallback);
        for (const auto& [name, values] : presets) {
            if (const Value* value = findKey(values, property.key)) {
                fallback += "; " + name + ": " + code(*value);
            }
        }
        lines.push_back(
            "| " +
            joined({"`" + property.key + "`", valuesOf(property), fallback, property.help}, " | ") +
            " |");
    }
}

} // namespace

std::string reference(Schemas schemas) {
    Names lines{"# Settings and properties", "",
                "`raiders-editor --reference` prints this page from the modes' own descriptions."};
    for (const ModeSchema* schema : schemas) {
        lines.insert(lines.end(), {"", "## Mode `" + schema->name + "`", ""});
        for (const LayerSchema& layer : schema->layers) {
            lines.push_back("- The layer `" + layer.name + "` takes the role " +
                            joined(layer.roles) + ".");
        }
        lines.push_back("- Its story cues are " + joined(schema->cues) + ".");
        for (const Role& role : schema->roles) {
            lines.insert(lines.end(), {"", "### Kinds with the role `" + role.name + "`"});
            addTables(lines, role.properties, {});
        }
        for (const LayerSchema& layer : schema->layers) {
            for (const auto& [key, properties] :
                 {std::pair("wave", &layer.wave), {"look", &layer.look}}) {
                if (!properties->empty()) {
                    lines.insert(lines.end(),
                                 {"", "### The `" + std::string(key) +
                                          "` of a grid in the layer `" + layer.name + "`"});
                    addTables(lines, *properties, {});
                }
            }
        }
        lines.insert(lines.end(), {"", "### Level settings"});
        addTables(lines, schema->settings, schema->presets);
    }
    lines.insert(lines.end(), {"", "## Parts"});
    for (const Role& part : schemas.front()->parts) {
        lines.insert(lines.end(), {"", "### The role `" + part.name + "`", "", part.help});
        addTables(lines, part.properties, {});
    }
    lines.insert(lines.end(), {"", "## The `shell` of project.json"});
    addTables(lines, shellProperties(), {});
    lines.insert(lines.end(),
                 {"", "## The `words` of project.json", "", "| Key | Usual text |", "|---|---|"});
    for (const Saying& word : allWords()) {
        lines.push_back("| `" + word.key + "` | " + word.text + " |");
    }
    return joined(lines, "\n");
}

} // namespace pr::editor
