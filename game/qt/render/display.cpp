#include "qt/render/display.h"

#include "desktop/command_line.h"
#include "desktop/image_file.h"

#include <QIcon>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>
#include <QScreen>
#include <QSurfaceFormat>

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

    static void handle(QtMsgType type, const QMessageLogContext& /*where*/,
                       const QString& /*what*/) {
        if (type == QtFatalMsg) {
            io::printProblems({{QCoreApplication::applicationName().toStdString(), "", text()}});
            std::_Exit(io::exitBadInput);
        }
    }

    QtMessageHandler m_previous;
};

constexpr const char* noOpenGl =
    "the game needs OpenGL 3.3, which this display does not offer; "
    "install or update the graphics driver (on Debian: libgl1-mesa-dri)";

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

std::optional<Problem> findOpenGlProblem() {
    const FatalErrorTrap trap(noOpenGl);
    const QString platform = QGuiApplication::platformName();
    const std::string program = QCoreApplication::applicationName().toStdString();
    if (platform == "offscreen" || platform == "minimal") {
        return Problem{program, "",
                       "the game needs a display with OpenGL, which Qt's " +
                           platform.toStdString() + " platform is not"};
    }
    QOpenGLContext context;
    if (!context.create() || context.isOpenGLES() || context.format().version() < qMakePair(3, 3)) {
        return Problem{program, "", noOpenGl};
    }
    return std::nullopt;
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
