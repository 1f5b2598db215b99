#include instance.glsl

void main() {
    gl_Position = camera * world_position();
}
