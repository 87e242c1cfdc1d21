// Marks in the depth where a layer is to be lit: software GL skips a pixel for the depth test, not for an `if`.
uniform sampler2D uFound;
uniform sampler2D uRough;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    gl_FragDepth = texelFetch(uFound, texel, 0).x > .002 ? .5 : 1.;
#ifdef REFINING
    if (texelFetch(uRough, texel, 0).x == 1.) gl_FragDepth = 1.;
#endif
}
