// Reads an item from its vertex, which carries all of it.

ATTRIBUTE vec4 a_center;    // and the corner
ATTRIBUTE vec4 a_first;     // and the other rung's left
ATTRIBUTE vec4 a_second;    // and its right
ATTRIBUTE vec4 a_other;     // its centre, and its v
ATTRIBUTE vec4 a_uv;
ATTRIBUTE vec4 a_color;
#ifdef DISSOLVE
ATTRIBUTE vec2 a_dissolve;
#endif
#ifdef NEXT_FRAME
ATTRIBUTE vec3 a_nextFrame;
#endif

bool read() {
    setCorner(a_center.w);
    center = a_center.xyz;
    first = a_first.xyz;
    second = a_second.xyz;
    otherCenter = a_other.xyz;
    otherUv = vec3(a_first.w, a_other.w, a_second.w);
    uv = a_uv;
    v_color = a_color;
#ifdef DISSOLVE
    v_dissolve = a_dissolve;
#endif
#ifdef NEXT_FRAME
    v_nextFrame = a_nextFrame;
#endif
    return true;
}
