#pragma once

#include <algorithm>
#include <vector>

namespace pr::sim {

/// A list whose capacity is chosen at the start of a level. Only making or copying it allocates.
template <class T>
class BoundedList {
public:
    explicit BoundedList(int capacity = 0) : m_capacity(capacity) { m_items.reserve(capacity); }
    BoundedList(const BoundedList& other) : BoundedList(other.m_capacity) {
        m_items.assign(other.begin(), other.end());
    }
    BoundedList(BoundedList&&) noexcept = default;
    BoundedList& operator=(const BoundedList& other) { return *this = BoundedList(other); }
    BoundedList& operator=(BoundedList&&) noexcept = default;

    int size() const { return static_cast<int>(m_items.size()); }
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.end(); }
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }

    /// Does nothing if the list is full.
    void add(const T& item) {
        if (size() < m_capacity) {
            m_items.push_back(item);
        }
    }
    void clear() { m_items.clear(); }
    template <class Test>
    void removeIf(const Test& test) {
        std::erase_if(m_items, test);
    }

private:
    std::vector<T> m_items;
    int m_capacity;
};

} // namespace pr::sim
