package dev.emberline.draw;

import static dev.emberline.draw.Strokes.falloff;
import static dev.emberline.draw.Strokes.inside;
import static dev.emberline.draw.Strokes.radius;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;

/**
 * One built-in texture. All are grey, so that any tint works.
 *
 * @param side its width and height in texels, a power of two
 * @param tiles its frames across, and down
 */
record Artwork(String name, int side, int tiles, IntFunction<Picture> frames) {
    static final List<Artwork> ALL = List.of(
            white("soft", 256, (x, y) -> falloff(radius(x, y))),
            white("glow", 256, LightArt::glow),
            white("flare", 256, LightArt::flare),
            white("star", 256, LightArt::star),
            white("burst", 256, LightArt::burst),
            white("spark", 128, LightArt::spark),
            white("streak", 128, LightArt::streak),
            white("trail", 128, (x, y) -> Math.abs(y) < 0.75 ? falloff(x) : 0),
            white("ring", 256, LightArt::ring),
            white("shockwave", 256, LightArt::shockwave),
            white("slash", 256, LightArt::slash),
            white("swirl", 256, LightArt::swirl),
            new Artwork("smoke", 256, 1, frame -> FluidArt.smoke(0)),
            new Artwork("smoke-4x4", 512, 4, frame -> FluidArt.smoke(frame / 16.0)),
            new Artwork("flame", 256, 1, frame -> FluidArt.flame(0)),
            new Artwork("flame-4x4", 512, 4, frame -> FluidArt.flame(frame / 16.0)),
            new Artwork("puff", 256, 1, frame -> FluidArt.puff()),
            new Artwork("drop", 128, 1, frame -> FluidArt.drop()),
            new Artwork("splash", 256, 1, frame -> FluidArt.splash()),
            white("bubble", 256, FluidArt::bubble),
            white("snowflake", 128, SolidArt::snowflake),
            new Artwork("leaf", 256, 1, frame -> SolidArt.leaf()),
            new Artwork("shard", 128, 1, SolidArt::shard),
            new Artwork("shards-2x2", 256, 2, SolidArt::shard),
            new Artwork("stones-2x2", 256, 2, SolidArt::stone),
            new Artwork("confetti-2x2", 256, 2, SolidArt::confetti),
            new Artwork("coin", 256, 1, frame -> SolidArt.coin()),
            new Artwork("log", 256, 1, frame -> SolidArt.log()),
            white("disc", 256, (x, y) -> inside(radius(x, y) - 0.94)),
            white("square", 128, (x, y) -> Math.max(Math.abs(x), Math.abs(y)) < 0.75 ? 1 : 0),
            new Artwork("missing", 128, 1, frame -> SolidArt.missing()));

    private static Artwork white(String name, int side, DoubleBinaryOperator alpha) {
        return new Artwork(name, side, 1, frame -> new Picture(alpha));
    }
}
