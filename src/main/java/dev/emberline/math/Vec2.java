package dev.emberline.math;

/** A pair of numbers, such as a pivot or a range. */
public record Vec2(double x, double y) {}
