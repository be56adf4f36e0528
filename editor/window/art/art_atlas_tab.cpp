#include "document/sprite_edits.h"
#include "window/art/art_panels.h"
#include "window/sprites/atlas_panel.h"

namespace pr::editor {
namespace {

std::string artHeadingOf(const packer::Option& option) {
    using enum packer::Option::Use;
    return option.use == Encoding ? "Compression"
           : option.use == Layout ? "Layout"
                                  : "Engine and files";
}

class ArtAtlasTab : public AtlasPanel {
public:
    ArtAtlasTab(ArtSelection& selection, NameLists& names, std::function<void()> showSprites,
                std::function<void()> build)
        : AtlasPanel(artHeadingOf, names, "Save and build"), m_selection(selection),
          m_showSprites(std::move(showSprites)), m_build(std::move(build)) {
        connect(&selection.document(), &ArtDocument::changed, this, &ArtAtlasTab::repack);
    }

private:
    std::optional<Subject> subject() const override {
        const ArtDocument& document = m_selection.document();
        const BuildSettings& settings = document.settings();
        const BuildSettings::Entry& atlas = document.atlas();
        const auto pack = [art = document.art(), described = document.sprites().described,
                           stem = atlas.job.stem](const Object& values) {
            packer::Sources sources = art->sources;
            sources.described = described;
            const Value options(values);
            return sources.images.empty()
                       ? AtlasPreview()
                       : previewAtlas(std::move(sources), packer::readAnyOptions(Node(options, "")),
                                      stem);
        };
        return Subject{document.art(), settings.optionValues(atlas.keys), document.optionValues(),
                       settings.optionValues({{"output", atlas.output}}), pack};
    }

    void change(const std::string& key, const Object& values) override {
        ArtDocument& document = m_selection.document();
        document.edit("Change the atlas",
                      document.settings().editsFor(document.atlas().output, values),
                      QString::fromStdString(key));
    }

    void openFrame(const std::string& frame) override {
        m_selection.select({spriteOfFrame(m_selection.document().sprites(), frame)});
        m_showSprites();
    }

    void act() override { m_build(); }

    ArtSelection& m_selection;
    std::function<void()> m_showSprites;
    std::function<void()> m_build;
};

} // namespace

QWidget* artAtlasTab(ArtSelection& selection, NameLists& names, std::function<void()> showSprites,
                     std::function<void()> build) {
    return new ArtAtlasTab(selection, names, std::move(showSprites), std::move(build));
}

} // namespace pr::editor
