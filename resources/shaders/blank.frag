// Clears what the depth test lets through.
out vec4 oNothing;

void main() { oNothing = vec4(0); }
