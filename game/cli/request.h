#pragma once

#include "desktop/command_line.h"
#include "player/outing.h"
#include "player/shell.h"

namespace pr::app {

/// The command line, checked, with the files that it names read.
class Request {
public:
    explicit Request(const QStringList& arguments);

    bool has(const char* option) const { return m_line.has(option); }
    QString text(const char* option) const { return m_line.text(option); }

    sim::Run start() const;
    /// Writes the file that an option names.
    void write(const char* option, std::string bytes) const;
    /// Writes the --record file, if one is asked for.
    void record(const sim::Run& run) const;

    std::shared_ptr<const Pack> pack;
    std::optional<sim::Replay> replay;
    std::optional<Outing> outing;
    ShellOptions options;
    std::optional<Size> size;
    int ticks = 0;
    int skill = 0;

private:
    std::optional<Outing> findOuting(const std::string& file) const;

    io::CommandLine m_line;
    QStringList m_inputs;
};

} // namespace pr::app
