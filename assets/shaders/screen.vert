// One triangle that covers the viewport.
uniform vec2 part;  // how much of the source, from its corner, is stretched over it

out vec2 v_uv;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    v_uv = corner * part;
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
