package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Input;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Beam;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import java.util.List;
import java.util.Set;

/** Adding inputs, and keeping one sound when its type is changed. */
final class InputEdits {
    private InputEdits() {}

    static Effect withNewInput(Effect effect) {
        String name = EmitterEdits.freeName(
                Input.NAME.defaultValue(),
                taken -> effect.inputs().stream()
                        .anyMatch(input -> input.get(Input.NAME).equals(taken)));
        List<Settings<Input.Target>> targets = effect.emitters().stream()
                .limit(1)
                .map(emitter -> Input.Target.SECTION.defaults().with(Input.Target.EMITTER, emitter.name()))
                .toList();
        return effect.with(
                Effect.INPUTS,
                Lists.appended(
                        effect.inputs(),
                        Input.SECTION.defaults().with(Input.NAME, name).with(Input.TARGETS, targets)));
    }

    /** Completes an edit that changes an input's type or adds a target, with a default and parameters of that type. */
    static Effect followTypes(Effect before, Effect after) {
        return after.inputs().equals(before.inputs())
                ? after
                : after.withEach(Effect.INPUTS, input -> fitted(after, input));
    }

    private static Settings<Input> fitted(Effect effect, Settings<Input> input) {
        InputValue.Type type = input.get(Input.TYPE);
        Set<String> fitting = Modules.targets(type).keySet();
        String usual = switch (type) {
            case NUMBER -> Input.Target.PARAMETER.defaultValue();
            case COLOR -> "main/" + Main.START_COLOR.key();
            case POINT -> "beam/" + Beam.TARGET.key();
        };
        // A new point starts where its beam ends, so that nothing jumps.
        InputValue first = input.get(Input.TARGETS).stream()
                .map(target -> effect.indexOf(target.get(Input.Target.EMITTER)))
                .filter(emitter -> emitter >= 0 && type == InputValue.Type.POINT)
                .<InputValue>map(emitter -> new InputValue.Point(
                        effect.emitters().get(emitter).modules().get(Beam.TARGET)))
                .findFirst()
                .orElse(InputValue.neutral(type));
        return input.changed(Input.DEFAULT, value -> value.type() == type ? value : first)
                .changed(
                        Input.TARGETS,
                        targets -> targets.stream()
                                .map(target -> target.changed(
                                        Input.Target.PARAMETER, path -> fitting.contains(path) ? path : usual))
                                .toList());
    }
}
