package dev.emberline.modules;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.mesh.MeshShapes;
import dev.emberline.core.mesh.MeshTemplate;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.module.StepImage;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.math.Vec2;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Optional;

/** Draws each particle as a mesh in place of a quad, scaled by its width, height and depth. */
public final class ParticleMesh {
    /** The shapes. */
    public enum Type {
        RING,
        LATHE,
        SPHERE,
        HELIX,
        BOX,
        ROCK,
        MODEL;

        boolean isRound() {
            return this == RING || this == LATHE || this == SPHERE || this == HELIX;
        }

        boolean hasProfile() {
            return this == LATHE || this == HELIX;
        }
    }

    /** Whose axes a mesh lies in, before the particle's own turns. */
    public enum Facing {
        EMITTER,
        VIEW,
        VELOCITY
    }

    /** The faces that are left out. */
    public enum Cull {
        NONE,
        BACK,
        FRONT
    }

    public static final Param<ParticleMesh, Type> KIND = Param.choice("type", Type.RING)
            .label("Shape")
            .help(
                    "A ring lies in XY. A lathe, a sphere and a helix turn about Y. Each fits a cube of the particle's size.");
    public static final Param<ParticleMesh, String> MODEL = Param.text("model", Kind.Text.Role.MODEL, "")
            .when(KIND, Type.MODEL::equals)
            .help("One of the effect's models. It keeps its own units.");
    public static final Param<ParticleMesh, Facing> FACING = Param.choice("facing", Facing.EMITTER)
            .help("Turn with the emitter, face the view, or point +Y along the velocity.");
    public static final Param<ParticleMesh, Scalar> ARC_START = Param.scalar("arcStart", 0)
            .unit("°")
            .when(KIND, Type::isRound)
            .help("Where the arc starts, counter-clockwise from +X.");
    public static final Param<ParticleMesh, Scalar> ARC = Param.scalar("arc", 360)
            .unit("°")
            .range(0, 360)
            .when(KIND, Type::isRound)
            .help(
                    "How much of the way round it goes. U runs from 0 to 1 along it. Of a helix, 360 is its whole length.");
    public static final Param<ParticleMesh, Scalar> INNER = Param.scalar("inner", 0.5)
            .range(0, 1)
            .when(KIND, Type.RING::equals)
            .help("The inner radius, as a share of the outer. The texture's top is at the outer edge.");
    public static final Param<ParticleMesh, Scalar> LIFT = Param.scalar("lift", 0)
            .when(KIND, Type.RING::equals)
            .help("How far the outer edge rises along +Z, in depths.");
    public static final Param<ParticleMesh, Scalar> PROFILE = Param.curve("profile", 1)
            .atLeast(0)
            .when(KIND, Type::hasProfile)
            .help("The radius, as a share, from the bottom to the top.");
    public static final Param<ParticleMesh, Double> TWIST = Param.number("twist", 0)
            .unit("°")
            .range(-3600, 3600)
            .when(KIND, Type.LATHE::equals)
            .help("How far the top is turned from the bottom.");
    public static final Param<ParticleMesh, Vec2> LATITUDES = Param.pair("latitudes", -90, 90)
            .unit("°")
            .range(-90, 90)
            .when(KIND, Type.SPHERE::equals)
            .help("The part of the sphere in use. A dome is 0 to 90.");
    public static final Param<ParticleMesh, Double> TURNS = Param.number("turns", 2)
            .range(-32, 32)
            .when(KIND, Type.HELIX::equals)
            .help("How many times the band goes round.");
    public static final Param<ParticleMesh, Double> BAND_WIDTH = Param.number("bandWidth", 0.2)
            .range(0, 1)
            .when(KIND, Type.HELIX::equals)
            .help("The band's width, as a share of the size.");
    public static final Param<ParticleMesh, Double> TILT = Param.number("tilt", 0)
            .unit("°")
            .range(-180, 180)
            .when(KIND, Type.HELIX::equals)
            .help("Leans the band inward. At 90 it lies flat.");
    public static final Param<ParticleMesh, Integer> SEGMENTS = Param.integer("segments", 32)
            .range(1, 250)
            .when(KIND, Type::isRound)
            .help("Faces along the arc, or in each turn of a helix.");
    public static final Param<ParticleMesh, Tint> COLOR_ACROSS = Param.gradient("colorAcross", Tint.WHITE)
            .help("Multiplies the colour, from the texture's bottom to its top.");
    public static final Param<ParticleMesh, Vec2> FADE_ENDS = Param.pair("fadeEnds", 0, 0)
            .range(0, 1)
            .help("The share of the arc over which its start and its end fade.");
    public static final Param<ParticleMesh, Cull> CULL = Param.choice("cull", Cull.NONE)
            .help("The faces to leave out. With none, a clear mesh draws its far side first.");
    public static final Param<ParticleMesh, Boolean> SOLID =
            Param.flag("solid", false).help("Cuts alpha at a half, and hides whatever lies behind it, as a rock does.");

    static final ModuleType<ParticleMesh> TYPE = new ModuleType<>(
            "mesh",
            "Draws a 3D mesh in place of each quad: a ring, cone, dome, helix, box, rock or model.",
            List.of(
                    KIND,
                    MODEL,
                    FACING,
                    ARC_START,
                    ARC,
                    INNER,
                    LIFT,
                    PROFILE,
                    TWIST,
                    LATITUDES,
                    TURNS,
                    BAND_WIDTH,
                    TILT,
                    SEGMENTS,
                    COLOR_ACROSS,
                    FADE_ENDS,
                    CULL,
                    SOLID),
            ParticleMesh::compile);

    /** Its numbers are the third half-axis, the variant, the arc's start and length in turns, the inner radius and the lift. */
    public static final ShadingStep SHAPE = ShadingStep.carrying("meshShape", 0, 8);

    private static final ShadingStep ACROSS = new ShadingStep(
            "colorAcross",
            ShadingStep.Stage.COLOR,
            21,
            0,
            ShadingStep.Reads.NOTHING_MORE,
            ParticleMesh::colorAcross,
            """
            void colorAcross(inout Pixel p, sampler2D sheet, Image image, vec4 change) {
                vec4 found = lookUp(sheet, image, 1.0 - p.surface.y);
                p.color *= vec4(recolored(found.rgb, change.xy), found.a);
            }
            """);

    /** Its constants are the slopes of the two fades. It also cuts a helix short, whose u goes on beyond 1. */
    private static final ShadingStep ENDS = new ShadingStep(
            "fadeEnds", ShadingStep.Stage.COLOR, 22, 0, ShadingStep.Reads.NOTHING_MORE, ParticleMesh::fadeEnds, """
            void fadeEnds(inout Pixel p, vec4 slopes) {
                vec2 shares = clamp(vec2(p.surface.x, 1.0 - p.surface.x) * slopes.xy + slopes.zw, 0.0, 1.0);
                p.color.a *= shares.x * shares.y;
            }
            """);

    /** A fade over no length at all is this steep. */
    private static final double SHARP = 1e4;

    private static final int VARIANT_CHANNEL = Hash.channel("mesh/variant");

    /** The settings, compiled for drawing and for bounds. */
    public record Style(MeshTemplate template, Facing facing, Cull cull, boolean solid, ScalarSampler lift) {}

    private ParticleMesh() {}

    private static void compile(Settings<ParticleMesh> settings, EmitterBuilder builder) {
        if (builder.modules().isOn(Beam.TYPE)) {
            return;
        }
        Type type = settings.get(KIND);
        MeshTemplate template = template(settings, builder);
        ScalarSampler lift = builder.sampler(settings, LIFT, type == Type.RING ? settings.get(LIFT) : Scalar.of(0));
        builder.mesh =
                Optional.of(new Style(template, settings.get(FACING), settings.get(CULL), settings.get(SOLID), lift));
        compileShape(settings, template.variants, lift, builder);
        Main.compileDepth(builder);
        if (settings.get(FACING) == Facing.VELOCITY) {
            Columns.VELOCITY.forEach(builder::show);
        }
        if (settings.get(FACING) != Facing.VIEW && builder.framesVary()) {
            builder.need(EmitterBuilder.Need.AXES);
            Columns.AXES.forEach(builder::show);
        }
        if (!settings.isDefault(COLOR_ACROSS)) {
            builder.shade(ACROSS.use()
                    .onTrails(false)
                    .withImage(new StepImage.Table(settings.get(COLOR_ACROSS).low()))
                    .withConstants(4, builder.coloring(List.of())::writeChange));
        }
        Vec2 ends = settings.get(FADE_ENDS);
        if (!settings.isDefault(FADE_ENDS) || type == Type.HELIX) {
            builder.shade(ENDS.use()
                    .onTrails(false)
                    .withConstants(
                            Math.min(SHARP, 1 / ends.x()),
                            Math.min(SHARP, 1 / ends.y()),
                            ends.x() == 0 ? 1 : 0,
                            ends.y() == 0 ? 1 : 0));
        }
    }

    /** Until a model is chosen, a box stands in for it. */
    private static MeshTemplate template(Settings<ParticleMesh> settings, EmitterBuilder builder) {
        int segments = settings.get(SEGMENTS);
        CubicSpline profile = CubicSpline.of(settings.get(PROFILE).low());
        Vec2 latitudes = settings.get(LATITUDES);
        return switch (settings.get(KIND)) {
            case RING -> MeshShapes.ring(segments);
            case LATHE -> MeshShapes.lathe(segments, profile, settings.get(TWIST) / 360);
            case SPHERE ->
                MeshShapes.sphere(
                        segments,
                        Math.min(latitudes.x(), latitudes.y()) / 360,
                        Math.max(latitudes.x(), latitudes.y()) / 360);
            case HELIX ->
                MeshShapes.helix(
                        segments, profile, settings.get(TURNS), settings.get(BAND_WIDTH), settings.get(TILT) / 360);
            case BOX -> MeshShapes.box();
            case ROCK -> MeshShapes.rocks();
            case MODEL -> builder.model(settings.get(MODEL));
        };
    }

    private static void compileShape(
            Settings<ParticleMesh> settings, int variants, ScalarSampler lift, EmitterBuilder builder) {
        ScalarSampler start = builder.sampler(settings, ARC_START),
                arc = builder.sampler(settings, ARC),
                inner = builder.sampler(settings, INNER);
        ShadingStep.NumberWriter round = (id, age, life, inputs, out, at) -> {
            out[at + 4] = (float) Numbers.fraction(start.value(life, id, inputs) / 360);
            out[at + 5] = (float) Numbers.clamp(arc.value(life, id, inputs) / 360, 0, 1);
            out[at + 6] = (float) Numbers.clamp(inner.value(life, id, inputs), 0, 1);
            out[at + 7] = (float) lift.value(life, id, inputs);
        };
        builder.shade(SHAPE.use()
                .onTrails(false)
                .withNumbers(
                        settings.get(KIND).isRound()
                                ? round
                                : (id, age, life, inputs, out, at) ->
                                        out[at + 3] = (int) (variants * Hash.unit(id, VARIANT_CHANNEL))));
    }

    private static void colorAcross(Fragments pixels) {
        FloatArrays.affine(pixels.places[0], pixels.surface[1], -1, 1, pixels.count);
        pixels.lookUp(pixels.places[0]);
        pixels.recolorSampled(pixels.constants[0], pixels.constants[1]);
        for (int c = 0; c < 4; c++) {
            FloatArrays.multiply(pixels.color[c], pixels.sampled[c], pixels.count);
        }
    }

    private static void fadeEnds(Fragments pixels) {
        float[] alpha = pixels.color[3], u = pixels.surface[0];
        float rise = pixels.constants[0],
                fall = pixels.constants[1],
                atStart = pixels.constants[2],
                atEnd = pixels.constants[3];
        for (int i = 0; i < pixels.count; i++) {
            alpha[i] *= Fragments.unit(u[i] * rise + atStart) * Fragments.unit((1 - u[i]) * fall + atEnd);
        }
    }
}
