#include "fuzz/photoshop_file.h"
#include "importers/clip.h"
#include "support/packing.h"
#include "support/test_list.h"

namespace photoshop_test {

using namespace pr;
using namespace pr::test;

Image pictureOf(const std::string& bytes) {
    Problems warnings;
    return packer::readClip(bytes, "a.psd", warnings).frames.front();
}

/// As Photoshop stores it: on white.
PhotoshopFile documentOf(const Image& image) {
    PhotoshopFile file{image.size(), {4, ""}};
    for (const Colour colour : image.pixels()) {
        for (int channel = 0; const int level : {colour.r, colour.g, colour.b}) {
            file.planes[channel++] += char(255 - ((((255 - level) * colour.a) + 127) / 255));
        }
        file.planes[3] += char(colour.a);
    }
    return file;
}

class PhotoshopTest : public QObject {
    Q_OBJECT

private slots:
    void theMergedPictureComesOffItsWhite() {
        Random random(5);
        int controls = 0;
        for (int round = 0; round < 50; ++round) {
            PhotoshopFile file = documentOf(randomSprite(random, 20));
            file.isPacked = round % 2 == 0;
            QVERIFY(documentOf(pictureOf(file.bytes())).planes == file.planes);
            // Then the fourth channel is only a saved selection.
            file.layerCount = 1;
            const Image opaque = pictureOf(file.bytes());
            QVERIFY(
                std::ranges::all_of(opaque.pixels(), [](Colour each) { return each.a == 255; }));
            controls += documentOf(opaque).planes != file.planes ? 1 : 0;
        }
        QVERIFY(controls > 25);
    }

    void sixteenBitsOfGreyAreRounded() {
        const Image image = pictureOf(PhotoshopFile{{2, 1}, {"\x01\xf0\xff\xff"}, 1, 16}.bytes());
        QVERIFY(image.at(0, 0) == Colour::rgb(0x020202) && image.at(1, 0) == Colour::rgb(0xffffff));
    }

    void whatCannotBeReadWholeIsRefused() {
        const auto refusal = [](const std::string& bytes) {
            return errorOf([&] { pictureOf(bytes); });
        };
        const PhotoshopFile good = documentOf(gradient({3, 2}));
        const std::string bytes = good.bytes();
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            QVERIFY_CONTAINS(refusal(bytes.substr(0, length)), "a.psd: byte ");
        }
        PhotoshopFile file = good;
        file.hasMergedPicture = false;
        QVERIFY_CONTAINS(refusal(file.bytes()), "Maximize Compatibility");
        file.mode = 4;
        QVERIFY_CONTAINS(refusal(file.bytes()), "a.psd: header: only RGB");
        QVERIFY_CONTAINS(refusal(PhotoshopFile{{30000, 30000}, {3, ""}}.bytes()), "limit");
        const std::string noRows = PhotoshopFile{{3, 2}, {3, ""}}.bytes() + std::string(12, '\0');
        QVERIFY_CONTAINS(refusal(noRows), "channel 1: not a readable");
    }

    void anExportedImageWinsOverItsDocument() {
        Packing in;
        for (const char* name : {"art/a.psd", "art/b.PSD", "art/walk.psd"}) {
            in.write(name, documentOf(gradient({3, 2})).bytes());
        }
        for (const char* name : {"art/a.png", "art/walk_1.png", "art/walk_2.png"}) {
            in.write(name, gradient({5, 5}));
        }
        QCOMPARE(in.pack("art").errors, "");
        QVERIFY(in.frames() == (Names{"a", "b", "walk_1", "walk_2"}));
        QVERIFY(in.loaded.restore("a") == gradient({5, 5}) &&
                in.loaded.restore("b") == gradient({3, 2}));
    }
};

RAIDERS_TEST(PhotoshopTest)

} // namespace photoshop_test

#include "photoshop_test.moc"
