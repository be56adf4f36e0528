#pragma once

namespace pr {

/// The newest version of the file formats, which this build writes.
inline constexpr int formatVersion = 1;
/// The newest rules that this build plays by.
inline constexpr int rulesVersion = 1;

} // namespace pr
