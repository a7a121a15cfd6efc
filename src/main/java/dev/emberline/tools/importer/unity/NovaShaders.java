package dev.emberline.tools.importer.unity;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Lists;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.Lighting;
import dev.emberline.modules.Main;
import dev.emberline.modules.Ramp;
import dev.emberline.modules.Refraction;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Rim;
import dev.emberline.modules.Ripple;
import dev.emberline.modules.TextureMask;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.TextureSheet;
import dev.emberline.modules.Warp;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.tools.importer.draft.Tints;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Maps the shaders of the NOVA package, whose numbers a particle's custom data may drive. */
record NovaShaders(Material material, Surface surface, EmitterDraft emitter) {
    private static final Set<String> UNLIT =
            Set.of("1bc5c6a70411243779ce486a98012125", "72225468864e7e849bc3e630d1756259");
    private static final Set<String> LIT =
            Set.of("65654f079f6f340b09f954eb6366ad5a", "5befadde7f2b6a9498dd225c31369d75");
    private static final String DISTORTION = "f16a2dd74da8941d6a883c14b1f26710";

    private static final int RAMP_STOPS = 12;

    /** Tells whether the shader is one of these. */
    static boolean apply(Material material, Surface surface) throws IOException {
        String guid = material.shader().guid();
        if (!UNLIT.contains(guid) && !LIT.contains(guid) && !guid.equals(DISTORTION)) {
            return false;
        }
        NovaShaders mapping = new NovaShaders(material, surface, surface.emitter);
        mapping.baseMap();
        mapping.transition();
        mapping.flow();
        if (guid.equals(DISTORTION)) {
            mapping.distortion();
        } else {
            mapping.colors(LIT.contains(guid));
        }
        if (material.mode("_SoftParticlesEnabled") != 0) {
            surface.soften(1 / Math.max(0.01, material.number("_SoftParticlesIntensity", 1)));
        }
        surface.cull((int) material.number("_Cull", 2));
        if (!material.hasTexture("_ParallaxMap")) {
            material.ignore("_Parallax");
        }
        if (material.number("_BaseMapToneMode", 0) != 0) {
            surface.emitter.dropped("Material's tones", "the Ramp module can colour the texture");
        }
        material.ignore(
                "_Blend",
                "_ZWrite",
                "_QueueOffset",
                "_ShadowCaster",
                "_SoftParticles",
                "_DepthFadeN",
                "_DepthFadeF",
                "_DepthFadeW",
                "_Cutoff",
                "_BaseMapTone");
        List<String> unread = material.unread();
        if (!unread.isEmpty()) {
            surface.emitter.dropped(
                    material.setting(), unread.stream().map(Notes::quoted).collect(Collectors.joining(", ")));
        }
        return true;
    }

    /** A number of the material, plus the custom data that its {@code Coord} names as stream + 10 × component. */
    private Scalar driven(String property, double absent) {
        return Scalars.affine(custom(property + "Coord"), 1, material.number(property, absent));
    }

    private Scalar custom(String coord) {
        int code = material.mode(coord), stream = code % 10 - 1, component = code / 10;
        YamlNode data = surface.source.system().get("CustomDataModule");
        if (code == 0 || !data.isOn()) {
            return Scalar.of(0);
        }
        if (data.whole("mode" + stream, 0) == 2) {
            Tint color = surface.source.values().tint(data.get("color" + stream), "Custom Data");
            return Scalars.simplest(channel(color.low(), component & 3), channel(color.high(), component & 3));
        }
        boolean given =
                data.whole("mode" + stream, 0) == 1 && component < data.whole("vectorComponentCount" + stream, 4);
        return given
                ? surface.source.scalar(data.get("vector" + stream + "_" + component), "Custom Data", 0)
                : Scalar.of(0);
    }

    private static Curve channel(Gradient gradient, int channel) {
        CubicSpline values = CubicSpline.of(gradient, channel);
        Stream<Double> times = channel == 3
                ? gradient.alphas().stream().map(Gradient.AlphaStop::time)
                : gradient.colors().stream().map(Gradient.ColorStop::time);
        return new Curve(Stream.concat(Stream.of(0.0), times)
                .distinct()
                .map(time -> Curve.Key.linear(time, values.value(time)))
                .toList());
    }

    /** For a setting that cannot change here. */
    private double fixed(String property, double absent) {
        Scalar value = driven(property, absent);
        if (Scalars.min(value) != Scalars.max(value)) {
            emitter.approximated("Material's " + property, "its average is used");
        }
        return Scalars.mean(value);
    }

    private Layer moved(Layer layer, String map) {
        return layer.moved(custom(map + "OffsetXCoord"), custom(map + "OffsetYCoord"), driven(map + "Rotation", 0));
    }

    private Optional<Layer> layer(String map) {
        Optional<Layer> layer = surface.layer(material, map).map(still -> moved(still, map));
        if (layer.isEmpty()) {
            material.ignore(map + "Offset", map + "Rotation", map + "Channel");
        }
        return layer;
    }

    private void baseMap() throws IOException {
        int mode = material.mode("_BaseMapMode");
        String slot = "_BaseMap" + (mode == 1 ? "2DArray" : mode == 2 ? "3D" : "");
        surface.setMain(material, slot);
        surface.main = surface.main
                .map(still -> moved(still, "_BaseMap"))
                .map(layer -> material.mode("_BaseMapMirrorSampling") != 0
                        ? layer.wrapped(TextureMotion.Wrap.MIRROR)
                        : layer);
        if (mode != 0 && material.hasTexture(slot) && surface.main.isPresent()) {
            YamlNode settings = surface.asset(material, slot).settings();
            emitter.set(TextureSheet.TILES_X, settings.whole("flipbookColumns", 1));
            emitter.set(TextureSheet.TILES_Y, settings.whole("flipbookRows", 1));
            emitter.set(TextureSheet.FRAME_OVER_LIFETIME, Scalars.times(driven("_BaseMapProgress", 0), 0.999));
            emitter.set(TextureSheet.BLEND_FRAMES, mode == 2);
        }
        material.ignore("_BaseMapProgress", "_BaseMapSlice", "_BaseMap2DArray", "_BaseMap3D");
        material.slot("_BaseMap");
    }

    /** Both kinds are our dissolve: a fade has a softness of 1. */
    private void transition() throws IOException {
        int mode = material.mode("_AlphaTransitionMode");
        boolean byAlpha = material.mode("_VertexAlphaMode") == 1;
        Optional<Layer> map = mode == 0 ? Optional.empty() : layer("_AlphaTransitionMap");
        if (material.mode("_AlphaTransitionSecondTextureBlendMode") != 0 && mode != 0) {
            emitter.dropped("Material's second transition texture", "an emitter has one mask");
        }
        if (mode != 0) {
            Scalar progress = driven("_AlphaTransitionProgress", 0);
            if (material.mode("_AlphaTransitionMapMode") != 0) {
                emitter.dropped("Material's transition flipbook", "a mask has one frame");
            }
            if (byAlpha) {
                progress = plusTransparency(progress);
            }
            Layer layer = map.isPresent() ? map.get() : Layer.of("white", ImageEdits.white());
            surface.mask(
                    layer,
                    map.isPresent()
                            ? surface.reading(
                                    material, "_AlphaTransitionMap", material.mode("_AlphaTransitionMapChannelsX"))
                            : pixel -> 1,
                    TextureMask.Use.DISSOLVE,
                    "transition");

            emitter.set(Dissolve.THRESHOLD, Scalars.clamped(progress, 0, 1));
            emitter.set(Dissolve.SOFTNESS, Scalar.of(mode == 1 ? 1 : 1 - material.number("_DissolveSharpness", 0.5)));
            emitter.set(Dissolve.TRAILS, true);
        }
        if (byAlpha) {
            surface.changeAlphas(alpha -> 1);
        }
        material.ignore("_AlphaTransition", "_DissolveSharpness");
    }

    private Scalar plusTransparency(Scalar progress) {
        if (progress.isCurved()) {
            emitter.approximated(
                    "Material's transition", "the particle's alpha drives it, with the average of its custom data");
        }
        Tint overLife = emitter.get(ColorOverLifetime.COLOR);
        return Scalars.affine(
                Scalars.simplest(channel(overLife.low(), 3), channel(overLife.high(), 3)),
                -Tints.mean(emitter.get(Main.START_COLOR), 3),
                1 + Scalars.mean(progress));
    }

    /** Our V runs the other way, so the flow along it is reversed. */
    private void flow() throws IOException {
        int targets = (int) material.number("_FlowMapTarget", 1);
        Optional<Layer> map = targets == 0 ? Optional.empty() : layer("_FlowMap");
        if (map.isPresent() && (targets & 1) != 0) {
            surface.use(Warp.TEXTURE, Warp.MAPPING, shifts(map.get(), "_FlowMap"));
            emitter.set(Warp.STRENGTH, driven("_FlowIntensity", 1));
        }
        if (map.isPresent() && targets != 1) {
            emitter.approximated("Material's flow", "it moves only the main texture");
        }
        material.ignore("_Flow");
    }

    private Layer shifts(Layer layer, String map) throws IOException {
        ToDoubleFunction<Integer> across = surface.reading(material, map, material.mode(map + "ChannelsX")),
                up = surface.reading(material, map, (int) material.number(map + "ChannelsY", 1));
        return layer.recolored(pixel -> ImageEdits.pixel(channel ->
                channel == 0 ? across.applyAsDouble(pixel) : channel == 1 ? 1 - up.applyAsDouble(pixel) : 1));
    }

    private void distortion() throws IOException {
        if (surface.main.isPresent() && material.hasTexture("_BaseMap")) {
            surface.main = Optional.of(shifts(surface.main.get(), "_BaseMap"));
        }
        emitter.set(
                Refraction.STRENGTH, Scalars.clamped(Scalars.times(driven("_DistortionIntensity", 0.5), 0.2), -1, 1));
        emitter.approximated("Distortion", "it shifts by a share of the particle, not of the screen");
        material.ignore("_Distortion", "_BaseMapUnpackNormal");
    }

    private void colors(boolean lit) throws IOException {
        surface.blend = List.of(Renderer.Blend.ALPHA, Renderer.Blend.ADDITIVE, Renderer.Blend.MULTIPLY)
                .get(Math.floorMod(material.mode("_TransparentBlendMode"), 3));
        tint();
        correction();
        emission();
        luminanceTransparency();
        rimTransparency();
        deformation();
        if (lit) {
            emitter.set(Lighting.AMOUNT, 1.0);
            Optional<Layer> bumps = surface.layer(material, "_NormalMap");
            if (bumps.isPresent()) {
                emitter.set(Lighting.NORMAL_MAP, surface.add(bumps.get()));
            }
            emitter.approximated("Lighting", "one light shades it, with no highlights or reflections");
            material.ignore("_Normal", "_Metallic", "_Smoothness", "_Specular", "_Lit", "_Environment");
        }
        int type = (int) material.number("_RenderType", 2);
        if (type < 2) {
            surface.cutOut(type == 0 ? 0 : material.number("_Cutoff", 0.5));
        }
    }

    private static double luminance(int pixel) {
        return 0.299 * ImageEdits.channel(pixel, 0)
                + 0.587 * ImageEdits.channel(pixel, 1)
                + 0.114 * ImageEdits.channel(pixel, 2);
    }

    private void correction() throws IOException {
        int mode = material.mode("_ColorCorrectionMode");
        Optional<Layer> gradient = mode == 2 ? surface.layer(material, "_GradientMap") : Optional.empty();
        double power = gradient.isPresent() && surface.isLinear ? Surface.GAMMA : 1;
        if (mode != 0) {
            // The shader tints first, so the tint only chooses among the greys.
            List<Double> tint = surface.tint;
            surface.recolor(pixel -> {
                double grey =
                        luminance(ImageEdits.pixel(channel -> ImageEdits.channel(pixel, channel) * tint.get(channel)));
                return ImageEdits.pixel(channel -> channel == 3 ? ImageEdits.channel(pixel, 3) : grey);
            });
            surface.tint = Lists.replaced(Material.WHITE, 3, tint.get(3));
        }
        if (gradient.isPresent()) {
            // The shader looks the gradient up by linear light, and the ramp by the stored level.
            int[] row = ImageEdits.across(gradient.get().image(), 256);
            emitter.set(
                    Ramp.COLOR,
                    Tint.of(new Gradient(
                            IntStream.range(0, RAMP_STOPS)
                                    .mapToObj(stop -> {
                                        double time = Numbers.round(stop / (RAMP_STOPS - 1.0), 3);
                                        return new Gradient.ColorStop(
                                                time,
                                                new Rgba(row[(int) (255 * StrictMath.pow(time, power))] << 8 | 0xFF));
                                    })
                                    .toList(),
                            List.of(new Gradient.AlphaStop(0, 1)),
                            false)));
        }
        material.ignore("_GradientMap");
    }

    /** NOVA's smooth step, which a progress moves from below 0 to beyond 1. */
    private DoubleUnaryOperator step(String name) {
        double progress = Math.min(1, fixed("_" + name + "Progress", 0.5)),
                width = Math.max(1e-3, 1 - fixed("_" + name + "Sharpness", 0.5));
        boolean inverse = material.mode("_Inverse" + name) != 0;
        return value -> {
            double share = Numbers.clamp(
                    ((inverse ? 1 - value : value) + width) / width - progress * (1 + width) / width, 0, 1);
            return share * share * (3 - 2 * share);
        };
    }

    private void luminanceTransparency() throws IOException {
        if (material.mode("_LuminanceTransparencyEnabled") != 0) {
            DoubleUnaryOperator kept = step("LuminanceTransparency");
            double power = surface.isLinear ? Surface.GAMMA : 1;
            emitter.approximated(
                    "Material's luminance transparency", "it goes by the texture's brightness, not the particle's");
            surface.recolor(pixel ->
                    (int) ((pixel >>> 24) * kept.applyAsDouble(StrictMath.pow(luminance(pixel), power))) << 24
                            | (pixel & 0xFFFFFF));
        }
        material.ignore("_LuminanceTransparency", "_InverseLuminance");
    }

    private void tint() throws IOException {
        int area = material.mode("_TintAreaMode"), mode = material.mode("_TintColorMode");
        if (area != 0) {
            double rate = Numbers.clamp(fixed("_TintBlendRate", 1), 0, 1);
            Optional<Layer> map = mode == 1 ? layer("_TintMap") : Optional.empty();
            List<Double> color = mode == 0
                    ? surface.shown(material.color("_TintColor"))
                    : map.isPresent() ? ImageEdits.mean(map.get().image()) : Material.WHITE;
            List<Double> mixed =
                    color.stream().map(part -> Numbers.mix(1, part, rate)).toList();
            if (mode > 1) {
                emitter.dropped("Material's tint flipbook", "only the main texture has frames");
            }
            if (area == 2) {
                double peak = Math.max(1, Collections.max(mixed.subList(0, 3)));
                rim(
                        step("TintRim"),
                        share -> Rgba.of(
                                Numbers.mix(1, mixed.get(0) / peak, share),
                                Numbers.mix(1, mixed.get(1) / peak, share),
                                Numbers.mix(1, mixed.get(2) / peak, share),
                                Numbers.mix(1, mixed.get(3), share)));
            } else if (map.isEmpty()) {
                surface.tint = mixed;
            } else {
                tintMap(map.get(), rate);
            }
        }
        material.ignore("_Tint", "_InverseTint");
    }

    private void tintMap(Layer map, double rate) throws IOException {
        if (surface.canMerge(map)) {
            surface.merge(
                    map,
                    (own, tint) -> ImageEdits.pixel(channel -> ImageEdits.channel(own, channel)
                            * Numbers.mix(1, ImageEdits.channel(tint, channel), rate)));
            return;
        }
        // A mask has one value, so it takes the map's alpha if that varies, and else its brightness. The rest is the
        // map's mean.
        List<Double> mean = ImageEdits.mean(map.image());
        boolean byAlpha = mean.get(3) < 0.98, free = !emitter.isOn(TextureMask.TEXTURE);
        double brightness = free && !byAlpha ? Math.max(0.01, Collections.max(mean.subList(0, 3))) : 1;
        surface.tint = IntStream.range(0, 4)
                .mapToObj(channel -> channel == 3 && free ? 1 : Numbers.mix(1, mean.get(channel) / brightness, rate))
                .toList();
        if (free) {
            surface.mask(
                    map,
                    pixel -> byAlpha
                            ? ImageEdits.channel(pixel, 3)
                            : Math.max(
                                    ImageEdits.channel(pixel, 0),
                                    Math.max(ImageEdits.channel(pixel, 1), ImageEdits.channel(pixel, 2))),
                    byAlpha ? TextureMask.Use.ALPHA : TextureMask.Use.COLOR,
                    "tint map");
            emitter.set(TextureMask.AMOUNT, Scalar.of(rate));
        }
        emitter.approximated(
                "Material's tint map", free ? "it becomes a mask, and its mean colour" : "it becomes its mean colour");
    }

    /** The colour runs from the middle, where the rim is 0, to the outline. Our power puts its halfway point where the step has its own. */
    private void rim(DoubleUnaryOperator step, DoubleFunction<Rgba> color) {
        double middle = step.applyAsDouble(0), edge = step.applyAsDouble(1);
        double half = IntStream.range(1, 100)
                .mapToDouble(i -> i / 100.0)
                .filter(rim -> Math.abs(step.applyAsDouble(rim) - middle) >= Math.abs(edge - middle) / 2)
                .findFirst()
                .orElse(0.5);
        BinaryOperator<Rgba> times = (one, other) -> Rgba.of(
                one.get(0) * other.get(0),
                one.get(1) * other.get(1),
                one.get(2) * other.get(2),
                one.get(3) * other.get(3));
        boolean second = emitter.isOn(Rim.POWER);
        Rgba facing = second ? emitter.get(Rim.FACING_COLOR) : Rgba.WHITE;
        emitter.set(Rim.EDGE_COLOR, times.apply(emitter.get(Rim.EDGE_COLOR), color.apply(edge)));
        emitter.set(Rim.FACING_COLOR, times.apply(facing, color.apply(middle)));
        emitter.set(Rim.POWER, Math.min(64, StrictMath.log(0.5) / StrictMath.log(1 - half)));
        emitter.nearlyKept("Material's rim", "it falls off by a power instead of a smooth step");
    }

    private void rimTransparency() {
        if (material.mode("_RimTransparencyEnabled") != 0) {
            rim(step("RimTransparency"), share -> Rgba.of(1, 1, 1, share));
        }
        material.ignore("_RimTransparency", "_InverseRim");
    }

    private void emission() throws IOException {
        int area = material.mode("_EmissionAreaType"), type = material.mode("_EmissionColorType");
        Scalar intensity = area == 0 ? Scalar.of(0) : driven("_EmissionIntensity", 1);
        Optional<Layer> map = area == 2 ? layer("_EmissionMap") : Optional.empty(),
                ramp = area != 0 && type == 2 ? surface.layer(material, "_EmissionColorRamp") : Optional.empty();
        double power = surface.isLinear ? 1 / Surface.GAMMA : 1,
                share =
                        area != 2
                                ? 1
                                : map.isPresent()
                                        ? ImageEdits.mean(map.get().image())
                                                .get(material.mode("_EmissionMapChannelsX") & 3)
                                        : 0;
        List<Double> color = type == 0
                ? surface.shown(material.color("_EmissionColor"))
                : ramp.isPresent() ? ImageEdits.mean(ramp.get().image()) : Material.WHITE;
        double strength = StrictMath.pow(Math.max(0, Scalars.mean(intensity)), power);
        if (area == 3 && emitter.isOn(Dissolve.THRESHOLD) && type != 1) {
            double peak = Math.max(1e-3, Collections.max(color.subList(0, 3)));
            emitter.set(Dissolve.EDGE_WIDTH, 0.1);
            emitter.set(Dissolve.EDGE_COLOR, Rgba.of(color.get(0) / peak, color.get(1) / peak, color.get(2) / peak, 1));
            emitter.set(Dissolve.EDGE_INTENSITY, Math.max(1, peak * strength));
            emitter.approximated("Material's emission", "the edge glows in one colour");
        } else if (type == 1) {
            // The straight line between the glows at no emission and at the most.
            double most = Math.max(1e-6, Scalars.max(intensity));
            surface.glow = Scalars.affine(intensity, (StrictMath.pow(1 + share * most, power) - 1) / most, 1);
            if (area > 1) {
                emitter.approximated("Material's emission", "it is even over the particle");
            }
        } else if (area != 0 && share > 0) {
            ToDoubleFunction<Integer> value = map.isPresent()
                    ? surface.reading(material, "_EmissionMap", material.mode("_EmissionMapChannelsX"))
                    : pixel -> area == 3 ? 0.5 : 1;
            surface.emit(
                    color.subList(0, 3).stream().map(part -> part * strength).toList(),
                    map,
                    (pixel, channel) -> StrictMath.pow(value.applyAsDouble(pixel), power));
            if (intensity.isCurved() || intensity.isRandom() || type == 2 || area == 3) {
                emitter.approximated("Material's emission", "it has its average strength and colour");
            }
        }
        material.ignore("_Emission", "_KeepEdge");
    }

    private void deformation() throws IOException {
        Optional<Layer> map = surface.isMesh() ? layer("_VertexDeformationMap") : Optional.empty();
        if (map.isPresent()
                && surface.mask(
                        map.get(),
                        surface.reading(
                                material, "_VertexDeformationMap", material.mode("_VertexDeformationMapChannel")),
                        TextureMask.Use.DISSOLVE,
                        "vertex deformation")) {
            emitter.set(Ripple.AMOUNT, driven("_VertexDeformationIntensity", 0.1));
            emitter.approximated("Material's vertex deformation", "it dents as far as it raises");
        }
        material.ignore("_VertexDeformation");
    }
}
