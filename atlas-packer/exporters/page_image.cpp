#include "exporters/page_image.h"

#include "codecs/png_chunks.h"
#include "desktop/files.h"
#include "exporters/webp_encoder.h"
#include "formats/base64.h"

#include <QFile>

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

/// Stands before the mark, with the numbers of a Loss.
constexpr std::string_view webpLossStart = "<?atlas-packer-loss ";
constexpr std::string_view pngLossChunk = "prER";

std::string withWebpNotes(const std::string& plain, const std::string& note, const Loss& loss) {
    const WebPData image = webpDataOf(plain);
    std::string xmp = note.empty() ? "" : "<!-- " + io::toBase64(note) + "-->";
    xmp += loss.isNone() ? "" : std::string(webpLossStart) + loss.toNote() + " ?>";
    xmp += std::string(xmp.size() % 2, ' ') + std::string(webpMark);
    const WebPData mark = webpDataOf(xmp);
    const std::unique_ptr<WebPMux, void (*)(WebPMux*)> mux(WebPMuxCreate(&image, 0), WebPMuxDelete);
    WebPData marked{};
    const std::unique_ptr<WebPData, void (*)(WebPData*)> owner(&marked, WebPDataClear);
    if (WebPMuxSetChunk(mux.get(), "XMP ", &mark, 0) != WEBP_MUX_OK ||
        WebPMuxAssemble(mux.get(), &marked) != WEBP_MUX_OK) {
        throw std::bad_alloc();
    }
    return {reinterpret_cast<const char*>(marked.bytes), marked.size};
}

std::string xmpIn(const std::string& webp) {
    const WebPData image = webpDataOf(webp);
    const std::unique_ptr<WebPMux, void (*)(WebPMux*)> mux(WebPMuxCreate(&image, 0), WebPMuxDelete);
    WebPData chunk{};
    WebPMuxGetChunk(mux.get(), "XMP ", &chunk);
    return std::string(std::string_view(reinterpret_cast<const char*>(chunk.bytes), chunk.size));
}

} // namespace

std::string encodePage(const Image& page, const QString& path, io::Effort effort, int threads,
                       const std::string& note, const LossyPage& lossy) {
    if (path.endsWith(".webp")) {
        return withWebpNotes(lossy.webp ? lossy.webp()
                                        : losslessWebp(page, path.toStdString(), effort),
                             note, lossy.loss);
    }
    std::string png = io::markedAsSheet(io::encodePng(page, effort, threads), note);
    if (!lossy.loss.isNone()) {
        constexpr std::size_t endChunkBytes = 12;
        std::string chunk;
        io::appendChunk(chunk, pngLossChunk, lossy.loss.toNote());
        png.insert(png.size() - endChunkBytes, chunk);
    }
    return png;
}

std::string noteInPage(const QString& path) {
    const std::string bytes = io::readFile(path);
    if (!path.endsWith(".webp")) {
        return std::string(io::findChunk(io::pngChunks(bytes), io::sheetNoteChunk));
    }
    const std::string xmp = xmpIn(bytes);
    return io::fromBase64(xmp.substr(0, xmp.find("-->") + 1));
}

Loss lossInPage(const QString& path) {
    if (!isPackedPage(path)) {
        return {};
    }
    const std::string bytes = io::readFile(path);
    if (!path.endsWith(".webp")) {
        return Loss::fromNote(io::findChunk(io::pngChunks(bytes), pngLossChunk));
    }
    const std::string xmp = xmpIn(bytes);
    const std::size_t start = xmp.find(webpLossStart);
    return start == std::string::npos ? Loss()
                                      : Loss::fromNote(xmp.substr(start + webpLossStart.size()));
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
