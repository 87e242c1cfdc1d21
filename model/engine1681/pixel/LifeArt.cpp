#include "model/engine1681/pixel/LifeArt.h"

namespace welkin::ambient {
namespace {

constexpr std::array puffDrawings{"LL LM",
                                  "LL. LLM .MM",
                                  ".LL. LLLM .MMD",
                                  ".LL.. LLLLM LMMMD .DD..",
                                  ".MM... MMMMM. MMMMMD .DMMDD ...DD.",
                                  ".DD.... DDDD.D. .DD.DDD ..D.DDD ....DD."};

} // namespace

LifeArt paintLifeArt(Textures& textures, const LifeColors& colors, std::string_view prefix) {
    const Easel easel{textures, prefix};
    const auto paint = [&](const std::string& name, std::string_view drawing, Tone tone) {
        return easel.paint(name, drawing, {{'L', tone[0]}, {'D', tone[1]}, {'b', colors.butterflyBody}});
    };
    LifeArt art;
    for (const Tone& tone : colors.leaves) {
        const std::string name = "leaf_" + std::to_string(art.leaves.size());
        art.leaves.push_back(
            {paint(name + "_0", "LD", tone), paint(name + "_1", "LL .D", tone), paint(name + "_2", "L D", tone)});
    }
    for (const Tone& tone : colors.butterflies) {
        const std::string name = "fly_" + std::to_string(art.butterflies.size());
        art.butterflies.push_back({paint(name + "_o", "L.L DbD", tone), paint(name + "_c", ".L. .b.", tone)});
    }
    for (const Tone& tone : colors.ash) {
        art.ash.push_back({paint("ash_" + std::to_string(art.ash.size()), "LD", tone)});
        art.ash.push_back({paint("ash_" + std::to_string(art.ash.size()), "L. DD", tone)});
    }
    art.seeds = {{paint("seed_0", "L", colors.seed)}, {paint("seed_1", "LD", colors.seed)}};
    art.motes = {{paint("mote_0", "L", colors.mote)}, {paint("mote_1", "D", colors.mote)}};
    TextureKeys& ember = art.embers.emplace_back();
    for (const Argb glow : colors.ember)
        ember.push_back(easel.keep("ember_" + std::to_string(ember.size()), Bitmap(1, 1, glow)));
    art.bird = {paint("bird_0", "LL.LL ..L..", {colors.bird}), paint("bird_1", ".LLL. L...L", {colors.bird})};
    art.birdShadow = paint("bird_shadow", "LDL", colors.birdShadow);
    art.firefly = {paint("firefly_dim", "... .D. ...", colors.firefly),
                   paint("firefly_lit", ".D. DLD .D.", colors.firefly)};
    for (const char* drawing : puffDrawings)
        art.puffs.push_back(easel.paint("puff_" + std::to_string(art.puffs.size()), drawing,
                                        {{'L', colors.smoke[0]}, {'M', colors.smoke[1]}, {'D', colors.smoke[2]}}));
    return art;
}

} // namespace welkin::ambient
