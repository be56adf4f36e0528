#pragma once

#include "model/image.h"

namespace pr::packer {

/// How far frames are from their sources, in premultiplied red, green, blue and alpha.
struct Loss {
    /// Of all differences.
    std::int64_t squares = 0;
    /// Of the frames' rectangles.
    std::int64_t pixels = 0;
    /// The worst frame's squares for every 256 of its pixels.
    std::int64_t worst = 0;
    /// Whether the gutters have errors of their own, as in a lossy WebP.
    bool hasRoughGutters = false;

    static Loss ofFrame(std::int64_t squares, std::int64_t pixels);
    Loss operator+(const Loss& other) const;

    bool isNone() const { return squares == 0 && !hasRoughGutters; }
    /// The peak signal-to-noise ratio, which is higher for a smaller error.
    double decibels() const;
    /// "38.25 dB PSNR", or "no error".
    std::string text() const;

    /// As a page's image carries it.
    std::string toNote() const;
    /// None if the text is no such note.
    static Loss fromNote(std::string_view note);
};

/// Of two images of one size. With `arePremultiplied`, their colours are taken as they are.
std::int64_t squaredError(const Image& a, const Image& b, bool arePremultiplied = false);

} // namespace pr::packer
