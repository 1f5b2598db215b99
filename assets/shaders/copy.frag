// Lays one picture, or an enlarged part of it, over another.
uniform sampler2D colours;
uniform vec2 step_size;  // in the source's units, for one pixel of the result
uniform float opacity;

out vec4 pixel;

void main() {
    pixel = vec4(texture(colours, gl_FragCoord.xy * step_size).rgb, opacity);
}
