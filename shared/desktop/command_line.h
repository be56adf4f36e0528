#pragma once

#include "model/problem.h"
#include "model/text.h"

#include <QCommandLineParser>

#include <array>
#include <functional>
#include <optional>
#include <stdexcept>

namespace pr {
struct Project;
}

namespace pr::io {

inline constexpr int exitDone = 0;
inline constexpr int exitBadInput = 1;
inline constexpr int exitWrongUsage = 2;

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A program's arguments, parsed without an application object, so that no display is needed.
/// Whatever is wrong with them throws a UsageError.
class CommandLine {
public:
    /// An option that takes a value ends in "=", or in "=PATH". "o|output=PATH" has two names.
    CommandLine(const QStringList& arguments, const QStringList& options);

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const;
    /// Of an option that may be repeated.
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    QString required(const QString& option, const std::string& what) const;
    std::optional<std::int64_t> number(const QString& option, std::int64_t min,
                                       std::int64_t max) const;
    int integer(const QString& option, int fallback, int min, int max) const;
    /// The index of the option's value among `choices`.
    std::optional<int> choice(const QString& option, const Names& choices) const;
    /// WxH
    std::optional<Size> size(const QString& option, int maxSide) const;
    /// They are paths. Wildcards that the shell has left alone are expanded.
    QStringList operands(int most) const;

    void allowOnlyOneOf(const QStringList& options) const;

private:
    QCommandLineParser m_parser;
    QStringList m_pathOptions;
};

/// The value of --level, or else of --campaign. Throws unless the project in `file` has that one.
std::string chosenName(const CommandLine& line, const Project& project, const std::string& file);

struct Program {
    const char* name;
    std::string help;
    /// Gets the arguments, without the program's name.
    std::function<int(const QStringList&)> run;
};

/// Answers --help and --version, runs the program, and turns what it throws into a message and
/// an exit status.
int runProgram(int argc, char** argv, const Program& program);

/// What Qt's application objects are given: the program's real argv[0], from which Qt learns its
/// path and its windows' class, and none of the options, which are ours.
struct QtArguments {
    int count = 0;
    std::array<char*, 2> values{};
};
/// Qt keeps pointers into them, so they last as long as the program. runProgram() sets them.
QtArguments& qtArguments();

/// Runs `work` with an application object that needs no display, for the program's own path.
void withOwnPath(const std::function<void()>& work);

/// To standard error, one a line.
void printProblems(const Problems& problems);
/// To standard output.
void printLine(const std::string& line);

} // namespace pr::io
