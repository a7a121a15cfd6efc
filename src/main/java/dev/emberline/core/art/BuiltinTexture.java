package dev.emberline.core.art;

import static dev.emberline.core.art.Distances.falloff;
import static dev.emberline.core.art.Distances.inside;
import static dev.emberline.core.art.Distances.radius;

import dev.emberline.core.param.Lists;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * One built-in texture. All but the normal map are grey, so that any tint works.
 *
 * @param side its width and height in texels, a power of two
 * @param tiles its frames across, and down
 */
public record BuiltinTexture(String name, int side, int tiles, IntFunction<TextureFrame> frames) {
    /** Those of the {@link BuiltinAtlas}. */
    public static final List<BuiltinTexture> SPRITES = List.of(
            white("soft", 256, (x, y) -> falloff(radius(x, y))),
            white("glow", 256, LightTextures::glow),
            white("flare", 256, LightTextures::flare),
            white("star", 256, LightTextures::star),
            white("burst", 256, LightTextures::burst),
            white("spark", 128, LightTextures::spark),
            white("streak", 128, LightTextures::streak),
            white("trail", 128, (x, y) -> Math.abs(y) < 0.75 ? falloff(x) : 0),
            white("ring", 256, LightTextures::ring),
            white("shockwave", 256, LightTextures::shockwave),
            white("slash", 256, LightTextures::slash),
            white("swirl", 256, LightTextures::swirl),
            new BuiltinTexture("smoke", 256, 1, frame -> FluidTextures.smoke(0)),
            new BuiltinTexture("smoke-4x4", 512, 4, frame -> FluidTextures.smoke(frame / 16.0)),
            new BuiltinTexture("flame", 256, 1, frame -> FluidTextures.flame(0)),
            new BuiltinTexture("flame-4x4", 512, 4, frame -> FluidTextures.flame(frame / 16.0)),
            new BuiltinTexture("puff", 256, 1, frame -> FluidTextures.puff()),
            new BuiltinTexture("drop", 128, 1, frame -> FluidTextures.drop()),
            new BuiltinTexture("splash", 256, 1, frame -> FluidTextures.splash()),
            white("bubble", 256, FluidTextures::bubble),
            white("snowflake", 128, SolidTextures::snowflake),
            new BuiltinTexture("leaf", 256, 1, frame -> SolidTextures.leaf()),
            new BuiltinTexture("shard", 128, 1, SolidTextures::shard),
            new BuiltinTexture("shards-2x2", 256, 2, SolidTextures::shard),
            new BuiltinTexture("stones-2x2", 256, 2, SolidTextures::stone),
            new BuiltinTexture("confetti-2x2", 256, 2, SolidTextures::confetti),
            new BuiltinTexture("coin", 256, 1, frame -> SolidTextures.coin()),
            new BuiltinTexture("log", 256, 1, frame -> SolidTextures.log()),
            white("disc", 256, (x, y) -> inside(radius(x, y) - 0.94)),
            white("square", 128, (x, y) -> Math.max(Math.abs(x), Math.abs(y)) < 0.75 ? 1 : 0),
            new BuiltinTexture("missing", 128, 1, frame -> SolidTextures.missing()));

    /** Those that are images of their own: seven that tile, three decals, and the flipbooks for pixel art. */
    public static final List<BuiltinTexture> SURFACES = List.of(
            white("cloud", 256, TilingTextures::cloud),
            white("cells", 256, TilingTextures::cells),
            white("streaks", 256, TilingTextures::streaks),
            white("caustics", 256, TilingTextures::caustics),
            new BuiltinTexture("bumps", 128, 1, frame -> TilingTextures.bumps()),
            white("hexagons", 256, TilingTextures::hexagons),
            white("lightning", 256, TilingTextures::lightning),
            white("crack", 512, DecalTextures::crack),
            white("scorch", 256, DecalTextures::scorch),
            white("runes", 512, DecalTextures::runes),
            new BuiltinTexture("pixel-puff-4x4", 64, 4, frame -> PixelTextures.puff(frame / 16.0)),
            new BuiltinTexture("pixel-star-4x4", 64, 4, frame -> PixelTextures.star(frame / 16.0)),
            new BuiltinTexture("pixel-flame-4x4", 128, 4, frame -> PixelTextures.flame(frame / 16.0)),
            new BuiltinTexture("pixel-ring-4x4", 128, 4, frame -> PixelTextures.ring(frame / 16.0)));

    public static final List<BuiltinTexture> ALL =
            Stream.concat(SPRITES.stream(), SURFACES.stream()).collect(Lists.immutable());

    private static BuiltinTexture white(String name, int side, DoubleBinaryOperator alpha) {
        return new BuiltinTexture(name, side, 1, frame -> new TextureFrame(alpha));
    }
}
