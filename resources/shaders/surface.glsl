// A lit two-sided mesh. FABRIC has a roughness and a sheen; otherwise it is a satin solid.
// TEXTURED, SHADOWED, GLOWING, WIRE (edges and vertices) and GHOST are its variants. With HOLED, the texture's alpha
// is the coverage of a multisampled target, or is DITHERED.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndCurvature;
layout(location = 2) in vec4 color;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec2 openness;

uniform mat4 modelView;
uniform mat4 normalMatrix;
uniform mat4 uvMatrix;
uniform vec3 baseColor;
uniform mat4 eyeToShadow;
uniform float shadowTexel;

out vec3 toViewer;
out vec4 shape;
out vec3 albedo;
out vec2 texel;
out vec3 shadowPlace;
out vec3 eyePlace;
out vec2 ambient;

void main() {
    vec4 eye = modelView * vec4(position, 1.0);
    vec3 normal = mat3(normalMatrix) * normalAndCurvature.xyz;
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    toViewer = towardsViewer(eye.xyz);
    eyePlace = eye.xyz;
    ambient = openness;
    shape = vec4(normal, normalAndCurvature.w);
    albedo = toLinear(baseColor * color.rgb);
#ifdef TEXTURED
    texel = (uvMatrix * vec4(uv, 0.0, 1.0)).xy;
#endif
#ifdef SHADOWED
    // Looking the shadow up off the lit side of the surface keeps it from shading itself.
    vec3 lifted = eye.xyz + (normal * clamp(4.0 * dot(normal, keyLight), -1.0, 1.0) * 5.0 + keyLight * 2.0) * shadowTexel;
    shadowPlace = (eyeToShadow * vec4(lifted, 1.0)).xyz;
#endif
    gl_Position = projectionMatrix * eye;
    gl_PointSize = 3.0 * pixelRatio;
}
#endif

#ifdef FRAGMENT
uniform sampler2D picture;
uniform sampler2DShadow shadowMap;
uniform float roughness, sheen;

in vec3 toViewer;
in vec4 shape;
in vec3 albedo;
in vec2 texel;
in vec3 shadowPlace;
in vec3 eyePlace;
in vec2 ambient;    // the fraction of the studio that the front and the back see

out vec4 fragment;

float keyLightVisibility() {
#ifdef SHADOWED
    vec2 spread = 4.6 / vec2(textureSize(shadowMap, 0));
    float sum = 0.0;
    for (int k = 0; k < 12; ++k) {
        float angle = 2.39996 * float(k);
        vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(k) + 0.5) / 12.0);
        sum += texture(shadowMap, shadowPlace + vec3(offset * spread, 0.0));
    }
    return 1.0 - shadowStrength * (1.0 - sum / 12.0);
#else
    return 1.0;
#endif
}

void main() {
    vec3 normal = shape.xyz * inversesqrt(max(dot(shape.xyz, shape.xyz), 1e-12));
#if defined(WIRE)
    normal *= sign(dot(normal, toViewer));
    fragment = vec4(toSrgb((albedo * 0.92 + 0.06) * (0.35 + 0.75 * studioLight(normal, 1.0))), 1.0);
#elif defined(GHOST)
    float edge = 1.0 - abs(dot(normal, toViewer));
    fragment = vec4(toSrgb(albedo), 1.0) * (0.10 + 0.45 * edge * edge);
#else
    float side = gl_FrontFacing ? 1.0 : -1.0;
    normal *= side;
    vec3 surface = albedo;
    float coverage = 1.0;
#ifdef TEXTURED
    vec4 paint = texture(picture, texel);
#ifdef HOLED
    coverage = paint.a;
    surface *= toLinear(paint.rgb / max(coverage, 0.004));
#else
    surface *= toLinear(paint.rgb + (1.0 - paint.a));
#endif
#endif
#ifdef DITHERED
    if (coverage <= ditherLevel()) discard;
    coverage = 1.0;
#endif
    float lit = keyLightVisibility();
    float grazing = 1.0 - min(abs(dot(normal, toViewer)), 1.0);
    float rim = grazing * grazing * grazing;
    vec3 light = studioLight(normal, lit);
#ifdef GLOWING
    light += glowLight(eyePlace, normal);
#endif
#ifdef FABRIC
    // The bottom of a fold sees less of the studio, fibres scatter light at a low angle, and some of the
    // key comes through from behind.
    light *= 1.0 + min(shape.w * side, 0.15) * 0.5;
#ifdef SHADOWED
    light *= mix(0.35, 1.0, gl_FrontFacing ? ambient.x : ambient.y);
#endif
    light += surface * keyColor * (0.16 * max(-dot(normal, keyLight), 0.0));
    vec3 shine = (surface * 1.1 + 0.2) * sheen * rim * (0.1 + 1.4 * light);
    // A lobe with the tail of GGX, from the key and the fill. Dyed fibres colour part of what they reflect.
    vec2 facing = vec2(dot(normal, normalize(keyLight + toViewer)), dot(normal, normalize(vec3(0.92, 0.15, 0.36) + toViewer)));
    float width = roughness * roughness * roughness * roughness;
    vec2 lobe = width / (1.0 - facing * facing * (1.0 - width) + 1e-4);
    lobe *= lobe * max(facing, 0.0);
    float gloss = 1.0 - roughness;
    shine += (surface * 0.7 + 0.3) * (keyColor * lit * lobe.x + 2.5 * fillColor * lobe.y) * (2.2 * gloss * gloss);
    surface *= 1.0 - 0.45 * gloss * gloss;
#else
    float highlight = max(dot(normal, normalize(keyLight + toViewer)), 0.0);
    highlight *= highlight;
    highlight *= highlight;
    highlight *= highlight;
    highlight *= highlight;
    vec3 shine = keyColor * (0.10 * highlight * highlight * lit + 0.04 * rim);
#endif
    fragment = vec4(toneMapped(surface * light + shine), coverage);
#endif
}
#endif
