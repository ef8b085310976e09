// A mesh seen from a light. Red and green say how near it is to the ground, for a tight and a wide shadow.

#ifdef VERTEX
layout(location = 0) in vec3 position;

uniform mat4 modelToLight;

out float height;

void main() {
    gl_Position = modelToLight * vec4(position, 1.0);
    height = gl_Position.z * 0.5 + 0.5;
}
#endif

#ifdef FRAGMENT
in float height;
out vec4 fragment;

void main() {
    float nearness = 1.0 - height;
    fragment = vec4(max(1.0 - 16.0 * height, 0.0), nearness * nearness, 0.0, 0.0);
}
#endif
