// Colours a pixel as the rasteriser's PixelShader does. StepGlsl has put coordinateSteps and opacitySteps before this.

// A game's prefix may have declared the output already, under the old name.
#if __VERSION__ >= 130 && !defined(gl_FragColor)
out vec4 o_color;
#else
#define o_color gl_FragColor
#endif

uniform sampler2D u_texture;

vec4 premultiplied(vec2 center) {
    vec4 stored = TEXTURE(u_texture, center / u_sheet.xy);
    return u_sampling.y > 0.0 ? vec4(stored.rgb * stored.a, stored.a) : stored;
}

// Mixes the four texels whose centres are the corners of a box.
vec4 bilinear(vec4 box, vec2 share) {
    return mix(
            mix(premultiplied(box.xy), premultiplied(box.zy), share.x),
            mix(premultiplied(box.xw), premultiplied(box.zw), share.x),
            share.y);
}

#ifdef HAS_COORDINATE
const float REPEAT = 0.0, MIRROR = 2.0, CLEAR = 3.0;

// Does what WrappingSampler does, within the centres of a frame's first and last texels.
vec4 wrapped(vec2 at, vec4 ends) {
    float wrap = u_sampling.z;
    vec2 held = clamp(at, 0.0, 1.0), count = ends.zw - ends.xy + 1.0;
    vec2 folded = wrap == REPEAT ? fract(at) : wrap == MIRROR ? 1.0 - abs(1.0 - 2.0 * fract(at * 0.5)) : held;
    vec2 place = u_sampling.x > 0.0 ? min(floor(folded * count), count - 1.0) : folded * count - 0.5;
    vec4 texels = floor(place).xyxy + vec4(0.0, 0.0, 1.0, 1.0), inside = clamp(texels, vec4(0.0), count.xyxy - 1.0);
    texels = wrap == REPEAT ? texels + (inside - texels) * count.xyxy : inside;
    return wrap == CLEAR && held != at ? vec4(0.0) : bilinear(ends.xyxy + texels, fract(place));
}

vec4 texelAt(vec2 place) {
    vec4 moved = coordinateSteps(vec4(v_map.xy + place * v_map.zw, v_footprint)), level = u_levels[0];
    vec2 at = mix(moved.xy, 1.0 - moved.xy, step(v_limits.zw, v_limits.xy));
    vec2 texels = abs(v_limits.zw - v_limits.xy) * u_image, density = moved.zw * texels;
    int wanted = levelFor(max(density.x, density.y), texels);
    // GLSL ES 1.00 lets a fragment shader index an array only by a loop's counter.
    for (int i = 1; i < 16; i++) {
        level = i == wanted ? u_levels[i] : level;
    }
    vec2 taps = u_sheet.w + u_sampling.x > 0.0 ? vec2(1.0) : clamp(ceil(density / MOST_DENSITY), 1.0, MOST_UNMIPPED_TAPS);
    vec4 sum = vec4(0.0);
    for (float tap = 0.0; tap < 64.0; tap++) {
        if (tap >= taps.x * taps.y) {
            break;
        }
        float row = floor((tap + 0.5) / taps.x);
        vec2 spot = at + min(moved.zw, 1.0) * ((vec2(tap - row * taps.x, row) + 0.5) / taps - 0.5);
        vec4 texel = wrapped(spot, limits(v_limits, level));
#ifdef HAS_SAMPLING
        texel = mix(texel, wrapped(spot, limits(v_limits + v_nextFrame0.xyxy, level)), v_nextFrame0.z);
#endif
        sum += texel;
    }
    return sum / (taps.x * taps.y);
}
#else
vec4 fetch(vec2 at) {
    vec2 place = u_sampling.x > 0.0 ? (floor(at * u_sheet.xy) + 0.5) / u_sheet.xy : at;
    if (u_sampling.y == 0.0) {
        return TEXTURE(u_texture, place);
    }
    // The card's own filter would mix in the colour of clear texels, and leave a dark fringe.
    vec2 texel = place * u_sheet.xy - 0.5;
    return bilinear(floor(texel).xyxy + vec4(0.5, 0.5, 1.5, 1.5), fract(texel));
}

// The limits keep a neighbouring frame, atlas cell or level from bleeding in.
vec4 texelAt(vec2 place) {
    vec2 at = v_map.xy + place * v_map.zw;
    vec4 texel = fetch(clamp(at, v_limits.xy, v_limits.zw));
#ifdef HAS_SAMPLING
    if (v_nextFrame0.z > 0.0) {
        texel = mix(texel, fetch(clamp(at + v_nextFrame0.xy, v_nextLimits.xy, v_nextLimits.zw)), v_nextFrame0.z);
    }
#endif
    return texel;
}
#endif

void main() {
    // The part of the quad that lies within half a pixel of this one's centre.
    vec2 place = vec2(v_place.x / v_edge.x, v_place.y), spread = max(v_place.zw, v_taps.zw);
    vec2 low = clamp(place - spread, -1.0, 1.0), extent = clamp(place + spread, -1.0, 1.0) - low;
    float coverage = v_place.z > 0.0 ? extent.x / (2.0 * v_place.z) * extent.y / (2.0 * v_place.w) : v_edge.y;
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
    vec4 source = opacitySteps(texel) * v_color;
    source.rgb = min(source.rgb + max(max(source.r, max(source.g, source.b)) - 1.0, 0.0) / 4.0, 1.0);
    o_color = source * coverage;
}
