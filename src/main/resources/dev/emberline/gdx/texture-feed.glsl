// Reads an item from a texture that holds the draw list's arrays unchanged, one float in each texel.

#ifdef GL_ES
precision highp sampler2D;
#endif

ATTRIBUTE float a_vertex;   // 4 * item + corner

uniform sampler2D u_items;
uniform vec2 u_texel;       // the size of one, in texture coordinates
uniform vec4 u_rows;        // the first rows of axes, uvs, colours and joins; centres start at row 0
uniform vec3 u_details;     // the first rows of dissolves and next frames, and the first item that has neither
uniform vec4 u_crowds[9 * CROWDS];  // for each: first item, count, first row and columns; then Billboards.settings

// Where an item's numbers start, in an array with this many for each item.
vec2 find(float item, float numbers, float firstRow) {
    float perRow = ROW / numbers, row = floor((item + 0.5) / perRow);
    return (vec2((item - row * perRow) * numbers, firstRow + row) + 0.5) * u_texel;
}

// An IEEE 754 number from its bytes, lowest first. Every step is exact in 24 bits.
float number(vec2 start, float index) {
    vec4 bytes = floor(TEXTURE(u_items, vec2(start.x + index * u_texel.x, start.y)) * 255.0 + 0.5);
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

// Does what Billboards.write does, for one particle of the crowd whose uniforms start at an index.
void readParticle(int at, float particle) {
    vec4 crowd = u_crowds[at];
    float rows = floor((crowd.y + ROW - 0.5) / ROW), values[10];
    for (int column = 0; column < 10; column++) {
        values[column] = float(column) < crowd.w ? number(find(particle, 1.0, crowd.z + float(column) * rows), 0.0) : 0.0;
    }
    center = (u_crowds[at + 1] * values[0] + u_crowds[at + 2] * values[1] + u_crowds[at + 3] * values[2]).xyz;
    center += u_crowds[at + 4].xyz;
    vec4 right = u_crowds[at + 5], up = u_crowds[at + 6];
    float angle = radians(mod(values[9] + 180.0, 360.0) - 180.0);
    first = (right.xyz * cos(angle) + up.xyz * sin(angle)) * values[3];
    second = (up.xyz * cos(angle) - right.xyz * sin(angle)) * values[4];
    color = clamp(vec4(values[5], values[6], values[7], values[8]) * u_crowds[at + 7], 0.0, 1.0);
    color = vec4(color.rgb, up.w) * color.a;
    uv = u_crowds[at + 8];
}

// Reads an item from its place in the arrays, which leave the crowds out.
bool readItem(float item, float place, float lower) {
    float own = place - u_strip * (1.0 - lower), other = place - u_strip * lower;
    center = triple(find(own, 3.0, 0.0), 0.0);
    first = triple(find(own, 6.0, u_rows.x), 0.0);
    second = triple(find(other, 6.0, u_rows.x), 3.0 * (1.0 - u_strip));
    uv = quadruple(find(own, 4.0, u_rows.y));
    color = quadruple(find(own, 4.0, u_rows.z));
    if (u_strip > 0.0) {
        next = triple(find(other, 3.0, 0.0), 0.0);
        vec2 otherUv = find(other, 4.0, u_rows.y);
        dissolve = vec2(number(otherUv, 0.0), number(otherUv, 2.0));
        return number(find(place, 1.0, u_rows.w), 0.0) > 0.0;
    }
    if (item < u_details.z) {
        dissolve = pair(find(place, 2.0, u_details.x), 0.0);
        next = triple(find(place, 3.0, u_details.y), 0.0);
    }
    return true;
}

bool read() {
    float item = floor(a_vertex / 4.0), lower = step(1.5, a_vertex - 4.0 * item), place = item;
    corner = vec2(2.0 * (a_vertex - 4.0 * item - 2.0 * lower) - 1.0, 1.0 - 2.0 * lower);
    dissolve = vec2(0.0);
    next = vec3(0.0);
    int at = -1;
    for (int i = 0; i < CROWDS; i++) {
        vec2 span = u_crowds[9 * i].xy;
        if (item >= span.x + span.y) {
            place -= span.y;
        } else if (item >= span.x) {
            at = 9 * i;
        }
    }
    if (at < 0) {
        return readItem(item, place, lower);
    }
    readParticle(at, item - u_crowds[at].x);
    return true;
}
