flat in float vShade;
out vec4 oColour;

void main() { oColour = vec4(vec3(vShade), 1); }
