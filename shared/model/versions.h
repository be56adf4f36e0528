#pragma once

namespace pr {

/// Every version is read, and the newest is written. Only a project's head, kinds and levels, packs
/// and replays have more than the first.
inline constexpr int firstFormat = 1;
/// It brought parts, waves, backdrops, a game's icon and Ogg Vorbis.
inline constexpr int partsFormat = 2;
/// It brought a game's own screens, words, letters and address.
inline constexpr int shellFormat = 3;
/// The same version brought flight, tiles, events and weapons that have levels.
inline constexpr int flightFormat = shellFormat;
inline constexpr int formatVersion = flightFormat;
/// The newest rules that this build plays by.
inline constexpr int rulesVersion = 1;

} // namespace pr
