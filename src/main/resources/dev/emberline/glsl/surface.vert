// Places one vertex of one copy of a template, as SurfaceVertices does. SurfaceGlsl has put readNumbers and vertexSteps before this.

ATTRIBUTE vec4 a_position;  // and twice the copy's number, plus the side
ATTRIBUTE vec4 a_normal;    // and the variant
ATTRIBUTE vec4 a_right;     // and u
ATTRIBUTE vec4 a_down;      // and v
ATTRIBUTE vec4 a_color;

const float LEAST_REACH = 1.25, LEAST_TEXELS = 6.0, SHARP = 1e5;

vec3 position, normal, right, down;
vec2 uv;
float weight;

// The pixels that a vector's length would span at a point, if it lay across the view.
float pixelsAcross(vec3 vector, vec3 point) {
    vec3 rise = vec3(u_frame[0].y, u_frame[1].y, u_frame[2].y), ahead = vec3(u_frame[0].w, u_frame[1].w, u_frame[2].w);
    float zoom = length(rise - unit(ahead) * dot(rise, unit(ahead)));
    return length(vector) * zoom * VIEW.y / max((COMBINED * vec4(point, 1.0)).w, 1e-6);
}

#ifdef STRIP
// A thin strip is drawn wider and fainter, so that it does not break up.
void place(float copy, float side) {
    int at = int(2.0 * copy + uv.y + 0.5) * RECORD, other = int(2.0 * copy + 1.5 - uv.y) * RECORD;
    readNumbers(at);
    vec4 span = u_items[at + 2];
    position = u_items[at].xyz;
    right = 2.0 * u_items[at + 1].xyz / (span.x == span.z ? 1.0 : span.z - span.x);
    down = (u_items[other].xyz - position) * (1.0 - 2.0 * uv.y);
    normal = EYE.w > 0.0 ? -vec3(u_frame[0].w, u_frame[1].w, u_frame[2].w) : EYE.xyz;
    float wide = max(pixelsAcross(right, position), 1e-9), widening = max(1.0, 2.0 * LEAST_REACH / wide);
    float tall = max(pixelsAcross(down, position), 1.0) / max(abs(u_items[other + 2].y - span.y), 1e-9);
    uv = vec2(mix(span.x, span.z, uv.x), span.y);
    weight = length(right) * widening + 1e-6;
    position += right * ((uv.x - 0.5) * widening - (span.x + span.z - 1.0) * 0.5);
    v_place = vec4(uv.x * weight, uv.y, max(wide, LEAST_TEXELS), min(tall, SHARP));
#ifdef STRIP_FRAME
    v_frame = STRIP_FRAME;
#else
    v_frame = vec4(0.0, 0.0, 1.0, 1.0);
#endif
    v_color = u_items[at + 3] / widening;
    v_item = vec4(weight, 0.0, 0.0, wide);
}
#else
// The second vector of a shape is the arc's start and length in turns, the inner radius and the lift.
void bend() {
#ifndef BEND_NONE
    float arc = shape1.y;
#ifdef BEND_HELIX
    float angle = TURN * shape1.x;
    uv.x /= max(arc, 1e-6);
#else
    float angle = TURN * fract(shape1.x + arc * uv.x);
    weight = length(position.xz) + 1e-4;
#endif
    vec2 way = vec2(cos(angle), sin(angle));
#ifdef BEND_RING
    float band = (1.0 - shape1.z) * 0.5, radius = 0.5 - band * uv.y;
    position = vec3(radius * way, shape1.w * (1.0 - uv.y));
    normal = unit(vec3(-shape1.w * way, band));
    weight = radius + 1e-4;
    right = vec3(-way.y, way.x, 0.0) * TURN * weight * arc;
    down = vec3(-band * way, -shape1.w);
#else
    mat3 turn = mat3(way.x, 0.0, -way.y, 0.0, 1.0, 0.0, way.y, 0.0, way.x);
    position = turn * position;
    normal = turn * normal;
    right = turn * right * arc;
    down = turn * down;
#endif
#endif
}

// The pixels that a unit of u and of v span.
vec2 spans() {
    vec4 point = COMBINED * vec4(position, 1.0), across = COMBINED * vec4(right, 0.0), along = COMBINED * vec4(down, 0.0);
    vec2 a = (across.xy - point.xy / point.w * across.w) / point.w * VIEW.xy;
    vec2 b = (along.xy - point.xy / point.w * along.w) / point.w * VIEW.xy;
    return point.w > 0.0 ? min(abs(a.x * b.y - a.y * b.x) * inversesqrt(vec2(dot(b, b), dot(a, a)) + 1e-12), SHARP) : vec2(SHARP);
}

void place(float copy, float side) {
    int at = int(copy + 0.5) * RECORD;
    shape0 = vec4(0.0);
    readNumbers(at);
    v_frame = u_items[at + 2];
    bend();
#ifdef VERTEX_TEXTURES
    Pixel p;
    p.surface = vec4(uv, 0.0, 0.0);
    p.frame = u_items[at + 2];
    p.value = 0.0;
    vertexSteps(p, at);
    position += normal * p.value;
#endif
    vec3 center = u_items[at].xyz;
    mat3 axes = 2.0 * mat3(u_items[at + 1].xyz, u_items[at].w, u_items[at + 1].w, u_items[at + 4].x, shape0.xyz);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
#ifdef MESH
    float handedness = dot(axes[2], cofactors[2]) < 0.0 ? -1.0 : 1.0, winding = handedness * VIEW.z;
#else
    float handedness = dot(EYE.xyz - center * EYE.w, cofactors[2]) < 0.0 ? -1.0 : 1.0, winding = 0.0;
#endif
    // The vertices of the other variants all fall on one point.
    position = center + (a_normal.w == shape0.w ? axes * position : vec3(0.0));
    normal = cofactors * normal * handedness;
    right = axes * right;
    down = axes * down;
    v_place = vec4(uv.x * weight, uv.y, spans());
    v_color = u_items[at + 3] * vec4(a_color.rgb, 1.0) * a_color.a;
    v_item = vec4(weight, winding, FACES.z + FACES.w * (2.0 * side - 1.0), pixelsAcross(axes[0], center));
}
#endif

void main() {
    position = a_position.xyz;
    normal = a_normal.xyz;
    right = a_right.xyz;
    down = a_down.xyz;
    uv = vec2(a_right.w, a_down.w);
    weight = 1.0;
    float copy = floor(a_position.w * 0.5 + 0.25);
    place(copy, a_position.w - 2.0 * copy);
#ifdef READS_POSITION
    v_position = position;
#endif
#ifdef READS_NORMAL
    v_normal = unit(normal);
    v_right = unit(right);
    v_down = unit(down);
#endif
    vec4 point = COMBINED * vec4(position, 1.0);
    gl_Position = vec4(point.xy, VIEW.w > 0.0 ? clamp(point.z, -0.999, 0.999) : point.z, point.w);
}
