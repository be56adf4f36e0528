#pragma once

#include <string>

/// The codes of keys. They are Qt's numbers, because settings.json holds them; every host gives
/// these. A letter or digit is its upper-case character.
namespace pr::keys {

inline constexpr int space = ' ';
inline constexpr int escape = 0x01000000;
inline constexpr int backspace = 0x01000003;
inline constexpr int enter = 0x01000004;
inline constexpr int keypadEnter = 0x01000005;
inline constexpr int left = 0x01000012;
inline constexpr int up = 0x01000013;
inline constexpr int right = 0x01000014;
inline constexpr int down = 0x01000015;
inline constexpr int shift = 0x01000020;
/// Ctrl, and the two that follow it: Meta and Alt.
inline constexpr int control = 0x01000021;
inline constexpr int alt = 0x01000023;
inline constexpr int f3 = 0x01000032;
inline constexpr int f11 = 0x0100003a;
inline constexpr int unknown = 0x01ffffff;

/// In English, for a host that has no names of its own.
std::string usualName(int key);

} // namespace pr::keys
