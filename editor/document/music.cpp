#include "document/music.h"

#include "audio/sound.h"
#include "codecs/vorbis_stream.h"
#include "codecs/wave_file.h"
#include "desktop/files.h"
#include "model/builtin.h"

namespace pr::editor {
namespace {

constexpr double leastMusicSeconds = 4;

/// Throws if it cannot be read.
double secondsOf(const SoundFile& sound) {
    if (sound.type == SoundFile::Type::Vorbis) {
        return io::checkVorbis(sound);
    }
    if (sound.type == SoundFile::Type::Wave) {
        double left = limits::waveSeconds;
        const io::WaveFile wave(sound, left);
        return limits::waveSeconds - left;
    }
    Problems problems;
    const audio::SoundBank bank = audio::decode({{"", sound}}, problems);
    throwIfErrors(problems);
    const auto& score = std::get<audio::Score>(*bank.at(""));
    std::size_t steps = 0;
    for (const audio::Track& track : score.tracks) {
        steps = std::max(steps, track.notes.size());
    }
    return score.stepSeconds * static_cast<double>(steps);
}

std::set<std::string> playedAsMusic(const Project& project) {
    std::set<std::string> names;
    const auto note = [&](const Object& values) {
        if (const Value* music = findKey(values, musicKey); music && music->is<std::string>()) {
            names.insert(music->as<std::string>());
        }
    };
    for (const auto& [mode, settings] : project.settings) {
        note(settings.as<Object>());
    }
    for (const auto& [name, level] : project.levels) {
        note(level.settings);
    }
    std::ranges::for_each(project.kinds, note, &Kind::properties);
    return names;
}

} // namespace

Names MusicFinder::find(const Project& project, const ByName<SoundFile>& sounds) {
    const std::set<std::string> played = playedAsMusic(project);
    Names names;
    for (const auto& [name, sound] : sounds) {
        if (played.contains(name) || io::qt(name).contains("music/", Qt::CaseInsensitive) ||
            (!name.starts_with(builtinPrefix) && isLong(sound))) {
            names.push_back(name);
        }
    }
    return names;
}

bool MusicFinder::isLong(const SoundFile& sound) {
    const auto known = m_seconds.try_emplace({sound.origin, sound.bytes.size()}, 0);
    double& seconds = known.first->second;
    if (Problems reportedElsewhere; known.second) {
        attempt(reportedElsewhere, [&] { seconds = secondsOf(sound); });
    }
    return seconds >= leastMusicSeconds;
}

} // namespace pr::editor
