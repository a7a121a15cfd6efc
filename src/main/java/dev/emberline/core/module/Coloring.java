package dev.emberline.core.module;

import dev.emberline.core.math.Numbers;
import dev.emberline.value.Rgba;
import java.util.Optional;

/**
 * What changes one colour of an emitter as it is drawn: the colour inputs that multiply it, and then the hues of its groups and
 * of the instance. None of that is simulated, so a game can change it freely, and a child inherits its parent's colour as it was.
 */
public final class Coloring {
    private final int[] inputs;
    private final Recolor recolor;
    private final boolean takesHue;

    Coloring(int[] inputs, Optional<Recolor> recolor) {
        this.inputs = inputs;
        this.recolor = recolor.orElse(Recolor.NONE);
        takesHue = recolor.isPresent();
    }

    /** Whether {@link #apply} would change nothing. */
    public boolean isPlain(InstanceLook look) {
        return inputs.length == 0 && recolor.brightness() == 1 && recolor.saturation() == 1 && turn(look) == 0;
    }

    /** Changes a particle's red, green, blue and alpha in place. */
    public void apply(InstanceLook look, float[] rgba) {
        applyToMaterial(look, rgba, 0);
        for (int c = 0; c < 3; c++) {
            rgba[c] *= (float) recolor.brightness();
        }
    }

    /** Writes a colour of a material, with its red, green and blue multiplied. */
    public void write(Rgba color, double intensity, InstanceLook look, float[] out, int at) {
        for (int c = 0; c < 4; c++) {
            out[at + c] = (float) (color.get(c) * (c < 3 ? intensity : 1));
        }
        applyToMaterial(look, out, at);
    }

    /** Writes the two numbers with which a shading step recolours its pixels. */
    public void writeChange(InstanceLook look, float[] out, int at) {
        out[at] = turn(look);
        out[at + 1] = (float) recolor.saturation();
    }

    /** The brightness is left out, since the particle's colour multiplies a material's and brings it along. */
    private void applyToMaterial(InstanceLook look, float[] rgba, int at) {
        for (int input : inputs) {
            for (int c = 0; c < 4; c++) {
                rgba[at + c] *= (float) look.inputs[input + c];
            }
        }
        float turn = turn(look);
        if (turn != 0 || recolor.saturation() != 1) {
            Recolor.apply(rgba, at, turn, (float) recolor.saturation());
        }
    }

    private float turn(InstanceLook look) {
        double hue = takesHue ? recolor.hue() + look.hue : 0;
        return hue == 0 ? 0 : (float) (6 * Numbers.fraction(hue / 360));
    }
}
