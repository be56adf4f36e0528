#pragma once

#include <cstdint>

/// What input may ask of the programs. docs/formats.md lists these for users.
namespace pr::limits {

inline constexpr int imageSide = 16384;
inline constexpr std::int64_t imagePixels = std::int64_t{8192} * 8192;
inline constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
inline constexpr std::int64_t unpackedBytes = std::int64_t{512} << 20;
inline constexpr int jsonDepth = 64;
inline constexpr int coordinate = 100'000;
inline constexpr int cellSide = 1024;
inline constexpr int gridSide = 4096;
inline constexpr int piecesInLevel = 20'000;
inline constexpr int spriteSideInLevel = 2048;
inline constexpr int frameMilliseconds = 600'000;
inline constexpr int replayTicks = 60 * 60 * 60 * 24;

} // namespace pr::limits
