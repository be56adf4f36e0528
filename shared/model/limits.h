#pragma once

#include "model/geometry.h"

#include <cstdint>

/// What input may ask of the programs. docs/formats.md lists these for users.
namespace pr::limits {

inline constexpr int imageSide = 16384;
inline constexpr std::int64_t imagePixels = std::int64_t{8192} * 8192;
/// Of a game's untrimmed sprites together, and again of its pages.
inline constexpr std::int64_t gamePixels = 2 * imagePixels;
/// The same for an atlas that is no game's.
inline constexpr std::int64_t atlasPixels = 16 * imagePixels;
inline constexpr int pages = 4096;
inline constexpr int cellsInSheet = 512 * 512;
inline constexpr int sprites = 50'000;
inline constexpr int framesInSprite = 4096;
/// Of all tags of an atlas together.
inline constexpr int taggedFrames = 4 * sprites;
/// Of a frame's outline.
inline constexpr int triangles = 10'000;
/// Of the frames of one animated file together, and again of the pictures that it stores.
inline constexpr std::int64_t clipPixels = 2 * imagePixels;
inline constexpr int repeats = 65'535;
/// Of all animations of an atlas together, with their repeats written out.
inline constexpr int listedSteps = 2 * taggedFrames;
inline constexpr double leastScale = 0.01;
inline constexpr double mostScale = 64;
inline constexpr int damageStages = 256;
inline constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
inline constexpr std::int64_t unpackedBytes = std::int64_t{256} << 20;
inline constexpr std::int64_t soundBytes = std::int64_t{128} << 20;
inline constexpr int jsonDepth = 64;
/// Of one JSON file, and also of all of a project's together.
inline constexpr std::int64_t jsonBytes = std::int64_t{32} << 20;
inline constexpr int jsonValues = 2'000'000;
inline constexpr int unknownKeys = 1000;
/// Of a key, a name, a title or a line of credits.
inline constexpr int nameBytes = 1000;
/// Of a new sprite's name, or a folder's in it. Disks allow 255, and saving needs the rest.
inline constexpr int fileNameBytes = 240;
inline constexpr int storyPageBytes = 10'000;
/// Of a line of talk, a banner, or the name of a wave.
inline constexpr int lineBytes = 300;
/// Of one text in the table of words, and of all the letters of a font.
inline constexpr int wordBytes = 1000;
inline constexpr int fontLetterBytes = 20'000;
/// Of a TrueType or OpenType file.
inline constexpr std::int64_t fontFileBytes = std::int64_t{64} << 20;
inline constexpr int creditLines = 1000;
inline constexpr int entriesInPack = 50'000;
/// Also of stories, of saved designs, and of the levels in a campaign.
inline constexpr int levels = 5000;
inline constexpr int campaigns = 1000;
inline constexpr int kinds = 2000;
inline constexpr int gridsInLevel = 4096;
inline constexpr int leastSceneSide = 160;
inline constexpr int sceneSide = 1280;
inline constexpr int spritesInLevel = 10'000;
inline constexpr int pointsInPath = 64;
/// How far a path's point or handle may lie from the scene's corner, or from its point.
inline constexpr int pathReach = 2000;
inline constexpr int pathSpeed = 2000;
inline constexpr int pauseMilliseconds = 60'000;
inline constexpr int coordinate = 100'000;
inline constexpr int cellSide = 1024;
inline constexpr int gridSide = 4096;
inline constexpr int piecesInLevel = 20'000;
/// Cells of tile layers, the empty ones too. Both limits count every copy.
inline constexpr int tilesInLevel = 1'000'000;
inline constexpr int tileLayers = 64;
inline constexpr int leastTileSide = 4;
inline constexpr int eventsInLevel = 64;
inline constexpr int spriteSideInLevel = 2048;
/// Where such a sprite's pivot and the corner of its hit box may lie.
inline constexpr Rect spriteReach = Rect{0, 0, 1, 1}.grown(spriteSideInLevel);
inline constexpr int frameMilliseconds = 600'000;
/// Of all WAV files together.
inline constexpr int waveSeconds = 30 * 60;
inline constexpr int replayTicks = 60 * 60 * 60 * 24;

} // namespace pr::limits
