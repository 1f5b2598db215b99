// Lays one picture over another.
uniform sampler2D colours;
uniform float opacity;

in vec2 v_uv;

out vec4 pixel;

void main() {
    pixel = vec4(texture(colours, v_uv).rgb, opacity);
}
