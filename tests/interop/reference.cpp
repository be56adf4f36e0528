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

void printPicture(picture::DeviceSize surface, double density, const std::string& packFile,
                  const std::string& options) {
    test::TestHost host;
    const auto pack = host.loadPack(packFile);
    const auto address =
        player::AddressOptions::read(io::parseJson(options, "OPTIONS").as<Object>(), pack->project);
    player::Player player(pack, address.options, host);
    showFirstScreen(player.context(), address.request, true);
    picture::Picture picture;
    player.drawFrame(picture, surface, std::chrono::milliseconds(16), density);
    Image image({surface.w, surface.h}, Colour::rgb(0));
    picture::rasterise(picture, image);
    const auto bytes = std::as_bytes(image.pixels());
    std::cout.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

} // namespace

int main(int count, char** values) {
    const Names given(values + 1, values + count);
    if (given.size() != 5) {
        std::cerr << "usage: page_reference WIDTH HEIGHT DENSITY PACK OPTIONS\n"
                     "Prints the pixels, as RGBA.\n";
        return 2;
    }
    printPicture({std::stoi(given[0]), std::stoi(given[1])}, std::stod(given[2]), given[3],
                 given[4]);
}
