package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;

/** One point of a strip's middle line. Points are reused, and are objects so that reading them needs no bounds checks. */
final class StripPoint {
    double worldX, worldY, worldZ, v, red, green, blue, alpha;
    float intensity, additive;

    /** The number of its particle among those whose values the {@link StripShaper} keeps. It lies between two if the point does. */
    double particle;

    /** From the head, in the world. */
    double distance;

    /** The world's units for each of the view plane's, which grows with the depth in perspective. */
    double scale;

    /** Its place, and half the strip's width: in the view plane once it is on a {@link StripPath}. */
    double x, y, radius;

    /** The direction and length of the segment that follows. The last point repeats the one before. */
    double alongX, alongY, length;

    /** About how many radians the line has turned from the head to that segment, without and with π for each corner. */
    double wound, turned;

    /** Takes the values that the world interpolates, from a share of the way between two points. */
    StripPoint mix(StripPoint from, StripPoint to, double share) {
        worldX = Numbers.mix(from.worldX, to.worldX, share);
        worldY = Numbers.mix(from.worldY, to.worldY, share);
        worldZ = Numbers.mix(from.worldZ, to.worldZ, share);
        v = Numbers.mix(from.v, to.v, share);
        red = Numbers.mix(from.red, to.red, share);
        green = Numbers.mix(from.green, to.green, share);
        blue = Numbers.mix(from.blue, to.blue, share);
        alpha = Numbers.mix(from.alpha, to.alpha, share);
        intensity = (float) Numbers.mix(from.intensity, to.intensity, share);
        additive = (float) Numbers.mix(from.additive, to.additive, share);
        particle = Numbers.mix(from.particle, to.particle, share);
        scale = Numbers.mix(from.scale, to.scale, share);
        radius = Numbers.mix(from.radius, to.radius, share);
        return this;
    }
}
