#include "packer/build_schema.h"

#include "formats/json.h"
#include "packer/options.h"

namespace pr::packer {
namespace {

Object schemaOfList(const Object& item, int least = 1) {
    return {{"type", "array"}, {"items", item}, {"minItems", least}};
}

Object oneOrSeveral(const Object& item, int least = 1) {
    return {{"anyOf", List{item, schemaOfList(item, least)}}};
}

Object schemaOfValue(const Option& option) {
    const Object choice{{"enum", listOf(option.choices)}};
    const Object scale{
        {"type", "number"}, {"minimum", limits::leastScale}, {"maximum", limits::mostScale}};
    switch (option.type) {
    case Option::Type::Flag:
        return {{"type", "boolean"}};
    case Option::Type::Integer:
        return {{"type", option.canBeOff() ? Value(List{"integer", "null"}) : Value("integer")},
                {"minimum", option.min},
                {"maximum", option.max}};
    case Option::Type::Choice:
        return option.takesSeveral ? oneOrSeveral(choice) : choice;
    case Option::Type::Texts:
        return oneOrSeveral({{"type", "string"}}, 0);
    case Option::Type::Number:
        return scale;
    case Option::Type::Numbers:
        return option.max == 0 ? schemaOfList(scale)
                               : overlaid(schemaOfList({{"type", "number"}}, option.min),
                                          {{"maxItems", option.max}});
    case Option::Type::Text:
        break;
    }
    return {{"type", "string"}};
}

/// The packer only warns of an unknown key, but a schema's user wants to see it.
Object schemaOfObject(const Object& members, const Names& required) {
    return {{"type", "object"},
            {"properties", members},
            {"required", listOf(required)},
            {"additionalProperties", false}};
}

} // namespace

std::string buildFileSchema() {
    Object options;
    for (const Option& option : allOptions()) {
        Object schema = schemaOfValue(option);
        if (option.fallback != Value()) {
            schema.emplace_back("default", option.fallback);
        }
        schema.emplace_back("description", option.help);
        options.emplace_back(option.key, schema);
        if (!option.alias.empty()) {
            options.emplace_back(option.alias, schema);
        }
    }
    const Object text{{"type", "string"}};
    const Object own{
        {"inputs",
         overlaid(oneOrSeveral(text),
                  {{"description",
                    "Folders, pictures, atlases or patterns, from this file's folder."}})},
        {"output",
         overlaid(text, {{"description", "DIR/NAME, to which the extensions are added."}})}};
    const Object members{
        {"$schema", text},
        {"format", Object{{"const", firstFormat}}},
        {"defaults", schemaOfObject(options, {})},
        {"atlases", schemaOfList(schemaOfObject(overlaid(own, options), {"inputs", "output"}))}};
    return io::writeJson(overlaid({{"$schema", "http://json-schema.org/draft-07/schema#"},
                                   {"title", "Pixel Raiders: atlases.json"}},
                                  schemaOfObject(members, {"atlases"})));
}

} // namespace pr::packer
