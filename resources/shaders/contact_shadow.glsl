// With BLUR, one direction of the blur; otherwise the finished shadow, laid on the ground.

#ifdef VERTEX
uniform mat4 squareToEye;

out vec2 place;

void main() {
#ifdef BLUR
    vec2 corner = screenCorner();
    gl_Position = vec4(corner, 0.0, 1.0);
#else
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = projectionMatrix * squareToEye * vec4(corner, -1.0, 1.0);
#endif
    place = corner * 0.5 + 0.5;
}
#endif

#ifdef FRAGMENT
uniform sampler2D nearness;
uniform vec2 stride;
uniform vec2 darkness;    // of the tight shadow and the wide one

in vec2 place;
out vec4 fragment;

void main() {
#ifdef BLUR
    vec2 sum = vec2(0.0), total = vec2(0.0);
    for (int k = -7; k <= 7; ++k) {
        vec2 weight = exp(-float(k * k) * vec2(0.4, 0.055));
        sum += weight * texture(nearness, place + stride * float(k)).rg;
        total += weight;
    }
    fragment = vec4(sum / total, 0.0, 0.0);
#else
    fragment = vec4(0.0, 0.0, 0.0, dot(texture(nearness, place).rg, darkness));
#endif
}
#endif
