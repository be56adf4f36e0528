#include "window/widgets/labels.h"

#include "desktop/files.h"
#include "modes/registry.h"

#include <QMap>

namespace pr::editor {

QString labelOf(const std::string& key) {
    static const QMap<std::string, QString> spelledOut{{"hp", "Hit points"},
                                                       {"pot", "Power of two"},
                                                       {"life_sprite", "Life icon"},
                                                       {"boom_sprite", "Large explosion"},
                                                       {"hurt_sound", "Player is hit"},
                                                       {"fire_gap", "Time between shots"},
                                                       {"generate", "Random ones too"},
                                                       {"music_as_recorded", "Music as recorded"},
                                                       {"won_sound", "Level won"},
                                                       {"lost_sound", "Game lost"}};
    for (const ModeSchema* schema : sim::schemas()) {
        if (const auto label = schema->labels.find(key); label != schema->labels.end()) {
            return io::qt(label->second);
        }
    }
    // Each of these stands under a heading that says what it is.
    QString words = io::qt(key);
    for (const QString ending : {"_sprite", "_sound"}) {
        words.chop(words.endsWith(ending) ? ending.size() : 0);
    }
    words.replace('_', ' ');
    return spelledOut.value(key, words.left(1).toUpper() + words.mid(1));
}

} // namespace pr::editor
