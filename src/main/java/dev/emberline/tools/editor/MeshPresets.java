package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Param;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Transform;
import java.util.List;

/** The ready-made shapes of the Mesh module. */
public final class MeshPresets {
    /** An emitter for each. */
    private static final Effect ALL = BundledEffects.resource("/dev/emberline/tools/editor/meshes.json");

    private static final List<Param<ParticleMesh, ?>> OF_SHAPE = List.of(
            ParticleMesh.KIND,
            ParticleMesh.ARC_START,
            ParticleMesh.ARC,
            ParticleMesh.INNER,
            ParticleMesh.LIFT,
            ParticleMesh.PROFILE,
            ParticleMesh.TWIST,
            ParticleMesh.LATITUDES);

    private MeshPresets() {}

    public static List<Emitter> all() {
        return ALL.emitters();
    }

    /** An effect of one lit, solid particle of a preset's shape, for a thumbnail. */
    public static Effect sample(Emitter preset) {
        ModuleSet still = Starters.forModel("").modules();
        ModuleSet shaped = still.with(
                        Modules.owner(ParticleMesh.KIND), preset.modules().get(Modules.owner(ParticleMesh.KIND)))
                .with(ParticleMesh.SOLID, true);
        return Effect.of(
                "", preset.with(shaped.with(Transform.ROTATION, preset.modules().get(Transform.ROTATION))));
    }

    /** Gives an emitter a preset's shape, and leaves its other settings alone. */
    public static void apply(Document document, int emitter, Emitter preset) {
        document.editModules("Change mesh", emitter, modules -> {
            ModuleSet changed = modules;
            for (Param<ParticleMesh, ?> param : OF_SHAPE) {
                changed = copied(param, preset.modules(), changed);
            }
            return changed;
        });
    }

    private static <T> ModuleSet copied(Param<ParticleMesh, T> param, ModuleSet from, ModuleSet to) {
        return to.with(param, from.get(param));
    }

    /** Switches the module on. The default texture is a soft dot, which would leave most of a new mesh clear. */
    static ModuleSet withMesh(ModuleSet modules) {
        ModuleSet on = modules.switched(Modules.owner(ParticleMesh.KIND), true);
        return !modules.has(Modules.owner(ParticleMesh.KIND))
                        && modules.get(Modules.RENDERER).isDefault(Renderer.TEXTURE)
                ? on.with(Renderer.TEXTURE, "builtin:square")
                : on;
    }
}
