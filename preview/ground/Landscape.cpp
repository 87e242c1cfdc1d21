#include "preview/ground/Landscape.h"

#include "preview/gl/GlState.h"
#include "preview/ground/DistanceMarkers.h"
#include "preview/ground/Structures.h"
#include "preview/ground/Terrain.h"
#include "preview/ground/Trees.h"

namespace welkin {
namespace {

Mesh terrainMesh(int sectors, Metres radius, Metres sunk = 0) {
    TerrainGrid grid(sectors, radius);
    for (TerrainVertex& vertex : grid.vertices) vertex.pointAndForest.y -= sunk;
    return {grid.vertices, grid.indices};
}

} // namespace

Landscape::Landscape()
    : m_terrain(terrainMesh(200, 700000)), m_coarseTerrain(terrainMesh(40, 5000, 8)),
      m_trees(Mesh::ofQuads(plantTrees())), m_station(buildStation().mesh()),
      m_surroundings(buildSurroundings().mesh()), m_wires(buildWires().mesh()),
      m_markers(buildDistanceMarkers().mesh()), m_markerLabels(buildMarkerLabels()), m_treeAtlas(paintTreeAtlas()),
      m_uniforms{{"uTreeAtlas", &m_treeAtlas}, {"uSpeciesCount", float(speciesCount)}, {"uTrackNorths", trackNorths}} {}

void Landscape::draw(ShaderLibrary& shaders, const Uniforms& view) const {
    shaders.program("structures").use({view});
    m_station.draw();
    m_surroundings.draw();
    m_wires.draw();
    shaders.program("trees").use({m_uniforms, view});
    m_trees.draw();
    shaders.program("terrain").use({m_uniforms, view});
    m_terrain.draw();
}

void Landscape::drawMarkers(ShaderLibrary& shaders, const Uniforms& view) const {
    shaders.program("structures").use({view});
    m_markers.draw();
}

void Landscape::drawCasters(ShaderLibrary& shaders, const Uniforms& light, Detail detail) const {
    shaders.program("structures", {"CASTER"}).use({light});
    m_station.draw();
    if (detail == Detail::Fine) m_surroundings.draw();
    shaders.program("trees", {"CASTER"}).use({m_uniforms, light});
    m_trees.drawQuads(detail == Detail::Fine ? 8000 : 300);
    shaders.program("terrain", {"CASTER"}).use({m_uniforms, light});
    // Only slopes that face away from the light are needed, and under a high sun there are none.
    const Enabled culling(GL_CULL_FACE);
    m_coarseTerrain.draw();
}

void Landscape::drawMarkerLabels(ShaderLibrary& shaders, const Uniforms& view) const {
    shaders.program("labels").use({view});
    m_markerLabels.draw();
}

} // namespace welkin
