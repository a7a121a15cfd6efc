// Colours a pixel by the equations of DrawList. The varyings are described in particle.vert.

#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
#endif

uniform sampler2D u_texture;
uniform vec2 u_snap;        // the texture's size, to take the nearest texel; 0 to filter
uniform float u_straight;   // 1 if the texture's colours are not premultiplied

varying vec4 v_place;
varying vec4 v_map;
varying vec4 v_limits;
varying vec4 v_color;
varying vec4 v_next;
varying vec3 v_fade;

vec4 fetch(vec2 at) {
    vec4 texel = texture2D(u_texture, u_snap.x > 0.0 ? (floor(at * u_snap) + 0.5) / u_snap : at);
    return vec4(texel.rgb * mix(1.0, texel.a, u_straight), texel.a);
}

// The limits keep a neighbouring frame, atlas cell or level from bleeding in.
vec4 texelAt(vec2 place) {
    vec2 at = clamp(v_map.xy + place * v_map.zw, v_limits.xy, v_limits.zw);
    vec4 texel = fetch(at);
    if (v_next.z > 0.0) {
        texel = mix(texel, fetch(at + v_next.xy), v_next.z);
    }
    return texel;
}

void main() {
    // The part of the quad that lies within half a pixel of this one's centre.
    vec2 low = clamp(v_place.xy - v_place.zw, -1.0, 1.0), extent = clamp(v_place.xy + v_place.zw, -1.0, 1.0) - low;
    float coverage = v_place.z > 0.0 ? extent.x / (2.0 * v_place.z) * extent.y / (2.0 * v_place.w) : v_fade.z;
    float taps = floor(v_next.w + 0.5);
    vec4 texel = texelAt(low + extent * vec2(0.5 / taps, 0.5));
    if (taps > 1.0) {
        for (int tap = 1; tap < 4; tap++) {
            if (float(tap) < taps) {
                texel += texelAt(low + extent * vec2((float(tap) + 0.5) / taps, 0.5));
            }
        }
        texel /= taps;
    }
    vec4 source = texel * clamp(1.0 - (v_fade.x - texel.a) * v_fade.y, 0.0, 1.0) * v_color;
    source.rgb = min(source.rgb + max(max(source.r, max(source.g, source.b)) - 1.0, 0.0) / 4.0, 1.0);
    gl_FragColor = source * coverage;
}
