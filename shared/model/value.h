#pragma once

#include "model/geometry.h"

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace pr {

class Value;
using List = std::vector<Value>;
/// Keys keep their order: a saved file reads as it was typed, and Aseprite's tags count on it.
using Object = std::vector<std::pair<std::string, Value>>;

/// What a JSON file holds, as a plain value.
class Value {
public:
    Value() = default;
    Value(bool flag) : m_data(flag) {}
    Value(int number) : m_data(static_cast<double>(number)) {}
    Value(double number) : m_data(number) {}
    Value(const char* text) : m_data(std::string(text)) {}
    Value(std::string text);
    Value(List list);
    Value(Object object);
    Value(Point point);
    Value(Size size);
    Value(Rect rect);

    // Defined out of line: the variant's inlined copies would dominate the build time.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    template <class T>
    bool is() const {
        return std::holds_alternative<T>(m_data);
    }
    /// The caller has checked the type, through is() or a schema.
    template <class T>
    const T& as() const {
        return std::get<T>(m_data);
    }
    template <class T>
    T& as() {
        return std::get<T>(m_data);
    }

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, List, Object> m_data;
};

const Value* findKey(const Object& object, std::string_view key);
/// Replaces the key's value in place, or adds the key at the end.
void setKey(Object& object, std::string_view key, Value value);
/// `base`, with the values of `changes` on top.
Object overlaid(Object base, const Object& changes);

template <class Range>
List listOf(const Range& items) {
    return List(std::begin(items), std::end(items));
}

} // namespace pr
