#include "player/run_recorder.h"

#include "codecs/compression.h"
#include "player/play_request.h"
#include "run/replay_file.h"
#include "sim/awards.h"
#include "sim/stage.h"

#include <utility>

namespace pr::player {

namespace {

/// A saved game holds its own levels, so it may be of an earlier edition than the pack's.
int editionOfRun(const sim::Run& run) {
    return sim::Awards::of(run.tape().segments.front().stage->settings).edition;
}

} // namespace

RunRecorder::RunRecorder(store::Saves& saves, const sim::Run& run, store::BoardKey board,
                         std::string firstLevel)
    : m_saves(saves), m_run(run), m_board(std::move(board)), m_firstLevel(std::move(firstLevel)) {
    m_saves.progress.reload();
    m_seenSave = savedReplay();
    m_ownSave = run.ticks() == 0 ? "" : m_seenSave;
    m_lastBreak = run.ticks();
    noteLevelStart();
}

RunRecorder::~RunRecorder() {
    noteBreak();
}

void RunRecorder::noteBreak() {
    if (!m_entry.empty() || std::exchange(m_lastBreak, m_run.ticks()) == m_run.ticks()) {
        return;
    }
    // Only playing on replaces another run's saved game.
    m_saves.progress.reload();
    const bool hasPoints = m_run.game().status().score > 0;
    if (savedReplay() == m_seenSave && (m_seenSave == m_ownSave || hasPoints)) {
        keepProgress();
    }
    if (!resumes() && hasPoints) {
        m_entrySoFar = keepScore(m_run, m_entrySoFar);
    }
}

int RunRecorder::edition() const {
    return editionOfRun(m_run);
}

int RunRecorder::bestScore() const {
    int best = m_saves.scores.board(m_board).ofEdition(edition()).best();
    if (Problems toldWhenItIsRetired; !m_seenSave.empty() && m_ownSave.empty()) {
        attempt(toldWhenItIsRetired, [&] {
            sim::Run saved(store::readReplay(m_seenSave, ""));
            saved.seek(saved.length());
            best = editionOfRun(saved) == edition() ? std::max(best, saved.game().status().score)
                                                    : best;
        });
    }
    return best;
}

bool RunRecorder::resumes() const {
    // A daily run is not saved, since no menu would offer it on the next day.
    return sim::findMode(m_run.stage().mode)->resumes &&
           !m_board.campaign.starts_with(dailyBoardPrefix) && !m_isTooLongToSave;
}

void RunRecorder::noteTick(const sim::Events& events) {
    const auto commits = [](const sim::Event& event) {
        return std::holds_alternative<sim::event::Commitment>(event);
    };
    if (!m_run.levelIsOver() &&
        (m_run.game().status().stars != m_stars || std::ranges::any_of(events, commits))) {
        keepProgress();
    }
}

void RunRecorder::noteLevelEnd(bool goesOn, const std::string& nextLevel) {
    if (!goesOn) {
        m_entry = keepScore(m_run, m_entrySoFar);
    }
    if (!nextLevel.empty()) {
        m_saves.scores.reach(m_board, nextLevel);
    }
    keepProgress();
    noteBreak();
}

void RunRecorder::noteLevelStart() {
    m_stars = m_run.game().status().stars;
    m_starsSpent = m_run.game().status().starsSpent;
}

std::string RunRecorder::savedReplay() const {
    const ByName<store::SavedGame>& saved = m_saves.progress.of(m_board.pack).savedGames;
    const auto game = saved.find(m_board.campaign);
    return game == saved.end() ? "" : game->second.replay;
}

/// The game that this one replaces has been given up, and keeps its score. One that cannot be read
/// is kept as a file.
void RunRecorder::retireSavedGame(const std::string& replay) {
    Problems problems;
    const bool isScored = attempt(problems, [&] {
        sim::Run old(store::readReplay(replay, ""));
        old.seek(old.length());
        if (old.game().status().score > 0) {
            keepScore(old);
        }
    });
    if (!isScored) {
        m_saves.keepReplay("unreadable-" + std::to_string(io::checksum(replay)),
                           [&] { return replay; });
    }
}

void RunRecorder::keepProgress() {
    m_saves.progress.reload();
    const std::string found = savedReplay();
    if (!found.empty() && found != m_ownSave) {
        retireSavedGame(found);
    }
    const sim::Status status = m_run.game().status();
    const sim::Tally tally = m_run.game().presentation().hud.tally;
    if (tally.label.empty() && found.empty()) {
        return;
    }
    std::string save;
    if (Problems problems; resumes() && m_entry.empty() &&
                           !attempt(problems, [&] { save = store::writeReplay(m_run.record()); })) {
        m_isTooLongToSave = true;
        m_saves.notify(problems.front().text());
    }
    m_saves.progress.change(m_board.pack, [&](store::Standing& standing) {
        standing.starsEarned += status.stars - std::exchange(m_stars, status.stars);
        standing.starsSpent += status.starsSpent - std::exchange(m_starsSpent, status.starsSpent);
        int& record = standing.records[m_run.stage().name];
        record = std::max(record, tally.value);
        if (save.empty()) {
            standing.savedGames.erase(m_board.campaign);
        } else {
            standing.savedGames[m_board.campaign] = {m_firstLevel, save};
        }
    });
    // On a full disk the file still holds the earlier one.
    m_saves.progress.reload();
    m_seenSave = savedReplay();
    m_ownSave = m_seenSave == save ? save : m_ownSave;
}

std::string RunRecorder::keepScore(const sim::Run& run, const std::string& earlier) {
    std::string entry = m_saves.scores.add(
        m_board, {.id = earlier,
                  .name = m_saves.settings->playerName,
                  .score = run.game().status().score,
                  .ticks = run.ticks(),
                  .difficulty = run.start().difficulty,
                  .level = (run.isReplay() ? "" : std::to_string(run.levelNumber()) + ". ") +
                           run.stage().title,
                  .edition = editionOfRun(run)});
    m_saves.keepReplay(entry, [&] { return store::writeReplay(run.record()); });
    return entry;
}

} // namespace pr::player
