#include "codecs/unicode.h"

#include "model/bytes.h"
#include "web/page_imports.h"

#include <algorithm>
#include <bit>

// The browser has Unicode's tables.
namespace pr::io {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

std::vector<std::size_t> offsetsIn(std::string_view answer) {
    std::vector<std::size_t> offsets;
    for (; !answer.empty(); answer.remove_prefix(4)) {
        offsets.push_back(littleEndian(answer.substr(0, 4)));
    }
    return offsets;
}

} // namespace

std::string toName(const std::string& text) {
    return isAscii(text) ? text : web::ask(web::Question::Composed, text);
}

bool isUtf8(std::string_view bytes) {
    return isAscii(bytes) || web::ask(web::Question::Repaired, bytes) == bytes;
}

std::u32string toUtf32(std::string_view text) {
    std::u32string characters;
    for (const char letter :
         isAscii(text) ? std::string(text) : web::ask(web::Question::Repaired, text)) {
        const auto byte = static_cast<unsigned char>(letter);
        const int marks = std::countl_one(byte);
        const char32_t bits = byte & (0x7fU >> marks);
        if (marks == 1) {
            characters.back() = (characters.back() << 6) | bits;
        } else {
            characters += bits;
        }
    }
    return characters;
}

std::string upperCase(std::string_view text) {
    return web::ask(web::Question::UpperCase, text);
}

std::string trimmed(std::string_view text) {
    return web::ask(web::Question::Trimmed, text);
}

bool isControl(char32_t character) {
    return character < U' ' || (character >= 0x7f && character < 0xa0);
}

std::vector<std::size_t> characterEnds(std::string_view text) {
    return offsetsIn(web::ask(web::Question::CharacterEnds, text));
}

std::vector<std::size_t> lineBreaks(std::string_view text) {
    return offsetsIn(web::ask(web::Question::LineBreaks, text));
}

} // namespace pr::io
