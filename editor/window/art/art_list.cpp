#include "desktop/files.h"
#include "document/sprite_edits.h"
#include "window/art/art_panels.h"
#include "window/widgets/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeWidget>

#include <set>

namespace pr::editor {
namespace {

constexpr int artIconSide = 28;

/// Its icon and its marks are only worked out once it comes into view.
class ArtItem : public QTreeWidgetItem {
public:
    ArtItem(const std::string& name, std::string frame, const ArtDocument& document)
        : QTreeWidgetItem(QStringList{io::qt(name)}), m_frame(std::move(frame)),
          m_document(document) {}

    QVariant data(int column, int role) const override {
        if (column == 0 && role == Qt::DecorationRole &&
            m_document.sprites().frames.contains(m_frame)) {
            m_icon =
                m_icon.isNull() ? frameIcon(m_document.sprites(), m_frame, artIconSide) : m_icon;
            return m_icon;
        }
        const FrameDetails details = m_document.detailsOf(m_frame);
        if (column == 1 && role == Qt::DisplayRole) {
            return QString(details.anchor ? "⊕" : "") + (details.borders ? "▦" : "");
        }
        if (role == Qt::ToolTipRole) {
            return "<p>" + text(0).toHtmlEscaped() + (details.anchor ? "<br>⊕ has a pivot" : "") +
                   (details.borders ? "<br>▦ is a nine-slice" : "") + "</p>";
        }
        return QTreeWidgetItem::data(column, role);
    }

private:
    std::string m_frame;
    const ArtDocument& m_document;
    mutable QIcon m_icon;
};

/// Stills and animations, which unfold into their frames.
class ArtList : public QWidget {
public:
    explicit ArtList(ArtSelection& selection) : m_selection(selection) {
        setFixedWidth(250);
        m_search->setObjectName("spriteSearch");
        m_search->setPlaceholderText("Search");
        m_search->setClearButtonEnabled(true);
        m_list->setObjectName("sprites");
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->setColumnWidth(1, 34);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_list->setUniformRowHeights(true);
        m_list->setIndentation(14);
        m_list->setIconSize({artIconSide, artIconSide});
        m_list->setTextElideMode(Qt::ElideMiddle);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(2, 2, 0, 2);
        column->setSpacing(2);
        column->addWidget(m_search);
        column->addWidget(m_list);
        connect(m_search, &QLineEdit::textChanged, this, &ArtList::fill);
        connect(m_search, &QLineEdit::returnPressed, this, [this] {
            m_list->selectAll();
            m_list->setFocus();
        });
        connect(&selection.document(), &ArtDocument::artChanged, this, &ArtList::fill);
        connect(&selection, &ArtSelection::changed, this, &ArtList::showSelection);
        connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
            if (Names names = selectedNames(); !names.empty()) {
                m_selection.select(std::move(names));
            }
        });
    }

private:
    void fill() {
        const ArtDocument& document = m_selection.document();
        const QSignalBlocker quiet(m_list);
        const int scrolled = m_list->verticalScrollBar()->value();
        m_list->clear();
        for (const std::string& name : ownSprites(document.sprites())) {
            if (!io::qt(name).contains(m_search->text().trimmed(), Qt::CaseInsensitive)) {
                continue;
            }
            const Names frames = document.sprites().findSprite(name).value_or(Sprite()).frames;
            auto* item = new ArtItem(name, frames.at(0), document);
            for (const std::string& frame : frames == Names{name} ? Names() : frames) {
                item->addChild(new ArtItem(frame, frame, document));
            }
            m_list->addTopLevelItem(item);
        }
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
        showSelection();
    }

    /// In the list's order.
    Names selectedNames() const {
        Names names;
        for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::Selected); *item;
             ++item) {
            names.push_back((*item)->text(0).toStdString());
        }
        return names;
    }

    void showSelection() {
        m_list->viewport()->update();
        if (selectedNames() == m_selection.names()) {
            return;
        }
        const QSignalBlocker quiet(m_list);
        std::set<std::string> wanted(m_selection.names().begin(), m_selection.names().end());
        m_list->clearSelection();
        for (QTreeWidgetItemIterator item(m_list); *item; ++item) {
            if (wanted.erase((*item)->text(0).toStdString()) > 0) {
                (*item)->setSelected(true);
                if (wanted.empty()) {
                    m_list->setCurrentItem(*item, 0, QItemSelectionModel::NoUpdate);
                    m_list->scrollToItem(*item);
                }
            }
        }
    }

    ArtSelection& m_selection;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace

QWidget* artList(ArtSelection& selection) {
    return new ArtList(selection);
}

} // namespace pr::editor
