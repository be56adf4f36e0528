#pragma once

#include "picture/picture.h"

#include <QApplication>

#include <memory>

namespace pr::render {

/// Connects to the display, and asks for OpenGL 3.3 on it. Where Qt would abort for want of a
/// display or of its plug-in, the program says so and exits with status 1. `advice` ends that
/// message.
std::unique_ptr<QApplication> openDisplay(const char* advice);

/// Version 3.3, on the open display. Without it, games are drawn in software.
bool hasOpenGl();

picture::DeviceSize deviceSizeOf(const QWidget& widget);

/// The largest size at which a new window fits on the screen with its frame, in Qt's pixels.
QSize roomForWindow(const QScreen& screen);

/// Whether the current context is software OpenGL on X11.
bool isSoftwareOnX11();

/// Gives the program's windows the icon and the desktop entry of this name.
void setDesktopName(const QString& name);

} // namespace pr::render
