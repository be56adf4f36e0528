#include "desktop/image_file.h"
#include "qt/game_widget.h"
#include "support/arena.h"
#include "support/poison_scene.h"
#include "support/scratch.h"
#include "support/test_list.h"
#include "window/widgets/zoom_view.h"

#include <QScreen>
#include <QVBoxLayout>
#include <QtEndian>

namespace screen_test {

using namespace pr;
using namespace pr::test;

namespace {

class PoisonScreen : public player::Screen {
public:
    void drawScene(ui::Pen& pen) override {
        const picture::Anchor anchor =
            picture::placeScene(pen.picture().clip().size(), scaling, usualSceneSize);
        const picture::DeviceRect all = pen.picture().clip();
        pen.picture().setClip(anchor.toDevice(Rect::at({}, usualSceneSize)));
        scene.draw(anchor, pen.picture());
        pen.picture().setClip(all);
    }

    bool isAnimated() const override { return moves; }
    void tick(sim::Input /*input*/) override { ++ticks; }

    PoisonScene scene{1};
    picture::Scaling scaling = picture::Scaling::Whole;
    bool moves = false;
    int ticks = 0;
};

class PoisonView : public editor::ZoomView {
public:
    PoisonView() : ZoomView(PoisonScene::size) {}

    PoisonScene scene{2};

private:
    void drawContent(picture::Picture& picture) override {
        picture.fill(picture::DeviceRect::at({}, deviceSize()), Colour::rgb(0));
        scene.draw(anchor(), picture);
    }
    void pointerPressed(const QMouseEvent& /*event*/) override {}
};

/// What the X server holds, from the corner of the screen, where the windows stand.
Image screenshot(Rect area) {
    return io::fromQt(QGuiApplication::primaryScreen()->grabWindow(0).toImage()).cropped(area);
}

/// The same from the server's own memory, an XWD file, which a Wayland client can read too.
Image wholeScreen() {
    const std::string file = io::readFile(qEnvironmentVariable("RAIDERS_TEST_SCREEN"));
    enum Field { HeaderBytes = 0, Width = 4, Height = 5, RowBytes = 12, Colours = 19 };
    constexpr int bytesPerColour = 12;
    const auto field = [&](std::size_t index) { return qFromBigEndian<int>(&file[4 * index]); };
    const char* pixels = &file[field(HeaderBytes) + (field(Colours) * bytesPerColour)];
    return io::fromQt(QImage(reinterpret_cast<const uchar*>(pixels), field(Width), field(Height),
                             field(RowBytes), QImage::Format_RGB32));
}

/// Whether this picture of a poison scene at zoom 1 is anywhere on the screen.
bool isOnScreen(const Image& expected) {
    const Image screen = wholeScreen();
    const Point mark = PoisonScene::tiledArea.corner();
    const auto found = std::ranges::search(
        screen.pixels(), expected.row(mark.y).subspan(mark.x, PoisonScene::tiledArea.w));
    const auto index = static_cast<int>(found.begin() - screen.pixels().begin());
    const Rect place =
        Rect::at(Point{index % screen.width(), index / screen.width()} - mark, expected.size());
    return !found.empty() && screen.rect().contains(place) && screen.cropped(place) == expected;
}

} // namespace

/// Exactness all the way to the screen. CTest runs it at several values of QT_SCALE_FACTOR.
class ScreenTest : public QObject {
    Q_OBJECT

    const double m_scale = qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble();

private slots:
    void theGamesWindowEqualsTheReference_data() {
        QTest::addColumn<bool>("moves");
        QTest::addColumn<bool>("isStraight");
        QTest::addColumn<bool>("usesOpenGl");
        QTest::newRow("still, composed by Qt") << false << true << true;
        QTest::newRow("moving, drawn straight into the window") << true << true << true;
        QTest::newRow("moving, composed by Qt") << true << false << true;
        QTest::newRow("still, in software") << false << false << false;
        QTest::newRow("moving, in software") << true << false << false;
    }

    void theGamesWindowEqualsTheReference() {
        QFETCH(bool, moves);
        QFETCH(bool, isStraight);
        QFETCH(bool, usesOpenGl);
        player::GameWidget window(nullptr, player::steadyTime, usesOpenGl);
        if (usesOpenGl && !isStraight) {
            window.glView()->alwaysDrawThroughQt();
        }
        const auto screen = std::make_shared<PoisonScreen>();
        screen->moves = moves;
        screen->scaling = picture::Scaling::Fit;
        window.open(bundledPack(), {}, {}).screens().show(screen);
        for (const QSize size : {QSize(640, 360), QSize(701, 423), QSize(803, 497), QSize(333, 250),
                                 QSize(950, 591)}) {
            window.setGeometry(QRect({}, size));
            window.show();
            QVERIFY(QTest::qWaitForWindowExposed(&window));
            QCOMPARE(window.devicePixelRatio(), m_scale);

            QCOMPARE(usesOpenGl && window.glView()->drawsStraight(), isStraight);
            screen->ticks = 0;
            QVERIFY_SOON(!moves || screen->ticks > 2 * player::FixedStep::mostTicksInFrame);

            // Each of these sizes is at least 16:9 high, so the width decides the zoom.
            const Size pixels{qRound(size.width() * m_scale), qRound(size.height() * m_scale)};
            const int sceneHeight = qCeil((360.0 * pixels.w / 640) - 0.5);
            const int top = (pixels.h - sceneHeight) / 2;
            Image expected = screen->scene.reference(pixels, 0, top, pixels.w, 640);
            expected.fill({0, 0, pixels.w, top}, Colour::rgb(0));
            QCOMPARE_SOON(countDifferences(screenshot(expected.rect()), expected), 0);
            // The control: the same comparison notices a shift of one pixel.
            QVERIFY(countDifferences(screenshot(expected.rect()),
                                     screen->scene.reference(pixels, 1, top, pixels.w, 640)) > 100);
        }
    }

    void anExposeShowsThePresentFrameAndNoOlderOne() {
        player::GameWidget window;
        const auto screen = std::make_shared<PoisonScreen>();
        screen->moves = true;
        window.open(bundledPack(), {}, {}).screens().show(screen);
        const Size pixels{qRound(640 * m_scale), qRound(360 * m_scale)};
        window.setGeometry(0, 0, 640, 360);
        window.show();
        QVERIFY_SOON(screen->ticks > 2 * player::FixedStep::mostTicksInFrame);
        const Image old = screenshot(Rect::at({}, pixels));
        screen->scene = PoisonScene(2);
        QVERIFY_SOON(screenshot(old.rect()) != old);
        const Image present = screenshot(old.rect());

        QExposeEvent expose(window.rect());
        QCoreApplication::sendEvent(window.windowHandle(), &expose);
        QCOMPARE(countDifferences(screenshot(old.rect()), present), 0);
    }

    /// CTest also runs this under Weston, where Qt draws the title bar.
    void theGameKeepsMovingAndExactWhereverItsWindowIs() {
        player::GameWidget window;
        const auto screen = std::make_shared<PoisonScreen>();
        screen->moves = true;
        window.open(bundledPack(), {}, {}).screens().show(screen);
        window.resize(qCeil(640 / m_scale), qCeil(360 / m_scale));
        window.show();
        for (const int seed : {1, 2, 3}) {
            screen->scene = PoisonScene(seed);
            QVERIFY_SOON(isOnScreen(screen->scene.reference(PoisonScene::size, 0, 0, 1, 1)));
            QVERIFY(!isOnScreen(screen->scene.reference(PoisonScene::size, 0, 0, 11, 10)));
        }
        QCOMPARE(window.glView()->drawsStraight(), !qEnvironmentVariableIsSet("WAYLAND_DISPLAY"));
    }

    void theEditorsCanvasEqualsTheReference() {
        QWidget window;
        auto* view = new PoisonView;
        // At an odd place in its window, as it is among docks.
        auto* layout = new QVBoxLayout(&window);
        layout->setContentsMargins(7, 13, 0, 0);
        layout->addWidget(view);
        window.setGeometry(0, 0, 611, 433);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        for (int tenths = 5; tenths <= 60; tenths += 3) {
            view->setZoom(picture::Zoom::reduced(tenths, 10), view->rect().center());
            const Rect area{qRound(7 * m_scale), qRound(13 * m_scale), int(600 * m_scale),
                            int(415 * m_scale)};
            const Image expected = view->scene.reference(area.size(), view->anchor().at.x,
                                                         view->anchor().at.y, tenths, 10);
            QCOMPARE_SOON(countDifferences(screenshot(area), expected), 0);
        }
    }
};

RAIDERS_DISPLAY_TEST(ScreenTest)

} // namespace screen_test

#include "screen_test.moc"
