#include "ground_surface.glsl"

in vec3 vOffset;

#ifdef CASTER
void writeSurface(vec3 albedo, vec3 normal, float surface) {}
#else
layout(location = 0) out vec4 oShape;
layout(location = 1) out vec4 oColour;

void writeSurface(vec3 albedo, vec3 normal, float surface) {
    oShape = vec4(normalize(normal), length(vOffset));
    oColour = vec4(sqrt(albedo), surface / 255.);
}
#endif
