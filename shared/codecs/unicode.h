#pragma once

#include <string>
#include <string_view>
#include <vector>

/// What takes Unicode's tables. All text is UTF-8; a byte that is not becomes U+FFFD.
namespace pr::io {

/// In Unicode's composed form (NFC), as every name is.
std::string toName(const std::string& text);
bool isUtf8(std::string_view bytes);
std::u32string toUtf32(std::string_view text);
std::string upperCase(std::string_view text);
/// Without white space at its ends.
std::string trimmed(std::string_view text);
bool isControl(char32_t character);

/// The byte at which each character ends, as a reader counts them: an accent is not one of its own.
std::vector<std::size_t> characterEnds(std::string_view text);
/// The bytes at which a line may be broken, and the text's end.
std::vector<std::size_t> lineBreaks(std::string_view text);

} // namespace pr::io
