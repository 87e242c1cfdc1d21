#include "tests/bench/TextbookMarch.h"

#include "preview/noise/SplitMix64.h"

#include <algorithm>

namespace welkin {
namespace {

constexpr auto marchVertexShader = R"(#version 330 core
out vec2 vScreen;
void main() {
    vScreen = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
    gl_Position = vec4(vScreen, 0, 1);
})";

constexpr auto marchFragmentShader = R"(#version 330 core
uniform sampler3D uNoise;
in vec2 vScreen;
out vec4 oColour;

const float base = 1100., depth = 1200.;
const vec3 toSun = vec3(.48, .8, .36);

float extinctionAt(vec3 point) {
    float lumps = textureLod(uNoise, point / 52000., 0.).r;
    float detail = textureLod(uNoise, point / 9000., 0.).r;
    return .07 * max(lumps - .2 * detail - .47 - .2 * (point.y - base) / depth, 0.);
}

void main() {
    vec3 ray = normalize(vec3(.83 * vScreen.x, max(.47 * vScreen.y + .27, .03), 1));
    float stride = min(depth / ray.y, 24000.) / 64.;
    vec3 point = ray * (base / ray.y + stride / 2.);
    float transmittance = 1., radiance = 0.;
    for (int i = 0; i < 64 && transmittance > .02; ++i, point += ray * stride) {
        float shade = 0.;
        for (int j = 1; j <= 6; ++j) shade += 100. * extinctionAt(point + toSun * 100. * float(j));
        float opacity = 1. - exp(-stride * extinctionAt(point));
        radiance += transmittance * opacity * exp(-shade);
        transmittance *= 1. - opacity;
    }
    oColour = vec4(vec3(radiance), 1. - transmittance);
})";

Texture whiteNoiseVolume() {
    constexpr int side = 64;
    std::vector<float> texels(std::size_t(side) * side * side);
    std::ranges::generate(texels, [dice = SplitMix64(3)]() mutable { return dice.roll(); });
    return {TexelFormat::R16F, glm::ivec3(side), Sampling::Tiled, texels.data()};
}

} // namespace

TextbookMarch::TextbookMarch() : m_program(marchVertexShader, marchFragmentShader), m_noise(whiteNoiseVolume()) {}

void TextbookMarch::draw(glm::ivec2 size) {
    const Uniforms noise{{"uNoise", &m_noise}};
    m_target.bind(size);
    m_screen.fill(m_program, {noise});
    glFinish();
}

} // namespace welkin
