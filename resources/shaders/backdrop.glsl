// The studio's wall: a little lighter behind the subject than at the edges.

#ifdef VERTEX
out vec2 place;

void main() {
    place = screenCorner();
    gl_Position = vec4(place, 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
uniform vec3 color;

in vec2 place;
out vec4 fragment;

void main() {
    vec2 offset = (place - vec2(0.0, 0.1)) * vec2(0.75, 0.65);
    // A checker of half a step hides the bands of so gentle a slope.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.5, 0.25))) / 255.0;
    fragment = vec4(color + 0.035 - 0.075 * dot(offset, offset) + dither, 1.0);
}
#endif
