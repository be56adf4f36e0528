#include "codecs/gif_encoder.h"
#include "codecs/quantiser.h"
#include "exporters/loss.h"
#include "exporters/yuv_planes.h"
#include "importers/clip.h"
#include "support/packing.h"
#include "support/test_list.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace lossy_test {

using namespace pr;
using namespace pr::test;

namespace {

std::size_t coloursIn(const std::vector<HeldImage>& images) {
    std::set<std::uint32_t> seen;
    for (const HeldImage& image : images) {
        for (const Image copy = image.copy(); const Colour colour : copy.pixels()) {
            seen.insert(std::bit_cast<std::uint32_t>(colour));
        }
    }
    return seen.size();
}

/// Thousands of colours, a translucent rim, and transparent corners.
Image ball(int side, int seed) {
    Image image({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double rim = (side / 2.0) - std::hypot(x - (side / 2.0), y - (side / 2.0));
            const int alpha = std::clamp(static_cast<int>(rim * 50), 0, 255);
            const auto hex = ((255 * x / side) << 16) | ((255 * y / side) << 8) | (seed * 47 % 256);
            image.at(x, y) = alpha == 0 ? Colour{} : Colour::rgb(hex, alpha);
        }
    }
    return image;
}

bool keepsClearAndOpaque(const Image& source, const Image& result) {
    return std::ranges::equal(source.pixels(), result.pixels(), [](Colour from, Colour to) {
        return (from.a != 0 && from.a != 255) || from.a == to.a;
    });
}

bool keepsAlpha(const Image& source, const Image& result) {
    return std::ranges::equal(source.pixels(), result.pixels(), {}, &Colour::a, &Colour::a);
}

QString decibelsIn(const QString& text) {
    return QRegularExpression(R"(([\d.]+) dB)").match(text).captured(1);
}

} // namespace

class LossyTest : public QObject {
    Q_OBJECT

    std::optional<Packing> m_in;
    ByName<Image> m_sources;

    void add(const std::string& name, const Image& image) {
        m_sources[name] = image;
        m_in->write(io::qt("in/" + name + ".png"), image);
    }
    Outcome verify(const QString& file = "out/s.json") const {
        return m_in->run("atlas-packer verify " + file + " in --strict");
    }
    bool holdsForAllFrames(bool (*holds)(const Image&, const Image&)) const {
        return std::ranges::all_of(m_sources, [&](const auto& source) {
            return holds(source.second, m_in->loaded.restore(source.first));
        });
    }
    /// Worked out here in another way.
    double decibels() const {
        double squares = 0;
        double samples = 0;
        for (const auto& [name, source] : m_sources) {
            const Image stored = m_in->loaded.restore(name);
            for (std::size_t index = 0; index < source.pixels().size(); ++index) {
                const Colour a = source.pixels()[index];
                const Colour b = stored.pixels()[index];
                for (const auto channel : {&Colour::r, &Colour::g, &Colour::b}) {
                    squares += std::pow(std::round(a.*channel * a.a / 255.0) -
                                            std::round(b.*channel * b.a / 255.0),
                                        2);
                }
                squares += std::pow(a.a - b.a, 2);
            }
            samples += 4 * double(m_in->loaded.atlas.frames.at(name).rect.size().area());
        }
        return 10 * std::log10(255 * 255 * samples / squares);
    }

    static void addLossyRows() {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"--colours 256", "--colors 16 --dither --rotate",
              "--colours 40 --bleed --max-size 128", "--colours 64 --image webp --grid",
              "--image webp --quality 80",
              "--image webp --quality 20 --rotate --padding 1 --max-size 128"}) {
            QTest::newRow(options) << options;
        }
    }

private slots:
    void init() {
        m_in.emplace();
        m_sources.clear();
        for (int index = 0; index < 6; ++index) {
            add("ball" + std::string(1, char('a' + index)),
                framed(ball(41 + (9 * index), index), {99, 99}, {index, 3}));
        }
        add("wall", gradient({70, 23}));
        add("nothing", Image({5, 5}));
    }

    void anyPaletteIsSmallEnoughAndKeepsClearAndOpaque() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const Image source = randomSprite(random, 40);
            const int most = seed % 3 == 0 ? random.between(2, 5) : random.between(2, 256);
            io::ColourCounts counts;
            counts.add(source.pixels());
            const io::Palette palette = io::choosePalette(counts, most);
            QVERIFY(std::ssize(palette.colours()) <= most);
            Image plain = source;
            palette.apply(plain);
            Image dithered = source;
            palette.dither(dithered, {seed, 0});
            QVERIFY2(keepsClearAndOpaque(source, plain) && keepsClearAndOpaque(source, dithered),
                     qPrintable(QString::number(seed)));
            for (const Colour colour : source.pixels()) {
                QCOMPARE(palette.indexOf(colour, random.below(int(palette.colours().size()))),
                         palette.indexOf(colour));
            }
        }
        QVERIFY(!keepsClearAndOpaque(gradient({2, 2}), Image({2, 2}, Colour::rgb(0, 254))));
    }

    void moreColoursThanAreCountedApartStillGetAGoodPalette() {
        Random random(1);
        Image noise({300, 300});
        std::ranges::generate(noise.pixels(), [&] {
            return Colour::rgb(random.below(1 << 24), 255 - random.below(2));
        });
        io::ColourCounts counts;
        counts.add(noise.pixels());
        QVERIFY(!counts.isExact());
        const io::Palette palette = io::choosePalette(counts, 256, 1);
        QVERIFY(palette.colours() == io::choosePalette(counts, 256, 5).colours());
        Image reduced = noise;
        palette.apply(reduced);
        QVERIFY(keepsClearAndOpaque(noise, reduced));
        // A cube of 6x6x6 colours would be off by 455 a pixel.
        QVERIFY(packer::squaredError(noise, reduced) < 440 * noise.size().area());
    }

    void theSummaryGivesTheErrorAndVerifyJudgesByIt_data() { addLossyRows(); }
    void theSummaryGivesTheErrorAndVerifyJudgesByIt() {
        QFETCH(QString, options);
        const Outcome packed = m_in->pack("in " + options);
        QCOMPARE(packed.errors, "");
        QCOMPARE(decibelsIn(packed.out), QString::number(decibels(), 'f', 2));
        QVERIFY(holdsForAllFrames(keepsClearAndOpaque));
        QCOMPARE(holdsForAllFrames(keepsAlpha), options.contains("quality"));
        const Outcome verified = verify();
        QVERIFY2(verified.status == 0, qPrintable(verified.errors));
        QCOMPARE(decibelsIn(verified.out), decibelsIn(packed.out));

        Image changed = m_sources.at("wall");
        changed.at(3, 3).g ^= 0x80;
        add("wall", changed);
        QCOMPARE(verify().status, 1);
        add("wall", Image(changed.size(), Colour::rgb(0x00ff00)));
        QVERIFY_CONTAINS(verify().errors, "frames.wall: differs from in/wall.png by more than");
    }

    void theBytesAreTheSameOnAnyNumberOfThreads_data() { addLossyRows(); }
    void theBytesAreTheSameOnAnyNumberOfThreads() {
        QFETCH(QString, options);
        const auto packed = [&](const QString& more) {
            m_in->pack("in " + options + " " + more);
            std::string all = m_in->read("out/s.json");
            for (const std::string& image : m_in->loaded.imageFiles) {
                all += io::readFile(io::qt(image));
            }
            return all;
        };
        const std::string alone = packed("--threads 1");
        QVERIFY(alone == packed("--threads 2") && alone == packed("--threads 7"));
        add("wall", gradient({70, 23}, 1));
        QVERIFY(alone != packed("--threads 1"));
    }

    void allPagesShareAtMostSoManyColours() {
        for (const int most : {3, 17, 256}) {
            for (const char* more : {"", " --dither", " --bleed"}) {
                QCOMPARE(m_in->pack(QString("in --max-size 128 --colours %1%2").arg(most).arg(more))
                             .status,
                         0);
                QVERIFY(m_in->loaded.atlas.pages.size() > 1);
                QVERIFY(coloursIn(m_in->loaded.atlas.pages) <= std::size_t(most));
            }
        }
        // The last has bled.
        const Image page = m_in->loaded.atlas.pages[0].copy();
        QVERIFY(
            std::ranges::any_of(page.pixels(), [](Colour c) { return c.a == 0 && c.hex() != 0; }));
        m_in->pack("in");
        QVERIFY(coloursIn(m_in->loaded.atlas.pages) > 256);
    }

    void fewerColoursChangeNoFramesPlace() {
        m_in->pack("in --rotate");
        const ByName<Frame> exact = m_in->loaded.atlas.frames;
        for (const char* colours : {"2", "9", "256 --dither"}) {
            m_in->pack(QString("in --rotate --colours ") + colours);
            QVERIFY(m_in->loaded.atlas.frames == exact);
        }
        m_in->pack("in --rotate --image webp --quality 80");
        QVERIFY(m_in->loaded.atlas.frames != exact);
    }

    void coloursThatFitAreKept() {
        m_in->write("few/a.png", gradient({3, 5}));
        QVERIFY_CONTAINS(m_in->pack("few --colours 16 --dither").out, "bytes, no error");
        QVERIFY(m_in->loaded.restore("a") == gradient({3, 5}));
        QVERIFY_CONTAINS(m_in->pack("few --colours 15").out, "dB PSNR");
    }

    void whatStandsStillInAnAnimationDoesNotFlicker() {
        const Rect body{7, 6, 50, 50};
        for (int frame = 0; frame < 3; ++frame) {
            Image image = framed(ball(50, 1), {64, 64}, body.corner());
            image.paste(gradient({3, 3}, frame), {frame, 2 - frame});
            add("spin_" + std::to_string(frame), image);
        }
        std::vector<Image> looks;
        for (const char* dither : {"", " --dither"}) {
            m_in->pack(QString("in --colours 24 --rotate") + dither);
            looks.push_back(m_in->loaded.restore("spin_0").cropped(body));
            QVERIFY(m_in->loaded.restore("spin_1").cropped(body) == looks.back());
            QVERIFY(m_in->loaded.restore("spin_2").cropped(body) == looks.back());
        }
        QVERIFY(looks[0] != looks[1]);
    }

    void ditheringKeepsTheMeanOfAnArea() {
        const io::Palette palette({Colour{}, Colour::rgb(0), Colour::rgb(0xffffff)});
        Image grey({8, 8}, Colour::rgb(0x606060));
        Image plain = grey;
        palette.dither(grey, {});
        palette.apply(plain);
        QCOMPARE(std::ranges::count(plain.pixels(), Colour::rgb(0xffffff)), 0);
        QCOMPARE(std::ranges::count(grey.pixels(), Colour::rgb(0xffffff)), 64 * 0x60 / 256);
    }

    void noColourOfAWebpSpriteShowsInItsNeighbours() {
        const std::array hues{0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff};
        for (int index = 0; index < 20; ++index) {
            m_in->write(QString("flat/%1.png").arg(QChar('a' + index)),
                        Image({5 + index, 26 - index},
                              Colour::rgb(hues[index % 5], index % 3 == 0 ? 40 : 255)));
        }
        QVERIFY_CONTAINS(m_in->pack("flat --image webp --quality 100 --extrude 0").errors,
                         "needs 2");
        const Image page = m_in->loaded.atlas.pages[0].copy();
        const auto worstWithin = [&](int reach) {
            int worst = 0;
            for (const auto& [name, frame] : m_in->loaded.atlas.frames) {
                const Colour own = Colour::rgb(hues[(name[0] - 'a') % 5]);
                for (const Image seen =
                         page.cropped(frame.rect.grown(reach).intersected(page.rect()));
                     const Colour c : seen.pixels()) {
                    worst = std::max({worst, std::abs(c.r - own.r), std::abs(c.g - own.g),
                                      std::abs(c.b - own.b)});
                }
            }
            return worst;
        };
        QVERIFY2(worstWithin(1) <= 8, qPrintable(QString::number(worstWithin(1))));
        // The gutter's outer pixel, which no engine samples, does show them.
        QVERIFY(worstWithin(2) > 50);
    }

    void onlyShownPixelsHaveASayInAWebp() {
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Image page = gradient({random.between(9, 40), random.between(9, 40)}, seed);
            const std::array shown{Rect{1, 1, random.between(1, 6), random.between(1, 6)}};
            const auto planes = [&] {
                const packer::YuvPlanes made = packer::toYuv(page, shown, 1);
                return std::array{made.y, made.u, made.v};
            };
            const auto before = planes();
            page.fill({shown[0].right(), 0, 2, 9}, Colour::rgb(0xff00ff));
            QVERIFY(planes() == before);
            page.at(1, 1).r ^= 0x80;
            QVERIFY(planes() != before);
        }
    }

    void aHigherQualityIsLargerAndNearer() {
        m_in->pack("in --image webp --quality 30");
        const std::pair low(m_in->read("out/s.webp").size(), decibels());
        m_in->pack("in --image webp --quality 90");
        QVERIFY(m_in->read("out/s.webp").size() > low.first && decibels() > low.second + 2 &&
                decibels() > 38);
    }

    void everyFormatCarriesItsErrorAndItsLayout() {
        m_in->pack("in --format gdx --colours 32");
        QCOMPARE(verify("out/s.atlas").status, 0);
        m_in->pack("in --format sparrow --image webp --quality 50");
        QCOMPARE(verify("out/s.xml").status, 0);
        m_in->pack("in --format c --image webp --quality 50");
        const std::string header = m_in->read("out/s.h");
        QCOMPARE(m_in->pack("in --format c --image webp --quality 50 --keep-layout --effort fast")
                     .errors,
                 "");
        QCOMPARE(m_in->read("out/s.h"), header);
    }

    void scalesAndPremultipliedColoursVerifyAndMapsStayExact() {
        m_in->write("in/wall_n.png", gradient({70, 23}, 5));
        QCOMPARE(m_in->pack("in --colours 8 --maps _n --scales 1,0.5 --premultiply --own-blending")
                     .status,
                 0);
        for (const QString file : {"out/s.json", "out/s@0.5x.json"}) {
            const Outcome verified = verify(file + " --maps _n");
            QVERIFY2(verified.status == 0, qPrintable(verified.errors));
        }
        QVERIFY(m_in->image("out/s_n.png").cropped(m_in->loaded.atlas.frames.at("wall").rect) ==
                gradient({70, 23}, 5));
    }

    void takingALossyAtlasApartIsWarnedOf() {
        m_in->pack("in --colours 32");
        QVERIFY_CONTAINS(m_in->run("atlas-packer unpack out/s.json -o back").errors,
                         "packed with loss");
        m_in->pack("in");
        QCOMPARE(m_in->run("atlas-packer unpack out/s.json -o exact").errors, "");
    }

    void aDamagedNoteCountsAsNone() {
        QCOMPARE(packer::Loss::fromNote(packer::Loss::ofFrame(900, 7).toNote()).squares, 900);
        for (const char* note :
             {"", "1 2", "-5 2 3 0", "5 0 3 0", "99999999999999999999 1 1 0", "1 1 1 7"}) {
            QVERIFY2(packer::Loss::fromNote(note).isNone(), note);
        }
    }

    void whatCannotBeDoneIsRefused() {
        QVERIFY_CONTAINS(m_in->pack("in --quality 80").errors, "add --image webp");
        QVERIFY_CONTAINS(m_in->pack("in --quality 80 --image webp --colours 9").errors,
                         "no palette");
        QVERIFY_CONTAINS(m_in->pack("in --quality 80 --image webp --format c --premultiply").errors,
                         "glow");
        QVERIFY_CONTAINS(m_in->pack("in --colours 2 --bleed").errors, "at least 3");
        for (const QString wrong :
             {"--colours 1", "--colours 257", "--quality 0", "--quality 101"}) {
            QCOMPARE(m_in->pack("in " + wrong).status, 2);
        }
        QVERIFY(!m_in->has("out"));
        QVERIFY_CONTAINS(m_in->pack("in --dither").errors, "nothing to dither");
    }

    void anAtlasCanDoWithoutTheDefaultsLoss() {
        m_in->write("atlases.json", R"({"defaults": {"colors": 20}, "atlases": [
            {"inputs": "in", "output": "out/few"}, {"inputs": "in", "output": "out/all", "colours": null}]})");
        QCOMPARE(m_in->run("atlas-packer build").errors, "");
        QCOMPARE(coloursIn({m_in->image("out/few.png")}), 20U);
        QVERIFY(coloursIn({m_in->image("out/all.png")}) > 256);
    }

    void aGifKeepsARareColourAmongManyCommonOnes() {
        Image frame({64, 64});
        for (std::size_t index = 0; index < frame.pixels().size(); ++index) {
            frame.pixels()[index] = Colour::rgb(((index % 32) << 8) | (index / 32 % 16));
        }
        frame.at(9, 9) = Colour::rgb(0xff0000);
        io::GifEncoder gif(frame.size());
        gif.add(frame, 10);
        Problems warnings;
        const Image shown = packer::readClip(gif.finish(), "a.gif", warnings).frames.at(0);
        QVERIFY(shown.at(9, 9) == frame.at(9, 9));
        QVERIFY(shown != frame && packer::squaredError(shown, frame) < frame.size().area());
    }
};

RAIDERS_TEST(LossyTest)

} // namespace lossy_test

#include "lossy_test.moc"
