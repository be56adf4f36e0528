#include "exporters/webp_encoder.h"

#include "exporters/yuv_planes.h"
#include "model/problem.h"
#include "model/text.h"

#include <webp/encode.h>

#include <array>

namespace pr::packer {
namespace {

/// One run of libwebp's encoder. Its owner fills in the settings and the pixels.
struct WebpRun {
    WebpRun(Size size, const std::string& file) : m_file(file) {
        if (std::max(size.w, size.h) > WEBP_MAX_DIMENSION) {
            throw Error(file, "",
                        "a page of " + toText(size) + " cannot be a WebP, whose sides end at " +
                            std::to_string(WEBP_MAX_DIMENSION) + "; lower the maximum size");
        }
        require(WebPConfigInit(&config));
        require(WebPPictureInit(&picture));
        // Without this, libwebp changes the colours under transparent pixels.
        config.exact = 1;
        picture.width = size.w;
        picture.height = size.h;
    }
    WebpRun(const WebpRun&) = delete;
    WebpRun& operator=(const WebpRun&) = delete;
    ~WebpRun() { WebPPictureFree(&picture); }

    void require(int isDone) const {
        if (isDone == 0) {
            throw Error(m_file, "",
                        "libwebp cannot encode a page of " +
                            toText({picture.width, picture.height}) + " (its error " +
                            std::to_string(picture.error_code) + "); lower the maximum size");
        }
    }

    std::string encode() {
        std::string bytes;
        picture.custom_ptr = &bytes;
        picture.writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* from) {
            static_cast<std::string*>(from->custom_ptr)
                ->append(reinterpret_cast<const char*>(data), size);
            return 1;
        };
        require(WebPEncode(&config, &picture));
        picture.custom_ptr = nullptr;
        return bytes;
    }

    WebPConfig config{};
    WebPPicture picture{};

private:
    std::string m_file;
};

} // namespace

std::string losslessWebp(const Image& page, const std::string& file, io::Effort effort) {
    constexpr std::array levels{0, 4, 8};
    WebpRun run(page.size(), file);
    run.require(WebPConfigLosslessPreset(&run.config, levels[static_cast<int>(effort)]));
    run.picture.use_argb = 1;
    run.require(WebPPictureImportRGBA(&run.picture,
                                      reinterpret_cast<const std::uint8_t*>(page.bytes().data()),
                                      page.width() * 4));
    return run.encode();
}

std::string lossyWebp(const Image& page, std::span<const Rect> shown, int quality,
                      io::Effort effort, int threads) {
    constexpr std::array methods{1, 4, 5};
    WebpRun run(page.size(), "");
    run.config.quality = static_cast<float>(quality);
    run.config.method = methods[static_cast<int>(effort)];
    // libwebp would hide errors in busy places, which is just where small sprites are.
    run.config.sns_strength = 0;
    // Alpha is then compressed beside the colours, to the same bytes.
    run.config.thread_level = threads == 1 ? 0 : 1;

    YuvPlanes planes = toYuv(page, shown, threads);
    std::vector<std::uint8_t> alpha(page.pixels().size());
    std::ranges::transform(page.pixels(), alpha.begin(), &Colour::a);
    WebPPicture& picture = run.picture;
    picture.colorspace = WEBP_YUV420A;
    picture.y = planes.y.data();
    picture.u = planes.u.data();
    picture.v = planes.v.data();
    picture.a = alpha.data();
    picture.y_stride = picture.a_stride = page.width();
    picture.uv_stride = (page.width() + 1) / 2;
    return run.encode();
}

} // namespace pr::packer
