#pragma once

#include "atlases/art_document.h"

namespace pr::editor {

/// Which of the loose sprites the user is marking, and with what. None of it is saved.
class ArtSelection : public QObject {
    Q_OBJECT

public:
    enum class Tool { Pivot, NineSlice };

    explicit ArtSelection(ArtDocument& document);

    ArtDocument& document() const { return m_document; }
    /// The document has each of them. It is only empty if that has no sprite at all.
    const Names& names() const { return m_names; }
    void select(Names names);
    /// The frame that stands for one of them.
    std::string frameOf(const std::string& name) const;

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);

signals:
    /// The selection has changed, or the document has.
    void changed();

private:
    ArtDocument& m_document;
    Names m_names;
    Tool m_tool = Tool::Pivot;
};

} // namespace pr::editor
