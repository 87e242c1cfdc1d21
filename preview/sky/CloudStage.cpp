#include "preview/sky/CloudStage.h"

#include "preview/gl/GlState.h"

namespace welkin {
namespace {

QByteArrayList cloudVariants(const Frame& frame, const CloudShape& cloud) {
    if (cloud.look->form == CloudForm::Sheet) return {cloud.form()};
    return {cloud.form(), frame.plan.choose("SAMPLES 1", "SAMPLES 2"), frame.plan.choose("SCALES 2", "SCALES 3")};
}

} // namespace

void CloudStage::drawShadows(Frame& frame) {
    SkyAssets& assets = frame.assets;
    const int side = frame.plan.choose(64, 256);
    const Uniforms map{
        {"side", side}, {"uEye", frame.moment.camera.position}, {"uShadowSlant", frame.scene.at("uShadowSlant")}};
    std::vector<Uniforms> inputs{map};
    for (std::size_t index = 0; index < frame.clouds.size(); ++index) {
        Layer& layer = m_layers[index];
        layer.shape = frame.clouds[index].uniforms;
        layer.shape["uThreshold"] = layer.cover.thresholdOf(frame.clouds[index], assets.shaders, assets.screen);
        inputs.push_back(layer.shape);
    }
    if (inputs != m_shadowsFor) {
        m_shadows.bind(glm::ivec2(side));
        Target::clear(glm::vec4(1));
        for (std::size_t index = 0; index < frame.clouds.size(); ++index) {
            glColorMask(index == 0, index == 1, index == 2, index == 3);
            assets.screen.fill(assets.shaders.program("cloud_shadow", {frame.clouds[index].form()}),
                               {map, m_layers[index].shape, frame.light.layers[index]});
        }
        glColorMask(true, true, true, true);
        m_shadowsFor = inputs;
    }
    frame.scene["uCloudShadows"] = m_shadows.texture();
}

bool CloudStage::draw(Frame& frame) {
    for (std::size_t index = 0; index < frame.clouds.size(); ++index) {
        if (!find(frame, index)) return false;
        m_layers[index].airLight = m_layers[index].air.drawToLayer(frame, frame.clouds[index].layer);
    }
    m_lit.bind(frame.plan.cloudSize());
    {
        const DepthTest keepingDepth(GL_ALWAYS);
        Target::clear();
    }
    for (std::size_t index = 0; index < frame.clouds.size(); ++index)
        if (!light(frame, index)) return false;
    frame.scene["uClouds"] = m_lit.texture();
    return true;
}

bool CloudStage::find(const Frame& frame, std::size_t index) {
    Layer& layer = m_layers[index];
    const CloudShape& cloud = frame.clouds[index];
    const Uniforms march{{"uShortestStep", cloud.look->softness * frame.plan.choose(0.6F, 0.5F)},
                         {"uMostSteps", frame.plan.choose(64, 140)},
                         {"markers", int(frame.moment.view.distanceMarkers)}};
    const std::vector<Uniforms> inputs{march, layer.shape, frame.view};
    if (inputs == layer.foundFor) return true;
    layer.foundFor.clear();
    layer.found.bind(frame.plan.cloudSize());
    const DepthWriting marking(GL_ALWAYS);
    if (!frame.assets.screen.fillInSlices(frame.assets.shaders.program("cloud_find", cloudVariants(frame, cloud)),
                                          {march, layer.shape, frame.scene}, frame.plan.cloudSize(), frame.interrupt))
        return false;
    layer.foundFor = inputs;
    return true;
}

bool CloudStage::light(const Frame& frame, std::size_t index) {
    const Layer& layer = m_layers[index];
    Uniforms inputs{{"uFound", layer.found.texture()}, {"uLayerAirLight", layer.airLight}};
    constexpr std::array<std::string_view, maxCloudLayers - 1> otherNames{"uOtherFound0", "uOtherFound1",
                                                                          "uOtherFound2"};
    for (std::size_t slot = 0; slot < otherNames.size(); ++slot) {
        const std::size_t other = slot < index ? slot : slot + 1;
        inputs[otherNames[slot]] = other < frame.clouds.size() ? m_layers[other].found.texture() : &m_noCloud;
    }
    QByteArrayList variants = cloudVariants(frame, frame.clouds[index]);
    if (frame.clouds.size() > 1) variants << "STACKED";

    Target::borrowDepth(layer.found.texture(1));
    const DepthTest whereFound(GL_GREATER);
    const Blending adding;
    return frame.assets.screen.fillInSlices(frame.assets.shaders.program("cloud_light", variants),
                                            {inputs, layer.shape, frame.light.layers[index], frame.scene},
                                            frame.plan.cloudSize(), frame.interrupt);
}

} // namespace welkin
