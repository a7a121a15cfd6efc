package dev.emberline.core.module;

import dev.emberline.core.param.Param;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Why an emitter is not procedural.
 *
 * @param param the guilty parameter, or nothing if it is the module being on
 * @param cause in plain words, to follow the name of the module or parameter
 * @param fixes what would remove the reason, best first; worked out on demand, as refitting a curve takes a moment
 */
public record Reason(ModuleType<?> module, Optional<Param<?, ?>> param, String cause, Supplier<List<Fix>> fixes) {
    /**
     * A change that removes a reason.
     *
     * @param replaces whether it puts something like the setting in its place, and does not only take it away
     */
    public record Fix(String label, UnaryOperator<ModuleSet> change, boolean replaces) {
        public Fix(String label, UnaryOperator<ModuleSet> change) {
            this(label, change, true);
        }

        static Fix turnOff(ModuleType<?> type) {
            return new Fix("Turn " + type.label() + " off", modules -> modules.switched(type, false), false);
        }

        static <M, T> Fix reset(String label, Param<M, T> param) {
            return new Fix(label, modules -> modules.with(param, param.defaultValue()), false);
        }

        public static <M, T> Fix set(String label, Param<M, T> param, T value) {
            return new Fix(label, modules -> modules.with(param, value));
        }
    }

    /** A JSON Pointer below the emitter. */
    public String path() {
        return "/" + module.key() + param.map(guilty -> "/" + guilty.key()).orElse("");
    }

    /** Such as "Velocity over lifetime › X: the curve has 9 segments; the limit is 8". */
    public String message() {
        return module.label() + param.map(guilty -> " › " + guilty.label()).orElse("") + ": " + cause;
    }
}
