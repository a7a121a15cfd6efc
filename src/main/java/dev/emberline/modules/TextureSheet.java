package dev.emberline.modules;

import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;

/** Plays a texture as a flipbook: frame = floor(startFrame + f) mod tiles, in rows from the top left. */
public final class TextureSheet {
    /** Which tiles a particle goes through. */
    public enum Animation {
        WHOLE_SHEET,
        RANDOM_ROW,
        RANDOM_FRAME
    }

    public static final Param<TextureSheet, Integer> TILES_X =
            Param.integer("tilesX", 1).label("Columns").range(1, 1024).help("Frames across the texture.");
    public static final Param<TextureSheet, Integer> TILES_Y =
            Param.integer("tilesY", 1).label("Rows").range(1, 1024).help("Frames down the texture.");
    public static final Param<TextureSheet, Animation> ANIMATION = Param.choice("animation", Animation.WHOLE_SHEET)
            .help("Play every frame, play one random row, or show one random still frame.");
    public static final Param<TextureSheet, Optional<Double>> FPS = Param.number("fps", 30)
            .optional()
            .label("Fixed rate")
            .unit("fps")
            .atLeast(0)
            .when(ANIMATION, TextureSheet::moves)
            .help("Play at this rate, whatever the lifetime.");
    public static final Param<TextureSheet, Scalar> FRAME_OVER_LIFETIME = Param.scalar(
                    "frameOverLifetime", Scalar.of(Curve.line(0, 1)))
            .label("Progress")
            .when(ANIMATION, TextureSheet::moves)
            .when(FPS, given -> !given.isPresent())
            .help("0 is the first frame and 1 the end of the last.");
    public static final Param<TextureSheet, Double> CYCLES = Param.number("cycles", 1)
            .atLeast(0)
            .when(ANIMATION, TextureSheet::moves)
            .when(FPS, given -> !given.isPresent())
            .help("How many times it plays in a particle's life.");
    public static final Param<TextureSheet, Scalar> START_FRAME = Param.scalar("startFrame", 0)
            .when(ANIMATION, TextureSheet::moves)
            .help("Added to the frame. A random range puts particles out of step.");
    public static final Param<TextureSheet, Boolean> BLEND_FRAMES = Param.flag("blendFrames", false)
            .when(ANIMATION, TextureSheet::moves)
            .help("Fade each frame into the next, so that a slow flipbook does not stutter.");

    static final ModuleType<TextureSheet> TYPE = new ModuleType<>(
            "textureSheet",
            "Plays the texture as a flipbook.",
            List.of(TILES_X, TILES_Y, ANIMATION, FPS, FRAME_OVER_LIFETIME, CYCLES, START_FRAME, BLEND_FRAMES),
            TextureSheet::compile);

    /** Frame blending. Its numbers are what to add to u and v to reach the next frame, and that frame's share. */
    public static final ShadingStep NEXT_FRAME = ShadingStep.carrying("nextFrame", 10, 3);

    /** A beam's frame, as its left, top, right and bottom in shares of the texture. A quad has that in its coordinates. */
    public static final ShadingStep STRIP_FRAME = ShadingStep.carrying("stripFrame", 9, 4);

    /** An age that should fall on a frame's start may be rounded to just before it. */
    private static final double NUDGE = 1e-5;

    private static final int CHANNEL = Hash.channel("textureSheet/animation");

    private TextureSheet() {}

    private static boolean moves(Animation animation) {
        return animation != Animation.RANDOM_FRAME;
    }

    private static void compile(Settings<TextureSheet> settings, EmitterBuilder builder) {
        int columns = settings.get(TILES_X), all = columns * settings.get(TILES_Y);
        int played = switch (settings.get(ANIMATION)) {
            case WHOLE_SHEET -> all;
            case RANDOM_ROW -> columns;
            case RANDOM_FRAME -> 1;
        };
        int sequences = all / played;
        ScalarSampler progress = builder.sampler(settings, FRAME_OVER_LIFETIME),
                start = builder.sampler(settings, START_FRAME);
        double fps = settings.get(FPS).orElse(-1.0), cycles = settings.get(CYCLES);
        builder.tiles = new EmitterBuilder.Tiles(columns, settings.get(TILES_Y));
        builder.show(Columns.FRAME);
        boolean blends = settings.get(BLEND_FRAMES) && played > 1;
        // A flipbook that plays once holds its last frame: fading that into the first would bring the start back.
        boolean wraps = fps >= 0 || cycles > 1 || !start.isZero();
        if (blends) {
            Columns.NEXT_FRAME.forEach(builder::show);
        }
        builder.add(KernelStage.COLOR, batch -> {
            float[] times = batch.scratch[0],
                    share = batch.scratch[1],
                    first = batch.scratch[2],
                    frame = batch.column(Columns.FRAME);
            for (int i = 0; i < batch.n; i++) {
                times[i] = (float) Numbers.fraction(cycles * Math.min(batch.life[i], Math.nextDown(1f)));
            }
            progress.values(batch, times, share);
            start.values(batch, batch.life, first);
            for (int i = 0; i < batch.n; i++) {
                double advanced = fps >= 0 ? batch.age[i] * fps : played * (double) share[i];
                int sequence = (int) (Hash.unit(batch.id[i], CHANNEL) * (double) sequences);
                double place = first[i] + advanced, whole = Math.floor(place + NUDGE);
                int shown = (int) Math.floorMod((long) whole, (long) played);
                frame[i] = sequence * played + shown;
                if (blends) {
                    int next = shown + 1 < played ? shown + 1 : wraps ? 0 : shown;
                    batch.column(Columns.NEXT_FRAME.get(0))[i] = sequence * played + next;
                    batch.column(Columns.NEXT_FRAME.get(1))[i] = (float) Math.max(0, place - whole);
                }
            }
        });
    }
}
