#include "preview/sky/SkyRenderer.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/viewing/moment/ShownGround.h"
#include "preview/gl/GlError.h"
#include "preview/gl/GlState.h"
#include "preview/sky/OwnGroundStage.h"
#include "preview/sky/SampleGroundStage.h"
#include "preview/sky/ViewUniforms.h"
#include "preview/sky/Viewpoints.h"

namespace welkin {
namespace {

/// What the lake mirrors. It may lie anywhere in the picture.
Uniforms mirroredIn(const Frame& whole) {
    return {{"uMirroredClouds", whole.scene.at("uClouds")},
            {"uMirroredGround", whole.scene.at("uGroundShape")},
            {"uMirroredAirLight", whole.scene.at("uSkyAirLight")},
            {"uMirroredAirLightSize", whole.scene.at("uAirLightSize")}};
}

/// One pass over the whole picture, at a resolution whose memory is bounded.
FramePlan overviewOf(FramePlan plan) {
    constexpr float longestSide = 1280;
    const float scale = longestSide / std::max(plan.size.width(), plan.size.height());
    plan.sceneScale = std::min(plan.sceneScale, scale);
    plan.cloudScale = std::min(plan.cloudScale, scale);
    plan.passes = 1;
    plan.groundSamples = 0;
    plan.keepsClouds = false;
    plan.tile.reset();
    return plan;
}

/// Returns the origin, from which it then counts the camera and the targets.
glm::dvec3 moveToOrigin(Moment& moment) {
    // An own ground may have tunnels, so its camera is not lifted.
    moment.camera = moment.ground ? withSensibleAngles(moment.camera) : withinBounds(moment.camera);
    glm::dvec3 origin = moment.ground ? moment.camera.position : glm::dvec3(0);
    origin.y = moment.reference;
    moment.camera.position -= origin;
    std::optional<SightTargets>& targets = moment.view.targets;
    if (!moment.ground) targets.reset();
    if (targets) targets = SightTargets{targets->signal - origin, targets->board - origin};
    return origin;
}

} // namespace

/// The whole scene drawn small, from which all the tiles of a picture take the lake's reflection.
struct SkyRenderer::Overview {
    explicit Overview(SkyAssets& assets) : renderer(assets) {}

    SkyRenderer renderer;
    std::optional<std::pair<Moment, FramePlan>> drawnFor;
    Uniforms mirrored;
};

SkyRenderer::SkyRenderer(SkyAssets& assets) : m_assets(assets) {}
SkyRenderer::~SkyRenderer() = default;

void SkyRenderer::setGround(std::shared_ptr<const ground::Ground> ground) {
    if (ground == m_ground) return;
    m_ground = std::move(ground);
    if (m_stageIsOwn) m_groundStage.reset();
    m_overview.reset();
}

bool SkyRenderer::drawPass(const Moment& moment, const FramePlan& plan, int pass, const Interrupt& interrupt) {
    if (!plan.tile) m_overview.reset();
    if (plan.tile && !drawOverview(moment, overviewOf(plan), interrupt)) return false;
    Frame frame = frameFor(moment, plan, pass, interrupt);
    if (!drawScene(frame)) return false;

    if (plan.passes > 1)
        composeIntoMean(frame);
    else
        composeAlone(frame);

    for (const auto& [name, value] : viewUniforms(frame.moment.camera, plan, std::nullopt)) frame.scene[name] = value;
    m_groundStage->drawOverPicture(frame);
    m_assets.drops.draw(frame.moment, frame.origin, frame.light, frame.scene, m_assets.shaders);
    return true;
}

QImage SkyRenderer::render(const Moment& moment, const FramePlan& plan) {
    for (int pass = 0; pass < plan.passes; ++pass) drawPass(moment, plan, pass);
    return picture();
}

RadianceImage SkyRenderer::radiance(const Moment& moment, QSize size, const Uniforms& replaced) {
    const FramePlan plan{.size = size};
    const Interrupt never;
    Frame frame = frameFor(moment, plan, 0, never);
    const auto replaceIn = [&](Uniforms& inputs) {
        for (const auto& [name, value] : replaced)
            if (inputs.contains(name)) inputs[name] = value;
    };
    replaceIn(frame.view);
    replaceIn(frame.scene);
    for (CloudShape& cloud : frame.clouds) replaceIn(cloud.uniforms);
    drawScene(frame);
    Target exact({TexelFormat::Rgba32F});
    exact.bind(plan.sceneSize());
    compose(frame, {"RADIANCE"});
    RadianceImage image{exact.size(), exact.readTexels()};
    for (glm::vec4& texel : image.texels) texel /= glm::vec4(glm::vec3(frame.light.exposure), 1);
    return image;
}

void SkyRenderer::chooseGroundStage(const Moment& moment) {
    if (moment.ground && !isGroundOf(moment, m_ground.get()))
        throw GlError(messageOf(Diagnostic{ViewCode::MissingGround}));
    if (m_groundStage && m_stageIsOwn == moment.ground.has_value()) return;
    m_groundStage.reset();
    m_stageIsOwn = moment.ground.has_value();
    if (m_stageIsOwn)
        m_groundStage = std::make_unique<OwnGroundStage>(m_ground);
    else
        m_groundStage = std::make_unique<SampleGroundStage>();
    m_clouds.forgetFound();
}

Frame SkyRenderer::frameFor(Moment moment, const FramePlan& plan, int pass, const Interrupt& interrupt) {
    chooseGroundStage(moment);
    const glm::dvec3 origin = moveToOrigin(moment);
    const Conditions& conditions = moment.conditions;
    const std::vector<CloudShape> clouds = cloudShapesOf(moment, {origin.x, origin.z}, m_assets.patterns);
    Frame frame{m_assets,
                origin,
                moment,
                plan,
                pass,
                interrupt,
                clouds,
                Illumination(moment, clouds, m_assets.atmosphere),
                viewUniforms(moment.camera, plan, pass)};
    frame.view.merge(airUniforms(conditions, plan));
    frame.view["uLowestBase"] = clouds.empty() ? 1e6F : clouds.front().layer.base;
    frame.scene = {{"uBeamTable", beamTable(Haze::of(conditions))},
                   {"uSkylightTable", &m_assets.skylightTable},
                   {"uSnowCover", snowCoverOf(conditions)},
                   {"uWetness", wetnessOf(conditions)}};
    for (const Uniforms& part : {frame.view, frame.light.uniforms, fogUniforms(conditions)})
        frame.scene.insert(part.begin(), part.end());
    return frame;
}

const Texture* SkyRenderer::beamTable(const Haze& haze) {
    if (!m_beamTable || haze != m_beamTableFor) {
        const LightTable& clean = m_assets.atmosphere.beam();
        LightTable hazy = clean;
        hazy.fill(
            [&](LightTable::Entry at) { return clean.at(at.altitude, at.sine) * haze.passes(at.altitude, at.sine); });
        m_beamTable.emplace(TexelFormat::Rgba32F, hazy.size(), Sampling::Smooth, hazy.texels());
        m_beamTableFor = haze;
    }
    return &*m_beamTable;
}

bool SkyRenderer::drawOverview(const Moment& moment, const FramePlan& plan, const Interrupt& interrupt) {
    if (!m_overview) m_overview = std::make_unique<Overview>(m_assets);
    if (m_overview->drawnFor == std::pair(moment, plan)) return true;
    m_overview->drawnFor.reset();
    m_overview->renderer.setGround(m_ground);
    Frame frame = m_overview->renderer.frameFor(moment, plan, 0, interrupt);
    if (!m_overview->renderer.drawScene(frame)) return false;
    m_overview->mirrored = mirroredIn(frame);
    m_overview->drawnFor.emplace(moment, plan);
    return true;
}

bool SkyRenderer::drawScene(Frame& frame) {
    const auto interrupted = [&] {
        if (!frame.interrupt) return false;
        glFinish();
        return frame.interrupt();
    };
    if (!m_groundStage->draw(frame) || interrupted()) return false;
    m_clouds.drawShadows(frame);
    if (frame.pass == 1) m_clouds.markRough(frame, m_mean.texture());
    if (!m_clouds.draw(frame)) return false;
    drawBackdrop(frame);
    if (interrupted()) return false;
    if (fogExtinctionOf(frame.moment.conditions) > 0) m_fog.draw(frame);
    return !interrupted();
}

void SkyRenderer::drawBackdrop(Frame& frame) {
    frame.scene["uSkyAirLight"] = m_skyAir.drawToSpace(frame);
    frame.scene["uGroundAirLight"] = m_groundAir.drawToGround(frame);
    frame.scene.merge(frame.plan.tile ? Uniforms(m_overview->mirrored) : mirroredIn(frame));
    m_backdrop.bind(frame.plan.scenePart().size);
    {
        const DepthTest onGround(m_groundStage->depth(), GL_GREATER);
        frame.fill("ground_light", {frame.light.lampsLit ? "LAMPS" : "DAY", m_stageIsOwn ? "OWN" : "SAMPLE"});
    }
    const DepthTest inSky(m_groundStage->depth(), GL_LEQUAL);
    frame.fill("sky", {frame.light.starsShow ? "NIGHT" : "DAY"}, StarField::milkyWay(frame.light));
    const Blending adding;
    frame.fill("moon", {});
    if (frame.light.starsShow)
        m_assets.stars.draw(frame.plan.choose(2500, StarField::allStars), frame.plan.sceneSize(), frame.light,
                            frame.scene, m_assets.shaders);
    frame.scene["uBackdrop"] = m_backdrop.texture();
}

void SkyRenderer::composeIntoMean(const Frame& frame) {
    m_mean.bind(frame.plan.scenePart().size);
    {
        const Averaging averaging(frame.pass);
        compose(frame, {"AVERAGED"});
    }
    const bool isLast = frame.pass == frame.plan.passes - 1;
    frame.fill(m_picture, frame.plan.picturePart(), isLast ? "degrain" : "stretch", {{"uComposed", m_mean.texture()}});
}

void SkyRenderer::composeAlone(const Frame& frame) {
    const GridPart picture = frame.plan.picturePart();
    if (frame.plan.scenePart() == picture) {
        m_picture.bind(picture.size);
        compose(frame);
        return;
    }
    m_scene.bind(frame.plan.scenePart().size);
    compose(frame, {"GUIDED"});

    m_picture.bind(picture.size);
    Uniforms inputs = picture.asTarget();
    inputs["uComposed"] = m_scene.texture();
    if (!frame.plan.isGuided()) {
        frame.fill("stretch", {}, inputs);
        return;
    }
    {
        const DepthTest inSky = m_groundStage->guide().awayFromGround();
        frame.fill("stretch", {}, inputs);
    }
    if (frame.plan.keepsOutlines() && !frame.clouds.empty()) m_clouds.outlines().enlarge(frame, inputs);
    m_groundStage->guide().enlarge(frame, inputs);
}

void SkyRenderer::compose(const Frame& frame, QByteArrayList variants) {
    if (fogExtinctionOf(frame.moment.conditions) > 0) variants << "FOG";
    if (frame.light.lampsLit) variants << "LAMPS";
    if (frame.moment.view.targets) variants << "TARGETS";
    frame.fill("compose", variants);
}

} // namespace welkin
