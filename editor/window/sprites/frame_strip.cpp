#include "document/sprite_edits.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"

#include <QAction>
#include <QListWidget>

namespace pr::editor {
namespace {

constexpr int frameIconSide = 40;

class FrameStrip : public QWidget {
public:
    FrameStrip(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas)
        : m_spriteWorkspace(spriteWorkspace) {
        const auto toggle = [&](const QString& text, void (PixelCanvas::*set)(bool)) {
            auto* action = new QAction(text, this);
            action->setCheckable(true);
            connect(action, &QAction::toggled, &canvas, set);
            return action;
        };
        m_list->setObjectName("frames");
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setWrapping(false);
        m_list->setIconSize({frameIconSide, frameIconSide});
        m_list->setSpacing(3);
        m_list->setFixedHeight(frameIconSide + 44);
        layOutPanel(this, {m_list},
                    {makeAction(this, "Add frame", "add", {}, [this] { add(false); }),
                     makeAction(this, "Duplicate frame", "duplicate", {}, [this] { add(true); }),
                     makeAction(this, "Delete frame", "delete", {}, [this] { remove(); }),
                     makeAction(this, "Move frame earlier", "left", {}, [this] { shift(-1); }),
                     makeAction(this, "Move frame later", "right", {}, [this] { shift(1); }),
                     toggle("Onion skin", &PixelCanvas::showOnionSkin),
                     toggle("Tiled", &PixelCanvas::showTiled)});
        connect(&spriteWorkspace, &SpriteWorkspace::changed, this, &FrameStrip::refresh);
        connect(m_list, &QListWidget::currentRowChanged, this,
                [this](int row) { m_spriteWorkspace.open(m_spriteWorkspace.name(), row); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        const Sprite& sprite = m_spriteWorkspace.sprite();
        const QSignalBlocker quiet(m_list);
        const int count = isVisible() ? static_cast<int>(sprite.frames.size()) : 0;
        while (m_list->count() > count) {
            delete m_list->takeItem(count);
        }
        for (int index = 0; index < count; ++index) {
            QListWidgetItem* item =
                index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
            item->setIcon(frameIcon(m_spriteWorkspace.document().assets()->atlas,
                                    sprite.frames[index], frameIconSide));
            item->setText(QString("%1 ms").arg(sprite.duration(index)));
        }
        m_list->setCurrentRow(m_spriteWorkspace.frameIndex());
    }

    /// Then opens the frame at `next`.
    void edit(const QString& step, int next,
              const std::function<void(Sprite&, ArtPatch&)>& change) {
        m_spriteWorkspace.guard([&] {
            const std::string name = m_spriteWorkspace.name();
            editFrames(m_spriteWorkspace.document(), step, name, change);
            m_spriteWorkspace.open(name, next);
        });
    }

    void add(bool asCopy) {
        const int at = m_spriteWorkspace.frameIndex() + 1;
        edit("Add frame", at, [&](Sprite& sprite, ArtPatch& patch) {
            std::string name;
            for (int number = 0;
                 name.empty() ||
                 isSpriteNameTaken(m_spriteWorkspace.document().assets()->atlas, name);
                 ++number) {
                name = m_spriteWorkspace.name() + "_" + std::to_string(number);
            }
            const Image& current =
                m_spriteWorkspace.document().art().image(m_spriteWorkspace.frame());
            patch.images[name] = asCopy ? current : Image(current.size());
            sprite.frames.insert(sprite.frames.begin() + at, name);
            sprite.durations.insert(sprite.durations.begin() + at, int{sprite.durations[at - 1]});
        });
    }

    void remove() {
        edit("Delete frame", m_spriteWorkspace.frameIndex(),
             [at = m_spriteWorkspace.frameIndex()](Sprite& sprite, ArtPatch&) {
                 sprite.frames.erase(sprite.frames.begin() + at);
                 sprite.durations.erase(sprite.durations.begin() + at);
             });
    }

    void shift(int by) {
        if (const int at = m_spriteWorkspace.frameIndex();
            at + by >= 0 && at + by < m_list->count()) {
            edit("Move frame", at + by, [&](Sprite& sprite, ArtPatch&) {
                std::swap(sprite.frames[at], sprite.frames[at + by]);
                std::swap(sprite.durations[at], sprite.durations[at + by]);
            });
        }
    }

    SpriteWorkspace& m_spriteWorkspace;
    QListWidget* m_list = new QListWidget;
};

} // namespace

QWidget* frameStrip(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas) {
    return new FrameStrip(spriteWorkspace, canvas);
}

} // namespace pr::editor
