#include "preview/sky/OwnGroundStage.h"

#include "preview/gl/Bands.h"
#include "preview/gl/GlState.h"
#include "preview/ground/SurfacePalette.h"
#include "preview/ground/TargetSolids.h"
#include "preview/sky/DriversLights.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace welkin {
namespace {

using Layer = ground::Piece::Layer;

ground::View viewOf(const Frame& frame) {
    const Camera& camera = frame.moment.camera;
    const float aspect = float(frame.plan.size.width()) / float(frame.plan.size.height());
    return {.eye = frame.eye(),
            .frustum = ground::View::Frustum{camera.azimuth, camera.altitude, camera.fieldOfView, aspect},
            .triangleBudget = frame.plan.groundSamples > 1 ? 150000U : 30000U};
}

/// Depths are too coarse to tell a road from the terrain under it, and coarse terrain may even cover it.
Fraction precedenceOf(Layer layer) {
    switch (layer) {
    case Layer::Laid: return 0.006F;
    case Layer::Filler: return -0.002F;
    case Layer::Terrain: break;
    }
    return 0;
}

/// What hides others comes first, so that the depth test spares them.
PieceMeshList inDrawingOrder(PieceMeshList meshes, glm::dvec3 eye) {
    std::ranges::stable_sort(meshes, {}, [&](const auto& mesh) {
        return std::pair(mesh->piece->layer, distance(mesh->piece->origin, eye));
    });
    return meshes;
}

/// The distance markers stand round the camera, as they do round the sample's first one.
Uniforms withMarkersAtEye(Uniforms inputs, const Frame& frame) {
    inputs["uShift"] = glm::vec3(frame.moment.camera.position - Camera().position);
    return inputs;
}

/// The inputs of pieces_paint.frag that place its patterns.
Uniforms placeOf(glm::dvec3 origin) {
    constexpr double closeGrainPeriod = 1024;
    const glm::dvec2 place(origin.x, origin.z);
    return {{"uOrigin", glm::vec4(place, glm::mod(place, closeGrainPeriod))}, {"uReference", float(origin.y)}};
}

} // namespace

std::optional<Uniforms> OwnGroundStage::prepare(Frame& frame) {
    if (!m_seen.update(frame, *m_ground, viewOf(frame))) return std::nullopt;
    const glm::dvec3 eye = frame.eye();
    const auto height = Metres(eye.y - m_ground->heightAt(eye.x, eye.z));
    for (const auto& [name, value] : driversLights(frame, height)) frame.scene[name] = value;
    const auto& targets = frame.moment.view.targets;
    Uniforms own = placeOf(frame.origin);
    own.insert({{"uNearPlane", std::max(0.4F, (height - 30) / 8)},
                {"pieces", m_seen.revision()},
                {"targets", targets ? glm::mat3(targets->signal, targets->board, glm::vec3(1)) : glm::mat3(0)}});
    return own;
}

GroundBuffer OwnGroundStage::drawSurfaces(const Frame& frame, const Uniforms& inputs, glm::ivec2 size) {
    std::optional<Mesh> targets;
    if (frame.moment.view.targets)
        targets.emplace(buildTargets(*frame.moment.view.targets, frame.moment.camera).mesh());
    // Its colours are read only where a mesh has set the depth.
    m_unpainted.bind(size);
    glClear(GL_DEPTH_BUFFER_BIT);
    drawInBands(mostPixelsInAMeshDraw, [&] { drawMeshes(frame, inputs, targets); });

    bindEmpty(m_surfaces, size);
    const DepthTest onGround(m_unpainted.texture(2), GL_GREATER);
    const Uniforms paints{{"uPieceShape", m_unpainted.texture(0)},
                          {"uPieceMaterial", m_unpainted.texture(1)},
                          {"uPalette", surfacePalette()}};
    frame.assets.screen.fill(frame.assets.shaders.program("pieces_paint"), {paints, inputs});
    return {m_surfaces.texture(0), m_surfaces.texture(1), m_unpainted.texture(2)};
}

void OwnGroundStage::drawMeshes(const Frame& frame, const Uniforms& inputs, const std::optional<Mesh>& targets) const {
    ShaderLibrary& shaders = frame.assets.shaders;
    const DepthWriting nearest;
    if (frame.moment.view.distanceMarkers) frame.assets.landscape.drawMarkers(shaders, withMarkersAtEye(inputs, frame));
    if (targets) {
        const Uniforms atEye{{"uShift", inputs.at("uEye")}};
        shaders.program("structures").use({atEye, inputs});
        targets->draw();
    }
    const ShaderProgram& program = shaders.program("pieces");
    for (const auto& mesh : inDrawingOrder(m_seen.meshes(), frame.eye())) {
        if (!mesh->triangles) continue;
        const Uniforms own{{"uShift", glm::vec3(mesh->piece->origin - frame.origin)},
                           {"uPrecedence", precedenceOf(mesh->piece->layer)},
                           {"uIsLaid", float(mesh->piece->layer == Layer::Laid)}};
        program.use({own, inputs});
        mesh->triangles->draw();
    }
}

bool OwnGroundStage::drawShadows(Frame& frame) {
    // The map moves in steps, so that it serves many frames of a flight and its edges do not crawl.
    constexpr double step = 256;
    constexpr Metres halfWidth = 2000;
    const glm::dvec3 ahead = frame.eye() + Bearing{frame.moment.camera.azimuth, 0}.direction() * 800.;
    glm::dvec3 middle = glm::round(ahead / step) * step;
    middle.y = m_ground->heightAt(middle.x, middle.z, Metres(step));
    const ground::View view{.eye = glm::round(frame.eye() / step) * step,
                            .reach = 7000,
                            .triangleBudget = frame.plan.choose<std::size_t>(3000, 100000)};
    if (!m_casters.update(frame, *m_ground, view)) return false;

    const int side = frame.plan.choose(256, fineShadowMapSide(frame.plan));
    const glm::vec3 light = frame.light.keyDirection;
    // A low light sees the ground foreshortened.
    const glm::mat4 stretch = glm::scale(glm::mat4(1), {1, 1 / std::min(std::abs(light.y) + 0.2F, 1.F), 1});
    Uniforms inputs{{"uToGroundShadow", stretch * toLightSpace(light, glm::vec3(0))},
                    {"uGroundShadowSize", float(side)},
                    {"uGroundShadowWarp", 0.F},
                    {"uGroundShadowFocus", halfWidth},
                    {"uEye", glm::vec3(0)},
                    {"uIsLaid", 0.F},
                    {"middle", glm::vec3(middle)},
                    {"pieces", m_casters.revision()}};
    if (inputs != m_shadowsFor) {
        m_shadows.bind(glm::ivec2(side));
        Target::clear();
        const DepthWriting nearest;
        // Or a slope would shade itself.
        const Enabled offset(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5F, 0);
        const ShaderProgram& program = frame.assets.shaders.program("pieces", {"CASTER"});
        drawInBands(mostPixelsInAMeshDraw, [&] {
            for (const auto& mesh : m_casters.meshes()) {
                const ground::Piece& piece = *mesh->piece;
                if (!mesh->triangles || piece.layer == Layer::Laid) continue;
                const Uniforms own{{"uShift", glm::vec3(piece.origin - middle - glm::dvec3(0, piece.error, 0))}};
                program.use({own, inputs});
                mesh->triangles->draw();
            }
        });
        m_shadowsFor = inputs;
    }
    frame.scene["uToGroundShadow"] = stretch * toLightSpace(light, middle - frame.origin);
    frame.scene.merge(inputs);
    frame.scene["uGroundShadow"] = m_shadows.texture();
    return true;
}

void OwnGroundStage::drawThinThings(const Frame& frame) const {
    ShaderLibrary& shaders = frame.assets.shaders;
    {
        const Overlaying overlaying;
        for (const auto& mesh : m_seen.meshes()) {
            if (!mesh->lines) continue;
            const Uniforms own{{"uShift", glm::vec3(mesh->piece->origin - frame.origin)}};
            shaders.program("lines").use({own, frame.scene});
            mesh->lines->draw();
        }
    }
    if (frame.moment.view.distanceMarkers)
        frame.assets.landscape.drawMarkerLabels(shaders, withMarkersAtEye(frame.scene, frame));
}

} // namespace welkin
