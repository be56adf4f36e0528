#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pr::io {

/// For a file that is not what its name says: what it is by its first bytes, and what to do.
inline std::optional<std::string> whatSoundItIs(std::string_view bytes) {
    const auto hasAtStart = [start = bytes.substr(0, 64)](std::string_view mark) {
        return start.find(mark) != std::string_view::npos;
    };
    const char* other = hasAtStart("OpusHead")                                      ? "an Opus"
                        : bytes.starts_with("ID3") || bytes.starts_with("\xff\xfb") ? "an MP3"
                        : hasAtStart("fLaC")                                        ? "a FLAC"
                        : hasAtStart("ftyp")                                        ? "an MP4"
                                                                                    : nullptr;
    if (other) {
        return std::string("it is ") + other + " file; convert it to Ogg Vorbis or WAV";
    }
    return std::nullopt;
}

} // namespace pr::io
