#pragma once

#include <cstdint>

/// What input may ask of the programs. docs/formats.md lists these for users.
namespace pr::limits {

inline constexpr int imageSide = 16384;
inline constexpr std::int64_t imagePixels = std::int64_t{8192} * 8192;
/// Of all pages of an atlas that is read.
inline constexpr std::int64_t atlasPixels = 2 * imagePixels;
inline constexpr int sprites = 50'000;
inline constexpr int framesInSprite = 4096;
inline constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
inline constexpr std::int64_t unpackedBytes = std::int64_t{256} << 20;
inline constexpr int jsonDepth = 64;
/// Of one JSON file, and also of all of a project's together.
inline constexpr std::int64_t jsonBytes = std::int64_t{32} << 20;
inline constexpr int jsonValues = 2'000'000;
inline constexpr int unknownKeys = 1000;
inline constexpr int entriesInPack = 50'000;
inline constexpr int levels = 5000;
inline constexpr int kinds = 2000;
inline constexpr int gridsInLevel = 4096;
inline constexpr int coordinate = 100'000;
inline constexpr int cellSide = 1024;
inline constexpr int gridSide = 4096;
inline constexpr int piecesInLevel = 20'000;
inline constexpr int spriteSideInLevel = 2048;
inline constexpr int frameMilliseconds = 600'000;
inline constexpr int replayTicks = 60 * 60 * 60 * 24;

} // namespace pr::limits
