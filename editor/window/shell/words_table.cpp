#include "document/project_edits.h"
#include "window/shell/shell_panes.h"
#include "words/words.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableWidget>
#include <QVBoxLayout>

namespace pr::editor {
namespace {

class WordsTable : public QWidget {
public:
    explicit WordsTable(Document& document) : m_document(document) {
        m_search->setObjectName("wordSearch");
        m_search->setPlaceholderText("Find a word");
        m_search->setClearButtonEnabled(true);
        m_table->setObjectName("words");
        m_table->setHorizontalHeaderLabels({"Usually", "In this game"});
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_table->setEditTriggers(QAbstractItemView::AllEditTriggers);
        for (int row = 0; const Saying& word : allWords()) {
            auto* usual = new QTableWidgetItem(io::qt(word.text));
            usual->setFlags({});
            usual->setForeground(palette().text());
            usual->setToolTip(io::qt(word.key));
            m_table->setItem(row, 0, usual);
            m_table->setItem(row++, 1, new QTableWidgetItem);
        }
        auto* help =
            new QLabel("The game fills in {1} and {2}. An empty cell keeps the usual words, "
                       "and a single space says nothing.");
        help->setWordWrap(true);
        auto* column = new QVBoxLayout(this);
        for (QWidget* each : QWidgetList{m_search, m_table, help}) {
            column->addWidget(each);
        }
        refresh();
        connect(m_search, &QLineEdit::textChanged, this, &WordsTable::filter);
        connect(m_table, &QTableWidget::itemChanged, this, &WordsTable::keep);
        connect(&document, &Document::changed, this, &WordsTable::refresh);
    }

protected:
    /// Here F2 edits a cell, and must not rename the level.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride &&
            static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2) {
            event->accept();
            return true;
        }
        return QWidget::event(event);
    }

private:
    QString textOf(int row) const {
        const Value* own = findKey(m_document.project().words, allWords()[row].key);
        return !own ? "" : own->as<std::string>().empty() ? " " : io::qt(own->as<std::string>());
    }

    void refresh() {
        for (int row = 0; row < m_table->rowCount(); ++row) {
            m_table->item(row, 1)->setText(textOf(row));
        }
    }

    void keep(const QTableWidgetItem* cell) {
        if (cell->text() != textOf(cell->row())) {
            const Value text =
                cell->text().isEmpty() ? Value() : io::toName(cell->text().trimmed());
            m_document.edit("Change a word", [&](Project& project) {
                setOrOmit(project.words, allWords()[cell->row()].key, text, {});
            });
        }
    }

    void filter(const QString& wanted) {
        for (int row = 0; const Saying& word : allWords()) {
            const QString all = io::qt(word.key + '\n' + word.text + '\n') + textOf(row);
            m_table->setRowHidden(row++, !all.contains(wanted, Qt::CaseInsensitive));
        }
    }

    Document& m_document;
    QLineEdit* m_search = new QLineEdit;
    QTableWidget* m_table = new QTableWidget(static_cast<int>(allWords().size()), 2);
};

} // namespace

QWidget* wordsTable(Document& document) {
    return new WordsTable(document);
}

} // namespace pr::editor
