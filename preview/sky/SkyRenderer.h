#pragma once

#include "preview/sky/CloudStage.h"
#include "preview/sky/GroundFogStage.h"
#include "preview/sky/GroundStage.h"

namespace welkin {

namespace ground {
class Ground;
}

/// Linear radiance before exposure, where the sun's irradiance above the air is 1.
struct RadianceImage {
    glm::ivec2 size;
    std::vector<glm::vec4> texels; ///< From the top left. The fourth channel is the opacity of the clouds.

    const glm::vec4& at(glm::ivec2 pixel) const { return texels[std::size_t(pixel.y) * size.x + pixel.x]; }
};

/// Draws the sky of one view in the current context. It keeps whatever a next frame may use again, but a picture
/// never depends on an earlier one. Throws GlError.
class SkyRenderer {
public:
    explicit SkyRenderer(SkyAssets& assets);
    ~SkyRenderer();

    /// A Moment that names an own ground is refused unless that is this one.
    void setGround(std::shared_ptr<const ground::Ground> ground);

    /// Draws one pass of a plan; the passes must come in order. If it returns false it was interrupted, and the
    /// same pass can be drawn again.
    bool drawPass(const Moment& moment, const FramePlan& plan, int pass, const Interrupt& interrupt = {});
    /// The passes so far, of the plan's tile if it has one.
    QImage picture() const { return m_picture.readImage(); }

    /// Frees the memory that a next frame needs only if the camera has moved.
    void freeScratch() {
        if (m_groundStage) m_groundStage->freeScratch();
    }

    /// All the passes.
    QImage render(const Moment& moment, const FramePlan& plan);
    /// One fine pass through the middle of each pixel, without the falling drops. `replaced` stands in for the
    /// shaders' inputs of those names, so that one thing can be measured apart from the rest.
    RadianceImage radiance(const Moment& moment, QSize size, const Uniforms& replaced = {});

private:
    struct Overview;

    void chooseGroundStage(const Moment& moment);
    Frame frameFor(Moment moment, const FramePlan& plan, int pass, const Interrupt& interrupt);
    const Texture* beamTable(const Haze& haze);
    bool drawOverview(const Moment& moment, const FramePlan& plan, const Interrupt& interrupt);
    bool drawScene(Frame& frame);
    void drawBackdrop(Frame& frame);
    void composeIntoMean(const Frame& frame);
    void composeAlone(const Frame& frame);
    static void compose(const Frame& frame, QByteArrayList variants = {});

    SkyAssets& m_assets;
    std::optional<Texture> m_beamTable;
    Haze m_beamTableFor;
    std::shared_ptr<const ground::Ground> m_ground;
    std::unique_ptr<GroundStage> m_groundStage;
    bool m_stageIsOwn = false;
    CloudStage m_clouds;
    GroundFogStage m_fog;
    AirLight m_skyAir;
    AirLight m_groundAir;
    Target m_backdrop{{TexelFormat::Rgba16F}, Sampling::Nearest};
    Target m_mean{{TexelFormat::Rgba32F}, Sampling::Nearest};
    Target m_scene{{TexelFormat::Rgba8}};
    Target m_picture{{TexelFormat::Rgba8}};
    std::unique_ptr<Overview> m_overview;
};

} // namespace welkin
