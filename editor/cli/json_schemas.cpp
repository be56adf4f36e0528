#include "cli/json_schemas.h"

#include "formats/json.h"
#include "model/shell.h"
#include "model/versions.h"
#include "words/words.h"

namespace pr::editor {
namespace {

Object typed(const char* type) {
    return {{"type", type}};
}
Object integer(int min, int max) {
    return {{"type", "integer"}, {"minimum", min}, {"maximum", max}};
}
Object listOfEach(const Value& item) {
    return {{"type", "array"}, {"items", item}};
}
Object mapOfEach(const Value& member) {
    return {{"type", "object"}, {"additionalProperties", member}};
}
Object oneOf(const Names& names) {
    return {{"enum", listOf(names)}};
}
Object either(const Value& first, const Value& second) {
    return {{"anyOf", List{first, second}}};
}
Object pairOf(int min, int max) {
    return overlaid(listOfEach(integer(min, max)), {{"minItems", 2}, {"maxItems", 2}});
}

/// The programs only warn of an unknown key, but a schema's user wants to see it.
Object record(const Object& members, const Names& required = {}) {
    Object schema{{"type", "object"}, {"properties", members}, {"additionalProperties", false}};
    if (!required.empty()) {
        schema.emplace_back("required", listOf(required));
    }
    return schema;
}

Object pointsSchema() {
    const Object place = pairOf(-limits::pathReach, limits::pathReach);
    const Object point = record({{"at", place},
                                 {"handle", place},
                                 {"pause", integer(0, limits::pauseMilliseconds)},
                                 {"speed", integer(0, limits::pathSpeed)}},
                                {"at"});
    return overlaid(listOfEach(either(place, point)),
                    {{"minItems", 2}, {"maxItems", limits::pointsInPath}});
}

Object fileRecord(const Object& members, Names required) {
    required.insert(required.begin(), "format");
    return record(
        overlaid({{"$schema", typed("string")}, {"format", integer(firstFormat, formatVersion)}},
                 members),
        required);
}

Object when(const char* key, const std::string& value, const Value& then) {
    return {{"if", Object{{"properties", Object{{key, Object{{"const", value}}}}}}},
            {"then", then}};
}

Object membersOf(const Properties& properties) {
    Object members;
    for (const Property& property : properties) {
        Object schema = typed(property.type == Property::Type::Flag ? "boolean" : "string");
        if (property.type == Property::Type::Integer) {
            schema = integer(property.min, property.max);
        } else if (property.type == Property::Type::Choice) {
            schema = oneOf(property.choices);
        } else if (property.type == Property::Type::Kinds) {
            schema = overlaid(listOfEach(schema), {{"maxItems", property.max}});
        } else if (property.type == Property::Type::Colour) {
            schema.emplace_back("pattern", "^(#[0-9a-fA-F]{6})?$");
        } else if (property.type == Property::Type::Points) {
            schema = pointsSchema();
        }
        if (property.fallback != Value()) {
            schema.emplace_back("default", property.fallback);
        }
        schema.emplace_back("description", property.help);
        members.emplace_back(property.key, schema);
    }
    return members;
}

Object projectSchema(Schemas schemas) {
    const Object text = typed("string");
    Object settings;
    for (const ModeSchema* mode : schemas) {
        settings.emplace_back(mode->name, record(membersOf(mode->settings)));
    }
    Object words;
    for (const Saying& word : allWords()) {
        words.emplace_back(word.key, overlaid(text, {{"default", word.text}}));
    }
    const Object campaign = record({{"name", text},
                                    {"title", text},
                                    {"levels", listOfEach(text)},
                                    {"repeat_from", text},
                                    {"story", text}},
                                   {"name", "levels"});
    return fileRecord({{"title", text},
                       {"id", text},
                       {"rules", integer(1, rulesVersion)},
                       {"logo", text},
                       {"font", text},
                       {"font_letters", mapOfEach(listOfEach(text))},
                       {"icon", text},
                       {"address", text},
                       {"music_as_recorded", Object{{"type", "boolean"}}},
                       {"credits", listOfEach(text)},
                       {"campaigns", listOfEach(campaign)},
                       {"settings", record(settings)},
                       {"atlas", typed("object")},
                       {"shell", record(membersOf(shellProperties()))},
                       {"words", record(words)}},
                      {"title"});
}

Object kindsSchema(Schemas schemas) {
    Names roles;
    List cases;
    for (const ModeSchema* mode : schemas) {
        for (const Role& role : mode->roles) {
            roles.push_back(role.name);
            cases.emplace_back(
                when("role", role.name,
                     record(overlaid({{"role", true}}, membersOf(role.properties)), {"sprite"})));
        }
    }
    for (const Role& part : schemas.front()->parts) {
        roles.push_back(part.name);
        cases.emplace_back(when("role", part.name,
                                record(overlaid({{"role", true}}, membersOf(part.properties)))));
    }
    const Object kind{{"type", "object"},
                      {"required", List{"role"}},
                      {"properties", Object{{"role", oneOf(roles)}}},
                      {"allOf", cases}};
    return fileRecord({{"kinds", mapOfEach(kind)}}, {"kinds"});
}

Object levelSchema(Schemas schemas) {
    const Object text = typed("string");
    Object wave;
    Object look;
    for (const ModeSchema* mode : schemas) {
        for (const LayerSchema& layer : mode->layers) {
            wave = overlaid(wave, membersOf(layer.wave));
            look = overlaid(look, membersOf(layer.look));
        }
    }
    const Object grid = record({{"cell", pairOf(1, limits::cellSide)},
                                {"at", listOfEach(pairOf(-limits::coordinate, limits::coordinate))},
                                {"rows", listOfEach(text)},
                                {"stagger", typed("boolean")},
                                {"wave", record(wave)},
                                {"look", record(look)}},
                               {"cell", "at", "rows"});
    Names modes;
    List cases;
    for (const ModeSchema* mode : schemas) {
        Names layers;
        std::ranges::transform(mode->layers, std::back_inserter(layers), &LayerSchema::name);
        List entries{text};
        for (const Role& role : mode->roles) {
            entries.emplace_back(
                record(overlaid({{"kind", text}, {"flip", oneOf({"none", "x", "y", "xy"})}},
                                membersOf(role.properties)),
                       {"kind"}));
        }
        const Object parts{{"settings", record(membersOf(mode->settings))},
                           {"legend", mapOfEach(Object{{"anyOf", entries}})},
                           {"layers", Object{{"propertyNames", oneOf(layers)}}}};
        modes.push_back(mode->name);
        cases.emplace_back(when("mode", mode->name, Object{{"properties", parts}}));
    }
    return overlaid(fileRecord({{"mode", oneOf(modes)},
                                {"title", text},
                                {"note", text},
                                {"settings", typed("object")},
                                {"legend", typed("object")},
                                {"layers", mapOfEach(either(grid, listOfEach(grid)))}},
                               {"mode", "layers"}),
                    {{"allOf", cases}});
}

std::string fileSchema(const std::string& what, const Object& schema) {
    return io::writeJson(overlaid({{"$schema", "http://json-schema.org/draft-07/schema#"},
                                   {"title", "Pixel Raiders: " + what}},
                                  schema));
}

} // namespace

io::FileSet jsonSchemas(Schemas schemas) {
    return {{"project.schema.json", fileSchema("project.json", projectSchema(schemas))},
            {"kinds.schema.json", fileSchema("kinds.json", kindsSchema(schemas))},
            {"level.schema.json", fileSchema("a level", levelSchema(schemas))}};
}

} // namespace pr::editor
