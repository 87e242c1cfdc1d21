// Notes only what is where. Small triangles shade each pixel many times over, so pieces_paint.frag does the rest.
#include "pieces.glsl"

in vec3 vOffset;
in vec3 vNormal;
in vec2 vOnBed;
flat in vec2 vLaidAndSurface;

#ifdef CASTER
void main() {}
#else
layout(location = 0) out vec4 oShape;
layout(location = 1) out vec4 oMaterial;

void main() {
    // What is built has edges.
    vec3 face = normalize(cross(dFdx(vOffset), dFdy(vOffset)) + 1e-20);
    face = dot(face, vOffset) > 0. ? -face : face;
    oShape = vec4(vLaidAndSurface.y >= firstBuiltSurface ? face : vNormal, length(vOffset));
    oMaterial = vec4(vOnBed.x, fract(vOnBed.y / sleeperSpacing), vLaidAndSurface.x, firstPieceSurface + vLaidAndSurface.y);
}
#endif
