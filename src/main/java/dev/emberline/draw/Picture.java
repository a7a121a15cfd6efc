package dev.emberline.draw;

import java.util.function.DoubleBinaryOperator;

/** One frame of a built-in texture, as functions of x and y in −1..1 with y up: its opacity, and its brightness where it is not clear. */
record Picture(DoubleBinaryOperator alpha, DoubleBinaryOperator shade) {
    Picture(DoubleBinaryOperator alpha) {
        this(alpha, (x, y) -> 1);
    }
}
