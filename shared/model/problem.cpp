#include "model/problem.h"

#include "model/text.h"

#include <algorithm>
#include <utility>

namespace pr {

std::string Problem::text() const {
    std::string result;
    for (const std::string& part : {file, place}) {
        if (!part.empty()) {
            result += part + ": ";
        }
    }
    return onOneLine(result + (severity == Severity::Warning ? "warning: " : "") + cause);
}

Error::Error(Problems problems) : m_problems(std::move(problems)) {
    for (const Problem& problem : m_problems) {
        m_text += (m_text.empty() ? "" : "\n") + problem.text();
    }
}

Error::Error(std::string file, std::string place, std::string cause)
    : Error(Problems{{std::move(file), std::move(place), std::move(cause)}}) {}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(
        problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

void throwIfErrors(const Problems& problems) {
    if (hasErrors(problems)) {
        throw Error(problems);
    }
}

bool hasRoom(const Problems& problems, Severity severity) {
    constexpr std::size_t mostListed = 1000;
    return problems.size() < mostListed ||
           (severity == Severity::Error && problems.back().severity != Severity::Error);
}

bool deservesHint(const Problems& problems) {
    constexpr std::size_t mostHelped = 100;
    return problems.size() < mostHelped;
}

void append(Problems& problems, const Problems& more) {
    problems.insert(problems.end(), more.begin(), more.end());
}

} // namespace pr
