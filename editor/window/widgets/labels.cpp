#include "window/widgets/labels.h"

#include "desktop/files.h"
#include "model/project.h"
#include "modes/registry.h"

#include <QRegularExpression>

#include <QMap>

namespace pr::editor {

QString labelOf(const std::string& key) {
    static const QMap<std::string, QString> spelledOut{{"hp", "Hit points"},
                                                       {"pot", "Power of two"},
                                                       {"point_x", "X"},
                                                       {"point_y", "Y"},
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

QString inEditorsWords(const Problem& problem, const std::string& shownFile) {
    const QString place = io::qt(problem.place);
    QRegularExpressionMatch match;
    const auto is = [&](const char* pattern) {
        return (match = QRegularExpression(pattern).match(place)).hasMatch();
    };
    const auto label = [&](int part) { return labelOf(match.captured(part).toStdString()); };
    const bool isLevel = problem.file.starts_with("levels/");
    QStringList parts;
    QString cause = io::qt(onOneLine(problem.cause));
    if (isLevel && problem.file != shownFile) {
        parts << "Level " +
                     io::qt(io::withoutExtension(problem.file.substr(problem.file.find('/') + 1)));
    }
    if (problem.file == kindsFile && is(R"(^kinds\.(.+?)(?:\.(\w+)(?:\[\d+\].*)?)?$)")) {
        parts << match.captured(1) << label(2);
    } else if (problem.file == projectFile && is(R"(^(?:(?:settings\.\w+|shell)\.)?(\w+)$)")) {
        parts << "Game" << label(1);
    } else if (isLevel && is(R"(^(?:settings\.(\w+).*|(title|note))$)")) {
        parts << label(match.lastCapturedIndex());
    } else if (
        isLevel &&
        is(R"(^layers\.(\w+)(?:\[(\d+)\])?(?:\.rows|\.(?:wave|look)\.?(\w*))?(?:, (.*))?$)")) {
        parts << label(1) + (match.hasCaptured(2)
                                 ? QString(" %1").arg(match.captured(2).toInt() + 1)
                                 : " layer")
              << label(3) << match.captured(4);
        cause.replace("\"generate\"", labelOf("generate")).replace("\"cell\"", "Cell");
    } else if (!isLevel || (place != "legend" && place != "layers")) {
        return io::qt(problem.text());
    }
    parts.removeAll("");
    return parts.isEmpty() ? cause.left(1).toUpper() + cause.mid(1)
                           : parts.join(", ") + ": " + cause;
}

} // namespace pr::editor
