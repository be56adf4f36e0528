#include "model/text.h"

#include <cctype>
#include <filesystem>
#include <numeric>

namespace pr {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool sameLetter(char a, char b) {
    return std::tolower(static_cast<unsigned char>(a)) ==
           std::tolower(static_cast<unsigned char>(b));
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replace = diagonal + (sameLetter(letter, b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

/// Removes the run of digits at the front of `text`, and returns it without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    std::size_t end = 0;
    while (end < text.size() && isDigit(text[end])) {
        ++end;
    }
    std::string_view digits = text.substr(0, end);
    text.remove_prefix(end);
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

} // namespace

std::string inQuotes(std::string_view text) {
    constexpr std::size_t mostBytes = 300;
    std::size_t end = std::min(text.size(), mostBytes);
    while (end < text.size() && (text[end] & 0xc0) == 0x80) {
        ++end; // To the end of a character.
    }
    return '"' + std::string(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
}

std::string onOneLine(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string line;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (const std::size_t known = std::string_view("\n\r\t").find(letter);
            known != std::string_view::npos) {
            line += {'\\', "nrt"[known]};
        } else if (byte < ' ' || byte == 0x7f) {
            line += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        } else {
            line += letter;
        }
    }
    return line;
}

std::string toUtf8(std::u32string_view text) {
    const std::u8string bytes = std::filesystem::path(text).u8string();
    return {bytes.begin(), bytes.end()};
}

std::string toText(Size size) {
    return std::to_string(size.w) + "x" + std::to_string(size.h);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string theLimitOf(std::int64_t count, std::string_view units) {
    return "the limit of " + std::to_string(count) + " " + std::string(units);
}

std::string theLimitOfBytes(std::int64_t bytes) {
    return theLimitOf(bytes >> 20, "MB");
}

std::string joined(const Names& names, std::string_view separator) {
    std::string result;
    for (const std::string& name : names) {
        if (&name != names.data()) {
            result += separator;
        }
        result += name;
    }
    return result;
}

Names split(std::string_view text, char separator) {
    Names parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

std::string inWords(std::string_view name) {
    std::string words(name);
    // A minus sign stays.
    std::replace_if(
        words.begin() + (words.empty() ? 0 : 1), words.end(),
        [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    return words;
}

std::string nearestName(std::string_view name, const Names& candidates) {
    constexpr std::size_t longestWorthComparing = 200;
    if (name.size() > longestWorthComparing) {
        return {};
    }
    std::size_t best = (name.size() / 3) + 2;
    std::string result;
    for (const std::string& candidate : candidates) {
        const bool lacksFolder = candidate.ends_with("/" + std::string(name));
        const bool hasExtension = name.substr(0, name.rfind('.')) == candidate;
        const bool isOutOfReach =
            candidate.size() >= name.size() + best || name.size() >= candidate.size() + best;
        const std::size_t distance = lacksFolder || hasExtension ? 1
                                     : isOutOfReach              ? best
                                                                 : editDistance(name, candidate);
        if (distance < best && distance < name.size()) {
            best = distance;
            result = candidate;
        }
    }
    return result;
}

std::string suggestion(std::string_view name, const Names& candidates) {
    const std::string nearest = nearestName(name, candidates);
    return nearest.empty() ? "" : "; did you mean " + inQuotes(nearest) + "?";
}

std::string noSuch(std::string_view what, std::string_view name, const Names& known) {
    const std::string nearest = suggestion(name, known);
    return "there is no " + std::string(what) + " " + inQuotes(name) +
           (nearest.empty() ? "; it has: " + joined(known) : nearest);
}

bool NaturalOrder::operator()(std::string_view a, std::string_view b) const {
    std::string_view left = a;
    std::string_view right = b;
    while (!left.empty() && !right.empty()) {
        if (isDigit(left.front()) && isDigit(right.front())) {
            const std::string_view first = takeNumber(left);
            const std::string_view second = takeNumber(right);
            if (first != second) {
                return first.size() != second.size() ? first.size() < second.size()
                                                     : first < second;
            }
        } else if (left.front() != right.front()) {
            return left < right;
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.size() != right.size() ? left.size() < right.size() : a < b;
}

} // namespace pr
