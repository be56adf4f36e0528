#include "words/words.h"

#include "model/limits.h"
#include "model/project.h"
#include "modes/registry.h"

#include <cctype>

namespace pr {
namespace {

/// "play_out_of_balls" for "Out of balls".
std::string keyOfModeText(std::string_view text) {
    std::string key = "play";
    bool startsWord = true;
    for (const unsigned char letter : text) {
        const bool counts = std::isalnum(letter) != 0 || letter >= 0x80;
        if (counts) {
            key += startsWord ? "_" : "";
            key += static_cast<char>(std::tolower(letter));
        }
        startsWord = !counts;
    }
    return key;
}

/// The number of a filling whose mark starts here, or 0.
int fillingAt(std::string_view text, std::size_t at) {
    const bool isMark = at + 2 < text.size() && text[at] == '{' && text[at + 2] == '}' &&
                        text[at + 1] >= '1' && text[at + 1] <= '9';
    return isMark ? text[at + 1] - '0' : 0;
}

int lastFilling(std::string_view text) {
    int last = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        last = std::max(last, fillingAt(text, at));
    }
    return last;
}

std::vector<Saying> listWords() {
    std::vector<Saying> all;
    all.reserve(usualWords.size());
    for (const auto& [key, text] : usualWords) {
        all.push_back({std::string(key), std::string(text)});
    }
    for (const sim::Mode* mode : sim::modes()) {
        Names texts{mode->hint, mode->mouseHint};
        std::ranges::transform(mode->controls, std::back_inserter(texts), &sim::Control::action);
        std::ranges::copy(mode->words, std::back_inserter(texts));
        for (const std::string& text : texts) {
            if (const std::string key = keyOfModeText(text);
                !text.empty() && std::ranges::count(all, key, &Saying::key) == 0) {
                all.push_back({key, text});
            }
        }
    }
    return all;
}

} // namespace

Words::Words(const Object& own) {
    for (const auto& [key, text] : own) {
        m_own[key] = text.as<std::string>();
    }
}

std::string Words::say(std::string_view key, std::string_view usual, const Names& fillings) const {
    const auto own = m_own.find(key);
    const std::string_view text = own == m_own.end() ? usual : own->second;
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const int number = fillingAt(text, at); number > 0 && number <= std::ssize(fillings)) {
            filled += fillings[number - 1];
            at += 2;
        } else {
            filled += text[at];
        }
    }
    return filled;
}

std::string Words::operator()(WordKey key, const Names& fillings) const {
    return say(key.usual().key, key.usual().text, fillings);
}

std::string Words::ofMode(std::string_view text, const Names& fillings) const {
    return say(keyOfModeText(text), text, fillings);
}

std::string Words::points(int count) const {
    return count == 1 ? (*this)("one_point") : (*this)("points", {std::to_string(count)});
}

const std::vector<Saying>& allWords() {
    static const std::vector<Saying> all = listWords();
    return all;
}

void checkWords(const Object& own, Problems& problems) {
    Names keys;
    std::ranges::transform(allWords(), std::back_inserter(keys), &Saying::key);
    for (const auto& [key, value] : own) {
        const std::string& text = value.as<std::string>();
        const std::string place = "words." + key;
        const auto usual = std::ranges::find(allWords(), key, &Saying::key);
        if (usual == allWords().end()) {
            problems.push_back({projectFile, place,
                                "the game has no such word" +
                                    (deservesHint(problems) ? suggestion(key, keys) : ""),
                                Severity::Warning});
        } else if (std::ssize(text) > limits::wordBytes) {
            problems.push_back(
                {projectFile, place,
                 "this text is longer than " + theLimitOf(limits::wordBytes, "bytes")});
        } else if (lastFilling(text) > lastFilling(usual->text)) {
            problems.push_back({projectFile, place,
                                "nothing is filled in for {" + std::to_string(lastFilling(text)) +
                                    "}; the usual text is " + inQuotes(usual->text)});
        }
    }
}

} // namespace pr
