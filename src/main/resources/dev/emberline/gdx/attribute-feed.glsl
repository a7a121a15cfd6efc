// Reads an item from its vertex, which carries all of it.

ATTRIBUTE vec4 a_corner;    // the corner, and then the dissolve
ATTRIBUTE vec3 a_center;
ATTRIBUTE vec3 a_first;
ATTRIBUTE vec3 a_second;
ATTRIBUTE vec4 a_uv;
ATTRIBUTE vec4 a_color;
ATTRIBUTE vec3 a_next;

bool read() {
    corner = a_corner.xy;
    dissolve = a_corner.zw;
    center = a_center;
    first = a_first;
    second = a_second;
    uv = a_uv;
    color = a_color;
    next = a_next;
    return corner.x != 0.0;
}
