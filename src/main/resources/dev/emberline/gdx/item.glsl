// One corner's item, in the draw list's terms. A strip's segment is drawn as a quad whose upper corners belong to one
// rung and whose lower corners to the next. There, next and second hold the other rung's centre and half-axis.

uniform float u_strip;

vec2 corner;
vec3 center;
vec3 first;
vec3 second;
vec4 uv;
vec4 color;
vec2 dissolve;
vec3 next;
