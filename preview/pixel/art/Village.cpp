#include "preview/pixel/art/Village.h"

#include "preview/pixel/art/Cottage.h"
#include "preview/pixel/art/Drawings.h"
#include "preview/pixel/art/Foliage.h"
#include "preview/pixel/art/Patterns.h"
#include "preview/pixel/art/Terrain.h"

#include <algorithm>
#include <functional>

namespace welkin::village {
namespace {

/// A screen of 960×540 shows the middle 320×180, so all that matters lies there.

using Spots = std::initializer_list<Spot>;

class VillageBuilder {
public:
    Scene build() {
        layTerrain();
        furnishCave();
        buildCottages();
        furnishSquare();
        stockPond();
        plantGarden();
        plantWoods();
        forEachPixel(wholeWorld, [&](int x, int y) {
            if (m_shadows.at(x, y) != 0) m_ground.put(x, y, shadowInk);
        });
        m_scene.ground = m_ground.bitmap();
        m_scene.hero = painted(drawings::hero);
        m_scene.heroShadow = painted(drawings::heroShadow);
        return std::move(m_scene);
    }

private:
    void castShadow(const Rect& oval) {
        forEachPixel(oval, [&](int x, int y) {
            if (ovalDistance(boxOf(oval), x, y) < 1) m_shadows.put(x, y, ink('k'));
        });
    }

    /// Gives the place that it takes up.
    Box stand(const Bitmap& picture, Spot foot, int shadowWidth, SwayDef VillageSway::*sway = nullptr) {
        const int shadowHeight = 2 + shadowWidth / 3;
        castShadow({foot.x - shadowWidth * 3 / 8, foot.y - 1 - shadowHeight / 2, shadowWidth, shadowHeight});
        m_scene.props.push_back({{picture}, foot, sway, litGlassOf(picture)});
        const Spot corner = m_scene.props.back().topLeft();
        return boxOf({corner.x, corner.y, picture.width, picture.height});
    }

    void standEach(std::string_view drawing, Spots feet, int shadowWidth, SwayDef VillageSway::*sway = nullptr) {
        for (const Spot foot : feet) stand(painted(drawing), foot, shadowWidth, sway);
    }

    void layFlat(std::string_view drawing, Spots corners) {
        for (const Spot corner : corners) m_ground.draw(painted(drawing), corner);
    }

    void layTerrain() {
        const TerrainPlan plan{.cliffFoot = {{0, 92}, {44, 84}, {112, 84}, {160, 58}, {230, 50}, {300, 40}, {400, 20}},
                               .cliffHeight = 38,
                               .caveMouth = {58, 55, 44, 31},
                               .paths = {{{80, 86}, {86, 104}, {116, 122}, {160, 130}, {200, 134}},
                                         {{200, 134}, {198, 170}, {208, 198}, {200, 240}},
                                         {{200, 134}, {260, 140}, {296, 152}, {340, 154}, {400, 166}},
                                         {{174, 104}, {180, 128}},
                                         {{250, 98}, {244, 116}, {226, 130}},
                                         {{314, 138}, {312, 152}},
                                         {{198, 168}, {176, 174}, {160, 172}}},
                               .clearings = {{100, 94, 40, 22}, {156, 112, 102, 46}, {58, 78, 44, 18}},
                               .square = {160, 114, 94, 42},
                               .pond = {{62, 146, 76, 42}, {92, 160, 66, 38}}};
        paintTerrain(m_ground, plan);
        m_scene.cave = Mask::of(wholeWorld.w, wholeWorld.h, 1, std::bind_front(insideCave, std::cref(plan)));
    }

    void furnishCave() {
        layFlat(drawings::crystals, {{85, 67}});
        layFlat(drawings::torch, {{69, 65}});
        m_scene.caveLights = {{{70, 70}, 11, lampColour, 1}, {{90, 73}, 8, 0x70E0FF}};
        m_scene.habitats.drifts[DriftKind::Mote] = {{70, 60, 20, 14}};
        layFlat(drawings::ivy, {{44, 47}, {104, 47}, {121, 45}, {16, 53}, {166, 21}, {214, 14}, {272, 7}});
        standEach(drawings::boulder, {{52, 91}, {62, 136}}, 13);
        standEach(drawings::rock, {{106, 89}, {44, 97}, {70, 139}, {226, 60}, {158, 199}}, 7);

        const Spot hearth{120, 108};
        Prop& fire = m_scene.props.emplace_back(Prop{.foot = hearth});
        for (const std::string_view flame : drawings::flames) {
            Canvas frame(13, 14);
            frame.draw(painted(drawings::firePit), {0, 7});
            frame.draw(painted(flame), {3, 0});
            fire.frames.push_back(frame.bitmap());
        }
        stand(painted(drawings::log), {hearth.x + 4, hearth.y - 13}, 16);
        m_scene.lamps.push_back({double(hearth.x), hearth.y - 5., 34, 0xFF9840, 2});
        for (const DriftKind kind : {DriftKind::Ember, DriftKind::Ash})
            m_scene.habitats.drifts[kind] = {boxOf({hearth.x - 3, hearth.y - 12, 5, 4})};
    }

    void buildCottage(const CottagePlan& plan, Spot foot) {
        const Box house = stand(cottage(plan), foot, 0);
        // The shadow falls to the right, and a little in front.
        const int left = static_cast<int>(house.x) + 5;
        for (int up = -2; up < 30; ++up)
            m_shadows.fill({left, foot.y - 1 - up, plan.width - 6 + std::min({up + 3, 8, 30 - up}), 1}, ink('k'));
        layFlat(drawings::doorstep, {{left - 11 + plan.door, foot.y - 1}});
        m_scene.habitats.chimneys.push_back({house.x + plan.chimney - 1, house.y + 1});
        for (const int window : plan.windows) m_scene.lamps.push_back({house.x + window, foot.y - 11., 20, 0xFFB050});
        if (plan.dormer) m_scene.lamps.push_back({house.x + *plan.dormer, foot.y - 33., 10, 0xFFB050});
    }

    void buildCottages() {
        buildCottage({64, 26, drawings::tiles, ramps::tile, 32, {16, 48}, 48, 26}, {174, 104});
        buildCottage({52, 24, drawings::straw, ramps::thatch, 16, {35}, 18}, {260, 97});
        buildCottage({50, 26, drawings::slates, ramps::slate, 33, {15}, 34, 19}, {306, 138});
        standEach(drawings::barrel, {{210, 104}, {218, 107}, {335, 140}}, 9);
    }

    void furnishSquare() {
        stand(painted(drawings::well), {224, 140}, 22);
        stand(painted(drawings::banner), {151, 154}, 0, &VillageSway::banner);
        castShadow({142, 152, 13, 3});
        for (const Spot foot : Spots{{186, 169}, {268, 136}}) {
            const Box post = stand(painted(drawings::lampPost), foot, 7);
            m_scene.lamps.push_back({double(foot.x), post.y + 10, 32, lampColour, double(foot.x)});
        }
        stand(painted(drawings::cat), {158, 113}, 7);
        stand(painted(drawings::signpost), {218, 190}, 8);
    }

    void stockPond() {
        layFlat(drawings::jetty, {{136, 167}});
        layFlat(drawings::lilyPad, {{76, 168}, {90, 177}, {122, 187}, {116, 160}});
        layFlat(drawings::lily, {{82, 171}, {130, 184}});
        layFlat(drawings::duck, {{102, 166}});
        layFlat(drawings::duckling, {{113, 171}, {119, 173}});
        for (const Spot foot : Spots{{68, 164}, {77, 156}, {126, 157}, {135, 162}, {72, 184}, {96, 194}, {106, 199}})
            m_scene.habitats.waterEdge.push_back(stand(painted(drawings::reeds), foot, 0, &VillageSway::reeds));
        m_scene.habitats.waterEdge.insert(m_scene.habitats.waterEdge.end(), {{140, 200}, {100, 152}, {110, 186}});
    }

    void plantFlowers(std::string_view drawing, Spots corners) {
        layFlat(drawing, corners);
        for (const Spot corner : corners) m_scene.habitats.flowers.push_back(boxOf({corner.x, corner.y, 10, 8}));
    }

    void plantGarden() {
        const Rect plot{240, 172, 60, 27};
        m_ground.fill({plot.x - 1, plot.y + 1, plot.w + 2, plot.h - 1}, ink('c'));
        for (int y = plot.y; y < plot.y + plot.h; y += 9) {
            m_ground.fill({plot.x, y, plot.w, 9}, ink('c'));
            m_ground.fill({plot.x + 1, y + 6, plot.w - 2, 2}, ink('b'));
        }
        for (int x = plot.x + 2; x < plot.x + plot.w - 6; x += 10) {
            layFlat(drawings::cabbage, {{x, plot.y}});
            layFlat(drawings::carrot, {{x, plot.y + 9}, {x + 5, plot.y + 9}});
            layFlat(x % 30 == 2 ? drawings::cabbage : drawings::pumpkin, {{x, plot.y + 18}});
        }
        for (int x = plot.x; x <= plot.x + plot.w; x += 10) stand(painted(drawings::fence), {x, plot.y - 2}, 6);
        plantFlowers(drawings::poppies, {{222, 163}, {226, 172}, {168, 186}, {122, 134}});
        plantFlowers(drawings::lupins, {{178, 190}, {222, 94}, {100, 134}, {306, 176}});
        plantFlowers(drawings::buttercups, {{170, 198}, {214, 170}, {82, 122}, {266, 104}, {308, 188}});
    }

    void plantTree(Spot foot, int width, Ramp leaves) {
        const int crown = width * 7 / 8;
        const Box tree = stand(broadleaf(width, crown, leaves, foot.x), foot, width - 4, &VillageSway::tree);
        m_scene.habitats.drifts[DriftKind::Leaf].push_back({tree.x + 4, tree.y + crown / 2., width - 8., crown / 3.});
    }

    void plantWoods() {
        for (const Spot foot : Spots{{30, 140},
                                     {14, 176},
                                     {40, 216},
                                     {76, 240},
                                     {354, 100},
                                     {378, 136},
                                     {346, 222},
                                     {380, 206},
                                     {136, 250},
                                     {270, 254},
                                     {8, 246},
                                     {310, 252},
                                     {388, 84}})
            plantTree(foot, 38 + foot.y % 3 * 3, ramps::leaf);
        plantTree({312, 80}, 42, ramps::autumn);
        plantTree({222, 80}, 32, ramps::blossom);
        plantTree({338, 190}, 30, ramps::autumn);
        for (const Spot foot : Spots{{12, 46},
                                     {30, 40},
                                     {50, 43},
                                     {72, 34},
                                     {104, 42},
                                     {122, 32},
                                     {88, 22},
                                     {146, 18},
                                     {176, 14},
                                     {20, 18},
                                     {54, 14},
                                     {340, 56},
                                     {362, 48},
                                     {384, 44},
                                     {290, 54},
                                     {10, 112}})
            stand(pine(3 + foot.y / 2 % 2), foot, 16, &VillageSway::tree);
        for (const Spot foot : Spots{{136, 92}, {58, 116}, {48, 172}, {232, 212}, {174, 220}, {346, 132}, {86, 44}})
            stand(bush(18 + foot.x % 4, 14, ramps::leaf, foot.y), foot, 16, &VillageSway::bush);
        layFlat(drawings::toadstools, {{56, 196}, {326, 84}, {44, 144}});
    }

    Scene m_scene;
    Canvas m_ground{wholeWorld};
    Canvas m_shadows{wholeWorld}; ///< Gathered first, so that two shadows are no darker than one.
};

} // namespace

const Scene& villageScene() {
    static const Scene scene = VillageBuilder().build();
    return scene;
}

} // namespace welkin::village
