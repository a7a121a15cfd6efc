// What both surface shaders share with the shading steps. SurfaceUniforms fills the arrays.

uniform SHARED vec4 u_frame[12];
uniform SHARED vec4 u_material[MATERIAL_VECTORS];

#define COMBINED mat4(u_frame[0], u_frame[1], u_frame[2], u_frame[3])
#define VIEW u_frame[4]         // half the viewport's size; -1 in a mirrored view; 1 to hold depth within its range
#define EYE u_frame[5]          // the eye and 1, or the way to it and 0
#define TO_LIGHT u_frame[6].xyz
#define LIGHT u_frame[7].rgb
#define AMBIENT u_frame[8].rgb
#define VIEWPORT u_frame[9]     // its corner, and 1 over its size
#define DEPTH u_frame[10]       // as SurfaceUniforms.useSceneDepth says; z is 1 in perspective and w without
#define COPIED u_frame[11]      // the centres of the first and last pixels that lie behind a refracting batch
#define LIMITS u_material[0]    // Material.coordinateLimits
#define FACES u_material[1]     // how round a flat item is, along u and v; the side that is kept; 1 to draw both in turn
#define IMAGE(n, frame) imageOf(u_material[2 + 4 * n], u_material[3 + 4 * n], u_material[4 + 4 * n], u_material[5 + 4 * n], frame)

VARYING vec4 v_place;   // u * weight, v, and the pixels that a unit of each spans
VARYING vec4 v_frame;
VARYING vec4 v_color;
VARYING vec4 v_item;    // the weight; the winding, as in SurfaceVertices; the side that is kept; the width in pixels
#ifdef READS_POSITION
VARYING vec3 v_position;
#endif
#ifdef READS_NORMAL
VARYING vec3 v_normal;
VARYING vec3 v_right;
VARYING vec3 v_down;
#endif

// The twin of Fragments, which explains each part. A place is u, v and their footprints.
struct Pixel {
    vec4 surface, main, color, frame;
    vec3 position, normal, right, down, eye;
    vec2 texel;
    float opaque, value, size;
};

struct Image {
    vec4 sheet;     // its size; the last level, or -1 if it lacks mipmaps; MipmapSheet.padding
    vec4 size;      // level 0's width and height; the tiles across and down
    vec4 frame;     // in shares of a level
    vec3 sampling;  // 1 to take the nearest texel; 1 if colours are not premultiplied; the wrap
};

const float REPEAT = 0.0, MIRROR = 2.0, CLEAR = 3.0;
const float MOST_DENSITY = 1.5, MOST_TAPS = 8.0, SLACK = 1.0 / 256.0, TURN = 6.2831853;

Image imageOf(vec4 sheet, vec4 size, vec4 whole, vec4 sampling, vec4 frame) {
    return Image(sheet, size, sampling.w > 0.0 ? mix(whole.xyxy, whole.zwzw, frame) : whole, sampling.xyz);
}

float brightness(vec4 color) {
    return max(color.r, max(color.g, color.b));
}

// Does what Recolor.apply does, with the turn in sixths and the saturation.
vec3 recolored(vec3 color, vec2 change) {
    float most = max(color.r, max(color.g, color.b)), chroma = most - min(color.r, min(color.g, color.b));
    vec3 hues = (color.gbr - color.brg) / max(chroma, 0.00001) + vec3(0.0, 2.0, 4.0);
    vec3 k = mod(vec3(5.0, 3.0, 1.0) + (most == color.r ? hues.r : most == color.g ? hues.g : hues.b) + change.x, 6.0);
    return most - min(most, chroma * change.y) * clamp(min(k, 4.0 - k), 0.0, 1.0);
}

vec3 unit(vec3 vector) {
    vec3 sizes = abs(vector), scaled = vector / max(max(sizes.x, sizes.y), max(sizes.z, 1e-30));
    return scaled * inversesqrt(max(dot(scaled, scaled), 1e-12));
}

// Does what TextureMapping.map does.
vec4 mapped(vec4 place, vec4 turnAndTiling, vec3 shiftAndPolar) {
    vec2 turn = turnAndTiling.xy, tiling = turnAndTiling.zw, from = vec2(place.x - 0.5, 0.5 - place.y);
    vec2 at = vec2(dot(from, turn), from.y * turn.x - from.x * turn.y);
    vec2 footprint = vec2(length(turn * place.zw), length(turn.yx * place.zw));
    vec2 uv = vec2(0.5 + at.x, 0.5 - at.y);
    if (shiftAndPolar.z > 0.5) {
        float radius = max(length(at), 0.0001);
        vec2 outward = from / radius;
        uv = vec2(fract(atan(at.y, at.x + 1e-9) / TURN), 2.0 * radius);
        footprint = vec2(length(outward.yx * place.zw) / (TURN * radius), 2.0 * length(outward * place.zw));
    }
    return vec4(uv * tiling + shiftAndPolar.xy, footprint * abs(tiling));
}

#if defined(FRAGMENT) || defined(VERTEX_TEXTURES)
vec4 premultiplied(sampler2D sheet, Image image, vec2 texel) {
    vec4 stored = TEXTURE(sheet, texel / image.sheet.xy);
    return image.sampling.y > 0.0 ? vec4(stored.rgb * stored.a, stored.a) : stored;
}

// Samples a frame whose first texel has its centre at start. The card's own filter serves except where it would reach past a
// repeating edge, or mix in the colour of clear texels.
vec4 wrapped(sampler2D sheet, Image image, vec2 at, vec2 start, vec2 count) {
    float wrap = image.sampling.z;
    vec2 held = clamp(at, 0.0, 1.0);
    vec2 folded = wrap == REPEAT ? fract(at) : wrap == MIRROR ? 1.0 - abs(1.0 - 2.0 * fract(at * 0.5)) : held;
    vec2 place = image.sampling.x > 0.0 ? min(floor(folded * count), count - 1.0) : folded * count - 0.5;
    vec2 inside = clamp(place, vec2(0.0), count - 1.0);
    vec4 texel = TEXTURE(sheet, (start + inside) / image.sheet.xy);
    if (image.sampling.y > 0.0 || (wrap == REPEAT && inside != place)) {
        vec4 box = floor(place).xyxy + vec4(0.0, 0.0, 1.0, 1.0), kept = clamp(box, vec4(0.0), count.xyxy - 1.0);
        box = start.xyxy + (wrap == REPEAT ? box + (kept - box) * count.xyxy : kept);
        vec2 share = fract(place);
        texel = mix(
                mix(premultiplied(sheet, image, box.xy), premultiplied(sheet, image, box.zy), share.x),
                mix(premultiplied(sheet, image, box.xw), premultiplied(sheet, image, box.zw), share.x),
                share.y);
    }
    return wrap == CLEAR && held != at ? vec4(0.0) : texel;
}

// Does what ImageSampler does. Without mipmaps, a pixel is the mean of as many samples as it takes to reach the texels under it.
vec4 fetch(sampler2D sheet, Image image, vec4 place) {
    vec2 at = mix(place.xy, 1.0 - place.xy, step(image.frame.zw, image.frame.xy)), tiles = image.size.zw;
    vec2 texels = abs(image.frame.zw - image.frame.xy) * image.size.xy, density = place.zw * texels;
    float wanted = ceil(log2(max(max(density.x, density.y), 0.001) / MOST_DENSITY));
    float widest = floor(log2(max(max(texels.x, texels.y), 1.0) + 0.125)) - 1.0;
    float level = max(min(min(wanted, widest), image.sheet.z), 0.0) * (1.0 - image.sampling.x), shrink = exp2(-level);
    vec2 size = image.size.xy, corner = vec2(0.0);
    if (level > 0.0) {
        corner = vec2(floor(size.x * (1.0 - 2.0 * shrink) + 0.0001) + (level - 1.0) * image.sheet.w, size.y);
        size = tiles * max(floor((floor((size + 0.5) / tiles) + 0.5) * shrink), 1.0);
    }
    vec2 low = min(image.frame.xy, image.frame.zw) * size, high = max(image.frame.xy, image.frame.zw) * size;
    vec2 first = clamp(min(ceil(low - SLACK), floor((low + high) * 0.5 + SLACK)), vec2(0.0), size - 1.0);
    vec2 count = max(min(size, floor(high + SLACK)) - first, 1.0), start = corner + first + 0.5;
#ifdef UNMIPPED
    vec2 taps = image.sheet.z >= 0.0 || image.sampling.x > 0.0 ? vec2(1.0) : clamp(ceil(density / MOST_DENSITY), 1.0, MOST_TAPS);
    vec4 sum = vec4(0.0);
    for (float tap = 0.0; tap < 64.0; tap++) {
        if (tap >= taps.x * taps.y) {
            break;
        }
        float row = floor((tap + 0.5) / taps.x);
        sum += wrapped(sheet, image, at + min(place.zw, 1.0) * ((vec2(tap - row * taps.x, row) + 0.5) / taps - 0.5), start, count);
    }
    return sum / (taps.x * taps.y);
#else
    return wrapped(sheet, image, at, start, count);
#endif
}

// The colour at a time in a StepImage.Table.
vec4 lookUp(sampler2D sheet, Image image, float time) {
    float place = clamp(time, 0.0, 1.0) * 255.0 + 0.5;
    return TEXTURE(sheet, vec2(image.sampling.x > 0.0 ? floor(place) + 0.5 : place, 0.5) / image.sheet.xy);
}
#endif

#if defined(FRAGMENT) && defined(REFRACTS)
uniform sampler2D u_behind;

// What has been drawn some pixels to the right of this one and above it.
vec3 behind(vec2 shift) {
    return TEXTURE(u_behind, clamp(gl_FragCoord.xy - VIEWPORT.xy + shift, COPIED.xy, COPIED.zw) * VIEWPORT.zw).rgb;
}
#endif

#if defined(FRAGMENT) && defined(FADES)
uniform SHARED sampler2D u_depth;

// How far the scene lies behind this pixel. A depth that nothing has been drawn to is endless.
float sceneGap() {
    vec2 depths = 2.0 * vec2(TEXTURE(u_depth, (gl_FragCoord.xy - VIEWPORT.xy) * VIEWPORT.zw).r, gl_FragCoord.z) - 1.0;
    vec2 distances = DEPTH.z > 0.0 ? DEPTH.y / (depths - DEPTH.x) : DEPTH.y * depths;
    return DEPTH.z + DEPTH.w > 0.0 && depths.x < 1.0 ? distances.x - distances.y : 1e9;
}
#endif
