in vec2 vPlace;
flat in vec4 vColour;
out vec4 oColour;

void main() { oColour = vec4(vColour.rgb, vColour.a * max(1. - dot(vPlace, vPlace), 0.)); }
