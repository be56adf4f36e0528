#include "formats/base64.h"

namespace pr::io {
namespace {

constexpr std::string_view base64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string toBase64(std::string_view bytes) {
    std::string text;
    unsigned pending = 0;
    int bits = 0;
    for (const char byte : bytes) {
        pending = (pending << 8) | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6) {
            text += base64Digits[(pending >> (bits - 6)) % 64];
        }
    }
    if (bits > 0) {
        text += base64Digits[(pending << (6 - bits)) % 64];
    }
    return text.append((4 - (text.size() % 4)) % 4, '=');
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    unsigned pending = 0;
    int bits = 0;
    for (const char letter : text) {
        if (const std::size_t digit = base64Digits.find(letter); digit != std::string_view::npos) {
            pending = (pending << 6) | static_cast<unsigned>(digit);
            bits += 6;
        }
        if (bits >= 8) {
            bits -= 8;
            bytes += static_cast<char>(pending >> bits);
        }
    }
    return bytes;
}

} // namespace pr::io
