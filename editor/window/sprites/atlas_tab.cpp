#include "document/project_edits.h"
#include "exporters/formats.h"
#include "model/builtin.h"
#include "packer/job.h"
#include "packer/lossy.h"
#include "packer/output.h"
#include "window/sprites/atlas_panel.h"
#include "window/sprites/sprite_panels.h"

#include <QFileDialog>

namespace pr::editor {
namespace {

/// A game's own atlas is always exact.
std::string projectHeadingOf(const packer::Option& option) {
    using enum packer::Option::Use;
    return option.use == Layout     ? "Layout"
           : option.use == Encoding ? "Only for Export the atlas"
                                    : "";
}

/// The project's own sprites.
packer::Sources ownSources(const Atlas& all, bool trim) {
    packer::Sources sources{.described = all.described};
    std::erase_if(sources.described,
                  [](const auto& entry) { return entry.first.starts_with(builtinPrefix); });
    for (const auto& [name, frame] : all.frames) {
        if (!name.starts_with(builtinPrefix)) {
            sources.images[name] = packer::Source::of(all.restore(frame), name, trim);
        }
    }
    return sources;
}

/// Of a project's options, only those of layout count.
packer::Options projectOptionsOf(const Object& layout, const Object& encoding) {
    const Value ofLayout(layout);
    const Value ofEncoding(encoding);
    Problems warnings;
    return packer::readAnyOptions(
        Node(ofEncoding, ""), packer::readOptions(Node(ofLayout, projectFile, "atlas"), warnings));
}

class AtlasTab : public AtlasPanel {
public:
    AtlasTab(SpriteWorkspace& spriteWorkspace, NameLists& names)
        : AtlasPanel(projectHeadingOf, names, "Export the atlas…"),
          m_spriteWorkspace(spriteWorkspace) {
        connect(&document(), &Document::assetsChanged, this, &AtlasTab::repack);
        connect(&document(), &Document::changed, this, &AtlasTab::repack);
    }

private:
    Document& document() const { return m_spriteWorkspace.document(); }

    std::optional<Subject> subject() const override {
        const std::shared_ptr<const Assets> assets = document().assets();
        if (!assets) {
            return std::nullopt;
        }
        const Object now = overlaid(document().project().atlasOptions, m_encoding);
        const auto pack = [assets, now, encoding = m_encoding](const Object& values) {
            return previewAtlas(ownSources(assets->atlas, true),
                                projectOptionsOf(values, values == now ? encoding : Object()),
                                "atlas");
        };
        return Subject{assets, document().stored().project().atlasOptions, now, {}, pack};
    }

    void change(const std::string& key, const Object& values) override {
        Object layout = document().project().atlasOptions;
        for (const packer::Option& option : packer::allOptions()) {
            if (const Value* value = findKey(values, option.key)) {
                setOrOmit(option.use == packer::Option::Use::Layout ? layout : m_encoding,
                          option.key, *value, option.fallback);
            }
        }
        if (layout == document().project().atlasOptions) {
            repack();
        } else {
            document().edit(
                "Change the atlas", [&](Project& project) { project.atlasOptions = layout; },
                io::qt("atlas/" + key));
        }
    }

    void openFrame(const std::string& frame) override {
        m_spriteWorkspace.guard([&] { m_spriteWorkspace.openFrame(frame); });
    }

    void act() override {
        QStringList filters;
        for (const packer::Format& format : packer::allFormats()) {
            filters << QString("%1 (*%2)")
                           .arg(format.title, *format.extension != 0 ? format.extension : ".png");
        }
        QString filter = filters.front();
        const QFileInfo file(QFileDialog::getSaveFileName(
            this, "Export the atlas", QDir::home().filePath("atlas"), filters.join(";;"), &filter));
        if (file.fileName().isEmpty()) {
            return;
        }
        m_spriteWorkspace.guard([&] {
            packer::Options options =
                projectOptionsOf(document().project().atlasOptions, m_encoding);
            options.format = packer::allFormats()[filters.indexOf(filter)].name;
            Problems warnings;
            const Atlas& own = document().assets()->atlas;
            options = packer::withoutConflicts(options, own.described, warnings);
            const packer::LossyAtlas packed =
                packer::packWithLoss(ownSources(own, options.trim), options);
            const QString stem = file.dir().filePath(file.completeBaseName());
            packer::Destination(stem).write(packed.atlas, options, warnings, packed.pages);
            emit m_spriteWorkspace.workspace().feedback().said(
                "Exported " + stem + io::qt(options.style.imageExtension) +
                (warnings.empty() ? "" : io::qt("; " + warnings.back().cause)));
        });
    }

    SpriteWorkspace& m_spriteWorkspace;
    /// They are not part of the project.
    Object m_encoding;
};

} // namespace

QWidget* atlasTab(SpriteWorkspace& spriteWorkspace, NameLists& names) {
    return new AtlasTab(spriteWorkspace, names);
}

} // namespace pr::editor
