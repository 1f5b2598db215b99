#version 330 core

const float ROUNDED = 0.0;
const float GLYPH = 1.0;
const float ARROWHEAD = 2.0;

uniform sampler2D sheet;

in vec2 local;
flat in vec2 half_size;
flat in vec3 shape;
flat in vec4 paint;

out vec4 fragment;

// Each gives the distance outside the shape's edge, in pixels.

float rounded(float radius, float outline) {
    vec2 beyond = abs(local) - half_size + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return outline > 0.0 ? abs(outside + outline / 2.0) - outline / 2.0 : outside;
}

float arrowhead() {
    float inner_radius = half_size.x / 2.0;
    return max(0.5 * local.x + 0.866 * abs(local.y), -local.x) - inner_radius;
}

void main() {
    float cover = 1.0;
    if (shape.z == GLYPH) {
        cover = texelFetch(sheet, ivec2(shape.xy + half_size + local), 0).r;
    } else if (shape.z == ROUNDED) {
        cover = clamp(0.5 - rounded(shape.x, shape.y), 0.0, 1.0);
    } else if (shape.z == ARROWHEAD) {
        cover = clamp(0.5 - arrowhead(), 0.0, 1.0);
    }
    fragment = vec4(paint.rgb, paint.a * cover);
}
