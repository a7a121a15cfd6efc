// Reads an item from a texture that holds the draw list's arrays, or a LargePool's columns, unchanged, one float in each texel.

#ifdef GL_ES
precision highp sampler2D;
#endif

#ifdef WEBGL
// 4 * item + corner. The six vertices of an item are its corners 0, 1, 2, 1, 2 and 3.
#define a_vertex float(gl_VertexID / 3 + gl_VertexID / 6 * 2 + gl_VertexID % 3)
#else
ATTRIBUTE float a_vertex;   // 4 * item + corner
#endif

uniform sampler2D u_items;
uniform vec2 u_texel;       // the size of one, in texture coordinates

// Where an item's numbers start, in an array with this many for each item.
vec2 find(float item, float numbers, float firstRow) {
    float perRow = ROW / numbers, row = floor((item + 0.5) / perRow);
    return (vec2((item - row * perRow) * numbers, firstRow + row) + 0.5) * u_texel;
}

#ifdef WEBGL
float number(vec2 start, float index) {
    return TEXTURE(u_items, vec2(start.x + index * u_texel.x, start.y)).r;
}
#else
// An IEEE 754 number from its bytes, lowest first. Every step is exact in 24 bits.
float number(vec2 start, float index) {
    vec4 bytes = floor(TEXTURE(u_items, vec2(start.x + index * u_texel.x, start.y)) * 255.0 + 0.5);
    vec2 topBits = step(128.0, bytes.zw);
    float exponent = 2.0 * (bytes.w - 128.0 * topBits.y) + topBits.x;
    float mantissa = bytes.x + 256.0 * bytes.y + 65536.0 * (bytes.z + 128.0 * (1.0 - topBits.x));
    return exponent > 0.0 ? (1.0 - 2.0 * topBits.y) * (mantissa / 8388608.0) * exp2(exponent - 127.0) : 0.0;
}
#endif

vec2 pair(vec2 start, float index) {
    return vec2(number(start, index), number(start, index + 1.0));
}

vec3 triple(vec2 start, float index) {
    return vec3(pair(start, index), number(start, index + 2.0));
}

vec4 quadruple(vec2 start) {
    return vec4(pair(start, 0.0), pair(start, 2.0));
}

#ifdef POOL_TEXTURE
uniform float u_columns[13];    // the first row of each, or -1 if it is absent
uniform vec4 u_pool[10];        // LargePool.settings

const float STRETCHED = 1.0, TUMBLING = 2.0;

vec2 cosineAndSine(float degrees) {
    float angle = radians(mod(degrees + 180.0, 360.0) - 180.0);
    return vec2(cos(angle), sin(angle));
}

// Does what QuadWriter does for a billboard.
bool readItem(float item) {
    float values[13];
    for (int i = 0; i < 13; i++) {
        values[i] = u_columns[i] < 0.0 ? 0.0 : number(find(item, 1.0, u_columns[i]), 0.0);
    }
    mat3 toWorld = mat3(u_pool[0].xyz, u_pool[1].xyz, u_pool[2].xyz);
    center = toWorld * vec3(values[0], values[1], values[2]) + u_pool[3].xyz;
    vec3 right = u_pool[4].xyz, up = u_pool[5].xyz;
    vec2 turn = cosineAndSine(values[9]);
    float tall = values[4], halfScale = max(length(up), 1e-30);
    if (u_pool[9].x == STRETCHED) {
        vec3 velocity = toWorld * vec3(values[10], values[11], values[12]), toEye = u_pool[8].xyz - center;
        velocity -= u_pool[8].w * toEye * dot(velocity, toEye) / max(dot(toEye, toEye), 1e-30);
        vec2 seen = vec2(dot(velocity, up), -dot(velocity, right)) / halfScale;
        if (length(seen) > u_pool[9].w) {
            turn = normalize(seen);
            tall = tall * u_pool[9].y + length(seen) * u_pool[9].z / (2.0 * halfScale);
        }
    }
    first = right * turn.x + up * turn.y;
    second = up * turn.x - right * turn.y;
    if (u_pool[9].x == TUMBLING) {
        vec2 aboutX = cosineAndSine(values[10]), aboutY = cosineAndSine(values[11]);
        vec3 normal = cross(first, second) / halfScale;
        second = second * aboutX.x + (normal * aboutY.x + first * aboutY.y) * aboutX.y;
        first = first * aboutY.x - normal * aboutY.y;
    }
    first *= values[3];
    second *= tall;
    vec4 color = clamp(vec4(values[5], values[6], values[7], values[8]) * u_pool[6], 0.0, 1.0);
    v_color = vec4(color.rgb, u_pool[5].w) * color.a;
    uv = u_pool[7];
    return true;
}
#else
uniform vec4 u_rows[2];     // the first rows of axes, uvs, colours, joins, dissolves and next frames; centres start at row 0

bool readItem(float item) {
    float lower = step(corner.y, 0.0), own = item - u_strip * (1.0 - lower), other = item - u_strip * lower;
    center = triple(find(own, 3.0, 0.0), 0.0);
    first = triple(find(own, 6.0, u_rows[0].x), 0.0);
    second = triple(find(other, 6.0, u_rows[0].x), 3.0 * (1.0 - u_strip));
    uv = quadruple(find(own, 4.0, u_rows[0].y));
    v_color = quadruple(find(own, 4.0, u_rows[0].z));
#ifdef DISSOLVE
    v_dissolve = pair(find(own, 2.0, u_rows[1].x), 0.0);
#endif
#ifdef NEXT_FRAME
    v_nextFrame = triple(find(own, 3.0, u_rows[1].y), 0.0);
#endif
    if (u_strip > 0.0) {
        otherCenter = triple(find(other, 3.0, 0.0), 0.0);
        otherUv = triple(find(other, 4.0, u_rows[0].y), 0.0);
        return number(find(item, 1.0, u_rows[0].w), 0.0) > 0.0;
    }
    return true;
}
#endif

bool read() {
    float item = floor(a_vertex / 4.0);
    setCorner(a_vertex - 4.0 * item);
    return readItem(item);
}
