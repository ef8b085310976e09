// Stands before every shader. RenderPass::use sets these uniforms.

uniform mat4 viewMatrix;        // from the world to the eye's space, which looks along -Z
uniform mat4 projectionMatrix;
uniform vec2 viewportPixels;    // device pixels
uniform float pixelRatio;       // device pixels for each logical one
uniform float orthographic;     // 1 or 0
uniform vec3 keyLight;          // towards the main light, in the eye's space
uniform vec3 worldUp;           // in the eye's space
uniform vec3 keyColor, fillColor, skyColor, groundColor;
uniform float shadowStrength;
uniform vec3 glowPlace;         // as the struct Glow, in the eye's space
uniform float glowRadius;
uniform vec3 glowColor;

// A gamma of 2 is close to sRGB's, and far cheaper than pow() on a software renderer.
vec3 toLinear(vec3 srgb) { return srgb * srgb; }
vec3 toSrgb(vec3 linear) { return sqrt(max(linear, 0.0)); }

// From a point in the eye's space towards the viewer.
vec3 towardsViewer(vec3 point) { return normalize(mix(-point, vec3(0.0, 0.0, 1.0), orthographic)); }

// The distance along the view axis of what a depth texture holds.
float eyeDepth(float stored) {
    float z = stored * 2.0 - 1.0;
    return (projectionMatrix[3][2] - z * projectionMatrix[3][3]) /
           (projectionMatrix[2][2] - z * projectionMatrix[2][3]);
}

// The studio's diffuse light on a surface with this normal in the eye's space: a key, a fill
// and the sky. `lit` is the fraction of the key that arrives.
vec3 studioLight(vec3 normal, float lit) {
    const vec3 fillLight = vec3(0.92, 0.15, 0.36);
    float key = max(dot(normal, keyLight) * 0.92 + 0.08, 0.0);
    float fill = max(dot(normal, fillLight), 0.0);
    return keyColor * key * lit + fillColor * fill + mix(groundColor, skyColor, dot(normal, worldUp) * 0.5 + 0.5);
}

// What a fire adds at a point in the eye's space.
vec3 glowLight(vec3 point, vec3 normal) {
    vec3 towards = (glowPlace - point) / glowRadius;
    float falloff = inversesqrt(1.0 + dot(towards, towards));
    return glowColor * falloff * falloff * max(0.25 + 0.75 * dot(normal, towards) * falloff, 0.0);
}

// A soft shoulder, so that white cloth keeps its folds.
vec3 toneMapped(vec3 light) { return toSrgb(light * 1.08 / (1.0 + 0.22 * light)); }

#ifdef VERTEX
// The corners of the triangle that RenderPass::drawScreen draws, in clip space.
vec2 screenCorner() { return vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0); }
#endif

#ifdef FRAGMENT
// From 0 to 1, and evenly spread over any few neighbouring pixels: the R2 sequence.
float ditherLevel() { return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))); }
#endif
