package dev.emberline.modules;

import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The one list of modules, in the order of the inspector, of files, and of the kernels within a stage. */
public final class Modules {
    public static final ModuleType<Transform> TRANSFORM = Transform.TYPE;
    public static final ModuleType<Main> MAIN = Main.TYPE;
    public static final ModuleType<Emission> EMISSION = Emission.TYPE;
    public static final ModuleType<Shape> SHAPE = Shape.TYPE;
    public static final ModuleType<Renderer> RENDERER = Renderer.TYPE;

    public static final List<ModuleType<?>> ALL = List.of(
            TRANSFORM,
            MAIN,
            EMISSION,
            SHAPE,
            ShapeMotion.TYPE,
            Heading.TYPE,
            VelocityOverLifetime.TYPE,
            ForceOverLifetime.TYPE,
            Drag.TYPE,
            Wobble.TYPE,
            Spiral.TYPE,
            LimitVelocity.TYPE,
            InheritVelocity.TYPE,
            EndValues.TYPE,
            ColorVariance.TYPE,
            ColorOverLifetime.TYPE,
            SizeOverLifetime.TYPE,
            RotationOverLifetime.TYPE,
            Glow.TYPE,
            Dissolve.TYPE,
            Variety.TYPE,
            ColorBySpeed.TYPE,
            SizeBySpeed.TYPE,
            RotationBySpeed.TYPE,
            Noise.TYPE,
            ExternalForces.TYPE,
            Collision.TYPE,
            Triggers.TYPE,
            SubEmitters.TYPE,
            Follow.TYPE,
            ParticleMesh.TYPE,
            Ripple.TYPE,
            TextureSheet.TYPE,
            TextureMotion.TYPE,
            Warp.TYPE,
            TextureMask.TYPE,
            Ramp.TYPE,
            Lighting.TYPE,
            Rim.TYPE,
            SoftFade.TYPE,
            Refraction.TYPE,
            Trails.TYPE,
            Beam.TYPE,
            RENDERER);

    /** The modules that every emitter has. */
    public static final List<ModuleType<?>> REQUIRED = List.of(TRANSFORM, MAIN, EMISSION, RENDERER);

    /** The colours whose product a whole particle is drawn in. */
    public static final List<Param<?, ?>> PARTICLE_COLORS = List.of(
            Main.START_COLOR,
            EndValues.COLOR,
            ColorOverLifetime.COLOR,
            ColorBySpeed.COLOR,
            ParticleMesh.COLOR_ACROSS,
            Ramp.COLOR);

    private static final Map<Param<?, ?>, ModuleType<?>> OWNERS = new HashMap<>();

    static {
        ALL.forEach(type -> type.section().params().forEach(param -> OWNERS.put(param, type)));
    }

    private Modules() {}

    public static Optional<ModuleType<?>> find(String key) {
        return ALL.stream().filter(type -> type.key().equals(key)).findFirst();
    }

    /**
     * The module that a parameter belongs to.
     *
     * @throws IllegalArgumentException if it belongs to a list item, such as a burst
     */
    @SuppressWarnings("unchecked") // only a ModuleType<M> lists a Param<M, ?>
    public static <M> ModuleType<M> owner(Param<M, ?> param) {
        ModuleType<?> owner = OWNERS.get(param);
        if (owner == null) {
            throw new IllegalArgumentException(param + " belongs to a list item, not to a module");
        }
        return (ModuleType<M>) owner;
    }

    /** The parameters that an input of a type can target: their labels by path, such as {@code emission/rateOverTime}. */
    public static Map<String, String> targets(InputValue.Type type) {
        Map<String, String> labels = new LinkedHashMap<>();
        ALL.forEach(module -> addTargets(type, module.section(), module.label(), labels));
        return labels;
    }

    private static void addTargets(InputValue.Type type, Section<?> section, String label, Map<String, String> labels) {
        for (Param<?, ?> param : section.params()) {
            Kind<?> kind = param.kind() instanceof Kind.Maybe<?> maybe ? maybe.inner() : param.kind();
            boolean fits = switch (type) {
                case NUMBER -> kind instanceof Kind.Varying varying && varying.random();
                case COLOR -> kind instanceof Kind.Tinted || kind instanceof Kind.Swatch;
                case POINT -> param.equals(Beam.TARGET) || param.equals(ForceField.CENTER);
            };
            if (fits) {
                labels.put(section.path() + "/" + param.key(), label + " › " + param.label());
            } else if (kind instanceof Kind.Items<?> items) {
                addTargets(type, items.item(), label + " › " + param.label(), labels);
            }
        }
    }
}
