#pragma once

namespace pr {

/// A file says the lowest format version that has all that it uses, so that as many releases as
/// possible can open it. Only projects, packs and replays have more than the first.
inline constexpr int firstFormat = 1;
/// It brought parts, waves, backdrops, a game's icon and Ogg Vorbis.
inline constexpr int partsFormat = 2;
/// The newest that this build reads.
inline constexpr int formatVersion = partsFormat;
/// The newest rules that this build plays by.
inline constexpr int rulesVersion = 1;

} // namespace pr
