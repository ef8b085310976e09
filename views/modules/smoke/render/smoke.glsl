// Marches rays through smoke, into a picture that may be smaller than the viewport.

#ifdef VERTEX
void main() { gl_Position = vec4(screenCorner(), 0.0, 1.0); }
#endif

#ifdef FRAGMENT
uniform sampler3D smoke;     // as LitSmoke::cells, so its first coordinate is z
uniform sampler3D noise;     // as WispNoise::cells
uniform sampler2D sceneDepth;
uniform mat4 eyeToCells;     // from the corner of the texture's box
uniform vec3 cells;
uniform float downsampling;     // viewport pixels for each one drawn here
uniform float outlineSlack;  // 1 or 0
uniform float nearest;
uniform float stepCells;
uniform float largestDepth;
uniform vec3 color;
uniform float wisps;
uniform float noisePerCell;
uniform vec3 firstDrift, secondDrift;

out vec4 fragment;

void main() {
    vec2 pixel = gl_FragCoord.xy * downsampling;
    vec2 across = (pixel / viewportPixels * 2.0 - 1.0) / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
    // The ray's parameter is the depth in the picture.
    vec3 origin = (eyeToCells * vec4(across * orthographic, 0.0, 1.0)).xyz;
    vec3 direction = mat3(eyeToCells) * vec3(across * (1.0 - orthographic), -1.0);
    direction = mix(direction, vec3(1e-9), lessThan(abs(direction), vec3(1e-9)));
    vec3 low = -origin / direction, high = (cells - origin) / direction;
    vec3 enters = min(low, high), leaves = max(low, high);
    float first = max(max(enters.x, enters.y), max(enters.z, nearest));
    float last = min(min(leaves.x, leaves.y), leaves.z);
#ifdef SURFACES
    // A multisampled pixel on an outline has the depth of its lowest sample. Looking one pixel higher as well
    // keeps the smoke behind the rest of it, which would otherwise be a dark rim.
    float own = texelFetch(sceneDepth, ivec2(min(pixel, viewportPixels - 0.5)), 0).r;
    float above = texelFetch(sceneDepth, ivec2(min(pixel + vec2(0.0, outlineSlack), viewportPixels - 0.5)), 0).r;
    last = min(last, eyeDepth(max(own, above)));
#endif

    float stepDepth = stepCells / length(direction);
    // Interleaved gradient noise (Jimenez 2014) turns the slices of a march into fine grain.
    float jitter = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    vec3 point = origin + direction * (first + jitter * stepDepth), advance = direction * stepDepth;
    float warp = wisps * 0.1 / noisePerCell;
    // Sheets thinner than a step would show as grain.
    float sharpness = min(9.0, 0.25 / (stepCells * noisePerCell));
    float clear = 1.0;
    vec2 light = vec2(0.0);
    for (float steps = (last - first) / stepDepth - jitter; steps > 0.0 && clear > 0.01; steps -= 1.0) {
#ifdef WISPS
        // The first look-up curls the smoke, and folds the sheets of the second.
        vec3 curl = texture(noise, point * noisePerCell + firstDrift).rgb - 0.5;
        vec3 here = texture(smoke, ((point + curl * warp) / cells).zyx).rgb;
        float level = texture(noise, point.yzx * noisePerCell * 0.8 + curl * 0.22 + secondDrift).a - 0.5;
        float sheet = max(1.0 - abs(level) * sharpness, 0.0);
        float detail = mix(1.0, 0.05 + sheet * sheet * sharpness * 0.5, wisps);
#else
        vec3 here = texture(smoke, (point / cells).zyx).rgb;
        float detail = 1.0;
#endif
        float depth = here.r * here.r * detail * largestDepth * stepCells;
        float passed = 1.0 / (1.0 + depth * (1.0 + 0.5 * depth));
        light += here.gb * (clear * (1.0 - passed));
        clear *= passed;
        point += advance;
    }
    float alpha = 1.0 - clear;
    light /= max(alpha, 1e-6);
    vec3 arriving = vec3(1.14, 1.07, 0.98) * light.x + vec3(0.2, 0.24, 0.31) * light.y + 0.035;
    fragment = vec4(toSrgb(min(toLinear(color) * arriving, 1.0)), 1.0) * alpha;
}
#endif
