#include "window/widgets/labels.h"

#include "desktop/files.h"

#include <QMap>

namespace pr::editor {

QString labelOf(const std::string& key) {
    static const QMap<std::string, QString> spelledOut{{"hp", "Hit points"},
                                                       {"pot", "Power of two"},
                                                       {"cannon_sprite", "Player's ship"},
                                                       {"car_sprite", "Player's car"},
                                                       {"bee_sprite", "Player's bee"},
                                                       {"life_sprite", "Life icon"},
                                                       {"shot_sprite", "Player's shot"},
                                                       {"honey_sprite", "Player's shot"},
                                                       {"cross_sprite", "Enemy shot"},
                                                       {"sting_sprite", "Enemy shot"},
                                                       {"lightning_sprite", "Enemy lightning"},
                                                       {"fireball_sprite", "Enemy fireball"},
                                                       {"warning_sprite", "Fireball warning"},
                                                       {"beam_sprite", "Saucer's beam"},
                                                       {"puff_sprite", "Small impact"},
                                                       {"blast_sprite", "Enemy explosion"},
                                                       {"boom_sprite", "Large explosion"},
                                                       {"dot_sprite", "Aiming guide"},
                                                       {"fire_sound", "Player fires"},
                                                       {"kill_sound", "Enemy dies"},
                                                       {"armour_sound", "Enemy is hit"},
                                                       {"block_sound", "Barrier is hit"},
                                                       {"hurt_sound", "Player is hit"},
                                                       {"thunder_sound", "Ground is hit"},
                                                       {"power_sound", "Power gained"},
                                                       {"march_sound", "Marching beat"},
                                                       {"won_sound", "Level won"},
                                                       {"lost_sound", "Game lost"},
                                                       {"cannon_speed", "Ship's speed"},
                                                       {"cannon_line", "Ship's line"},
                                                       {"shot_speed", "Player's shot speed"},
                                                       {"shot_gap", "Reload time"},
                                                       {"fire_gap", "Time between shots"},
                                                       {"dive_gap", "Time between dives"},
                                                       {"fire_creep", "Fire rises every"},
                                                       {"fire", "Fire style"},
                                                       {"kill_freeze", "Pause at a kill"},
                                                       {"speed_gain", "Speed per kill"},
                                                       {"lap_speed", "Speed per lap"},
                                                       {"lap_fire_rate", "Fire rate per lap"},
                                                       {"saucer_y", "Saucer's height"},
                                                       {"saucer_min_aliens", "Saucer needs aliens"},
                                                       {"erode", "Ragged holes"},
                                                       {"bite", "Hole size"},
                                                       {"fan", "Shots at once"},
                                                       {"generate", "Random ones too"},
                                                       {"music_as_recorded", "Music as recorded"}};
    // Each of these stands under a heading that says what it is.
    QString words = io::qt(key);
    for (const QString ending : {"_sprite", "_sound"}) {
        words.chop(words.endsWith(ending) ? ending.size() : 0);
    }
    words.replace('_', ' ');
    return spelledOut.value(key, words.left(1).toUpper() + words.mid(1));
}

} // namespace pr::editor
