// A mesh seen from a light. Red and green say how near it is to the ground, for a tight and a wide shadow.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 3) in vec2 uv;

uniform mat4 modelToLight;
uniform mat4 uvMatrix;

out float height;
out vec2 texel;

void main() {
    gl_Position = modelToLight * vec4(position, 1.0);
    height = gl_Position.z * 0.5 + 0.5;
    texel = (uvMatrix * vec4(uv, 0.0, 1.0)).xy;
}
#endif

#ifdef FRAGMENT
uniform bool holed;
uniform sampler2D picture;

in float height;
in vec2 texel;
out vec4 fragment;

void main() {
    if (holed && texture(picture, texel).a <= ditherLevel()) discard;
    float nearness = 1.0 - height;
    fragment = vec4(max(1.0 - 16.0 * height, 0.0), nearness * nearness, 0.0, 0.0);
}
#endif
