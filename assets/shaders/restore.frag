// Puts back a kept picture with its depth, so that what is drawn next can pass behind it.
uniform sampler2D colours;
uniform sampler2D depths;

out vec4 pixel;

void main() {
    pixel = texelFetch(colours, ivec2(gl_FragCoord.xy), 0);
    gl_FragDepth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
}
