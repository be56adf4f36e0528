#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace pr::bench {

template <class Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

inline double percentile(std::vector<double> values, int percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

inline double median(const std::vector<double>& values) {
    return percentile(values, 50);
}

inline const char* verdict(bool isMet) {
    return isMet ? "met" : "MISSED";
}

} // namespace pr::bench
