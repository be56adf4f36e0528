#include "model/value_checker.h"

#include "model/assets.h"
#include "model/limits.h"
#include "model/project.h"
#include "model/validate.h"

namespace pr {

void ValueChecker::report(const std::string& file, const std::string& place,
                          const std::string& cause, Severity severity, std::optional<Point> at) {
    if (hasRoom(m_problems, severity)) {
        m_problems.push_back({file, place, cause, severity, at});
    }
}

std::string ValueChecker::hint(const std::string& name, const KnownNames& known) const {
    return deservesHint(m_problems) ? suggestion(name, known()) : "";
}

std::string ValueChecker::notFound(const std::string& what, const std::string& name,
                                   const KnownNames& known) const {
    return "there is no " + what + " " + inQuotes(name) + hint(name, known);
}

void ValueChecker::reportMissing(const std::string& file, const std::string& place,
                                 ProblemCode code, const std::string& what, const std::string& name,
                                 const KnownNames& known) {
    if (hasRoom(m_problems)) {
        m_problems.push_back(
            {file, place, notFound(what, name, known), Severity::Error, {}, code, name});
    }
}

void ValueChecker::checkLength(const std::string& file, const std::string& place,
                               const std::string& text, int mostBytes) {
    if (std::ssize(text) > mostBytes) {
        report(file, place, "this text is longer than " + theLimitOf(mostBytes, "bytes"));
    }
}

void ValueChecker::checkPicture(const std::string& file, const std::string& place,
                                const std::string& name) {
    if (m_checkedSprites.contains(name)) {
        return;
    }
    const auto sprite = m_assets.atlas.findSprite(name);
    if (!sprite) {
        reportMissing(file, place, ProblemCode::NoSuchSprite, "sprite", name,
                      [&] { return m_assets.atlas.spriteNames(); });
        return;
    }
    m_checkedSprites.insert(name);
    const Size box = sprite->hitBox.value_or(Rect{}).size();
    if (sprite->frames.size() > limits::framesInSprite) {
        report(file, place,
               inQuotes(name) + " has more than " + theLimitOf(limits::framesInSprite, "frames"));
    } else if (std::max(box.w, box.h) > limits::spriteSideInLevel) {
        report(file, place,
               "the hit box of " + inQuotes(name) + " is past " +
                   theLimitOf(limits::spriteSideInLevel, "pixels a side"));
    } else if (!limits::spriteReach.contains(sprite->pivot.value_or(Point{})) ||
               !limits::spriteReach.contains(sprite->hitBox.value_or(Rect{}).corner())) {
        report(file, place,
               "the pivot or the hit box of " + inQuotes(name) + " lies further out than " +
                   theLimitOf(limits::spriteSideInLevel, "pixels"));
    }
    const std::int64_t pixelsBefore = m_spritePixels;
    m_spritePixels += box.area();
    for (const std::string& frame : sprite->frames) {
        const Size size = m_assets.atlas.frames.at(frame).sourceSize;
        m_spritePixels += size.area();
        if (std::max(size.w, size.h) > limits::spriteSideInLevel) {
            report(file, place,
                   inQuotes(frame) + " is " + toText(size) + "; a game's sprite may have " +
                       std::to_string(limits::spriteSideInLevel) + " pixels a side");
        }
    }
    if (pixelsBefore <= limits::gamePixels && m_spritePixels > limits::gamePixels) {
        report(file, place,
               "with this one the game's sprites have more than " +
                   theLimitOf(limits::gamePixels, "pixels"));
    }
}

void ValueChecker::checkSprite(const std::string& file, const std::string& place,
                               const std::string& name) {
    checkPicture(file, place, name);
    const auto described = m_assets.atlas.described.find(name);
    if (described != m_assets.atlas.described.end()) {
        for (const std::string& stage : described->second.damage) {
            checkPicture(file, place, stage);
        }
    }
}

void ValueChecker::checkValues(const std::string& file, const std::string& place,
                               const Object& values, const Properties& properties,
                               const std::string& holder) {
    const Value whole(values);
    const Node node(whole, file, place);
    Names keys;
    for (const Property& property : properties) {
        keys.push_back(property.key);
        if (const auto member = node.find(property.key); member && hasRoom(m_problems)) {
            attempt(m_problems, [&] { checkValue(*member, property); });
        }
    }
    attempt(m_problems, [&] { node.unknownMembers(keys, m_problems); });

    forEachName(properties, values, [&](const Property& property, const std::string& name) {
        const std::string where = place + "." + property.key;
        if (property.type == Property::Type::Sprite) {
            checkSprite(file, where, name);
        } else if (property.type == Property::Type::Sound && !m_assets.sounds.contains(name)) {
            reportMissing(file, where, ProblemCode::NoSuchSound, "sound", name,
                          [&] { return keysOf(m_assets.sounds); });
        } else if (property.namesKinds()) {
            checkReference(file, where, name, property.role.empty() ? holder : property.role,
                           holder);
        }
    });
}

void ValueChecker::checkReference(const std::string& file, const std::string& place,
                                  const std::string& name, const std::string& role,
                                  const std::string& holder) {
    const Kind* other = m_project.findKind(name);
    const bool isPart = isPartRole(m_schemas, role);
    if (!other) {
        report(file, place,
               notFound(isPart ? role : "kind", name, [&] { return m_project.kindNames(); }));
    } else if (role.empty()     ? isPartRole(m_schemas, other->role)
               : role == holder ? !findRole(m_schemas, holder)->brings(other->role)
                                : other->role != role) {
        report(file, place,
               inQuotes(name) + " has the role " + other->role + ", not " +
                   (role.empty() ? "one that can be painted" : role));
    } else if (isPart && !holder.empty()) {
        forEachName(findRole(m_schemas, role)->properties, other->properties,
                    [&](const Property& property, const std::string& brought) {
                        const Kind* kind = property.namesKinds() && property.role.empty()
                                               ? m_project.findKind(brought)
                                               : nullptr;
                        if (kind && !findRole(m_schemas, holder)->brings(kind->role)) {
                            report(file, place,
                                   inQuotes(name) + " brings " + inQuotes(brought) +
                                       ", which has the role " + kind->role + ", not " + holder);
                        }
                    });
    }
}

void ValueChecker::checkKindValues(const std::string& file, const std::string& place,
                                   const Object& values, const Role& role) {
    checkValues(file, place, values, role.properties,
                isPartRole(m_schemas, role.name) ? "" : role.name);
}

} // namespace pr
