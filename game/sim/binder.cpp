#include "sim/binder.h"

#include "model/builtin.h"
#include "model/colour_text.h"

#include <utility>

namespace pr::sim {
namespace {

using Type = Property::Type;

std::string builtin(std::string_view name) {
    return name.empty() ? "" : std::string(builtinPrefix) + std::string(name);
}

} // namespace

const Value* Binder::bind(Property property) {
    if (m_values) {
        return findKey(*m_values, property.key);
    }
    property.group = m_group;
    property.isSuperseded = m_areSuperseded;
    property.unit = std::exchange(m_unit, "");
    property.suitedSide = std::exchange(m_suitedSide, 0);
    property.since = std::max(m_allSince, std::exchange(m_since, 1));
    property.choicesSince = std::exchange(m_choicesSince, {});
    m_properties.push_back(std::move(property));
    return nullptr;
}

void Binder::integer(int& field, const char* key, int fallback, int min, int max,
                     const char* help) {
    const Value* value = bind({key, Type::Integer, fallback, help, min, max});
    field = value ? static_cast<int>(value->as<double>()) : fallback;
}

void Binder::duration(Ticks& field, const char* key, int fallback, int min, int max,
                      const char* help) {
    in("ms").integer(field, key, fallback, min, max, help);
    field = ticksFor(field);
}

void Binder::flag(bool& field, const char* key, bool fallback, const char* help) {
    const Value* value = bind({key, Type::Flag, fallback, help});
    field = value ? value->as<bool>() : fallback;
}

void Binder::sprite(ShapeId& field, const char* key, const char* fallback, const char* help,
                    int damageStages) {
    const Value* value = bind({.key = key,
                               .type = Type::Sprite,
                               .fallback = fallback ? Value(builtin(fallback)) : Value(),
                               .help = help,
                               .damageStages = damageStages});
    field = value ? m_stage->findShape(value->as<std::string>()) : -1;
}

void Binder::sound(std::string_view& field, const char* key, const char* fallback,
                   const char* help) {
    const Value* value = bind({key, Type::Sound, builtin(fallback), help});
    field = value ? value->as<std::string>() : std::string_view();
}

void Binder::kind(int& field, const char* key, const char* help, const char* role) {
    const Value* value =
        bind({.key = key, .type = Type::Kind, .fallback = "", .help = help, .role = role});
    field = value ? m_stage->findKind(value->as<std::string>()) : -1;
}

std::vector<int> Binder::listed(const char* key, const char* help, const char* role, int most) {
    std::vector<int> kinds;
    if (const Value* value = bind({.key = key,
                                   .type = Type::Kinds,
                                   .fallback = List{},
                                   .help = help,
                                   .max = most,
                                   .role = role})) {
        for (const Value& name : value->as<List>()) {
            if (const int kind = m_stage->findKind(name.as<std::string>()); kind >= 0) {
                kinds.push_back(kind);
            }
        }
    }
    return kinds;
}

void Binder::kinds(KindList& field, const char* key, const char* help, const char* role) {
    field = {};
    for (const int kind : listed(key, help, role, KindList::capacity)) {
        field.add(kind);
    }
}

void Binder::text(std::string_view& field, const char* key, const char* help, const char* names) {
    const Value* value = bind({.key = key,
                               .type = Type::Text,
                               .fallback = "",
                               .help = help,
                               .max = limits::lineBytes,
                               .role = names});
    field = value ? value->as<std::string>() : std::string_view();
}

void Binder::colour(std::optional<Colour>& field, const char* key, const char* help) {
    const Value* value = bind({key, Type::Colour, "", help});
    field = value ? colourNamed(value->as<std::string>()) : std::nullopt;
}

void Binder::points(PathPoints& field, const char* key, const PathPoints& fallback,
                    const char* help) {
    const Value* value = bind({key, Type::Points, writePathPoints(fallback), help});
    field = value ? readPathPoints(Node(*value, "")) : fallback;
}

void Binder::ownScene(Size usual) {
    for (auto [side, key] : {std::pair(usual.w, sceneWidthKey), {usual.h, sceneHeightKey}}) {
        in("px").integer(
            side, key, side, limits::leastSceneSide, limits::sceneSide,
            "The size in pixels of the part of the level that is on the screen at once.");
    }
    chosen(courseKey, courseNames(), "The way that the player travels.");
}

int Binder::chosen(const char* key, const Names& choices, const char* help) {
    const Value* value = bind({.key = key,
                               .type = Type::Choice,
                               .fallback = choices[0],
                               .help = help,
                               .choices = choices});
    return value ? int(std::ranges::find(choices, value->as<std::string>()) - choices.begin()) : 0;
}

} // namespace pr::sim
