// What both plain shaders share. The vertex shader chooses each item's mipmap level as the rasteriser's TexelSampler does.

uniform SHARED vec4 u_sheet;    // the size of the texture that holds the levels; the last level; 0 if it lacks mipmaps
uniform SHARED vec2 u_sampling; // 1 to take the nearest texel of level 0; 1 if colours are not premultiplied
uniform SHARED vec2 u_image;    // the bitmap's width and height

VARYING vec4 v_place;   // s * weight and t, which are -1..1 on the quad; half a pixel in their units, or 0 unless it is small
VARYING vec4 v_map;     // coordinates are xy + (s, t) * zw in the texture
VARYING vec4 v_limits;  // the centres of the frame's first and last texels
VARYING vec4 v_color;
VARYING vec4 v_taps;    // the number of samples along s and t; half their spread, unless the quad is small
VARYING vec2 v_edge;    // the weight of s, and the share of a pixel that a strip covers
#ifdef DISSOLVE
VARYING vec2 v_dissolve;
#endif
#ifdef NEXT_FRAME
VARYING vec3 v_nextFrame;
VARYING vec4 v_nextLimits;
#endif

const float MOST_DENSITY = 1.5;
const float MOST_UNMIPPED_TAPS = 8.0;

#ifndef FRAGMENT
uniform vec4 u_region;      // the bitmap's texture coordinates are at xy + uv * zw in each level, as Mipmaps.x and y say
uniform vec4 u_levels[16];  // each level's left, top, width and height in the texture

const float SLACK = 1.0 / 256.0;

// Density is level 0's texels to a pixel, and the frame has this many of them.
int levelFor(float density, vec2 texels) {
    float wanted = ceil(log2(max(density, 0.001) / MOST_DENSITY));
    float widest = floor(log2(max(max(texels.x, texels.y), 1.0) + 0.125)) - 1.0;
    return int(clamp(min(wanted, widest), 0.0, u_sheet.z) * (1.0 - u_sampling.x) + 0.5);
}

// The centres of the first and last texels that lie wholly in a rectangle, as Mipmaps.first and count have them.
vec4 limits(vec4 rectangle, vec4 level) {
    vec4 edges = (u_region.xyxy + rectangle * u_region.zwzw) * level.zwzw;
    vec2 low = min(edges.xy, edges.zw), high = max(edges.xy, edges.zw);
    vec2 start = clamp(min(ceil(low - SLACK), floor((low + high) * 0.5 + SLACK)), vec2(0.0), level.zw - 1.0);
    vec2 end = max(start + 1.0, min(level.zw, floor(high + SLACK)));
    return level.xyxy + vec4(start + 0.5, end - 0.5);
}
#endif
