package dev.emberline.tools.editor;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Shape;
import dev.emberline.modules.Wobble;
import java.util.List;

/** Emitters and modules that already look right, so that a new one shows what it does. They are kept as an effect file. */
public final class Starters {
    private static final Effect ALL = BundledEffects.resource("/dev/emberline/tools/editor/starters.json");
    private static final String CHILD = "child";
    private static final String MODEL = "model";
    private static final String ADDED = "added modules";

    private Starters() {}

    /** What "Add emitter" offers. */
    public static List<Emitter> emitters() {
        return ALL.emitters().stream()
                .filter(emitter -> !List.of(CHILD, MODEL, ADDED).contains(emitter.name()))
                .toList();
    }

    /** One particle that stands still and shows a model. */
    public static Emitter forModel(String name) {
        Emitter starter = ALL.emitters().get(ALL.indexOf(MODEL));
        return starter.with(Emitter.NAME, name).with(starter.modules().with(ParticleMesh.MODEL, name));
    }

    static Emitter child() {
        return ALL.emitters().get(ALL.indexOf(CHILD));
    }

    /** The modules with one more, which starts from settings that have a visible effect. */
    public static <M> ModuleSet withAdded(ModuleSet modules, ModuleType<M> type) {
        return (type.equals(Modules.owner(ParticleMesh.KIND)) ? MeshPresets.withMesh(modules) : modules)
                .with(type, ALL.emitters().get(ALL.indexOf(ADDED)).modules().get(type));
    }

    /** In a 3D effect, what is flat in the XY plane fills space instead. */
    static ModuleSet forView(ModuleSet flat, Effect effect) {
        if (effect.stage().get(StageSettings.VIEW) == StageSettings.View.FLAT) {
            return flat;
        }
        ModuleSet solid = flat.isOn(Modules.owner(Wobble.X)) ? flat.with(Wobble.Z, flat.get(Wobble.X)) : flat;
        return !flat.isOn(Modules.SHAPE)
                ? solid
                : switch (flat.get(Shape.KIND)) {
                    case CIRCLE -> solid.with(Shape.KIND, Shape.Type.SPHERE);
                    case EDGE -> solid.with(Shape.KIND, Shape.Type.CONE).with(Shape.ANGLE, 0.0);
                    default -> solid.with(Shape.STRETCH, Vec3.ONE);
                };
    }

    /** Whether merely adding a module breaks procedural mode. */
    public static boolean breaksProceduralMode(ModuleType<?> type) {
        return !new CompiledEmitter(withAdded(ModuleSet.MINIMAL, type)).reasons.isEmpty();
    }
}
