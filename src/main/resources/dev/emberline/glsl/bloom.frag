// The passes of Bloom. Light is stored as its square root, so that 8 bits keep the faint tail of a glow.

VARYING vec2 v_at;

uniform sampler2D u_source;
uniform vec2 u_step;        // one texel: of the frame when it is shrunk, or along the way of a blur

#ifdef BRIGHT
uniform vec4 u_threshold;   // the background, and how much brighter a pixel must be
uniform float u_shrink;     // the frame's pixels along each side of one of these

void main() {
    vec3 sum = vec3(0.0);
    for (float tap = 0.0; tap < 256.0; tap++) {
        if (tap >= u_shrink * u_shrink) {
            break;
        }
        float row = floor((tap + 0.5) / u_shrink);
        vec2 at = (floor(gl_FragCoord.xy) * u_shrink + vec2(tap - row * u_shrink, row) + 0.5) * u_step;
        vec3 light = max(TEXTURE(u_source, at).rgb - u_threshold.rgb, 0.0) * step(max(at.x, at.y), 1.0);
        sum += light * clamp((max(light.r, max(light.g, light.b)) - u_threshold.a) / (1.0 - u_threshold.a), 0.0, 1.0);
    }
    o_color = vec4(sqrt(sum) / u_shrink, 1.0);
}
#else
vec3 lightAt(vec2 at) {
    vec3 stored = TEXTURE(u_source, at).rgb;
    return clamp(at, 0.0, 1.0) == at ? stored * stored : vec3(0.0);
}
#endif

#ifdef BLUR
uniform float u_radius;

void main() {
    vec3 sum = lightAt(v_at);
    for (float tap = 1.0; tap < 64.0; tap++) {
        if (tap > u_radius + 1.0) {
            break;
        }
        sum += (lightAt(v_at + tap * u_step) + lightAt(v_at - tap * u_step)) * min(u_radius + 1.0 - tap, 1.0);
    }
    o_color = vec4(sqrt(sum / (2.0 * u_radius + 1.0)), 1.0);
}
#endif

#ifdef ADD
uniform vec3 u_layer;       // the share of the blurred picture that the frame covers, and the layer's strength

void main() {
    o_color = vec4(lightAt(v_at * u_layer.xy) * u_layer.z, 0.0);
}
#endif

#ifdef COVER
// A page drops light that has no alpha, so on a clear canvas each pixel is made as opaque as it is bright.
void main() {
    vec3 light = TEXTURE(u_source, v_at).rgb;
    o_color = vec4(0.0, 0.0, 0.0, max(light.r, max(light.g, light.b)));
}
#endif
