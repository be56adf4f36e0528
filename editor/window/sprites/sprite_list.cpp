#include "document/sprite_edits.h"
#include "model/limits.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QTreeWidget>

namespace pr::editor {
namespace {

constexpr int spriteIconSide = 24;

/// Its icon is only made when it is drawn, since there may be thousands.
class SpriteItem : public QTreeWidgetItem {
public:
    SpriteItem(const std::string& name, const Document& document)
        : m_name(name), m_document(document) {
        setText(0, io::qt(io::fileNameOf(name)));
        setToolTip(0, "<p>" + io::qt(name).toHtmlEscaped() + "</p>");
    }

    const std::string& name() const { return m_name; }

    QVariant data(int column, int role) const override {
        if (role == Qt::DecorationRole && m_document.assets()) {
            if (m_drawnFrom.lock() != m_document.assets()) {
                m_drawnFrom = m_document.assets();
                m_icon = spriteIcon(m_document.assets()->atlas, m_name, spriteIconSide);
            }
            return m_icon;
        }
        return QTreeWidgetItem::data(column, role);
    }

private:
    std::string m_name;
    const Document& m_document;
    mutable std::weak_ptr<const Assets> m_drawnFrom;
    mutable QIcon m_icon;
};

class SpriteList : public QWidget {
public:
    explicit SpriteList(SpriteWorkspace& spriteWorkspace) : m_spriteWorkspace(spriteWorkspace) {
        setFixedWidth(190);
        m_list->setObjectName("sprites");
        m_list->setHeaderHidden(true);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_list->setIndentation(12);
        m_search->setObjectName("spriteSearch");
        m_search->setPlaceholderText("Search");
        m_search->setClearButtonEnabled(true);
        connect(m_search, &QLineEdit::textChanged, this, &SpriteList::refresh);
        m_list->setIconSize({spriteIconSide, spriteIconSide});
        m_list->setTextElideMode(Qt::ElideMiddle);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        layOutPanel(this, {m_search, m_list},
                    {makeAction(this, "New sprite", "add", {}, [this] { add(); }),
                     makeAction(this, "Import…", "", {}, [this] { browse(); }),
                     makeAction(this, "Duplicate sprite", "duplicate", {},
                                [this] {
                                    m_spriteWorkspace.guard([this] {
                                        m_spriteWorkspace.open(
                                            duplicateSprite(m_spriteWorkspace.document(),
                                                            std::string(m_spriteWorkspace.name())));
                                    });
                                }),
                     makeAction(this, "Rename sprite", "rename", {}, [this] { rename(); }),
                     makeAction(this, "Delete sprite", "delete", {}, [this] {
                         m_spriteWorkspace.guard([this] {
                             removeSprite(m_spriteWorkspace.document(),
                                          std::string(m_spriteWorkspace.name()));
                         });
                     })});
        connect(&spriteWorkspace, &SpriteWorkspace::changed, this, &SpriteList::refresh);
        connect(m_list, &QTreeWidget::itemSelectionChanged, this, &SpriteList::takeSelection);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        const QSignalBlocker quiet(m_list);
        const auto& assets = m_spriteWorkspace.document().assets();
        Names names = assets ? ownSprites(assets->atlas) : Names{};
        std::erase_if(names, [wanted = m_search->text().trimmed()](const std::string& name) {
            return !io::qt(name).contains(wanted, Qt::CaseInsensitive);
        });
        if (names != m_names) {
            m_names = std::move(names);
            m_list->clear();
            m_folders.clear();
            m_items.clear();
            for (const std::string& name : m_names) {
                folderOf(name)->addChild(m_items[name] =
                                             new SpriteItem(name, m_spriteWorkspace.document()));
            }
            m_list->expandAll();
        }
        if (const Names selected = m_spriteWorkspace.selected(); selected != selectedNames()) {
            const auto open = m_items.find(m_spriteWorkspace.name());
            m_list->clearSelection();
            m_list->setCurrentItem(open == m_items.end() ? nullptr : open->second, 0,
                                   QItemSelectionModel::NoUpdate);
            for (const std::string& name : selected) {
                if (m_items.contains(name)) {
                    m_items.at(name)->setSelected(true);
                }
            }
            // What the search hides must not be changed unseen.
            m_spriteWorkspace.select(selectedNames());
        }
        m_list->viewport()->update();
    }

    Names selectedNames() const {
        Names names = m_names;
        std::erase_if(names,
                      [this](const std::string& name) { return !m_items.at(name)->isSelected(); });
        return names;
    }

    void takeSelection() {
        const Names names = selectedNames();
        m_spriteWorkspace.select(names);
        if (const auto* current = dynamic_cast<const SpriteItem*>(m_list->currentItem());
            current && current->isSelected() && current->name() != m_spriteWorkspace.name()) {
            m_spriteWorkspace.open(std::string(current->name()));
        } else if (!names.empty() && std::ranges::count(names, m_spriteWorkspace.name()) == 0) {
            m_spriteWorkspace.open(names.front());
        }
    }

    QTreeWidgetItem* folderOf(const std::string& name) {
        const std::size_t slash = name.rfind('/');
        if (slash == std::string::npos) {
            return m_list->invisibleRootItem();
        }
        const std::string path = name.substr(0, slash);
        if (!m_folders.contains(path)) {
            m_folders[path] = new QTreeWidgetItem(folderOf(path), {io::qt(io::fileNameOf(path))});
            m_folders[path]->setIcon(0, icon("folder").pixmap(16));
        }
        return m_folders[path];
    }

    void add() {
        if (const auto size = askForSize(this, "New sprite", {16, 16}, limits::spriteSideInLevel)) {
            m_spriteWorkspace.guard([&] {
                // With a final number, new sprites would join into one animation.
                std::string name = "new";
                while (isSpriteNameTaken(m_spriteWorkspace.document().assets()->atlas, name)) {
                    name += "er";
                }
                addSprites(m_spriteWorkspace.document(), {{name, Image(*size)}});
                m_spriteWorkspace.open(name);
            });
        }
    }

    void browse() {
        if (const QStringList paths =
                QFileDialog::getOpenFileNames(this, "Import images, animations or sheets");
            !paths.isEmpty()) {
            importPaths(m_spriteWorkspace, paths, ImportBy::Button, this);
        }
    }

    void rename() {
        const std::string from = m_spriteWorkspace.name();
        const std::string to = io::toName(
            QInputDialog::getText(this, "Rename sprite",
                                  "Its users follow. A name such as foes/bat puts it in a folder.",
                                  QLineEdit::Normal, io::qt(from))
                .trimmed());
        if (!to.empty() && to != from) {
            m_spriteWorkspace.guard([&] {
                renameSprite(m_spriteWorkspace.document(), from, to);
                m_spriteWorkspace.open(to);
            });
        }
    }

    SpriteWorkspace& m_spriteWorkspace;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
    Names m_names;
    ByName<QTreeWidgetItem*> m_folders;
    ByName<QTreeWidgetItem*> m_items;
};

} // namespace

QWidget* spriteList(SpriteWorkspace& spriteWorkspace) {
    return new SpriteList(spriteWorkspace);
}

} // namespace pr::editor
