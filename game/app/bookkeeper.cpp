#include "app/bookkeeper.h"

#include "io/files.h"
#include "store/replay_file.h"

#include <utility>

namespace pr::app {

Bookkeeper::Bookkeeper(Shell& shell, const sim::Run& run, store::BoardKey board,
                       std::string firstLevel)
    : m_shell(shell), m_run(run), m_board(std::move(board)), m_firstLevel(std::move(firstLevel)) {
    noteLevelStart();
}

Bookkeeper::~Bookkeeper() {
    if (!m_entry.empty() || m_run.ticks() == 0) {
        return;
    }
    if (!resumes() && m_run.game().status().score > 0) {
        keepScore();
    }
    keepProgress();
}

bool Bookkeeper::resumes() const {
    return sim::findMode(m_run.stage().mode)->resumes;
}

void Bookkeeper::noteTick(const sim::Events& events) {
    const auto commits = [](const sim::Event& event) {
        return std::holds_alternative<sim::event::Commitment>(event);
    };
    if (!m_run.levelIsOver() &&
        (m_run.game().status().stars != m_stars || std::ranges::any_of(events, commits))) {
        keepProgress();
    }
}

void Bookkeeper::noteLevelEnd(bool goesOn, const std::string& nextLevel) {
    if (!goesOn) {
        keepScore();
    }
    if (!nextLevel.empty()) {
        m_shell.scores().reach(m_board, nextLevel);
    }
    keepProgress();
}

void Bookkeeper::noteLevelStart() {
    m_stars = m_run.game().status().stars;
    m_starsSpent = m_run.game().status().starsSpent;
}

void Bookkeeper::keepProgress() {
    const sim::Status status = m_run.game().status();
    if (status.tally.label.empty() &&
        !m_shell.progress().of(m_board.pack).savedGames.contains(m_board.campaign)) {
        return;
    }
    m_shell.progress().change(m_board.pack, [&](store::Standing& standing) {
        standing.starsEarned += status.stars - std::exchange(m_stars, status.stars);
        standing.starsSpent += status.starsSpent - std::exchange(m_starsSpent, status.starsSpent);
        int& record = standing.records[m_run.stage().name];
        record = std::max(record, status.tally.value);
        if (resumes() && m_entry.empty()) {
            standing.savedGames[m_board.campaign] = {m_firstLevel,
                                                     store::writeReplay(m_run.record())};
        } else {
            standing.savedGames.erase(m_board.campaign);
        }
    });
}

void Bookkeeper::keepScore() {
    m_entry = m_shell.scores().add(m_board, {.name = m_shell.settings()->playerName,
                                             .score = m_run.game().status().score,
                                             .ticks = m_run.ticks(),
                                             .difficulty = m_run.start().difficulty});
    Problems problems;
    if (const QString path = m_shell.replayPath(m_entry);
        !path.isEmpty() &&
        !attempt(problems, [&] { io::saveFile(path, store::writeReplay(m_run.record())); })) {
        m_shell.notify(problems.front().text());
    }
}

} // namespace pr::app
