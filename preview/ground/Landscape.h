#pragma once

#include "preview/gl/Mesh.h"
#include "preview/gl/ShaderLibrary.h"
#include "preview/gl/Texture.h"

namespace welkin {

enum class Casters { Near, All };

/// The meshes of the ground and of all that stands on it.
class Landscape {
public:
    Landscape();

    /// Into the bound ground buffer.
    void draw(ShaderLibrary& shaders, const Uniforms& view, bool withMarkers) const;
    /// Into the bound shadow map.
    void drawCasters(ShaderLibrary& shaders, const Uniforms& light, Casters casters) const;

private:
    Mesh m_terrain;
    Mesh m_coarseTerrain;
    Mesh m_trees;
    Mesh m_station;
    Mesh m_surroundings;
    Mesh m_markers;
    Texture m_treeAtlas;
    Uniforms m_uniforms;
};

} // namespace welkin
