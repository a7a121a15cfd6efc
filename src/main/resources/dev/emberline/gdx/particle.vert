// Places one corner of a draw list's item, and picks its mipmap level, by the rules of the rasteriser's Sprites,
// Triangles and Texels. The head of this shader, a feed's own, declares the item's fields and read(), which fills them.

uniform mat4 u_combined;
uniform vec2 u_halfViewport;
uniform float u_depth;      // 0 puts everything on one plane, where the camera's near and far planes cannot cut it
uniform vec2 u_image;       // the bitmap's width and height
uniform vec4 u_region;      // its texture coordinates are at xy + uv * zw in each level, as Mipmaps.x and y say
uniform vec4 u_sheet;       // the size of the texture that holds the levels; the last level; 0 if it lacks mipmaps
uniform vec4 u_levels[LEVELS];  // each level's left, top, width and height in that texture
uniform vec4 u_edges;       // the rectangle of a strip's whole texture
uniform float u_sharp;      // 1 to take the nearest texel of level 0

VARYING vec4 v_place;       // s * weight and t, which are -1..1 on the quad; half a pixel in their units, or 0 unless it is small
VARYING vec4 v_map;         // texture coordinates are xy + (s, t) * zw
VARYING vec4 v_limits;      // the centres of the rectangle's first and last texels
VARYING vec4 v_nextLimits;  // the same for the next frame
VARYING vec4 v_color;
VARYING vec4 v_next;        // the way to the next frame, its share, and the weight of s
VARYING vec4 v_taps;        // the number of samples along s and t; half their spread, unless the quad is small
VARYING vec3 v_fade;        // where erosion starts, its slope, and the share of a pixel that a strip covers

const float FLAT = 0.001;
const float SMALL = 3.0;
const float BLUR = 1.3;
const float MOST_TAPS = 4.0;
const float MOST_UNMIPPED_TAPS = 8.0;
const float SLACK = 1.0 / 256.0;
const float MOST_DENSITY = 1.5;
const float LEAST_REACH = 1.25;
const float LEAST_TEXELS = 6.0;
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// A half-axis in pixels, where it starts from a point.
vec2 inPixels(vec4 axis, vec4 point) {
    return (axis.xy - point.xy / point.w * axis.w) / point.w * u_halfViewport;
}

// The longer of two opposite edges, in pixels.
float longerEdge(vec4 middle, vec4 along, vec4 apart) {
    vec4 a = middle + apart - along, b = middle + apart + along, c = middle - apart - along, d = middle - apart + along;
    return max(length((a.xy / a.w - b.xy / b.w) * u_halfViewport), length((c.xy / c.w - d.xy / d.w) * u_halfViewport));
}

// The centres of the first and last texels that lie wholly in a rectangle, as Mipmaps.first and count have them.
vec4 limits(vec4 rectangle, vec4 level) {
    vec4 edges = (u_region.xyxy + rectangle * u_region.zwzw) * level.zwzw;
    vec2 low = min(edges.xy, edges.zw), high = max(edges.xy, edges.zw);
    vec2 start = clamp(min(ceil(low - SLACK), floor((low + high) * 0.5 + SLACK)), vec2(0.0), level.zw - 1.0);
    vec2 end = max(start + 1.0, min(level.zw, floor(high + SLACK)));
    return (level.xyxy + vec4(start + 0.5, end - 0.5)) / u_sheet.xyxy;
}

// Density is level 0's texels to a pixel. The item's uv is mapped to the level, and kept within a rectangle.
void chooseLevel(float density, vec2 texels, vec4 rectangle) {
    float wanted = ceil(log2(max(density, 0.001) / MOST_DENSITY));
    float widest = floor(log2(max(max(texels.x, texels.y), 1.0) + 0.125)) - 1.0;
    vec4 level = u_levels[int(clamp(min(wanted, widest), 0.0, u_sheet.z) * (1.0 - u_sharp) + 0.5)];
    vec2 scale = u_region.zw * level.zw / u_sheet.xy, origin = (level.xy + u_region.xy * level.zw) / u_sheet.xy;
    v_limits = limits(rectangle, level);
    v_nextLimits = limits(rectangle + next.xyxy, level);
    v_map = vec4(origin + (uv.xy + uv.zw) * 0.5 * scale, (uv.zy - uv.xw) * 0.5 * scale);
    v_next.xyz = vec3(next.xy * scale, next.z);
}

// Without mipmaps, a pixel is the mean of as many samples as it takes to reach the texels under it.
void spreadTaps(vec2 halfPixel, vec2 texels) {
    if (u_sheet.w + u_sharp == 0.0) {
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
    float reach = max(reachOf(a, middle, uv.xz), 1e-9);
    float most = max(reach, reachOf(u_combined * vec4(second, 0.0), u_combined * vec4(next, 1.0), dissolve));
    float widening = middle.w > 0.0 ? max(1.0, LEAST_REACH / reach) : 1.0;
    float weight = max(reach > 1e-9 ? reach * widening : 0.0, 0.001) * abs(middle.w);
    float mean = (u_edges.x + u_edges.z) * 0.5, u = corner.x < 0.0 ? uv.x : uv.z;
    float spine = uv.x == uv.z ? 0.0 : (2.0 * mean - uv.x - uv.z) / (uv.z - uv.x);
    vec2 texels = abs(u_edges.zw - u_edges.xy) * u_image;
    v_place.x = (uv.x == uv.z ? 0.0 : (u - mean) / (u_edges.z - mean)) * weight;
    v_next.w = weight;
    v_fade = vec3(0.0, 1.0, 1.0 / widening);
    uv.xz = u_edges.xz;
    next = vec3(0.0);
    chooseLevel(texels.x / max(2.0 * most, LEAST_TEXELS), texels, u_edges);
    spreadTaps(vec2(1.0 / max(2.0 * most, LEAST_TEXELS), 0.0), texels);
    return middle + a * (corner.x * widening - spine * (widening - 1.0));
}

// A small quad grows by half a pixel, and each pixel is then weighted by the share of it that the quad covers.
vec4 placeQuad(vec4 middle, vec4 a) {
    vec2 texels = abs(uv.zw - uv.xy) * u_image;
    vec4 b = u_combined * vec4(second, 0.0);
    if (abs(a.w) + abs(b.w) >= FLAT * middle.w) {
        vec2 edges = vec2(longerEdge(middle, a, b), longerEdge(middle, b, a));
        chooseLevel(sqrt(texels.x / edges.x * texels.y / edges.y), texels, uv);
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
    if (max(halfPixel.x, halfPixel.y) > (u_sharp > 0.0 ? 1.01 : 0.5 / SMALL)) {
        v_taps.x = floor(clamp(density.x / density.y, 1.0, MOST_TAPS) + 0.0001);
        density *= vec2(BLUR / v_taps.x, BLUR);
        v_place = vec4(corner * (1.0 + halfPixel), halfPixel);
    }
    chooseLevel(max(density.x, density.y), texels, uv);
    spreadTaps(halfPixel, texels);
    return middle + a * v_place.x + b * v_place.y;
}

void main() {
    bool shown = read();
    v_place = vec4(corner, 0.0, 0.0);
    v_map = vec4(0.0);
    v_limits = vec4(0.0);
    v_nextLimits = vec4(0.0);
    v_taps = vec4(1.0, 1.0, 0.0, 0.0);
    v_color = color;
    v_next = vec4(0.0, 0.0, 0.0, 1.0);
    v_fade = vec3(dissolve.x, 1.0 / max(dissolve.y, 0.0001), 1.0);
    vec4 middle = u_combined * vec4(center, 1.0), a = u_combined * vec4(first, 0.0), position = NOWHERE;
    if (shown && u_strip > 0.0) {
        position = placeRung(middle, a);
    } else if (shown) {
        position = placeQuad(middle, a);
    }
    gl_Position = vec4(position.xy, position.z * u_depth, position.w);
}
