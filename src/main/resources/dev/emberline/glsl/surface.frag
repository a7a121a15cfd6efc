// Colours a pixel as SurfaceShader does. SurfaceGlsl has put coordinateSteps and colorSteps before this.

uniform sampler2D u_image0;

void main() {
    float facing = gl_FrontFacing ? v_item.y : -v_item.y;
#ifdef MESH
    if (facing * v_item.z < -0.5) {
        discard;
    }
#endif
    Pixel p;
    p.surface = vec4(clamp(vec2(v_place.x / v_item.x, v_place.y), LIMITS.xy, LIMITS.zw), 1.0 / max(v_place.zw, 0.001));
    p.main = p.surface;
    p.frame = v_frame;
    p.size = v_item.w;
    p.value = 0.0;
#ifdef READS_POSITION
    p.position = v_position;
#endif
#ifdef READS_NORMAL
    p.right = unit(v_right);
    p.down = unit(v_down);
    p.eye = unit(EYE.xyz - v_position * EYE.w);
    vec2 bulge = (2.0 * p.surface.xy - 1.0) * FACES.xy;
    p.normal = unit(facing < -0.5 ? -v_normal : v_normal) * sqrt(max(1.0 - dot(bulge, bulge), 0.0));
    p.normal = unit(p.normal + p.right * bulge.x + p.down * bulge.y);
#endif
    coordinateSteps(p);
    vec4 texel = fetch(u_image0, IMAGE(0, v_frame), p.main);
#ifdef NEXT_FRAME
    vec3 next = NEXT_FRAME;
    texel = mix(texel, fetch(u_image0, IMAGE(0, v_frame + next.xyxy), p.main), next.z);
#endif
    float alpha = max(texel.a, brightness(texel));
    p.color = vec4(texel.rgb / (alpha + 1e-9), alpha);
    p.opaque = (texel.a + 1e-9) / (alpha + 1e-9);
    p.texel = p.color.rg;
    colorSteps(p);
#ifdef REFRACTS
    vec4 source = vec4(p.color.rgb, 1.0) * p.color.a * v_color.a;
#else
    vec4 source = vec4(p.color.rgb, p.opaque) * p.color.a * v_color;
#endif
#ifdef SOLID
    if (source.a < 0.5) {
        discard;
    }
    source /= source.a;
#endif
    o_color = clamp(vec4(source.rgb + max(brightness(source) - 1.0, 0.0) / 4.0, source.a), 0.0, 1.0);
}
