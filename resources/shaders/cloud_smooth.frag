// A draft's texels are lit at two depths in turn. This takes the mean of their light along a row, where perspective
// leaves clouds the least detail, and leaves each its own opacity.
uniform sampler2D uLit;

out vec4 oCloud;

vec4 weighedAt(int aside) {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 cloud = texelFetch(uLit, ivec2(clamp(texel.x + aside, 0, textureSize(uLit, 0).x - 1), texel.y), 0);
    // What is too bright for the screen counts for less, or a silver lining would spread.
    return cloud * (cloud.a / (cloud.a + cloud.g + 1e-6));
}

void main() {
    vec4 around = weighedAt(-1) + 2. * weighedAt(0) + weighedAt(1);
    float opacity = texelFetch(uLit, ivec2(gl_FragCoord.xy), 0).a;
    oCloud = vec4(around.rgb * (opacity / max(around.a, 1e-5)), opacity);
}
