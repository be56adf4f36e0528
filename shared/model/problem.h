#pragma once

#include "model/geometry.h"

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pr {

enum class Severity { Error, Warning };

/// For the problems that a program acts on, so that it never has to match their text.
enum class ProblemCode {
    Other,
    /// A folder of input has none.
    NoImages,
    /// An output is refused, but could be forced.
    NeedsForce,
    /// Past a limit, so that none of them was read.
    TooManySprites,
    TooManySounds,
    /// Nothing has the name that is the problem's `subject`.
    NoSuchLevel,
    NoSuchSprite,
    NoSuchSound,
    NoSuchStory,
};

/// The one way to say that something is wrong. It becomes text only at the edge of a program.
struct Problem {
    std::string file;
    std::string place;
    std::string cause;
    Severity severity = Severity::Error;
    /// Where in a level's scene, for an editor to point at.
    std::optional<Point> at;
    ProblemCode code = ProblemCode::Other;
    std::string subject;

    /// One line: "file: place: cause", with "warning: " before the cause of a warning.
    std::string text() const;
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Thrown when work cannot go on. Carries everything that was found, warnings included.
class Error : public std::exception {
public:
    explicit Error(Problems problems);
    Error(std::string file, std::string place, std::string cause);

    const Problems& problems() const { return m_problems; }
    const char* what() const noexcept override { return m_text.c_str(); }

private:
    Problems m_problems;
    std::string m_text;
};

bool hasErrors(const Problems& problems);
void throwIfErrors(const Problems& problems);
void append(Problems& problems, const Problems& more);

/// Whether one more problem is worth listing. A thousand are, and then one error, so that warnings
/// cannot crowd out the reason for a refusal.
bool hasRoom(const Problems& problems, Severity severity = Severity::Error);
/// Looking for the nearest name is slow, so only the first problems get one.
bool deservesHint(const Problems& problems);

/// Runs `work`, and notes its failure in `problems`, so that one run can list every bad file.
/// Below the desktop, this is the only place that catches: a host whose C++ library cannot catch
/// needs to replace nothing but attempt.cpp.
bool attempt(Problems& problems, const std::function<void()>& work);

} // namespace pr
