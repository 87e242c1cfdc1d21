#pragma once

#include "model/engine1681/pixel/Darkness.h"
#include "model/engine1681/pixel/PixelEffects.h"
#include "preview/pixel/art/Canvas.h"
#include "preview/pixel/art/Habitats.h"

namespace welkin::village {

/// Something that stands on the ground, and hides what is behind it.
struct Prop {
    std::vector<Bitmap> frames; ///< Shown in turn.
    Spot foot;                  ///< The middle of its bottom edge.
    SwayDef VillageSway::*sway = nullptr;
    Bitmap glow;          ///< Laid over it as night falls.
    bool isUsers = false; ///< Then it sways as the moment's art says.

    Spot topLeft() const { return {foot.x - frames.front().width / 2, foot.y - frames.front().height}; }
};

struct Scene {
    Bitmap ground; ///< Empty under a backdrop.
    std::vector<Prop> props;
    std::vector<Lamp> lamps;
    Mask cave; ///< Set where the cave's darkness takes the place of the night. Empty without a cave.
    std::vector<Light> caveLights;
    Habitats habitats;
    Bitmap hero;
    Bitmap heroShadow;
};

} // namespace welkin::village
