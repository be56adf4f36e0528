#include "desktop/command_line.h"

#include "desktop/files.h"
#include "desktop/system.h"
#include "model/project.h"

#include <QCoreApplication>
#include <QDir>
#include <QThread>

#include <iostream>

namespace pr::io {
namespace {

std::string dashed(const QString& option) {
    return (option.size() == 1 ? "-" : "--") + option.toStdString();
}

[[noreturn]] void badValue(const QString& option, const QString& value, const std::string& wanted) {
    throw UsageError(dashed(option) + " takes " + wanted + ", not " +
                     inQuotes(value.toStdString()));
}

int answer(const QStringList& arguments, const Program& program) {
    const QStringList options = arguments.mid(0, arguments.indexOf("--"));
    if (options.contains("--help") || options.contains("-h")) {
        std::cout << program.help;
        return exitDone;
    }
    if (options.contains("--version")) {
        printLine(std::string(program.name) + " " + RAIDERS_VERSION);
        return exitDone;
    }
    return program.run(arguments);
}

} // namespace

CommandLine::CommandLine(const QStringList& arguments, const QStringList& options) {
    for (const QString& option : options) {
        const QStringList names = option.section('=', 0, 0).split('|');
        m_parser.addOption(QCommandLineOption(names, {}, option.contains('=') ? "value" : ""));
        if (option.endsWith("=PATH")) {
            m_pathOptions << names;
        }
    }
    if (!m_parser.parse(QStringList{"program"} + arguments)) {
        throw UsageError(m_parser.errorText().toStdString());
    }
}

QString CommandLine::text(const QString& option) const {
    const QString value = m_parser.value(option);
    return m_pathOptions.contains(option) ? QDir::fromNativeSeparators(value) : value;
}

QString CommandLine::required(const QString& option, const std::string& what) const {
    if (text(option).isEmpty()) {
        throw UsageError(dashed(option) + " " + what + " is missing");
    }
    return text(option);
}

std::optional<std::int64_t> CommandLine::number(const QString& option, std::int64_t min,
                                                std::int64_t max) const {
    if (!has(option)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const std::int64_t value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < min || value > max) {
        badValue(option, text(option),
                 "a whole number from " + std::to_string(min) + " to " + std::to_string(max));
    }
    return value;
}

int CommandLine::integer(const QString& option, int fallback, int min, int max) const {
    return static_cast<int>(number(option, min, max).value_or(fallback));
}

std::optional<int> CommandLine::choice(const QString& option, const Names& choices) const {
    if (!has(option)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(choices, text(option).toStdString());
    if (found == choices.end()) {
        badValue(option, text(option), "one of " + joined(choices));
    }
    return static_cast<int>(found - choices.begin());
}

std::optional<Size> CommandLine::size(const QString& option, int maxSide) const {
    if (!has(option)) {
        return std::nullopt;
    }
    const QStringList parts = text(option).toLower().split('x');
    const Size size = parts.size() == 2 ? Size{parts[0].toInt(), parts[1].toInt()} : Size{};
    if (std::min(size.w, size.h) < 1 || std::max(size.w, size.h) > maxSide) {
        badValue(option, text(option), "WxH, each from 1 to " + std::to_string(maxSide));
    }
    return size;
}

QStringList CommandLine::operands(int most) const {
    QStringList all;
    for (const QString& operand : m_parser.positionalArguments()) {
        all << expandWildcards(QDir::fromNativeSeparators(operand));
    }
    if (all.size() > most) {
        throw UsageError("unexpected argument " + inQuotes(all[most].toStdString()));
    }
    return all;
}

void CommandLine::allowOnlyOneOf(const QStringList& options) const {
    Names given;
    for (const QString& option : options) {
        if (has(option)) {
            given.push_back(dashed(option));
        }
    }
    if (given.size() > 1) {
        throw UsageError(joined(given, " and ") + " cannot be used together");
    }
}

std::string chosenName(const CommandLine& line, const Project& project, const std::string& file) {
    const char* what = line.has("level") ? "level" : "campaign";
    std::string name = toName(line.text(what));
    const Names known = line.has("level") ? keysOf(project.levels) : project.campaignNames();
    // A name may also be given as --list shows it, with its control characters written out.
    const auto found = std::ranges::count(known, name) > 0
                           ? std::ranges::find(known, name)
                           : std::ranges::find(known, name, onOneLine);
    if (found == known.end()) {
        throw Error(file, dashed(what), noSuch(what, name, known));
    }
    return *found;
}

int runProgram(int argc, char** argv, const Program& program) {
    // Qt takes the first thread that it meets for the main one, and that must not be a worker.
    QThread::currentThread();
    qtArguments() = {std::min(argc, 1), {argv[0]}};
    QCoreApplication::setOrganizationName("pixel-raiders");
    QCoreApplication::setApplicationName(program.name);
    QStringList arguments;
    for (const QByteArray& argument : startProcess(argc, argv)) {
        arguments << QString::fromUtf8(argument);
        if (!argument.isValidUtf8()) {
            printProblems({{arguments.back().toStdString(), "",
                            "this name is not in UTF-8, so a file that has it cannot be found",
                            Severity::Warning}});
        }
    }
    try {
        const int status = answer(arguments, program);
        if (!std::cout.flush()) {
            throw Error("standard output", "", "cannot be written");
        }
        return status;
    } catch (const UsageError& error) {
        std::cerr << program.name << ": " << error.what() << "\nSee '" << program.name
                  << " --help'.\n";
        return exitWrongUsage;
    } catch (const Error& error) {
        printProblems(error.problems());
    } catch (const std::bad_alloc&) {
        std::cerr << program.name << ": out of memory\n";
    }
    return exitBadInput;
}

QtArguments& qtArguments() {
    static QtArguments arguments;
    return arguments;
}

void withOwnPath(const std::function<void()>& work) {
    // Qt forgets these as an application object ends.
    const QStringList plugInFolders = QCoreApplication::libraryPaths();
    {
        const QCoreApplication knowsItsPath(qtArguments().count, qtArguments().values.data());
        work();
    }
    QCoreApplication::setLibraryPaths(plugInFolders);
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        std::cerr << problem.text() +
                         (problem.code == ProblemCode::NeedsForce ? ", or give --force\n" : "\n");
    }
}

void printLine(const std::string& line) {
    std::cout << line << '\n' << std::flush;
}

} // namespace pr::io
