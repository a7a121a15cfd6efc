package dev.emberline.core.art;

import java.util.function.DoubleBinaryOperator;

/** One frame of a built-in texture, as functions of x and y in −1..1 with y up: its opacity, and its brightness where it is not clear. */
record TextureFrame(DoubleBinaryOperator alpha, DoubleBinaryOperator shade) {
    TextureFrame(DoubleBinaryOperator alpha) {
        this(alpha, (x, y) -> 1);
    }
}
