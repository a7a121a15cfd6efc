// Places one corner of a draw list's item, and picks its mipmap level, by the rules of the rasteriser's Sprites,
// Triangles and Texels. The head of this shader, a feed's own, declares the item's fields and read(), which fills them.

uniform mat4 u_combined;
uniform vec2 u_halfViewport;
uniform float u_depth;      // 0 puts everything on one plane, where the camera's near and far planes cannot cut it
uniform vec3 u_image;       // level 0's width and height, and the last level
uniform vec2 u_sheet;       // the size of the texture that holds all the levels
uniform float u_sharp;      // 1 to take the nearest texel of level 0

varying vec4 v_place;       // s and t, which are -1..1 on the quad; half a pixel in their units, or 0 unless it is small
varying vec4 v_map;         // texture coordinates are xy + (s, t) * zw
varying vec4 v_limits;      // the centres of the rectangle's first and last texels
varying vec4 v_color;
varying vec4 v_next;        // the way to the next frame, its share, and the number of samples across
varying vec3 v_fade;        // where erosion starts, its slope, and the share of a pixel that a strip covers

const float FLAT = 0.001;
const float SMALL = 3.0;
const float BLUR = 1.3;
const float MOST_TAPS = 4.0;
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

// Level 0 fills the top of the sheet, and the others lie in a row below it. Density is level 0's texels to a pixel.
void chooseLevel(float density, float texelsAcross, vec4 rectangle) {
    float wanted = ceil(log2(max(density, 0.001) / MOST_DENSITY));
    float widest = floor(log2(max(texelsAcross, 1.0)) + 0.0001) - 1.0;
    float level = clamp(min(wanted, widest), 0.0, u_image.z) * (1.0 - u_sharp);
    float shrink = floor(exp2(level) + 0.5);
    vec2 size = max(floor((u_image.xy + 0.5) / shrink), 1.0);
    vec2 origin = level > 0.0 ? vec2(u_image.x - floor((2.0 * u_image.x + 0.5) / shrink), u_image.y) : vec2(0.0);
    vec2 last = max(max(rectangle.xy, rectangle.zw) * size - 0.5, 0.5);
    v_limits = vec4(origin + min(min(rectangle.xy, rectangle.zw) * size + 0.5, last), origin + last) / u_sheet.xyxy;
    v_map = vec4(origin + (uv.xy + uv.zw) * 0.5 * size, (uv.zy - uv.xw) * 0.5 * size) / u_sheet.xyxy;
    v_next.xy *= size / u_sheet;
}

// A thin strip is drawn wider and fainter, so that it does not break up.
vec4 placeRung(vec4 middle, vec4 a, vec2 texels) {
    float reach = max(length(inPixels(a, middle)), 1e-9);
    float otherReach = length(inPixels(u_combined * vec4(second, 0.0), u_combined * vec4(next, 1.0)));
    float widening = middle.w > 0.0 ? max(1.0, LEAST_REACH / reach) : 1.0;
    v_next.xyz = vec3(0.0);
    v_fade.z = 1.0 / widening;
    chooseLevel(texels.x / max(2.0 * max(reach, otherReach), LEAST_TEXELS), texels.x, vec4(uv.x, 0.0, uv.z, 1.0));
    return middle + a * corner.x * widening;
}

// A small quad grows by half a pixel, and each pixel is then weighted by the share of it that the quad covers.
vec4 placeQuad(vec4 middle, vec4 a, vec2 texels) {
    vec4 b = u_combined * vec4(second, 0.0);
    if (abs(a.w) + abs(b.w) >= FLAT * middle.w) {
        chooseLevel(sqrt(texels.x / longerEdge(middle, a, b) * texels.y / longerEdge(middle, b, a)), texels.x, uv);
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
        v_next.w = floor(clamp(density.x / density.y, 1.0, MOST_TAPS) + 0.0001);
        density *= vec2(BLUR / v_next.w, BLUR);
        v_place = vec4(corner * (1.0 + halfPixel), halfPixel);
    }
    chooseLevel(max(density.x, density.y), texels.x, uv);
    return middle + a * v_place.x + b * v_place.y;
}

void main() {
    bool shown = read();
    v_place = vec4(corner, 0.0, 0.0);
    v_map = vec4(0.0);
    v_limits = vec4(0.0);
    v_color = color;
    v_next = vec4(next, 1.0);
    v_fade = vec3(dissolve.x, 1.0 / max(dissolve.y, 0.0001), 1.0);
    vec4 middle = u_combined * vec4(center, 1.0), a = u_combined * vec4(first, 0.0), position = NOWHERE;
    vec2 texels = abs(uv.zw - uv.xy) * u_image.xy;
    if (shown && u_strip > 0.0) {
        position = placeRung(middle, a, texels);
    } else if (shown) {
        position = placeQuad(middle, a, texels);
    }
    gl_Position = vec4(position.xy, position.z * u_depth, position.w);
}
