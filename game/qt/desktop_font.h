#pragma once

#include "player/view/system_font.h"

namespace pr::ui {

/// Qt's default font. Using it needs a QGuiApplication.
class DesktopFont final : public SystemFont {
public:
    double widthOf(const std::string& line) const override;
    Image draw(const std::string& line, Size image, double fontSize, int baseline) const override;
};

} // namespace pr::ui
