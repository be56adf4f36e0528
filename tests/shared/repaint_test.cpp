#include "codecs/png_chunks.h"
#include "codecs/png_codec.h"
#include "support/raw_png.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QImage>

namespace repaint_test {

using namespace pr;
using namespace pr::test;
using namespace std::string_literals;

namespace {

std::string randomBytes(Random& random, int count) {
    std::string bytes(count, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.below(256)); });
    return bytes;
}

std::string randomPng(Random& random, Size size, int depth, int type) {
    const int channels = std::array{1, 0, 3, 1, 2, 0, 4}[type];
    std::string rows;
    for (int y = 0; y < size.h; ++y) {
        rows += '\0' + randomBytes(random, ((size.w * channels * depth) + 7) / 8);
    }
    Names chunks{"gAMA\0\1\x86\xa0"s, "tEXtCopyright\0Zoe"s, "myCkmine"};
    if (type == 3) {
        chunks.push_back("PLTE" + randomBytes(random, 3 << depth));
        chunks.push_back("tRNS" + randomBytes(random, 1));
    }
    return rawPng(size, depth, type, rows, chunks);
}

/// All 16 bits, as Qt reads them.
QImage deep(const std::string& png) {
    return QImage::fromData(QByteArrayView(png)).convertToFormat(QImage::Format_RGBA64);
}

} // namespace

class RepaintTest : public QObject {
    Q_OBJECT

private slots:
    void paintingChangesOnePixelOfAnyPngAndNothingElse() {
        Random random(7);
        for (const auto& [depth, type] : {std::pair(1, 0),
                                          {4, 0},
                                          {8, 0},
                                          {16, 0},
                                          {8, 2},
                                          {16, 2},
                                          {1, 3},
                                          {2, 3},
                                          {4, 3},
                                          {8, 3},
                                          {8, 4},
                                          {16, 4},
                                          {8, 6},
                                          {16, 6}}) {
            for (const Colour paint : {Colour::rgb(0x404040), Colour::rgb(0x123456), Colour{}}) {
                const std::string before =
                    randomPng(random, {random.between(2, 9), 5}, depth, type);
                Image image = io::decodePng(before, "");
                image.at(1, 2) = paint;
                const std::string after = io::repaintPng(before, image);
                QVERIFY(io::decodePng(after, "") == image);

                QImage wanted = deep(before);
                wanted.setPixelColor(1, 2, QColor(paint.r, paint.g, paint.b, paint.a));
                QVERIFY(depth < 16 ||
                        (deep(after) == wanted && deep(io::encodePng(image)) != wanted));
                for (const char* kept : {"gAMA", "tEXt", "myCk"}) {
                    QVERIFY(io::findChunk(io::pngChunks(after), kept) ==
                            io::findChunk(io::pngChunks(before), kept));
                }
                QVERIFY(type != 3 || depth == 8 ||
                        io::findChunk(io::pngChunks(after), "PLTE")
                            .starts_with(io::findChunk(io::pngChunks(before), "PLTE")));
            }
        }
    }

    void sixteenBitsFollowATurnAFlipAndANewCanvas() {
        Random random(8);
        const std::string before = randomPng(random, {6, 4}, 16, 6);
        const Image image = io::decodePng(before, "");
        Image mirrored = image;
        mirrored.mirror({.x = true});
        const QImage flipped = deep(io::repaintPng(before, mirrored));
        for (int x = 0; x < image.width(); ++x) {
            const QImage column = deep(before).copy(image.width() - 1 - x, 0, 1, image.height());
            QVERIFY(flipped.copy(x, 0, 1, image.height()) == column);
        }
        QVERIFY(deep(io::repaintPng(before, image.turnedClockwise())).pixelColor(3, 0) ==
                deep(before).pixelColor(0, 0));
        QVERIFY(deep(io::repaintPng(before, framed(image, {10, 8}, {2, 2}))).copy(2, 2, 6, 4) ==
                deep(before));
    }
};

RAIDERS_TEST(RepaintTest)

} // namespace repaint_test

#include "repaint_test.moc"
