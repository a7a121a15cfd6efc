package dev.emberline.core.art;

import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** One frame of a built-in texture, as functions of x and y in −1..1 with y up: its opacity, and where it is not clear its
 * brightness, or its red, green and blue. */
record TextureFrame(DoubleBinaryOperator alpha, List<DoubleBinaryOperator> shades) {
    TextureFrame(DoubleBinaryOperator alpha, DoubleBinaryOperator shade) {
        this(alpha, List.of(shade));
    }

    TextureFrame(DoubleBinaryOperator alpha) {
        this(alpha, (x, y) -> 1);
    }
}
