#include "editor/support/editor_driver.h"

namespace pr::test {

EditorDriver::EditorDriver(const Scratch& scratch, const QString& project)
    : m_window(project.isEmpty() ? project : scratch.path(project), scratch.path("user")) {
    attach(m_window);
    document().catchUp();
    QGuiApplication::sync();
}

QStringList EditorDriver::rows(const std::string& layer) {
    QStringList result;
    for (const std::u32string& row : workspace().level().layers.at(layer).front().rows) {
        result << QString::fromStdU32String(row);
    }
    return result;
}

QStringList EditorDriver::picture(const std::string& layer) {
    QStringList result = rows(layer);
    for (QString& row : result) {
        for (QChar& key : row) {
            if (const auto entry = workspace().level().legend.find(key.unicode());
                entry != workspace().level().legend.end()) {
                const QChar letter(entry->second.kind.front());
                key = entry->second.flip == Flip{} ? letter : letter.toUpper();
            }
        }
    }
    return result;
}

QPoint EditorDriver::point(Point inScene) {
    return m_window.canvas().mapToGlobal(m_window.canvas().toWidget(inScene)).toPoint();
}

QPoint EditorDriver::cell(const std::string& layer, Cell place, int copy) {
    const Grid& grid = workspace().level().layers.at(layer).front();
    return point(grid.cellRect(grid.at[copy], place).centre());
}

void EditorDriver::pick(const QString& kind) {
    clickItem("palette", kind);
}

} // namespace pr::test
