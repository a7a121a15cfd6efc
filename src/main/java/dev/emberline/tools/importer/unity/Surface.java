package dev.emberline.tools.importer.unity;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.TextureMapping;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.Glow;
import dev.emberline.modules.Main;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.SoftFade;
import dev.emberline.modules.TextureMask;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.TextureSheet;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Warp;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.tools.importer.draft.Tints;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** What a material makes of an emitter, as a shader's mapping builds it up. {@link #finish} sets what has not been set on the way. */
final class Surface {
    /** The power that a level of sRGB is raised to, nearly, to give linear light. */
    static final double GAMMA = 2.2;

    /**
     * In linear light, an alpha of a over black shows as a^(1 / 2.2) does in sRGB, but layers add up more slowly, and dark smoke covers less.
     * These powers of alpha lie between those cases.
     */
    private static final double ADDITIVE_POWER = 0.6, COVERING_POWER = 0.75;

    /** So far below an effect that only a game's depth softens its particles. */
    private static final double NO_GROUND = -1000;

    final UnitySystem source;
    final EmitterDraft emitter;
    final boolean isLinear;

    Renderer.Blend blend = Renderer.Blend.ALPHA;

    /** Red, green, blue and alpha that multiply the particles'. */
    List<Double> tint = Material.WHITE;

    /** What is added to the particles' red, green and blue. */
    private List<Double> emission = List.of(0.0, 0.0, 0.0);

    /** Multiplies the brightness over a particle's life. */
    Scalar glow = Scalar.of(1);

    /** Without one, the built-in texture is drawn. */
    Optional<Layer> main = Optional.empty();

    String builtin = Renderer.TEXTURE.defaultValue();

    private final TextureAssets textures;
    private final EffectDraft effect;
    private final boolean isTrail, sideways;

    /** @param emitter the source's, or a spare one for a material whose modules cannot be used */
    Surface(
            UnitySystem source,
            EmitterDraft emitter,
            boolean isTrail,
            TextureAssets textures,
            EffectDraft effect,
            boolean isLinear) {
        this.source = source;
        this.emitter = emitter;
        this.isTrail = isTrail;
        this.textures = textures;
        this.effect = effect;
        this.isLinear = isLinear;
        sideways = isTrail || source.emitter().get(Renderer.MODE) == Renderer.Mode.STRETCHED;
    }

    boolean isMesh() {
        return !isTrail && emitter.isOn(ParticleMesh.KIND);
    }

    /** Takes a slot as the main texture. An empty one is white, and one that cannot be read is noted. */
    void setMain(Material material, String slot) throws IOException {
        YamlNode reference = material.slot(slot).get("m_Texture");
        if (reference.id() == 0) {
            main = Optional.of(Layer.of("white", ImageEdits.white()));
        } else if (reference.guid().equals(Material.BUILT_IN)) {
            useBuiltin(reference.id());
        } else {
            try {
                TextureAssets.Asset asset = textures.texture(reference);
                main = Optional.of(Layer.of(asset, material.slot(slot)));
                emitter.set(Renderer.FILTER, asset.isPixelArt() ? Renderer.Filter.NEAREST : Renderer.Filter.LINEAR);
            } catch (IOException missing) {
                source.emitter().missingTexture(String.valueOf(missing.getMessage()));
            }
        }
    }

    /** Takes our nearest texture for one of Unity's own textures or materials. */
    void useBuiltin(long id) {
        builtin = id == 10913
                ? "builtin:disc"
                : Set.of(10303L, 10306L, 10754L, 10905L, 10907L, 10911L).contains(id) ? "builtin:square" : builtin;
        source.emitter().nearlyKept("Texture", "Unity's built-in one becomes " + builtin);
    }

    TextureAssets.Asset asset(Material material, String slot) throws IOException {
        return textures.texture(material.slot(slot).get("m_Texture"));
    }

    /** A further texture. Nothing if its slot is empty, or if it cannot be read, which is noted. */
    Optional<Layer> layer(Material material, String slot) {
        try {
            return material.hasTexture(slot)
                    ? Optional.of(Layer.of(asset(material, slot), material.slot(slot)))
                    : Optional.empty();
        } catch (IOException missing) {
            source.emitter().dropped("Texture " + slot, String.valueOf(missing.getMessage()));
            return Optional.empty();
        }
    }

    /** The value that a shader reads from a channel of a slot's pixel. */
    ToDoubleFunction<Integer> reading(Material material, String slot, int channel) throws IOException {
        double power = isLinear && channel < 3 && asset(material, slot).isColor() ? GAMMA : 1;
        double[] levels = IntStream.range(0, 256)
                .mapToDouble(level -> StrictMath.pow(level / 255.0, power))
                .toArray();
        return pixel -> levels[(int) (ImageEdits.channel(pixel, channel & 3) * 255 + 0.5)];
    }

    /** Whether a layer can be merged into the main texture, since the two always lie alike. */
    boolean canMerge(Layer layer) {
        return main.filter(own -> own.liesAs(layer) || own.name().equals("white"))
                        .isPresent()
                && !emitter.isOn(TextureSheet.TILES_X);
    }

    void merge(Layer layer, IntBinaryOperator pixel) throws IOException {
        main = Optional.of(layer.with(ImageEdits.combine(main.orElseThrow().image(), layer.image(), pixel)));
    }

    void recolor(IntUnaryOperator change) throws IOException {
        if (main.isPresent()) {
            main = Optional.of(main.get().recolored(change));
        }
    }

    /** Makes a layer the mask, with a value for each pixel, unless there is one already. */
    boolean mask(Layer layer, ToDoubleFunction<Integer> value, TextureMask.Use use, String purpose) throws IOException {
        if (emitter.isOn(TextureMask.TEXTURE)) {
            emitter.dropped("Material's " + purpose, "an emitter has one mask, which is in use");
            return false;
        }
        use(
                TextureMask.TEXTURE,
                TextureMask.MAPPING,
                layer.recolored(pixel -> ImageEdits.pixel(channel -> channel == 3 ? 1 : value.applyAsDouble(pixel))));
        emitter.set(TextureMask.USE, use);
        return true;
    }

    <M> void use(Param<M, String> texture, TextureMapping<M> mapping, Layer layer) throws IOException {
        emitter.set(texture, add(layer));
        layer.place(mapping, sideways, emitter);
    }

    String add(Layer layer) throws IOException {
        return effect.addImage(layer.name(), layer.image());
    }

    /**
     * Adds a colour × a map to what the shader draws. Here all is multiplied by the texture, so with a particle's mean colour p, texel × p + colour × map
     * becomes a new texel × (p + colour).
     *
     * @param value a channel of the map, given its pixel
     */
    void emit(List<Double> color, Optional<Layer> map, ToDoubleBiFunction<Integer, Integer> value) throws IOException {
        if (Collections.max(color) <= 0) {
            return;
        }
        Layer layer = map.isPresent()
                ? map.get()
                : main.orElse(Layer.of("", ImageEdits.white())).with(ImageEdits.white());
        double[] own = IntStream.range(0, 3)
                .mapToDouble(channel -> Tints.mean(emitter.get(Main.START_COLOR), channel) * tint.get(channel))
                .toArray();
        double[] share = IntStream.range(0, 3)
                .mapToDouble(channel -> color.get(channel) / Math.max(1e-6, color.get(channel) + own[channel]))
                .toArray();
        emission = color;
        if (main.isPresent() && (map.isEmpty() || canMerge(layer))) {
            merge(
                    layer,
                    (texel, emitted) -> ImageEdits.pixel(channel -> channel == 3
                            ? ImageEdits.channel(texel, 3)
                            : Numbers.mix(
                                    ImageEdits.channel(texel, channel),
                                    value.applyAsDouble(emitted, channel),
                                    share[channel])));
        } else if (map.isPresent()) {
            int mean = ImageEdits.pixel(ImageEdits.mean(layer.image())::get);
            emission = IntStream.range(0, 3)
                    .mapToObj(channel -> color.get(channel) * value.applyAsDouble(mean, channel))
                    .toList();
            emitter.approximated("Material's emission", "its map lies otherwise than the texture, so its mean is used");
        }
        if (IntStream.range(0, 3)
                .anyMatch(channel -> Tints.mean(emitter.get(ColorOverLifetime.COLOR), channel) < 0.99)) {
            emitter.approximated("Material's emission", "it changes with the colour over life");
        }
    }

    void soften(double distance) {
        emitter.set(SoftFade.DISTANCE, Math.max(0.001, distance));
        emitter.set(SoftFade.GROUND_Y, NO_GROUND);
    }

    /** Covers what is behind wherever the alpha passes a cutoff, which is 0 for an opaque material. */
    void cutOut(double cutoff) throws IOException {
        blend = Renderer.Blend.ALPHA;
        if (cutoff == 0) {
            recolor(pixel -> pixel | 0xFF000000);
            tint = Lists.replaced(tint, 3, 1.0);
            changeAlphas(alpha -> 1);
        } else if (!isMesh() && !emitter.isOn(Dissolve.THRESHOLD)) {
            recolor(pixel -> ImageEdits.channel(pixel, 3) < cutoff ? pixel & 0xFFFFFF : pixel | 0xFF000000);
            emitter.approximated(
                    "Alpha cutoff", "the texture is cut, and a particle's alpha fades it instead of eroding it");
        }
        if (isMesh()) {
            emitter.set(ParticleMesh.SOLID, true);
        }
    }

    /** Takes Unity's number for the faces to leave out. */
    void cull(int faces) {
        if (isMesh()) {
            emitter.set(
                    ParticleMesh.CULL,
                    faces == 2
                            ? ParticleMesh.Cull.BACK
                            : faces == 1 ? ParticleMesh.Cull.FRONT : ParticleMesh.Cull.NONE);
        }
    }

    void changeAlphas(DoubleUnaryOperator change) {
        emitter.set(Main.START_COLOR, Tints.map(emitter.get(Main.START_COLOR), color -> color, change));
        if (emitter.isOn(ColorOverLifetime.COLOR)) {
            emitter.set(
                    ColorOverLifetime.COLOR, Tints.map(emitter.get(ColorOverLifetime.COLOR), color -> color, change));
        }
    }

    /** A colour of a material as sRGB. One beyond white is stored in the project's colour space. */
    List<Double> shown(List<Double> color) {
        boolean decoded = isLinear && Collections.max(color.subList(0, 3)) > 1.02;
        return IntStream.range(0, color.size())
                .mapToObj(i -> decoded && i < 3 ? StrictMath.pow(Math.max(0, color.get(i)), 1 / GAMMA) : color.get(i))
                .toList();
    }

    /** Sets the texture, the blending and the colours. */
    void finish() throws IOException {
        emitter.set(Renderer.BLEND, blend);
        applyColors();
        if (isLinear
                && !(isMesh() && emitter.get(ParticleMesh.SOLID))
                && (blend == Renderer.Blend.ADDITIVE || blend == Renderer.Blend.ALPHA)) {
            DoubleUnaryOperator raised =
                    alpha -> StrictMath.pow(alpha, blend == Renderer.Blend.ADDITIVE ? ADDITIVE_POWER : COVERING_POWER);
            int[] alphas = IntStream.range(0, 256)
                    .map(level -> (int) (255 * raised.applyAsDouble(level / 255.0) + 0.5))
                    .toArray();
            changeAlphas(raised);
            recolor(pixel -> alphas[pixel >>> 24] << 24 | (pixel & 0xFFFFFF));
        }
        if (isTrail) {
            emitter.set(Trails.TEXTURE, texture());
        } else {
            emitter.set(Renderer.TEXTURE, texture());
        }
    }

    private String texture() throws IOException {
        int columns = isTrail ? 1 : emitter.get(TextureSheet.TILES_X),
                rows = isTrail ? 1 : emitter.get(TextureSheet.TILES_Y);
        if (main.isEmpty()) {
            return columns * rows > 1
                    ? effect.addImage("stand-in", ImageEdits.dots(columns, rows))
                    : isTrail ? Trails.TEXTURE.defaultValue() : builtin;
        }
        Layer layer = main.get();
        // A mesh's coordinates may run beyond its texture, and so may those that a warp has moved.
        boolean plain = layer.coversOnce()
                && !emitter.isOn(Warp.TEXTURE)
                && !(isMesh() && layer.wrap() != TextureMotion.Wrap.CLAMP);
        if (!plain) {
            layer.place(TextureMotion.MAPPING, sideways, emitter);
        }
        return add(
                sideways && (plain || !emitter.equals(source.emitter()))
                        ? layer.with(ImageEdits.leftToTop(layer.image(), columns, rows))
                        : layer);
    }

    /** A colour cannot exceed 1, so what is brighter becomes a glow. */
    private void applyColors() {
        Tint start = emitter.get(Main.START_COLOR);
        double
                peak =
                        IntStream.range(0, 3)
                                .mapToDouble(channel -> tint.get(channel) + emission.get(channel))
                                .max()
                                .orElseThrow(),
                brightness = peak > 1.02 ? peak : 1;
        emitter.set(
                Main.START_COLOR,
                Tints.map(
                        start,
                        color -> {
                            IntToDoubleFunction part = channel ->
                                    (color.get(channel) * tint.get(channel) + emission.get(channel)) / brightness;
                            return Rgba.of(part.applyAsDouble(0), part.applyAsDouble(1), part.applyAsDouble(2), 1);
                        },
                        alpha -> alpha * tint.get(3)));
        emitter.setIfUsed(Glow.INTENSITY, Scalars.times(glow, brightness));
    }
}
