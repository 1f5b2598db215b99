uniform sampler2D colours;
uniform float opacity;

out vec4 pixel;

void main() {
    pixel = vec4(texelFetch(colours, ivec2(gl_FragCoord.xy), 0).rgb, opacity);
}
