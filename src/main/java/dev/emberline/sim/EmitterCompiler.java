package dev.emberline.sim;

import dev.emberline.math.Nanos;
import dev.emberline.model.Effect;
import dev.emberline.model.Emitter;
import dev.emberline.model.Input;
import dev.emberline.modules.Program;
import dev.emberline.param.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles an effect's emitters one at a time, each bound to the inputs that multiply its parameters. */
final class EmitterCompiler {
    private final Effect effect;

    /** The highest value of each input. */
    private final double[] highest;

    /** For an emitter's name and a parameter's path, the indices of its inputs. */
    private final Map<String, Map<String, List<Integer>>> targets = new HashMap<>();

    EmitterCompiler(Effect effect) {
        this.effect = effect;
        highest = effect.inputs().stream()
                .mapToDouble(input -> input.get(Input.MAX))
                .toArray();
        for (int i = 0; i < highest.length; i++) {
            for (Settings<Input.Target> target : effect.inputs().get(i).get(Input.TARGETS)) {
                targets.computeIfAbsent(target.get(Input.Target.EMITTER), name -> new HashMap<>())
                        .computeIfAbsent(target.get(Input.Target.PARAMETER), path -> new ArrayList<>())
                        .add(i);
            }
        }
    }

    /**
     * Compiles one emitter.
     *
     * @param changed whether the game has changed it
     * @param period the time after which the effect repeats, or {@link Nanos#NEVER}
     */
    Blueprint compile(int index, boolean isChild, boolean changed, long period) {
        Emitter emitter = effect.emitters().get(index);
        Map<String, int[]> bindings = new HashMap<>();
        targets.getOrDefault(emitter.name(), Map.of())
                .forEach((path, inputs) ->
                        bindings.put(path, inputs.stream().mapToInt(i -> i).toArray()));
        Program program = new Program(emitter.modules(), bindings, isChild || changed, isChild ? Nanos.NEVER : period);
        return new Blueprint(emitter, isChild, program, highest);
    }
}
