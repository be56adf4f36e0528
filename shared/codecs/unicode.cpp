#include "codecs/unicode.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <memory>

namespace pr::io {
namespace {

icu::UnicodeString toIcu(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
}

std::string fromIcu(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

template <auto makeFinder>
std::vector<std::size_t> boundariesIn(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    // Making one takes far longer than using it.
    thread_local const std::unique_ptr<icu::BreakIterator> finder(
        makeFinder(icu::Locale::getRoot(), status));
    const icu::LocalUTextPointer bytes(
        utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    finder->setText(bytes.getAlias(), status);
    std::vector<std::size_t> boundaries;
    for (int at = finder->next(); at != icu::BreakIterator::DONE; at = finder->next()) {
        boundaries.push_back(at);
    }
    return boundaries;
}

} // namespace

std::string toName(const std::string& text) {
    if (isAscii(text)) {
        return text;
    }
    UErrorCode status = U_ZERO_ERROR;
    return fromIcu(icu::Normalizer2::getNFCInstance(status)->normalize(toIcu(text), status));
}

bool isUtf8(std::string_view bytes) {
    return isAscii(bytes) || fromIcu(toIcu(bytes)) == bytes;
}

std::u32string toUtf32(std::string_view text) {
    const icu::UnicodeString units = toIcu(text);
    std::u32string characters;
    for (int at = 0; at < units.length(); at = units.moveIndex32(at, 1)) {
        characters += static_cast<char32_t>(units.char32At(at));
    }
    return characters;
}

std::string upperCase(std::string_view text) {
    return fromIcu(toIcu(text).toUpper(icu::Locale::getRoot()));
}

std::string trimmed(std::string_view text) {
    const icu::UnicodeString units = toIcu(text);
    int first = 0;
    int end = units.length();
    while (first < end && u_isUWhiteSpace(units[first])) {
        ++first;
    }
    while (end > first && u_isUWhiteSpace(units[end - 1])) {
        --end;
    }
    return fromIcu(units.tempSubStringBetween(first, end));
}

bool isControl(char32_t character) {
    return u_charType(static_cast<UChar32>(character)) == U_CONTROL_CHAR;
}

std::vector<std::size_t> characterEnds(std::string_view text) {
    return boundariesIn<icu::BreakIterator::createCharacterInstance>(text);
}

std::vector<std::size_t> lineBreaks(std::string_view text) {
    return boundariesIn<icu::BreakIterator::createLineInstance>(text);
}

} // namespace pr::io
