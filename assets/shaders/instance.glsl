// What every pass over a model's instances starts from.
uniform mat4 camera;

in vec3 position;
in mat4 transform;

invariant gl_Position;  // every pass finds the very same depth

vec4 world_position() {
    return transform * vec4(position, 1.0);
}
