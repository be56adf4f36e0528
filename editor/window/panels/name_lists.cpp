#include "desktop/path_within.h"
#include "document/music.h"
#include "document/ready_parts.h"
#include "document/sound_edits.h"
#include "document/sprite_edits.h"
#include "document/wave_edits.h"
#include "model/builtin.h"
#include "modes/registry.h"
#include "sim/parts/event_design.h"
#include "window/panels/panels.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/property_form.h"

#include <set>

namespace pr::editor {
namespace {

void setNames(QStringListModel& model, const Names& names, bool withNone) {
    QStringList list(withNone ? 1 : 0);
    // The project's own names come before the built-in ones.
    for (const bool builtin : {false, true}) {
        for (const std::string& name : names) {
            if (name.starts_with(builtinPrefix) == builtin) {
                list << io::qt(name);
            }
        }
    }
    if (list != model.stringList()) {
        model.setStringList(list);
    }
}

/// An animation stands for its frames.
Names spritesToOffer(const Atlas& atlas) {
    std::set<std::string> frames;
    for (const auto& [name, animation] : atlas.allAnimations()) {
        frames.insert(animation.frames.begin(), animation.frames.end());
    }
    Names names = atlas.spriteNames();
    std::ranges::stable_partition(names,
                                  [&](const std::string& name) { return !frames.contains(name); });
    std::erase_if(names, [&](const std::string& name) {
        return name.starts_with(builtinPrefix) && frames.contains(name);
    });
    return names;
}

std::string importForField(Workspace& workspace, Property::Type type, const QStringList& paths,
                           QWidget* parent) {
    Document& document = workspace.document();
    const bool isSound = type == Property::Type::Sound;
    const std::string within =
        io::pathWithin(document.folder() + (isSound ? "/sounds" : "/sprites"), paths.front())
            .toStdString();
    std::string name = io::toName(io::withoutExtension(within));
    Problems problems;
    if (name.empty() && document.assets() && !attempt(problems, [&] {
            name = isSound ? importSound(document, paths.front())
                           : importArt(workspace, paths, ImportBy::Field, parent);
        })) {
        emit workspace.feedback().reported(problems);
    }
    return isSound || name.empty() || !document.assets()
               ? name
               : spriteOfFrame(document.assets()->atlas, name);
}

class LiveNameLists : public QObject, public NameLists {
public:
    LiveNameLists(Workspace& workspace, QObject* owner) : QObject(owner) {
        import = std::bind_front(importForField, std::ref(workspace));
        connect(&workspace, &Workspace::levelChanged, this, [&] {
            listKinds(workspace.project());
            listForEvents(workspace);
            listMusic(workspace.document());
        });
        connect(&workspace.document(), &Document::assetsChanged, this, [&] {
            sprites.setAssets(workspace.document().assets());
            ownSprites.setAssets(workspace.document().assets());
            Names names = spritesToOffer(workspace.document().assets()->atlas);
            setNames(sprites, names, false);
            std::erase_if(names,
                          [](const std::string& name) { return name.starts_with(builtinPrefix); });
            setNames(ownSprites, names, false);
            setNames(sounds, keysOf(workspace.document().assets()->sounds), true);
            listMusic(workspace.document());
        });
    }

private:
    void listMusic(const Document& document) {
        if (document.assets()) {
            setNames(music, m_musicFinder.find(document.project(), document.assets()->sounds),
                     true);
        }
    }

    void listForEvents(const Workspace& workspace) {
        Names waves;
        if (const LayerSchema* layer = waveLayerOf(workspace.level())) {
            for (const Grid& grid : workspace.level().layers.at(layer->name)) {
                if (const std::string name = nameOf(grid); !name.empty()) {
                    waves.push_back(name);
                }
            }
        }
        Names values;
        if (const ModeSchema* schema = workspace.schema()) {
            std::ranges::transform(schema->changeable, std::back_inserter(values), &Property::key);
        }
        setNames(parts[sim::waveNames], waves, true);
        setNames(parts[sim::valueNames], values, true);
    }

    void listKinds(const Project& project) {
        // Enemies stand under no role. They are the painted kinds that can name others.
        ByName<Names> byRole;
        for (const Kind& kind : project.kinds) {
            const Role* role = findRole(sim::schemas(), kind.role);
            byRole[kind.role].push_back(kind.name);
            if (!isPartRole(sim::schemas(), kind.role) && role &&
                std::ranges::any_of(role->properties, &Property::namesKinds)) {
                byRole[""].push_back(kind.name);
            }
        }
        for (const Kind& ready : readyParts()) {
            if (!project.findKind(ready.name)) {
                byRole[ready.role].push_back(ready.name);
            }
        }
        setNames(kinds, byRole[""], true);
        for (const Role& role : sim::schemas().front()->parts) {
            setNames(parts[role.name], byRole[role.name], true);
        }
        for (const ModeSchema* schema : sim::schemas()) {
            for (const Role& role : schema->roles) {
                setNames(parts[role.name], byRole[role.name], true);
            }
        }
    }

    MusicFinder m_musicFinder;
};

} // namespace

NameLists& nameListsOf(Workspace& workspace, QObject* owner) {
    return *new LiveNameLists(workspace, owner);
}

} // namespace pr::editor
