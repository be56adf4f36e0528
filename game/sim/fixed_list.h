#pragma once

#include <algorithm>
#include <array>

namespace pr::sim {

/// A list that never allocates, even when it is copied.
template <class T, int Capacity>
class FixedList {
public:
    static constexpr int capacity = Capacity;

    bool empty() const { return m_size == 0; }
    int size() const { return m_size; }
    bool full() const { return m_size == Capacity; }
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.begin() + m_size; }
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.begin() + m_size; }
    T& operator[](int index) { return m_items[index]; }
    const T& operator[](int index) const { return m_items[index]; }

    /// The list is not full.
    void add(const T& item) { m_items[m_size++] = item; }
    /// The list is not empty.
    T takeFirst() {
        const T first = m_items[0];
        std::shift_left(begin(), end(), 1);
        --m_size;
        return first;
    }

    template <class Test>
    void removeIf(const Test& test) {
        m_size = static_cast<int>(std::remove_if(begin(), end(), test) - begin());
    }

private:
    std::array<T, Capacity> m_items{};
    int m_size = 0;
};

} // namespace pr::sim
