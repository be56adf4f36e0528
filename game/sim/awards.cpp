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
                           "The flawless medal is for a win without a hit, and within so many "
                           "seconds; 0 for any time.");
    binder.since(flightFormat)
        .integer(
            unlockMedals, "unlock_medals", 0, 0, 10'000,
            "The title screen offers it only to a player who has so many medals, from any levels.");
    binder.integer(edition, "edition", 1, 1, 1000,
                   "Raise it when you change the scoring, and earlier scores stay on a board of "
                   "their own. A campaign goes by its first level's.");
    binder.flag(isShowcase, "showcase", false,
                "The title screen plays this level's demo before the others.");
}

Properties withAwards(Properties settings) {
    std::ranges::copy(describe<Awards>(), std::back_inserter(settings));
    return settings;
}

} // namespace pr::sim
