// Covers the viewport.

#ifdef WEBGL
#define a_corner vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0)
#else
ATTRIBUTE vec2 a_corner;
#endif
VARYING vec2 v_at;

void main() {
    v_at = a_corner * 0.5 + 0.5;
    gl_Position = vec4(a_corner, 0.0, 1.0);
}
