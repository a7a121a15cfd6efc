package dev.emberline.core.module;

import dev.emberline.core.math.PosePath;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Follow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * What compiling an emitter needs to know of the rest of its effect.
 *
 * @param inputs for a parameter's path, where the inputs that target it start among an instance's numbers
 * @param inputFrames for such a start, the group that a point input is measured in
 * @param storesAll whether particles keep their own copy even of start values that the settings fix, as they must when a parent
 *     particle or the game can give them others
 * @param loop the time on the effect's clock after which births must repeat, or {@link Nanos#NEVER}
 * @param recolor nothing if the emitter keeps its own colours
 * @param passedOn what its followers inherit
 */
public record EmitterContext(
        List<Settings<Model>> models,
        Map<String, int[]> inputs,
        IntFunction<PosePath> inputFrames,
        boolean storesAll,
        long loop,
        PosePath group,
        Optional<Recolor> recolor,
        boolean follows,
        Set<Follow.Trait> passedOn) {}
