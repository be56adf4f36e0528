#include "document/usable_kinds.h"

#include "model/validate.h"

namespace pr::editor {

Object UsableKinds::usable(Object values, const Properties& properties) {
    std::erase_if(values, [&](const auto& member) {
        const auto property = std::ranges::find(properties, member.first, &Property::key);
        Problems wrong;
        if (property == properties.end() ||
            !attempt(wrong, [&] { checkValue(Node(member.second, ""), *property); })) {
            return true;
        }
        bool isWhole = true;
        if (property->namesKinds()) {
            forEachName({*property}, {member}, [&](const Property&, const std::string& name) {
                isWhole = isWhole && addNamed(name, *property);
            });
        }
        return !isWhole || (property->type == Property::Type::Sprite &&
                            !m_assets.atlas.findSprite(member.second.template as<std::string>()));
    });
    return values;
}

bool UsableKinds::add(const Kind& kind) {
    const Role* role = m_schema.findRole(kind.role);
    const Value* sprite = findKey(kind.properties, "sprite");

    if (!role ||
        (!m_schema.isPart(kind.role) && !(sprite && sprite->is<std::string>() &&
                                          m_assets.atlas.findSprite(sprite->as<std::string>())))) {
        return false;
    }
    if (m_added.insert(kind.name).second) {
        Object values = usable(kind.properties, role->properties);
        kinds.push_back({kind.name, kind.role, std::move(values)});
    }
    return true;
}

bool UsableKinds::addNamed(const std::string& name, const Property& property) {
    const Kind* kind = m_project.findKind(name);
    return kind &&
           (property.role.empty() ? std::ranges::count(m_schema.roles, kind->role, &Role::name) > 0
                                  : kind->role == property.role) &&
           add(*kind);
}

} // namespace pr::editor
