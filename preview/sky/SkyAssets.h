#pragma once

#include "preview/gl/FullscreenPass.h"
#include "preview/ground/Landscape.h"
#include "preview/ground/PieceMeshes.h"
#include "preview/sky/Atmosphere.h"
#include "preview/sky/CloudPatterns.h"
#include "preview/sky/FallingDrops.h"
#include "preview/sky/StarField.h"

namespace welkin {

/// What all the sky renderers of one context share. None of it depends on a Moment.
struct SkyAssets {
    ShaderLibrary shaders;
    FullscreenPass screen;
    Atmosphere atmosphere;
    Texture skylightTable{TexelFormat::Rgba32F, atmosphere.skylight().size(), Sampling::Smooth,
                          atmosphere.skylight().texels()};
    CloudPatterns patterns;
    Landscape landscape;
    PieceMeshes pieces;
    StarField stars;
    FallingDrops drops;
};

} // namespace welkin
