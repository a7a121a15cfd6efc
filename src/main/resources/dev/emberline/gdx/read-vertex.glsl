// Reads an item from its vertex, which carries all of it.

ATTRIBUTE vec4 a_center;    // and the corner
ATTRIBUTE vec4 a_first;     // and the other rung's left
ATTRIBUTE vec4 a_second;    // and its right
ATTRIBUTE vec4 a_other;     // its centre, and its v
ATTRIBUTE vec4 a_uv;
ATTRIBUTE vec4 a_color;

bool read() {
    setCorner(a_center.w);
    center = a_center.xyz;
    first = a_first.xyz;
    second = a_second.xyz;
    otherCenter = a_other.xyz;
    otherUv = vec3(a_first.w, a_other.w, a_second.w);
    uv = a_uv;
    v_color = a_color;
    readSteps();
    return true;
}
