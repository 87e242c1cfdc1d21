in vec2 vPlace;
flat in vec3 vPeak;
out vec4 oRadiance;

void main() { oRadiance = vec4(vPeak * exp(-5. * dot(vPlace, vPlace)), 0); }
