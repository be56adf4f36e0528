#include "codecs/compression.h"
#include "desktop/image_file.h"
#include "importers/clip.h"
#include "importers/xml_tree.h"

#include <QImage>
#include <QLibrary>

#include <pugixml.hpp>

namespace pr::packer {
namespace {

/// Calls a function of librsvg's, or of the libraries under it. They are loaded for the first SVG,
/// since linking them would double the time that the program takes to start.
template <class Result = void, class... Arguments>
Result rsvg(const char* name, Arguments... arguments) {
    const QFunctionPointer function = QLibrary::resolve("rsvg-2", 2, name);
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

/// One document in librsvg.
class SvgDocument {
public:
    SvgDocument(std::string_view text, const std::string& file) : m_file(file) {
        if (!QLibrary::resolve("rsvg-2", 2, "rsvg_handle_new_from_data")) {
            throw Error(file, "",
                        "an SVG is drawn by the library librsvg, which is not installed; export it "
                        "as a PNG");
        }
        // Newer versions of fontconfig complain if librsvg is the first to use them.
        [[maybe_unused]] static const bool hasFonts =
            QLibrary::resolve("rsvg-2", 2, "FcInit") && rsvg<int>("FcInit") != 0;
        struct GError {
            std::uint32_t domain;
            int code;
            const char* message;
        }* error = nullptr;
        m_handle = rsvg<void*>("rsvg_handle_new_from_data", text.data(), text.size(), &error);
        if (!m_handle) {
            const std::string cause = error->message;
            rsvg("g_error_free", error);
            throw Error(file, "", "not a readable SVG: " + cause);
        }
        constexpr double browsersDotsPerInch = 96;
        rsvg("rsvg_handle_set_dpi", m_handle, browsersDotsPerInch);
    }
    ~SvgDocument() { rsvg("g_object_unref", m_handle); }
    SvgDocument(const SvgDocument&) = delete;
    SvgDocument& operator=(const SvgDocument&) = delete;

    Size size() const {
        struct {
            int width, height;
            double em, ex;
        } dimensions{};
        rsvg("rsvg_handle_get_dimensions", m_handle, &dimensions);
        return {dimensions.width, dimensions.height};
    }

    Image draw(Size wanted) const {
        const Size own = size();
        if (own.area() == 0) {
            throw Error(m_file, "", "this SVG has no size; give it a width and a height");
        }
        requireWithinLimits(wanted, m_file, "size");
        QImage image(wanted.w, wanted.h, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        constexpr int cairoArgb32 = 0;
        void* surface =
            rsvg<void*>("cairo_image_surface_create_for_data", image.bits(), cairoArgb32, wanted.w,
                        wanted.h, static_cast<int>(image.bytesPerLine()));
        void* context = rsvg<void*>("cairo_create", surface);
        rsvg("cairo_scale", context, 1.0 * wanted.w / own.w, 1.0 * wanted.h / own.h);
        const bool isDrawn = rsvg<int>("rsvg_handle_render_cairo", m_handle, context) != 0;
        rsvg("cairo_destroy", context);
        rsvg("cairo_surface_destroy", surface);
        if (!isDrawn) {
            throw Error(m_file, "", "this SVG cannot be drawn; export it as a PNG");
        }
        return io::fromQt(image);
    }

private:
    std::string m_file;
    void* m_handle = nullptr;
};

/// librsvg would leave these out, and say nothing.
void requireDrawable(const std::string& text, const std::string& file) {
    struct Feature {
        const char* elements;
        const char* cause;
    };
    static constexpr std::array<Feature, 4> features{
        {{"//*[local-name()='image' or local-name()='feImage' or local-name()='use']"
          "[@*[local-name()='href'][not(starts-with(., '#') or starts-with(., 'data:'))]]",
          "it links to another file; embed that"},
         {"//*[@*[local-name()='href'][starts-with(., 'data:image/') and not(starts-with(., "
          "'data:image/png') or starts-with(., 'data:image/jp') or starts-with(., "
          "'data:image/svg'))]]",
          "its embedded image is no PNG, JPEG or SVG"},
         {"//*[local-name()='foreignObject'][local-name(..)!='switch']",
          "embedded HTML is not drawn; export the picture as a PNG"},
         {"//*[starts-with(local-name(), 'animate')]",
          "an SVG's animation is not read; export its frames"}}};
    pugi::xml_document document;
    document.load_buffer(text.data(), text.size());
    for (const auto& [elements, cause] : features) {
        if (const pugi::xml_node found = document.select_node(elements).node()) {
            throw Error(file, std::string("<") + found.name() + ">", cause);
        }
    }
}

std::string svgText(std::string_view bytes, const std::string& file) {
    std::string text =
        bytes.starts_with("\x1f\x8b") ? io::decompress(bytes, file) : std::string(bytes);
    requireXmlWithinLimits(text, file);
    return text;
}

} // namespace

std::int64_t pixelsInSvg(std::string_view bytes) {
    Size size;
    Problems toldOnReading;
    attempt(toldOnReading, [&] { size = SvgDocument(svgText(bytes, ""), "").size(); });
    return isWithinLimits(size) ? size.area() : 0;
}

Clip readSvg(std::string_view bytes, const std::string& file, Problems& /*warnings*/) {
    const auto text = std::make_shared<const std::string>(svgText(bytes, file));
    const SvgDocument document(*text, file);
    requireDrawable(*text, file);
    Clip clip{.redraw = [text, file](Size size) { return SvgDocument(*text, file).draw(size); }};
    clip.frames.push_back(document.draw(document.size()));
    return clip;
}

} // namespace pr::packer
