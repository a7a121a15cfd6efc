package dev.emberline.runtime;

import dev.emberline.core.model.Input;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.play.Player;
import java.util.ArrayList;
import java.util.List;

/** The inputs that a {@link Launch} sets. Setting one again allocates nothing. */
final class LaunchInputs {
    private static final class Value {
        final String name;
        final double[] numbers = new double[Input.NUMBERS];
        InputValue.Type type = InputValue.Type.NUMBER;
        boolean inWorld;

        Value(String name) {
            this.name = name;
        }
    }

    private final List<Value> values = new ArrayList<>();

    /** The numbers of an input, for the caller to fill. */
    double[] set(String name, InputValue.Type type, boolean inWorld) {
        int index = 0;
        while (index < values.size() && !values.get(index).name.equals(name)) {
            index++;
        }
        if (index == values.size()) {
            values.add(new Value(name));
        }
        Value value = values.get(index);
        value.type = type;
        value.inWorld = inWorld;
        return value.numbers;
    }

    void clear() {
        values.clear();
    }

    /** Throws for one that no version of an asset has had. */
    void check(LoadedEffect asset, InstancePool pool) {
        for (int i = 0; i < values.size(); i++) {
            Value value = values.get(i);
            if (!pool.hasHad(value.name, value.type)) {
                asset.inputsCalled(value.name, value.type);
            }
        }
    }

    void applyTo(Player player) {
        for (int i = 0; i < values.size(); i++) {
            Value value = values.get(i);
            double[] numbers = value.numbers;
            if (!player.effect().hasInput(value.name, value.type)) {
                continue;
            }
            if (value.inWorld) {
                player.changes.aim(value.name, numbers[0], numbers[1], numbers[2]);
            } else {
                player.changes.setInput(value.name, value.type, numbers[0], numbers[1], numbers[2], numbers[3]);
            }
        }
    }
}
