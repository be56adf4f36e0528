#include "exporters/formats.h"
#include "importers/sheet_file.h"
#include "packer/compose.h"
#include "packer/output.h"
#include "packer/pack.h"
#include "packer/unpack.h"
#include "packer/verify.h"
#include "placement/search.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <bit>
#include <set>

namespace packing_test {

using namespace pr;
using namespace pr::packer;
using namespace pr::test;

namespace {

Sources sourcesOf(const ByName<Image>& images, bool trim = true) {
    Sources sources;
    for (const auto& [name, image] : images) {
        sources.images[name] = Source::of(image, name, trim);
    }
    return sources;
}

ByName<Image> randomImages(Random& random, int count, int largestSide) {
    ByName<Image> images;
    for (int index = 0; index < count; ++index) {
        const std::string name =
            "set" + std::to_string(random.below(count)) + "/f_" + std::to_string(index);
        images[name] = !images.empty() && random.oneIn(6) ? images.begin()->second
                                                          : randomSprite(random, largestSide);
    }
    return images;
}

Options randomOptions(Random& random) {
    return {.extrude = random.below(4),
            .padding = random.below(4),
            .align = random.oneIn(3) ? 1 << random.below(4) : 1,
            .maxSize = random.oneIn(2) ? random.between(64, 150) : 4096,
            .trim = !random.oneIn(4),
            .rotate = random.oneIn(2),
            .bleed = random.oneIn(3),
            .powerOfTwo = random.oneIn(4),
            .effort = random.oneIn(2) ? Effort::Fast : Effort::Default};
}

bool hasGutter(const Image& sheet, Rect frame, int width) {
    const Rect outer = frame.grown(width);
    bool repeats = sheet.rect().contains(outer);
    for (int y = outer.y; y < outer.bottom() && repeats; ++y) {
        for (int x = outer.x; x < outer.right(); ++x) {
            repeats =
                repeats && sheet.at(x, y) == sheet.at(std::clamp(x, frame.x, frame.right() - 1),
                                                      std::clamp(y, frame.y, frame.bottom() - 1));
        }
    }
    return repeats;
}

/// What is wrong with the layout; empty if nothing is.
std::string faultIn(const Atlas& atlas, const Options& options) {
    for (const auto& [name, frame] : atlas.frames) {
        if (!hasGutter(*atlas.pages[frame.page].whole(), frame.onSheet(), options.extrude)) {
            return name + " lacks its gutter";
        }
        if (frame.rect.x % options.align != 0 || frame.rect.y % options.align != 0) {
            return name + " is not aligned";
        }
        for (const auto& [otherName, other] : atlas.frames) {
            if (other.page == frame.page && other.onSheet() != frame.onSheet() &&
                frame.onSheet()
                    .grown((2 * options.extrude) + options.padding)
                    .overlaps(other.onSheet())) {
                return name + " is too near another frame";
            }
        }
    }
    for (const auto& page : atlas.pages) {
        const bool isPower = std::has_single_bit(unsigned(page.width())) &&
                             std::has_single_bit(unsigned(page.height()));
        if (std::max(page.width(), page.height()) > options.maxSize ||
            (options.powerOfTwo && !isPower)) {
            return "a page is " + toText(page.size());
        }
    }
    return {};
}

Size tightest(const std::vector<Size>& boxes) {
    return placement::tighten(boxes, placement::fillSheet(boxes, {4096, 4096}, false), {},
                              {20'000'000})
        .size;
}

} // namespace

class PackingTest : public QObject {
    Q_OBJECT

private slots:
    void unpackingGivesTheSourcesBackAndNothingOverlaps() {
        const Names readable{"json-hash", "json-array", "phaser", "gdx", "sparrow", "cocos"};
        Random random(1);
        for (int round = 0; round < 180; ++round) {
            const Scratch scratch;
            const ByName<Image> images = randomImages(random, random.between(1, 40), 36);
            Options options = randomOptions(random);
            options.format = readable[round % readable.size()];
            options.style.imageExtension = random.oneIn(4) ? ".webp" : ".png";
            const Atlas atlas = pack(sourcesOf(images, options.trim), options);
            QCOMPARE(faultIn(atlas, options), "");

            Problems warnings;
            Destination(scratch.path("sheet")).write(atlas, options, warnings);
            const io::LoadedAtlas loaded =
                loadAtlas(scratch.path("sheet") + formatNamed(options.format).extension, warnings);
            unpack(loaded, scratch.path("back"), false, warnings);
            QVERIFY(std::ranges::all_of(warnings, [](const Problem& each) {
                return each.cause.find("animation") != std::string::npos;
            }));
            QCOMPARE(io::listFiles(scratch.path("back")).size(), std::ssize(images));
            for (const auto& [name, image] : images) {
                QVERIFY2(scratch.image(io::qt("back/" + name + ".png")) == image, name.c_str());
            }
            const Sources sources = sourcesOf(images);
            for (const Finding& finding : verify(loaded, &sources)) {
                QVERIFY2(finding.problem.severity == Severity::Warning && options.extrude == 0,
                         finding.problem.text().c_str());
            }
        }
    }

    void aKeptLayoutStaysSoundAndMovesOnlyWhatChanged() {
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            ByName<Image> images = randomImages(random, random.between(5, 40), 36);
            const Options options = randomOptions(random);
            const Atlas before = pack(sourcesOf(images, options.trim), options);
            std::set<std::string> changed;
            for (auto& [name, image] : randomImages(random, random.between(1, 8), 36)) {
                const std::string replaced = random.oneIn(2) ? name : "new/" + name;
                images[replaced] = image;
                changed.insert(replaced);
            }
            const Atlas after =
                pack(sourcesOf(images, options.trim), options, EarlierLayout::of(before));
            QCOMPARE(faultIn(after, options), "");
            int moved = 0;
            for (const auto& [name, frame] : after.frames) {
                Image restored = after.restore(frame);
                restored.clearHiddenColour();
                QVERIFY(restored == images.at(name));
                moved +=
                    !changed.contains(name) && frame.rect != before.frames.at(name).rect ? 1 : 0;
            }
            QCOMPARE(moved, 0);
        }
    }

    void theLayoutCheckCanFail() {
        Random random(2);
        const Atlas atlas = pack(sourcesOf(randomImages(random, 20, 30)), {.extrude = 0});
        QVERIFY(!faultIn(atlas, {.extrude = 1}).empty());
        QVERIFY(!faultIn(atlas, {.extrude = 0, .padding = 1}).empty());
    }

    void anyNumberOfThreadsGivesTheSameBytes() {
        Random random(3);
        const ByName<Image> images = randomImages(random, 300, 60);
        std::set<std::string> results;
        for (const int threads : {1, 2, 7}) {
            const Scratch scratch;
            const Options options{.rotate = true, .threads = threads};
            Problems warnings;
            Destination(scratch.path("s"))
                .write(pack(sourcesOf(images), options), options, warnings);
            results.insert(scratch.read("s.png") + scratch.read("s.json"));
        }
        QCOMPARE(results.size(), 1U);
    }

    void anAnimationStaysOnOnePageWhereItFits() {
        Random random(4);
        ByName<Image> images;
        for (int index = 0; index < 90; ++index) {
            const std::string animation =
                index < 30 ? "huge" : std::string(1, char('a' + (index % 12)));
            images[animation + "_" + std::to_string(index)] =
                gradient({random.between(10, 18), random.between(10, 18)}, index);
        }
        const Atlas atlas = pack(sourcesOf(images), {.maxSize = 64});
        QVERIFY(atlas.pages.size() > 3 && atlas.pages.size() < 10);
        for (const auto& [name, frames] : atlas.animations) {
            std::set<int> pages;
            for (const std::string& frame : frames) {
                pages.insert(atlas.frames.at(frame).page);
            }
            QCOMPARE(pages.size() == 1, name != "huge");
        }
    }

    void sheetsStayWithinTwoToOneUnlessASpriteForcesMore() {
        Random random(5);
        for (int round = 0; round < 100; ++round) {
            std::vector<Size> boxes(random.between(1, 9));
            Size longest;
            for (Size& box : boxes) {
                box = {random.between(1, round % 2 == 0 ? 200 : 20),
                       random.between(1, round % 3 == 0 ? 200 : 20)};
                longest = {std::max(longest.w, box.w), std::max(longest.h, box.h)};
            }
            const Size sheet =
                placement::tighten(boxes, placement::fillSheet(boxes, {4096, 4096}, false), {},
                                   {50'000})
                    .size;
            QVERIFY2(sheet.w <= std::max(2 * sheet.h, longest.w) &&
                         sheet.h <= std::max(2 * sheet.w, longest.h),
                     toText(sheet).c_str());
        }
        QCOMPARE(toText(tightest({{1000, 10}, {500, 10}})), "1000x20");
        QCOMPARE(toText(tightest({{10, 1000}, {10, 500}})), "20x1000");
    }

    void theSearchFindsKnownOptima() {
        std::vector<Size> squares;
        for (int side = 1; side <= 10; ++side) {
            squares.push_back({side, side});
        }
        QCOMPARE(tightest(squares).area(), 405);
        QCOMPARE(tightest(std::vector<Size>(35, {16, 16})).area(), 35 * 256);
    }

    void bleedColoursTransparentPixelsAndLeavesThemTransparent() {
        Image picture({5, 1});
        picture.at(0, 0) = Colour::rgb(0xc80000);
        picture.at(4, 0) = Colour::rgb(0x0000c8, 10);
        bleed(picture);
        QVERIFY(picture.at(1, 0) == Colour::rgb(0xc80000, 0));
        QVERIFY(picture.at(2, 0) == Colour::rgb(0x640064, 0));
        QVERIFY(picture.at(4, 0) == Colour::rgb(0x0000c8, 10));
    }
};

RAIDERS_TEST(PackingTest)

} // namespace packing_test

#include "packing_test.moc"
