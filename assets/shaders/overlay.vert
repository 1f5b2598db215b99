#version 330 core
// Four vertices make one quad of the shell's canvas, in pixels from the top left.

const float GLYPH = 1.0;
const float TRIANGLE = 3.0;  // has its three corners in placing and details.xy
const float SLANTED = 4.0;
const float FADE = 6.0;

uniform vec2 pixels;

in vec4 placing;  // centre, half size
in vec4 details;  // two numbers that depend on the kind; turn; kind
in vec4 colour;

out vec2 local;
flat out vec2 half_size;
flat out vec3 shape;
flat out vec4 paint;

void main() {
    int number = gl_VertexID % 4;
    vec2 corner = 2.0 * vec2(number % 2, number / 2) - 1.0;
    float turn = details.z;
    // Room for a soft edge. A glyph brings its own, and a fade must meet its neighbour exactly.
    float fringe = details.w == GLYPH || details.w == FADE ? 0.0 : 1.0;
    local = corner * (placing.zw + fringe);
    vec2 at = placing.xy + mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * local;
    if (details.w == SLANTED) {
        at.x -= details.x * local.y;
    } else if (details.w == TRIANGLE) {
        at = number == 0 ? placing.xy : number == 1 ? placing.zw : details.xy;
    }
    gl_Position = vec4((at / pixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    half_size = placing.zw;
    shape = details.xyw;
    paint = colour;
}
