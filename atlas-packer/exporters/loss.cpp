#include "exporters/loss.h"

#include "codecs/colour_counts.h"

#include <QByteArray>

#include <cmath>
#include <numeric>
#include <sstream>

namespace pr::packer {

Loss Loss::ofFrame(std::int64_t squares, std::int64_t pixels) {
    return {squares, pixels, 256 * squares / std::max<std::int64_t>(pixels, 1)};
}

Loss Loss::operator+(const Loss& other) const {
    return {squares + other.squares, pixels + other.pixels, std::max(worst, other.worst),
            hasRoughGutters || other.hasRoughGutters};
}

double Loss::decibels() const {
    constexpr double peak = 4 * 255 * 255;
    return 10 * std::log10(peak * static_cast<double>(pixels) / static_cast<double>(squares));
}

std::string Loss::text() const {
    return squares == 0 ? "no error"
                        : QByteArray::number(decibels(), 'f', 2).toStdString() + " dB PSNR";
}

std::string Loss::toNote() const {
    return std::to_string(squares) + ' ' + std::to_string(pixels) + ' ' + std::to_string(worst) +
           (hasRoughGutters ? " 1" : " 0");
}

Loss Loss::fromNote(std::string_view note) {
    Loss loss;
    std::istringstream numbers{std::string(note)};
    numbers >> loss.squares >> loss.pixels >> loss.worst >> loss.hasRoughGutters;
    return numbers && loss.squares >= 0 && loss.pixels > 0 && loss.worst >= 0 ? loss : Loss();
}

std::int64_t squaredError(const Image& a, const Image& b, bool arePremultiplied) {
    return std::inner_product(a.pixels().begin(), a.pixels().end(), b.pixels().begin(),
                              std::int64_t{0}, std::plus{}, [&](Colour one, Colour other) {
                                  if (!arePremultiplied) {
                                      one = io::timesAlpha(one);
                                      other = io::timesAlpha(other);
                                  }
                                  const auto square = [](int difference) {
                                      return difference * difference;
                                  };
                                  return square(one.r - other.r) + square(one.g - other.g) +
                                         square(one.b - other.b) + square(one.a - other.a);
                              });
}

} // namespace pr::packer
