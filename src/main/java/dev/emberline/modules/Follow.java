package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import java.util.List;
import java.util.Set;

/**
 * Lets every particle of another emitter carry a copy of this one, placed by its transform from that particle. A copy starts at
 * the birth and stops emitting at the death. The simulation does the carrying.
 */
public final class Follow {
    /** What a copy can take from its particle. */
    public enum Trait {
        ROTATION,
        SIZE,
        COLOR
    }

    public static final Param<Follow, String> EMITTER = Param.text("emitter", Kind.Text.Role.EMITTER, "")
            .help("Each of its particles carries a copy of this emitter, which no longer plays by itself.");
    public static final Param<Follow, Set<Trait>> INHERIT = Param.choices("inherit", Trait.class)
            .help("The copy turns with its particle, is scaled by its size, or is multiplied by its colour.");

    static final ModuleType<Follow> TYPE = new ModuleType<>(
            "follow",
            "Attaches this emitter to the particles of a parent, for a tail or a halo. It stays procedural.",
            List.of(EMITTER, INHERIT),
            Follow::compile);

    private Follow() {}

    /** What an emitter takes from the particles that it follows. */
    public static Set<Trait> traits(ModuleSet modules) {
        return modules.effective(TYPE).get(INHERIT);
    }

    private static void compile(Settings<Follow> settings, EmitterBuilder builder) {
        if (!builder.context().follows()) {
            return;
        }
        builder.changesState();
        builder.store(Columns.CARRIER);
        ModuleSet modules = builder.modules();
        // A mesh, or a quad in the emitter's axes, is turned by those.
        if (settings.get(INHERIT).contains(Trait.ROTATION)
                && !modules.isOn(ParticleMesh.TYPE)
                && modules.get(Renderer.ALIGNMENT) != Renderer.Alignment.EMITTER) {
            builder.storeAndShow(Columns.ROTATION);
            builder.store(Columns.INHERITED_SPIN);
        }
        if (settings.get(INHERIT).contains(Trait.COLOR)) {
            Columns.INHERITED_COLOR.forEach(builder::store);
            builder.add(KernelStage.COLOR, batch -> {
                for (int c = 0; c < 4; c++) {
                    FloatArrays.multiply(batch.color[c], batch.column(Columns.INHERITED_COLOR.get(c)), batch.n);
                }
            });
        }
    }
}
