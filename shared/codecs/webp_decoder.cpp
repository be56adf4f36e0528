#include "codecs/animation.h"

#include <webp/demux.h>

#include <cstring>
#include <memory>

// Qt's own reader puts the frames together with premultiplied alpha, which changes their colours.

namespace pr::io {
namespace {

WebPData asWebpData(std::string_view bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

AnimationHeader webpHeader(std::string_view bytes) {
    const WebPData data = asWebpData(bytes);
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> parts(WebPDemux(&data),
                                                                     WebPDemuxDelete);
    const auto number = [&](WebPFormatFeature feature) {
        return static_cast<int>(WebPDemuxGetI(parts.get(), feature));
    };
    return {{number(WEBP_FF_CANVAS_WIDTH), number(WEBP_FF_CANVAS_HEIGHT)},
            number(WEBP_FF_FRAME_COUNT)};
}

Animation decodeWebp(std::string_view bytes, const std::string& file, AnimationHeader header) {
    const WebPData data = asWebpData(bytes);
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    if (WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 ||
        Size{static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height)} !=
            header.size) {
        throw damagedFrame(file, 0);
    }
    Animation animation{.plays = static_cast<int>(info.loop_count)};
    for (int start = 0, end = 0; std::ssize(animation.frames) < header.frames; start = end) {
        std::uint8_t* pixels = nullptr;
        if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &end) == 0) {
            throw damagedFrame(file, animation.frames.size());
        }
        Image& frame = animation.frames.emplace_back(header.size);
        std::memcpy(static_cast<void*>(frame.pixels().data()), pixels, frame.bytes().size());
        animation.milliseconds.push_back(static_cast<int>(unsigned(end) - unsigned(start)));
    }
    return animation;
}

} // namespace

const AnimationFormat webpFormat{webpHeader, decodeWebp};

} // namespace pr::io
