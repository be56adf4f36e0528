#include "codecs/unicode.h"
#include "formats/json.h"
#include "model/file_set.h"
#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

#include <unordered_set>

namespace pr::io {
namespace {

/// Builds a Value from the parser's events. Qt's parser would lose the order of keys.
class ValueBuilder final : public nlohmann::json::json_sax_t {
public:
    ValueBuilder(std::string_view bytes, const std::string& file, bool compose,
                 Problems* repeats = nullptr)
        : m_bytes(bytes), m_file(file), m_compose(compose), m_repeats(repeats) {}

    Value build(std::int64_t mostBytes) {
        if (std::ssize(m_bytes) > mostBytes) {
            throw Error(m_file, "", "is larger than " + theLimitOfBytes(mostBytes) + " for JSON");
        }
        nlohmann::json::sax_parse(m_bytes, this);
        return std::move(m_result);
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t n) override { return add(static_cast<double>(n)); }
    bool number_unsigned(number_unsigned_t n) override { return add(static_cast<double>(n)); }
    bool number_float(number_float_t n, const string_t& /*text*/) override { return add(n); }
    bool string(string_t& text) override { return add(m_compose ? toName(text) : text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Object{}); }
    bool start_array(std::size_t /*size*/) override { return open(List{}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& text) override {
        Open& top = m_open.back();
        if (std::ssize(text) > limits::nameBytes) {
            top.key.clear();
            throw Error(m_file, path(),
                        "the key " + inQuotes(text) + " is longer than " +
                            theLimitOf(limits::nameBytes, "bytes"));
        }
        top.key = m_compose ? toName(text) : text;
        top.isRepeat = !top.seen.insert(top.key).second;
        if (top.isRepeat && !mayRepeat()) {
            throw Error(m_file, path(), "this key stands twice");
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::json::exception& error) override {
        const std::string_view before = m_bytes.substr(0, position - 1);
        const std::size_t last = before.find_last_not_of(" \t\r\n");
        if (last != std::string_view::npos && before[last] == ',' &&
            (token.ends_with(']') || token.ends_with('}'))) {
            failAfter(before.substr(0, last),
                      "a comma stands before the closing bracket; remove it");
        }
        failAfter(before, explain(before, error.what()));
    }

private:
    struct Open {
        Value value;
        std::string key;
        std::unordered_set<std::string> seen;
        bool isRepeat = false;
    };

    bool mayRepeat() {
        const bool isFrame = m_open.size() > 1 && m_open[m_open.size() - 2].key == "frames";
        return m_repeats && !isFrame && ++m_repeatCount <= limits::unknownKeys;
    }

    void replace(Open& top, Value value) {
        if (*findKey(top.value.as<Object>(), top.key) != value) {
            m_repeats->push_back({m_file, path(), "this key stands twice; its last value is used",
                                  Severity::Warning});
        }
        setKey(top.value.as<Object>(), top.key, std::move(value));
    }

    [[noreturn]] void failAfter(std::string_view before, const std::string& cause) const {
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        throw Error(m_file,
                    "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
                        std::to_string(toUtf32(line).size() + 1),
                    "not valid JSON: " + cause);
    }

    std::string explain(std::string_view before, const std::string& message) const {
        if (before.size() >= m_bytes.size()) {
            return m_bytes.empty() ? "the file is empty" : "the file ends too early";
        }
        if (message.find("ill-formed UTF-8") != std::string::npos ||
            (before.empty() && !isUtf8(m_bytes))) {
            return "the text is not in UTF-8; save the file with that encoding";
        }
        const char found = m_bytes[before.size()];
        if (message.find("invalid string: control character") != std::string::npos) {
            return found == '\t' ? "a tab stands within quotes; take it out"
                                 : "the closing quote is missing";
        }
        if (message.find("invalid literal") != std::string::npos) {
            if (found == '/' || found == '#') {
                return "JSON has no comments";
            }
            return R"(text and keys need straight double quotes ("), and true and false are in lower case)";
        }
        if (message.find("; expected '}'") != std::string::npos ||
            message.find("; expected ']'") != std::string::npos) {
            return "a comma or a closing bracket is missing before this";
        }
        const std::size_t dash = message.find(" - ");
        const std::size_t start = dash != std::string::npos ? dash + 3 : message.find(' ') + 1;
        // What it last read may be half a character.
        return message.substr(start, message.find("; last read") - start);
    }

    std::string path() const {
        Names keys;
        for (const Open& level : m_open) {
            if (!level.key.empty()) {
                keys.push_back(level.key);
            }
        }
        return joined(keys, ".");
    }

    bool open(Value container) {
        if (m_open.size() == limits::jsonDepth) {
            throw Error(m_file, path(),
                        "brackets nest deeper than the limit of " +
                            std::to_string(limits::jsonDepth));
        }
        m_open.push_back({std::move(container)});
        return true;
    }

    bool close() {
        Value finished = std::move(m_open.back().value);
        m_open.pop_back();
        return add(std::move(finished));
    }

    bool add(Value value) {
        if (++m_values > limits::jsonValues) {
            throw Error(m_file, path(),
                        "holds more than " + theLimitOf(limits::jsonValues, "values"));
        }
        if (m_open.empty()) {
            m_result = std::move(value);
        } else if (Open& top = m_open.back(); top.value.is<List>()) {
            top.value.as<List>().push_back(std::move(value));
        } else if (top.isRepeat) {
            replace(top, std::move(value));
        } else {
            top.value.as<Object>().emplace_back(top.key, std::move(value));
        }
        return true;
    }

    std::string_view m_bytes;
    const std::string& m_file;
    bool m_compose;
    /// Where warnings of repeated keys go; none if they are errors.
    Problems* m_repeats;
    int m_repeatCount = 0;
    int m_values = 0;
    std::vector<Open> m_open;
    Value m_result;
};

} // namespace

Value parseJson(std::string_view bytes, const std::string& file, std::int64_t mostBytes) {
    return ValueBuilder(bytes, file, false).build(mostBytes);
}

Value parseLenientJson(std::string_view bytes, const std::string& file, Problems& warnings) {
    return ValueBuilder(bytes, file, false, &warnings).build(limits::jsonBytes);
}

Value parseComposedJson(std::string_view bytes, const std::string& file) {
    return ValueBuilder(bytes, file, true).build(limits::jsonBytes);
}

} // namespace pr::io
