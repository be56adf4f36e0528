#pragma once

#include "workspace/workspace.h"

namespace pr::editor {

/// Which sprite and frame the user is drawing, and in what colour. The tools are the workspace's.
class SpriteWorkspace : public QObject {
    Q_OBJECT

public:
    explicit SpriteWorkspace(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    Document& document() const { return m_workspace.document(); }

    /// Empty if the project has no sprite.
    const std::string& name() const { return m_name; }
    const Sprite& sprite() const { return m_sprite; }
    int frameIndex() const { return m_frame; }
    /// There is a sprite.
    const std::string& frame() const { return m_sprite.frames[m_frame]; }
    void open(const std::string& name, int frame = 0);
    void openFrame(const std::string& frame);
    /// What is turned, resized or scaled together: the open sprite, unless others are selected
    /// with it.
    Names selected() const;
    void select(Names names) { m_selected = std::move(names); }

    const tools::Stamp& brush() const { return m_brush; }
    /// The first in the brush.
    Colour colour() const;
    /// Also takes up a painting tool.
    void setBrush(tools::Stamp brush);

    /// The same for one colour, which may be transparent.
    void setColour(Colour colour);

    /// Reports the failure of `work`. It is not run before the assets are there.
    void guard(const std::function<void()>& work) const;

signals:
    /// Another sprite or frame is open, or the art has changed.
    void changed();
    void brushChanged();

private:
    Workspace& m_workspace;
    std::string m_name;
    Names m_selected;
    Sprite m_sprite;
    int m_frame = 0;
    tools::Stamp m_brush;
};

/// Whatever colour hides under a transparent pixel, it is no paint.
tools::Paint paintOf(Colour colour);
Colour colourOf(tools::Paint paint);

} // namespace pr::editor
