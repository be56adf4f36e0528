#pragma once

#include "document/background_jobs.h"
#include "window/sprites/atlas_view.h"
#include "window/widgets/property_form.h"

class QCheckBox;

namespace pr::editor {

/// The packer's options beside the atlas that they give, with its bytes and error before and after
/// they were changed. It is the Atlas tab of both a project and loose art.
class AtlasPanel : public QWidget {
public:
    /// The heading that an option stands under; empty for one that is not offered.
    using HeadingOf = std::function<std::string(const packer::Option&)>;

    struct Subject {
        /// Another one for other art.
        std::shared_ptr<const void> art;
        /// The options as they are saved, as they are now, and as they are when reset.
        Object before;
        Object now;
        Object usual;
        /// Is called on another thread, and may throw.
        std::function<AtlasPreview(const Object& options)> pack;
    };

    AtlasPanel(const HeadingOf& headingOf, NameLists& names, const QString& action);

protected:
    /// Does nothing while the panel is hidden.
    void repack();

    virtual std::optional<Subject> subject() const = 0;
    /// The key is that of the option which the user has touched.
    virtual void change(const std::string& key, const Object& values) = 0;
    virtual void openFrame(const std::string& frame) = 0;
    /// For the button.
    virtual void act() = 0;

    void showEvent(QShowEvent* event) override;

private:
    struct Figures {
        std::int64_t bytes = 0;
        QString error;
        QString pixels;
    };
    /// What figures are of.
    using Key = std::pair<std::shared_ptr<const void>, Object>;

    QWidget* buildFigures();
    void showOptions(const Subject& shown);
    void set(const Property& property, const Value& value);
    void present(AtlasPreview preview);
    void showFigures();
    void showZoomTest(const Names& frames);
    static Figures figuresOf(const AtlasPreview& preview);

    Properties m_properties;
    Object m_usual;
    PropertyForm* m_form;
    AtlasView* m_view = new AtlasView;
    QLabel* m_summary;
    QLabel* m_zoomTest;
    QCheckBox* m_exact;
    /// Bytes, error and pixels: before, and now.
    std::array<std::array<QLabel*, 2>, 3> m_cells{};
    std::optional<Figures> m_before;
    std::optional<Figures> m_now;
    Key m_beforeKey;
    BackgroundJobs m_background;
};

} // namespace pr::editor
