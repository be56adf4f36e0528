#pragma once

#include "model/path_points.h"
#include "model/schema.h"
#include "sim/fixed_list.h"
#include "sim/stage.h"

namespace pr::sim {

/// Indices into a stage's kinds.
using KindList = FixedList<int, 8>;

/// Each value is the longest side that suits such a sprite. See Property::suitedSide.
enum class SpriteUse { Icon = 48, Shot = 96, Player = 128 };

/// Ties the fields of a struct to properties, so that one list serves twice: to describe them,
/// and to read them from a stage.
class Binder {
public:
    /// Describes.
    Binder() = default;
    /// Reads. `values` belong to `stage`, are valid, and outlive the fields.
    Binder(const Stage& stage, const Object& values) : m_stage(&stage), m_values(&values) {}

    /// Starts a heading, for the editor and the reference.
    void group(const char* name) { m_group = name; }

    /// Marks all that follow. See Property::isSuperseded.
    void superseded(bool are = true) { m_areSuperseded = are; }

    /// Marks the next property as brought by this format version. In a game stored before that, a
    /// number, flag or choice has its default, a sprite or kind is -1, and a sound is empty: the
    /// rules must then play as they did.
    Binder& since(int format) {
        m_since = format;
        return *this;
    }

    /// The same for all that follow.
    void allSince(int format) { m_allSince = format; }

    /// Says that the next choice has got its last `count` values with this format version.
    Binder& lastChoicesSince(int format, int count) {
        m_choicesSince.assign(count, format);
        return *this;
    }
    /// Gives the next number its unit.
    Binder& in(const char* unit) {
        m_unit = unit;
        return *this;
    }

    /// Says what the next sprite is for, so that one which is far too large gets a warning.
    Binder& sized(SpriteUse use) {
        m_suitedSide = static_cast<int>(use);
        return *this;
    }

    void integer(int& field, const char* key, int fallback, int min, int max, const char* help);
    /// Given in milliseconds.
    void duration(Ticks& field, const char* key, int fallback, int min, int max, const char* help);
    void flag(bool& field, const char* key, bool fallback, const char* help);
    /// `fallback` is a built-in sprite; or empty for none, which is -1; or null if one must be
    /// given.
    void sprite(ShapeId& field, const char* key, const char* fallback, const char* help,
                int damageStages = 0);
    void sound(std::string_view& field, const char* key, const char* fallback, const char* help);
    /// An index into the stage's kinds, or -1. `role` is as in Property.
    void kind(int& field, const char* key, const char* help, const char* role = "");
    void kinds(KindList& field, const char* key, const char* help, const char* role);
    /// The same, read into structs with a `bind` of their own.
    template <class Fields>
    void parts(std::vector<Fields>& field, const char* key, const char* help, const char* role,
               int most = KindList::capacity) {
        for (const int kind : listed(key, help, role, most)) {
            Binder binder(*m_stage, m_stage->kinds[kind].properties);
            field.emplace_back().bind(binder);
        }
    }
    /// `names` is as a Property's `role`.
    void text(std::string_view& field, const char* key, const char* help, const char* names = "");
    void colour(std::optional<Colour>& field, const char* key, const char* help);
    void points(PathPoints& field, const char* key, const PathPoints& fallback, const char* help);

    /// The settings by which a level chooses its scene's size, and the way of its course.
    void ownScene(Size usual);

    /// `choices` are in the order of the enum.
    template <class Enum>
    void choice(Enum& field, const char* key, const Names& choices, const char* help) {
        field = static_cast<Enum>(chosen(key, choices, help));
    }

    /// Of the stage that is read.
    Scene scene() const { return m_stage ? m_stage->scene : Scene(); }
    const Properties& properties() const { return m_properties; }

private:
    /// The value to read, or null when describing.
    const Value* bind(Property property);
    int chosen(const char* key, const Names& choices, const char* help);
    std::vector<int> listed(const char* key, const char* help, const char* role, int most);

    const Stage* m_stage = nullptr;
    const Object* m_values = nullptr;
    std::string m_group;
    const char* m_unit = "";
    int m_suitedSide = 0;
    int m_since = 1;
    int m_allSince = 1;
    std::vector<int> m_choicesSince;
    bool m_areSuperseded = false;
    Properties m_properties;
};

/// For a struct with a member `void bind(Binder&)`.
template <class Fields>
Properties describe() {
    Binder binder;
    Fields{}.bind(binder);
    return binder.properties();
}

template <class Fields>
Fields read(const Stage& stage, const Object& values) {
    Binder binder(stage, values);
    Fields fields;
    fields.bind(binder);
    return fields;
}

} // namespace pr::sim
