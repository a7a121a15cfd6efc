// Colours a pixel as the rasteriser's PixelShader does.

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
#ifdef NEXT_FRAME
    if (v_nextFrame.z > 0.0) {
        texel = mix(texel, fetch(clamp(at + v_nextFrame.xy, v_nextLimits.xy, v_nextLimits.zw)), v_nextFrame.z);
    }
#endif
    return texel;
}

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
#ifdef DISSOLVE
    texel *= clamp(1.0 - (v_dissolve.x - texel.a) / max(v_dissolve.y, 0.0001), 0.0, 1.0);
#endif
    vec4 source = texel * v_color;
    source.rgb = min(source.rgb + max(max(source.r, max(source.g, source.b)) - 1.0, 0.0) / 4.0, 1.0);
    o_color = source * coverage;
}
