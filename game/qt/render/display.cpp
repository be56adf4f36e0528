#include "qt/render/display.h"

#include "desktop/command_line.h"
#include "desktop/image_file.h"

#include <QIcon>
#include <QLibrary>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>
#include <QScreen>
#include <QSurfaceFormat>
#include <QWidget>

namespace pr::render {
namespace {

/// While it lives, Qt's own complaints are held back, and a fatal one becomes `message`.
class FatalErrorTrap {
public:
    explicit FatalErrorTrap(std::string message) : m_previous(qInstallMessageHandler(handle)) {
        text() = std::move(message);
    }
    ~FatalErrorTrap() { qInstallMessageHandler(m_previous); }
    FatalErrorTrap(const FatalErrorTrap&) = delete;
    FatalErrorTrap& operator=(const FatalErrorTrap&) = delete;

private:
    /// Qt's handler takes no context.
    static std::string& text() {
        static std::string message;
        return message;
    }

    static void handle(QtMsgType type, const QMessageLogContext& /*where*/, const QString& what) {
        // Qt says the same of a plug-in that finds no display, but only after it has said that.
        static bool isDisplayAtFault = false;
        isDisplayAtFault = isDisplayAtFault || what.contains("display");
        if (what.contains("the Qt platform plugin") && !isDisplayAtFault) {
            text() = "cannot open a window: " + what.toStdString() +
                     ". Install Qt's platform plug-ins (on Debian: qt6-qpa-plugins), or unpack "
                     "the whole of the download.";
        }
        if (type == QtFatalMsg) {
            io::printProblems({{QCoreApplication::applicationName().toStdString(), "", text()}});
            std::_Exit(io::exitBadInput);
        }
    }

    QtMessageHandler m_previous;
};

/// Asked for a context where X11 offers OpenGL but no driver is installed, Qt would abort.
bool lacksGlxDriver() {
#if QT_FEATURE_xcb == 1
    using Ask = void* (*)(void* display, int screen, int* count);
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const auto ask = reinterpret_cast<Ask>(QLibrary::resolve("GL", 1, "glXGetFBConfigs"));
    if (int count = 0; x11 && ask) {
        std::free(ask(x11->display(), 0, &count));
        return count == 0;
    }
#endif
    return false;
}

} // namespace

std::unique_ptr<QApplication> openDisplay(const char* advice) {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);

    const FatalErrorTrap trap("cannot open a window: there is no display (DISPLAY is " +
                              inQuotes(qgetenv("DISPLAY").toStdString()) + "). " + advice);
    return std::make_unique<QApplication>(io::qtArguments().count, io::qtArguments().values.data());
}

bool hasOpenGl() {
    static const bool isThere = [] {
        const FatalErrorTrap trap("the graphics driver has failed");
        const QString platform = QGuiApplication::platformName();
        QOpenGLContext context;
        return platform != "offscreen" && platform != "minimal" && !lacksGlxDriver() &&
               context.create() && !context.isOpenGLES() &&
               context.format().version() >= qMakePair(3, 3);
    }();
    return isThere;
}

picture::DeviceSize deviceSizeOf(const QWidget& widget) {
    const QSize pixels = widget.size() * widget.devicePixelRatio();
    return {pixels.width(), pixels.height()};
}

QSize roomForWindow(const QScreen& screen) {
    // The frame's size is not known before the window shows. Wayland does not tell of panels
    // either.
    constexpr QSize frame(8, 40);
    constexpr QSize panels(0, 56);
    return screen.availableSize() - frame -
           (QGuiApplication::platformName().startsWith("wayland") ? panels : QSize(0, 0));
}

bool isSoftwareOnX11() {
    const QString renderer(reinterpret_cast<const char*>(
        QOpenGLContext::currentContext()->functions()->glGetString(GL_RENDERER)));
    return QGuiApplication::platformName() == "xcb" &&
           renderer.contains(QRegularExpression("^(llvmpipe|softpipe|Software Rasterizer)"));
}

void setDesktopName(const QString& name) {
    QGuiApplication::setDesktopFileName(name);
    QGuiApplication::setWindowIcon(
        QPixmap::fromImage(io::toQt(io::loadImage(":/icons/" + name + ".png"))));
}

} // namespace pr::render
