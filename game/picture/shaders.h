#pragma once

#include <array>
#include <string_view>

/// GLSL for a Mesh, in the subset that OpenGL 3.3 and WebGL 2 share. A host puts its version before
/// each, and defines LINEAR as the qualifier for plain interpolation, and FINISH(colour) as what
/// turns a straight colour into the one that it blends.
namespace pr::picture::shaders {

inline constexpr std::string_view vertexShader = R"(
layout(location = 0) in vec4 placeAndSteps;
layout(location = 1) in ivec2 startIn;
layout(location = 2) in vec4 tintIn;
uniform vec2 scale;
uniform int stride;
uniform vec2 toSheet;
LINEAR out vec2 onSheet;
LINEAR out vec2 steps;
flat out ivec2 start;
flat out vec4 tint;
void main() {
    steps = placeAndSteps.zw;
    onSheet = (vec2(startIn) + 0.5 + float(stride) * (steps - 0.5)) * toSheet;
    start = startIn;
    tint = tintIn;
    gl_Position = vec4(placeAndSteps.xy * scale + vec2(-1.0, 1.0), 0.0, 1.0);
})";

// At a pixel's centre `steps` is a whole number and a half, so rounding it down is safe however
// it was interpolated. The division is estimated and then corrected, which is exact and much
// faster than integer division.
inline constexpr std::string_view spriteShader = R"(
uniform sampler2D sheet;
uniform int stride;
uniform int divisor;
uniform float reciprocal;
LINEAR in vec2 steps;
flat in ivec2 start;
flat in vec4 tint;
out vec4 colour;
void main() {
    ivec2 position = start + stride * ivec2(steps);
    ivec2 texel = ivec2(vec2(position) * reciprocal + 0.5);
    texel += (position - texel * divisor) >> 31;
    colour = FINISH(texelFetch(sheet, texel, 0) * tint);
})";

// At a pixel's centre `onSheet` is at least 1/(4n) of a texel from any texel's edge. For a small n
// that is far more than interpolation and sampling can be off by, so the sampler finds the same
// texel, and sooner.
inline constexpr int simpleZoomUpTo = 12;
inline constexpr std::string_view simpleZoomShader = R"(
uniform sampler2D sheet;
LINEAR in vec2 onSheet;
flat in vec4 tint;
out vec4 colour;
void main() {
    colour = FINISH(texture(sheet, onSheet) * tint);
})";

inline constexpr std::string_view fillShader = R"(
flat in vec4 tint;
out vec4 colour;
void main() {
    colour = FINISH(tint);
})";

/// By Batch::Shader.
inline constexpr std::array fragmentShaders{fillShader, simpleZoomShader, spriteShader};

} // namespace pr::picture::shaders
