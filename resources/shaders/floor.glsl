// An endless plane, which fades into the background with distance. GLOWING adds a fire's light.

uniform mat4 squareToEye;    // its Y axis has a length of 1
uniform vec3 baseColor;

#ifdef VERTEX
out vec2 place;
out vec3 eyePlace;
flat out vec3 shade;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    eyePlace = (squareToEye * vec4(place.x, 0.0, place.y, 1.0)).xyz;
    gl_Position = projectionMatrix * vec4(eyePlace, 1.0);
    shade = toLinear(baseColor) * studioLight(squareToEye[1].xyz, 1.0);
#ifndef GLOWING
    shade = toneMapped(shade);
#endif
}
#endif

#ifdef FRAGMENT
in vec2 place;
in vec3 eyePlace;
flat in vec3 shade;
out vec4 fragment;

void main() {
    float nearness = max(1.0 - dot(place, place), 0.0);
#ifdef GLOWING
    vec3 color = toneMapped(shade + toLinear(baseColor) * glowLight(eyePlace, squareToEye[1].xyz));
#else
    vec3 color = shade;
#endif
    fragment = vec4(color + (ditherLevel() - 0.5) / 255.0, 1.0) * (nearness * nearness * nearness);
}
#endif
