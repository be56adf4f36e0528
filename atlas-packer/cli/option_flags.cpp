#include "cli/option_flags.h"

#include "desktop/files.h"
#include "exporters/formats.h"

namespace pr::packer {
namespace {

/// The option's reader refuses the text, in its own words.
Value numberOrText(const QString& word) {
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    return isNumber && qIsFinite(number) ? Value(number) : Value(word.toStdString());
}

Value valueOfFlag(const io::CommandLine& line, const Option& option) {
    const QString flag = io::qt(option.flag());
    List list;
    switch (option.type) {
    case Option::Type::Flag:
        return !option.fallback.as<bool>();
    case Option::Type::Integer:
        return line.integer(flag, 0, option.min, option.max);
    case Option::Type::Choice:
        if (option.takesSeveral && line.texts(flag).size() > 1) {
            std::ranges::transform(line.texts(flag), std::back_inserter(list),
                                   &QString::toStdString);
            break;
        }
        return option.choices[line.choice(flag, option.choices).value_or(0)];
    case Option::Type::Number:
        return numberOrText(line.text(flag));
    case Option::Type::Text:
        return line.text(flag).toStdString();
    case Option::Type::Texts:
        std::ranges::transform(line.texts(flag), std::back_inserter(list), &QString::toStdString);
        break;
    case Option::Type::Numbers:
        std::ranges::transform(line.text(flag).split(','), std::back_inserter(list), numberOrText);
        break;
    }
    return list;
}

std::string helpOf(const Option& option) {
    if (option.fallback == Value(true)) {
        return "Without this, the packer " +
               QString::fromStdString(option.help.substr(0, 1)).toLower().toStdString() +
               option.help.substr(1);
    }
    const std::string usual = option.fallback.is<double>()
                                  ? " Default: " + decimal(option.fallback.as<double>()) + "."
                                  : "";
    Names choices = option.choices;
    for (std::string& choice : choices) {
        choice += Value(choice) == option.fallback && choice != "default" ? " (default)" : "";
    }
    return option.help + usual + (choices.empty() ? "" : " One of " + joined(choices) + ".");
}

} // namespace

QStringList optionFlags(std::optional<Option::Use> only) {
    QStringList flags;
    for (const Option& option : allOptions()) {
        if (only.value_or(option.use) == option.use) {
            flags << io::qt(option.flag() + (option.alias.empty() ? "" : "|" + option.alias) +
                            (option.type == Option::Type::Flag ? "" : "="));
        }
    }
    return flags;
}

Options optionsFrom(const io::CommandLine& line, std::optional<Option::Use> only) {
    Value values = Object();
    for (const Option& option : allOptions()) {
        if (only.value_or(option.use) == option.use && line.has(io::qt(option.flag()))) {
            values.as<Object>().emplace_back(option.key, valueOfFlag(line, option));
        }
    }
    Options options;
    if (Problems wrong; !attempt(wrong, [&] { options = readAnyOptions(Node(values, "")); })) {
        const Problem& problem = wrong.front();
        throw io::UsageError("--" + problem.place.substr(0, problem.place.find('[')) + ": " +
                             problem.cause);
    }
    return options;
}

std::string optionsHelp() {
    constexpr std::size_t indent = 20;
    constexpr std::size_t width = 80;
    std::string text;
    for (const Option& option : allOptions()) {
        std::string line = "  --" + option.flag() + " " + option.argument;
        line.resize(std::max(line.size(), indent - 1), ' ');
        for (const std::string& word : split(helpOf(option), ' ')) {
            if (line.size() + 1 + word.size() > width) {
                text += std::exchange(line, std::string(indent - 1, ' ')) + '\n';
            }
            line += ' ' + word;
        }
        text += line + '\n';
    }
    return text;
}

} // namespace pr::packer
