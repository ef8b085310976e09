// Unlit marks: thin lines and triangles, or round DOTS, or wide lines as QUADS.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 color;
layout(location = 2) in float size;
layout(location = 3) in vec4 otherEndAndSide;

uniform float nearest;

out vec4 tint;
flat out float radius;
noperspective out float across;

// Moved a few pixels towards the viewer, so that a mark on a surface is not lost in it.
vec3 inEyeSpace(vec3 point, float pixels) {
    vec3 eye = (viewMatrix * vec4(point, 1.0)).xyz;
    float lift = pixels * 2.0 / (projectionMatrix[1][1] * viewportPixels.y);
    return mix(eye * (1.0 - lift), eye + vec3(0.0, 0.0, lift), orthographic);
}

vec3 inFront(vec3 point, vec3 other) {
    float limit = -nearest - 0.01 * abs(nearest);
    return point.z > limit && other.z < limit ? mix(point, other, (point.z - limit) / (point.z - other.z)) : point;
}

void main() {
    radius = 0.5 * size * pixelRatio;
    across = 0.0;
    tint = vec4(color.rgb * color.a, color.a);
    vec3 here = inEyeSpace(position, 2.0 + 2.0 * radius);
#if defined(QUADS)
    vec3 there = inEyeSpace(otherEndAndSide.xyz, 2.0 + 2.0 * radius);
    vec4 a = projectionMatrix * vec4(inFront(here, there), 1.0);
    vec4 b = projectionMatrix * vec4(inFront(there, here), 1.0);
    vec2 along = (b.xy / b.w - a.xy / a.w) * viewportPixels;
    along /= max(length(along), 1e-9);
    float reach = otherEndAndSide.w * (radius + 0.5);
    // The far end looks back along the line, so its sides are swapped.
    across = (gl_VertexID & 2) == 0 ? reach : -reach;
    gl_Position = a + vec4(vec2(-along.y, along.x) * (2.0 * reach * a.w) / viewportPixels, 0.0, 0.0);
#else
    gl_Position = projectionMatrix * vec4(here, 1.0);
    gl_PointSize = 2.0 * radius + 1.0;
    tint *= min(2.0 * radius, 1.0);
#endif
}
#endif

#ifdef FRAGMENT
in vec4 tint;
flat in float radius;
noperspective in float across;

out vec4 fragment;

void main() {
#if defined(QUADS)
    fragment = tint * clamp(radius + 0.5 - abs(across), 0.0, 1.0);
#elif defined(DOTS)
    fragment = tint * clamp((radius + 0.5) * (1.0 - 2.0 * length(gl_PointCoord - 0.5)), 0.0, 1.0);
#else
    fragment = tint;
#endif
}
#endif
