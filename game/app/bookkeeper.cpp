#include "app/bookkeeper.h"

#include "io/files.h"
#include "store/replay_file.h"

#include <utility>

namespace pr::app {

Bookkeeper::Bookkeeper(Shell& shell, const sim::Run& run, store::BoardKey board,
                       std::string firstLevel)
    : m_shell(shell), m_run(run), m_board(std::move(board)), m_firstLevel(std::move(firstLevel)),
      m_isFresh(run.ticks() == 0) {
    noteLevelStart();
}

Bookkeeper::~Bookkeeper() {
    if (!m_entry.empty() || m_run.ticks() == 0) {
        return;
    }
    if (!resumes() && m_run.game().status().score > 0) {
        keepScore(m_run);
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
        m_entry = keepScore(m_run);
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

/// The game that a new one replaces has been given up, and keeps its score.
void Bookkeeper::retireSavedGame() {
    const ByName<store::SavedGame>& saved = m_shell.progress().of(m_board.pack).savedGames;
    if (const auto game = saved.find(m_board.campaign); game != saved.end()) {
        Problems toldOnResuming;
        attempt(toldOnResuming, [&] {
            sim::Run old(store::readReplay(game->second.replay, ""));
            old.seek(old.length());
            if (old.game().status().score > 0) {
                keepScore(old);
            }
        });
    }
}

void Bookkeeper::keepProgress() {
    if (std::exchange(m_isFresh, false)) {
        retireSavedGame();
    }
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

std::string Bookkeeper::keepScore(const sim::Run& run) {
    std::string entry = m_shell.scores().add(m_board, {.name = m_shell.settings()->playerName,
                                                       .score = run.game().status().score,
                                                       .ticks = run.ticks(),
                                                       .difficulty = run.start().difficulty});
    Problems problems;
    if (const QString path = m_shell.replayPath(entry); !path.isEmpty() && !attempt(problems, [&] {
            io::saveFile(path, store::writeReplay(run.record()));
        })) {
        m_shell.notify(problems.front().text());
    }
    return entry;
}

} // namespace pr::app
