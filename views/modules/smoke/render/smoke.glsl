// Marches rays through smoke, into a picture that may be smaller than the viewport.
// WISPS adds turbulence, TINTED a colour for each cell, and FIRE flames and their light.

#ifdef VERTEX
void main() { gl_Position = vec4(screenCorner(), 0.0, 1.0); }
#endif

#ifdef FRAGMENT
uniform sampler3D smoke;     // as LitSmoke::cells, so its first coordinate is z
uniform sampler3D noise;     // as TurbulenceNoise::cells
uniform sampler3D flow;      // as CarryingFlow::cells
uniform sampler3D tints, fire;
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
uniform vec3 firstOrigin, secondOrigin;
uniform vec2 ages, weights;  // of the two copies of the noise
uniform vec3 flowOrigin, flowPerCell;
uniform float hottest, flameBrightness, widthPerCell;

out vec4 fragment;

// Wien's law at 610, 550 and 465 nm, relative to red, for a camera that sees 3,900 K as white.
vec3 blackBodyHue(float kelvin) { return exp(vec3(0.0, 2573.0, 7355.0) * (1.0 / 3900.0 - 1.0 / kelvin)); }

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
    float clear = 1.0;
    vec3 key = vec3(0.0), sky = vec3(0.0), glow = vec3(0.0), body = vec3(0.0), emitted = vec3(0.0);
    for (float steps = (last - first) / stepDepth - jitter; steps > 0.0 && clear > 0.01; steps -= 1.0) {
#ifdef WISPS
        vec4 air = texture(flow, (point * flowPerCell + flowOrigin).zyx);
        vec3 inNoise = point * noisePerCell, carried = air.rgb - 0.5;
        vec4 eddy = (texture(noise, inNoise + firstOrigin - carried * ages.x) - 0.5) * weights.x +
                    (texture(noise, inNoise + secondOrigin - carried * ages.y) - 0.5) * weights.y;
        eddy *= wisps * air.a;
        vec3 place = ((point + eddy.rgb * (0.2 / noisePerCell)) / cells).zyx;
        float detail = max(1.0 + 5.0 * eddy.a, 0.0);
#else
        vec3 place = (point / cells).zyx;
        float detail = 1.0;
#endif
        vec4 here = texture(smoke, place);
        float depth = here.r * here.r * detail * largestDepth * stepCells;
#ifdef FIRE
        // A flame is a thin sheet, so its edge is sharp. Its brightness is compressed, as a camera's is.
        vec2 burning = texture(fire, place).rg;
        float kelvin = max(burning.g * hottest, 600.0);
        float flame = smoothstep(0.1, 0.3, burning.r * detail) * stepCells * widthPerCell;
        float heat = (kelvin - 600.0) / 900.0;
        emitted += blackBodyHue(kelvin) * (clear * flame * heat * heat * heat * 38.0);
        depth += flame * 5.0;
#endif
        float passed = 1.0 / (1.0 + depth * (1.0 + 0.5 * depth));
        vec3 scattered = vec3(clear * (1.0 - passed));
#ifdef TINTED
        scattered *= toLinear(texture(tints, place).rgb);
#endif
        key += scattered * here.g;
        sky += scattered * here.b;
        glow += scattered * here.a * here.a;
        body += scattered;
        clear *= passed;
        point += advance;
    }
    float alpha = 1.0 - clear;
    vec3 arriving = 1.11 * keyColor * key + 1.08 * skyColor * sky + 0.5 * groundColor * body;
#ifdef FIRE
    arriving += vec3(9.0, 3.4, 0.9) * flameBrightness * glow;
#endif
    // Premultiplied after the gamma of 2, as the blend needs it.
    vec3 light = min(toLinear(color) * arriving, alpha) * alpha;
#ifdef FIRE
    light += (1.0 - light) * (1.0 - exp(-emitted * flameBrightness));
#endif
    fragment = vec4(toSrgb(light), alpha);
}
#endif
