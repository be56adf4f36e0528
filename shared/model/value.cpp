#include "model/value.h"

namespace pr {

Value::Value(std::string text) : m_data(std::move(text)) {}
Value::Value(List list) : m_data(std::move(list)) {}
Value::Value(Object object) : m_data(std::move(object)) {}
Value::Value(Point point) : m_data(List{point.x, point.y}) {}
Value::Value(Size size) : m_data(List{size.w, size.h}) {}
Value::Value(Rect rect) : m_data(List{rect.x, rect.y, rect.w, rect.h}) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool Value::operator==(const Value& other) const {
    return m_data == other.m_data;
}

const Value* findKey(const Object& object, std::string_view key) {
    for (const auto& [name, value] : object) {
        if (name == key) {
            return &value;
        }
    }
    return nullptr;
}

void setKey(Object& object, std::string_view key, Value value) {
    for (auto& [name, old] : object) {
        if (name == key) {
            old = std::move(value);
            return;
        }
    }
    object.emplace_back(key, std::move(value));
}

Object overlaid(Object base, const Object& changes) {
    for (const auto& [key, value] : changes) {
        setKey(base, key, value);
    }
    return base;
}

} // namespace pr
