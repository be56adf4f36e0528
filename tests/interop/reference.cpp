#include "formats/json.h"
#include "model/pack.h"
#include "picture/raster.h"
#include "player/address_options.h"
#include "player/player.h"
#include "player/screens/screens.h"
#include "portable/test_host.h"

#include <iostream>

// What a page must show: the player's first screen, drawn on the processor with no browser.

using namespace pr;

namespace {

Value centreOf(picture::DeviceRect area) {
    return Object{{"x", area.centre().x}, {"y", area.centre().y}};
}

void printControls(picture::DeviceSize surface, double density) {
    const auto layout = player::TouchLayout::of(surface, density);
    picture::DeviceRect left = layout.cross;
    picture::DeviceRect up = layout.cross;
    left.w /= 3;
    up.h /= 3;
    std::cout << io::writeJsonLine(Object{{"left", centreOf(left)},
                                          {"up", centreOf(up)},
                                          {"fire", centreOf(layout.fire)},
                                          {"pause", centreOf(layout.pause)},
                                          {"scene", centreOf(layout.scene)}});
}

void printPicture(picture::DeviceSize surface, const std::string& packFile,
                  const std::string& options) {
    test::TestHost host;
    const auto pack = host.loadPack(packFile);
    const auto address =
        player::AddressOptions::read(io::parseJson(options, "OPTIONS").as<Object>(), pack->project);
    player::Player player(pack, address.options, host);
    showFirstScreen(player.context(), address.request, true);
    picture::Picture picture;
    player.drawFrame(picture, surface, std::chrono::milliseconds(16));
    Image image({surface.w, surface.h}, Colour::rgb(0));
    picture::rasterise(picture, image);
    const auto bytes = std::as_bytes(image.pixels());
    std::cout.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

} // namespace

int main(int count, char** values) {
    const Names given(values + 1, values + count);
    if (given.size() != 3 && given.size() != 4) {
        std::cerr
            << "usage: page_reference WIDTH HEIGHT DENSITY        the touch controls, as JSON\n"
               "       page_reference WIDTH HEIGHT PACK OPTIONS   the pixels, as RGBA\n";
        return 2;
    }
    const picture::DeviceSize surface{std::stoi(given[0]), std::stoi(given[1])};
    if (given.size() == 3) {
        printControls(surface, std::stod(given[2]));
    } else {
        printPicture(surface, given[2], given[3]);
    }
}
