// Lays a band of rows that SplatPainter has summed over the picture, each pixel at its nearest splat's depth.

#ifdef VERTEX
void main() { gl_Position = vec4(screenCorner(), 0.0, 1.0); }
#endif

#ifdef FRAGMENT
uniform sampler2D colors;
uniform sampler2D depths;
uniform sampler2D bloom;
uniform int lowestRow;
uniform int rows;
uniform float bloomCell;  // in pixels; 0 for no bloom
out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - ivec2(0, lowestRow);
    bool inBand = pixel.y >= 0 && pixel.y < rows;
    result = inBand ? texelFetch(colors, pixel, 0) : vec4(0.0);
    bool splat = result != vec4(0.0);
    if (bloomCell > 0.0) {
        vec3 glow = texture(bloom, (gl_FragCoord.xy / bloomCell + 1.0) / vec2(textureSize(bloom, 0))).rgb;
        result.rgb = toSrgb(1.0 - (1.0 - toLinear(result.rgb)) * (1.0 - toLinear(glow)));
    }
    vec4 clip = projectionMatrix * vec4(0.0, 0.0, -texelFetch(depths, pixel, 0).r, 1.0);
    gl_FragDepth = splat ? min(clip.z / clip.w * 0.5 + 0.5, 0.999999) : 0.999999;
}
#endif
