#include "document/sprite_edits.h"
#include "model/limits.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>
#include <QListWidget>

namespace pr::editor {
namespace {

constexpr int spriteIconSide = 24;

/// Its icon is only made when it is drawn, since there may be thousands.
class SpriteItem : public QListWidgetItem {
public:
    SpriteItem(const std::string& name, const Document& document)
        : QListWidgetItem(io::qt(name)), m_document(document) {}

    QVariant data(int role) const override {
        if (role == Qt::DecorationRole && m_document.assets()) {
            if (m_drawnFrom.lock() != m_document.assets()) {
                m_drawnFrom = m_document.assets();
                m_icon =
                    spriteIcon(m_document.assets()->atlas, text().toStdString(), spriteIconSide);
            }
            return m_icon;
        }
        return QListWidgetItem::data(role);
    }

private:
    const Document& m_document;
    mutable std::weak_ptr<const Assets> m_drawnFrom;
    mutable QIcon m_icon;
};

class SpriteList : public QWidget {
public:
    explicit SpriteList(SpriteWorkspace& spriteWorkspace) : m_spriteWorkspace(spriteWorkspace) {
        setFixedWidth(190);
        m_list->setObjectName("sprites");
        m_list->setUniformItemSizes(true);
        m_list->setIconSize({spriteIconSide, spriteIconSide});
        m_list->setTextElideMode(Qt::ElideLeft);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        layOutPanel(this, {m_list},
                    {makeAction(this, "New sprite", "add", {}, [this] { add(); }),
                     makeAction(this, "Import…", "", {}, [this] { browse(); }),
                     makeAction(this, "Rename sprite", "rename", {}, [this] { rename(); }),
                     makeAction(this, "Delete sprite", "delete", {}, [this] {
                         m_spriteWorkspace.guard([this] {
                             removeSprite(m_spriteWorkspace.document(),
                                          std::string(m_spriteWorkspace.name()));
                         });
                     })});
        connect(&spriteWorkspace, &SpriteWorkspace::changed, this, &SpriteList::refresh);
        connect(m_list, &QListWidget::currentTextChanged, this,
                [this](const QString& name) { m_spriteWorkspace.open(name.toStdString()); });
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
        if (Names names = assets ? ownSprites(assets->atlas) : Names{}; names != m_names) {
            m_names = std::move(names);
            m_list->clear();
            for (const std::string& name : m_names) {
                m_list->addItem(new SpriteItem(name, m_spriteWorkspace.document()));
            }
        }
        m_list->setCurrentRow(static_cast<int>(
            std::ranges::find(m_names, m_spriteWorkspace.name()) - m_names.begin()));
        m_list->viewport()->update();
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
                QFileDialog::getOpenFileNames(this, "Import images, or a sheet's JSON");
            !paths.isEmpty()) {
            importPaths(m_spriteWorkspace, paths, this);
        }
    }

    void rename() {
        const std::string from = m_spriteWorkspace.name();
        const std::string to =
            io::toName(QInputDialog::getText(this, "Rename sprite",
                                             "Its files are renamed, and its users follow.",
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
    QListWidget* m_list = new QListWidget;
    Names m_names;
};

} // namespace

QWidget* spriteList(SpriteWorkspace& spriteWorkspace) {
    return new SpriteList(spriteWorkspace);
}

} // namespace pr::editor
