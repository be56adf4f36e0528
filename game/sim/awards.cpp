#include "sim/awards.h"

namespace pr::sim {

Awards Awards::of(const Object& settings) {
    return read<Awards>({}, settings);
}

int Awards::offered(bool isEndless) const {
    return (isEndless ? 0 : ClearedMedal | FlawlessMedal) | (medalScore > 0 ? ScoreMedal : 0);
}

int Awards::earned(const Status& status, int score) const {
    const bool isWon = status.outcome == Outcome::Won;
    const bool isInTime = medalSeconds == 0 || status.ticks / ticksPerSecond <= medalSeconds;
    return (isWon ? ClearedMedal : 0) | (medalScore > 0 && score >= medalScore ? ScoreMedal : 0) |
           (isWon && status.hitsTaken == 0 && isInTime ? FlawlessMedal : 0);
}

void Awards::bind(Binder& binder) {
    binder.group("Medals and scores");
    binder.allSince(partsFormat);
    binder.in("points").integer(
        medalScore, "medal_score", 0, 0, highestScore,
        "The points, within this level, that earn its score medal; 0 for no such medal.");
    binder.in("s").integer(medalSeconds, "medal_time", 0, 0, 3600,
                           "The time limit in seconds for the flawless medal, which is for a win "
                           "without being hit; 0 for no limit.");
    binder.since(flightFormat)
        .integer(unlockMedals, "unlock_medals", 0, 0, 10'000,
                 "How many medals, from any levels, a player needs before the title screen offers "
                 "this level.");
    binder.integer(
        edition, "edition", 1, 1, 1000,
        "The edition of this level's scoreboard: raise it when you change the scoring, and earlier "
        "scores stay on a board of their own. A campaign uses its first level's edition.");
    binder.flag(isShowcase, "showcase", false,
                "The title screen plays this level's demo before the others.");
}

Properties withAwards(Properties settings) {
    std::ranges::copy(describe<Awards>(), std::back_inserter(settings));
    return settings;
}

} // namespace pr::sim
