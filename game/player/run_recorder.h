#pragma once

#include "player/saves/saves.h"
#include "run/run.h"

namespace pr::player {

/// Keeps what a run earns: its score and replay, the levels reached, stars, records, and the game
/// itself where its mode resumes.
class RunRecorder {
public:
    /// `run` outlives it. `firstLevel` is where the run began.
    RunRecorder(store::Saves& saves, const sim::Run& run, store::BoardKey board,
                std::string firstLevel);
    /// A run that is left keeps its place, or else its score.
    ~RunRecorder();
    RunRecorder(const RunRecorder&) = delete;
    RunRecorder& operator=(const RunRecorder&) = delete;

    /// The run rests, and the program may be ended without warning before it goes on. So it is kept
    /// as if it were left.
    void noteBreak();
    void noteTick(const sim::Events& events);
    /// `nextLevel` is the one that winning opens, if any.
    void noteLevelEnd(bool goesOn, const std::string& nextLevel);
    void noteLevelStart();

    const store::BoardKey& board() const { return m_board; }
    int edition() const;
    /// On its board, or of a saved game that has not had its score yet.
    int bestScore() const;
    /// Empty until the run is over.
    const std::string& entry() const { return m_entry; }

private:
    bool resumes() const;
    void keepProgress();
    /// Returns the entry, which is `earlier` if that is not empty.
    std::string keepScore(const sim::Run& run, const std::string& earlier = {});

    /// Empty if there is none.
    std::string savedReplay() const;
    void retireSavedGame(const std::string& replay);

    store::Saves& m_saves;
    const sim::Run& m_run;
    store::BoardKey m_board;
    std::string m_firstLevel;
    std::string m_entry;
    /// The entry that the run has had since a break, and when that was.
    std::string m_entrySoFar;
    sim::Ticks m_lastBreak = 0;
    /// What this run last saved, or went on from. Any other saved game is another run's.
    std::string m_ownSave;
    /// The saved game as this run last saw it. If it has changed since, another window is ahead.
    std::string m_seenSave;
    bool m_isTooLongToSave = false;
    /// What of this level's stars the file already has.
    int m_stars = 0;
    int m_starsSpent = 0;
};

} // namespace pr::player
