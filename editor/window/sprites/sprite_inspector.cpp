#include "document/project_edits.h"
#include "document/sprite_edits.h"
#include "model/limits.h"
#include "model/node.h"
#include "modes/registry.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"
#include "window/widgets/property_form.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace pr::editor {
namespace {

constexpr int previewSide = 72;
constexpr int damageFields = 3;

const Properties& spriteProperties() {
    static const Properties properties = [] {
        using Type = Property::Type;
        constexpr int far = limits::spriteSideInLevel;
        Properties all{
            {"duration",
             Type::Integer,
             {},
             "Of this frame, in milliseconds.",
             1,
             limits::frameMilliseconds},
            {.key = "direction",
             .type = Type::Choice,
             .help = "The order in which the frames play.",
             .choices = directionNames()},
            {"pivot_x", Type::Integer, {}, "The point that sits on a cell's centre.", -far, far},
            {"pivot_y", Type::Integer, {}, "The point that sits on a cell's centre.", -far, far}};
        for (Property& property : all) {
            property.unit = property.key == "duration" ? "ms" : "px";
        }
        for (int stage = 1; stage <= damageFields; ++stage) {
            all.push_back(
                {"damage_" + std::to_string(stage),
                 Type::Sprite,
                 {},
                 "Shown as it takes hits, the worst last. With none, cracks are derived."});
        }
        return all;
    }();
    return properties;
}

class SpriteInspector : public QWidget {
public:
    SpriteInspector(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names)
        : m_spriteWorkspace(spriteWorkspace),
          m_form(new PropertyForm(spriteProperties(), names,
                                  std::bind_front(&SpriteInspector::set, this),
                                  &NameLists::ownSprites)) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(2, 0, 2, 0);
        column->setSpacing(3);
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setFixedHeight(previewSide);
        column->addWidget(m_preview);
        column->addWidget(m_form);
        const auto button = [&](const QString& text, const std::function<void()>& run) {
            auto* made = new QPushButton(text);
            made->setFocusPolicy(Qt::TabFocus);
            connect(made, &QPushButton::clicked, this, run);
            return made;
        };
        column->addWidget(button("Hit box from the selection", [this, &canvas] {
            const Rect box = canvas.selection();
            describe([&](Sprite& sprite) {
                sprite.hitBox = box.empty() ? std::nullopt : std::optional(box);
            });
            emit m_spriteWorkspace.workspace().feedback().said(
                box.empty() ? "Nothing is selected, so the hit box is the sprite's visible pixels."
                            : "The hit box is set.");
        }));
        column->addWidget(button("Clear the damage stages", [this] {
            describe([](Sprite& sprite) { sprite.damage.clear(); });
            emit m_spriteWorkspace.workspace().feedback().said(
                "With no damage stages, the game cracks the sprite as it takes hits.");
        }));
        for (const ModeSchema* schema : sim::schemas()) {
            for (const Role& role : schema->roles) {
                QPushButton* paint = button(io::qt("Paint it as a new " + role.name),
                                            [this, &role] { makeKind(role.name); });
                column->insertWidget(column->indexOf(m_form), paint);
                paint->hide();
                connect(&spriteWorkspace.workspace(), &Workspace::levelChanged, paint,
                        [&spriteWorkspace, paint, schema] {
                            paint->setVisible(spriteWorkspace.workspace().schema() == schema);
                        });
            }
        }
        m_animation.setSingleShot(true);
        connect(&m_animation, &QTimer::timeout, this, &SpriteInspector::animate);
        connect(&spriteWorkspace, &SpriteWorkspace::changed, this, &SpriteInspector::refresh);
        connect(&spriteWorkspace.workspace().navigation(), &Navigation::fieldWanted, this,
                [this](const QString& panel, const std::string&, const std::string& sprite) {
                    if (panel == "Sprites") {
                        m_spriteWorkspace.open(sprite);
                    }
                });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    Point pivot() const {
        return m_spriteWorkspace.sprite().pivotIn(m_spriteWorkspace.document()
                                                      .assets()
                                                      ->atlas.frames.at(m_spriteWorkspace.frame())
                                                      .sourceSize);
    }

    void refresh() {
        setEnabled(!m_spriteWorkspace.name().empty());
        if (m_spriteWorkspace.name().empty() || !isVisible()) {
            return;
        }
        const Sprite& sprite = m_spriteWorkspace.sprite();
        Object values{{"duration", sprite.duration(m_spriteWorkspace.frameIndex())},
                      {"direction", directionNames()[static_cast<int>(sprite.direction)]},
                      {"pivot_x", pivot().x},
                      {"pivot_y", pivot().y}};
        for (std::size_t stage = 0; stage < sprite.damage.size(); ++stage) {
            values.emplace_back("damage_" + std::to_string(stage + 1), sprite.damage[stage]);
        }
        m_form->showValues(values, {});
        m_animation.start(0);
    }

    void animate() {
        if (const std::vector<int> cycle = m_spriteWorkspace.sprite().cycle();
            !cycle.empty() && isVisible()) {
            const int index = cycle[m_shown++ % cycle.size()];
            m_preview->setPixmap(frameIcon(m_spriteWorkspace.document().assets()->atlas,
                                           m_spriteWorkspace.sprite().frames[index], previewSide)
                                     .pixmap(previewSide));
            if (cycle.size() > 1) {
                m_animation.start(m_spriteWorkspace.sprite().duration(index));
            }
        }
    }

    void describe(const std::function<void(Sprite&)>& change, const QString& mergeKey = {}) {
        m_spriteWorkspace.guard([&] {
            describeSprite(m_spriteWorkspace.document(), std::string(m_spriteWorkspace.name()),
                           change, mergeKey);
        });
    }

    void set(const Property& property, const Value& value) {
        const int number = value.is<double>() ? static_cast<int>(value.as<double>()) : 0;
        const auto change = [&](Sprite& sprite) {
            if (property.key == "duration") {
                sprite.durations.resize(m_spriteWorkspace.sprite().frames.size(),
                                        sprite.duration(0));
                sprite.durations[m_spriteWorkspace.frameIndex()] = number;
            } else if (property.key == "direction") {
                sprite.direction = static_cast<Direction>(Node(value, "").choice(directionNames()));
            } else if (property.type == Property::Type::Integer) {
                sprite.pivot =
                    property.key == "pivot_x" ? Point{number, pivot().y} : Point{pivot().x, number};
            } else if (const std::size_t stage = property.key.back() - '1';
                       stage < sprite.damage.size()) {
                sprite.damage[stage] = value.as<std::string>();
            } else {
                sprite.damage.push_back(value.as<std::string>());
            }
        };
        describe(change, io::qt(m_spriteWorkspace.frame() + "/" + property.key));
    }

    void makeKind(const std::string& role) {
        m_spriteWorkspace.workspace().addKind(kindFor(std::string(m_spriteWorkspace.name()), role));
        emit m_spriteWorkspace.workspace().navigation().levelWanted();
    }

    SpriteWorkspace& m_spriteWorkspace;
    QLabel* m_preview = new QLabel;
    PropertyForm* m_form;
    QTimer m_animation;
    std::size_t m_shown = 0;
};

} // namespace

QWidget* spriteInspector(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names) {
    return new SpriteInspector(spriteWorkspace, canvas, names);
}

} // namespace pr::editor
