// Reads an item from a texture that holds the draw list's arrays unchanged, one float in each texel.

#ifdef GL_ES
precision highp sampler2D;
#endif

attribute float a_vertex;   // 4 * item + corner

uniform sampler2D u_items;
uniform vec2 u_texel;       // the size of one, in texture coordinates
uniform vec4 u_rows;        // the first rows of axes, uvs, colours and joins; centres start at row 0
uniform vec3 u_details;     // the first rows of dissolves and next frames, and the first item that has neither

// Where an item's numbers start, in an array with this many for each item.
vec2 find(float item, float numbers, float firstRow) {
    float perRow = ROW / numbers, row = floor((item + 0.5) / perRow);
    return (vec2((item - row * perRow) * numbers, firstRow + row) + 0.5) * u_texel;
}

// An IEEE 754 number from its bytes, lowest first. Every step is exact in 24 bits.
float number(vec2 start, float index) {
    vec4 bytes = floor(texture2D(u_items, vec2(start.x + index * u_texel.x, start.y)) * 255.0 + 0.5);
    vec2 topBits = step(128.0, bytes.zw);
    float exponent = 2.0 * (bytes.w - 128.0 * topBits.y) + topBits.x;
    float mantissa = bytes.x + 256.0 * bytes.y + 65536.0 * (bytes.z + 128.0 * (1.0 - topBits.x));
    return exponent > 0.0 ? (1.0 - 2.0 * topBits.y) * (mantissa / 8388608.0) * exp2(exponent - 127.0) : 0.0;
}

vec2 pair(vec2 start, float index) {
    return vec2(number(start, index), number(start, index + 1.0));
}

vec3 triple(vec2 start, float index) {
    return vec3(pair(start, index), number(start, index + 2.0));
}

vec4 quadruple(vec2 start) {
    return vec4(pair(start, 0.0), pair(start, 2.0));
}

bool read() {
    float item = floor(a_vertex / 4.0), lower = step(1.5, a_vertex - 4.0 * item);
    corner = vec2(2.0 * (a_vertex - 4.0 * item - 2.0 * lower) - 1.0, 1.0 - 2.0 * lower);
    float own = item - u_strip * (1.0 - lower), other = item - u_strip * lower;
    center = triple(find(own, 3.0, 0.0), 0.0);
    first = triple(find(own, 6.0, u_rows.x), 0.0);
    second = triple(find(other, 6.0, u_rows.x), 3.0 * (1.0 - u_strip));
    uv = quadruple(find(own, 4.0, u_rows.y));
    color = quadruple(find(own, 4.0, u_rows.z));
    dissolve = vec2(0.0);
    next = vec3(0.0);
    if (u_strip > 0.0) {
        next = triple(find(other, 3.0, 0.0), 0.0);
        return number(find(item, 1.0, u_rows.w), 0.0) > 0.0;
    }
    if (item < u_details.z) {
        dissolve = pair(find(item, 2.0, u_details.x), 0.0);
        next = triple(find(item, 3.0, u_details.y), 0.0);
    }
    return true;
}
