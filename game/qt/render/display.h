#pragma once

#include "model/problem.h"

#include <QApplication>

#include <memory>
#include <optional>

namespace pr::render {

/// Connects to the display, and asks for OpenGL 3.3 on it. Where Qt would abort for want of
/// either, the program says so and exits with status 1. `advice` ends that message.
std::unique_ptr<QApplication> openDisplay(const char* advice);

/// Why the game cannot be drawn here, if it cannot.
std::optional<Problem> findOpenGlProblem();

/// The largest size at which a new window fits on the screen with its frame, in Qt's pixels.
QSize roomForWindow(const QScreen& screen);

/// Whether the current context is software OpenGL on X11.
bool isSoftwareOnX11();

/// Gives the program's windows the icon and the desktop entry of this name.
void setDesktopName(const QString& name);

} // namespace pr::render
