#include "preview/sky/CloudStage.h"

#include <algorithm>

namespace welkin {
namespace {

constexpr float leastFineBillow = 2.6F; // pixels

QByteArrayList cloudVariants(const CloudShape& cloud, bool fine) {
    if (cloud.look->form == CloudForm::Sheet) return {cloud.form()};
    return {cloud.form(), fine ? "FINE" : "DRAFT"};
}

bool searchesFinely(const FramePlan& plan) {
    return plan.detail == Detail::Fine || plan.keepsClouds;
}

const ShaderProgram& searchFor(const CloudShape& cloud, const Frame& frame) {
    return frame.assets.shaders.program("cloud_find", cloudVariants(cloud, searchesFinely(frame.plan)));
}

Uniforms marchThrough(const CloudShape& cloud, const FramePlan& plan) {
    const bool fine = searchesFinely(plan);
    return {{"uShortestStep", cloud.look->softness * (fine ? 0.5F : 0.6F)},
            // A draft's texels are large, and without its fine billows a cloud would have other rims.
            {"uLeastBillow", plan.choose(1.2F, leastFineBillow)},
            {"uMostSteps", fine ? 140 : 44},
            {"uParts", plan.choose(1.F, 2.F)},
            {"uDither", plan.choose(1.F, 0.F)}};
}

} // namespace

void CloudStage::drawShadows(Frame& frame) {
    SkyAssets& assets = frame.assets;
    const int side = frame.plan.choose(48, std::clamp(frame.plan.size.height() / 2, 64, 512));
    const Uniforms map{
        {"side", side}, {"uEye", frame.view.at("uEye")}, {"uShadowSlant", frame.scene.at("uShadowSlant")}};
    std::vector<Uniforms> inputs{map};
    for (std::size_t index = 0; index < frame.clouds.size(); ++index) {
        Layer& layer = m_layers[index];
        layer.shape = frame.clouds[index].uniforms;
        layer.shape["uThreshold"] = layer.cover.thresholdOf(frame.clouds[index], assets.shaders, assets.screen);
        inputs.push_back(layer.shape);
    }
    if (inputs != m_shadowsFor) {
        const Uniforms target = GridPart::whole(glm::ivec2(side)).asTarget();
        m_shadows.bind(glm::ivec2(side));
        Target::clear(glm::vec4(1));
        for (std::size_t index = 0; index < frame.clouds.size(); ++index) {
            m_sharpShadow.bind(glm::ivec2(side));
            assets.screen.fill(assets.shaders.program("cloud_shadow", {frame.clouds[index].form()}),
                               {target, map, m_layers[index].shape});
            const Uniforms sharp{{"uSharpShadow", m_sharpShadow.texture()}};
            m_shadows.bind();
            glColorMask(index == 0, index == 1, index == 2, index == 3);
            assets.screen.fill(assets.shaders.program("cloud_penumbra"), {target, map, sharp, m_layers[index].shape});
            glColorMask(true, true, true, true);
        }
        m_shadowsFor = inputs;
    }
    frame.scene["uCloudShadows"] = m_shadows.texture();
}

bool CloudStage::draw(Frame& frame) {
    frame.scene["uCurtains"] = &m_noCloud;
    for (std::size_t index = 0; index < frame.clouds.size(); ++index) {
        if (!find(frame, index)) return false;
        if (frame.clouds[index].look->form == CloudForm::Storm)
            frame.scene["uCurtains"] = m_layers[index].found.texture();
        m_layers[index].airLight = m_layers[index].air.drawToLayer(frame, frame.clouds[index].layer);
    }
    m_lit.bind(frame.plan.cloudPart().size);
    if (const auto rough = pixelsOfPass(frame))
        frame.fill("blank", {});
    else
        Target::clear();
    for (std::size_t index = 0; index < frame.clouds.size(); ++index)
        if (!light(frame, index)) return false;
    frame.scene["uClouds"] = m_lit.texture();
    if (frame.plan.detail == Detail::Fine || frame.clouds.empty()) return true;
    frame.fill(m_smoothed, frame.plan.cloudPart(), "cloud_smooth", {{"uLit", m_lit.texture()}});
    frame.scene["uClouds"] = m_smoothed.texture();
    return !frame.plan.keepsOutlines() || keepOutlines(frame);
}

bool CloudStage::keepOutlines(const Frame& frame) {
    const auto search = [&](const Uniforms& target) {
        const Uniforms alone = othersThan(0, 0);
        for (std::size_t index = 0; index < frame.clouds.size(); ++index) {
            const CloudShape& cloud = frame.clouds[index];
            Uniforms march = marchThrough(cloud, frame.plan);
            march["uLeastBillow"] = leastFineBillow;
            if (!frame.assets.screen.fill(searchFor(cloud, frame),
                                          {target, march, alone, m_layers[index].shape, frame.scene}, frame.interrupt))
                return false;
        }
        return true;
    };
    // The highest layer's inputs hold those of all.
    const std::vector<Uniforms>& inputs = m_layers[frame.clouds.size() - 1].foundFor;
    if (inputs != m_outlinesFor) {
        m_outlinesFor.clear();
        if (!m_outlines.draw(frame, search)) return false;
        m_outlinesFor = inputs;
    }
    return true;
}

void CloudStage::markRough(const Frame& frame, const Texture* firstPass) {
    const DepthWriting marking(GL_ALWAYS);
    frame.fill(m_rough, frame.plan.cloudPart(), "cloud_rough", {{"uFirstPass", firstPass}});
}

std::optional<DepthTest> CloudStage::pixelsOfPass(const Frame& frame) const {
    if (frame.pass == 0) return std::nullopt;
    return std::optional<DepthTest>(std::in_place, m_rough.texture(), GL_GREATER);
}

void CloudStage::forgetFound() {
    for (Layer& layer : m_layers) layer.foundFor.clear();
    m_outlinesFor.clear();
}

Uniforms CloudStage::othersThan(std::size_t index, std::size_t count) const {
    constexpr std::array<std::string_view, maxCloudLayers - 1> names{"uOtherFound0", "uOtherFound1", "uOtherFound2"};
    Uniforms others;
    for (std::size_t slot = 0; slot < names.size(); ++slot) {
        const std::size_t other = slot < index ? slot : slot + 1;
        others[names[slot]] = other < count ? m_layers[other].found.texture() : &m_noCloud;
    }
    return others;
}

bool CloudStage::find(const Frame& frame, std::size_t index) {
    Layer& layer = m_layers[index];
    const CloudShape& cloud = frame.clouds[index];
    const Uniforms march = marchThrough(cloud, frame.plan);
    // The search ends where a lower layer hides the rest, so it depends on those too.
    const Uniforms lower = othersThan(index, index);
    std::vector<Uniforms> inputs{march, frame.view};
    for (std::size_t each = 0; each <= index; ++each) inputs.push_back(m_layers[each].shape);
    if (inputs == layer.foundFor) return true;
    layer.foundFor.clear();
    const GridPart part = frame.plan.cloudPart();
    const Uniforms target = part.asTarget();
    layer.found.bind(part.size);
    if (const auto rough = pixelsOfPass(frame); !frame.assets.screen.fill(
            searchFor(cloud, frame), {target, march, lower, layer.shape, frame.scene}, frame.interrupt))
        return false;

    // A later pass leaves a patchwork, which depends on the light.
    if (frame.pass == 0) layer.foundFor = inputs;
    return true;
}

bool CloudStage::light(const Frame& frame, std::size_t index) {
    const Layer& layer = m_layers[index];
    Uniforms inputs{{"uFound", layer.found.texture()}, {"uLayerAirLight", layer.airLight}};
    inputs.merge(othersThan(index, frame.clouds.size()));
    inputs.merge(frame.plan.cloudPart().asTarget());
    QByteArrayList variants = cloudVariants(frame.clouds[index], frame.plan.detail == Detail::Fine);
    if (frame.clouds.size() > 1) variants << "STACKED";

    m_toLight.bind(frame.plan.cloudPart().size);
    {
        const DepthWriting marking(GL_ALWAYS);
        frame.fill("cloud_mark", frame.pass > 0 ? QByteArrayList{"REFINING"} : QByteArrayList{},
                   {{"uFound", layer.found.texture()}, {"uRough", m_rough.texture()}});
    }
    m_lit.bind();
    const DepthTest whereFound(m_toLight.texture(), GL_GREATER);
    const Blending adding;
    return frame.assets.screen.fill(frame.assets.shaders.program("cloud_light", variants),
                                    {inputs, layer.shape, frame.light.layers[index], frame.scene}, frame.interrupt);
}

} // namespace welkin
