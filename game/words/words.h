#pragma once

#include "model/problem.h"
#include "model/text.h"
#include "model/value.h"
#include "words/word_table.h"

namespace pr {

/// A key of the table. A misspelt one does not compile.
class WordKey {
public:
    consteval WordKey(const char* key) {
        while (usualWords[m_index].key != key) {
            ++m_index;
        }
    }

    const UsualWord& usual() const { return usualWords[m_index]; }

private:
    std::size_t m_index = 0;
};

/// What a game says: its project's own words, or else the usual ones.
class Words {
public:
    /// `own` has only texts.
    explicit Words(const Object& own = {});

    std::string operator()(WordKey key, const Names& fillings = {}) const;
    /// For a text that a mode gives. One that is not in the table, as a kind's name, stays.
    std::string ofMode(std::string_view text, const Names& fillings = {}) const;
    /// "1 point", "20 points"
    std::string points(int count) const;

private:
    std::string say(std::string_view key, std::string_view usual, const Names& fillings) const;

    std::map<std::string, std::string, std::less<>> m_own;
};

struct Saying {
    std::string key;
    std::string text;
};

/// The whole table: the screens' words, and then the modes'.
const std::vector<Saying>& allWords();
/// Adds what is wrong with a project's own words.
void checkWords(const Object& own, Problems& problems);

} // namespace pr
