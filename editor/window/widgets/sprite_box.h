#pragma once

#include "model/assets.h"
#include "window/widgets/fields.h"

#include <QHash>
#include <QStringListModel>

#include <memory>

namespace pr::editor {

/// Names of sprites, each with a thumbnail that is only made once it is asked for.
class SpriteNames : public QStringListModel {
public:
    void setAssets(std::shared_ptr<const Assets> assets);
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Assets> m_assets;
    mutable QHash<QString, QIcon> m_icons;
};

/// Opens as a grid of thumbnails under a search field.
class SpriteBox : public NameBox {
public:
    using NameBox::NameBox;

    void showPopup() override;

    /// If it is set, the grid has a button that calls it with the files that the user then chooses.
    std::function<void(const QStringList&)> onFiles;
};

} // namespace pr::editor
