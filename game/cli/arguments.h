#pragma once

#include "desktop/command_line.h"
#include "desktop/outputs.h"
#include "player/context.h"
#include "player/play_request.h"

namespace pr::player {

/// The command line, checked, with the files that it names read.
class Arguments {
public:
    explicit Arguments(const QStringList& arguments);

    bool has(const char* option) const { return m_line.has(option); }
    QString text(const char* option) const { return m_line.text(option); }

    sim::Run start() const;
    /// Writes the file that an option names.
    void write(const char* option, std::string bytes) const;
    /// Writes the --record file, if one is asked for.
    void record(const sim::Run& run) const;

    std::shared_ptr<const Pack> pack;
    std::optional<sim::Replay> replay;
    std::optional<PlayRequest> playRequest;
    PlayerOptions options;
    std::optional<Size> size;
    /// Where a run without a window ends, and where its GIF begins.
    int ticks = 0;
    int from = 0;
    int skill = 0;
    std::optional<std::size_t> mostGifBytes;

private:
    std::optional<PlayRequest> findPlayRequest(const std::string& file) const;
    void guardOutputs(const QString& packPath);

    io::CommandLine m_line;
    io::Guard m_guard;
};

} // namespace pr::player
