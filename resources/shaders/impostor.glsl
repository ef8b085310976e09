// A sphere or a disc on a quad that faces the eye. SOLID draws its inside with depth, SOFT blends all of it
// with a smooth rim, and GLOW draws the light round a star.

const int studio = 0, starlight = 1, disc = 2, outline = 3;
const float glowReach = 7.0;  // in radii
uniform int shading;

#ifdef VERTEX
layout(location = 0) in vec4 sphere;  // centre in the eye's space, and radius
layout(location = 1) in vec4 tint;
layout(location = 2) in float shines;
out vec2 place;  // in radii from the centre
flat out vec4 ball;
flat out vec4 color;
flat out vec3 across;
flat out vec3 front;
flat out vec2 traits;  // its radius in pixels, and whether it shines

void main() {
    front = towardsViewer(sphere.xyz);
    across = normalize(cross(vec3(0.0, 1.0, 0.0), front));
    float perspective = 1.0 - orthographic;
    float pixels = sphere.w * projectionMatrix[1][1] * 0.5 * viewportPixels.y / mix(1.0, -sphere.z, perspective);
    // From nearby, a sphere's outline is wider than its radius.
    float nearness = perspective * sphere.w / max(length(sphere.xyz), 1e-30);
    float widening = inversesqrt(max(1.0 - nearness * nearness, 0.01));
#ifdef GLOW
    float reach = glowReach;
#else
    float reach = 1.0 + 1.0 / pixels;
#endif
    place = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * reach;
    vec3 corner = sphere.xyz + (across * place.x + cross(front, across) * place.y) * sphere.w * widening;
    gl_Position = projectionMatrix * vec4(corner, 1.0);
    ball = sphere;
    color = tint;
    traits = vec2(pixels, shines);
}
#endif

#ifdef FRAGMENT
in vec2 place;
flat in vec4 ball;
flat in vec4 color;
flat in vec3 across;
flat in vec3 front;
flat in vec2 traits;
uniform float brightness;
uniform float headlight;
uniform float attenuates;
uniform int lights;
uniform vec4 lightPlaces[8];  // and radii
uniform vec3 lightColors[8];
out vec4 result;

vec3 lightOfStars(vec3 normal, float facing) {
    vec3 light = vec3(0.012 + headlight * facing);
    for (int k = 0; k < lights; ++k) {
        vec3 way = (lightPlaces[k].xyz - ball.xyz) / lightPlaces[k].w;
        float square = dot(way, way);
        // The inverse square, at full strength twelve radii from the star.
        float strength = mix(1.0, 150.0 / (6.0 + square), attenuates);
        light += lightColors[k] * strength * max(dot(normal, way) * inversesqrt(square) * 0.95 + 0.05, 0.0);
    }
    return 1.5 * light / (1.0 + 0.4 * light);
}

vec3 surface(vec3 normal, float facing) {
    vec3 own = toLinear(color.rgb);
    if (shading == outline) return own;
    // A star is white hot where one looks deepest into it.
    if (traits.y > 0.0) return mix(own, vec3(1.0), 0.12 + 0.8 * facing * facing);
    if (shading == disc) return mix(own * (0.3 + 0.7 * facing), vec3(1.0), 0.55 * pow(1.0 - min(length(place), 1.0), 2.0));
    if (shading == starlight) return own * lightOfStars(normal, facing);
    float gleam = max(dot(normal, normalize(keyLight + front)), 0.0);
    return own * studioLight(normal, 1.0) + 0.3 * pow(gleam, 48.0);
}

void main() {
    float radius = length(place);
#ifdef GLOW
    float fade = max(1.0 - radius / glowReach, 0.0);
    float glow = brightness * fade * fade * (0.5 / max(radius, 1.0) + 0.75 / pow(max(radius, 1.0), 4.0));
    result = vec4(color.rgb * min(glow, 1.0) * color.a, 0.0);
#else
    float inside = (1.0 - radius) * traits.x;  // in pixels
    float coverage = clamp(inside + 0.5, 0.0, 1.0);
    if (shading == outline) coverage *= clamp(2.0 * pixelRatio - inside, 0.0, 1.0);
    float facing = sqrt(max(1.0 - radius * radius, 0.0));
    vec3 normal = across * place.x + cross(front, across) * place.y + front * facing;
#ifdef SOLID
    if (coverage < 1.0) discard;
    float bulge = 0.99;
#else
    if (coverage == 0.0) discard;
    float bulge = 1.0;
#endif
    vec4 clip = projectionMatrix * vec4(ball.xyz + normal * (ball.w * bulge), 1.0);
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;
    result = vec4(toSrgb(surface(normal, facing)), 1.0) * (coverage * color.a);
#endif
}
#endif
