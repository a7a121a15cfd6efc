// One corner's item, in the draw list's terms. A strip's segment is drawn as a quad whose upper corners belong to one
// rung and whose lower corners to the next. There, next, second and dissolve hold the other rung's centre, its
// half-axis, and its left and right in the texture.

// These are the shader's own names, so that it compiles whichever of GLSL's the game's prefix has redefined.
#if __VERSION__ >= 130
#define ATTRIBUTE in
#define VARYING out
#define TEXTURE texture
#else
#define ATTRIBUTE attribute
#define VARYING varying
#define TEXTURE texture2D
#endif

uniform float u_strip;

vec2 corner;
vec3 center;
vec3 first;
vec3 second;
vec4 uv;
vec4 color;
vec2 dissolve;
vec3 next;
