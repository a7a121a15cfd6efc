// Colours a pixel by the equations of DrawList. The varyings are described in particle.vert.

#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
#endif

// A game's prefix may have declared the output already, under the old name.
#if __VERSION__ >= 130 && !defined(gl_FragColor)
out vec4 o_color;
#else
#define o_color gl_FragColor
#endif

#if __VERSION__ >= 130
#define VARYING in
#define TEXTURE texture
#else
#define VARYING varying
#define TEXTURE texture2D
#endif

uniform sampler2D u_texture;
uniform vec2 u_size;        // the texture's
uniform float u_snap;       // 1 to take the nearest texel
uniform float u_straight;   // 1 if the texture's colours are not premultiplied

VARYING vec4 v_place;
VARYING vec4 v_map;
VARYING vec4 v_limits;
VARYING vec4 v_nextLimits;
VARYING vec4 v_color;
VARYING vec4 v_next;
VARYING vec4 v_taps;
VARYING vec3 v_fade;

vec4 premultiplied(vec2 texel) {
    vec4 straight = TEXTURE(u_texture, (texel + 0.5) / u_size);
    return vec4(straight.rgb * straight.a, straight.a);
}

vec4 fetch(vec2 at) {
    vec2 place = u_snap > 0.0 ? (floor(at * u_size) + 0.5) / u_size : at;
    if (u_straight == 0.0) {
        return TEXTURE(u_texture, place);
    }
    // The card's own filter would mix in the colour of clear texels, and leave a dark fringe.
    vec2 texel = floor(place * u_size - 0.5), share = place * u_size - 0.5 - texel;
    return mix(
            mix(premultiplied(texel), premultiplied(texel + vec2(1.0, 0.0)), share.x),
            mix(premultiplied(texel + vec2(0.0, 1.0)), premultiplied(texel + 1.0), share.x),
            share.y);
}

// The limits keep a neighbouring frame, atlas cell or level from bleeding in.
vec4 texelAt(vec2 place) {
    vec2 at = v_map.xy + place * v_map.zw;
    vec4 texel = fetch(clamp(at, v_limits.xy, v_limits.zw));
    if (v_next.z > 0.0) {
        texel = mix(texel, fetch(clamp(at + v_next.xy, v_nextLimits.xy, v_nextLimits.zw)), v_next.z);
    }
    return texel;
}

void main() {
    // The part of the quad that lies within half a pixel of this one's centre.
    vec2 place = vec2(v_place.x / v_next.w, v_place.y), spread = max(v_place.zw, v_taps.zw);
    vec2 low = clamp(place - spread, -1.0, 1.0), extent = clamp(place + spread, -1.0, 1.0) - low;
    float coverage = v_place.z > 0.0 ? extent.x / (2.0 * v_place.z) * extent.y / (2.0 * v_place.w) : v_fade.z;
    vec2 taps = floor(v_taps.xy + 0.5);
    vec4 texel = texelAt(low + extent * 0.5 / taps);
    if (taps.x * taps.y > 1.0) {
        for (float tap = 1.0; tap < 64.0; tap++) {
            if (tap >= taps.x * taps.y) {
                break;
            }
            float row = floor((tap + 0.5) / taps.x);
            texel += texelAt(low + extent * (vec2(tap - row * taps.x, row) + 0.5) / taps);
        }
        texel /= taps.x * taps.y;
    }
    vec4 source = texel * clamp(1.0 - (v_fade.x - texel.a) * v_fade.y, 0.0, 1.0) * v_color;
    source.rgb = min(source.rgb + max(max(source.r, max(source.g, source.b)) - 1.0, 0.0) / 4.0, 1.0);
    o_color = source * coverage;
}
