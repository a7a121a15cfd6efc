// The shaders' own names for what differs between versions of GLSL, so that they compile whatever a game's prefix redefines.

#if __VERSION__ < 130
#define ATTRIBUTE attribute
#define VARYING varying
#define TEXTURE texture2D
#else
#define ATTRIBUTE in
#define TEXTURE texture
#ifdef FRAGMENT
#define VARYING in
#else
#define VARYING out
#endif
#endif

// A uniform that both shaders use must have the same precision in each.
#if defined(GL_ES) && (__VERSION__ >= 300 || defined(GL_FRAGMENT_PRECISION_HIGH))
#define SHARED highp
#elif defined(GL_ES)
#define SHARED mediump
#else
#define SHARED
#endif

#if defined(GL_ES) && defined(FRAGMENT)
precision SHARED float;
#endif

#ifdef FRAGMENT
// A game's prefix may have declared the output already, under the old name.
#if __VERSION__ >= 130 && !defined(gl_FragColor)
out vec4 o_color;
#else
#define o_color gl_FragColor
#endif
#endif
