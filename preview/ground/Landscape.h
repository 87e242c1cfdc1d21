#pragma once

#include "preview/gl/Mesh.h"
#include "preview/gl/ShaderLibrary.h"
#include "preview/gl/Texture.h"
#include "preview/ground/Detail.h"

namespace welkin {

/// The meshes of the ground and of all that stands on it.
class Landscape {
public:
    Landscape();

    /// Into the bound ground buffer.
    void draw(ShaderLibrary& shaders, const Uniforms& view) const;
    void drawMarkers(ShaderLibrary& shaders, const Uniforms& view) const;
    /// Into the bound shadow map.
    void drawCasters(ShaderLibrary& shaders, const Uniforms& light, Detail detail) const;
    /// Over the finished picture, since a label must outlast its marker.
    void drawMarkerLabels(ShaderLibrary& shaders, const Uniforms& view) const;

private:
    Mesh m_terrain;
    Mesh m_coarseTerrain;
    Mesh m_trees;
    Mesh m_station;
    Mesh m_surroundings;
    Mesh m_wires;
    Mesh m_markers;
    Mesh m_markerLabels;
    Texture m_treeAtlas;
    Uniforms m_uniforms;
};

} // namespace welkin
