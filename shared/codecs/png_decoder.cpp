#include "codecs/png_codec.h"
#include "model/problem.h"

#include <png.h>

#include <climits>
#include <csetjmp>
#include <cstring>

namespace pr::io {
namespace {

/// libpng reports errors by longjmp, so the steps that can fail hold nothing with a destructor.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : m_rest(bytes), m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError,
                                                      [](png_structp, png_const_charp) {})),
          m_info(png_create_info_struct(m_png)) {}
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    bool readHeader() {
        if (setjmp(png_jmpbuf(m_png)) != 0) {
            return false;
        }
        png_set_read_fn(m_png, this, onRead);
        png_set_user_limits(m_png, INT_MAX, INT_MAX);
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(m_png, m_info);
        return true;
    }

    Size size() const {
        return {static_cast<int>(png_get_image_width(m_png, m_info)),
                static_cast<int>(png_get_image_height(m_png, m_info))};
    }

    enum class Form { EightBits, SixteenBits, Indices };

    /// What holds all that the file says of a pixel.
    Form ownForm() const {
        return png_get_color_type(m_png, m_info) == PNG_COLOR_TYPE_PALETTE ? Form::Indices
               : png_get_bit_depth(m_png, m_info) == 16                    ? Form::SixteenBits
                                                                           : Form::EightBits;
    }

    bool readPixels(Form form, std::span<std::byte> out) {
        if (setjmp(png_jmpbuf(m_png)) != 0) {
            return false;
        }
        if (form == Form::Indices) {
            png_set_packing(m_png);
        } else {
            png_set_expand(m_png);
            png_set_gray_to_rgb(m_png);
            png_set_add_alpha(m_png, 0xffff, PNG_FILLER_AFTER);
        }
        if (form == Form::EightBits) {
            png_set_scale_16(m_png);
        }
        const int passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        const std::size_t rowBytes = out.size() / size().h;
        for (int pass = 0; pass < passes; ++pass) {
            for (std::size_t at = 0; at < out.size(); at += rowBytes) {
                png_read_row(m_png, reinterpret_cast<png_bytep>(&out[at]), nullptr);
            }
        }
        // The last row came with its checksums. What follows holds no pixel, and some tools omit
        // it.
        return true;
    }

    Error error(const std::string& file, std::size_t fileSize) const {
        return {file, "byte " + std::to_string(fileSize - m_rest.size()),
                "not a readable PNG: " + m_cause};
    }

private:
    static void onError(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_cause = message;
        png_longjmp(png, 1);
    }

    static void onRead(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->m_rest;
        if (rest.size() < count) {
            rest = {};
            png_error(png, "the file ends too early");
        }
        std::memcpy(out, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view m_rest;
    std::string m_cause;
    png_structp m_png;
    png_infop m_info;
};

} // namespace

Image decodePng(std::string_view bytes, const std::string& file) {
    PngReader reader(bytes);
    if (!reader.readHeader()) {
        throw reader.error(file, bytes.size());
    }
    pr::requireWithinLimits(reader.size(), file, "header");
    Image image(reader.size());
    if (!reader.readPixels(PngReader::Form::EightBits, std::as_writable_bytes(image.pixels()))) {
        throw reader.error(file, bytes.size());
    }
    return image;
}

std::string decodePngDetail(std::string_view bytes, const std::string& file) {
    PngReader reader(bytes);
    if (!reader.readHeader()) {
        throw reader.error(file, bytes.size());
    }
    const PngReader::Form form = reader.ownForm();
    if (form == PngReader::Form::EightBits) {
        return {};
    }
    pr::requireWithinLimits(reader.size(), file, "header");
    std::string detail(reader.size().area() * (form == PngReader::Form::Indices ? 1 : 8), '\0');
    if (!reader.readPixels(form, std::as_writable_bytes(std::span(detail)))) {
        throw reader.error(file, bytes.size());
    }
    return detail;
}

} // namespace pr::io
