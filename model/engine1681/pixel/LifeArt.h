#pragma once

#include "model/engine1681/pixel/Bitmap.h"
#include "model/engine1681/pixel/LifeOptions.h"

namespace welkin::ambient {

/// Light, then dark.
using Tone = std::array<Argb, 2>;

struct LifeColors {
    std::vector<Tone> leaves{{0xFFB4D666, 0xFF3C7048}, {0xFFF2BE5A, 0xFFC06A34}};
    std::vector<Tone> ash{{0xFFC2BAB6, 0xFF847C7E}};
    std::vector<Tone> butterflies{
        {0xFFFFFAEC, 0xFFD6D2DC}, {0xFFFFE470, 0xFFE8A838}, {0xFF9CD2FF, 0xFF5484DC}, {0xFFFF9C5A, 0xFFD4503C}};
    Tone seed{0xFFFFF8E0, 0xFFD8D0A8};
    Tone mote{0xE0C8F0F0, 0xA080B4D0};
    Tone birdShadow{0x30202848, 0x58202848};
    Tone firefly{0xFFF4FFB0, 0x90B4E65A};
    std::array<Argb, 3> ember{0xFFFFE48C, 0xFFFF9838, 0xFFB8442C};
    std::array<Argb, 3> smoke{0xE6F4F0EC, 0xB4DCD8E0, 0x78CCCAD8};
    Argb bird = 0xFF2E2840;
    Argb butterflyBody = 0xFF43303C;

    bool operator==(const LifeColors&) const = default;
};

/// The keys that each effect takes.
struct LifeArt {
    std::vector<TextureKeys> leaves;
    std::vector<TextureKeys> seeds;
    std::vector<TextureKeys> embers;
    std::vector<TextureKeys> motes;
    std::vector<TextureKeys> ash;
    std::vector<TexturePair> butterflies;
    TexturePair bird;
    std::string birdShadow;
    TexturePair firefly;
    TextureKeys puffs;
};

inline constexpr std::string_view lifeArtPrefix = "life_";

LifeArt paintLifeArt(Textures& textures, const LifeColors& colors = {}, std::string_view prefix = lifeArtPrefix);

} // namespace welkin::ambient
