#include "exporters/page_image.h"

#include "codecs/png_chunks.h"
#include "desktop/files.h"
#include "formats/base64.h"
#include "model/problem.h"
#include "model/text.h"

#include <QFile>

#include <webp/encode.h>
#include <webp/mux.h>

namespace pr::packer {
namespace {

/// The last chunk of a WebP page. Its length is even, so no padding follows it.
constexpr std::string_view webpMark =
    R"(<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="atlas-packer" />)"
    "\n";
static_assert(webpMark.size() % 2 == 0);

WebPData webpDataOf(std::string_view bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

/// Empty if that fails.
std::string losslessWebp(const Image& page, io::Effort effort) {
    constexpr std::array levels{0, 4, 8};
    WebPConfig config;
    WebPPicture picture;
    if (WebPConfigInit(&config) == 0 || WebPPictureInit(&picture) == 0 ||
        WebPConfigLosslessPreset(&config, levels[static_cast<int>(effort)]) == 0) {
        return {};
    }
    // Or else it would repaint what --bleed has put under transparent pixels.
    config.exact = 1;
    std::string bytes;
    picture.use_argb = 1;
    picture.width = page.width();
    picture.height = page.height();
    picture.custom_ptr = &bytes;
    picture.writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* from) {
        static_cast<std::string*>(from->custom_ptr)
            ->append(reinterpret_cast<const char*>(data), size);
        return 1;
    };
    const std::unique_ptr<WebPPicture, void (*)(WebPPicture*)> owner(&picture, WebPPictureFree);
    const bool isDone =
        WebPPictureImportRGBA(&picture, webpDataOf(page.bytes()).bytes, page.width() * 4) != 0 &&
        WebPEncode(&config, &picture) != 0;
    return isDone ? bytes : std::string();
}

std::string encodeWebpPage(const Image& page, const QString& path, io::Effort effort,
                           const std::string& note) {
    const std::string plain = losslessWebp(page, effort);
    const WebPData image = webpDataOf(plain);
    const std::string xmp =
        (note.empty() ? "" : "<!-- " + io::toBase64(note) + "-->") + std::string(webpMark);
    const WebPData mark = webpDataOf(xmp);
    const std::unique_ptr<WebPMux, void (*)(WebPMux*)> mux(WebPMuxCreate(&image, 0), WebPMuxDelete);
    WebPData marked{};
    const std::unique_ptr<WebPData, void (*)(WebPData*)> owner(&marked, WebPDataClear);
    if (WebPMuxSetChunk(mux.get(), "XMP ", &mark, 0) != WEBP_MUX_OK ||
        WebPMuxAssemble(mux.get(), &marked) != WEBP_MUX_OK) {
        throw Error(path.toStdString(), "",
                    "a page of " + toText(page.size()) + " cannot be a WebP, whose sides end at " +
                        std::to_string(WEBP_MAX_DIMENSION) + "; lower the maximum size");
    }
    return {reinterpret_cast<const char*>(marked.bytes), marked.size};
}

} // namespace

std::string encodePage(const Image& page, const QString& path, io::Effort effort, int threads,
                       const std::string& note) {
    return path.endsWith(".webp") ? encodeWebpPage(page, path, effort, note)
                                  : io::markedAsSheet(io::encodePng(page, effort, threads), note);
}

std::string noteInPage(const QString& path) {
    const std::string bytes = io::readFile(path);
    if (!path.endsWith(".webp")) {
        return std::string(io::findChunk(io::pngChunks(bytes), io::sheetNoteChunk));
    }
    const WebPData image = webpDataOf(bytes);
    const std::unique_ptr<WebPMux, void (*)(WebPMux*)> mux(WebPMuxCreate(&image, 0), WebPMuxDelete);
    WebPData chunk{};
    WebPMuxGetChunk(mux.get(), "XMP ", &chunk);
    const std::string_view xmp(reinterpret_cast<const char*>(chunk.bytes), chunk.size);
    return io::fromBase64(xmp.substr(0, xmp.find("-->") + 1));
}

bool isPackedPage(const QString& path) {
    constexpr qint64 enoughForTheMark = 128;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return false;
    }
    if (path.endsWith(".webp")) {
        return file.seek(std::max<qint64>(0, file.size() - std::ssize(webpMark))) &&
               file.readAll().toStdString() == webpMark;
    }
    return io::isMarkedAsSheet(file.read(enoughForTheMark).toStdString());
}

} // namespace pr::packer
