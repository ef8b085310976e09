// Enlarges the marched smoke over the picture. At a surface's outline it takes the one sample whose depth is
// nearest to the pixel's own (Jansen and Bavoil 2011), so that no smoke bleeds over what stands in front.

#ifdef VERTEX
void main() { gl_Position = vec4(screenCorner(), 0.0, 1.0); }
#endif

#ifdef FRAGMENT
uniform sampler2D marched;
uniform sampler2D sceneDepth;
uniform float downsampling;

out vec4 fragment;

#ifdef SURFACES
float depthAt(vec2 pixel) {
    return eyeDepth(texelFetch(sceneDepth, ivec2(clamp(pixel, vec2(0.0), viewportPixels - 0.5)), 0).r);
}
#endif

void main() {
    vec2 place = gl_FragCoord.xy / downsampling;
#ifdef SURFACES
    float own = depthAt(gl_FragCoord.xy), best = 1e30, worst = 0.0;
    vec2 corner = floor(place - 0.5) + 0.5, closest = place;
    for (int k = 0; k < 4; ++k) {
        vec2 other = corner + vec2(k & 1, k >> 1);
        float difference = abs(depthAt(other * downsampling) - own);
        closest = difference < best ? other : closest;
        best = min(best, difference);
        worst = max(worst, difference);
    }
    place = worst > 0.02 * abs(own) ? closest : place;
#endif
    fragment = texture(marched, place / vec2(textureSize(marched, 0)));
}
#endif
