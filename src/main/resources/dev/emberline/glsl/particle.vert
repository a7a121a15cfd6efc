// Places one corner of an item by the rules of SpriteRasterizer and TriangleRasterizer. A strip's segment is drawn as a quad
// whose upper corners belong to one rung and whose lower corners to the next.

uniform mat4 u_combined;
uniform vec3 u_view;        // half the viewport's size; 1 to hold depth where the near and far planes cannot cut it
uniform vec4 u_edges;       // the rectangle of a strip's whole texture
uniform float u_strip;

const float FLAT = 0.001;
const float SMALL = 3.0;
const float BLUR = 1.3;
const float MOST_TAPS = 4.0;
const float LEAST_REACH = 1.25;
const float LEAST_TEXELS = 6.0;
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// The item, which read() fills in. For a strip, second is the other rung's half-axis, and otherUv its left, v and right.
vec2 corner;
vec3 center, first, second, otherCenter, otherUv;
vec4 uv;

void setCorner(float number) {
    float lower = step(1.5, number);
    corner = vec2(2.0 * (number - 2.0 * lower) - 1.0, 1.0 - 2.0 * lower);
}

// READER

// A half-axis in pixels, where it starts from a point.
vec2 inPixels(vec4 axis, vec4 point) {
    return (axis.xy - point.xy / point.w * axis.w) / point.w * u_view.xy;
}

// The longer of two opposite edges, in pixels.
float longerEdge(vec4 middle, vec4 along, vec4 apart) {
    vec4 a = middle + apart - along, b = middle + apart + along, c = middle - apart - along, d = middle - apart + along;
    return max(length((a.xy / a.w - b.xy / b.w) * u_view.xy), length((c.xy / c.w - d.xy / d.w) * u_view.xy));
}

// Maps the item's uv into a frame. A pixel spans density of level 0's texels.
void mapTexture(vec4 frame, float density) {
    vec4 level = u_levels[levelFor(density, abs(frame.zw - frame.xy) * u_image)];
    vec2 scale = u_region.zw * level.zw / u_sheet.xy, origin = (level.xy + u_region.xy * level.zw) / u_sheet.xy;
    v_limits = limits(frame, level) / u_sheet.xyxy;
    v_map = vec4(origin + (uv.xy + uv.zw) * 0.5 * scale, (uv.zy - uv.xw) * 0.5 * scale);
#ifdef NEXT_FRAME
    v_nextLimits = limits(frame + v_nextFrame.xyxy, level) / u_sheet.xyxy;
    v_nextFrame.xy *= scale;
#endif
}

// Without mipmaps, a pixel is the mean of as many samples as it takes to reach the texels under it.
void spreadTaps(vec2 halfPixel, vec2 texels) {
    if (u_sheet.w + u_sampling.x == 0.0) {
        vec2 taps = clamp(ceil(texels * min(halfPixel, 1.0) / MOST_DENSITY), 1.0, MOST_UNMIPPED_TAPS);
        v_taps = vec4(taps, halfPixel * step(1.5, taps));
    }
}

// The pixels from the middle of a strip to its edge, at a rung that spans its texture from one u to another.
float reachOf(vec4 axis, vec4 point, vec2 span) {
    return length(inPixels(axis, point)) * (span.x == span.y ? 1.0 : (u_edges.z - u_edges.x) / (span.y - span.x));
}

// A thin strip is drawn wider and fainter, so that it does not break up.
vec4 placeRung(vec4 middle, vec4 a) {
    vec4 other = u_combined * vec4(otherCenter, 1.0);
    float reach = max(reachOf(a, middle, uv.xz), 1e-9);
    float wide = max(2.0 * max(reach, reachOf(u_combined * vec4(second, 0.0), other, otherUv.xz)), LEAST_TEXELS);
    float widening = middle.w > 0.0 ? max(1.0, LEAST_REACH / reach) : 1.0;
    float weight = max(reach > 1e-9 ? reach * widening : 0.0, 0.001) * abs(middle.w);
    float mean = (u_edges.x + u_edges.z) * 0.5, u = corner.x < 0.0 ? uv.x : uv.z;
    float offCenter = uv.x == uv.z ? 0.0 : (2.0 * mean - uv.x - uv.z) / (uv.z - uv.x);
    vec2 texels = abs(u_edges.zw - u_edges.xy) * u_image;
    v_place.x = (uv.x == uv.z ? 0.0 : (u - mean) / (u_edges.z - mean)) * weight;
    v_edge = vec2(weight, 1.0 / widening);
    uv.xz = u_edges.xz;
    mapTexture(u_edges, texels.x / wide);
    spreadTaps(vec2(1.0 / wide, 0.0), texels);
    return middle + a * (corner.x * widening - offCenter * (widening - 1.0));
}

// A small quad grows by half a pixel, and each pixel is then weighted by the share of it that the quad covers.
vec4 placeQuad(vec4 middle, vec4 a) {
    vec2 texels = abs(uv.zw - uv.xy) * u_image;
    vec4 b = u_combined * vec4(second, 0.0);
    if (abs(a.w) + abs(b.w) >= FLAT * middle.w) {
        vec2 edges = vec2(longerEdge(middle, a, b), longerEdge(middle, b, a));
        mapTexture(uv, sqrt(texels.x / edges.x * texels.y / edges.y));
        spreadTaps(1.0 / max(edges, 1.0), texels);
        return middle + a * corner.x + b * corner.y;
    }
    vec2 right = inPixels(a, middle), up = inPixels(b, middle);
    float area = abs(right.x * up.y - right.y * up.x);
    if (area <= 1e-6) {
        return NOWHERE;
    }
    vec2 halfPixel = vec2(length(up), length(right)) / (2.0 * area);
    vec2 density = texels * min(halfPixel, 1.0);
    if (max(halfPixel.x, halfPixel.y) > (u_sampling.x > 0.0 ? 1.01 : 0.5 / SMALL)) {
        v_taps.x = floor(clamp(density.x / density.y, 1.0, MOST_TAPS) + 0.0001);
        density *= vec2(BLUR / v_taps.x, BLUR);
        v_place = vec4(corner * (1.0 + halfPixel), halfPixel);
    }
    mapTexture(uv, max(density.x, density.y));
    spreadTaps(halfPixel, texels);
    return middle + a * v_place.x + b * v_place.y;
}

void main() {
    bool shown = read();
    v_place = vec4(corner, 0.0, 0.0);
    v_taps = vec4(1.0, 1.0, 0.0, 0.0);
    v_edge = vec2(1.0);
    vec4 middle = u_combined * vec4(center, 1.0), a = u_combined * vec4(first, 0.0), position = NOWHERE;
    if (shown && u_strip > 0.0) {
        position = placeRung(middle, a);
    } else if (shown) {
        position = placeQuad(middle, a);
    }
    gl_Position = vec4(position.xy, u_view.z > 0.0 ? clamp(position.z, -0.999, 0.999) : position.z, position.w);
}
