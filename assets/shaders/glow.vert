#include instance.glsl

in vec2 uv;
in vec4 colour;
in vec4 tint;

out vec2 v_uv;
out vec4 v_colour;

void main() {
    v_uv = uv;
    v_colour = colour * tint;
    gl_Position = camera * world_position();
}
