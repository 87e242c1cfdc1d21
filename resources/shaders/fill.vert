// One triangle over the whole target, at the far plane.
out vec2 vScreen;

void main() {
    vScreen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
    gl_Position = vec4(vScreen * 2. - 1., 1, 1);
}
