#pragma once

#include "model/engine1681/pixel/PixelMoment.h"
#include "model/engine1681/pixel/Sprite.h"
#include "preview/pixel/art/Scene.h"

namespace welkin::village {

/// The props, the hero and the sprites in order of depth. A prop's depth is the y of its foot.
void paintWorld(Canvas& canvas, const Scene& scene, const PixelMoment& moment, const Sprites& sprites,
                const Textures& textures);

/// A key with no texture draws nothing.
void paintSprite(Canvas& canvas, const Sprite& sprite, const Textures& textures);

} // namespace welkin::village
